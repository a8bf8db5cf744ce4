// How a call reaches the studio's Python: here, in a worker. It stands in for the studio's own file.

import { madeBeforehand } from "./first.js";
import { LoadFailure } from "./packs.js";
import { say } from "./page.js";
import { askPython } from "./python.js";
import { keepList, keptFiles } from "./saved.js";

export const STOPPED = "web_crash";

const json = (value, status = 200) => new Response(JSON.stringify(value), { status });

let warmed = false;

// Gives a `Response`. `onProgress` is told of long work, as a share from 0 to 1.
export async function send(address, body, { signal, onProgress } = {}) {
  const [path, search] = address.split("?");
  const query = Object.fromEntries(new URLSearchParams(search));
  const call = { method: body ? "POST" : "GET", path, query, body, languages: [...navigator.languages] };
  const made = await madeBeforehand(call).catch(() => undefined);
  signal?.throwIfAborted();
  if (made && path === "preview" && !warmed) {
    // Python starts only now, so that it never holds the first cards up. It then gets them ready.
    warmed = true;
    askPython(call, { idle: true }).catch(() => {});
  }
  if (made) return json(made);
  try {
    const files = keptFiles();
    const { status, name, body: data, files: changed } = await askPython(call, { signal, onProgress });
    if (path.includes("printer") && status === 200) {
      const reply = JSON.parse(await data.text());
      if (reply.printers) keepList(query.speak ?? JSON.parse(body).speak, reply, changed ?? files);
    }
    return new Response(data, { status, headers: name ? { "Content-Disposition": `attachment; filename*=UTF-8''${encodeURIComponent(name)}` } : {} });
  } catch (error) {
    if (!(error instanceof LoadFailure)) throw error;
    return json({ problems: [{ message: say("web_load"), whole: true }] }, 503);
  }
}
