// Pictures and other files. They are too large for localStorage, so they have a database.

import { known, state } from "./state.js";

export const MB = 1e6;

const NAME = "pikprint";
const VERSION = 1;
// What the database has refused still serves until the page is closed.
const unkept = new Map();

function inStore(mode, action) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(NAME, VERSION);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("files", mode);
      transaction.onabort = () => reject(transaction.error);
      try {
        const asked = action(transaction.objectStore("files"));
        transaction.oncomplete = () => resolve(asked.result);
      } catch (error) {
        reject(error);
      }
      opening.result.close();
    };
  });
}

export async function keepFile(digest, blob) {
  // A copy, since a chosen file is only a pointer to one that its owner may move.
  const copy = new Blob([await blob.arrayBuffer()]);
  try {
    await inStore("readwrite", (store) => store.put(copy, digest));
    navigator.storage?.persist?.();
  } catch {
    unkept.set(digest, copy);
    known.storage ||= "storage_no_files";
  }
}

export const keptFile = async (digest) => unkept.get(digest) ?? inStore("readonly", (store) => store.get(digest)).catch(() => undefined);

export async function sizeOf(digests) {
  const blobs = await Promise.all([...new Set(digests)].map(keptFile));
  return blobs.reduce((sum, blob) => sum + (blob?.size ?? 0), 0);
}

export async function dropFiles(candidates) {
  const used = JSON.stringify(state);
  for (const digest of candidates.filter((one) => !used.includes(one))) {
    await inStore("readwrite", (store) => store.delete(digest));
  }
}

// Another tab may be halfway through adding a file, or able to undo its removal.
export async function tidyFiles() {
  if (!navigator.locks || known.storage) return;
  await navigator.locks.request(NAME, { ifAvailable: true }, async (alone) => {
    if (alone) await inStore("readonly", (store) => store.getAllKeys()).then(dropFiles, () => {});
  });
  navigator.locks.request(NAME, { mode: "shared" }, () => new Promise(() => {}));
}
