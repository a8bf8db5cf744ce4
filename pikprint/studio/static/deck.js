// A deck's one page: its cards, the tools for it, and Download.

import { ask, attempt, follower } from "./calls.js";
import { arrive, change, figures, isChanging, wrongFields } from "./changes.js";
import { can } from "./edition.js";
import { followCards, gridView } from "./grid.js";
import { takeFiles, takeList } from "./intake.js";
import { obstaclesView, orderView } from "./order.js";
import { PICTURE_FILES, button, chooseFiles, homeLink, problemList } from "./pieces.js";
import { lookAgain, state, update } from "./state.js";
import { panel, toolBar, toolButton } from "./tools.js";
import { html } from "./vendor/lit-html.js";
import { abridged, say } from "./words.js";

// The figures take a whole build, so they wait for a pause.
const PAUSE = 120;
const [followDeck, followSamples, followSummary] = [follower(), follower(), follower()];

/** @param {DeckPage} page */
const lacksSamples = ({ tool, samples, deck }) =>
  ["look", "mine", deck?.rows && "class"].includes(tool) &&
  samples.look !== `${tool} ${deck?.look}`;

/** What the user looks at comes first: the cards, then the samples, then the figures. */
export function followDeckPage() {
  const page = state.page.kind === "deck" ? state.page : null;
  followDeck(page && `${page.deck ? "again" : page.id} ${page.visit}`, async (signal) => {
    if (!page || page.pending || (page.deck && !page.visit)) return;
    const before = page.deck;
    const deck = await ask("deck", { query: { deck: page.id }, signal });
    if (page.deck === before) arrive(page, deck);
  });
  followCards(page);
  const deck =
    page && !page.drawing && !isChanging(page) && state.dialog?.kind !== "card" ? page.deck : null;
  const needsSamples = page && deck && lacksSamples(page);
  followSamples(needsSamples ? `${deck.id} ${page.tool} ${deck.look}` : null, async (signal) => {
    if (!page || !deck) return;
    const { tool } = page;
    const images = await ask("samples", { query: { deck: deck.id, tool }, signal });
    update(page, {
      samples: { look: `${tool} ${deck.look}`, images: { ...page.samples.images, ...images } },
    });
  });
  const needsFigures = page && deck && !needsSamples && page.summary?.stamp !== deck.stamp;
  const count = async (/** @type {AbortSignal} */ signal) => {
    if (!page || !deck) return;
    update(page, { summary: await ask("summary", { query: { deck: deck.id }, signal }) });
    if (page.summary?.stamp !== deck.stamp) lookAgain(page);
  };
  followSummary(needsFigures ? `${deck.id} ${deck.stamp}` : null, count, PAUSE);
}

/** @param {DeckPage} page */
export function isDeckBusy(page) {
  if (!page.deck) return !state.problems.length;
  const counted = figures(page) || wrongFields(page).length || state.dialog?.kind === "card";
  return page.drawing || isChanging(page) || !counted || (lacksSamples(page) && !state.dialog);
}

/** @param {DeckPage} page @param {string[]} names */
const awaitedView = (page, names) =>
  html`<div id="awaited" class="problem">
    <p>${say("awaited", { names: abridged(names) })}</p>
    <div class="bar">
      ${can.pictures ? button(say("choose_files"), () => chooseFiles(takeFiles, { accept: PICTURE_FILES, multiple: true }), { icon: "picture" }) : ""}
      ${button(say("without_them"), () => attempt(() => change(page, () => ({ drop_awaited: true }), "did_remove")), { id: "without-them" })}
    </div>
  </div>`;

/** @param {DeckPage} page */
export function deckView(page) {
  const { deck } = page;
  return html`<div
    class="deck-page ${page.tool ? "with-panel" : ""}"
    .style=${`--shape: ${(deck?.size ?? [63, 88]).join(" / ")}`}
  >
    <div class="top">
      ${homeLink()}
      <h1 tabindex="-1">
        <bdi>${deck?.title ?? state.covers[page.id]?.title ?? "pikprint"}</bdi>
        <small id="about">${deck?.about}</small>
      </h1>
      ${deck?.rows ? button(say("add_cards"), () => takeList("", page), { id: "add-cards", icon: "add", look: "soft", name: say("add_cards") }) : ""}
      ${deck ? toolButton(page, "deck") : ""}
    </div>
    ${deck ? html`${toolBar(page)}${page.tool ? panel(page, deck) : ""}` : ""}
    <div class="table">
      ${problemList(state.problems)}
      ${state.unsafe && deck?.own ? html`<p class="warning" id="unsafe">${say("unsafe")}</p>` : ""}
      ${deck?.undrawn.length ? html`<p class="warning" id="undrawn">${say("undrawn", { names: deck.undrawn.join(", ") })}</p>` : ""}
      ${deck?.in_a_suit ? html`<p><small>${say("pack_help")}</small></p>` : ""}
      ${deck?.awaited.length ? awaitedView(page, deck.awaited) : ""} ${obstaclesView(page)}
      ${deck ? gridView(page, deck) : state.problems.length ? "" : html`<p class="wait" role="status">${say("working")}</p>`}
    </div>
    ${deck ? orderView(page, deck) : ""}
  </div>`;
}
