// Fetches the site's packs, and keeps them in the browser.

/** @import { Pack } from "./site.js" */
import { setStatus, status, untilItWorks } from "./status.js";

export const ROOT = new URL("../../", import.meta.url).href;
/** A fetch that has been silent for so long is given up, so that it can be tried again. */
export const PATIENCE = 20_000;
/** Large packs at a time. More would crowd out the cards that the visitor is waiting for. */
const LANES = 2;

/** @param {Pack} pack */
const addressOf = ([name]) => `${ROOT}packs/${name}`;
// There is none over plain HTTP, or where the browser refuses storage.
const store = async () => globalThis.caches?.open(`pikprint ${ROOT} packs`).catch(() => undefined);

/**
 * A hotel's login page, say, must not be kept in a pack's place.
 * @param {Blob} blob
 * @param {Pack} pack
 */
async function isWhole(blob, [name, size]) {
  if (blob.size !== size || !crypto.subtle) return blob.size === size;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  const hex = [...digest].map((byte) => byte.toString(16).padStart(2, "0"));
  return hex.join("").startsWith(name.split(".")[0]);
}

/** @type {Set<string>} */
const tried = new Set();

/**
 * @param {Pack} pack
 * @param {(bytes: number) => void} onBytes
 */
async function download(pack, onBytes) {
  const silence = new AbortController();
  /** @type {<T>(step: Promise<T>) => Promise<T>} */
  const timed = (step) => {
    const timer = setTimeout(() => silence.abort(), PATIENCE);
    return step.finally(() => clearTimeout(timer));
  };
  // A wrong answer may have got into the browser's own cache.
  const cache = tried.has(pack[0]) ? "reload" : "default";
  tried.add(pack[0]);
  const { body } = await timed(fetch(addressOf(pack), { signal: silence.signal, cache }));
  const reader = body?.getReader();
  const chunks = [];
  while (reader) {
    const { value } = await timed(reader.read());
    if (!value) break;
    chunks.push(value);
    onBytes(value.length);
  }
  return new Blob(chunks);
}

/**
 * One attempt.
 * @param {Pack} pack
 * @param {(bytes: number) => void} onBytes
 */
export async function fetchPack(pack, onBytes = () => {}) {
  const cache = await store();
  const kept = await cache
    ?.match(addressOf(pack))
    .then((response) => response?.blob())
    .catch(() => undefined);
  if (kept) return kept;
  const blob = await download(pack, onBytes);
  if (!(await isWhole(blob, pack))) throw new Error(`${addressOf(pack)} is not whole`);
  await cache?.put(addressOf(pack), new Response(blob)).catch(() => {});
  return blob;
}

/** @param {Pack[]} packs */
export async function notKept(packs) {
  const keys = await (await store())?.keys().catch(() => []);
  const kept = new Set(keys?.map((request) => request.url));
  return packs.filter((pack) => !kept.has(addressOf(pack)));
}

let busyLanes = 0;
/** @type {(() => void)[]} */
const nextInLine = [];

/** @param {Pack} pack */
async function inTurn(pack) {
  if (busyLanes < LANES) busyLanes++;
  else await new Promise((resolve) => nextInLine.push(() => resolve(undefined)));
  let counted = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    counted += bytes;
    setStatus({ done: status.done + bytes });
  };
  try {
    const blob = await fetchPack(pack, count);
    count(pack[1] - counted);
    return blob;
  } catch (error) {
    count(-counted);
    throw error;
  } finally {
    (nextInLine.shift() ?? (() => busyLanes--))();
  }
}

/** @type {Map<string, Promise<Blob>>} */
const asked = new Map();
let unfinished = 0;

/** @param {Pack} pack */
async function counted(pack) {
  // What is kept takes no lane, and is no news.
  if (!(await notKept([pack])).length) return untilItWorks(() => fetchPack(pack));
  unfinished++;
  setStatus({ total: status.total + pack[1] });
  const blob = await untilItWorks(() => inTurn(pack));
  if (!--unfinished) setStatus({ done: 0, total: 0 });
  return blob;
}

/**
 * Large packs, however many attempts it takes. The notice shows how far they are.
 * @param {Pack[]} packs
 */
export function fetchLarge(packs) {
  return Promise.all(
    packs.map((pack) => {
      const blob = asked.get(pack[0]) ?? counted(pack);
      asked.set(pack[0], blob);
      return blob;
    }),
  );
}
