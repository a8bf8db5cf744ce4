// The tasks, and the options that they share.

import { $, nameOf, offer, offerInputs, onPress, say, walkWithArrows } from "./page.js";
import { change, known, state } from "./state.js";

export const OWN = "own";
const SIDES = ["duplex long", "duplex short", "manual long", "manual short", "fold", "fronts", "shop"];

const named = (kind, names) => names.map((name) => [name, nameOf(kind, name.replace(" ", "_"))]);

export function usePrinter(name) {
  const printer = known.printers.find((one) => one.name === name);
  state.options.printer = printer?.name ?? "";
  if (!printer) return;
  const sides = SIDES.find((one) => one === printer.layout) ?? `${printer.layout} ${printer.flip}`;
  Object.assign(state.options, { paper: printer.paper, margin: "", sides });
}

export function showChoices() {
  const { setup, printers } = known;
  const { options } = state;
  document.body.dataset.task = state.task;
  $("choices").setAttribute("aria-labelledby", `task-${state.task}`);
  for (const tab of $("tasks").children) {
    tab.ariaSelected = String(tab.value === state.task);
    tab.tabIndex = tab.value === state.task ? 0 : -1;
  }
  const own = state.decks[OWN];
  const papers = Object.entries(setup.papers).map(([name]) => [name, name[0].toUpperCase() + name.slice(1)]);
  offer($("speak"), Object.entries(setup.languages), setup.language);
  offer($("deck"), [...Object.entries(setup.decks), ...(own ? [[OWN, `${say("my_deck")}: ${own.name}`]] : [])], state.game);
  offer($("lang"), [...Object.entries(setup.languages), ...(state.game === OWN ? [["", say("my_deck")]] : [])], options.lang);
  offer($("paper"), options.paper in setup.papers ? papers : [...papers, [options.paper, options.paper]], options.paper);
  offer($("sides"), named("sides", SIDES), options.sides);
  offer($("printer"), [["", say("none")], ...printers.map(({ name }) => [name, name])], options.printer ?? "");
  offer($("sizes"), Object.entries(setup.sizes));
  offerInputs($("theme"), "radio", named("theme", Object.keys(setup.themes)), [options.theme]);
  offerInputs($("ink"), "radio", named("ink", Object.keys(setup.inks)), [options.ink]);
  offerInputs($("parts"), "checkbox", named("part", known.deck?.parts ?? []), state.parts);
  $("puzzles").hidden = !(state.parts.includes("worksheets") && known.deck?.parts.includes("worksheets"));
  $("level").value = options.level;
  for (const input of $("choices").querySelectorAll("input[name]:not([type])")) {
    if (input !== document.activeElement) input.value = options[input.name] ?? "";
  }
  document.querySelector("[name=reverse_backs]").checked = Boolean(options.reverse_backs);
}

function take({ name, value, type, checked }) {
  if (name === "parts") {
    state.parts = checked ? [...state.parts, value] : state.parts.filter((part) => part !== value);
    if (checked) Object.assign(state, { part: value, sheet: 0, back: false });
  } else if (name === "printer") {
    usePrinter(value);
  } else {
    state.options[name] = type === "checkbox" && !checked ? "" : value;
    // Both say how many sets to print, so the one typed last counts.
    if (name === "pupils") state.options.sets = "";
    if (name === "sets") state.options.pupils = "";
  }
}

export function chooseGame(game) {
  Object.assign(state, { game, lost: [], sheet: 0, back: false });
  if (game !== OWN) state.options.lang ||= known.setup.language;
}

export function setUpChoices() {
  $("choices").addEventListener("input", ({ target }) => target.name && change(() => take(target)));
  $("deck").addEventListener("input", () => change(() => chooseGame($("deck").value)));
  for (const tab of $("tasks").children) {
    for (const event of ["click", "focus"]) {
      tab.addEventListener(event, () => {
        if (state.task !== tab.value) change(() => Object.assign(state, { task: tab.value, part: "cards", sheet: 0, back: false }));
      });
    }
  }
  walkWithArrows($("tasks"), "[role=tab]");
  onPress("other-puzzles", () => change(() => (state.options.seed = String(Number(state.options.seed) + 1))));
}
