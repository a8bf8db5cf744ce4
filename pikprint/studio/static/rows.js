// The user's own cards, as the rows of a table.

import { entriesOf, order } from "./orders.js";
import { $, colourName, enable, fill, make, nameOf, offer, offerInputs, onPress, say, sentence, showValue } from "./page.js";
import { Refusal, ask } from "./server.js";
import { NEW_DECK, addDeck, change, deck, deckOf, isOwn, known, options, state, untouched } from "./state.js";
import { undoable } from "./undo.js";
import { dropUnused } from "./uploads.js";

const PAGE = 12;
const CARD_PIXELS = 520;
const COLOURS = ["blue", "green", "yellow", "red"];
// The key of a card that each column sets. The `extra` ones are behind a tick.
export const COLUMNS = [
  { name: "title", path: ["title"] },
  { name: "back", path: ["back", "title"] },
  { name: "text", path: ["text"], extra: true },
  { name: "back_text", path: ["back", "text"], extra: true },
  { name: "number", path: ["number"], extra: true },
  { name: "count", path: ["count"], extra: true },
];
let problems = [];

export const read = (row, [key, inner]) => (inner ? row[key]?.[inner] : row[key]) ?? "";

export function write(row, [key, inner], value) {
  if (inner) (row[key] ??= {})[inner] = value;
  else row[key] = value;
}

export const isCustom = () => deck().name === NEW_DECK || known.deck?.game === "custom";
export const awaitsDeck = () => state.task === "cards" && !isCustom() && Boolean(known.deck);
const shownRows = () => (isCustom() ? (deck().rows ?? known.deck?.rows ?? []) : []);

// The deck whose rows are being edited. A game with rules of its own gives way to a new deck.
export function editedGame() {
  if (!isCustom()) addDeck({ ...untouched(NEW_DECK), rows: [] }, { lang: options().lang || known.setup.language, theme: options().theme });
  if (!deck().rows) Object.assign(deck(), { rows: structuredClone(known.deck.rows), pictures: {} });
  return state.game;
}

function type(index, path, value) {
  change(() => {
    const { rows } = deckOf(editedGame());
    while (rows.length <= index) rows.push({});
    write(rows[index], path, value);
    state.row = index;
  });
}

export function editRows(key, action) {
  let game;
  change(() => (game = editedGame()));
  undoable(game, key, () => {
    action(deckOf(game));
    dropUnused(game);
  });
}

function pictureCell(index, side, choosePicture) {
  const label = (key) => `${say(key, { name: say("row", { number: index + 1 }) })}, ${say(side ? "column_back" : "column_title")}`;
  const button = onPress(make("button", { className: "picture", ariaLabel: label("picture_for") }), () => choosePicture(index, side));
  const remove = onPress(make("button", { className: "quiet", ariaLabel: label("remove_picture") }, "×"), () =>
    editRows("did_remove", ({ rows }) => ["image", "face"].forEach((key) => write(rows[index], side ? [side, key] : [key], ""))),
  );
  const cell = make("div", { className: `pictured ${side ? "extra" : ""}`, column: "back_image" }, button, remove);
  cell.show = (row) => {
    const keys = (side ? row[side] : row) ?? {};
    const name = keys.image || keys.face;
    button.textContent = name || say(side ? "column_back_image" : "column_image");
    button.title = button.textContent;
    button.classList.toggle("waiting", Boolean(name && deck().rows && !(name in deck().files)));
    remove.hidden = !name;
  };
  return cell;
}

function rowOf(index, choosePicture) {
  const label = (name) => `${say(`column_${name}`)}, ${say("row", { number: index + 1 })}`;
  const inputs = COLUMNS.map(({ name, path, extra }) => {
    const input = make("textarea", { rows: 1, dir: "auto", ariaLabel: label(name), placeholder: extra ? "" : say(`column_${name}`) });
    input.oninput = () => type(index, path, input.value);
    const cell = extra ? make("label", { className: `${name} extra`, column: name }, make("small", {}, say(`column_${name}`)), input) : input;
    cell.show = (row) => showValue(input, read(row, path));
    return cell;
  });
  const colour = make("select", { className: "extra", column: "colour", ariaLabel: label("colour") });
  colour.oninput = () => type(index, ["colour"], colour.value);
  colour.show = ({ colour: now = COLOURS[0] }) => offer(colour, [...new Set([...COLOURS, now])].map((name) => [name, colourName(name)]), now);
  const remove = onPress(make("button", { className: "quiet delete", ariaLabel: say("remove_row", { number: index + 1 }) }, "×"), () =>
    editRows("did_remove", ({ rows }) => rows.splice(index, 1)),
  );
  const note = make("p", { role: "alert" });
  note.show = () => {
    const own = problems.filter((problem) => problem.row === index);
    Object.assign(note, { hidden: !own.length, className: own.length ? "problem" : "" });
    note.replaceChildren(...own.flatMap(sentence));
  };
  const [title, back, ...rest] = inputs;
  const parts = [title, back, pictureCell(index, "", choosePicture), remove, ...rest.slice(0, 2), pictureCell(index, "back", choosePicture), ...rest.slice(2), colour, note];
  const node = make("li", { value: index + 1 }, make("div", { className: "cells" }, ...parts));
  node.addEventListener("focusin", () => state.row !== index && change(() => (state.row = index)));
  node.show = (row) => {
    parts.forEach((part) => part.show?.(row));
    node.classList.toggle("current", index === state.row);
  };
  return node;
}

