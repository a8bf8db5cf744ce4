// Answers that were made with the site, so that the first screen does not wait for Python.

import { fetchPack, filesIn } from "./packs.js";
import { keptFiles, keptList } from "./saved.js";
import site from "./site.js";

// No wider sheet is shown on the desk. One that is enlarged has to be drawn.
const WIDEST = 1400;

const packs = new Map();

async function opened(pack) {
  if (!packs.has(pack)) packs.set(pack, await new Response((await filesIn(await fetchPack(pack)))[0][1]).json());
  return packs.get(pack);
}

// As Python's `Speech` chooses.
function languageOf(wanted) {
  const codes = [wanted ?? "", ...navigator.languages].map((tag) => tag.split("-")[0].toLowerCase());
  return codes.find((code) => Object.hasOwn(site.first, code)) ?? "en";
}

// A choice that is empty is as good as none, and the order of keys is of no account.
const tidied = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).filter(([, one]) => one !== "").sort(([a], [b]) => a.localeCompare(b))) : value;
const same = (one, other) => JSON.stringify(one, tidied) === JSON.stringify(other, tidied);

// Gives the reply to a call, or nothing if only Python knows it.
export async function madeBeforehand({ path, query, body }) {
  if (body instanceof Blob) return;
  const { sheet = 0, back = false, width = 0, ...order } = body ? JSON.parse(body) : {};
  const language = languageOf(query.speak ?? order.speak);
  const first = site.first[language];
  if (path === "setup") return (await opened(first.page)).setup;
  if (path === "printers" && !body) return Object.keys(keptFiles()).length ? keptList(language) : (await opened(first.page)).printers;
  if (path === "deck" && order.thumbnails === false) {
    const { source, deck } = await opened(first.page);
    return same(order.deck, source) ? deck : undefined;
  }
  if (["preview", "summary"].includes(path) && !sheet && !back && width <= WIDEST && Object.hasOwn(first, order.options?.paper)) {
    const made = await opened(first[order.options.paper]);
    return same(order, made.order) ? made[path] : undefined;
  }
}
