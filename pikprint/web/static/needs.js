// The bundles that a call needs besides `start`. bundles.py says what is in each.

import site from "./site.js";

const SHOWN = /^(preview|card|deck|scan)/;
const WITH_OWN_FILES = /^(table|open|save|files|scan|test-sheet)/;

const isEmpty = (value) => !value || (typeof value === "object" && Object.values(value).every(isEmpty));

export function needs({ path, query, body }) {
  const { name, year, ...edits } = (typeof body === "string" && JSON.parse(body).deck) || {};
  const pictures = /^(open|scan)/.test(path) || (path === "files" && !query.font && !query.language) || !isEmpty(edits.files);
  const needed = {
    previews: pictures || SHOWN.test(path),
    own: WITH_OWN_FILES.test(path) || !isEmpty(edits) || name === "cards" || !isEmpty(year),
    pictures,
    photos: path.startsWith("scan"),
  };
  return Object.keys(needed).filter((bundle) => needed[bundle] && bundle in site.bundles);
}
