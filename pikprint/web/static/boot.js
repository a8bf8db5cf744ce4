// Lies in the page itself, so that it speaks the visitor's language before anything else has come.
/* global WORDS */

{
  const SILENCE = 20_000;
  // @ts-expect-error The build puts them in front.
  const /** @type {Record<string, Record<string, string> & { packs: string[] }>} */ all = WORDS;
  const tags = [...navigator.languages];
  try {
    tags.unshift(localStorage.getItem("pikprint-speak") ?? "");
  } catch {
    // The browser refuses storage.
  }
  const language =
    tags.map((tag) => tag.split("-")[0].toLowerCase()).find((code) => code in all) ?? "en";
  const words = all[language];
  const [notice, text, button] = ["loading", "loading-words", "load-again"].map(
    (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
  );
  Object.assign(document.documentElement, { lang: language, dir: words.dir });
  text.textContent = words.working;
  button.textContent = words.web_try_again;
  notice.hidden = false;

  // The first cards come beside the scripts, and not after them. A later visit has them already.
  for (const name of navigator.serviceWorker?.controller ? [] : words.packs) {
    const link = { rel: "preload", as: "fetch", crossOrigin: "anonymous", href: `packs/${name}` };
    document.head.append(Object.assign(document.createElement("link"), link));
  }

  // notices.js takes the notice over, and with it this button.
  notice.dataset.failure = words.web_load;
  button.onclick = () => location.reload();
  const stuck = () => {
    if (notice.dataset.state) return;
    text.textContent = words.web_stuck;
    notice.role = "alert";
    button.hidden = false;
  };
  addEventListener(
    "error",
    ({ target }) => (target === window || target instanceof HTMLScriptElement) && stuck(),
    true,
  );
  setTimeout(stuck, SILENCE);
}
