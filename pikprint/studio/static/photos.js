// From photos of a worn deck to a deck on the shelf, in four steps.

import { ask, attempt, download, follower, post, problemsOf } from "./calls.js";
import { change, deckPage } from "./changes.js";
import { misnamed, namesView, sortCards, sortedOf } from "./photos-names.js";
import { isCrossed, outlinesView } from "./photos-outlines.js";
import { addPhotos, changePhotos, fronts, keyOf, setSettings } from "./photos-work.js";
import {
  button,
  choiceBox,
  chooseFiles,
  homeLink,
  iconButton,
  labelled,
  problemList,
  textBox,
  tick,
} from "./pieces.js";
import { focusOn, goTo, showShelf, state, update } from "./state.js";
import { html } from "./vendor/lit-html.js";
import { say } from "./words.js";

const STEPS = ["photos", "outlines", "names", "result"];
const [PHOTOS, OUTLINES, NAMES, RESULT] = STEPS.keys();
const [followWork, followImage, followStep] = [follower(), follower(), follower()];

/** The slow work that the step waits for. @param {PhotosPage} page */
function slowWork(page) {
  const { work, step } = page;
  if (!work || page.problems.length) return null;
  if (step === NAMES && !sortedOf(page, work))
    return (/** @type {AbortSignal} */ signal) => sortCards(page, work, signal);
  if (step !== RESULT || page.result || page.pending) return null;
  return async (/** @type {AbortSignal} */ signal) => {
    const { work: made, ...result } = await post("scan-deck", { query: { deck: page.id } });
    if (!signal.aborted) update(page, { work: made, result });
  };
}

export function followPhotos() {
  const page = state.page.kind === "photos" ? state.page : null;
  followWork(page && `${page.work ? "again" : page.id} ${page.visit}`, async (signal) => {
    if (!page || (page.work && !(page.id && page.visit && page.step === PHOTOS))) return;
    const before = JSON.stringify(page.work);
    const work = await ask("scan-work", { query: { deck: page.id }, signal });
    if (JSON.stringify(page.work) === before && !page.pending && JSON.stringify(work) !== before)
      update(page, { work });
  });
  const photos = page?.work?.photos ?? [];
  const unseen = (
    page?.step === OUTLINES ? photos.slice(page.photo) : page?.step === PHOTOS ? photos : []
  )
    .map(keyOf)
    .find((key) => !page?.images[key]);
  followImage(unseen ?? null, async (signal) => {
    if (!page || !unseen) return;
    const { image } = await ask("scan-photo", { query: { deck: page.id, photo: unseen }, signal });
    update(page.images, { [unseen]: image });
  });
  const action = page && slowWork(page);
  followStep(action && `${page.id} ${page.step}`, async (signal) => {
    await action?.(signal).catch(
      (error) => signal.aborted || update(page ?? state, { problems: problemsOf(error) }),
    );
  });
}

/** @param {PhotosPage} page */
export const isPhotosBusy = (page) =>
  page.work ? page.pending + page.adding > 0 || Boolean(slowWork(page)) : !state.problems.length;

/** It stops at the first thing on the way that needs a change. @param {PhotosPage} page @param {ScanWork} work @param {number} step */
function goToStep(page, work, step) {
  const sorted = sortedOf(page, work);
  const crossed = work.photos.findIndex(({ outlines }) => outlines.some(isCrossed));
  const wrong = sorted && misnamed(sorted, work);
  const unnamed = wrong
    ? wrong.unnamed.length + wrong.doubled.length
    : work.settings.game && fronts(work).some(({ card }) => !card.rank);
  update(page, { problems: [] });
  state.toast = null;
  if (step > PHOTOS && work.problems.length) {
    update(page, { step: PHOTOS });
    focusOn("#scan-size");
  } else if (step > OUTLINES && crossed >= 0) {
    update(page, {
      step: OUTLINES,
      photo: crossed,
      outline: work.photos[crossed].outlines.findIndex(isCrossed),
    });
    focusOn("#photo .number.chosen");
  } else if (step === RESULT && unnamed) {
    update(page, {
      step: NAMES,
      problems: wrong?.unnamed.length ? [{ message: say("scan_unnamed") }] : [],
    });
    focusOn(".group:is(.unnamed, :has(.doubled)) select");
  } else {
    update(page, { step: work.photos.length ? step : PHOTOS });
    scrollTo(0, 0);
  }
}

