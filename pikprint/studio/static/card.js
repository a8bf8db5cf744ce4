// One card, large and from both sides: change it, or mark it as lost.

import { Refusal, ask, attempt, follower, problemsOf, upload } from "./calls.js";
import { change, lostCards, markLost } from "./changes.js";
import { can } from "./edition.js";
import { takeList } from "./intake.js";
import { followPicker, isPickerBusy, pickerView } from "./picker.js";
import {
  PICTURE_FILES,
  button,
  choiceBox,
  chooseFiles,
  closeDialog,
  dialogHead,
  iconButton,
  labelled,
  moreOptions,
  onValue,
  problemList,
  select,
  textBox,
  tick,
} from "./pieces.js";
import { focusOn, setup, state, update } from "./state.js";
import { html } from "./vendor/lit-html.js";
import { say } from "./words.js";

// Milliseconds after the last key.
const [SHOW_AFTER, SAVE_AFTER] = [30, 700];
const PRINTED = /^(back\.)?(title|text|number|image|face)$|^fields\./;
const FURTHER = {
  text: "column_text",
  "back.text": "column_back_text",
  number: "column_number",
  count: "column_count",
};
const follow = follower();

/** @param {DeckPage} page @param {number | null} index With none, a new card. @returns {CardDialog} */
function cardDialog(page, index) {
  const card = index === null ? undefined : page.deck?.cards[index];
  const at = card?.row ?? page.deck?.rows?.length ?? 0;
  const was = (card?.row === null ? card.pictures : page.deck?.rows?.[at]) ?? {};
  const more = Object.keys(was).some((key) => key in FURTHER || key.startsWith("fields."));
  return {
    kind: "card",
    page,
    index,
    at,
    was,
    row: { ...was },
    sides: { front: null, back: null, of: "" },
    picker: null,
    more,
    problems: [],
  };
}

/** @param {DeckPage} page @param {number | null} index */
export function openCard(page, index) {
  update(state, { dialog: cardDialog(page, index) });
  // A phone's keyboard would cover the card.
  if (index === null || matchMedia("(hover: hover)").matches) focusOn("#c-title");
}

/** @param {CardDialog} dialog */
const cardOf = ({ page, index }) => (index === null ? undefined : page.deck?.cards[index]);

/** @param {CardDialog} dialog */
const hasRow = (dialog) => Boolean(dialog.page.deck?.rows) && cardOf(dialog)?.row !== null;

/** One that a game has dealt from a list has no row to keep it in. @param {DeckPage} page @param {number | null} index */
export const takesPicture = ({ deck }, index) =>
  index === null || !deck?.rows || deck.cards[index]?.row !== null;

/** The keys that the studio has yet to take. @param {CardDialog} dialog */
const unsaved = ({ was, row }) =>
  Object.fromEntries(
    Object.entries(row).filter(([key, value]) => value.trim().normalize() !== (was[key] ?? "")),
  );

/** @param {CardDialog} dialog */
export const isCardUnsaved = (dialog) =>
  Object.keys(unsaved(dialog)).length > 0 &&
  (!hasRow(dialog) ||
    Object.entries(dialog.row).some(([key, value]) => PRINTED.test(key) && value.trim()));

/**
 * @param {CardDialog} dialog
 * @param {() => Promise<object>} [extra] More of the change.
 * @param {string} [done]
 */
