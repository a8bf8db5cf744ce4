// The outlines on one photo: move a corner, and add, remove or turn a card.

import { ask } from "./calls.js";
import { changePhotos, keyOf, turn } from "./photos-work.js";
import { button, iconButton } from "./pieces.js";
import { focusOn, update } from "./state.js";
import { html, svg } from "./vendor/lit-html.js";
import { say } from "./words.js";

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const CORNERS = [0, 1, 2, 3];
const JUDGE_AFTER = 600;
const LOUPE_ZOOM = 4;
// Pixels by which a press may wander, for each corner that it would move.
const TREMBLE = 2;

/** Its corners do not go round it in order. @param {Marking} card */
export const isCrossed = ({ corners }) =>
  new Set(
    corners.map(([x, y], index) => {
      const [next, after] = [corners[(index + 1) % 4], corners[(index + 2) % 4]];
      return Math.sign((next[0] - x) * (after[1] - next[1]) - (next[1] - y) * (after[0] - next[0]));
    }),
  ).size > 1;

/** @param {PhotosPage} page @param {Photo} photo */
function judgeSoon(page, photo) {
  const asked = JSON.stringify(photo);
  const isSame = () => JSON.stringify(photo) === asked && page.work?.photos.includes(photo);
  const judge = async () => {
    const { doubts } = await ask("scan-judge", { query: { deck: page.id }, body: photo });
    const differs = photo.outlines.some(
      (card, index) => String(card.doubts) !== String(doubts[index]),
    );
    const take = () => photo.outlines.forEach((card, index) => (card.doubts = doubts[index]));
    if (isSame() && differs) changePhotos(page, [photo], take, null);
  };
  setTimeout(() => isSame() && judge().catch(() => {}), JUDGE_AFTER);
}

/**
 * Corners move together from where they were, so that none jumps to the finger.
 * They may lie a little outside the photo, where a card is cut off.
 * @param {Photo} photo @param {Point[]} from @param {number[]} corners @param {number[]} by
 * @returns {Point[]}
 */
function moved({ pixels }, from, corners, by) {
  /** @param {number} value @param {number} axis */
  const within = (value, axis) =>
    Math.round(
      10 * Math.min(1.05 * pixels[axis], Math.max(-0.05 * pixels[axis], value + by[axis])),
    ) / 10;
  return from.map(([x, y], corner) =>
    corners.includes(corner) ? [within(x, 0), within(y, 1)] : [x, y],
  );
}

/** @param {PhotosPage} page @param {Photo} photo @param {number} index @param {number[]} corners @param {PointerEvent} start */
function drag(page, photo, index, corners, start) {
  const [card, handle] = [photo.outlines[index], /** @type {HTMLElement} */ (start.currentTarget)];
  const from = card.corners;
  const scale = photo.pixels[0] / (document.getElementById("photo")?.clientWidth ?? 1);
  update(page, { outline: index });
  handle.setPointerCapture(start.pointerId);
  handle.onpointermove = (event) => {
    const by = [event.clientX - start.clientX, event.clientY - start.clientY];
    if (card.corners === from && Math.hypot(...by) < TREMBLE * corners.length) return;
    const onThePhoto = by.map((length) => length * scale);
    card.corners = moved(photo, from, corners, onThePhoto);
    update(page, { loupe: corners.length === 1 ? card.corners[corners[0]] : null });
  };
  handle.onlostpointercapture = () => {
    const to = card.corners;
    [handle.onpointermove, card.corners] = [null, from];
    update(page, { loupe: null });
    if (to === from) return;
    changePhotos(page, [photo], () => (card.corners = to), "did_move");
    judgeSoon(page, photo);
  };
}

/** @param {PhotosPage} page @param {Photo} photo @param {number} index @param {number[]} corners @param {KeyboardEvent} event */
function nudge(page, photo, index, corners, event) {
  if (!(event.key in ARROWS)) return;
  event.preventDefault();
  const card = photo.outlines[index];
  const step = Math.max(1, photo.pixels[0] / 1000) * (event.shiftKey ? 12 : 1) * corners.length;
  const by = ARROWS[event.key].map((way) => way * step);
  changePhotos(page, [photo], () => (card.corners = moved(photo, card.corners, corners, by)));
  update(page, { outline: index, loupe: corners.length === 1 ? card.corners[corners[0]] : null });
  judgeSoon(page, photo);
}

/** A finger hides the corner that it moves, so this shows it larger, on the other side. @param {PhotosPage} page @param {Photo} photo */
function loupe(page, photo) {
  if (!page.loupe) return "";
  const [x, y] = page.loupe;
  const scale =
    (LOUPE_ZOOM * (document.getElementById("photo")?.clientWidth ?? 0)) / photo.pixels[0];
  const place = `width: ${photo.pixels[0] * scale}px; translate: ${-x * scale}px ${-y * scale}px`;
  return html`<div id="loupe" class=${x < photo.pixels[0] / 2 ? "right" : ""}>
    <img src=${page.images[keyOf(photo)]} alt="" .style=${place} />
  </div>`;
}