/** @param {PhotosPage} page @param {ScanWork} work */
function sizeField(page, work) {
  const help = html`<small>${say("scan_size_help")}</small
    >${problemList(work.problems.map(({ message }) => ({ message })))}`;
  const box = html`<input
    id="scan-size"
    dir="ltr"
    autocomplete="off"
    .value=${work.settings.size}
    @change=${(/** @type {{ target: HTMLInputElement }} */ event) => setSettings(page, { size: event.target.value })}
  />`;
  return labelled("scan-size", say("size"), box, help);
}

/** @param {PhotosPage} page @param {ScanWork} work */
function photosStep(page, work) {
  const { game, title } = work.settings;
  /** @param {Photo} photo @param {number} index */
  const photoView = (photo, index) => {
    const name = photo.page ? `${photo.name} (${photo.page + 1})` : photo.name;
    const image = page.images[keyOf(photo)];
    const leaveOut = () => (work.photos = work.photos.filter((one) => one !== photo));
    const remove = () => changePhotos(page, [photo], leaveOut, "did_remove");
    return html`<li>
      <span class="shot">${image ? html`<img src=${image} alt="" />` : ""}</span>
      <strong><bdi>${name}</bdi></strong>
      ${photo.outlines.length ? html`<small>${say("scan_found", { number: photo.outlines.length })}</small>` : html`<p class="warning">${say("scan_none_found")}</p>`}
      <div class="bar spread">
        ${tick(`backs-${index}`, say("scan_are_backs"), photo.back, (back) => changePhotos(page, [photo], () => (photo.back = back)))}
        ${iconButton("remove", `${say("remove")}: ${name}`, remove)}
      </div>
    </li>`;
  };
  /** One game's names mean nothing in another. @param {string} chosen */
  const chooseGame = (chosen) => {
    const named = fronts(work).filter(({ card }) => card.rank);
    if (named.length && !confirm(say("confirm_game")))
      return update(page, { work: structuredClone(work) });
    setSettings(page, { game: chosen });
    changePhotos(page, work.photos, () =>
      named.forEach(({ card }) => Object.assign(card, { rank: "", colour: "" })),
    );
  };
  /** @param {string} [capture] */
  const choose = (capture) => () =>
    chooseFiles((files) => addPhotos(page, files), {
      accept: capture ? "image/*" : "image/*,.heic,.tif,.tiff,.pdf",
      multiple: !capture,
      capture,
    });
  return html`<div class="guide">
      <img src=${new URL("table.svg", import.meta.url).href} alt="" width="260" height="190" />
      <div>
        <h2>${say("scan_intro")}</h2>
        <ol>
          ${["lay", "light", "take", "backs"].map((key) => html`<li>${say(`scan_${key}`)}</li>`)}
        </ol>
      </div>
    </div>
    <div class="pair">
      <div>
        ${choiceBox("scan-game", say("scan_game"), [...work.games, ["", say("scan_other")]], game, chooseGame)}
        ${game ? "" : textBox("scan-title", say("title"), title, (typed) => setSettings(page, { title: typed }), say("cards"))}
      </div>
      ${sizeField(page, work)}
    </div>
    <div id="scan-drop" class="bar">
      <span>${say("scan_drop")}</span>
      ${button(say("scan_choose"), choose(), { id: "scan-choose", icon: "files", look: work.photos.length ? "" : "main", busy: page.adding > 0 })}
      ${button(say("scan_camera"), choose("environment"), { id: "scan-camera", icon: "camera" })}
    </div>
    <ul id="scan-photos">
      ${work.photos.map(photoView)}
    </ul>`;
}

