// Talking to the studio's server.

import { make, say, showProblems } from "./page.js";
import { deck, keptFile, known } from "./state.js";

export class Refusal extends Error {
  constructor(problems) {
    super();
    this.problems = problems;
  }
}

const inOwnWords = (message) => new Refusal([{ message, lang: document.documentElement.lang }]);

async function send(path, body, signal) {
  if (body instanceof Blob && body.size > known.setup.limit * 1e6) {
    throw inOwnWords(say("upload_limit", { size: known.setup.limit }));
  }
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  try {
    return await fetch(`/api/${path}`, { method: body ? "POST" : "GET", body: sent, signal });
  } catch (error) {
    throw signal?.aborted ? error : inOwnWords(say("offline"));
  }
}

export async function call(path, body, signal) {
  let response = await send(path, body, signal);
  if (response.status === 409) {
    // The server keeps uploads only while it has room, and not at all past a restart.
    for (const digest of Object.values(deck().files)) {
      const blob = await keptFile(digest);
      if (blob) await send("files", blob);
    }
    response = await send(path, body, signal);
  }
  if (!response.ok) throw new Refusal((await response.json()).problems);
  return response;
}

export const ask = async (path, body, signal) => (await call(path, body, signal)).json();

// Runs `action`, and shows what the server has against it. Says whether it worked.
export async function attempt(source, action, ...where) {
  try {
    await action();
    showProblems(source, []);
    return true;
  } catch (error) {
    if (error instanceof Refusal) showProblems(source, error.problems, ...where);
    else if (error.name !== "AbortError") throw error;
    return false;
  }
}

// Each call of the result aborts the one before, so an older reply can never land last.
export function newestOnly(action) {
  let running;
  return () => {
    running?.abort();
    running = new AbortController();
    return action(running.signal);
  };
}

export async function download(path, body) {
  const response = await call(path, body);
  const header = response.headers.get("Content-Disposition");
  const encoded = header.match(/filename\*=UTF-8''([^;]+)/);
  const name = encoded ? decodeURIComponent(encoded[1]) : header.match(/filename="?([^";]+)/)[1];
  const link = make("a", { href: URL.createObjectURL(await response.blob()), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
