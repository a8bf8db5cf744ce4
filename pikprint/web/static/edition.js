// How a call reaches the studio's Python: here, in a worker. It stands in for the studio's own file.

/** @import { Call } from "./site.js" */
/** @import { Wishes } from "./python.js" */
import { basisOf, forgetDeleted, knownAnswer, noteAnswer } from "./answers.js";
import { loadFonts } from "./fonts.js";
import { needs } from "./needs.js";
import "./notices.js";
import { keepThePage } from "./offline.js";
import { notKept } from "./packs.js";
import { askPython } from "./python.js";
import site from "./site.js";
import { setStatus, untilItWorks } from "./status.js";

export { isKept } from "./store.js";
export const can = { pictures: site.pictures, photos: site.photos };
export const STOPPED = "web_crash";
export const KEPT = "kept_browser";

/** After so long with no call, the line and Python are free for what will be wanted later. */
const QUIET = 400;
const QUIET_AFTER_A_CHANGE = 2000;

/** @param {Call} call */
async function isPythonHere(call) {
  return !(await notKept(needs(call, new Map()).flatMap((name) => site.bundles[name]))).length;
}

/**
 * @param {Call} call
 * @param {Wishes} wishes
 */
async function reply(call, wishes) {
  const basis = call.body === undefined ? await basisOf(call) : undefined;
  if (basis !== undefined) {
    const known = await untilItWorks(() =>
      knownAnswer(call, basis).catch(async (error) => {
        if (!(wishes.signal?.aborted || (await isPythonHere(call)))) throw error;
      }),
    );
    wishes.signal?.throwIfAborted();
    if (known) return new Response(known);
  }
  const { status, name, body, files } = await askPython(call, wishes);
  if (status === 200 && basis) await noteAnswer(call, basis, body);
  if (files.some(([, , bytes]) => !bytes)) await forgetDeleted();
  for (const [path, , bytes] of files)
    if (bytes && path.includes("/")) changed.add(path.split("/")[1]);
  /** @type {HeadersInit} */
  const headers = name
    ? { "Content-Disposition": `attachment; filename*=UTF-8''${encodeURIComponent(name)}` }
    : {};
  return new Response(body, { status, headers });
}

/** @type {Set<string>} The decks whose covers the next visit would have to wait for. */
const changed = new Set();
let speak = "en";
let [open, warm, timer] = [0, false, 0];

function getReady() {
  /** @type {(path: string, query?: object) => Call} */
  const get = (path, query) => ({ method: "GET", path, query: { ...query, speak } });
  if (!warm) {
    warm = true;
    loadFonts();
    askPython(get("setup"), { idle: true }).then(keepThePage, () => {});
  }
  const calls = [...changed].map((deck) => get("cover", { deck }));
  changed.clear();
  for (const call of calls.length ? [get("shelf"), ...calls] : [])
    reply(call, { idle: true }).catch(() => {});
}

/**
 * @param {string} address
 * @param {Blob | string} [body]
 * @param {Wishes} wishes
 */
export async function send(address, body, wishes = {}) {
  const [path, search] = address.split("?");
  const query = Object.fromEntries(new URLSearchParams(search));
  const method = body === undefined ? "GET" : "POST";
  open++;
  clearTimeout(timer);
  try {
    const response = await reply({ method, path, query, body }, wishes);
    if (path === "setup" && response.ok) {
      const { strings, language } = await response.clone().json();
      speak = language;
      setStatus({ strings });
    }
    return response;
  } finally {
    if (!--open) timer = setTimeout(getReady, changed.size ? QUIET_AFTER_A_CHANGE : QUIET);
  }
}
