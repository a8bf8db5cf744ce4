// Keeps the page for use with no network. packs.js keeps the packs. The build puts SITE in front.
/* global SITE */

const ROOT = registration.scope;
const PREFIX = `pikprint ${ROOT} `;
const [SHELL, PACKS] = [PREFIX + SITE.version, `${PREFIX}packs`];
// A network that has not answered by then is as good as none.
const PATIENCE = 3000;

async function install() {
  const page = await fetch(ROOT, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(SITE.version)) throw new Error("The host has another version's page.");
  const cache = await caches.open(SHELL);
  await cache.addAll(SITE.shell);
  await cache.put(ROOT, page);
}

// A new version takes over only once no tab has the old one open, so nothing here is in use.
async function tidy() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== SHELL && name !== PACKS) await caches.delete(name);
  }
  const packs = await caches.open(PACKS);
  for (const request of await packs.keys()) {
    if (!SITE.packs.includes(request.url.split("/").at(-1))) await packs.delete(request);
  }
  await clients.claim();
}

const kept = (address) => caches.match(address, { cacheName: SHELL }).catch(() => undefined);

// The newest page there is. It names its own version's files, whichever that is.
async function page() {
  const fresh = fetch(ROOT, { cache: "no-cache" });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const response = await Promise.race([fresh.catch(() => undefined), late]);
  return response?.ok && !response.redirected ? response : ((await kept(ROOT)) ?? fresh);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(tidy()));
addEventListener("fetch", (event) => {
  const name = event.request.url.replace(ROOT, "").split(/[?#]/)[0];
  if (name === "" || name === "index.html") event.respondWith(page());
  else if (SITE.shell.includes(name)) event.respondWith(kept(name).then((response) => response ?? fetch(event.request)));
});