/** As large as its neighbours, in the middle of the photo. @param {Photo} photo @returns {Marking} */
function newOutline({ outlines, pixels }) {
  const [a, b, c] = outlines[0]?.corners ?? [
    [0, 0],
    [pixels[1] * 0.2, 0],
    [pixels[1] * 0.2, pixels[1] * 0.28],
  ];
  const across = Math.hypot(b[0] - a[0], b[1] - a[1]) / 2;
  const down = Math.hypot(c[0] - b[0], c[1] - b[1]) / 2;
  /** @param {number} x @param {number} y @returns {Point} */
  const corner = (x, y) => [
    Math.round(pixels[0] / 2 + x * across),
    Math.round(pixels[1] / 2 + y * down),
  ];
  return {
    corners: [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)],
    doubts: ["unsure"],
  };
}

/** @param {PhotosPage} page @param {ScanWork} work */
export function outlinesView(page, work) {
  const place = Math.min(page.photo, work.photos.length - 1);
  const photo = work.photos[place];
  const { outlines, pixels } = photo;
  const chosen = Math.max(0, Math.min(page.outline, outlines.length - 1));
  // Backs are numbered after all the fronts, as on the proof.
  const inOrder = work.photos.toSorted((a, b) => Number(a.back) - Number(b.back));
  const first =
    1 + inOrder.slice(0, inOrder.indexOf(photo)).reduce((sum, one) => sum + one.outlines.length, 0);
  /** @param {number} index */
  const nameOf = (index) => say("scan_card", { number: first + index });
  /** @param {number} index @param {number[]} corners @param {string} name */
  const handle = (index, corners, name) => {
    const [x, y] = [0, 1].map(
      (axis) =>
        corners.reduce((sum, corner) => sum + outlines[index].corners[corner][axis], 0) /
        corners.length,
    );
    return html`<button
      type="button"
      class="${corners.length > 1 ? "number" : "corner"} ${index === chosen ? "chosen" : ""}"
      aria-label=${name}
      .style=${`left: ${(100 * x) / pixels[0]}%; top: ${(100 * y) / pixels[1]}%`}
      @click=${() => update(page, { outline: index })}
      @pointerdown=${(/** @type {PointerEvent} */ event) => drag(page, photo, index, corners, event)}
      @keydown=${(/** @type {KeyboardEvent} */ event) => nudge(page, photo, index, corners, event)}
      @blur=${() => update(page, { loupe: null })}
    >
      ${corners.length > 1 ? first + index : ""}
    </button>`;
  };
  /** @param {Marking} card @param {number} index */
  const lines = (card, index) =>
    svg`<g class="${card.doubts.length || isCrossed(card) ? "doubtful" : ""} ${index === chosen ? "chosen" : ""}">
      <polygon points=${card.corners.join(" ")} @click=${() => update(page, { outline: index })} />
      <polyline points=${card.corners.slice(0, 2).join(" ")} />
    </g>`;
  /** @param {Marking} card @param {number} index */
  const doubt = (card, index) => {
    if (isCrossed(card))
      return html`<p class="problem" role="alert">${nameOf(index)}: ${say("scan_crossed")}</p>`;
    const words = card.doubts.map((one) => say(`proof.doubt_${one.replace("-", "_")}`)).join(" ");
    return words
      ? html`<p class="warning">${nameOf(index)}: ${words} ${say("scan_retake")}</p>`
      : "";
  };
  const add = () => {
    changePhotos(page, [photo], () => (page.outline = outlines.push(newOutline(photo)) - 1));
    focusOn("#photo .number.chosen");
  };
  const remove = () => {
    changePhotos(page, [photo], () => outlines.splice(chosen, 1), "did_remove");
    // Its neighbours may have been doubted for lying under it.
    judgeSoon(page, photo);
  };
  const image = page.images[keyOf(photo)];
  return html`<p>${say("scan_outlines_help")}</p>
    <div class="bar spread">
      <span class="bar">
        ${iconButton("back", say("go_back"), () => update(page, { photo: place - 1 }), { id: "photo-previous", off: !place })}
        <strong id="photo-where" role="status"
          >${say("scan_photo", { number: place + 1, total: work.photos.length })}</strong
        >
        ${iconButton("next", say("go_on"), () => update(page, { photo: place + 1 }), { id: "photo-next", off: place + 1 >= work.photos.length })}
      </span>
      ${button(say("scan_add"), add, { id: "outline-add", icon: "add", look: "soft" })}
      <span class="bar">
        ${outlines.length ? `${nameOf(chosen)}:` : ""}
        ${button(say("scan_turn"), () => changePhotos(page, [photo], () => turn(outlines[chosen], 1)), { id: "outline-turn", icon: "turn", look: "soft", off: !outlines.length })}
        ${button(say("remove"), remove, { id: "outline-remove", icon: "remove", look: "soft", off: !outlines.length })}
      </span>
    </div>
    ${outlines.map((card, index) => (isCrossed(card) ? doubt(card, index) : ""))}
    <div id="photo" dir="ltr" .style=${`--aspect: ${pixels[0] / pixels[1]}`}>
      ${image ? html`<img id="photo-image" src=${image} alt=${photo.name} />` : ""}
      <svg viewBox="0 0 ${pixels.join(" ")}" aria-hidden="true">${outlines.map(lines)}</svg>
      ${outlines.map(
        (_, index) =>
          html`${handle(index, CORNERS, nameOf(index))}${index === chosen ? CORNERS.map((corner) => handle(index, [corner], say("scan_corner", { number: first + index, corner: corner + 1 }))) : ""}`,
      )}
      ${loupe(page, photo)}
    </div>
    ${outlines.map((card, index) => (isCrossed(card) ? "" : doubt(card, index)))}`;
}
