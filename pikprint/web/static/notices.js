// Says what the visitor is waiting for, and what has failed. shell.py has the markup.

import site from "./site.js";
import { onStatus, status, tryAgain } from "./status.js";

/** @type {(id: string) => HTMLElement} */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(key: string, sizes?: Record<string, number>) => string} Sizes are bytes, said in MB. */
export function say(key, sizes = {}) {
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return (status.strings[key] ?? "").replace(/\{(\w+)\}/g, (_, name) =>
    (sizes[name] / 1e6).toLocaleString(document.documentElement.lang, digits),
  );
}

/** @type {(id: string, words: string) => void} The same words again would be read out again. */
export function tell(id, words) {
  if (part(id).textContent !== words) part(id).textContent = words;
}

const notice = part("loading");
const early = {
  words: part("loading-words").textContent ?? "",
  failure: notice.dataset.failure ?? "",
};

function show() {
  const { done, total, failed, starting, waiting, unkept, strings } = status;
  const hasWords = "web_load" in strings;
  const state = failed ? "failed" : waiting || !hasWords ? "awaited" : "ahead";
  notice.dataset.state = state;
  notice.hidden = !(failed || total || starting || !hasWords);
  notice.role = failed ? "alert" : "status";
  const words = failed ? say("web_load") || early.failure : say("web_starting") || early.words;
  tell("loading-words", words);
  tell("loading-size", total && !failed ? say("web_loading", { done, size: total }) : "");
  const bar = /** @type {HTMLProgressElement} */ (part("loading-bar"));
  bar.hidden = failed;
  if (total) bar.value = done / total;
  else bar.removeAttribute("value");
  part("load-again").hidden = !failed;
  if (!hasWords) return;
  tell("load-again", say("web_try_again"));
  tell("unkept", unkept ? say("storage_full") : "");
  tell("private", say("web_private"));
  tell("switched-off", site.photos ? "" : say(site.pictures ? "web_no_photos" : "web_no_pictures"));
  tell("licences", say("web_licences"));
  tell("install", say("web_install"));
  part("licences").hidden = false;
}

part("load-again").onclick = tryAgain;
onStatus(show);
show();

// While a dialog is open, nothing outside it can be seen well or pressed.
const follow = () => {
  const place = document.querySelector("dialog[open]") ?? part("notices");
  if (notice.parentElement !== place) place.prepend(notice);
};
new MutationObserver(follow).observe(document.body, { subtree: true, attributeFilter: ["open"] });
