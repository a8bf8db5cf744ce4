// The page's words. Text is only ever set as text, never as markup.

import { state } from "./state.js";
import { html } from "./vendor/lit-html.js";

// A hint so long is a list, which is there for those who open it.
const LONGEST_HINT = 200;

/** @param {string} key @param {Record<string, string | number>} [values] */
export function say(key, values = {}) {
  const words = state.setup?.strings[key] ?? key;
  return words.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** What stands in backticks is quoted in the page's language. @param {string} words */
export const quoted = (words) =>
  words.split("`").map((part, index) => (index % 2 ? html`<q dir="auto">${part}</q>` : part));

/** @param {string} words */
function sentence(words) {
  const start = /^[^\s:]+\.\w+\b/.test(words) ? words : words[0].toUpperCase() + words.slice(1);
  return quoted(/[.?!؟]\p{Cf}*$/u.test(start) ? start : `${start}.`);
}

/** @param {Problem} problem */
export function told({ where, message, hint }) {
  const what = html`${where ? html`<bdi>${where}</bdi>: ` : ""}${sentence(message)}`;
  if (!hint) return what;
  if (hint.length <= LONGEST_HINT) return html`${what} ${sentence(hint)}`;
  return html`<details>
    <summary>${what}</summary>
    ${sentence(hint)}
  </details>`;
}

/** The first few. @param {string[]} names */
export const abridged = (names) => names.slice(0, 8).join(", ") + (names.length > 8 ? ", …" : "");
