// The user's choices and work, kept in the browser so that a reload loses nothing.

const KEY = "pikprint";
const FORMAT = 1;

export const untouched = (name, files = {}) => ({ name, files, settings: {}, colours: {}, back: {}, pictures: {} });

const fresh = {
  format: FORMAT,
  speak: "",
  task: "print",
  game: "pik",
  decks: {},
  options: { paper: "a4", ink: "colour", theme: "garden", sides: "duplex long", level: "1", seed: "1" },
  parts: ["cards", "rulebook", "box"],
  part: "cards",
  lost: [],
  sheet: 0,
  back: false,
};

function stored() {
  try {
    const found = JSON.parse(localStorage.getItem(KEY));
    return found?.format === FORMAT ? found : {};
  } catch {
    return {};
  }
}

export const state = { ...fresh, ...stored() };

// What the server has said about the choices, and about the deck in hand.
export const known = { setup: null, deck: null, printers: [] };

export const deck = () => (state.decks[state.game] ??= untouched(state.game));

const listeners = [];
export const onChange = (listener) => listeners.push(listener);

export function change(action = () => {}) {
  action();
  for (const listener of listeners) listener();
  localStorage.setItem(KEY, JSON.stringify(state));
}

export function chosenParts() {
  if (state.task === "replace") return ["reprint"];
  const parts = (known.deck?.parts ?? ["cards"]).filter((part) => state.parts.includes(part));
  if (parts.includes("worksheets")) parts.push("answers");
  return parts.length ? parts : ["cards"];
}

export const shownPart = () => (chosenParts().includes(state.part) ? state.part : chosenParts()[0]);

export const lostCards = () => state.lost.map((index) => known.deck?.cards[index]?.name).filter(Boolean);

export function order(extra = {}) {
  const { sides, pupils = "", sets = "", set = "", old_size = "", ...options } = state.options;
  [options.layout, options.flip = ""] = sides.split(" ");
  if (state.task === "print") Object.assign(options, { pupils, sets });
  if (state.task === "replace") Object.assign(options, { set, size: old_size, only: lostCards().join(", ") });
  return { speak: known.setup.language, deck: deck(), options, parts: chosenParts(), part: shownPart(), ...extra };
}

// Pictures are too large for localStorage, so they have a database, keyed by their digests.
function files(mode, action) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(KEY, FORMAT);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("files", mode);
      const asked = action(transaction.objectStore("files"));
      transaction.oncomplete = () => resolve(asked.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}

export const keepFile = (digest, blob) => files("readwrite", (store) => store.put(blob, digest));
export const keptFile = (digest) => files("readonly", (store) => store.get(digest));

export async function dropUnusedFiles() {
  const used = Object.values(state.decks).flatMap((one) => Object.values(one.files));
  for (const digest of await files("readonly", (store) => store.getAllKeys())) {
    if (!used.includes(digest)) await files("readwrite", (store) => store.delete(digest));
  }
}
