// The work on photos of a worn deck. The studio keeps it in the deck's folder.

import { ask, attempt, eachFile, inTurn, refusal, upload } from "./calls.js";
import { inOrder } from "./pieces.js";
import { addressOf, state, toast, update } from "./state.js";
import { say } from "./words.js";

const PHOTO = /\.(png|jpe?g|jfif|gif|webp|bmp|tiff?|avif|hei[cf]|pdf)$/i;

/** @param {string} id Empty until there is a photo. @returns {PhotosPage} */
export const photosPage = (id) => ({
  kind: "photos",
  id,
  visit: 0,
  work: null,
  step: 0,
  photo: 0,
  outline: 0,
  loupe: null,
  images: {},
  pending: 0,
  adding: 0,
  sorted: null,
  result: null,
  problems: [],
});

/** @param {Photo} photo */
export const keyOf = ({ digest, page }) => `${digest}/${page}`;

/** Each with its photo. @param {ScanWork} work */
export const fronts = (work) =>
  work.photos
    .filter(({ back }) => !back)
    .flatMap((photo) => photo.outlines.map((card) => ({ photo, card })));

/** The first corner is the card's top left, so it turns clockwise. @param {Marking} card @param {number} quarters */
export function turn(card, quarters) {
  card.corners = card.corners.map((_, index) => card.corners[(index + 4 - quarters) % 4]);
  card.turned = true;
}

/** @param {PhotosPage} page @param {() => object} body */
async function send(page, body) {
  update(page, { pending: page.pending + 1, result: null });
  await attempt(async () => {
    const { problems } = await inTurn(() =>
      ask("scan-save", { query: { deck: page.id }, body: body() }),
    );
    if (page.work) page.work.problems = problems;
  }, page);
  update(page, { pending: page.pending - 1 });
}

/** @param {PhotosPage} page @param {Partial<ScanWork["settings"]>} changes */
export function setSettings(page, changes) {
  const settings = Object.assign(page.work?.settings ?? {}, changes);
  return send(page, () => ({ settings }));
}

/**
 * @param {PhotosPage} page
 * @param {Photo[]} photos Those that `action` changes or removes.
 * @param {() => unknown} action
 * @param {string | null} [done] The label for what was done, if Undo is to be offered.
 * With null, the user did nothing, and the offer that is there stays.
 */
export function changePhotos(page, photos, action, done) {
  const { work } = page;
  if (!work) return;
  const [before, order] = [structuredClone(photos), [...work.photos]];
  const now = () =>
    photos.map((photo) => [keyOf(photo), work.photos.includes(photo) ? photo : null]);
  const undo = () =>
    changePhotos(page, photos, () => {
      photos.forEach((photo, index) => Object.assign(photo, before[index]));
      work.photos = order;
    });
  action();
  if (done !== null) state.toast = null;
  if (done) toast(say(done), undo);
  send(page, () => ({ photos: Object.fromEntries(now()), order: work.photos.map(keyOf) }));
}

/** @param {PhotosPage} page @param {File} file */
async function addPhoto(page, file) {
  if (!PHOTO.test(file.name) && !file.type.startsWith("image/"))
    throw refusal("not_a_photo", { name: file.name });
  const sent = await upload(file);
  await inTurn(async () => {
    /** @type {ScanWork} */
    const work = await ask("scan-add", {
      query: { deck: page.id },
      body: { file: sent, settings: page.work?.settings ?? {} },
    });
    const known = new Set(page.work?.photos.map(keyOf));
    if (!page.id && state.page === page)
      history.replaceState(null, "", addressOf("photos", work.id));
    page.work?.photos.push(...work.photos.filter((photo) => !known.has(keyOf(photo))));
    update(page, { id: work.id, work: page.work ?? work, result: null });
  });
}

/** @param {PhotosPage} page @param {File[]} files */
export async function addPhotos(page, files) {
  update(page, { step: 0, adding: page.adding + 1, problems: [] });
  const { problems } = await eachFile(inOrder(files), (file) => addPhoto(page, file));
  update(page, { adding: page.adding - 1, problems });
}
