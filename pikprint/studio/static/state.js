// The user's choices and work. The browser keeps them, and every tab shares them.

const KEY = "pikprint";
const FORMAT = 2;
// Each tab has these to itself.
const VIEW = ["task", "game", "part", "lost", "sheet", "back", "row"];
// A deck of the user's own remembers these for itself.
const LOOKS = ["lang", "theme", "size"];
const LETTER_COUNTRIES = ["US", "CA", "MX", "PH", "CL", "CO", "VE", "CR", "GT", "PA", "PR", "SV", "NI", "BZ"];

export const NEW_DECK = "cards";
export const untouched = (name, files = {}) => ({ name, files, settings: {}, colours: {}, back: {}, pictures: {} });
export const isOwn = (game) => game.startsWith("own");

const usualPaper = () => (LETTER_COUNTRIES.includes(navigator.language.split("-").at(-1)) ? "letter" : "a4");

const fresh = () => ({
  format: FORMAT,
  speak: "",
  task: "print",
  game: "pik",
  decks: {},
  looks: {},
  options: { paper: usualPaper(), ink: "colour", theme: "garden", sides: "duplex long", level: "1", seed: "1" },
  parts: ["cards", "rulebook", "box"],
  part: "cards",
  lost: [],
  sheet: 0,
  back: false,
  row: 0,
  list: "",
  calibration: null,
  scan: null,
});

// What the server has said about the choices and the deck in hand, and what has gone wrong here.
export const known = { setup: null, deck: null, printers: [], storage: "" };

function fromFormat1(work) {
  const { lang = "", theme = "", size = "" } = work.game === "own" ? work.options : {};
  const options = { ...work.options, lang: work.options.lang || undefined };
  return { ...work, format: FORMAT, options, looks: work.decks.own ? { own: { lang, theme, size } } : {} };
}

let lastSeen = null;

function stored() {
  try {
    lastSeen = localStorage.getItem(KEY);
    const work = JSON.parse(lastSeen);
    if (work?.format > FORMAT) known.storage = "storage_newer";
    return work?.format === 1 ? fromFormat1(work) : work?.format === FORMAT ? work : {};
  } catch {
    return {};
  }
}

export const state = { ...fresh(), ...stored() };

// Takes over what another tab has done. Says whether there was anything.
function catchUp() {
  const before = lastSeen;
  const work = stored();
  if (lastSeen === before) return false;
  const view = Object.fromEntries(VIEW.map((key) => [key, state[key]]));
  Object.assign(state, fresh(), work, view);
  state.options.lang ??= known.setup?.language;
  if (isOwn(state.game) && !state.decks[state.game]) chooseGame("pik");
  return true;
}

function keep() {
  if (known.storage === "storage_newer") return;
  try {
    const text = JSON.stringify(state);
    localStorage.setItem(KEY, text);
    lastSeen = text;
    if (known.storage === "storage_full") known.storage = "";
  } catch {
    known.storage = "storage_full";
  }
}

const listeners = [];
export const onChange = (listener) => listeners.push(listener);
export const announce = () => listeners.forEach((listener) => listener());

export function change(action = () => {}) {
  catchUp();
  action();
  keep();
  announce();
}

const shared = () => JSON.stringify(state, (key, value) => (key === "" ? { ...value, ...Object.fromEntries(VIEW.map((one) => [one])) } : value));

addEventListener("storage", () => {
  const before = shared();
  if (catchUp() && shared() !== before) announce();
});

export const deckOf = (game) => (state.decks[game] ??= untouched(game));
export const deck = () => deckOf(state.game);

// An empty look is the deck's own.
// A language file that was given here stands in for the chosen language.
export const options = (game = state.game) => ({ ...state.options, ...state.looks[game], ...(state.decks[game]?.settings.language && { lang: "" }) });

export function setOption(name, value) {
  (isOwn(state.game) && LOOKS.includes(name) ? state.looks[state.game] : state.options)[name] = value;
}

export function chooseGame(game) {
  if (game !== state.game) known.deck = null;
  Object.assign(state, { game, lost: [], sheet: 0, back: false, row: 0, part: "cards" });
}

export function addDeck(source, looks = {}) {
  let game = "own";
  for (let number = 2; game in state.decks; number++) game = `own-${number}`;
  state.decks[game] = source;
  state.looks[game] = { lang: "", theme: "", size: "", ...looks };
  chooseGame(game);
  return game;
}

export function forgetEverything() {
  Object.assign(state, fresh(), { speak: state.speak });
  state.options.lang = known.setup.language;
  known.deck = null;
}
