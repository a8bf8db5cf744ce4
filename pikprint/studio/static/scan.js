// From photos of a worn deck to a deck that prints, in four steps.

import { chooseTask } from "./choices.js";
import { keepFile, keptFile } from "./files.js";
import { $, enable, fill, make, offer, offerInputs, onDrop, onFiles, onPress, say, sentence, showProblems, showValue } from "./page.js";
import { isSorted, namedTooOften, showNames, sortCards, unnamed } from "./scan-names.js";
import { setUpOutlines, showOutlines } from "./scan-outlines.js";
import { askScan, fronts, peek, pictureOf, request, work } from "./scan-work.js";
import { ask, attempt, handOver, withQuery } from "./server.js";
import { addDeck, announce, change, chooseGame, known, state } from "./state.js";
import { undoable } from "./undo.js";
import { checkSize, eachFile, inOrder, keepDeck, keepFromStudio } from "./uploads.js";

const STEPS = ["photos", "outlines", "names", "result"];
const here = { fallback: "scan" };
// The result's pictures are not kept, and are made again after a restart.
let made = null;
let busy = false;
let failed = null;

const wanted = () => JSON.stringify(request());

async function addPhoto(file) {
  checkSize(file);
  const { digest } = await ask(withQuery("files"), file);
  if (peek().photos.some((photo) => photo.digest === digest)) return;
  await keepFile(digest, file);
  const { pages } = await askScan("find", [{ name: file.name, digest }]);
  change(() => work().photos.push(...pages.map((page) => ({ name: file.name, digest, back: false, ...page }))));
}

async function addPhotos(files) {
  $("scan-choose").ariaBusy = "true";
  await eachFile(inOrder(files), addPhoto, { fallback: "photos" }).finally(() => ($("scan-choose").ariaBusy = null));
}

function photoRow(photo, index) {
  const name = photo.page ? `${photo.name} (${photo.page + 1})` : photo.name;
  const back = make("input", { type: "checkbox", checked: photo.back, ariaLabel: `${say("scan_are_backs")}: ${name}` });
  back.oninput = () => change(() => (work().photos[index].back = back.checked));
  const remove = onPress(make("button", { className: "quiet", ariaLabel: `${say("remove")}: ${name}` }, say("remove")), () =>
    undoable(null, "did_remove", () => Object.assign(work(), { photo: 0 }).photos.splice(index, 1)),
  );
  const found = photo.outlines.length ? make("small", {}, say("scan_found", { number: photo.outlines.length })) : make("p", { className: "warning" }, say("scan_none_found"));
  const picture = make("img", { alt: "" });
  attempt("picture", async () => (picture.src = await pictureOf(photo)), here);
  return make("li", {}, picture, make("strong", { dir: "auto" }, name), found, make("div", { className: "bar" }, make("label", { className: "tick" }, back, say("scan_are_backs")), remove));
}

function showPhotos() {
  const { game, size, photos } = peek();
  const games = Object.entries(known.setup.decks).filter(([name]) => /^pik?(-?\d+)?$/.test(name));
  offer($("scan-game"), [...games, ["", say("scan_other")]], game);
  showValue($("scan-size"), size);
  fill($("scan-photos"), photos.map(({ digest, page, outlines }) => [digest, page, outlines.length]), () => photos.map(photoRow));
  $("scan-photos").querySelectorAll("input").forEach((tick, index) => (tick.checked = photos[index].back));
}

async function makeDeck() {
  const asked = wanted();
  const reply = await askScan("deck");
  const source = await keepDeck(reply);
  await keepFromStudio(reply.proof);
  made = { ...reply, source, asked };
}

function resultCell({ number, name, before, after, notes }) {
  const side = (image, key) => (image ? make("img", { src: image, alt: `${say(key)}: ${name}` }) : make("span"));
  const caption = make("figcaption", {}, make("strong", {}, number ? `${number}. ${name}` : name), ...notes.map((note) => make("em", {}, note)));
  return make("figure", {}, side(before, "scan_before"), side(after, "scan_after"), caption);
}

function showResult() {
  $("scan-clean").checked = peek().clean;
  $("scan-made").hidden = made?.asked !== wanted();
  if (!made) return;
  $("scan-lost").hidden = !made.lost.length;
  $("scan-result-help").textContent = say("scan_result_help", { size: made.size });
  fill($("scan-warnings"), made.asked, () => made.warnings.map((one) => make("li", {}, ...sentence(one))));
  fill($("scan-cards"), made.asked, () => made.cards.toSorted((a, b) => Boolean(a.number) - Boolean(b.number)).map(resultCell));
}

