// A deck's cards. Only those in view are drawn by the studio, a page of them at a time.

import { ask, follower } from "./calls.js";
import { openCard } from "./card.js";
import { figures, lostCards, markLost } from "./changes.js";
import { icon } from "./pieces.js";
import { focusOn, lookAgain, setup, update } from "./state.js";
import { html, nothing } from "./vendor/lit-html.js";
import { say } from "./words.js";

// One takes the even pages and one the odd, so that a page is drawn while another is sent.
const followers = [follower(), follower()];

/** @param {Element} grid */
const columnsOf = (grid) => getComputedStyle(grid).gridTemplateColumns.split(" ").length;

/** @param {number} count How many cards there are. */
function pagesInView(count) {
  const grid = document.getElementById("cards");
  if (!grid || !count) return [];
  const [{ top, height }, columns] = [grid.getBoundingClientRect(), columnsOf(grid)];
  const rowHeight = height / Math.ceil(count / columns) || 1;
  /** @param {number} card */
  const pageOf = (card) =>
    Math.floor(Math.min(count - 1, Math.max(0, card)) / setup().cards_a_page);
  const first = pageOf(Math.floor(-top / rowHeight) * columns);
  const last = pageOf(Math.ceil((innerHeight - top) / rowHeight) * columns - 1);
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** @param {DeckPage | null} page */
export function followCards(page) {
  const deck = page?.deck;
  const wanted =
    page && deck
      ? pagesInView(deck.cards.length).filter((number) => page.pictures[number]?.look !== deck.look)
      : [];
  followers.forEach((follow, turn) => {
    const number = wanted.find((one) => one % followers.length === turn);
    if (!page || !deck || number === undefined) return follow(null, async () => {});
    follow(`${deck.id} ${deck.look} ${number}`, async (signal) => {
      const reply = await ask("cards", { query: { deck: deck.id, page: number }, signal });
      update(page.pictures, { [number]: reply });
      if (reply.look !== deck.look && !page.pending) lookAgain(page);
    });
  });
  if (page && deck && page.drawing !== wanted.length > 0)
    update(page, { drawing: wanted.length > 0 });
}

/** @param {EventTarget | null} target */
export function cardAt(target) {
  const found = target instanceof Element ? target.closest("#cards [data-card]") : null;
  return found instanceof HTMLElement ? Number(found.dataset.card) : null;
}

/** The grid is one stop for Tab, and the arrow keys move within it. @param {DeckPage} page @param {KeyboardEvent} event */
function walk(page, event) {
  const [index, count] = [cardAt(event.target), page.deck?.cards.length ?? 0];
  if (index === null) return;
  const columns = columnsOf(/** @type {Element} */ (event.currentTarget));
  const on = setup().rtl ? -1 : 1;
  /** @type {Record<string, number>} */
  const steps = {
    ArrowLeft: -on,
    ArrowRight: on,
    ArrowUp: -columns,
    ArrowDown: columns,
    Home: -index,
    End: count - 1 - index,
  };
  if (!(event.key in steps)) return;
  event.preventDefault();
  focusOn(`[data-card="${index + steps[event.key]}"]`);
}

/** @param {DeckPage} page @param {Deck} deck */
export function gridView(page, deck) {
  const [lost, aPage] = [lostCards(page), setup().cards_a_page];
  const picking = page.tool === "replace" || (deck.in_a_suit > 0 && page.tool !== "mine");
  const wrong = new Set(
    [...deck.problems, ...(figures(page)?.problems ?? [])].map(({ card }) => card),
  );
  const current = Math.min(page.current, deck.cards.length - 1);
  /** @param {Card} card @param {number} index */
  const cell = ({ id, label, row }, index) => {
    const drawn = page.pictures[Math.floor(index / aPage)];
    const image = drawn?.images[index % aPage];
    const marks = [
      lost.has(id) && "lost",
      wrong.has(index) && "wrong",
      drawn?.look !== deck.look && "stale",
    ];
    const answer = row === null ? "" : deck.rows?.[row]?.["back.title"];
    return html`<li class=${marks.filter(Boolean).join(" ")}>
      <button
        type="button"
        class="face"
        data-card=${index}
        tabindex=${index === current ? 0 : -1}
        aria-label=${label || say("scan_card", { number: index + 1 })}
        aria-pressed=${picking || lost.size ? lost.has(id) : nothing}
      >
        ${image ? html`<img src=${image} alt="" draggable="false" />` : drawn ? html`<span dir="auto">${label}</span>` : ""}
        ${lost.has(id) ? icon("tick") : ""}
      </button>
      ${answer ? html`<small dir="auto">${answer}</small>` : ""}
    </li>`;
  };
  /** @param {Event} event */
  const press = ({ target }) => {
    const index = cardAt(target);
    if (index === null) return;
    const { id } = deck.cards[index];
    if (picking || lost.size) markLost(page, [id], !lost.has(id));
    else openCard(page, index);
  };
  const answers = deck.rows?.some((row) => row["back.title"]);
  const look = [
    lost.size && "some-lost",
    answers && "answers",
    deck.size[0] > deck.size[1] && "wide",
    deck.in_a_suit && "suits",
  ];
  return html`<ul
    id="cards"
    class=${look.filter(Boolean).join(" ")}
    .style=${`--across: ${deck.in_a_suit}`}
    aria-label=${say("part_cards")}
    @click=${press}
    @keydown=${(/** @type {KeyboardEvent} */ event) => walk(page, event)}
    @focusin=${(/** @type {Event} */ { target }) => update(page, { current: cardAt(target) ?? 0 })}
  >
    ${deck.cards.map(cell)}
  </ul>`;
}
