// The tasks, and the options that they share.

import { $, nameOf, offer, offerInputs, onPress, say, showValue, walkWithArrows } from "./page.js";
import { awaitsDeck, isCustom } from "./rows.js";
import { showSizes, sizeLabel } from "./sizes.js";
import { NEW_DECK, change, chooseGame, deck, isOwn, known, options, setOption, state } from "./state.js";

const SIDES = ["duplex long", "duplex short", "manual long", "manual short", "fold", "fronts", "shop"];
// As the studio names a deck that it has made from photos.
const SCANNED = /^old-(pik?(-\d+)?|cards)\.yaml$/;

const named = (kind, names) => names.map((name) => [name, nameOf(kind, name.replace(" ", "_"))]);

export const printerNamed = (name = "") => known.printers.find((one) => one.name.toLowerCase() === name.toLowerCase());

export function usePrinter(name) {
  const printer = printerNamed(name);
  state.options.printer = printer?.name ?? "";
  if (!printer) return;
  const sides = SIDES.find((one) => one === printer.layout) ?? `${printer.layout} ${printer.flip}`;
  Object.assign(state.options, { paper: printer.paper, margin: "", sides, reverse_backs: printer.reverse_backs ? "on" : "" });
}

export function deckLabel(game) {
  const { name, settings } = state.decks[game] ?? {};
  if (!isOwn(game)) return game === "pik-poster" ? say("poster", { deck: known.setup.decks[game] }) : known.setup.decks[game];
  const untitled = name === NEW_DECK ? say("cards") : SCANNED.test(name) ? say("scan") : name;
  const number = game.includes("-") ? ` (${game.split("-")[1]})` : "";
  return `${say("my_deck")}: ${settings.title || untitled + number}`;
}

function showTasks() {
  document.body.dataset.task = state.task;
  $("choices").setAttribute("aria-labelledby", `task-${state.task}`);
  for (const tab of $("tasks").children) {
    tab.ariaSelected = String(tab.value === state.task);
    tab.tabIndex = tab.value === state.task ? 0 : -1;
  }
}

function showPrinter() {
  const name = state.options.printer ?? "";
  // One that has been removed stays chosen, and is refused, until the user has seen that.
  const names = [...new Set([...known.printers.map((one) => one.name), printerNamed(name)?.name ?? name])].filter(Boolean);
  offer($("printer"), [["", say("none")], ...names.map((one) => [one, one])], printerNamed(name)?.name ?? name);
  $("printer-in-use").textContent = name ? say("printer_in_use", { printer: name }) : say("printer_none");
}

// Closed, the section still says which of its choices are in force.
function showMore() {
  const inForce = [...$("more").querySelectorAll("input[name]:not(#size)")]
    .filter((input) => (input.type === "checkbox" ? input.checked : input.value.trim()))
    .filter((input) => !input.closest(`[hidden], [data-for]:not([data-for~="${state.task}"])`))
    .map((input) => input.labels[0].textContent + (input.type === "checkbox" ? "" : `: ${input.value}`));
  const { size } = options();
  if (size && state.task !== "cards" && !(state.task === "replace" && state.options.old_size)) inForce.unshift(`${say("size")}: ${sizeLabel(size)}`);
  $("in-force").textContent = inForce.join(" | ");
}

// A game with rules of its own has no rows to edit, so that task starts a deck in its place.
function showGames() {
  const shipped = Object.keys(known.setup.decks).filter((game) => state.task !== "cards" || known.setup.games[game] === "custom");
  const games = [...shipped, ...Object.keys(state.decks).filter(isOwn)].map((game) => [game, deckLabel(game)]);
  offer($("deck"), awaitsDeck() ? [["", say("cards")], ...games] : games, awaitsDeck() ? "" : state.game);
  $("deck-edits").hidden = awaitsDeck();
}

export function showChoices() {
  const { setup } = known;
  const chosen = options();
  const papers = Object.keys(setup.papers).map((name) => [name, name[0].toUpperCase() + name.slice(1)]);
  showTasks();
  showPrinter();
  offer($("speak"), Object.entries(setup.languages), setup.language);
  showGames();
  showSizes();
  const { language } = deck().settings;
  offer($("lang"), [...Object.entries(setup.languages), ...(language || isOwn(state.game) ? [["", language || say("decks_own")]] : [])], chosen.lang);
  $("lang").disabled = Boolean(language);
  $("pupils-field").hidden = Boolean(known.deck?.any_players);
  offer($("paper"), chosen.paper in setup.papers ? papers : [...papers, [chosen.paper, chosen.paper]], chosen.paper);
  offer($("sides"), named("sides", SIDES), chosen.sides);
  offerInputs($("theme"), "radio", named("theme", Object.keys(setup.themes)), [chosen.theme || known.deck?.settings.theme || "garden"]);
  offerInputs($("ink"), "radio", named("ink", Object.keys(setup.inks)), [chosen.ink]);
  offerInputs($("parts"), "checkbox", named("part", known.deck?.parts ?? []), state.parts);
  $("puzzles").hidden = !(state.parts.includes("worksheets") && known.deck?.parts.includes("worksheets"));
  $("level").value = chosen.level;
  for (const input of $("choices").querySelectorAll("input[name]:not([type], #size)")) showValue(input, chosen[input.name]);
  for (const input of $("choices").querySelectorAll("input[data-option]")) input.checked = Boolean(chosen[input.name]);
  $("yellowed").hidden = !known.deck?.settings.yellowed;
  $("reverse-backs").hidden = !chosen.sides.startsWith("manual");
  showMore();
}

function take({ name, value, type, checked }) {
  if (name === "parts") {
    state.parts = checked ? [...state.parts, value] : state.parts.filter((part) => part !== value);
    if (checked) Object.assign(state, { part: value, sheet: 0, back: false });
  } else if (name === "printer") {
    usePrinter(value);
  } else {
    setOption(name, type === "checkbox" && !checked ? "" : value);
    // Both say how many sets to print, so the one typed last counts.
    if (name === "pupils") state.options.sets = "";
    if (name === "sets") state.options.pupils = "";
  }
}

export function chooseTask(task) {
  const typed = Object.keys(state.decks).findLast((game) => state.decks[game].name === NEW_DECK);
  if (task === "cards" && typed && !isCustom()) chooseGame(typed);
  Object.assign(state, { task, part: "cards", sheet: 0, back: false });
}

export function setUpChoices() {
  $("choices").addEventListener("input", ({ target }) => target.name && !target.closest("[data-own-inputs]") && change(() => take(target)));
  $("deck").addEventListener("input", ({ target: { value } }) => value && change(() => chooseGame(value)));
  for (const tab of $("tasks").children) {
    for (const event of ["click", "focus"]) {
      tab.addEventListener(event, () => state.task !== tab.value && change(() => chooseTask(tab.value)));
    }
  }
  // It may have been clicked while the page was still loading.
  if (document.activeElement.parentElement === $("tasks")) chooseTask(document.activeElement.value);
  walkWithArrows($("tasks"), "[role=tab]");
  onPress("other-puzzles", () => change(() => (state.options.seed = String(Number(state.options.seed) + 1))));
}
