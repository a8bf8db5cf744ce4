// Making a deck one's own: its title, colours, pictures, box and font.

import { showFace, thumbnail } from "./lost.js";
import { deckToSave, entriesOf } from "./orders.js";
import { $, fill, make, nameOf, offer, onDrop, onFiles, onPress, say, showProblems, showValue, walkWithArrows } from "./page.js";
import { attempt, download } from "./server.js";
import { NEW_DECK, change, deck, deckOf, isOwn, known, state, untouched } from "./state.js";
import { undoable } from "./undo.js";
import { dropUnused, folded, inOrder, openDeck, stemOf, takeFiles } from "./uploads.js";

const BACK = -1;
const MOST_CARDS = 5000;
// Keys from here on are no card's place in a deck.
const PAST_ANY_PLACE = 10_000;
// Inputs that each set one key of the deck: the group that it is in, and its name there.
const TYPED = { title: ["settings", "title"], "box-text": ["box", "text"], credits: ["settings", "credits"], "face-bleed": ["settings", "face_bleed"] };
let chosenFor;

// Turns the preview to the side of the sheet that shows a change.
function turnTo(index) {
  Object.assign(state, { part: "cards", back: index === BACK });
  if (index >= 0) state.sheet = Math.floor(index / (known.deck?.per_sheet ?? 1));
}

// A picture goes by its card's name once the deck's numbers may change, and else by its place.
function pictureKey(source, index) {
  const entries = Object.entries(source.pictures);
  const name = known.deck?.cards[index]?.names[0];
  const [named] = entries.find(([, { card }]) => card && card === name) ?? [];
  return named ?? (source.pictures[index]?.card ? Math.max(PAST_ANY_PLACE, ...entries.map(([key]) => Number(key))) + 1 : index);
}

// Once a deck's cards are rows of a table, their pictures are kept in the rows.
const hasRows = (source) => source.rows && known.deck?.game === "custom";
const rowsByCard = (source) => entriesOf(source).flatMap(([place, { count = 1 }]) => Array(Math.min(Number(count) || 0, MOST_CARDS)).fill(source.rows[place]));
const keysOf = (source, index) => (hasRows(source) ? (rowsByCard(source)[index] ?? {}) : (source.pictures[pictureKey(source, index)] ??= {}));

function setPicture(source, index, name) {
  if (index === BACK) return void (source.back.image = name);
  const keys = keysOf(source, index);
  if (source.year || Object.values(source.pictures).some(({ card }) => card)) keys.card = known.deck.cards[index].names[0];
  for (const key of ["image", "face", "fit", "turn"]) delete keys[key];
  if (name) keys[$("whole-card").checked ? "face" : "image"] = name;
}

function edit(game, key, files, action) {
  undoable(game, key, () => {
    for (const { name, digest } of files) deckOf(game).files[name] = digest;
    action(deckOf(game));
    dropUnused(game);
  });
}

async function useFile(files, where, action, query) {
  const { game } = state;
  const taken = await takeFiles(game, files.slice(0, 1), where, query);
  if (taken.length) edit(game, "did_file", taken, (source) => action(source, taken[0].name));
}

function cardsFor(file) {
  const stem = folded(stemOf(file.name));
  if (["back", folded(say("back"))].includes(stem)) return [BACK];
  // As `export` names them, after their place in the deck.
  for (const wanted of [stem, stem.replace(/^0+(?=\d)/, ""), stem.replace(/^\d+ /, "")]) {
    for (const exactness of [0, 1, 2]) {
      const found = known.deck.cards.flatMap((card, index) => (folded(card.names[exactness]) === wanted ? [index] : []));
      if (found.length) return found;
    }
  }
  return [];
}

