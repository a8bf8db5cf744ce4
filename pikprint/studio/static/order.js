// Download, and beside it the true count of sheets and how to print them.

import { attempt, download } from "./calls.js";
import { openCard } from "./card.js";
import {
  change,
  checkKept,
  figures,
  lostCards,
  markLost,
  sendTyped,
  wrongFields,
} from "./changes.js";
import { fieldView } from "./fields.js";
import { button } from "./pieces.js";
import { adviceView, openSheets } from "./sheets.js";
import { focusOn, state, update } from "./state.js";
import { showField } from "./tools.js";
import { html } from "./vendor/lit-html.js";
import { say, told } from "./words.js";

const MOST_SHOWN = 6;

/** What keeps the deck from being printed. @param {DeckPage} page @returns {Problem[]} */
function obstacles(page) {
  const refused = wrongFields(page).flatMap((field) =>
    page.refused[field].map((one) => ({ ...one, field })),
  );
  if (refused.length) return refused;
  const found = figures(page)?.problems ?? [];
  return found.length && page.deck?.awaited.length && !page.deck.problems.length ? [] : found;
}

/** @param {DeckPage} page @param {Problem} problem */
function showProblem(page, { field, card }) {
  if (field) showField(page, field);
  else if (typeof card === "number") openCard(page, card);
  else focusOn("#obstacles");
}

/** Each leads to where it can be mended. @param {DeckPage} page @param {Problem[]} problems @param {string} look */
const linked = (page, problems, look) =>
  problems.slice(0, MOST_SHOWN).map((problem) => {
    const { field, card } = problem;
    const label = page.deck?.fields.find(({ name }) => name === field)?.label;
    const name = label ?? (typeof card === "number" ? say("scan_card", { number: card + 1 }) : "");
    return html`<div class=${look}>
      ${name ? html`${button(name, () => showProblem(page, problem), { look: "link" })} ` : ""}${told(problem)}
    </div>`;
  });

/** @param {DeckPage} page */
export function obstaclesView(page) {
  const elsewhere = (/** @type {Problem} */ { field }) =>
    !page.deck?.fields.some((one) => one.name === field && one.tool === page.tool);
  const warnings = (figures(page)?.warnings ?? []).filter(elsewhere);
  return html`<div id="obstacles" tabindex="-1" aria-live="polite">
    ${linked(page, obstacles(page).filter(elsewhere), "problem")}${linked(page, warnings, "warning")}
  </div>`;
}

/** @param {DeckPage} page */
async function handOver(page) {
  update(page, { downloading: true });
  await attempt(async () => {
    await sendTyped(page);
    await Promise.resolve();
    const [problem] = obstacles(page);
    if (problem) return showProblem(page, problem);
    if (page.deck?.awaited.length) return focusOn("#awaited button");
    await download("download", { query: { deck: page.id } });
    if (page.deck?.own) await change(page, () => ({}), "", "downloaded");
    if (page.deck?.own) await checkKept();
    if (page.deck?.own && state.unsafe) await download("save", { query: { deck: page.id } });
  });
  update(page, { downloading: false });
}

/** @param {DeckPage} page @param {Deck} deck */
export function orderView(page, deck) {
  const [summary, lost] = [figures(page), lostCards(page)];
  const stopped = obstacles(page).length > 0 || Boolean(summary?.problems.length);
  const sheet = deck.fields.find(({ name }) => name === "paper");
  const paperName = sheet && (sheet.value || sheet.usual);
  const label =
    deck.paper || (sheet?.choices.find(([name]) => name === paperName)?.[1] ?? paperName);
  const parts = summary?.parts ?? [];
  const count = summary?.sheets
    ? html`<strong id="total">${summary.sheets}</strong> <span>· <bdi>${label}</bdi></span>`
    : say(stopped ? "problem" : "counting");
  return html`<aside id="order" class=${stopped ? "stopped" : ""} aria-label=${say("take_out")}>
    <div class="deal">
      <p class="count" role="status">${count}</p>
      ${button(say("take_out"), () => handOver(page), { id: "download", icon: "download", look: "main", busy: page.downloading })}
      ${button(html`<span class="beside">${say("sheets_and_advice")}</span><span class="below">${say("how_to_print")}</span>`, () => openSheets(page), { id: "see-sheets", icon: "sheets", look: "quiet", off: stopped })}
    </div>
    ${lost.size && page.tool !== "replace" ? html`<p class="only">${say("only_lost", { number: lost.size })} ${button(say("scan_print_all"), () => markLost(page, lost, false), { id: "whole-deck", look: "link" })}</p>` : ""}
    <div class="details">
      ${lost.size ? "" : deck.fields.filter(({ tool }) => tool === "download").map((field) => fieldView(page, field))}
      ${
        parts.length > 1 || lost.size
          ? html`<ul id="contents">
                ${parts.map((part) => html`<li><span>${part.label}</span> <span>${part.sheets || ""}</span></li>`)}
              </ul>
              ${(summary?.files ?? 0) > 1 ? html`<small>${say("as_zip")}</small>` : ""}`
          : ""
      }
      ${adviceView(summary)}
    </div>
  </aside>`;
}
