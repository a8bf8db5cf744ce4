// How a call reaches the studio's Python: here, over HTTP. The web edition has its own such file.

const POLL = 400;

export const STOPPED = "offline";

// Gives a `Response`. `onProgress` is told of long work, as a share from 0 to 1.
export async function send(path, body, { signal, onProgress } = {}) {
  const ticket = Math.random().toString(36).slice(2);
  const watch = async () => {
    const { done, total } = await (await fetch(`api/progress/${ticket}`)).json();
    if (total && timer) onProgress(done / total);
  };
  let timer = onProgress && setInterval(() => watch().catch(() => {}), POLL);
  try {
    return await fetch(`api/${path}`, { method: body ? "POST" : "GET", body, signal, headers: { "X-Ticket": ticket } });
  } finally {
    clearInterval(timer);
    timer = null;
  }
}
