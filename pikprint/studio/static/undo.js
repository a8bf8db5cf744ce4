// A way back from each change that replaces or removes work.

import { $, onPress, say } from "./page.js";
import { change, known, onChange, state } from "./state.js";

const MOST_STEPS = 20;
const steps = [];

const work = (game) => JSON.stringify(game ? state.decks[game] : state.scan);

// `game` is the deck that `action` changes, or null for the photos. `key` says what was done.
export function undoable(game, key, action) {
  change(() => {
    const before = work(game);
    action();
    steps.push({ game, key, before, after: work(game) });
    steps.splice(0, steps.length - MOST_STEPS);
  });
}

// Where the user is among the photos, and what the studio doubts, are no work of theirs.
const ownPart = (text) => JSON.stringify(JSON.parse(text), (key, value) => (["step", "photo", "doubts"].includes(key) ? undefined : value));

function undo() {
  const { game, before, after } = steps.at(-1);
  if (ownPart(work(game)) !== ownPart(after) && !confirm(say("confirm_undo"))) return;
  steps.pop();
  change(() => {
    if (game) state.decks[game] = JSON.parse(before);
    else state.scan = JSON.parse(before);
  });
}

export function forgetSteps() {
  steps.length = 0;
}

function show() {
  const last = steps.at(-1);
  $("undo-bar").hidden = !last || (last.game ?? "scan") !== (state.task === "scan" ? "scan" : state.game);
  $("undo-what").textContent = last ? say(last.key) : "";
  $("storage").hidden = !known.storage;
  $("storage").textContent = known.storage && say(known.storage);
}

export function setUpUndo() {
  onPress("undo", undo);
  onPress("undo-close", () => change(forgetSteps));
  onChange(show);
}
