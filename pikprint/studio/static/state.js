// The one state that the page is drawn from. See types.d.ts.

const TOAST = 8000;

/** A browser may refuse its storage, which is no reason to stop. */
export const remembered = {
  /** @param {string} key */
  get(key) {
    try {
      return localStorage.getItem(key) ?? "";
    } catch {
      return "";
    }
  },
  /** @param {string} key @param {string} value */
  set(key, value) {
    try {
      if (value) localStorage.setItem(key, value);
      else localStorage.removeItem(key);
    } catch {
      // It lasts until the page is closed.
    }
  },
};

/** @type {State} */
export const state = {
  setup: null,
  page: { kind: "shelf", visit: 0 },
  dialog: null,
  shelf: null,
  covers: {},
  list: remembered.get("pikprint-list"),
  problems: [],
  toast: null,
  stalled: [],
  progress: new Map(),
  dragging: false,
  unsafe: false,
};

/** Nothing is drawn before it is there. */
export const setup = () => /** @type {Setup} */ (state.setup);

let draw = () => {};
let due = false;

/** @param {() => void} action */
export const drawWith = (action) => (draw = action);

/**
 * Changes the state, or a part of it. The page follows before the browser next paints.
 * @template {object} Part
 * @param {Part} [part]
 * @param {Partial<Part>} [changes]
 */
export function update(part, changes) {
  if (part) Object.assign(part, changes);
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    draw();
  });
}

/** Once the page has followed. @param {string} selector */
export async function focusOn(selector) {
  await Promise.resolve();
  const found = document.querySelector(selector);
  if (found instanceof HTMLElement) found.focus();
}

/** @param {string} words @param {() => unknown} [undo] */
export function toast(words, undo) {
  const shown = { words, undo };
  const end = () => {
    if (state.toast !== shown) return;
    if (document.querySelector("#toast:is(:hover, :focus-within)")) setTimeout(end, TOAST);
    else update(state, { toast: null });
  };
  update(state, { toast: shown });
  setTimeout(end, TOAST);
}

/** @param {"deck" | "photos"} kind @param {string} id */
export const addressOf = (kind, id) => `#${kind}=${encodeURIComponent(id)}`;

/** Shows a page that is ready, at its own address. @param {DeckPage | PhotosPage} page */
export function goTo(page) {
  history.pushState(null, "", addressOf(page.kind, page.id));
  show(page);
}

/** @param {State["page"]} page */
export function show(page) {
  update(state, { page, dialog: null, problems: [], toast: null });
  scrollTo(0, 0);
  focusOn("h1");
}

/** In place of the page of a deck that is gone. */
export function showShelf() {
  history.replaceState(null, "", "#");
  state.shelf = null;
  show({ kind: "shelf", visit: 0 });
}

/** What it shows may have changed elsewhere. */
export const lookAgain = (page = state.page) => update(page, { visit: page.visit + 1 });
