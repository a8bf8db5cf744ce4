// The guided calibration: print the test sheet, take its readings, save the printer.

import { usePrinter } from "./choices.js";
import { $, offer, onPress, say } from "./page.js";
import { ask, attempt, download } from "./server.js";
import { change, known, state } from "./state.js";

const dialog = $("calibration");
const same = (values) => values.map((value) => [value, value]);
const printing = () => ({ lang: known.setup.language, paper: state.options.paper, flip: $("flip").value });

function open() {
  const letters = [...known.setup.letters];
  const numbers = letters.map((_, index) => String(index + 1));
  const middle = (letters.length - 1) / 2;
  const flips = ["long", "short"].map((flip) => [flip, say(`calibrate.${flip}`)]);
  offer($("flip"), flips, state.options.sides.split(" ")[1] ?? "long");
  offer($("across"), same(letters), $("across").value || letters[middle]);
  offer($("down"), same(numbers), $("down").value || numbers[middle]);
  $("saved").textContent = "";
  dialog.showModal();
}

async function save() {
  const name = $("printer-name").value.trim().replace(/\s+/g, " ");
  const margin = ["ends", "edges"].map((id) => $(id).value.trim() || $(id).placeholder).join("; ");
  const readings = {
    name,
    across: $("across").value,
    down: $("down").value,
    ruler_across: $("ruler-across").value,
    ruler_down: $("ruler-down").value,
  };
  $("saved").textContent = "";
  const [layout] = state.options.sides.split(" ");
  known.printers = (await ask("printers", { options: { ...printing(), margin, layout }, readings })).printers;
  // The newest is last.
  change(() => usePrinter(known.printers.at(-1).name));
  $("saved").textContent = say("saved", { printer: name });
}

export function setUpCalibration() {
  onPress("calibrate", open);
  onPress("close", () => dialog.close());
  onPress("test-sheet", () => attempt("calibration", () => download("test-sheet", { options: printing() }), dialog));
  $("readings").addEventListener("submit", (event) => {
    event.preventDefault();
    attempt("calibration", save, dialog);
  });
}
