// Asking the studio for things, and showing what it has against them.

import { MB, keptFile } from "./files.js";
import { $, make, say, showProblems } from "./page.js";
import { known } from "./state.js";
import { STOPPED, send } from "./transport.js";

export class Refusal extends Error {
  constructor(problems) {
    super();
    this.problems = problems;
  }
}

export const refusal = (key, values) => new Refusal([{ message: say(key, values), whole: true }]);

export const withQuery = (path, query = {}) => `${path}?${new URLSearchParams({ ...query, speak: known.setup.language })}`;

const running = new Map();

// The bar shows the work that has most still to do.
export function showProgress(work, share) {
  if (share === null) running.delete(work);
  else running.set(work, share);
  $("progress").hidden = !running.size;
  for (const id of ["progress", "scan-progress"]) {
    if (running.size) $(id).value = Math.min(1, ...running.values());
    else $(id).removeAttribute("value");
  }
}

export async function eachWithProgress(items, action) {
  const work = {};
  try {
    for (const [index, item] of items.entries()) {
      showProgress(work, index / items.length);
      await action(item);
    }
  } finally {
    showProgress(work, null);
  }
}

async function sent(path, body, signal) {
  if (body instanceof Blob && body.size > known.setup.limit * MB) throw refusal("upload_limit", { size: known.setup.limit });
  const work = {};
  try {
    const onProgress = (share) => showProgress(work, share);
    return await send(path, body instanceof Blob ? body : JSON.stringify(body), { signal, onProgress });
  } catch (error) {
    throw signal?.aborted ? error : refusal(STOPPED);
  } finally {
    showProgress(work, null);
  }
}

// The studio keeps no files past a restart. Calls that find so take turns to send them.
let resending = Promise.resolve();

async function resend(digest) {
  const blob = await keptFile(digest);
  if (blob) await (await sent("files", blob)).text();
}

export async function call(path, body, signal) {
  await resending;
  let response = await sent(path, body, signal);
  if (response.status === 409) {
    const sending = eachWithProgress((await response.json()).missing, resend);
    resending = sending.catch(() => {});
    await sending;
    response = await sent(path, body, signal);
  }
  if (response.ok) return response;
  throw await response.json().then(({ problems }) => new Refusal(problems), () => refusal(STOPPED));
}

export const ask = async (path, body, signal) => (await call(path, body, signal)).json();

// Runs `action`, and shows what the studio has against it. Says whether it worked.
export async function attempt(source, action, where) {
  try {
    await action();
    showProblems(source, []);
    return true;
  } catch (error) {
    if (error instanceof Refusal) showProblems(source, error.problems, where);
    else if (error.name !== "AbortError") throw error;
    return false;
  }
}

// Each call of the result aborts the one before, so an older reply can never land last.
export function newestOnly(action) {
  let current;
  return () => {
    current?.abort();
    current = new AbortController();
    return action(current.signal);
  };
}

export function handOver(blob, name) {
  const link = make("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function download(path, body) {
  const response = await call(path, body);
  const header = response.headers.get("Content-Disposition");
  const encoded = header.match(/filename\*=UTF-8''([^;]+)/);
  handOver(await response.blob(), encoded ? decodeURIComponent(encoded[1]) : header.match(/filename="?([^";]+)/)[1]);
}
