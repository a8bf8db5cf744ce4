// The sheet on the desk, its downloads, and how to print it.

import { $, enable, make, nameOf, offerInputs, onPress, say, sentence, showProblems } from "./page.js";
import { ask, attempt, download } from "./server.js";
import { change, chosenParts, lostCards, order, shownPart, state } from "./state.js";

function enableButtons(shown) {
  for (const id of ["download", "download-all"]) enable($(id), Boolean(shown));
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
  $("sheet").src = shown.image;
  $("sheet").alt = [nameOf("part", shownPart()), where, ...(back ? [say("sheet.backs")] : [])].join(", ");
  $("turn").ariaPressed = String(back);
}

// Says whether there is now a sheet to look at.
export async function refreshSheet(signal) {
  const empty = state.task === "replace" && !lostCards().length;
  let shown = null;
  $("empty").hidden = !empty;
  $("result").ariaBusy = String(!empty);
  if (empty) {
    showProblems("preview", []);
    $("sheet").removeAttribute("src");
  } else {
    const width = Math.round(Math.min(1400, Math.max(700, $("desk").clientWidth * devicePixelRatio)));
    await attempt("preview", async () => {
      const reply = await ask("preview", order({ sheet: state.sheet, back: state.back, width }), signal);
      signal.throwIfAborted();
      showSheet((shown = reply));
    });
  }
  if (signal.aborted) return false;
  $("sheet").hidden = empty || !$("sheet").src;
  $("result").ariaBusy = "false";
  $("result").classList.toggle("failed", !shown);
  enableButtons(shown);
  if (!shown) showSummary(null);
  if (empty) $("where").textContent = "";
  return Boolean(shown);
}

function showSummary(summary) {
  $("notes").hidden = !summary;
  $("total").textContent = summary?.total ?? "";
  $("advice").replaceChildren(...(summary?.advice ?? []).map((line) => make("li", {}, line)));
  $("warnings").replaceChildren(...(summary?.warnings ?? []).map((one) => make("li", { lang: "en" }, sentence(one))));
}

export async function refreshSummary(signal) {
  const worked = await attempt("preview", async () => {
    const summary = await ask("summary", order(), signal);
    signal.throwIfAborted();
    showSummary(summary);
  });
  if (!worked && !signal.aborted) showSummary(null);
}

export function setUpPreview() {
  onPress("previous", () => change(() => (state.sheet = Math.max(0, state.sheet - 1))));
  onPress("next", () => change(() => state.sheet++));
  onPress("turn", () => change(() => (state.back = !state.back)));
  onPress("download", () => attempt("preview", () => download("pdf", order())));
  onPress("download-all", () => attempt("preview", () => download("zip", order())));
  $("part").addEventListener("input", ({ target }) =>
    change(() => Object.assign(state, { part: target.value, sheet: 0, back: false })),
  );
}
