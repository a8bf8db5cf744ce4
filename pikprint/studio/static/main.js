// Starts the page, and keeps it in step with the choices.

import { setUpCalibration } from "./calibration.js";
import { setUpChoices, showChoices } from "./choices.js";
import { setUpLost, showLost } from "./lost.js";
import { setUpMine, showMine } from "./mine.js";
import { $, showProblems, speak } from "./page.js";
import { refreshSheet, refreshSummary, setUpPreview, showParts } from "./preview.js";
import { ask, attempt, newestOnly } from "./server.js";
import { change, deck, dropUnusedFiles, known, onChange, state } from "./state.js";

// Long enough to let a burst of typing or dragging go by, short enough not to be noticed.
const SETTLE = 40;

let described;

function show() {
  for (const part of [showChoices, showParts, showLost, showMine]) part();
}

async function refreshDeck(signal) {
  const { lang = "", theme, ink, paper, size = "" } = state.options;
  const asked = { speak: known.setup.language, deck: deck(), options: { lang, theme, ink, paper, size } };
  const key = JSON.stringify(asked);
  if (key === described?.key) return showProblems("deck", []);
  await attempt("deck", async () => {
    const reply = await ask("deck", asked, signal);
    signal.throwIfAborted();
    known.deck = reply;
    described = { key, game: state.game, name: deck().name };
    show();
  });
}

const refresh = newestOnly(async (signal) => {
  $("result").ariaBusy = "true";
  await new Promise((resolve) => setTimeout(resolve, SETTLE));
  if (signal.aborted) return;
  // Another game has other parts and cards, which the sheet depends on. Otherwise it comes first.
  if (described?.game !== state.game || described?.name !== deck().name) await refreshDeck(signal);
  if (!signal.aborted && (await refreshSheet(signal))) await refreshSummary(signal);
  if (state.task === "print" && known.deck) showProblems("deck", []);
  else if (!signal.aborted) await refreshDeck(signal);
});

async function learn(language) {
  known.setup = await ask(`setup?speak=${language}`);
  speak(known.setup);
}

await learn(state.speak);
await attempt("printers", async () => (known.printers = (await ask("printers")).printers));
if (!known.printers.some(({ name }) => name === state.options.printer)) state.options.printer = "";
state.options.lang ??= known.setup.language;

for (const setUp of [setUpChoices, setUpPreview, setUpLost, setUpMine, setUpCalibration]) setUp();
$("speak").addEventListener("input", async () => {
  const cardsFollow = state.options.lang === known.setup.language;
  await attempt("setup", () => learn($("speak").value));
  change(() => {
    state.speak = known.setup.language;
    if (cardsFollow) state.options.lang = state.speak;
  });
});
onChange(show);
onChange(refresh);
change();
dropUnusedFiles();