export async function save(dialog, extra, done) {
  const { page } = dialog;
  if (!extra && !isCardUnsaved(dialog)) return;
  /** @type {Row} */
  let sent = {};
  const body = async () => {
    const more = await extra?.();
    sent = { ...dialog.row };
    const { at, was } = dialog;
    return { card: { id: cardOf(dialog)?.id ?? "", at, was, set: unsaved(dialog), ...more } };
  };
  try {
    const { deck, row } = await change(page, body, done);
    if (typeof row === "number") {
      const first = deck.cards.findIndex((card) => card.row === row);
      Object.assign(dialog, {
        at: row,
        index: cardOf(dialog)?.row === row ? dialog.index : first < 0 ? null : first,
      });
    }
    const was = (typeof row === "number" ? deck.rows?.[row] : cardOf(dialog)?.pictures) ?? {};
    // What was typed meanwhile, and a space at the end of it, stay.
    const typed = Object.entries(dialog.row).filter(
      ([key, value]) => value !== sent[key] || value.trim() === was[key],
    );
    update(dialog, { was, row: { ...was, ...Object.fromEntries(typed) }, problems: [] });
  } catch (error) {
    update(state.dialog === dialog ? dialog : state, { problems: problemsOf(error) });
  }
}

/** @param {CardDialog} dialog @param {Row} keys */
function type(dialog, keys) {
  const row = { ...dialog.row, ...keys };
  update(dialog, { row });
  setTimeout(() => JSON.stringify(dialog.row) === JSON.stringify(row) && save(dialog), SAVE_AFTER);
}

/** @param {CardDialog} dialog @param {Row} keys @param {string} [done] */
function setKeys(dialog, keys, done) {
  update(dialog, { row: { ...dialog.row, ...keys } });
  return save(dialog, async () => ({}), done);
}

/** @param {CardDialog} dialog @param {string} side Empty for the front. @param {File} file */
function setPicture(dialog, side, file) {
  const key = side + (dialog.row[`${side}face`] ? "face" : "image");
  return save(
    dialog,
    async () => {
      const picture = await upload(file, "picture");
      dialog.row = { ...dialog.row, [`${side}turn`]: "" };
      return { pictures: { [key]: picture } };
    },
    "did_file",
  );
}

/** @param {DeckPage} page @param {number} index @param {File} file */
export const dropOnCard = (page, index, file) => setPicture(cardDialog(page, index), "", file);

/** @param {CardDialog} dialog @param {File} file @param {EventTarget | null} target */
export const dropInDialog = (dialog, file, target) =>
  setPicture(
    dialog,
    hasRow(dialog) && target instanceof Element && target.closest(".side + .side") ? "back." : "",
    file,
  );

/** @param {CardDialog} dialog */
function wanted(dialog) {
  const isTyped =
    hasRow(dialog) && (dialog.index === null || Object.keys(unsaved(dialog)).length > 0);
  const body = isTyped ? { row: dialog.row } : { card: dialog.index };
  return { body, key: JSON.stringify([body, isTyped || dialog.page.deck?.look]) };
}

export function followCard() {
  const dialog = state.dialog?.kind === "card" ? state.dialog : null;
  followPicker(dialog?.picker);
  const { body, key = null } = dialog ? wanted(dialog) : {};
  const show = async (/** @type {AbortSignal} */ signal) => {
    if (!dialog || !key) return;
    try {
      const sides = await ask("card", { query: { deck: dialog.page.id }, body, signal });
      update(dialog, {
        sides: { ...sides, of: key },
        problems: dialog.sides.front === "" ? [] : dialog.problems,
      });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      update(dialog, { sides: { front: "", back: "", of: key }, problems: error.problems });
    }
  };
  follow(dialog?.sides.of === key ? null : key, show, dialog?.sides.of ? SHOW_AFTER : 0);
}

/** @param {CardDialog} dialog */
export const isCardBusy = (dialog) =>
  isCardUnsaved(dialog) || isPickerBusy(dialog.picker) || dialog.sides.of !== wanted(dialog).key;

/** @param {CardDialog} dialog @param {number | null} index */
function goToCard(dialog, index) {
  const next = cardDialog(dialog.page, index);
  save(dialog);
  update(state, { dialog: Object.assign(next, { more: dialog.more || next.more }) });
  if (index !== null) dialog.page.current = index;
}

