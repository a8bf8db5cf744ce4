// The sheets as they will print, both sides together.

import { ask, follower } from "./calls.js";
import { figures } from "./changes.js";
import { button, closeDialog, dialogHead, iconButton } from "./pieces.js";
import { state, update } from "./state.js";
import { html } from "./vendor/lit-html.js";
import { quoted, say } from "./words.js";

const [WIDTH, ENLARGED] = [900, 2000];
const follow = follower();

/** @param {DeckPage} page */
export const openSheets = (page) =>
  update(state, {
    dialog: {
      kind: "sheets",
      page,
      part: "",
      sheet: 0,
      shown: { images: [], of: "" },
      large: false,
    },
  });

/** @param {SheetsDialog} dialog */
const keyOf = ({ page, part, sheet, large }) =>
  [page.id, page.deck?.stamp, part, sheet, large].join(" ");

export function followSheets() {
  const dialog = state.dialog?.kind === "sheets" ? state.dialog : null;
  follow(dialog && keyOf(dialog), async (signal) => {
    if (!dialog) return;
    const { page, part, sheet, large } = dialog;
    const query = { deck: page.id, part, sheet, width: large ? ENLARGED : WIDTH };
    const { images } = await ask("sheet", { query, signal }).catch((error) => {
      if (!signal.aborted) closeDialog();
      throw error;
    });
    update(dialog, { shown: { images, of: keyOf(dialog) } });
  });
}

/** @param {SheetsDialog} dialog */
export const isSheetsBusy = (dialog) => dialog.shown.of !== keyOf(dialog);

/** @param {Summary | null} summary */
export const adviceView = (summary) =>
  summary?.advice
    ? html`<div class="advice">
        <h2>${say("how_to_print")}</h2>
        <ul>
          ${summary.advice.map((line) => html`<li>${quoted(line)}</li>`)}
        </ul>
      </div>`
    : "";

/** @param {SheetsDialog} dialog */
export function sheetsView(dialog) {
  const summary = figures(dialog.page);
  const parts = summary?.parts ?? [];
  const part = parts.find(({ name }) => name === dialog.part) ?? parts[0];
  const where = part ? say("sheet.number", { number: dialog.sheet + 1, total: part.views }) : "";
  /** @param {number} by */
  const turn = (by) => () => update(dialog, { sheet: dialog.sheet + by });
  return html`${dialogHead(html`${say("preview")} <small>${summary?.sheets}</small>`)}
    <div class="body">
      <div class="desk">
        <div class="bar">
          ${
            parts.length > 1
              ? parts.map(
                  ({ name, label }) =>
                    html`<button
                      type="button"
                      class="pill"
                      value=${name}
                      aria-pressed=${name === part.name}
                      @click=${() => update(dialog, { part: name, sheet: 0 })}
                    >
                      ${label}
                    </button>`,
                )
              : ""
          }
        </div>
        <div
          id="sheet"
          class="${dialog.large ? "large" : ""} ${isSheetsBusy(dialog) ? "stale" : ""}"
          tabindex="0"
          role="group"
          aria-label=${say("preview")}
        >
          ${dialog.shown.images.map((image, back) => html`<img src=${image} alt=${[part?.label, where, back && say("sheet.backs")].filter(Boolean).join(", ")} />`)}
        </div>
        <div class="bar pager">
          ${iconButton("back", say("previous"), turn(-1), { id: "previous", off: !dialog.sheet })}
          <span id="where" role="status">${where}</span>
          ${iconButton("next", say("next"), turn(1), { id: "next", off: dialog.sheet + 1 >= (part?.views ?? 0) })}
          ${button(say(dialog.large ? "whole_sheet" : "enlarge"), () => update(dialog, { large: !dialog.large }), { id: "enlarge", look: "quiet" })}
        </div>
      </div>
      ${adviceView(summary)}
    </div>`;
}