async function useMany(files) {
  const { game } = state;
  const places = new Map(inOrder(files).map((file) => [file, cardsFor(file)]));
  const matched = [...places.keys()].filter((file) => places.get(file).length);
  const taken = await takeFiles(game, matched, { fallback: "pictures" });
  // A picture for one card wins over a picture for all the copies of its number.
  taken.sort((a, b) => places.get(b.file).length - places.get(a.file).length);
  if (taken.length) edit(game, "did_file", taken, (source) => taken.forEach(({ name, file }) => places.get(file).forEach((index) => setPicture(source, index, name))));
  const names = files.filter((file) => !matched.includes(file)).map((file) => file.name).join(", ");
  const message = say("unmatched", { names, example: folded(known.deck.cards[0].label) });
  showProblems("matching", names ? [{ message, whole: true }] : [], { fallback: "pictures", beside: null });
}

function choose(use) {
  chosenFor = use;
  $("picture-file").click();
}

function slot(card, index) {
  const button = thumbnail(index - BACK, say("picture_for", { name: card.label }));
  const small = (className, key, sign, action) => onPress(make("button", { className, ariaLabel: say(key, { name: card.label }) }, sign), action);
  const remove = small("remove", "remove_picture", "×", () => {
    edit(state.game, "did_remove", [], (source) => setPicture(source, index, ""));
    button.focus();
  });
  const turn = small("turn", "turn_picture", "↻", () => change(() => turnPicture(index === BACK ? deck().back : keysOf(deck(), index), index)));
  const cell = make("div", {}, button, remove, turn);
  // Only the card in hand adds its buttons to the keyboard's path.
  const reach = (tabIndex) => [remove, turn].forEach((one) => (one.tabIndex = tabIndex));
  cell.addEventListener("focusin", () => reach(0));
  cell.addEventListener("focusout", ({ relatedTarget }) => cell.contains(relatedTarget) || reach(-1));
  reach(-1);
  if (index === BACK) cell.dataset.caption = card.label;
  const put = (source, name) => {
    setPicture(source, index, name);
    turnTo(index);
  };
  const use = (files) => (files.length > 1 ? useMany(files) : useFile(files, { fallback: "pictures", beside: cell }, put));
  button.onclick = () => choose(use);
  onDrop(button, use);
  return cell;
}

function turnPicture(keys, index) {
  keys.turn = String((Number(keys.turn ?? 0) + 90) % 360);
  turnTo(index);
}

// The name of the picture that was chosen here, "" if one was removed, or else undefined.
function chosenPicture(index, rows) {
  if (index === BACK) return deck().back.image;
  const keys = hasRows(deck()) ? rows[index] : deck().pictures[pictureKey(deck(), index)];
  return keys && (keys.image ?? keys.face ?? "");
}

function suitRow({ name, label }) {
  const colour = make("input", { type: "color", ariaLabel: say("colour_of", { name: label }) });
  const motif = make("select", { ariaLabel: say("motif_of", { name: label }) });
  const set = (source, key, value) => ((source.colours[name] ??= {})[key] = value);
  const setAndShow = (key, value) =>
    change(() => {
      set(deck(), key, value);
      turnTo();
    });
  const useAsMotif = (files) => useFile(files, { fallback: "colours" }, (source, file) => set(source, "motif", file));
  colour.oninput = () => setAndShow("background", colour.value.toUpperCase());
  motif.onchange = () => (motif.value ? setAndShow("motif", motif.value) : choose(useAsMotif));
  return make("div", { className: "suit" }, label, colour, motif);
}

function showFile(id, name) {
  $(`${id}-name`).textContent = name ?? "";
  $(`${id}-remove`).hidden = !name;
}

let shownGame;