/** @param {CardDialog} dialog @param {string} side */
function openPicker(dialog, side) {
  const word = dialog.row[`${side}title`] ?? "";
  update(dialog, {
    picker: dialog.picker?.side === side ? null : { side, word, found: [], of: null },
  });
  focusOn("#picker-word");
}

/** @param {string} side @param {string} image */
const placed = (side, image, face = "", fit = "") => ({
  [`${side}image`]: image,
  [`${side}face`]: face,
  [`${side}fit`]: fit,
});

/** @param {CardDialog} dialog @param {string} picture */
function pick(dialog, picture) {
  const side = dialog.picker?.side ?? "";
  update(dialog, { picker: null });
  focusOn(`#c-${side.replace(".", "-")}picture-find`);
  return setKeys(dialog, placed(side, picture), "did_file");
}

/** @param {CardDialog} dialog @param {string} side */
function pictureTools(dialog, side) {
  const { row } = dialog;
  const name = row[`${side}face`] || row[`${side}image`];
  const label = say(side ? "column_back_image" : "column_image");
  const choose = () =>
    chooseFiles(([file]) => setPicture(dialog, side, file), { accept: PICTURE_FILES });
  /** @type {Record<string, Row>} */
  const fits = {
    whole: placed(side, name),
    fill: placed(side, name, "", "fill"),
    face: placed(side, "", name),
    cover: placed(side, "", name, "fill"),
    ...(can.photos && { drawing: placed(side, name, "", "drawing") }),
  };
  /** @type {Choices} */
  const ways = Object.keys(fits).map((one) => [one, say(`fit_${one}`)]);
  const placing = row[`${side}fit`];
  const fit =
    placing === "drawing"
      ? placing
      : Object.keys(fits)[(row[`${side}face`] ? 2 : 0) + Number(placing === "fill")];
  const turn = () =>
    setKeys(dialog, {
      [`${side}turn`]: String((Number(row[`${side}turn`] || 0) + 90) % 360 || ""),
    });
  const id = `c-${side.replace(".", "-")}picture`;
  const remove = () =>
    setKeys(dialog, { ...placed(side, ""), [`${side}turn`]: "" }, "did_remove").then(() =>
      focusOn(`#${id}`),
    );
  return html`<div class="bar">
      ${can.pictures ? button(say("column_image"), choose, { id, icon: "picture", look: "soft", name: label }) : ""}
      ${iconButton("search", `${say("find_picture")}: ${label}`, () => openPicker(dialog, side), { id: `${id}-find` })}
      ${name ? iconButton("turn", `${say("scan_turn")}: ${label}`, turn, { id: `${id}-turn` }) : ""}
      ${name ? iconButton("remove", `${say("remove")}: ${label}`, remove, { id: `${id}-remove` }) : ""}
    </div>
    ${name?.includes(".") ? select(`${id}-fit`, ways, fit, (one) => setKeys(dialog, fits[one]), label) : ""}`;
}

/** @param {CardDialog} dialog @param {string} side */
function words(dialog, side) {
  const { page, index } = dialog;
  const [key, id] = [`${side}title`, side ? "c-back" : "c-title"];
  /** Enter goes on, as in a table. @param {KeyboardEvent} event */
  const goOn = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    const hasNext = index !== null && index + 1 < (page.deck?.cards.length ?? 0);
    if (side) goToCard(dialog, hasNext ? index + 1 : null);
    focusOn(side ? "#c-title" : "#c-back");
  };
  /** Several lines on a front are several cards. @param {ClipboardEvent} event */
  const paste = (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!(side ? /\t/ : /[\n\t]/).test(text.trim())) return;
    event.preventDefault();
    save(dialog);
    takeList(text, page);
  };
  const box = html`<textarea
    id=${id}
    rows="2"
    dir="auto"
    .value=${dialog.row[key] ?? ""}
    @input=${onValue((value) => type(dialog, { [key]: value }))}
    @keydown=${goOn}
    @paste=${paste}
  ></textarea>`;
  return labelled(id, say(side ? "column_back" : "column_title"), box);
}