function showTable(choosePicture) {
  const rows = shownRows();
  // There is always one more row to type in.
  const count = Math.max(3, rows.length + 1);
  const first = PAGE * Math.floor(Math.min(state.row, count - 1) / PAGE);
  const list = $("rows");
  fill(list, [state.task, first], () => []);
  const wanted = state.task === "cards" ? Math.min(PAGE, count - first) : 0;
  while (list.children.length > wanted) list.lastChild.remove();
  while (list.children.length < wanted) list.append(rowOf(first + list.children.length, choosePicture));
  [...list.children].forEach((node, place) => node.show(rows[first + place] ?? {}));
  // A column that is in use shows even without the tick.
  const used = {
    ...Object.fromEntries(COLUMNS.map(({ name, path }) => [name, rows.some((row) => read(row, path))])),
    back_image: rows.some(({ back }) => back?.image || back?.face),
    colour: rows.some(({ colour = COLOURS[0] }) => colour !== COLOURS[0]),
  };
  for (const cell of list.querySelectorAll(".extra")) cell.hidden = !($("more-columns").checked || used[cell.column] || cell.contains(document.activeElement));
  list.classList.toggle("all", Boolean(list.querySelector(".extra:not([hidden])")));
  $("rows-where").textContent = say("rows_where", { first: first + 1, last: first + wanted, total: count });
  enable($("rows-previous"), first > 0);
  enable($("rows-next"), first + PAGE < count);
  $("rows-pager").hidden = count <= PAGE;
  const named = (deck().rows ?? []).flatMap((row) => [row.image, row.face, row.back?.image, row.back?.face]);
  const waiting = [...new Set(named.filter((name) => name && !(name in deck().files)))];
  $("waiting").hidden = !waiting.length;
  $("waiting").textContent = say("waiting", { names: waiting.slice(0, 12).join(", ") });
}

function showLayout() {
  const { settings = {} } = (isCustom() && known.deck) || {};
  const edited = isCustom() ? deck() : { settings: {}, back: {} };
  const chosen = edited.settings.template ?? (settings.template === "" ? "own" : (settings.template ?? ""));
  const hasOwn = isOwn(state.game) && (settings.template === "" || $("template").hadOwn === state.game);
  if (hasOwn) $("template").hadOwn = state.game;
  const names = ["", ...known.setup.templates, ...(hasOwn ? ["own"] : [])];
  offerInputs($("template"), "radio", names.map((name) => [name, nameOf("template", name || "none")]), [chosen]);
  $("markup").checked = (edited.settings.markup ?? (known.deck && isCustom() ? settings.markup : "true")) === "true";
  $("hide-answers").checked = (edited.back.hide_answers ?? settings.hide_answers) === "true";
}

export function showRows(choosePicture) {
  showTable(choosePicture);
  showLayout();
}

// Problems name an entry, which empty rows do not make.
export function showRowProblems(found) {
  const places = deck().rows ? entriesOf(deck()).map(([place]) => place) : [];
  const placeOf = (row) => places[row] ?? row;
  problems = found.filter(({ row }) => row !== null).map((problem) => ({ ...problem, row: placeOf(problem.row) }));
  for (const node of $("rows").children) node.querySelector("[role=alert]").show();
  const namingItsRow = (problem) => ({ ...problem, message: `${say("row", { number: placeOf(problem.row) + 1 })}: ${problem.message}` });
  return found.map((problem) => (Number.isInteger(problem.row) ? namingItsRow(problem) : problem));
}

export const firstWrongRow = () => problems[0]?.row;

// Both sides of the card in hand, drawn by themselves so that they keep up with typing.
export async function refreshCard(signal) {
  const rows = shownRows();
  const asked = order({ width: CARD_PIXELS });
  let entry;
  if (deck().rows) {
    const entries = entriesOf(deck());
    entry = (entries.findLast(([place]) => place <= state.row) ?? entries[0])?.[1];
    // Another colour beside it shows the card as the deck will have it.
    asked.deck.rows = [{ ...entry, count: "1" }, ...asked.deck.rows.filter((other) => other.colour !== entry.colour).slice(0, 1)];
  } else {
    asked.card = rows.slice(0, state.row).reduce((sum, row) => sum + Number(row.count ?? 1), 0);
  }
  $("sides-shown").hidden = !(isCustom() && (entry || !deck().rows));
  if ($("sides-shown").hidden) return;
  try {
    const { front, back } = await ask("card", asked, signal);
    signal.throwIfAborted();
    [$("card-front").src, $("card-back").src] = [front, back];
    $("sides-shown").classList.remove("failed");
  } catch (error) {
    // The sheet's own request says what is wrong.
    if (error instanceof Refusal) $("sides-shown").classList.add("failed");
    else if (error.name !== "AbortError") throw error;
  }
}

export function setUpRows() {
  const set = (action) => change(() => action(deckOf(editedGame())));
  $("template").addEventListener("input", ({ target: { value } }) => set(({ settings }) => (value === "own" ? delete settings.template : (settings.template = value))));
  $("markup").oninput = ({ target: { checked } }) => set(({ settings }) => (settings.markup = String(checked)));
  $("hide-answers").oninput = ({ target: { checked } }) => set(({ back }) => (back.hide_answers = String(checked)));
  $("more-columns").oninput = () => change();
  onPress("rows-previous", () => change(() => (state.row = Math.max(0, state.row - (state.row % PAGE) - PAGE))));
  onPress("rows-next", () => change(() => (state.row += PAGE - (state.row % PAGE))));
  onPress("new-cards", () => change(() => addDeck({ ...untouched(NEW_DECK), rows: [] }, { lang: known.setup.language })));
}
