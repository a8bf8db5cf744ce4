// Starts the page. It is drawn from the state, and then asks for whatever it shows and lacks.

import { boxView } from "./box.js";
import { attempt, isWriting, onChangeElsewhere, tryAgain } from "./calls.js";
import {
  cardView,
  dropInDialog,
  dropOnCard,
  followCard,
  isCardBusy,
  isCardUnsaved,
  save as saveCard,
  takesPicture,
} from "./card.js";
import { deckPage, isChanging, sendTyped } from "./changes.js";
import { deckView, followDeckPage, isDeckBusy } from "./deck.js";
import { STOPPED, can } from "./edition.js";
import { cardAt } from "./grid.js";
import { followIntake, intakeView, isIntakeBusy, isPicture, takeFiles } from "./intake.js";
import { earlierWork, moveIn } from "./moving.js";
import { addPhotos, photosPage } from "./photos-work.js";
import { followPhotos, isPhotosBusy, photosView } from "./photos.js";
import { button, iconButton } from "./pieces.js";
import { printersView } from "./printers.js";
import { followSheets, isSheetsBusy, sheetsView } from "./sheets.js";
import { followShelf, isShelfBusy, shelfView, speak } from "./shelf.js";
import { drawWith, lookAgain, remembered, show, state, update } from "./state.js";
import { html, render } from "./vendor/lit-html.js";
import { say } from "./words.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));

/** @returns {State["page"]} */
function pageAtAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const [deck, photos] = [address.get("deck"), address.get("photos")];
  if (deck) return deckPage(deck);
  return photos !== null && can.photos ? photosPage(photos) : { kind: "shelf", visit: 0 };
}

/** @param {State["page"]} page @returns {[view: unknown, busy: boolean]} */
function pageView(page) {
  if (page.kind === "deck") return [deckView(page), isDeckBusy(page)];
  return page.kind === "photos"
    ? [photosView(page), isPhotosBusy(page)]
    : [shelfView(), isShelfBusy()];
}

/** @param {State["dialog"]} dialog @returns {[view: unknown, busy: boolean]} */
function dialogView(dialog) {
  if (dialog?.kind === "card") return [cardView(dialog), isCardBusy(dialog)];
  if (dialog?.kind === "sheets") return [sheetsView(dialog), isSheetsBusy(dialog)];
  if (dialog?.kind === "intake") return [intakeView(dialog), isIntakeBusy(dialog)];
  if (dialog?.kind === "box") return [boxView(dialog), false];
  return dialog ? [printersView(dialog), !dialog.list] : ["", false];
}

/** Sends what has been typed and is still waiting for a pause. */
function leave() {
  if (state.dialog?.kind === "card") saveCard(state.dialog);
  if (state.page.kind === "deck") sendTyped(state.page);
}

/** While a dialog is open, nothing outside it can be pressed, so these go inside. */
function notices() {
  const { toast, stalled, progress } = state;
  /** @param {() => unknown} [action] */
  const dismiss = (action) => () => (update(state, { toast: null }), action?.());
  // A card's dialog would go on showing what was undone.
  const undo = state.dialog ? undefined : toast?.undo;
  return html`${progress.size ? html`<progress id="progress" aria-label=${say("working")} value=${Math.min(...progress.values())}></progress>` : ""}
    ${stalled.length ? html`<div id="stopped" role="alert">${say(STOPPED)} ${button(say("web_try_again"), tryAgain, { id: "try-again" })}</div>` : ""}
    <div role="status">
      ${
        toast && !state.dialog
          ? html`<div id="toast">
              <span>${toast.words}</span
              >${undo ? button(say("undo"), dismiss(undo), { id: "undo" }) : ""}${iconButton("close", say("close"), dismiss())}
            </div>`
          : ""
      }
    </div>`;
}

function draw() {
  if (!state.setup) return;
  const [[page, pageBusy], [dialog, dialogBusy]] = [pageView(state.page), dialogView(state.dialog)];
  /** @param {Event} event */
  const cancel = (event) => {
    if (event.target !== event.currentTarget) return;
    leave();
    update(state, { dialog: null });
  };
  render(
    html`<main
        class="${state.page.kind} ${state.dragging ? "dragging" : ""}"
        aria-busy=${pageBusy || dialogBusy || isWriting()}
      >
        ${page}${state.dialog ? "" : notices()}
      </main>
      <dialog class=${state.dialog?.kind ?? ""} aria-labelledby="dialog-title" @cancel=${cancel}>
        ${dialog}${state.dialog ? notices() : ""}
      </dialog>`,
    app,
  );
  const box = /** @type {HTMLDialogElement} */ (app.querySelector("dialog"));
  if (box.open !== Boolean(state.dialog)) box[box.open ? "close" : "showModal"]();
  document.title = [state.page.kind === "deck" && state.page.deck?.title, "pikprint"]
    .filter(Boolean)
    .join(" · ");
  followShelf();
  followDeckPage();
  followCard();
  followSheets();
  followIntake();
  followPhotos();
}

/** With all that is in a folder. @param {FileSystemEntry} entry @returns {Promise<File[]>} */
async function filesIn(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) =>
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
    );
    const path = entry.fullPath.split("/").slice(2).join("/");
    return [new File([file], path || file.name, { type: file.type })];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  for (
    let some;
    (some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject))).length;
  ) {
    found.push(...(await Promise.all(some.map(filesIn))).flat());
  }
  return found;
}

/** @param {DragEvent} event */
async function drop({ dataTransfer, target }) {
  const { page, dialog } = state;
  const entries = [...(dataTransfer?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const files = entries.some((entry) => entry.isDirectory)
    ? (await Promise.all(entries.map(filesIn))).flat()
    : [...(dataTransfer?.files ?? [])];
  const picture = files.length === 1 && can.pictures && isPicture(files[0]) && files[0];
  const card = cardAt(target);
  if (!files.length) return;
  if (page.kind === "photos") addPhotos(page, files);
  else if (picture && dialog?.kind === "card" && takesPicture(dialog.page, dialog.index))
    dropInDialog(dialog, picture, target);
  else if (picture && page.kind === "deck" && card !== null && takesPicture(page, card))
    dropOnCard(page, card, picture);
  else (leave(), takeFiles(files));
}

for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
  addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const dragging = type === "dragover" || (type === "dragleave" && event.relatedTarget !== null);
    if (dragging !== state.dragging) update(state, { dragging });
    if (type === "drop" && state.setup) drop(event);
  });
}

onChangeElsewhere(() => lookAgain());
addEventListener("focus", () => lookAgain());
addEventListener("blur", leave);
addEventListener("hashchange", () => (leave(), show(pageAtAddress())));
addEventListener("beforeunload", (event) => {
  const { page, dialog } = state;
  if (
    isWriting() ||
    (page.kind === "deck" && isChanging(page)) ||
    (dialog?.kind === "card" && isCardUnsaved(dialog))
  )
    event.preventDefault();
  leave();
});
for (const type of ["scroll", "resize"])
  addEventListener(type, () => state.setup && followDeckPage(), { passive: true });

const earlier = earlierWork();
for (const key of /** @type {const} */ (["speak", "list"])) {
  remembered.set(`pikprint-${key}`, remembered.get(`pikprint-${key}`) || earlier?.[key] || "");
}
Object.assign(state, { page: pageAtAddress(), list: remembered.get("pikprint-list") || "" });
speak().then(() => {
  app.replaceChildren();
  drawWith(draw);
  update();
  if (earlier) attempt(moveIn);
});
