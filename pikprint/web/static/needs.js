// The bundles that a call needs. bundles.py says what is in each.

/** @import { Call } from "./site.js" */
/** @import { Listing } from "./store.js" */
import site from "./site.js";
import { filesOf } from "./store.js";

const SHOWN = /^(cover|cards?|samples|sheet)$/;
const WITHOUT_WORDS = /^(setup|shelf|delete|printers|(save|rename|forget)-printer)/;
const OF_A_DECK = /^(cover|deck|cards?|samples|summary|sheet|download)$/;
const WITH_PHOTOS = /^scan-(?!work|save)/;
const TEXT = /\.(ya?ml|csv|tsv|txt|json)$/i;

/** @param {Call} call */
function onlyChooses({ path, query, body }) {
  if (path !== "change" || !query.deck || typeof body !== "string") return false;
  const { set = {}, ...others } = JSON.parse(body);
  return (
    Object.keys(set).every((name) => site.choices.includes(name)) &&
    Object.keys(others).every((name) => ["lost", "undoable"].includes(name))
  );
}

/**
 * A bundle stays loaded, so a call that names an upload finds what the upload needed.
 * @param {Call} call
 * @param {Listing} listing
 */
export function needs(call, listing) {
  const { path, query, body } = call;
  const own = path === "delete" ? [] : filesOf(listing, query.deck ?? "");
  const asShipped =
    !own.length && !query.deck?.startsWith("topic:") && (OF_A_DECK.test(path) || onlyChooses(call));
  const photos = WITH_PHOTOS.test(path);
  const isUpload = path === "files" && body instanceof Blob && !body.type.startsWith("text/");
  const files =
    photos ||
    isUpload ||
    ["open", "move-in"].includes(path) ||
    own.some((name) => !TEXT.test(name));
  const needed = {
    start: true,
    // Pictures need PDFium for their colour profiles.
    previews: SHOWN.test(path) || files,
    words: !(asShipped || WITHOUT_WORDS.test(path)),
    files,
    photos: photos && site.photos,
  };
  return Object.entries(needed).flatMap(([bundle, wanted]) => (wanted ? [bundle] : []));
}
