// Draws the fields that the studio lists for a deck. It knows their kinds, and none of their names.

import { attempt } from "./calls.js";
import {
  downloadOf,
  dropDrafts,
  figures,
  setFields,
  setFiles,
  shownValue,
  typeField,
} from "./changes.js";
import { can } from "./edition.js";
import {
  PICTURE_FILES,
  button,
  choiceBox,
  chooseFiles,
  iconButton,
  labelled,
  onValue,
  problemList,
  select,
  tick,
} from "./pieces.js";
import { focusOn, update } from "./state.js";
import { html, nothing } from "./vendor/lit-html.js";
import { quoted, say } from "./words.js";

// Milliseconds after the last key. Half a size is no size, so that waits longer.
const [SOON, LATER] = [150, 900];
const OTHER = "\u0000";

/** @typedef {{ page: DeckPage, field: Field, id: string, value: string, wrong: boolean, set: (value: string) => unknown }} Shown */

/** @param {Shown} shown */
const help = ({ field, id }) =>
  field.help ? html`<small id="${id}-help">${quoted(field.help)}</small>` : "";

/** @param {Shown} shown @param {{ mode?: string, dir?: string, delay?: number }} how */
function typed({ page, field, id, wrong, set }, { mode, dir = "auto", delay = SOON }) {
  const value =
    page.drafts[field.name] ?? (field.value || (mode || dir === "auto" ? "" : field.usual));
  return html`<input
    id=${id}
    dir=${dir}
    autocomplete="off"
    inputmode=${mode ?? nothing}
    placeholder=${field.example || field.usual}
    aria-invalid=${wrong ? "true" : nothing}
    aria-describedby=${field.help ? `${id}-help` : nothing}
    .value=${value}
    @input=${onValue((words) => typeField(page, field.name, words, delay))}
    @change=${onValue((words) => field.name in page.unsent && set(words))}
    @blur=${() => queueMicrotask(() => dropDrafts(page))}
  />`;
}

/** @param {{ mode?: string, dir?: string, delay?: number }} how */
const textField = (how) => (/** @type {Shown} */ shown) =>
  labelled(shown.id, shown.field.label, typed(shown, how), help(shown));

/** @param {Shown} shown */
function choice(shown) {
  const { field, id, value, set } = shown;
  const isListed = field.choices.some(([name]) => name === value);
  const choices = field.choices.concat(isListed ? [] : [[value, value]]);
  return labelled(id, field.label, select(id, choices, value, set), help(shown));
}

/** One of the usual ones, or a width and a height. @param {Shown} shown */
function size(shown) {
  const { page, field, id, value, set } = shown;
  const isTyped = !field.choices.some(([name]) => name === (page.drafts[field.name] ?? value));
  /** @param {string} name */
  const take = (name) => {
    if (name !== OTHER) return set(name);
    update(page.drafts, { [field.name]: "" });
    focusOn(`#${id}-typed`);
  };
  const measures = {
    ...shown,
    id: `${id}-typed`,
    field: { ...field, help: "", usual: "", example: field.personal ? "210x297" : "57x89" },
  };
  return html`${choiceBox(id, field.label, [...field.choices, [OTHER, say("size_other")]], isTyped ? OTHER : value, take)}
  ${isTyped ? labelled(measures.id, say("size_measures"), typed(measures, { dir: "ltr", delay: LATER })) : ""}`;
}

/** @param {Shown} shown */
const samples = ({ page, field, id, value, set }) =>
  html`<fieldset id=${id} class="field">
    <legend>${field.label}</legend>
    <div class="samples">
      ${field.choices.map(([name, label]) => {
        const image = page.samples.images[`${field.name} ${name}`];
        const why = page.samples.images[`${field.name} ${name} why`];
        return html`<label>
          <input
            type="radio"
            name=${id}
            value=${name}
            .checked=${name === value}
            @change=${() => set(name)}
          />
          <span class="face"
            >${image ? html`<img src=${image} alt="" />` : why ? html`<small>${quoted(why)}</small>` : ""}</span
          >
          ${label}
        </label>`;
      })}
    </div>
  </fieldset>`;

/** @param {Shown} shown */
function ticks({ field, id, value, set }) {
  const chosen = value.split(",");
  /** @param {string} name @param {boolean} on */
  const take = (name, on) =>
    set((on ? [...chosen, name] : chosen.filter((one) => one !== name)).join(","));
  return html`<fieldset id=${id} class="field">
    <legend>${field.label}</legend>
    ${field.choices.map(([name, label, about]) => tick(`${id}-${name}`, label, chosen.includes(name), (on) => take(name, on), about))}
  </fieldset>`;
}

/** @param {Shown} shown */
const colour = ({ page, field, id, value }) =>
  html`<div class="field colour">
    <input
      id=${id}
      type="color"
      .value=${value}
      @input=${onValue((code) => typeField(page, field.name, code.toUpperCase(), SOON))}
    />
    <label for=${id}>${field.label}</label>
  </div>`;

