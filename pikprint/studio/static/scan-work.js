// The work on photos that the browser keeps, and the requests that are made from it.

import { ask } from "./server.js";
import { known, state } from "./state.js";

// Without making any, so that a look at the task leaves nothing to keep.
export const peek = () => state.scan ?? { step: "photos", game: "pik", size: "", clean: true, photos: [], photo: 0 };
export const work = () => (state.scan = peek());

export const fronts = () => peek().photos.filter((photo) => !photo.back).flatMap((photo) => photo.outlines);

export function request(photos = peek().photos) {
  const { game, size, clean } = peek();
  const sent = photos.map((photo) => ({ ...photo, outlines: photo.outlines?.map(({ corners, doubts, turned, rank, colour }) => ({ corners, doubts, turned, rank, colour })) }));
  return { speak: known.setup.language, game, size, clean, paper: state.options.paper, photos: sent };
}

export const askScan = (step, photos) => ask(`scan-${step}`, request(photos));

const pictures = new Map();

export const keyOf = ({ digest, page }) => `${digest}/${page}`;

// As the studio reads it, which turns a phone's photo upright and opens a scanner's PDF.
export function pictureOf(photo) {
  const key = keyOf(photo);
  if (!pictures.has(key)) {
    const asked = askScan("photo", [{ ...photo, outlines: [] }]).then(({ image }) => {
      const bytes = Uint8Array.from(atob(image.split(",")[1]), (letter) => letter.charCodeAt(0));
      return URL.createObjectURL(new Blob([bytes], { type: "image/jpeg" }));
    });
    asked.catch(() => pictures.delete(key));
    pictures.set(key, asked);
  }
  return pictures.get(key);
}

// The first corner is the card's top left, so the card turns clockwise.
export function turn(outline, quarters) {
  outline.corners = outline.corners.map((_, index) => outline.corners[(index + 4 - quarters) % 4]);
  outline.turned = true;
}
