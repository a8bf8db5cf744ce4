// The page's end of the worker. Calls wait here, where one that is superseded can still be dropped.

import { LoadFailure } from "./packs.js";
import { keepFiles, keptFiles } from "./saved.js";
import { drawSvg } from "./svg.js";

// `loading` is null, or the bytes `done` of a `total`. `failed` is set while Python cannot start.
export const status = { loading: null, ready: false, failed: "" };
export const statusChanges = new EventTarget();

const waiting = [];
let worker = null;
let working = false;

function setStatus(changes) {
  Object.assign(status, changes);
  statusChanges.dispatchEvent(new Event("change"));
}

function exchange(message, onProgress) {
  return new Promise((resolve, reject) => {
    const fail = (kind) => reject(kind === "load" ? new LoadFailure() : new Error("Python has stopped"));
    worker.onerror = () => fail(status.ready ? "crash" : "load");
    worker.onmessage = async ({ data, ports }) => {
      if ("loading" in data) setStatus({ loading: data.loading });
      else if ("progress" in data) onProgress?.(data.progress);
      else if (data.drawing) ports[0].postMessage(await drawSvg(data.drawing).catch(() => new Blob()));
      else if (data.reply.failed) fail(data.reply.failed);
      else resolve(data.reply);
    };
    worker.postMessage(message);
  });
}

// The user's work is all in the page, so a new worker loses nothing.
function stop(error) {
  worker?.terminate();
  worker = null;
  setStatus({ loading: null, ready: false, failed: error instanceof LoadFailure ? "load" : "crash" });
}

async function start() {
  setStatus({ loading: { done: 0, total: 0 }, failed: "" });
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  await exchange(null);
  setStatus({ loading: null, ready: true });
}

async function answer({ call, signal, onProgress }) {
  let ticket = signal && URL.createObjectURL(new Blob());
  const revoke = URL.revokeObjectURL.bind(URL, ticket);
  signal?.addEventListener("abort", revoke);
  try {
    for (;;) {
      const files = keptFiles();
      const reply = await exchange({ ...call, files, ticket }, onProgress);
      signal?.throwIfAborted();
      // Given up though still wanted: this browser's workers cannot see tickets.
      if (!reply.status) ticket = null;
      // Where another tab has saved a printer meanwhile, the call is made again on top of that.
      else if (!reply.files || keepFiles(reply.files, files)) return reply;
    }
  } finally {
    signal?.removeEventListener("abort", revoke);
    revoke();
  }
}

export async function work() {
  if (working) return;
  working = true;
  do {
    try {
      if (!worker) await start();
    } catch (error) {
      stop(error);
      for (const job of waiting.splice(0)) job.reject(error);
    }
    // What is only got ready in case comes after all that is waited for.
    const [job] = waiting.splice(Math.max(0, waiting.findIndex((one) => !one.idle)), 1);
    if (!job || job.signal?.aborted) continue;
    await answer(job).then(job.resolve, (error) => {
      if (!(error instanceof LoadFailure || error === job.signal?.reason)) stop(error);
      job.reject(error);
    });
  } while (waiting.length);
  working = false;
}

// Gives the reply's `status` and `body`, and the `name` of a download.
export function askPython(call, { signal, onProgress, idle } = {}) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    signal?.addEventListener("abort", () => reject(signal.reason));
    waiting.push({ call, signal, onProgress, idle, resolve, reject });
    work();
  });
}