/** @param {PhotosPage} page @param {ScanWork} work @param {ScanResult} result */
function resultStep(page, work, result) {
  /** @param {boolean} onlyLost */
  const print = (onlyLost) => () =>
    attempt(async () => {
      const next = deckPage(page.id);
      const lost = Object.fromEntries(result.lost.map((id) => [id, onlyLost]));
      await change(next, () => ({
        lost,
        set: onlyLost && result.yellowed ? { yellowed: "true" } : {},
      }));
      goTo(Object.assign(next, { tool: onlyLost ? "replace" : "" }));
    }, page);
  /** @param {ScanResult["cards"][number]} card */
  const figure = ({ number, name, before, after, notes }) => {
    /** @param {string} image @param {string} key */
    const side = (image, key) =>
      image ? html`<img src=${image} alt="${say(key)}: ${name}" />` : html`<span></span>`;
    return html`<figure>
      ${side(before, "scan_before")}${side(after, "scan_after")}
      <figcaption>
        <strong>${number ? `${number}. ${name}` : name}</strong
        >${notes.map((note) => html`<em>${note}</em>`)}
      </figcaption>
    </figure>`;
  };
  return html`<div class="bar">
      ${result.lost.length ? button(say("scan_print_lost"), print(true), { id: "scan-lost", look: "main" }) : ""}
      ${button(say("scan_print_all"), print(false), { id: "scan-print", look: result.lost.length ? "" : "main" })}
      ${button(say("scan_proof"), () => attempt(() => download("proof", { query: { deck: page.id } }), page), { id: "scan-proof", look: "quiet", icon: "download" })}
    </div>
    ${problemList(result.warnings, "warning")}${result.estimated ? sizeField(page, work) : ""}
    <p>${say("scan_result_help", { size: result.size })}</p>
    <div id="scan-cards">
      ${result.cards.toSorted((a, b) => Number(Boolean(a.number)) - Number(Boolean(b.number))).map(figure)}
    </div>`;
}

/** @param {PhotosPage} page @param {ScanWork} work */
function stepView(page, work) {
  const { clean, whiten, game } = work.settings;
  const sorted = sortedOf(page, work);
  const wait = page.problems.length
    ? ""
    : html`<p class="wait" role="status">${say("scan_wait")}</p>`;
  if (page.step === PHOTOS || !work.photos.length) return photosStep(page, work);
  if (page.step === OUTLINES) return outlinesView(page, work);
  if (page.step === NAMES) return sorted ? namesView(page, work, sorted) : wait;
  return html`<div class="bar">
      ${tick("scan-clean", say("scan_clean"), clean, (on) => setSettings(page, { clean: on }))}
      ${clean && !game ? tick("scan-whiten", say("scan_whiten"), whiten, (on) => setSettings(page, { whiten: on })) : ""}
    </div>
    ${page.result ? resultStep(page, work, page.result) : wait}`;
}

/** @param {PhotosPage} page */
export function photosView(page) {
  const { work, step, photo } = page;
  /** Next leads through every photo's outlines before it leaves that step. @param {number} by */
  const go = (by) => () => {
    if (step === OUTLINES && work?.photos[photo + by]) update(page, { photo: photo + by });
    else if (work) goToStep(page, work, step + by);
  };
  const remove = () =>
    confirm(say("confirm_delete", { name: work?.settings.title || say("scan") })) &&
    attempt(() => post("delete", { query: { deck: page.id } }).then(showShelf), page);
  const count = work ? fronts(work).length : 0;
  return html`<div class="top">
      ${homeLink()}
      <h1 tabindex="-1">${say("scan")}</h1>
      ${page.id ? iconButton("remove", say("delete"), remove, { id: "delete-deck" }) : ""}
    </div>
    <div class="sheet">
      <ol id="steps">
        ${STEPS.map(
          (name, index) =>
            html`<li>
              <button
                type="button"
                id="step-${name}"
                aria-current=${index === step ? "step" : "false"}
                @click=${() => work && goToStep(page, work, index)}
              >
                <b>${index + 1}</b> ${say(`scan_step_${name}`)}
              </button>
            </li>`,
        )}
      </ol>
      ${problemList(state.problems)}${work ? stepView(page, work) : ""}
      <div class="foot">
        ${problemList(page.problems)}${work && step > OUTLINES && page.problems.some(({ field }) => field === "size") ? sizeField(page, work) : ""}
        ${step > PHOTOS ? button(say("go_back"), go(-1), { id: "scan-back", icon: "back", look: "quiet" }) : ""}
        <strong id="scan-count" role="status"
          >${count ? say("scan_found", { number: count }) : ""}</strong
        >
        ${step < RESULT ? button(say("go_on"), go(1), { id: "scan-next", look: "main", off: !work?.photos.length }) : ""}
      </div>
    </div>`;
}
