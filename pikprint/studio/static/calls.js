// Asking the studio's Python, whichever edition it is in.

import { send } from "./edition.js";
import { setup, state, update } from "./state.js";
import { say } from "./words.js";

const MB = 1e6;
const LETTER_REGIONS = "US CA MX PH CL CO VE CR GT PA PR SV NI BZ".split(" ");

/** The paper of the browser's region. */
export const paper = LETTER_REGIONS.includes(navigator.language.split("-").at(-1) ?? "")
  ? "letter"
  : "a4";

export class Refusal extends Error {
  /** @param {Problem[]} problems */
  constructor(problems) {
    super(problems[0]?.message);
    this.problems = problems;
  }
}

/** @param {string} key @param {Record<string, string | number>} [values] */
export const refusal = (key, values) => new Refusal([{ message: say(key, values) }]);

/** What the studio had against a call. Any other error is thrown on. @param {unknown} error */
export function problemsOf(error) {
  if (error instanceof Refusal) return error.problems;
  throw error;
}

/** The studio forgets uploads when it restarts. @type {Map<string, Blob>} */
const uploaded = new Map();

/**
 * @typedef {{ query?: Record<string, string | number>, body?: unknown, signal?: AbortSignal }} Asked
 * @param {string} path
 * @param {Asked} asked
 */
async function answered(path, { query = {}, body, signal }) {
  const speak = query.speak ?? state.setup?.language ?? "";
  const pairs = Object.entries({ ...query, speak, paper }).map(([name, one]) => [name, `${one}`]);
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  const work = {};
  let over = false;
  /** @param {number} share */
  const onProgress = (share) => over || signal?.aborted || update(state.progress.set(work, share));
  try {
    // A call with no answer waits for "Try again", so that no change is lost.
    for (;;) {
      try {
        return await send(`${path}?${new URLSearchParams(pairs)}`, sent, { signal, onProgress });
      } catch {
        signal?.throwIfAborted();
        await new Promise((resolve) =>
          update(state, { stalled: [...state.stalled, () => resolve(null)] }),
        );
      }
    }
  } finally {
    over = true;
    if (state.progress.delete(work)) update();
  }
}

export function tryAgain() {
  for (const resume of state.stalled) resume();
  update(state, { stalled: [] });
}

/** @param {string} path @param {Asked} asked */
async function call(path, asked) {
  let response = await answered(path, asked);
  if (response.status === 409) {
    for (const digest of (await response.json()).missing) {
      if (uploaded.has(digest)) await answered("files", { body: uploaded.get(digest) });
    }
    response = await answered(path, asked);
  }
  if (response.ok) return response;
  const reply = await response.json().catch(() => null);
  throw reply?.problems ? new Refusal(reply.problems) : refusal("failed");
}

/** @param {string} path @param {Asked} [asked] @returns {Promise<any>} */
export async function ask(path, asked = {}) {
  const reply = await (await call(path, asked)).json();
  asked.signal?.throwIfAborted();
  return reply;
}

const tabs = new BroadcastChannel("pikprint");
/** @type {Promise<unknown>} */
let last = Promise.resolve();
let waiting = 0;

export const isWriting = () => waiting > 0;

/** @param {() => void} action */
export const onChangeElsewhere = (action) => tabs.addEventListener("message", action);

/**
 * Changes go one at a time, in the order in which they were made.
 * @template Result
 * @param {() => Promise<Result>} action
 */
export function inTurn(action) {
  waiting++;
  const result = last.then(action).finally(() => {
    waiting--;
    tabs.postMessage("changed");
    update();
  });
  last = result.catch(() => {});
  return result;
}

/** A change that is known now. @param {string} path @param {Asked} [asked] */
export const post = (path, asked) => inTurn(() => ask(path, { body: {}, ...asked }));

export const allSent = () => last;

/**
 * Keeps one thing that the page shows in step with the state. A new `key` gives up the call before.
 * @returns {(key: string | null, action: (signal: AbortSignal) => Promise<unknown>, delay?: number) => void}
 */
export function follower() {
  /** @type {string | null} */
  let current = null;
  let stop = new AbortController();
  return (key, action, delay = 0) => {
    if (key === current) return;
    stop.abort();
    [current, stop] = [key, new AbortController()];
    const { signal } = stop;
    const run = () =>
      signal.aborted ||
      action(signal).catch(
        (error) => signal.aborted || update(state, { problems: problemsOf(error) }),
      );
    if (key !== null && delay) setTimeout(run, delay);
    else if (key !== null) run();
  };
}

/**
 * @param {File} file
 * @param {"picture" | "font"} [check]
 * @returns {Promise<Upload>}
 */
export async function upload(file, check) {
  const size = check ? setup().picture_limit : setup().limit;
  if (file.size > size * MB) throw refusal("too_large", { name: file.name, size });
  const { digest } = await ask("files", { query: check && { name: file.name, check }, body: file });
  uploaded.set(digest, file);
  return { name: file.name, digest };
}

/**
 * A file that is refused is refused alone.
 * @template Result
 * @param {File[]} files
 * @param {(file: File) => Promise<Result>} take
 */
export async function eachFile(files, take) {
  const taken = [];
  const problems = [];
  for (const [index, file] of files.entries()) {
    if (files.length > 1) update(state.progress.set(files, index / files.length));
    try {
      taken.push(await take(file));
    } catch (error) {
      problems.push(...problemsOf(error));
    }
  }
  state.progress.delete(files);
  update();
  return { taken, problems };
}

/** @param {string} path @param {Asked} asked */
export async function download(path, asked) {
  const response = await call(path, asked);
  const header = response.headers.get("Content-Disposition") ?? "";
  const encoded = header.match(/filename\*=UTF-8''([^;]+)/)?.[1];
  const link = document.createElement("a");
  link.download = encoded
    ? decodeURIComponent(encoded)
    : (header.match(/filename="?([^";]+)/)?.[1] ?? "");
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Runs what the user asked for, and shows in `holder` what the studio has against it.
 * @param {() => Promise<unknown>} action
 * @param {{ problems: Problem[] }} [holder]
 */
export async function attempt(action, holder = state) {
  update(holder, { problems: [] });
  await action().catch((error) => update(holder, { problems: problemsOf(error) }));
}
