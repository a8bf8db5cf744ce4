// The state of the page, as the requests that the studio takes.

import { say } from "./page.js";
import { NEW_DECK, deck, isOwn, known, options, state } from "./state.js";

const PICTURES = ["image", "face"];
const filled = (keys) => Object.fromEntries(Object.entries(keys).filter(([, value]) => value));

// A picture that a list names waits until its file is dropped.
const withPictures = (keys, files) => filled({ ...keys, ...Object.fromEntries(PICTURES.filter((key) => !(keys[key] in files)).map((key) => [key])) });

function entry(row, files) {
  const { back = {}, fields = {}, ...front } = withPictures(row, files);
  const behind = withPictures(back, files);
  const hasBack = ["title", "text", ...PICTURES].some((key) => behind[key]);
  if (hasBack) delete behind.blank;
  const printed = ["title", "text", "number", "dots", ...PICTURES].some((key) => front[key]?.trim());
  const hasFields = Object.values(fields).some(Boolean);
  if (!(printed || hasBack || hasFields)) return null;
  return { ...front, ...((hasBack || behind.blank) && { back: behind }), ...(hasFields && { fields }) };
}

// For each row that makes a card: its place in the table, and its entry.
export const entriesOf = ({ rows, files }) => rows.map((row, index) => [index, entry(row, files)]).filter(([, one]) => one);

export function source(from = deck(), looks = state.looks[state.game]) {
  const sent = { ...from, settings: { ...from.settings } };
  if (from.rows) sent.rows = entriesOf(from).map(([, one]) => one);
  // Or the file's name would be printed on the backs.
  if (from.name === NEW_DECK) sent.settings.title ||= say("cards");
  // As in the downloaded deck, so that both give the same sheets.
  if (looks?.size) sent.settings.size = looks.size;
  return sent;
}

export function chosenParts() {
  if (state.task === "replace") return ["reprint"];
  if (state.task === "cards") return ["cards"];
  const parts = (known.deck?.parts ?? ["cards"]).filter((part) => state.parts.includes(part));
  if (parts.includes("worksheets")) parts.push("answers");
  return parts.length || state.task === "print" ? parts : ["cards"];
}

export const shownPart = () => (chosenParts().includes(state.part) ? state.part : chosenParts()[0]);

export const lostCards = () => state.lost.map((index) => known.deck?.cards[index]?.name).filter(Boolean);

// The string that says why there is nothing to show, if there is not.
export function whyEmpty() {
  if (deck().rows && !entriesOf(deck()).length) return "cards_none";
  if (state.task === "replace" && !lostCards().length) return "pick_none";
  return chosenParts().length ? "" : "parts_none";
}

export function order(extra = {}) {
  const { sides, pupils = "", sets = "", first_set = "", set = "", old_size = "", ...chosen } = options();
  [chosen.layout, chosen.flip = ""] = sides.split(" ");
  if (chosen.layout !== "manual") chosen.reverse_backs = "";
  if (state.task !== "replace" || !known.deck?.settings.yellowed) chosen.yellowed = "";
  if (isOwn(state.game)) chosen.size = "";
  if (state.task === "print") Object.assign(chosen, { pupils: known.deck?.any_players ? "" : pupils, sets, set: first_set });
  if (state.task === "replace") Object.assign(chosen, { set, size: old_size || chosen.size, only: lostCards().join(", ") });
  const parts = chosenParts();
  return { speak: known.setup.language, deck: source(), options: chosen, ...(parts.length && { parts, part: shownPart() }), ...extra };
}

// The file keeps the look and the language that were chosen, so that it prints the same anywhere.
export function deckToSave(game) {
  const { lang, theme, size } = options(game);
  const saved = source(state.decks[game], state.looks[game]);
  Object.assign(saved.settings, filled({ language: lang, theme, size }));
  if (state.options.backs) saved.back = { ...saved.back, design: state.options.backs };
  return { speak: known.setup.language, deck: saved };
}
