// Making a deck one's own: its title, colours and pictures, saved and opened as a deck file.

import { OWN, chooseGame } from "./choices.js";
import { showFace, thumbnail } from "./lost.js";
import { $, fill, make, nameOf, offer, onPress, say, walkWithArrows } from "./page.js";
import { ask, attempt, call, download } from "./server.js";
import { change, deck, keepFile, known, state, untouched } from "./state.js";

const BACK = -1;
const main = document.querySelector("main");
let awaitingPicture;

// Makes a change, and turns the preview to the side of the sheet that shows it.
function edit(index, action) {
  change(() => {
    action();
    state.part = "cards";
    state.back = index === BACK;
    if (index !== BACK && index !== undefined) state.sheet = Math.floor(index / known.deck.per_sheet);
    // An uploaded picture that nothing uses any more no longer counts towards the limit.
    const { files, ...edits } = deck();
    const used = JSON.stringify(edits);
    for (const [name, digest] of Object.entries(files)) {
      if (state.game !== OWN && name.includes(digest.slice(0, 6)) && !used.includes(name)) delete files[name];
    }
  });
}

const setPicture = (index, name) =>
  edit(index, () => {
    if (index === BACK) deck().back.image = name;
    else deck().pictures[index] = name ? { [$("whole-card").checked ? "face" : "image"]: name } : {};
  });

const setSuit = (suit, key, value) => edit(undefined, () => ((deck().colours[suit] ??= {})[key] = value));

function usePicture(file, use) {
  return attempt("upload", async () => {
    const { name, digest } = await ask(`files?name=${encodeURIComponent(file.name)}`, file);
    await keepFile(digest, file);
    deck().files[name] = digest;
    use(name);
  }, main, "pictures");
}

function choosePicture(use) {
  awaitingPicture = use;
  $("picture-file").click();
}

function slot(card, index) {
  const use = (name) => setPicture(index, name);
  const button = thumbnail(card, index - BACK, say("picture_for", { name: card.label }));
  button.onclick = () => choosePicture(use);
  button.ondragover = () => button.classList.add("over");
  button.ondragleave = () => button.classList.remove("over");
  button.ondrop = ({ dataTransfer }) => {
    button.classList.remove("over");
    if (dataTransfer.files.length) usePicture(dataTransfer.files[0], use);
  };
  const remove = make("button", { className: "remove", ariaLabel: say("remove_picture", { name: card.label }) }, "×");
  remove.onclick = () => {
    use("");
    button.focus();
  };
  return make("div", {}, button, remove);
}

function hasPicture(card, index) {
  const edited = index === BACK ? deck().back.image : deck().pictures[index] && Object.values(deck().pictures[index]).join();
  return Boolean(edited ?? card.own);
}

function suitRow({ name, label }) {
  const colour = make("input", { type: "color", ariaLabel: say("colour_of", { name: label }) });
  const motif = make("select", { ariaLabel: say("motif_of", { name: label }) });
  colour.oninput = () => setSuit(name, "background", colour.value.toUpperCase());
  motif.onchange = () =>
    motif.value ? setSuit(name, "motif", motif.value) : choosePicture((file) => setSuit(name, "motif", file));
  return make("div", { className: "suit" }, label, colour, motif);
}

export function showMine() {
  $("upload-limit").textContent = say("upload_limit", { size: known.setup.limit });
  if ($("title") !== document.activeElement) $("title").value = deck().settings.title ?? "";
  if (!known.deck) return;
  const { suits, back, title } = known.deck;
  $("title").placeholder = title;
  $("back-colour").value = deck().back.colour ?? back.colour;

  const motifs = [...known.setup.motifs.map((name) => [name, nameOf("motif", name)]), ["", say("motif_picture")]];
  fill($("suits"), suits.map((suit) => suit.name), () => suits.map(suitRow));
  suits.forEach((suit, index) => {
    const [colour, motif] = $("suits").children[index].children;
    const now = { ...suit, ...deck().colours[suit.name] };
    colour.value = now.background;
    offer(motif, motifs, known.setup.motifs.includes(now.motif) ? now.motif : "");
  });

  const cards = [{ ...back, label: say("back") }, ...known.deck.cards];
  fill($("pictures"), cards.map((card) => card.label), () => cards.map((card, place) => slot(card, place + BACK)));
  cards.forEach((card, place) => {
    const [button, remove] = $("pictures").children[place].children;
    showFace(button, card);
    remove.hidden = !hasPicture(card, place + BACK);
  });
}

function saveDeck() {
  // The file keeps the look and the language that were chosen, so that it prints the same anywhere.
  const { theme, lang } = state.options;
  const settings = { ...deck().settings };
  if (theme !== "garden" || state.game === OWN) settings.theme = theme;
  if (lang && (lang !== "en" || state.game === OWN)) settings.language = lang;
  return download("save", { deck: { ...deck(), settings } });
}

async function openDeck(file) {
  const opened = await ask(`open?name=${encodeURIComponent(file.name)}`, file);
  for (const digest of Object.values(opened.files)) await keepFile(digest, await (await call(`files/${digest}`)).blob());
  change(() => {
    state.decks[OWN] = untouched(opened.name, opened.files);
    chooseGame(OWN);
    state.options.theme = opened.theme ?? "garden";
    if (opened.own_language) state.options.lang = "";
  });
}

function onFile(id, use) {
  $(id).addEventListener("change", async () => {
    if ($(id).files.length) await use($(id).files[0]);
    $(id).value = "";
  });
}

export function setUpMine() {
  walkWithArrows($("pictures"), ".thumb");
  // A picture dropped just beside a card would otherwise open in place of the studio.
  for (const event of ["dragover", "drop"]) addEventListener(event, (dragged) => dragged.preventDefault());
  $("title").oninput = () =>
    edit(BACK, () => ($("title").value.trim() ? (deck().settings.title = $("title").value) : delete deck().settings.title));
  $("back-colour").oninput = () => edit(BACK, () => (deck().back.colour = $("back-colour").value.toUpperCase()));
  onFile("picture-file", (file) => usePicture(file, awaitingPicture));
  $("picture-file").addEventListener("cancel", showMine);
  onFile("deck-file", (file) => attempt("upload", () => openDeck(file), main, "open"));
  onPress("open-deck", () => $("deck-file").click());
  onPress("save-deck", () => attempt("upload", saveDeck, main, "open"));
  onPress("start-again", () => {
    if (!confirm(say("confirm_reset"))) return;
    change(() => (state.decks[state.game] = untouched(deck().name, state.game === OWN ? deck().files : {})));
  });
}
