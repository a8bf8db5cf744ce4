// What can be done to a deck. Each tool is a panel of the deck's fields, and a little more.

import { attempt, post } from "./calls.js";
import {
  deckPage,
  downloadOf,
  figures,
  lostCards,
  markLost,
  sendTyped,
  setFields,
} from "./changes.js";
import { can } from "./edition.js";
import { fieldView } from "./fields.js";
import { takeFiles } from "./intake.js";
import { PICTURE_FILES, button, chooseFiles, icon, iconButton, moreOptions } from "./pieces.js";
import { openPrinters } from "./printers.js";
import { addressOf, focusOn, goTo, show, showShelf, toast, update } from "./state.js";
import { html } from "./vendor/lit-html.js";
import { say } from "./words.js";

const TOOLS = ["look", "mine", "class", "replace", "print"];

/** What a list offers a class is its games first. @param {DeckPage} page @param {string} tool */
const shownAs = (page, tool) => (tool === "class" && page.deck?.rows ? "play" : tool);

/** @param {DeckPage} page @param {string} tool */
export function useTool(page, tool) {
  const before = page.tool;
  sendTyped(page);
  update(page, { tool, more: false });
  document.querySelector("#panel .body")?.scrollTo(0, 0);
  focusOn(tool ? "#panel h2" : `#tool-${before}`);
}

/** @param {DeckPage} page @param {string} name */
export function showField(page, name) {
  const field = page.deck?.fields.find((one) => one.name === name);
  if (!field) return;
  update(page, { tool: field.tool, more: field.more });
  focusOn(`#f-${CSS.escape(name)}`).then(() => focusOn(`#f-${CSS.escape(name)}-typed`));
}

/** @param {DeckPage} page @param {string} tool */
export const toolButton = (page, tool) =>
  html`<button
    type="button"
    id="tool-${tool}"
    class="tool"
    aria-expanded=${page.tool === tool}
    @click=${() => useTool(page, page.tool === tool ? "" : tool)}
  >
    ${icon(shownAs(page, tool))}<span>${say(`tool_${shownAs(page, tool)}`)}</span>
  </button>`;

/** @param {DeckPage} page */
export const toolBar = (page) =>
  html`<div class="tools" role="group" aria-label=${say("tasks")}>
    ${TOOLS.map((tool) => toolButton(page, tool))}
  </div>`;

/** @param {DeckPage} page */
function costs(page) {
  const rows = figures(page)?.costs ?? [];
  /** @param {Point} figure */
  const both = ([singly, stacked]) => html`<td>${singly} <small>(${stacked})</small></td>`;
  /** @param {Cost} cost @param {number} index */
  const row = ({ label, set, sheets, cuts, minutes }, index) =>
    html`<tr>
      <th scope="row">
        ${index ? button(label, () => setFields(page, set).then(() => focusOn("#panel h2")), { look: "link" }) : label}
      </th>
      <td>${sheets}</td>
      ${both(cuts)}${both(minutes)}
    </tr>`;
  if (!rows.length) return "";
  return html`<table id="costs">
      <thead>
        <tr>
          <td></td>
          ${["sheets", "cuts", "minutes"].map((key) => html`<th>${say(`cost_${key}`)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(row)}
      </tbody>
    </table>
    <small>${say("cost_help")}</small>`;
}

/** @param {DeckPage} page */
function picking(page) {
  const lost = lostCards(page);
  return html`<p>${say("pick")}</p>
    <div class="bar">
      <strong id="picked" role="status">${say("picked", { number: lost.size })}</strong>
      ${button(say("clear"), () => markLost(page, lost, false), { id: "clear", look: "link", off: !lost.size })}
    </div>`;
}

/** @param {DeckPage} page @param {Deck} deck */
function deckActions(page, deck) {
  /** @param {string} path @param {(reply: any) => unknown} then */
  const send = (path, then) =>
    attempt(async () => {
      await sendTyped(page);
      then(await post(path, { query: { deck: page.id } }));
    });
  const copy = () =>
    send("copy", (/** @type {Changed} */ reply) => {
      goTo(deckPage(reply.deck.id, reply.deck));
      toast(say("now_yours"));
    });
  const remove = () =>
    confirm(say("confirm_delete", { name: deck.title })) && send("delete", showShelf);
  const reset = () =>
    confirm(say("confirm_reset")) && send("delete", () => show(deckPage(page.id)));
  const save = () => attempt(() => downloadOf(page, "save"));
  const title = deck.fields.find(({ name }) => name === "title");
  return html`${title && fieldView(page, title)}
    <div class="actions">
      ${button(say("save_deck"), save, { id: "save-deck", icon: "download" })}
      <small>${say("save_deck_help")}</small>
      ${button(say("copy_deck"), copy, { id: "copy-deck", icon: "copy" })}
      ${deck.scanned && can.photos ? html`<a id="more-photos" class="button" href=${addressOf("photos", deck.id)}>${icon("camera")}${say("more_photos")}</a>` : ""}
      ${deck.own ? button(say("delete"), remove, { id: "delete-deck", icon: "remove", look: "danger" }) : ""}
      ${!deck.own && deck.chosen ? button(say("start_again"), reset, { id: "start-again", icon: "turn" }) : ""}
    </div>`;
}

const manyPictures = () =>
  html`<div class="field file">
    ${button(say("card_pictures"), () => chooseFiles(takeFiles, { accept: PICTURE_FILES, multiple: true }), { id: "many-pictures", icon: "picture" })}
    <small>${say("card_pictures_help")}</small>
  </div>`;

/** @param {DeckPage} page @param {Deck} deck */
export function panel(page, deck) {
  const { tool } = page;
  const fields = deck.fields.filter((field) => field.tool === tool);
  /** @param {(field: Field) => boolean} wanted */
  const some = (wanted) => fields.filter(wanted).map((field) => fieldView(page, field));
  const further = fields.filter((field) => field.more);
  const inForce = further.filter(({ value, usual, kind }) =>
    kind === "tick" ? value === "true" : kind !== "fetch" && (value || usual),
  );
  const personal = html`<h3>${say("my_printer")} <small>${say("every_deck")}</small></h3>
    ${some((field) => field.personal && !field.more)}
    <div class="field">
      ${button(say("calibrate"), openPrinters, { id: "calibrate", icon: "print" })}
    </div>
    <h3>${say("this_deck")}</h3>`;
  return html`<section
    id="panel"
    class=${tool}
    aria-labelledby="panel-title"
    @keydown=${(/** @type {KeyboardEvent} */ event) => event.key === "Escape" && useTool(page, "")}
  >
    <div class="head">
      <h2 id="panel-title" tabindex="-1">${say(`tool_${shownAs(page, tool)}`)}</h2>
      ${iconButton("close", say("close"), () => useTool(page, ""), { id: "close-tool" })}
    </div>
    <div class="body">
      ${tool === "replace" ? picking(page) : ""} ${tool === "deck" ? deckActions(page, deck) : ""}
      ${tool === "mine" && can.pictures ? manyPictures() : ""}
      ${fields.some((field) => field.personal) ? personal : ""}
      ${some((field) => !field.personal && !field.more)} ${tool === "class" ? costs(page) : ""}
      ${
        further.length
          ? moreOptions(
              page.more,
              (more) => update(page, { more }),
              some((field) => field.more),
              inForce.map(({ label }) => label).join(" · "),
            )
          : ""
      }
    </div>
  </section>`;
}
