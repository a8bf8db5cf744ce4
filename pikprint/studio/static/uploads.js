// Taking users' pictures, fonts and decks in. A file that is refused is refused alone.

import { MB, keepFile, sizeOf } from "./files.js";
import { showProblems } from "./page.js";
import { Refusal, ask, call, eachWithProgress, refusal, showProgress, withQuery } from "./server.js";
import { addDeck, change, deckOf, isOwn, known, untouched } from "./state.js";

// Room for the deck file and the zip's own tables.
const SPARE_MB = 5;
const FONT = /\.(ttf|otf|ttc)$/i;

export const stemOf = (name) => name.replace(/^.*[\\/]/, "").replace(/\.[^.]*$/, "");

// So that `17-Red.png` finds the card "17 red", and `béka` finds a name that macOS has decomposed.
export const folded = (words) => words.normalize("NFC").toLowerCase().replace(/[\s_.:-]+/g, " ").trim();

export const inOrder = (files) => files.toSorted((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));

export function checkSize({ name, size }) {
  if (size > known.setup.picture_limit * MB) throw refusal("too_large", { name, size: known.setup.picture_limit });
}

async function upload(file, query = {}) {
  const sent = await ask(withQuery("files", { name: file.name, ...query }), file);
  await keepFile(sent.digest, file);
  return sent;
}

// Runs `take` on each file, and shows what is wrong with those that fail.
export async function eachFile(files, take, where) {
  const problems = [];
  const work = {};
  for (const source of ["upload", "matching"]) showProblems(source, []);
  for (const [index, file] of files.entries()) {
    if (files.length > 1) showProgress(work, index / files.length);
    try {
      await take(file);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems.push(...error.problems);
    }
  }
  showProgress(work, null);
  showProblems("upload", problems, { beside: null, ...where });
}

// Gives `{ name, digest }` for each file that `game`'s deck has room for, with the `file` itself.
export async function takeFiles(game, files, where, query) {
  const taken = [];
  const names = { ...deckOf(game).files };
  let size = await sizeOf(Object.values(names));
  await eachFile(files, async (file) => {
    checkSize(file);
    if (size + file.size > (known.setup.limit - SPARE_MB) * MB) throw refusal("deck_full", { name: file.name, size: known.setup.limit });
    const { name, plain_name: plain, digest } = await upload(file, query);
    const clash = Object.entries(names).some(([other, has]) => other.toLowerCase() === plain.toLowerCase() && (has !== digest || other !== plain));
    size += file.size;
    names[clash ? name : plain] = digest;
    taken.push({ name: clash ? name : plain, digest, file });
  }, where);
  return taken;
}

// Files that came with an opened deck stay. Others go once nothing names them.
export function dropUnused(game) {
  const { files, ...edits } = deckOf(game);
  const used = JSON.stringify(edits);
  const opened = isOwn(game) && edits.name in files;
  for (const name of Object.keys(files)) {
    const forLanguage = edits.settings.language && FONT.test(name);
    if (!opened && !forLanguage && !used.includes(JSON.stringify(name))) delete files[name];
  }
}

export const keepFromStudio = async (digest) => keepFile(digest, await (await call(`files/${digest}`)).blob());

export async function keepDeck({ name, files }) {
  await eachWithProgress([...new Set(Object.values(files))], keepFromStudio);
  return untouched(name, files);
}

// It joins the decks that are kept, and replaces none.
export async function openDeck(file) {
  const opened = await keepDeck(await ask(withQuery("open", { name: file.name }), file));
  change(() => addDeck(opened));
}
