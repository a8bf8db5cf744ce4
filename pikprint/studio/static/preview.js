// The sheet on the desk, its downloads, and how to print it.

import { showCosts } from "./classes.js";
import { chosenParts, order, shownPart, whyEmpty } from "./orders.js";
import { $, enable, make, nameOf, offerInputs, onPress, quoted, say, sentence, showProblems } from "./page.js";
import { firstWrongRow, isCustom, showRowProblems } from "./rows.js";
import { Refusal, ask, attempt, download } from "./server.js";
import { change, state } from "./state.js";

const ENLARGED = 2200;

const previewProblem = () => document.querySelector(".problem[data-source=preview]");

// What stops the download may lie far down the page, or on another page of the rows.
function showProblem() {
  const row = state.task === "cards" ? firstWrongRow() : undefined;
  if (row !== undefined) change(() => (state.row = row));
  const note = document.querySelector("#rows .problem") ?? previewProblem();
  note?.parentElement.querySelector(":scope > :is(input, select, textarea)")?.focus({ preventScroll: true });
  note?.scrollIntoView({ block: "center" });
}

function enableButtons(shown) {
  for (const id of ["download", "download-all", "enlarge"]) enable($(id), Boolean(shown));
  enable($("previous"), shown?.sheet > 0);
  enable($("next"), shown?.sheet + 1 < shown?.sheets);
  enable($("turn"), shown?.two_sided);
}

export function showParts() {
  offerInputs($("part"), "radio", chosenParts().map((part) => [part, nameOf("part", part)]), [shownPart()]);
}

function showSheet(shown) {
  state.sheet = shown.sheet;
  const back = state.back && shown.two_sided;
  const where = say("sheet.number", { number: shown.sheet + 1, total: shown.sheets });
  $("where").textContent = where;
  Object.assign($("sheet"), { src: shown.image, game: state.game });
  $("sheet").alt = [nameOf("part", shownPart()), where, ...(back ? [say("sheet.backs")] : [])].join(", ");
  $("turn").ariaPressed = String(back);
}

const askSheet = (width, signal) => ask("preview", order({ sheet: state.sheet, back: state.back, width }), signal);

// Says whether there is now a sheet to look at.
export async function refreshSheet(signal) {
  const empty = state.task === "cards" && !isCustom() ? "cards_none" : whyEmpty();
  let shown = null;
  $("empty").hidden = !empty;
  $("empty").textContent = empty && say(empty);
  $("result").ariaBusy = String(!empty);
  if (empty) {
    showProblems("preview", showRowProblems([]));
    $("sheet").removeAttribute("src");
  } else {
    const width = Math.round(Math.min(1400, Math.max(700, $("desk").clientWidth * devicePixelRatio)));
    await attempt("preview", async () => {
      const reply = await askSheet(width, signal).catch((error) => {
        throw error instanceof Refusal ? new Refusal(showRowProblems(error.problems)) : error;
      });
      signal.throwIfAborted();
      showRowProblems([]);
      showSheet((shown = reply));
    });
  }
  if (signal.aborted) return false;
  showProblems("download", []);
  $("sheet").hidden = Boolean(empty) || !$("sheet").src || $("sheet").game !== state.game;
  $("result").ariaBusy = "false";
  $("result").classList.toggle("failed", !shown);
  enableButtons(shown);
  $("show-problem").hidden = !previewProblem();
  if (!shown) showSummary(null);
  if (empty) $("where").textContent = "";
  return Boolean(shown);
}

function showSummary(summary) {
  $("notes").hidden = !summary;
  $("total").textContent = summary?.total ?? "";
  $("advice").replaceChildren(...(summary?.advice ?? []).map((line) => make("li", {}, ...quoted(line))));
  showCosts(summary?.costs ?? []);
  const onYear = ({ field }) => !$("years").hidden && ["year", "numbers"].includes(field);
  const notes = (wanted) => (summary?.warnings ?? []).filter(wanted).map((one) => make("li", {}, ...sentence(one)));
  $("year-warnings").replaceChildren(...notes(onYear));
  $("warnings").replaceChildren(...notes((one) => !onYear(one)));
}

export async function refreshSummary(signal) {
  const worked = await attempt("preview", async () => {
    const summary = await ask("summary", order(), signal);
    signal.throwIfAborted();
    showSummary(summary);
  });
  if (!worked && !signal.aborted) showSummary(null);
}

async function enlarge() {
  Object.assign($("large-sheet"), { src: $("sheet").src, alt: $("sheet").alt });
  $("large").showModal();
  await attempt("download", async () => ($("large-sheet").src = (await askSheet(ENLARGED)).image));
}

export function setUpPreview() {
  onPress("previous", () => change(() => (state.sheet = Math.max(0, state.sheet - 1))));
  onPress("next", () => change(() => state.sheet++));
  onPress("turn", () => change(() => (state.back = !state.back)));
  onPress("download", () => attempt("download", () => download("pdf", order())));
  onPress("download-all", () => attempt("download", () => download("zip", order())));
  onPress("show-problem", showProblem);
  onPress("enlarge", enlarge);
  onPress("large-close", () => $("large").close());
  $("sheet").onclick = () => $("enlarge").click();
  $("part").addEventListener("input", ({ target: { value } }) => change(() => Object.assign(state, { part: value, sheet: 0, back: false })));
}
