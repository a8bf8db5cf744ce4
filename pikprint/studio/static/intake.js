// The one place that takes whatever the user has: a list, a spreadsheet, pictures or a saved deck.

import { Refusal, ask, attempt, eachFile, follower, post, upload } from "./calls.js";
import { openCard } from "./card.js";
import { change, checkKept, deckPage, setFiles } from "./changes.js";
import { can } from "./edition.js";
import { addPhotos, photosPage } from "./photos-work.js";
import {
  asChoices,
  button,
  choiceBox,
  chooseFiles,
  closeDialog,
  dialogHead,
  inOrder,
  labelled,
  onValue,
  problemList,
  radios,
  select,
  textBox,
  tick,
} from "./pieces.js";
import { focusOn, goTo, state, update } from "./state.js";
import { html } from "./vendor/lit-html.js";
import { abridged, say } from "./words.js";

const KINDS = {
  deck: /\.(ya?ml|zip)$/i,
  list: /\.(csv|tsv|txt|xlsx|xlsm|ods)$/i,
  picture: /\.(png|jpe?g|jfif|gif|webp|svg|bmp|tiff?|avif|hei[cf])$/i,
  scan: /\.pdf$/i,
  font: /\.(ttf|otf|ttc|woff)$/i,
};
const COLUMNS = "title back text back_text number image back_image face colour count".split(" ");
const FRONTS = ["title", "text", "number", "image", "face"];
const MOST_SHOWN = 12;
const READ_AFTER = 200;
const follow = follower();

/** @param {File} file */
export const isPicture = (file) => KINDS.picture.test(file.name) || file.type.startsWith("image/");

/** @param {Deck | null | undefined} deck */
const awaitsDrawings = (deck) =>
  deck?.undrawn.length || deck?.fields.some(({ value }) => value === "drawsheet");

/** Called once the cards are made. @type {WeakMap<IntakeDialog, () => void>} */
const afterwards = new WeakMap();

/** @param {DeckPage | null} into @param {Partial<IntakeDialog>} given */
function open(into, given) {
  /** @type {IntakeDialog} */
  const dialog = {
    kind: "intake",
    into,
    text: "",
    file: null,
    pictures: [],
    use: can.photos && awaitsDrawings(into?.deck) ? "drawing" : "image",
    reading: {},
    table: null,
    read: "",
    title: "",
    illustrate: false,
    replace: false,
    busy: false,
    problems: [],
    ...given,
  };
  update(state, { dialog, problems: [] });
  focusOn(given.text === "" ? "#more-list" : "#make");
  return dialog;
}

/** @param {string} text @param {DeckPage | null} into @param {() => void} [done] */
export function takeList(text, into, done = () => {}) {
  afterwards.set(open(into, { text }), done);
}

/** It joins the shelf, and replaces nothing. @param {File[]} files The deck first. */
async function openDeck(files) {
  const { taken, problems } = await eachFile(files, upload);
  if (problems.length) throw new Refusal(problems);
  const { deck } = await post("open", { body: taken });
  goTo(deckPage(deck.id, deck));
  checkKept();
}

/** @param {File[]} files */
async function sortFiles(files) {
  const page = state.page.kind === "deck" ? state.page : null;
  const before = state.dialog?.kind === "intake" ? state.dialog : null;
  /** @param {RegExp} kind */
  const all = (kind) => inOrder(files.filter(({ name }) => kind.test(name)));
  const [decks, [list], [font], scans] = [KINDS.deck, KINDS.list, KINDS.font, KINDS.scan].map(all);
  if (decks.length) {
    const texts = await Promise.all(
      decks.map((one) => (/\.zip$/i.test(one.name) ? "game:" : one.text())),
    );
    const deck = decks.find((_, index) => /^\W*game\W*:/im.test(texts[index])) ?? decks[0];
    if (page && !texts.some((text) => /^\W*game\W*:/im.test(text)))
      return setFiles(page, "language_file", files);
    return openDeck([deck, ...files.filter((file) => file !== deck)]);
  }
  if (page && font && files.length === 1) return setFiles(page, "font", [font], "font");
  if (can.photos && scans.length === files.length) return startScan(scans);
  const pictures = can.pictures ? inOrder(files.filter(isPicture)) : [];
  /** @param {File} file */
  const why = (file) =>
    isPicture(file) ? "web_no_pictures" : KINDS.list.test(file.name) ? "one_list" : "unknown_file";
  const problems = files
    .filter((file) => file !== list && !pictures.includes(file))
    .map((file) => ({ message: say(why(file), { name: file.name }) }));
  if (!list && !pictures.length) throw new Refusal(problems);
  const file = list && (await upload(list));
  const dialog = before ?? open(list && !page?.deck?.rows ? null : page, {});
  if (file) {
    const title = dialog.title || list.name.replace(/\.\w+$/, "");
    update(dialog, { file, text: "", reading: {}, table: null, title });
  }
  const shown = pictures.map((one) => ({ file: one, address: URL.createObjectURL(one) }));
  update(dialog, { pictures: [...dialog.pictures, ...shown], problems });
}

