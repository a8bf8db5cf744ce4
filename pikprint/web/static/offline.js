// Use with no network, and as an app.

import { part, say, tell } from "./notices.js";
import { ROOT, fetchLarge, notKept } from "./packs.js";
import site from "./site.js";
import { onStatus, status } from "./status.js";

// With these, Python can give every answer that was made beforehand.
const EVERYTHING = Object.values(site.bundles).flat();

let [pageIsKept, tried] = [false, false];

async function show() {
  if (!pageIsKept || status.total) return;
  const missing = await notKept(EVERYTHING);
  const size = missing.reduce((sum, [, bytes]) => sum + bytes, 0);
  part("keep-offline").hidden = !size;
  tell("keep-offline", say("web_keep", { size }));
  tell("offline-status", size ? (tried ? say("web_no_room") : "") : say("web_kept"));
}

/** That cannot be done over plain HTTP, or where storage is refused. */
export async function keepThePage() {
  try {
    const { installing } = await navigator.serviceWorker.register(`${ROOT}service-worker.js`);
    while (installing && ["parsed", "installing"].includes(installing.state)) {
      await new Promise((resolve) =>
        installing.addEventListener("statechange", resolve, { once: true }),
      );
    }
    pageIsKept = installing?.state !== "redundant";
  } catch {
    return;
  }
  await show();
}

part("keep-offline").onclick = async () => {
  navigator.storage?.persist?.();
  await fetchLarge(EVERYTHING);
  tried = true;
  await show();
};

addEventListener("beforeinstallprompt", (offer) => {
  part("install").hidden = false;
  part("install").onclick = () => {
    part("install").hidden = true;
    /** @type {Event & { prompt(): void }} */ (offer).prompt();
  };
});
onStatus(show);
