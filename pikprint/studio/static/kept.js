// What this browser keeps for the user, to look over, take out or delete.

import { deckLabel } from "./choices.js";
import { MB, dropFiles, sizeOf } from "./files.js";
import { deckToSave } from "./orders.js";
import { $, make, onPress, say } from "./page.js";
import { attempt, download } from "./server.js";
import { change, chooseGame, forgetEverything, isOwn, known, state } from "./state.js";
import { forgetSteps } from "./undo.js";

const dialog = $("kept");
const hasWork = ({ name, ...edits }) => name && Object.values(edits).some((group) => Object.keys(group).length);
const digestsIn = (work) => JSON.stringify(work).match(/\b[0-9a-f]{64}\b/g) ?? [];

async function remove(name, work, action) {
  if (!confirm(say("confirm_delete", { name }))) return;
  const digests = digestsIn(work);
  forgetSteps();
  change(action);
  await dropFiles(digests).catch(() => {});
  await show();
}

function removeDeck(game) {
  delete state.decks[game];
  delete state.looks[game];
  if (state.game === game) chooseGame(isOwn(game) ? "pik" : game);
}

async function row(name, work, onDelete, game) {
  const digests = [...new Set(digestsIn(work))];
  const size = ((await sizeOf(digests)) / MB).toLocaleString(known.setup.language, { maximumFractionDigits: 1 });
  const button = (key, action) => onPress(make("button", { ariaLabel: `${say(key)}: ${name}` }, say(key)), action);
  return make(
    "li",
    {},
    make("div", {}, make("strong", {}, name), make("small", {}, say("kept_files", { number: digests.length, size }))),
    ...(game ? [button("take_out", () => attempt("kept", () => download("save", deckToSave(game)), { root: dialog }))] : []),
    button("delete", () => remove(name, work, onDelete)),
  );
}

async function show() {
  const games = Object.keys(state.decks).filter((game) => isOwn(game) || hasWork(state.decks[game]));
  const rows = games.map((game) => row(deckLabel(game), state.decks[game], () => removeDeck(game), game));
  if (state.scan) rows.push(row(say("scan"), state.scan, () => (state.scan = null)));
  $("kept-list").replaceChildren(...(await Promise.all(rows)));
  $("kept-nothing").hidden = rows.length > 0;
}

export function setUpKept() {
  onPress("show-kept", () => show().then(() => dialog.showModal()));
  onPress("kept-close", () => dialog.close());
  onPress("delete-all", () => remove(say("kept"), state, forgetEverything));
}
