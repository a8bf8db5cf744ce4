// What the studio on a computer has in the user's folder: the files with the saved printers.

import { known } from "./state.js";

export const KEY = "pikprint-printers";
const FORMAT = 1;
const VERSION = import.meta.url;
// What the browser has refused still serves until the page is closed.
let unkept = null;

function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY));
  } catch {
    return null;
  }
}

function read() {
  const kept = unkept ?? stored();
  return kept?.format === FORMAT && kept.files ? kept : { format: FORMAT, files: {} };
}

// Gives the string that says why it is not kept, if it is not.
function write(kept) {
  unkept = kept;
  if (stored()?.format > FORMAT) return "storage_newer";
  try {
    localStorage.setItem(KEY, JSON.stringify(kept));
    unkept = null;
    return "";
  } catch {
    return "storage_no_printers";
  }
}

export const keptFiles = () => read().files;

const areKept = (files) => JSON.stringify(files) === JSON.stringify(keptFiles());

// Says whether the files were still as `before`. If not, nothing is changed.
export function keepFiles(files, before) {
  if (!areKept(before)) return false;
  const refused = write({ format: FORMAT, files });
  if (refused || known.storage === "storage_no_printers") known.storage = refused;
  navigator.storage?.persist?.();
  return true;
}

// The studio's last list of the printers lets the page open before Python has.
export function keptList(language) {
  const { list } = read();
  return list?.version === VERSION && list.language === language ? list.reply : undefined;
}

export function keepList(language, reply, files) {
  if (!areKept(files)) return;
  const wasKept = !unkept;
  write({ ...read(), list: { version: VERSION, language, reply } });
  if (wasKept) unkept = null;
}