export function showMine() {
  if (shownGame !== state.game) showProblems("matching", []);
  shownGame = state.game;
  $("upload-limit").textContent = say("upload_limit", { size: known.setup.limit });
  for (const [id, [group, key]] of Object.entries(TYPED)) showValue($(id), deck()[group]?.[key]);
  const { suits = [], back = {}, title = "", cards = [], settings = {} } = known.deck ?? {};
  showFile("font", deck().font?.regular ?? settings.font);
  showFile("language", deck().settings.language);
  $("language-help").hidden = !deck().settings.language;
  showFile("box-image", deck().box?.image ?? settings.box_image);
  $("title").placeholder = deck().name === NEW_DECK ? say("cards") : title;
  $("box-text").placeholder = settings.box_text ?? "";
  $("credits").placeholder = settings.credits ?? "";
  $("back-colour").value = deck().back.colour ?? back.colour ?? "#000000";

  const motifs = [...known.setup.motifs.map((name) => [name, nameOf("motif", name)]), ["", say("motif_picture")]];
  fill($("suits"), suits.map((suit) => suit.name), () => suits.map(suitRow));
  suits.forEach((suit, index) => {
    const [colour, motif] = $("suits").children[index].children;
    const now = { ...suit, ...deck().colours[suit.name] };
    colour.value = now.background;
    offer(motif, motifs, known.setup.motifs.includes(now.motif) ? now.motif : "");
  });

  const shown = known.deck && state.task === "mine" ? [{ ...back, label: say("back") }, ...cards] : [];
  const rows = shown.length && hasRows(deck()) ? rowsByCard(deck()) : [];
  fill($("pictures"), shown.map((card) => card.label), () => shown.map((card, place) => slot(card, place + BACK)));
  $("pictures").querySelectorAll(":scope > div").forEach((cell, place) => {
    const [button, remove, turn] = cell.children;
    showFace(button, shown[place]);
    remove.hidden = !(chosenPicture(place + BACK, rows) ?? shown[place].own);
    turn.hidden = !chosenPicture(place + BACK, rows);
  });
}

function setUpFile(id, group, key, query) {
  const set = (source, name) => ((source[group] ??= {})[key] = name);
  onPress(`${id}-choose`, () => $(`${id}-file`).click());
  onFiles(`${id}-file`, (files) => useFile(files, { fallback: group }, set, query));
  onPress(`${id}-remove`, () => edit(state.game, "did_remove", [], (source) => set(source, "")));
}

// With the font that it names, if that is chosen along with it.
async function useLanguage(files) {
  const { game } = state;
  const taken = await takeFiles(game, files, { fallback: "language" }, { language: "yes" });
  const language = taken.find(({ name }) => /\.ya?ml$/i.test(name))?.name ?? deckOf(game).settings.language ?? taken[0]?.name;
  if (taken.length) edit(game, "did_file", taken, ({ settings }) => (settings.language = language));
}

function startAgain() {
  if (!confirm(say("confirm_reset"))) return;
  const { name, files } = deck();
  const again = name === NEW_DECK ? { ...untouched(name), rows: [] } : untouched(name, isOwn(state.game) ? files : {});
  undoable(state.game, "did_reset", () => (state.decks[state.game] = again));
}

export function setUpMine() {
  walkWithArrows($("pictures"), ".thumb");
  for (const [id, [group, key]] of Object.entries(TYPED)) {
    $(id).oninput = ({ target: { value } }) =>
      change(() => {
        if (value.trim()) (deck()[group] ??= {})[key] = value;
        else delete deck()[group]?.[key];
        if (id === "title") turnTo(BACK);
        if (id === "box-text") state.part = "box";
      });
  }
  $("back-colour").oninput = ({ target: { value } }) =>
    change(() => {
      deck().back.colour = value.toUpperCase();
      turnTo(BACK);
    });
  onDrop($("pictures-drop"), useMany);
  onPress("many-pictures", () => choose(useMany));
  onFiles("picture-file", (files) => chosenFor(files));
  $("picture-file").addEventListener("cancel", showMine);
  setUpFile("font", "font", "regular", { font: "yes" });
  setUpFile("box-image", "box", "image");
  onPress("language-choose", () => $("language-file").click());
  onFiles("language-file", useLanguage);
  onPress("language-remove", () => edit(state.game, "did_remove", [], ({ settings }) => delete settings.language));
  const where = { fallback: "open", beside: null };
  onFiles("deck-file", ([file]) => attempt("upload", () => openDeck(file), where));
  onPress("open-deck", () => $("deck-file").click());
  onPress("save-deck", () => attempt("upload", () => download("save", deckToSave(state.game)), where));
  onPress("start-again", startAgain);
}