/** @param {Shown} shown */
function motif({ page, field, id, value, set }) {
  const isOwn = !field.choices.some(([name]) => name === value);
  const choose = () =>
    chooseFiles((files) => setFiles(page, field.name, files, "picture"), { accept: PICTURE_FILES });
  const choices = field.choices.concat(isOwn ? [[value, say("motif_picture"), ""]] : []);
  return html`<div class="field motif">
    ${select(id, choices, value, set, field.label)}
    ${can.pictures ? iconButton("picture", `${field.label}: ${say("motif_picture")}`, choose, { id: `${id}-file` }) : ""}
  </div>`;
}

/** @param {string} accept @param {"picture" | "font"} [check] */
const file = (accept, check) => (/** @type {Shown} */ shown) => {
  const { page, field, id, value } = shown;
  if (check === "picture" && !can.pictures) return "";
  const choose = () =>
    chooseFiles((files) => setFiles(page, field.name, files, check), { accept, multiple: !check });
  const remove = () =>
    setFields(page, { [field.name]: "" }, "did_remove").then(() => focusOn(`#${id}`));
  return html`<div class="field file">
    ${button(field.label, choose, { id, icon: check === "picture" ? "picture" : "files" })}
    ${value ? html`<div class="bar"><bdi>${value.split("/").at(-1)}</bdi>${iconButton("remove", `${say("remove")}: ${field.label}`, remove, { id: `${id}-remove` })}</div>` : ""}
    ${help(shown)}
  </div>`;
};

/** @type {Record<string, (shown: Shown) => unknown>} */
const KINDS = {
  text: textField({ delay: 2 * SOON }),
  code: textField({ dir: "ltr", delay: LATER }),
  count: textField({ mode: "numeric", delay: 2 * SOON }),
  length: textField({ mode: "decimal", delay: LATER }),
  words: ({ page, field, id, value }) =>
    labelled(
      id,
      field.label,
      html`<textarea
        id=${id}
        rows="2"
        dir="auto"
        .value=${value}
        @input=${onValue((words) => typeField(page, field.name, words, LATER))}
      ></textarea>`,
    ),
  tick: ({ field, id, value, set }) =>
    tick(id, field.label, value === "true", (on) => set(`${on}`), field.help && quoted(field.help)),
  another: ({ field, id, value, set }) =>
    html`<div class="field">
      ${button(field.label, () => set(String(Number(value) + 1)), { id, icon: "turn" })}
    </div>`,
  /** The sheet, whose `example` is its columns and its card's width and height. */
  places: ({ field, id, value, set }) => {
    const [columns, width, height] = field.example.split(" ");
    return html`<fieldset id=${id} class="field">
      <legend>${field.label}</legend>
      <div
        class="places"
        dir="ltr"
        .style=${`--columns: ${columns}; --shape: ${width} / ${height}`}
      >
        ${field.choices.map(([place]) => html`<button type="button" value=${place} class=${Number(place) < Number(value) ? "used" : ""} aria-pressed=${place === value} @click=${() => set(place)}>${place}</button>`)}
      </div>
    </fieldset>`;
  },
  yaml: file(".yaml,.yml"),
  choice,
  size,
  samples,
  ticks,
  colour,
  motif,
  picture: file(PICTURE_FILES, "picture"),
  back: (shown) => {
    const image = shown.page.samples.images.back;
    return html`<div class="the-back">
      <span class="face">${image ? html`<img src=${image} alt=${say("back")} />` : ""}</span
      >${KINDS.picture(shown)}
    </div>`;
  },
  pdf: (shown) => file(".pdf")({ ...shown, value: shown.value && "PDF" }),
  /** What is typed goes into a file, which the call of the field's name gives. */
  fetch: (shown) => {
    const { page, field, id } = shown;
    const get = () => attempt(() => downloadOf(page, field.name));
    const control = html`<div class="bar">
      ${typed(shown, { dir: "ltr" })}${iconButton("download", `${say("take_out")}: ${field.label}`, get, { id: `${id}-get` })}
    </div>`;
    return labelled(id, field.label, control, help(shown));
  },
  font: file(".ttf,.otf,.ttc,.woff", "font"),
  language: file(".yaml,.yml,.ttf,.otf,.ttc"),
};

/** @param {DeckPage} page @param {Field} field */
export function fieldView(page, field) {
  const { name } = field;
  /** @param {Problem[] | undefined} found */
  const own = (found) => (found ?? []).filter((one) => one.field === name);
  const problems = page.refused[name] ?? own(figures(page)?.problems);
  const control = KINDS[field.kind]({
    page,
    field,
    id: `f-${name}`,
    value: shownValue(page, field) || field.usual,
    wrong: problems.length > 0,
    set: (value) => setFields(page, { [name]: value }),
  });
  return html`${field.heading ? html`<h3>${field.heading}</h3>` : ""}${control}${problemList(problems)}${problemList(own(figures(page)?.warnings), "warning")}`;
}