/** @param {File[]} files */
export const takeFiles = (files) =>
  attempt(() => sortFiles(files), state.dialog?.kind === "intake" ? state.dialog : state);

/** @param {File[]} files */
function startScan(files) {
  const page = photosPage("");
  goTo(page);
  addPhotos(page, files);
}

/** @param {IntakeDialog} dialog */
function listOf({ text, file, reading, pictures }) {
  if (!file && !text.trim()) return null;
  const names = pictures.map((one) => one.file.name);
  return { text, file, ...reading, locale: navigator.language, pictures: names };
}

/** @param {IntakeDialog} dialog */
export const isIntakeBusy = (dialog) =>
  dialog.busy || (listOf(dialog) !== null && dialog.read !== JSON.stringify(listOf(dialog)));

export function followIntake() {
  const dialog = state.dialog?.kind === "intake" ? state.dialog : null;
  const body = dialog && listOf(dialog);
  const read = async (/** @type {AbortSignal} */ signal) => {
    if (!dialog) return;
    try {
      const table = await ask("table", { body, signal });
      update(dialog, {
        table,
        read: JSON.stringify(body),
        problems: dialog.read ? [] : dialog.problems,
      });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      update(dialog, { table: null, read: JSON.stringify(body), problems: error.problems });
    }
  };
  follow(body && JSON.stringify(body), read, dialog?.table ? READ_AFTER : 0);
}

/** @param {IntakeDialog} dialog */
async function make(dialog) {
  const { into, use, illustrate, replace, title } = dialog;
  const [files, table] = [dialog.pictures.map(({ file }) => file), listOf(dialog)];
  if (use === "photos" && !table) return startScan(files);
  const { taken: pictures, problems } = await eachFile(files, (file) => upload(file, "picture"));
  if (!table && !pictures.length) throw new Refusal(problems);
  if (state.dialog !== dialog) return;
  const page = into ?? deckPage("");
  const [whole, drawings] = [use === "face", use === "drawing"];
  const add = { table, pictures, whole, drawings, illustrate, replace, title };
  const done = into ? (table ? "did_rows" : "did_file") : "";
  const { unmatched = [], problems: unused = [], deck } = await change(page, () => ({ add }), done);
  if (into) closeDialog();
  else goTo(page);
  if (unmatched.length)
    problems.push({
      message: say("unmatched", { names: abridged(unmatched), example: deck.cards[0].label }),
    });
  update(state, { problems: [...problems, ...unused] });
  afterwards.get(dialog)?.();
  for (const { address } of dialog.pictures) URL.revokeObjectURL(address);
}

/** @param {IntakeDialog} dialog @param {Table} table */
function tableView(dialog, table) {
  const { reading } = dialog;
  /** @param {IntakeDialog["reading"]} changes */
  const read = (changes) =>
    update(dialog, { reading: { ...reading, columns: undefined, ...changes } });
  const { columns } = reading;
  const keys = columns
    ? table.letters.map(
        (letter) => Object.keys(columns).find((key) => columns[key] === letter) ?? "",
      )
    : table.keys;
  /** Each place on a card takes one column. @param {number} column @param {string} key */
  const assign = (column, key) => {
    const chosen = keys.map((one, index) => (index === column ? key : one === key ? "" : one));
    const given = chosen.flatMap((one, index) => (one ? [[one, table.letters[index]]] : []));
    read({
      columns: Object.fromEntries([
        ...[...COLUMNS, ...keys.filter(Boolean)].map((one) => [one, ""]),
        ...given,
      ]),
    });
  };
  /** @param {string} letter @param {number} column */
  const heading = (letter, column) => {
    const offered = [...new Set(["", ...COLUMNS, keys[column]])];
    /** @type {Choices} */
    const choices = offered.map((key) => [
      key,
      !key || COLUMNS.includes(key) ? say(`column_${key || "none"}`) : key,
    ]);
    const name = table.headings?.[column];
    return html`<th>
      ${select(`column-${column}`, choices, keys[column], (key) => assign(column, key), name || letter)}<bdi
        >${name}</bdi
      >
    </th>`;
  };
  const { offered_separator: offered } = table;
  const separator = textBox(
    "separator",
    say("separator"),
    reading.separator ?? "",
    (typed) => read({ separator: typed || null }),
    table.separator?.replace("\t", "⇥") ?? "",
  );
  return html`<h3>${say("columns")}</h3>
    ${table.sheets.length > 1 ? choiceBox("which-sheet", say("sheet"), asChoices(table.sheets), table.sheet ?? "", (sheet) => read({ sheet, header: undefined })) : ""}
    <div class="scroll" tabindex="0" role="group" aria-label=${say("columns")}>
      <table id="columns">
        <tr>
          ${table.letters.map(heading)}
        </tr>
        ${table.rows.map(
          (cells) =>
            html`<tr>
              ${cells.map((cell, column) => html`<td dir="auto" class=${keys[column] ? "" : "unused"}>${cell}</td>`)}
            </tr>`,
        )}
        ${
          table.more
            ? html`<tr>
                <td colspan=${table.letters.length}>…</td>
              </tr>`
            : ""
        }
      </table>
    </div>
    <div class="bar">
      ${tick("header", say("header"), reading.header ?? Boolean(table.headings), (header) => read({ header }))}
      ${table.sheets.length ? "" : html`<div class="inline">${separator}</div>`}
    </div>
    ${offered && !reading.separator ? html`<p class="warning">${button(say("use_separator", { sign: offered === "tab" ? "⇥" : offered }), () => read({ separator: offered }), { id: "use-separator", look: "link" })}</p>` : ""}
    ${table.may_be_headings && !table.headings && reading.header === undefined ? html`<p class="warning">${say("may_be_headings")}</p>` : ""}
    ${table.missing.length ? html`<p class="warning">${say("awaited", { names: abridged(table.missing) })} ${button(say("choose_files"), () => chooseFiles(takeFiles, { multiple: true }), { look: "link" })}</p>` : ""}
    ${keys.some((key) => FRONTS.includes(key)) ? "" : problemList([{ message: say("columns_no_front") }])}
    ${problemList(table.problems.slice(0, 5))}${problemList(table.warnings, "warning")}`;
}

