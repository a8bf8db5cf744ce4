// Fetches the site's packs, and keeps them in the browser. Each is `[name, size]`.

export const ROOT = new URL("../../", import.meta.url).href;
// A download that has stood still for so long is given up, so that it can be tried again.
const PATIENCE = 30_000;

export class LoadFailure extends Error {}

const addressOf = ([name]) => `${ROOT}packs/${name}`;
// There is none over plain HTTP, or where the browser refuses storage.
const store = async () => globalThis.caches?.open(`pikprint ${ROOT} packs`).catch(() => undefined);

export const totalSize = (packs) => packs.reduce((sum, [, size]) => sum + size, 0);

// A hotel's login page, say, must not be kept in a pack's place.
async function isWhole(blob, [name, size]) {
  if (blob.size !== size || !crypto.subtle) return blob.size === size;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("").startsWith(name.split(".")[0]);
}

async function download(pack, onBytes) {
  const stalled = new AbortController();
  const chunks = [];
  // Not timed yet, since a download may be waiting its turn behind others.
  const reader = (await fetch(addressOf(pack), { signal: stalled.signal })).body.getReader();
  for (;;) {
    const timer = setTimeout(() => stalled.abort(), PATIENCE);
    const { done, value } = await reader.read().finally(() => clearTimeout(timer));
    if (done) return new Blob(chunks);
    chunks.push(value);
    onBytes(value.length);
  }
}

async function keptOrDownloaded(pack, onBytes) {
  const cache = await store();
  const kept = await cache?.match(addressOf(pack)).then((response) => response?.blob()).catch(() => undefined);
  if (kept) {
    onBytes(kept.size);
    return kept;
  }
  const blob = await download(pack, onBytes).catch(() => new Blob());
  if (!(await isWhole(blob, pack))) throw new LoadFailure(addressOf(pack));
  await cache?.put(addressOf(pack), new Response(blob)).catch(() => {});
  return blob;
}

// The page, its worker and other tabs may want the same pack at the same time.
export async function fetchPack(pack, onBytes = () => {}) {
  const get = () => keptOrDownloaded(pack, onBytes);
  return navigator.locks && (await store()) ? navigator.locks.request(addressOf(pack), get) : get();
}

// Gives a promise for each. `onProgress` is told the bytes so far, and in all.
export function fetchPacks(packs, onProgress) {
  const total = totalSize(packs);
  let done = 0;
  return packs.map((pack) => fetchPack(pack, (bytes) => onProgress((done += bytes), total)));
}

// Gives `[name, bytes]` for each. `Xz` unpacks those that are not gzip.
export async function filesIn(blob, Xz) {
  const isGzip = (await blob.slice(0, 1).text()) === "\x1f";
  const stream = isGzip ? blob.stream().pipeThrough(new DecompressionStream("gzip")) : new Xz(blob.stream());
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let start = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)));
  return sizes.map(([name, size]) => [name, bytes.subarray(start, (start += size))]);
}

export async function notKept(packs) {
  const kept = new Set((await (await store())?.keys())?.map((request) => request.url));
  return packs.filter((pack) => !kept.has(addressOf(pack)));
}
