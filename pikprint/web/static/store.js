// The user's folder, as the installed studio has it on disk: decks, choices and printers.
// Every tab reads and writes the one database, a whole call's changes at a time.

/** @import { Changed } from "./site.js" */
import { setStatus } from "./status.js";

/** @typedef {Map<string, { time: number, mark: string }>} Listing A new `mark` is a new content. */

const LISTING = "";
const PRINTERS = "printers.yaml";
/** Where a release kept the printers. The page moves its decks. */
const OLD_PRINTERS = "pikprint-printers";
/** Firefox asks its user whether to keep the storage, who may never answer. */
const ASKING = 1500;

/**
 * What the browser has refused still serves until the page is closed, and is offered again.
 * @type {Map<string, { time: number, mark: string, bytes?: Uint8Array }>}
 */
const unkept = new Map();

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * The database is opened for each use, as Safari closes one that lies idle.
 * @template T
 * @param {"files" | "answers"} name
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => Promise<T>} action
 */
async function inStore(name, mode, action) {
  const opening = indexedDB.open("pikprint-folder", 1);
  opening.onupgradeneeded = () => {
    for (const one of ["files", "answers"]) opening.result.createObjectStore(one);
  };
  const database = await result(opening);
  const transaction = database.transaction(name, mode);
  database.close();
  const ended = new Promise((resolve) => (transaction.oncomplete = transaction.onabort = resolve));
  const value = await action(transaction.objectStore(name)).catch((error) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  if ((await ended).type === "abort") throw transaction.error;
  return value;
}

/** @param {IDBObjectStore} [store] */
async function listingOf(store) {
  /** @type {Listing} */
  const listing = (store && (await result(store.get(LISTING)))) ?? new Map();
  for (const [path, { time, mark, bytes }] of unkept) {
    if (bytes) listing.set(path, { time, mark });
    else listing.delete(path);
  }
  return listing;
}

/**
 * The listing, and the contents of the files that `pick` chooses from it, all of one moment.
 * @param {(listing: Listing) => string[]} pick
 */
export async function read(pick = () => []) {
  await printersMoved;
  return readNow(pick);
}

/** @param {(listing: Listing) => string[]} pick */
function readNow(pick) {
  /** @param {IDBObjectStore} [store] */
  const from = async (store) => {
    const listing = await listingOf(store);
    /** @type {(path: string) => Promise<[string, Uint8Array | undefined]>} */
    const get = async (path) => [
      path,
      unkept.get(path)?.bytes ?? (store && (await result(store.get(path)))),
    ];
    return { listing, contents: new Map(await Promise.all(pick(listing).map(get))) };
  };
  return inStore("files", "readonly", from).catch(() => from());
}

/**
 * Gives the files' new mark; or nothing, and writes nothing, if another tab has changed one.
 * @param {Changed[]} files
 * @param {Listing} before What they were made from.
 */
export async function write(files, before) {
  const mark = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const fresh = new Map(files.map(([path, time, bytes]) => [path, { time, mark, bytes }]));
  try {
    const written = await inStore("files", "readwrite", async (store) => {
      const listing = await listingOf(store);
      if (files.some(([path]) => listing.get(path)?.mark !== before.get(path)?.mark)) return false;
      for (const [path, { bytes, ...entry }] of [...unkept, ...fresh]) {
        if (bytes) store.put(bytes, path);
        else store.delete(path);
        if (bytes) listing.set(path, entry);
        else listing.delete(path);
      }
      store.put(listing, LISTING);
      return true;
    });
    if (!written) return undefined;
    unkept.clear();
  } catch {
    for (const [path, file] of fresh) unkept.set(path, file);
  }
  setStatus({ unkept: unkept.size > 0 });
  return mark;
}

async function movePrinters() {
  const text = JSON.parse(localStorage.getItem(OLD_PRINTERS) ?? "{}").files?.[PRINTERS];
  const file = /** @type {Changed} */ ([PRINTERS, Date.now(), new TextEncoder().encode(text)]);
  if (text && (await write([file], new Map())) && !unkept.size)
    localStorage.removeItem(OLD_PRINTERS);
}

const printersMoved = movePrinters().catch(() => {});

/** @type {Promise<boolean> | undefined} */
let persisting;

/** Whether the browser has all the work, and has promised not to delete it by itself. */
export async function isKept() {
  if (!navigator.storage?.persist || unkept.size) return false;
  persisting ??= Promise.race([
    navigator.storage.persist().catch(() => false),
    new Promise((resolve) => setTimeout(resolve, ASKING, false)),
  ]);
  return (await persisting) || navigator.storage.persisted().catch(() => false);
}

/**
 * Answers are only a help, so nothing comes of their failing.
 * @param {string} key
 * @returns {Promise<{ basis: string, text: string } | undefined>}
 */
export const recall = (key) =>
  inStore("answers", "readonly", (store) => result(store.get(key))).catch(() => undefined);

/** @type {(key: string, answer: { basis: string, text: string }) => Promise<unknown>} */
export const remember = (key, answer) =>
  inStore("answers", "readwrite", (store) => result(store.put(answer, key))).catch(() => {});

/** @param {(key: string) => boolean} isGone */
export const forget = (isGone) =>
  inStore("answers", "readwrite", async (store) => {
    for (const key of await result(store.getAllKeys())) if (isGone(String(key))) store.delete(key);
  }).catch(() => {});

/** @type {(listing: Listing, deck?: string) => string[]} The paths of one own deck, or of all. */
export const filesOf = (listing, deck) =>
  [...listing.keys()].filter((path) =>
    path.startsWith(deck === undefined ? "decks/" : `decks/${deck}/`),
  );
