// Earlier releases kept the user's work in the browser. It moves to the studio's own folder.

import { Refusal, ask, inTurn } from "./calls.js";
import { lookAgain, remembered, toast } from "./state.js";
import { say } from "./words.js";

// Of the entry in localStorage, and of the database of files.
const NAME = "pikprint";

/** @template Result @param {IDBRequest<Result>} request @returns {Promise<Result>} */
const done = (request) =>
  new Promise((resolve, reject) =>
    Object.assign(request, {
      onsuccess: () => resolve(request.result),
      onerror: () => reject(request.error),
    }),
  );

/** @param {string[]} digests */
async function keptFiles(digests) {
  const opening = indexedDB.open(NAME);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  const database = await done(opening);
  const store = database.transaction("files").objectStore("files");
  const files = await Promise.all(digests.map((digest) => done(store.get(digest))));
  database.close();
  return files.filter((file) => file instanceof Blob);
}

/** @returns {{ speak?: string, list?: string } | null} */
export function earlierWork() {
  try {
    const work = JSON.parse(remembered.get(NAME));
    return [1, 2].includes(work.format) ? work : null;
  } catch {
    return null;
  }
}

/** The browser's copy goes only once all of it is on the shelf. */
export async function moveIn() {
  const text = remembered.get(NAME);
  const named = [...new Set(text.match(/\b[0-9a-f]{64}\b/g))];
  const { problems } = await inTurn(async () => {
    const digests = [];
    for (const body of named.length ? await keptFiles(named) : [])
      digests.push((await ask("files", { body })).digest);
    return ask("move-in", { body: { text, digests } });
  });
  lookAgain();
  if (problems.length) throw new Refusal([{ message: say("not_moved") }, ...problems]);
  remembered.set(NAME, "");
  indexedDB.deleteDatabase(NAME);
  toast(say("moved_in"));
}