/** @param {CardDialog} dialog */
function further(dialog) {
  const { row } = dialog;
  const own = Object.keys(row).filter((key) => key.startsWith("fields."));
  /** @param {string} key @param {string} label @param {string} id */
  const box = (key, label, id) =>
    textBox(id, label, row[key] ?? "", (value) => type(dialog, { [key]: value }));
  const colours = Object.entries({
    ...(row.colour && { [row.colour]: row.colour }),
    ...setup().colours,
  });
  return html`<div class="pair">
    ${Object.entries(FURTHER).map(([key, label]) => box(key, say(label), `c-${key.replace(".", "-")}`))}
    ${choiceBox("c-colour", say("column_colour"), colours, row.colour || "blue", (colour) => type(dialog, { colour }))}
    ${own.map((key, index) => box(key, key.slice("fields.".length), `c-field-${index}`))}
  </div>`;
}

/** @param {CardDialog} dialog */
export function cardView(dialog) {
  const { page, index, sides } = dialog;
  const [card, count, isRow] = [cardOf(dialog), page.deck?.cards.length ?? 0, hasRow(dialog)];
  const place = index ?? count;
  const close = () => {
    save(dialog);
    closeDialog();
    focusOn(`[data-card="${Math.min(place, count - 1)}"]`);
  };
  const remove = () => {
    closeDialog();
    const body = () => ({ card: { at: dialog.at, was: dialog.was, remove: true } });
    attempt(() => change(page, body, "did_remove")).then(() => focusOn("#undo"));
    dialog.row = dialog.was;
  };
  /** @param {string} side @param {string | null} image */
  const sideView = (side, image) =>
    html`<div class="side">
      <div class="face" @click=${() => isRow && openPicker(dialog, side)}>
        ${image ? html`<img id=${side ? "card-back" : "card-front"} src=${image} alt=${say(side ? "column_back" : "column_title")} />` : ""}
      </div>
      ${isRow ? words(dialog, side) : ""}${isRow || (takesPicture(page, index) && !side) ? pictureTools(dialog, side) : ""}
    </div>`;
  const pager = html`<span class="bar pager">
    ${iconButton("back", say("previous_card"), () => goToCard(dialog, place - 1), { id: "previous", off: place < 1 })}
    ${iconButton("next", say("next_card"), () => goToCard(dialog, place + 1), { id: "next", off: place + 1 >= count })}
  </span>`;
  const title = card
    ? html`<bdi>${card.label}</bdi>
        <small>${say("card_of", { number: place + 1, total: count })}</small>`
    : say("new_card");
  const known = page.deck?.problems.filter((one) => one.card === index && !isCardUnsaved(dialog));
  return html`${dialogHead(title, close, pager)}
    <div class="body" .style=${`--shape: ${page.deck?.size.join(" / ")}`}>
      ${dialog.picker ? pickerView(dialog.picker, (picture) => pick(dialog, picture)) : ""}
      <div class="pair sides">${sideView("", sides.front)}${sideView("back.", sides.back)}</div>
      ${problemList(dialog.problems.length ? dialog.problems : known)}
      ${isRow ? moreOptions(dialog.more, (more) => update(dialog, { more }), further(dialog)) : ""}
    </div>
    <div class="foot">
      ${card ? tick("c-lost", say("card_lost"), lostCards(page).has(card.id), (on) => markLost(page, [card.id], on)) : ""}
      ${isRow && card && (page.deck?.rows?.length ?? 0) > 1 ? iconButton("remove", say("remove_card"), remove, { id: "remove-card" }) : ""}
      ${isRow ? iconButton("add", say("new_card"), () => (goToCard(dialog, null), focusOn("#c-title")), { id: "new-card" }) : ""}
      ${button(say("done"), close, { id: "done", look: "main" })}
    </div>`;
}