// The same result is kept only once, however often it is printed.
function print(task) {
  change(() => {
    const { name, files } = made.source;
    const same = Object.keys(state.decks).find((game) => Object.entries(files).every(([path, digest]) => state.decks[game].files[path] === digest));
    const isOther = name === "old-cards.yaml";
    const source = { ...structuredClone(made.source), settings: isOther ? { title: say("cards") } : {} };
    chooseGame(same ?? addDeck(source, { lang: isOther ? "" : known.setup.language }));
    chooseTask(task);
    if (task === "replace") [state.lost, state.options.yellowed, state.options.old_size] = [made.lost, "on", ""];
  });
  $(`task-${task}`).focus();
}

function slowWorkFor(step) {
  if (step === "names" && !isSorted()) return sortCards;
  if (step === "result" && made?.asked !== wanted()) return makeDeck;
  return null;
}

// What has failed is not tried again until something changes.
async function prepare(step) {
  const needed = slowWorkFor(step);
  if (busy || !needed || failed === step + wanted()) return;
  const asked = step + wanted();
  busy = true;
  $("scan-wait").hidden = false;
  if (!(await attempt("scan", needed, here))) failed = asked;
  busy = false;
  $("scan-wait").hidden = true;
  announce();
}

function showFirstWrongRow() {
  const row = $("scan-groups").querySelector(".unnamed, .group:has(.doubled)");
  if (row?.matches(".unnamed")) showProblems("scan", [{ message: say("scan_unnamed"), whole: true }], { ...here, beside: row.lastChild });
  row?.querySelector("select").focus();
  row?.scrollIntoView({ block: "center" });
}

function goTo(step) {
  failed = null;
  showProblems("scan", []);
  const lacksNames = peek().game && (isSorted() ? unnamed().length + namedTooOften().length : fronts().some(({ rank }) => !rank));
  if (step === "result" && lacksNames) {
    if (peek().step === "names") showFirstWrongRow();
    step = "names";
  }
  change(() => (work().step = peek().photos.length ? step : "photos"));
}

// Next leads through every photo's outlines before it leaves that step.
function go(by) {
  const { step, photo, photos } = peek();
  if (step === "outlines" && photos[photo + by]) change(() => (work().photo += by));
  else goTo(STEPS[STEPS.indexOf(step) + by]);
  if (peek().step !== step || step === "outlines") $("scan-steps").scrollIntoView({ block: step === "outlines" && peek().step === step ? "nearest" : "start" });
}

export function showScan() {
  if (state.task !== "scan") return;
  const step = peek().photos.length ? peek().step : "photos";
  offerInputs($("scan-steps"), "radio", STEPS.map((name, index) => [name, `${index + 1}. ${say(`scan_step_${name}`)}`]), [step]);
  for (const name of STEPS) $(`scan-${name}-step`).hidden = name !== step;
  $("scan-back").hidden = step === "photos";
  $("scan-next").hidden = step === "result";
  $("scan-count").textContent = fronts().length ? say("scan_found", { number: fronts().length }) : "";
  enable($("scan-next"), peek().photos.length > 0);
  ({ photos: showPhotos, outlines: showOutlines, names: showNames, result: showResult })[step]();
  prepare(step);
}

// One game's names mean nothing in another.
function chooseScannedGame(game) {
  const choose = () => {
    work().game = game;
    for (const one of work().photos.flatMap(({ outlines }) => outlines)) Object.assign(one, { rank: "", colour: "" });
  };
  if (fronts().some(({ rank }) => rank)) undoable(null, "did_reset", choose);
  else change(choose);
}

export function setUpScan() {
  setUpOutlines();
  $("scan-steps").addEventListener("input", ({ target }) => goTo(target.value));
  $("scan-game").oninput = ({ target: { value } }) => chooseScannedGame(value);
  $("scan-size").oninput = ({ target: { value } }) => change(() => (work().size = value));
  $("scan-clean").oninput = ({ target: { checked } }) => change(() => (work().clean = checked));
  onPress("scan-choose", () => $("scan-files").click());
  onPress("scan-camera", () => $("scan-shot").click());
  for (const id of ["scan-files", "scan-shot"]) onFiles(id, addPhotos);
  onDrop($("scan-photos-step"), addPhotos);
  onPress("scan-back", () => go(-1));
  onPress("scan-next", () => go(1));
  onPress("scan-print", () => print("print"));
  onPress("scan-lost", () => print("replace"));
  onPress("scan-proof", async () => handOver(await keptFile(made.proof), "proof.pdf"));
}
