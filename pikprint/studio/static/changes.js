// Changing a deck. A change shows at once, and goes to the studio in its turn.

import { allSent, ask, attempt, download, inTurn, paper, problemsOf, upload } from "./calls.js";
import { isKept } from "./edition.js";
import { addressOf, state, toast, update } from "./state.js";
import { say } from "./words.js";

/** @param {string} id @param {Deck | null} deck @returns {DeckPage} */
export const deckPage = (id, deck = null) => ({
  kind: "deck",
  id,
  deck,
  visit: 0,
  drafts: {},
  unsent: {},
  refused: {},
  marks: {},
  pending: 0,
  tool: "",
  more: false,
  current: 0,
  pictures: {},
  drawing: true,
  samples: { look: "", images: {} },
  summary: null,
  downloading: false,
});

/** @param {DeckPage} page @param {Deck} deck */
export function arrive(page, deck) {
  // A shipped deck that is changed becomes a deck of the user's own.
  if (deck.id !== page.id && state.page === page) {
    history.replaceState(null, "", addressOf("deck", deck.id));
    toast(say("now_yours"));
  }
  // Or cards would show their neighbours' pictures for a moment.
  if (deck.cards.length < (page.deck?.cards.length ?? 0)) page.pictures = {};
  // The web edition makes its first answers before it knows the paper.
  for (const field of deck.fields) if (field.name === "paper") field.usual ||= paper;
  update(page, { id: deck.id, deck });
}

export const checkKept = async () => update(state, { unsafe: !(await isKept()) });

/**
 * @param {DeckPage} page
 * @param {() => object | Promise<object>} body It is made when its turn comes.
 * @param {string} [done] The label for what was done, if Undo is to be offered.
 * @returns {Promise<Changed>}
 */
export function change(page, body, done, path = "change") {
  update(page, { pending: page.pending + 1 });
  if (state.toast?.undo) state.toast = null;
  return inTurn(async () => {
    try {
      const sent = { ...(await body()), ...(done && { undoable: true }) };
      /** @type {Changed} */
      const reply = await ask(path, { query: { deck: page.id }, body: sent });
      arrive(page, reply.deck);
      const { undo } = reply;
      if (done && undo && state.page === page) {
        toast(say(done), () => attempt(() => change(page, () => undo, "", "undo")));
      }
      if (reply.deck.own) checkKept();
      return reply;
    } finally {
      update(page, { pending: page.pending - 1 });
    }
  });
}

/** @param {DeckPage} page @param {Field} field */
export const shownValue = (page, field) => page.drafts[field.name] ?? field.value;

/** What is being typed is left alone until the keyboard moves on. @param {DeckPage} page */
export function dropDrafts(page) {
  for (const name of Object.keys(page.drafts)) {
    const typing = document.querySelector(
      `:is(input:not([type]), textarea)[id^="f-${CSS.escape(name)}"]:focus`,
    );
    if (!(page.pending || typing || name in page.unsent || name in page.refused))
      delete page.drafts[name];
  }
  update();
}

/** @param {DeckPage} page @param {string[]} names @param {() => Promise<unknown>} action */
async function forFields(page, names, action) {
  try {
    await action();
    for (const name of names) delete page.refused[name];
  } catch (error) {
    page.refused[names[0]] = problemsOf(error);
  }
  dropDrafts(page);
}

/** @param {DeckPage} page @param {Words} set @param {string} [done] */
export function setFields(page, set, done) {
  Object.assign(page.drafts, set);
  for (const name of Object.keys(set)) delete page.unsent[name];
  return forFields(page, Object.keys(set), () => change(page, () => ({ set }), done));
}

/** @param {DeckPage} page @param {string} name @param {string} value @param {number} delay */
export function typeField(page, name, value, delay) {
  update(page.drafts, { [name]: value });
  page.unsent[name] = value;
  setTimeout(() => page.unsent[name] === value && setFields(page, { [name]: value }), delay);
}

/** @param {DeckPage} page */
export function sendTyped(page) {
  for (const [name, value] of Object.entries(page.unsent)) setFields(page, { [name]: value });
  return allSent();
}

/** With what is still being typed. @param {DeckPage} page @param {string} path */
export const downloadOf = (page, path) =>
  sendTyped(page).then(() => download(path, { query: { deck: page.id } }));

/** @param {DeckPage} page @param {string} name @param {File[]} files @param {"picture" | "font"} [check] */
export async function setFiles(page, name, files, check) {
  const body = async () => ({
    files: { [name]: await Promise.all(files.map((file) => upload(file, check))) },
  });
  await forFields(page, [name], () => change(page, body, "did_file"));
}

/** A typed value that the studio has refused shows, but is not in the deck. @param {DeckPage} page */
export const wrongFields = (page) =>
  Object.keys(page.refused).filter(
    (name) => name in page.drafts && page.deck?.fields.some((one) => one.name === name),
  );

/** @param {DeckPage} page */
export const isChanging = (page) => page.pending > 0 || Object.keys(page.unsent).length > 0;

/** The figures, but only while they are true of what the page shows. @param {DeckPage} page */
export const figures = (page) =>
  !isChanging(page) && !wrongFields(page).length && page.summary?.stamp === page.deck?.stamp
    ? page.summary
    : null;

/** @param {DeckPage} page */
export function lostCards(page) {
  const marked = new Set(page.deck?.lost);
  for (const [id, lost] of Object.entries(page.marks)) marked[lost ? "add" : "delete"](id);
  return marked;
}

/** @param {DeckPage} page @param {Iterable<string>} ids @param {boolean} isLost */
export async function markLost(page, ids, isLost) {
  const lost = Object.fromEntries([...ids].map((id) => [id, isLost]));
  Object.assign(page.marks, lost);
  await attempt(() => change(page, () => ({ lost })));
  if (!page.pending) update(page, { marks: {} });
}
