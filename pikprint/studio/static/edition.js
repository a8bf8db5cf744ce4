// What is particular to the installed studio. The web edition has its own such file.

const POLL = 400;

export const can = { pictures: true, photos: true };
/** The label for when a call gets no answer. */
export const STOPPED = "stopped";
/** The label that says where decks are kept. */
export const KEPT = "kept_disk";

/** Whether the user's decks are safe where they are. */
export const isKept = async () => true;

/**
 * With no body, it is a GET. `onProgress` is told of long work, as a share from 0 to 1.
 * @param {string} address
 * @param {Blob | string} [body]
 * @param {{ signal?: AbortSignal, onProgress?: (share: number) => void }} [how]
 */
export async function send(address, body, { signal, onProgress } = {}) {
  const ticket = Math.random().toString(36).slice(2);
  const watch = async () => {
    const { done, total } = await (await fetch(`api/progress/${ticket}`)).json();
    if (total) onProgress?.(done / total);
  };
  const timer = setInterval(() => watch().catch(() => {}), POLL);
  try {
    const method = body === undefined ? "GET" : "POST";
    return await fetch(`api/${address}`, { method, body, signal, headers: { "X-Ticket": ticket } });
  } finally {
    clearInterval(timer);
  }
}
