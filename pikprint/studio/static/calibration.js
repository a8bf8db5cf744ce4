// Saved printers: line one up with the test sheet, check it, adjust it or remove it.

import { printerNamed, usePrinter } from "./choices.js";
import { $, fill, make, offer, onPress, quoted, say, showValue } from "./page.js";
import { ask, attempt, download } from "./server.js";
import { change, known, state } from "./state.js";

const dialog = $("calibration");
const INPUTS = ["flip", "across", "down", "ends", "edges", "ruler-across", "ruler-down", "printer-name"];
const same = (values) => values.map((value) => [value, value]);
const inDialog = (action) => attempt("calibration", action, { root: dialog }).then(() => dialog.querySelector(".problem")?.scrollIntoView({ block: "nearest" }));

// The readings are those of one sheet, and add to the correction that the sheet carried.
// So saving again after changing one of them changes just that.
function unread(printer) {
  const middle = (known.setup.letters.length - 1) / 2;
  const [ends = "", edges = ""] = printer?.margin.map(String) ?? [];
  return {
    printer: printer?.name ?? "",
    carried: printer ? [...printer.back_offset, ...printer.scale] : [0, 0, 1, 1],
    flip: state.options.sides.split(" ")[1] ?? "long",
    across: known.setup.letters[middle],
    down: String(middle + 1),
    ends,
    edges,
    "printer-name": printer?.name ?? "",
  };
}

const stamp = (printer) => JSON.stringify(printer && [printer.name, printer.back_offset, printer.scale]) ?? "";

function start(printer) {
  state.calibration = { ...unread(printer), of: stamp(printer) };
}

const printing = () => ({
  lang: known.setup.language,
  paper: state.options.paper,
  layout: state.options.sides.split(" ")[0],
  flip: state.calibration.flip,
});

async function testSheet() {
  const printer = printerNamed(state.options.printer);
  await download("test-sheet", { speak: known.setup.language, options: { ...printing(), printer: printer?.name ?? "" } });
  if (printer) change(() => start(printer));
}

async function save() {
  const work = state.calibration;
  const name = work["printer-name"].trim().replace(/\s+/g, " ");
  const other = printerNamed(name);
  if (other && other.name !== work.printer && !confirm(say("confirm_printer", { printer: other.name }))) return;
  const margin = ["ends", "edges"].map((id) => work[id].trim() || $(id).placeholder).join("; ");
  const readings = { name, across: work.across, down: work.down, ruler_across: work["ruler-across"] ?? "", ruler_down: work["ruler-down"] ?? "" };
  const options = { ...printing(), margin, reverse_backs: printing().layout === "manual" ? (state.options.reverse_backs ?? "") : "" };
  $("saved").textContent = "";
  known.printers = (await ask("printers", { speak: known.setup.language, options, readings, carried: work.carried })).printers;
  // The newest is last.
  const saved = known.printers.at(-1);
  change(() => {
    usePrinter(saved.name);
    Object.assign(state.calibration, { printer: saved.name, of: stamp(saved) });
  });
  $("saved").textContent = say("saved", { printer: saved.name });
  $("saved").scrollIntoView({ block: "nearest" });
}

async function forget({ name }) {
  if (!confirm(say("confirm_forget", { printer: name }))) return;
  known.printers = (await ask("forget-printer", { speak: known.setup.language, readings: { name } })).printers;
  change(() => printerNamed(state.options.printer) || choose(""));
}

function choose(name) {
  usePrinter(name);
  start(printerNamed(name));
  $("saved").textContent = "";
}

function printerRow(printer) {
  const button = (key, action) => onPress(make("button", { type: "button", ariaLabel: `${say(key)}: ${printer.name}` }, say(key)), action);
  return make(
    "li",
    {},
    make("div", {}, make("strong", { dir: "auto" }, printer.name), make("small", {}, ...quoted(printer.about))),
    button("check_printer", () => {
      change(() => choose(printer.name));
      $("test-sheet").focus();
    }),
    button("remove", () => inDialog(() => forget(printer))),
  );
}

export function showCalibration() {
  const work = state.calibration;
  if (!dialog.open || !work) return;
  const letters = [...known.setup.letters];
  offer($("flip"), ["long", "short"].map((flip) => [flip, say(`calibrate.${flip}`)]), work.flip);
  offer($("across"), same(letters), work.across);
  offer($("down"), same(letters.map((_, index) => String(index + 1))), work.down);
  for (const id of INPUTS.slice(3)) showValue($(id), work[id]);
  fill($("printers"), known.printers, () => known.printers.map(printerRow));
  known.printers.forEach((printer, index) => ($("printers").children[index].ariaCurrent = String(printer === printerNamed(state.options.printer))));
  $("saved-printers").hidden = !known.printers.length;
  $("test-corrected").textContent = printerNamed(state.options.printer) ? say("calibrate.corrected", { printer: state.options.printer }) : "";
  $("test-by-hand").hidden = printing().layout !== "manual";
}

function open() {
  $("saved").textContent = "";
  dialog.showModal();
  change(() => {
    const printer = printerNamed(state.options.printer);
    if (state.calibration?.of !== stamp(printer)) start(printer);
  });
}

export function setUpCalibration() {
  onPress("calibrate", open);
  onPress("close", () => dialog.close());
  onPress("new-printer", () => change(() => choose("")));
  onPress("test-sheet", () => inDialog(testSheet));
  for (const id of INPUTS) $(id).addEventListener("input", ({ target: { value } }) => change(() => (state.calibration[id] = value)));
  $("readings").addEventListener("submit", (event) => {
    event.preventDefault();
    inDialog(save);
  });
}
