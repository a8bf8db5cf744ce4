// Starts the page, and keeps it in step with the choices.

import { setUpCalibration, showCalibration } from "./calibration.js";
import { setUpChoices, showChoices } from "./choices.js";
import { tidyFiles } from "./files.js";
import { choosePicture, setUpImporting, showList } from "./importing.js";
import { setUpClasses, showClasses } from "./classes.js";
import { setUpScan, showScan } from "./scan.js";
import { setUpKept } from "./kept.js";
import { setUpLost, showLost } from "./lost.js";
import { setUpMine, showMine } from "./mine.js";
import { lostCards, source, whyEmpty } from "./orders.js";
import { $, sentence, showProblems, speak } from "./page.js";
import { refreshSheet, refreshSummary, setUpPreview, showParts } from "./preview.js";
import { refreshCard, setUpRows, showRows } from "./rows.js";
import { Refusal, ask, attempt, newestOnly, withQuery } from "./server.js";
import { setUpSizes } from "./sizes.js";
import { announce, change, deck, isOwn, known, onChange, options, state, untouched } from "./state.js";
import { setUpUndo } from "./undo.js";

// Long enough to let a burst of typing or dragging go by, short enough not to be noticed.
const SETTLE = 40;
// While a card is being typed, its two sides keep up and the whole sheet waits.
const SETTLE_TYPING = 350;

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
let described;

function show() {
  for (const part of [showChoices, showParts, showLost, showMine, showCalibration, showClasses, showList, showScan]) part();
  showRows(choosePicture);
}

async function refreshDeck(signal, thumbnails) {
  if (whyEmpty() === "cards_none") return;
  const { lang = "", theme, ink, paper, size = "", backs = "" } = options();
  const asked = { speak: known.setup.language, deck: source(), options: { lang, theme, ink, paper, backs, size: isOwn(state.game) ? "" : size }, thumbnails };
  const key = JSON.stringify(asked);
  if (known.deck && key === described) return;
  // The sheet's own request says what is wrong. The cards are still shown, so that it can be mended.
  for (const tried of [asked.deck, untouched(deck().name, deck().files)]) {
    try {
      const reply = await ask("deck", { ...asked, deck: tried }, signal);
      if (signal.aborted) return;
      const before = known.deck && String(lostCards());
      [known.deck, described] = [reply, key];
      // Another tab may have moved the cards, and the sheet has to show those that are marked.
      return before && before !== String(lostCards()) ? announce() : show();
    } catch (error) {
      if (!(error instanceof Refusal || signal.aborted)) throw error;
    }
  }
}

const refresh = newestOnly(async (signal) => {
  if (state.task === "scan") {
    $("result").ariaBusy = "false";
    return showProblems("preview", []);
  }
  $("result").ariaBusy = "true";
  await pause(SETTLE);
  // Another game has other parts and cards, which the sheet depends on. Otherwise it comes first.
  if (!signal.aborted && !known.deck) await refreshDeck(signal, false);
  if (!signal.aborted && state.task === "cards") await Promise.all([refreshCard(signal), pause(SETTLE_TYPING)]);
  if (!signal.aborted && (await refreshSheet(signal))) await refreshSummary(signal);
  if (!signal.aborted && state.task !== "print") await refreshDeck(signal, state.task !== "cards");
});

async function learn(language) {
  known.setup = await ask(`setup?speak=${language}`);
  speak(known.setup);
}

// Another tab, or the terminal, may have saved or removed one.
const learnPrinters = () => attempt("printers", async () => (known.printers = (await ask(withQuery("printers"))).printers));

// With no strings, the page can show only what the studio itself says.
await learn(state.speak).catch((error) => {
  if (error.problems?.[0].hint !== undefined) Object.assign($("storage"), { hidden: false }).append(...sentence(error.problems[0]));
  throw error;
});
await learnPrinters();
await tidyFiles();
state.options.lang ??= known.setup.language;
if (!(state.game in known.setup.decks || state.game in state.decks)) state.game = "pik";

for (const setUp of [setUpChoices, setUpSizes, setUpPreview, setUpLost, setUpMine, setUpRows, setUpImporting, setUpCalibration, setUpClasses, setUpScan, setUpKept, setUpUndo]) setUp();
// A file dropped just beside its place would otherwise open in place of the studio.
for (const event of ["dragover", "drop"]) addEventListener(event, (dragged) => dragged.dataTransfer?.types.includes("Files") && dragged.preventDefault());
addEventListener("focus", async () => {
  const before = JSON.stringify(known.printers);
  if ((await learnPrinters()) && JSON.stringify(known.printers) !== before) announce();
});
$("speak").addEventListener("input", async () => {
  const cardsFollow = state.options.lang === known.setup.language;
  await attempt("setup", () => learn($("speak").value));
  await learnPrinters();
  change(() => {
    state.speak = known.setup.language;
    if (cardsFollow) state.options.lang = state.speak;
  });
});
onChange(show);
onChange(refresh);
change();
