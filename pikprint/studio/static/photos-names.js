// Saying which card each one is: once for all the cards that have one drawing.

import { allSent, ask } from "./calls.js";
import { changePhotos, fronts, keyOf, turn } from "./photos-work.js";
import { button, choiceBox, iconButton, select } from "./pieces.js";
import { update } from "./state.js";
import { html } from "./vendor/lit-html.js";
import { say } from "./words.js";

/** @typedef {{ photo: Photo, card: Marking }} Front */

/** Turning a card changes nothing of this. @param {Front} front */
const placeOf = ({ photo, card }) => `${keyOf(photo)} ${card.corners.map(String).sort()}`;

/** @param {ScanWork} work */
const sortKey = ({ settings }) => [settings.game, settings.size].join(" ");

/** A card can be removed without the slow sorting being done again. @param {PhotosPage} page @param {ScanWork} work */
export const sortedOf = ({ sorted }, work) =>
  sorted?.key === sortKey(work) && fronts(work).every((front) => placeOf(front) in sorted.cards)
    ? sorted
    : null;

/** @param {Sorted} sorted @param {Marking} card */
const needsColour = ({ suits, plain }, { rank = "" }) =>
  Object.keys(suits).length > 0 && !plain.includes(rank);

/** @param {Sorted} sorted @param {Front} front @param {string} rank */
function name(sorted, front, rank) {
  const { card } = front;
  card.rank = sorted.ranks.some(([one]) => one === rank) ? rank : "";
  if (!needsColour(sorted, card)) card.colour = "";
  else if (!((card.colour ?? "") in sorted.suits))
    card.colour = sorted.cards[placeOf(front)].colour ?? "";
}

/** @param {PhotosPage} page @param {ScanWork} work @param {AbortSignal} signal */
export async function sortCards(page, work, signal) {
  await allSent();
  const { corners, pictures, groups, colours, ...names } = await ask("scan-sort", {
    query: { deck: page.id },
    signal,
  });
  /** @type {Sorted} */
  const sorted = { ...names, key: sortKey(work), cards: {} };
  changePhotos(page, work.photos, () =>
    fronts(work).forEach((front, index) => {
      front.card.corners = corners[index];
      const group = groups.findIndex((/** @type {number[]} */ members) => members.includes(index));
      sorted.cards[placeOf(front)] = {
        picture: pictures[index],
        first: String(corners[index][0]),
        group,
        colour: colours[index],
      };
      name(sorted, front, front.card.rank ?? "");
    }),
  );
  update(page, { sorted });
}

/** The cards that lack a name, and those whose name more cards have than the deck does. @param {Sorted} sorted @param {ScanWork} work */
export function misnamed(sorted, work) {
  const cards = work.settings.game ? fronts(work).map(({ card }) => card) : [];
  const unnamed = cards.filter((card) => !card.rank || (needsColour(sorted, card) && !card.colour));
  const named = Map.groupBy(
    cards.filter((card) => !unnamed.includes(card)),
    ({ rank = "", colour }) => (colour ? `${rank}:${colour}` : rank),
  );
  return {
    unnamed,
    doubled: [...named].flatMap(([one, same]) =>
      same.length > (sorted.copies[one] ?? 0) ? same : [],
    ),
  };
}

/** @param {PhotosPage} page @param {ScanWork} work @param {Sorted} sorted */
export function namesView(page, work, sorted) {
  const [all, isGame] = [fronts(work), Boolean(work.settings.game)];
  const { unnamed, doubled } = misnamed(sorted, work);
  /** @param {Front} front */
  const seen = (front) => sorted.cards[placeOf(front)];
  /** @param {Front} front @param {boolean} alone */
  const cell = (front, alone) => {
    const { photo, card } = front;
    const number = all.indexOf(front) + 1;
    const label = say("scan_card", { number });
    /** @param {() => unknown} action @param {string} [done] */
    const edit = (action, done) => changePhotos(page, [photo], action, done);
    const apart = () =>
      edit(() => {
        seen(front).group = Math.max(...all.map((one) => seen(one).group)) + 1;
        card.rank = "";
      });
    const remove = () =>
      edit(() => photo.outlines.splice(photo.outlines.indexOf(card), 1), "did_remove");
    return html`<div class="scanned ${doubled.includes(card) ? "doubled" : ""}">
      <img
        src=${seen(front).picture}
        alt=${label}
        class=${String(card.corners[0]) === seen(front).first ? "" : "upside-down"}
      />
      <span class="bar">
        ${iconButton("turn", `${say("scan_turn")}: ${label}`, () => edit(() => turn(card, 2)))}
        ${iconButton("remove", `${say("remove")}: ${label}`, remove)}
      </span>
      ${needsColour(sorted, card) ? select(`colour-${number}`, [["", "?"], ...Object.entries(sorted.suits)], card.colour ?? "", (colour) => edit(() => (card.colour = colour)), `${say("column_colour")}, ${label}`) : ""}
      ${isGame && !alone ? button(say("scan_apart"), apart, { look: "link", name: `${say("scan_apart")}: ${label}` }) : ""}
    </div>`;
  };
  /** @param {Front[]} members @param {number} index */
  const row = (members, index) => {
    const photos = [...new Set(members.map(({ photo }) => photo))];
    /** @param {string} rank */
    const take = (rank) =>
      changePhotos(page, photos, () => members.forEach((front) => name(sorted, front, rank)));
    const asBacks = () =>
      changePhotos(page, photos, () => photos.forEach((photo) => (photo.back = true)), "did_move");
    // Only a photo that shows nothing else can be one of backs.
    const mayBeBacks =
      members.length < all.length &&
      photos.every(({ outlines }) => outlines.every(({ rank }) => !rank));
    const [id, lacks] = [`rank-${index}`, members.some(({ card }) => unnamed.includes(card))];
    return html`<div class="group ${lacks ? "unnamed" : ""}">
      ${
        isGame
          ? html`<div class="question">
              ${choiceBox(id, say("scan_which"), [["", "?"], ...sorted.ranks], members[0].card.rank ?? "", take)}
              ${mayBeBacks && all.some(({ photo }) => !photos.includes(photo)) ? button(say("scan_photo_of_backs"), asBacks, { look: "link" }) : ""}
            </div>`
          : ""
      }
      ${members.map((front) => cell(front, members.length === 1))}
      ${members.some(({ card }) => doubled.includes(card)) ? html`<p class="problem">${say("scan_twice")}</p>` : ""}
    </div>`;
  };
  const groups = [...Map.groupBy(all, (front) => (isGame ? seen(front).group : 0)).values()];
  return html`<p>${say(isGame ? "scan_names_help" : "scan_names_other")}</p>
    <div id="groups">${groups.map(row)}</div>`;
}
