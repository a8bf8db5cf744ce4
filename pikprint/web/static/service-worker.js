// Keeps the page for use with no network. packs.js keeps the packs. The build puts SITE in front.
/* global SITE */

/** @type {any} The browser's types for a page and for a service worker cannot be mixed. */
const scope = self;
// @ts-expect-error The build puts it in front.
const /** @type {{ version: string, shell: string[], packs: string[] }} */ site = SITE;
const ROOT = scope.registration.scope;
const PREFIX = `pikprint ${ROOT} `;
const [SHELL, PACKS] = [PREFIX + site.version, `${PREFIX}packs`];
// A network that has not answered by then is as good as none.
const PATIENCE = 3000;

async function install() {
  const page = await fetch(ROOT, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(site.version))
    throw new Error("The host has another version's page.");
  const cache = await caches.open(SHELL);
  await cache.addAll(site.shell);
  await cache.put(ROOT, page);
}

// A new version takes over only once no tab has the old one open, so nothing here is in use.
async function tidy() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== SHELL && name !== PACKS) await caches.delete(name);
  }
  const packs = await caches.open(PACKS);
  for (const request of await packs.keys()) {
    if (!site.packs.includes(request.url.split("/").at(-1) ?? "")) await packs.delete(request);
  }
  await scope.clients.claim();
}

/** @param {string} address */
const kept = (address) => caches.match(address, { cacheName: SHELL }).catch(() => undefined);

// The newest page there is. It names its own version's files, whichever that is.
async function page() {
  const fresh = fetch(ROOT, { cache: "no-cache" });
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const response = await Promise.race([fresh.catch(() => undefined), late]);
  return response?.ok && !response.redirected ? response : ((await kept(ROOT)) ?? fresh);
}

scope.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
scope.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(tidy()));
scope.addEventListener("fetch", (/** @type {any} */ event) => {
  const name = event.request.url.replace(ROOT, "").split(/[?#]/)[0];
  if (name === "" || name === "index.html") event.respondWith(page());
  else if (site.shell.includes(name))
    event.respondWith(kept(name).then((response) => response ?? fetch(event.request)));
});
