// Bringing cards in: a pasted list, a spreadsheet, or many pictures at once.

import { $, make, offer, onDrop, onFiles, onPress, say, sentence, showProblems, showValue } from "./page.js";
import { COLUMNS, editRows, editedGame, read, write } from "./rows.js";
import { ask, attempt, withQuery } from "./server.js";
import { change, deckOf, known, options, state } from "./state.js";
import { folded, inOrder, openDeck, stemOf, takeFiles } from "./uploads.js";

const SHEET = /\.(csv|tsv|txt|xlsx|xlsm|ods)$/i;
const DECK = /\.(ya?ml|zip)$/i;
const SHOWN_ROWS = 5;
const PATHS = {
  ...Object.fromEntries(COLUMNS.map(({ name, path }) => [name, path])),
  ...Object.fromEntries(["image", "face", "colour", "spare", "fit", "turn"].map((name) => [name, [name]])),
  back_image: ["back", "image"],
  back_face: ["back", "face"],
};
const OFFERED = ["title", "back", "text", "back_text", "number", "image", "back_image", "face", "colour", "count"];
const dialog = $("columns");
const here = { fallback: "import", beside: null };
let reading;
let pictureFor;

function showColumns() {
  const { grid } = reading;
  const names = grid.letters.map((letter, index) => grid.headings?.[index] || letter);
  const keyOf = (index) => Object.keys(grid.columns).find((key) => [names[index], grid.letters[index]].includes(grid.columns[key])) ?? "";
  reading.selects = names.map((name, index) => {
    const select = make("select", { ariaLabel: name });
    const keys = [...new Set(["", ...OFFERED, keyOf(index)])];
    offer(select, keys.map((key) => [key, !key || OFFERED.includes(key) ? say(`column_${key || "none"}`) : key]), keyOf(index));
    // Each place on a card takes one column.
    select.oninput = () => reading.selects.forEach((other) => other !== select && other.value === select.value && (other.value = ""));
    return select;
  });
  const row = (tag, cells) => make("tr", {}, ...cells.map((cell) => make(tag, { dir: "auto" }, cell)));
  $("columns-table").replaceChildren(row("th", names), row("td", reading.selects), ...grid.rows.slice(0, SHOWN_ROWS).map((cells) => row("td", cells)));
  offer($("columns-sheet"), grid.sheets.map((name) => [name, name]), grid.sheet);
  $("columns-sheet").parentElement.hidden = grid.sheets.length < 2;
  $("columns-header").checked = Boolean(grid.headings);
  $("columns-count").textContent = say("rows_found", { number: grid.rows.length });
  $("columns-warnings").replaceChildren(...grid.warnings.map((one) => make("li", {}, ...sentence(one))));
}

async function readTable(blob, query) {
  const grid = await ask(withQuery("table", { ...query, lang: options().lang || known.setup.language }), blob);
  reading = { blob, query, grid };
  showProblems("columns", []);
  showColumns();
  if (!dialog.open) dialog.showModal();
}

function takeColumns() {
  const { grid, selects } = reading;
  const keys = selects.map((select) => select.value);
  const unreadable = grid.problems.filter(({ column }) => keys[column]);
  const hasFront = keys.some((key) => ["title", "text", "number", "image", "face"].includes(key));
  const problems = hasFront ? unreadable.slice(0, 5) : [{ message: say("columns_no_front"), whole: true }];
  showProblems("columns", problems, { root: dialog });
  if (problems.length) return;
  const rows = grid.rows.map((cells) => {
    const row = {};
    cells.forEach((cell, index) => cell && keys[index] && write(row, PATHS[keys[index]], cell));
    return row;
  });
  dialog.close();
  editRows("did_rows", (source) => {
    if (!reading.query.name) state.list = "";
    const kept = source.rows.filter((row) => JSON.stringify(Object.values(row)).match(/[^[\]{}",:]/));
    source.rows = [...kept, ...rows];
    state.row = kept.length;
  });
}

const setPicture = (row, side, name) => {
  const keys = side ? (row[side] ??= {}) : row;
  const key = keys.face || $("cards-whole").checked ? "face" : "image";
  Object.assign(keys, { image: "", face: "", [key]: name });
};

// A file goes where a row names it; else to the card of its name; else on a new card.
function place(source, { name, file }) {
  const stem = folded(stemOf(file.name));
  const sides = source.rows.flatMap((row) => [row, row.back].filter(Boolean));
  const naming = sides.flatMap((keys) => ["image", "face"].filter((key) => keys[key] && folded(stemOf(keys[key])) === stem).map((key) => [keys, key]));
  for (const [keys, key] of naming) keys[key] = name;
  if (naming.length) return;
  if (stem === "back") return void (source.back.image = name);
  const [, front, back] = stem.match(/^(.*?)( back)?$/);
  const called = (row) => [row.title, row.number, stemOf(row.face || row.image || "")].some((words) => words && folded(words) === front);
  const fronts = source.rows.filter(called);
  const backs = fronts.length ? [] : source.rows.filter((row) => folded(read(row, ["back", "title"])) === stem);
  for (const row of fronts) setPicture(row, back ? "back" : "", name);
  for (const row of backs) setPicture(row, "back", name);
  if (fronts.length || backs.length) return;
  source.rows.push($("cards-whole").checked ? { face: name } : { image: name, title: stemOf(file.name).normalize("NFC").replaceAll("_", " ") });
}

async function takePictures(files, put) {
  let game;
  change(() => (game = editedGame()));
  const taken = await takeFiles(game, files, here);
  if (!taken.length) return;
  change(() => (state.game = game));
  editRows("did_file", () => {
    for (const one of taken) {
      deckOf(game).files[one.name] = one.digest;
      put(deckOf(game), one);
    }
  });
}

async function takeAll(files) {
  const deck = files.find((file) => DECK.test(file.name));
  if (deck) return attempt("upload", () => openDeck(deck), here);
  const sheet = files.find((file) => SHEET.test(file.name));
  // Backs come last, to find their fronts.
  const pictures = inOrder(files.filter((file) => file !== sheet)).sort((a, b) => /back\.\w+$/i.test(a.name) - /back\.\w+$/i.test(b.name));
  if (sheet && (await attempt("upload", () => readTable(sheet, { name: sheet.name }), here))) {
    await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  }
  if (pictures.length) await takePictures(pictures, place);
}

export function choosePicture(index, side) {
  pictureFor = ({ rows }, { name }) => {
    while (rows.length <= index) rows.push({});
    setPicture(rows[index], side, name);
  };
  $("row-file").click();
}

export const showList = () => showValue($("list"), state.list);

export function setUpImporting() {
  $("list").oninput = ({ target: { value } }) => change(() => (state.list = value));
  const reread = (query) => attempt("columns", () => readTable(reading.blob, { ...reading.query, ...query }), { root: dialog });
  onPress("use-list", () => $("list").value.trim() && attempt("upload", () => readTable(new Blob([$("list").value]), {}), here));
  onPress("choose-files", () => $("cards-files").click());
  onFiles("cards-files", takeAll);
  onFiles("row-file", (files) => takePictures(files, pictureFor));
  onDrop($("cards-drop"), takeAll);
  $("columns-sheet").oninput = ({ target }) => reread({ sheet: target.value, header: "" });
  $("columns-header").oninput = ({ target }) => reread({ sheet: reading.grid.sheet ?? "", header: target.checked ? "yes" : "no" });
  onPress("columns-use", takeColumns);
  onPress("columns-close", () => dialog.close());
}