/** @param {IntakeDialog} dialog */
function picturesView(dialog) {
  const uses = [
    "image",
    ...(can.photos ? ["drawing"] : []),
    "face",
    ...(can.photos && !dialog.into && !listOf(dialog) ? ["photos"] : []),
  ];
  const more = dialog.pictures.length - MOST_SHOWN;
  return html`<div class="thumbs">
      ${dialog.pictures.slice(0, MOST_SHOWN).map(({ file, address }) => html`<img src=${address} alt=${file.name} />`)}
      ${more > 0 ? html`<span dir="ltr">+${more}</span>` : ""}
    </div>
    <fieldset id="use" class="field options">
      <legend>${say("pictures_are")}</legend>
      ${radios(
        "use",
        uses.map((use) => [use, say(`use_${use}`), say(`use_${use}_help`)]),
        dialog.use,
        (use) => update(dialog, { use }),
      )}
    </fieldset>`;
}

/** @param {IntakeDialog} dialog */
export function intakeView(dialog) {
  const { into, file, pictures } = dialog;
  const table = listOf(dialog) && dialog.table;
  const isScan = dialog.use === "photos" && !table;
  const ready = listOf(dialog)
    ? Boolean(table && !table.problems.length && table.keys.some((key) => FRONTS.includes(key)))
    : pictures.length > 0;
  const press = async () => {
    update(dialog, { busy: true });
    await attempt(() => make(dialog), dialog);
    update(dialog, { busy: false });
  };
  const list = html`<textarea
    id="more-list"
    rows="3"
    dir="auto"
    placeholder=${say("list_example")}
    .value=${dialog.text}
    @input=${onValue((text) => update(dialog, { text }))}
  ></textarea>`;
  const others = html`<div class="bar">
    ${button(say("choose_files"), () => chooseFiles(takeFiles, { multiple: true }), { id: "more-files", icon: "files", look: "soft" })}
    ${into ? button(say("new_card"), () => openCard(into, null), { id: "new-card", icon: "mine", look: "soft" }) : ""}
  </div>`;
  /** @type {Choices} */
  const ways = [
    ["add", say("add_to_deck")],
    ["replace", say("replace_cards")],
  ];
  return html`${dialogHead(into ? say(into.deck?.rows ? "add_cards" : "card_pictures") : say("new_deck"))}
    <div class="body">
      ${
        file
          ? html`<p>
              <strong><bdi>${file.name}</bdi></strong>
            </p>`
          : pictures.length && !dialog.text
            ? ""
            : labelled("more-list", say("list"), list)
      }
      ${listOf(dialog) || pictures.length ? "" : others} ${table ? tableView(dialog, table) : ""}
      ${table?.offered.length ? tick("illustrate", say("offer_pictures", { number: table.offered.length }), dialog.illustrate, (illustrate) => update(dialog, { illustrate }), html`<span class="emoji">${table.offered.slice(0, MOST_SHOWN).join(" ")}</span>`) : ""}
      ${pictures.length ? picturesView(dialog) : ""}
      ${into || isScan ? "" : textBox("new-title", say("title"), dialog.title, (title) => update(dialog, { title }), say("cards"))}
      ${into && table ? html`<fieldset class="field" aria-label=${say("add_cards")}>${radios("way", ways, dialog.replace ? "replace" : "add", (way) => update(dialog, { replace: way === "replace" }))}</fieldset>` : ""}
      ${problemList(dialog.problems)}
    </div>
    <div class="foot">
      <strong id="found" role="status"
        >${table ? say("scan_found", { number: table.cards }) : ""}</strong
      >
      ${button(say("cancel"), closeDialog, { id: "cancel", look: "quiet" })}
      ${button(say(isScan ? "go_on" : "use_columns"), press, { id: "make", look: "main", off: !ready, busy: dialog.busy })}
    </div>`;
}
