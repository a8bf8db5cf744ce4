// Small pieces that every page is made of.

import { state, update } from "./state.js";
import { html, nothing } from "./vendor/lit-html.js";
import { say, told } from "./words.js";

export const PICTURE_FILES = "image/*,.heic,.svg,.tif,.tiff";

/** @type {Words} */
const ICONS = {
  add: "M12 5v14M5 12h14",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  camera:
    "M3 8.5a1.5 1.5 0 0 1 1.5-1.5H7l1.5-2.5h7L17 7h2.5A1.5 1.5 0 0 1 21 8.5V18a1.5 1.5 0 0 1-1.5 1.5h-15A1.5 1.5 0 0 1 3 18zM12 16.5a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7z",
  class:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7zM2.5 20a6.5 6 0 0 1 13 0M16 4.3a3.5 3.5 0 0 1 0 6.4M18 14.5a6 6 0 0 1 3.5 5.5",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 8h10v13H9zM5 16V3h10",
  deck: "M4.5 12h1M11.5 12h1M18.5 12h1",
  download: "M12 4v11M7 10.5l5 5 5-5M5 20h14",
  files: "M12 16V5M7 9.5l5-5 5 5M5 20h14",
  look: "M12 3a9 9 0 1 0 0 18c1.5 0 2.2-1.2 1.7-2.4-.6-1.4.3-2.6 1.8-2.6H17a4 4 0 0 0 4-4c0-5-4-9-9-9zM7.5 12h.01M9.5 7.7h.01M14.5 7.7h.01",
  mine: "M4 20l1-4.5L16.5 4a2 2 0 0 1 3.5 3.5L8.5 19zM14.5 6l3.5 3.5",
  picture: "M4 5h16v14H4zM4 16l5-5 4 4 2.5-2.5L20 17M15.5 9h.01",
  play: "M5 4h14a1 1 0 0 1 1 1v14a1 1 0 0 1-1 1H5a1 1 0 0 1-1-1V5a1 1 0 0 1 1-1zM8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01",
  search: "M10.5 17a6.5 6.5 0 1 0 0-13 6.5 6.5 0 0 0 0 13zM15.5 15.5L20 20",
  print: "M7 9V3.5h10V9M7 17H3.5V9h17v8H17M7 14h10v6.5H7z",
  remove: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
  replace:
    "M7.5 3h9A1.5 1.5 0 0 1 18 4.5v15a1.5 1.5 0 0 1-1.5 1.5h-9A1.5 1.5 0 0 1 6 19.5v-15A1.5 1.5 0 0 1 7.5 3zM10 10a2 2 0 1 1 3 1.7c-.7.4-1 .8-1 1.5M12 16.2h.01",
  sheets: "M5 3h14v18H5zM5 12h14M12 3v18",
  tick: "M5 12.5l4.5 4.5L19 7.5",
  turn: "M19.5 12a7.5 7.5 0 1 1-2.5-5.6L19.5 9M19.5 4v5h-5",
};

/** @param {string} name */
export const icon = (name) =>
  html`<svg class="icon ${name}" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${ICONS[name] ?? ""} />
  </svg>`;

/**
 * @typedef {{ id?: string, icon?: string, look?: string, name?: string, off?: boolean, busy?: boolean }} Button
 * Unlike `disabled`, being `off` keeps the focus on a button that has just reached its end.
 * @param {unknown} words
 * @param {() => unknown} press
 * @param {Button} [how] `name` is for those who cannot see which thing it is beside.
 */
export const button = (words, press, { id, icon: sign, look = "", name, off, busy } = {}) =>
  html`<button
    type="button"
    id=${id ?? nothing}
    class=${look}
    aria-label=${name ?? nothing}
    title=${words ? nothing : name}
    aria-disabled=${off ? "true" : nothing}
    aria-busy=${busy ? "true" : nothing}
    @click=${() => off || busy || press()}
  >
    ${sign ? icon(sign) : ""}${words ? html`<span>${words}</span>` : ""}
  </button>`;

/** @param {string} sign @param {string} name @param {() => unknown} press @param {Button} [how] */
export const iconButton = (sign, name, press, how) =>
  button("", press, { icon: sign, name, look: "round", ...how });

/** @param {(value: string) => unknown} take */
export const onValue = (take) => (/** @type {{ target: HTMLInputElement }} */ event) =>
  take(event.target.value);

/**
 * @param {string} id
 * @param {unknown} label
 * @param {boolean} on
 * @param {(on: boolean) => unknown} take
 * @param {unknown} [help]
 */
export const tick = (id, label, on, take, help) =>
  html`<label class="tick">
    <input
      type="checkbox"
      id=${id}
      .checked=${on}
      @change=${(/** @type {{ target: HTMLInputElement }} */ event) => take(event.target.checked)}
    />
    <span>${label}${help ? html` <small>${help}</small>` : ""}</span>
  </label>`;

/**
 * @param {string} id
 * @param {Choices} choices
 * @param {string} chosen
 * @param {(value: string) => unknown} take
 * @param {string} [name] Where it has no label.
 */
export function select(id, choices, chosen, take, name) {
  /** It shows what the state has, also where that refuses the choice. @param {{ target: HTMLSelectElement }} event */
  const change = ({ target }) => {
    const { value } = target;
    target.value = chosen;
    take(value);
  };
  return html`<select id=${id} aria-label=${name ?? nothing} @change=${change}>
    ${choices.map(([value, label]) => html`<option value=${value} .selected=${value === chosen}>${label}</option>`)}
  </select>`;
}

/**
 * @param {string} name
 * @param {Choices} choices
 * @param {string} chosen
 * @param {(value: any) => unknown} take
 */
export const radios = (name, choices, chosen, take) =>
  choices.map(
    ([value, label, help]) =>
      html`<label class="tick">
        <input
          type="radio"
          name=${name}
          value=${value}
          .checked=${value === chosen}
          @change=${() => take(value)}
        />
        <span>${label}${help ? html` <small>${help}</small>` : ""}</span>
      </label>`,
  );

/** @param {string} id @param {string} label @param {unknown} control @param {unknown} [below] */
export const labelled = (id, label, control, below) =>
  html`<div class="field"><label for=${id}>${label}</label>${control}${below}</div>`;

/** @param {string} id @param {string} label @param {string} value @param {(value: string) => unknown} take */
export const textBox = (id, label, value, take, example = "") =>
  labelled(
    id,
    label,
    html`<input
      id=${id}
      dir="auto"
      autocomplete="off"
      placeholder=${example}
      .value=${value}
      @input=${onValue(take)}
    />`,
  );

/** @param {string} id @param {string} label @param {Choices} choices @param {string} chosen @param {(value: string) => unknown} take */
export const choiceBox = (id, label, choices, chosen, take) =>
  labelled(id, label, select(id, choices, chosen, take));

/** Choices that are their own labels. @param {string[]} names @returns {Choices} */
export const asChoices = (names) => names.map((name) => [name, name]);

/** @param {Problem[] | undefined} problems */
export const problemList = (problems = [], look = "problem") =>
  problems.map(
    (one) =>
      html`<div class=${look} role=${look === "problem" ? "alert" : nothing}>${told(one)}</div>`,
  );

/** @param {boolean} open @param {(open: boolean) => unknown} take @param {unknown} content */
export const moreOptions = (open, take, content, inForce = "") =>
  html`<details
    class="more"
    .open=${open}
    @toggle=${(/** @type {{ target: HTMLDetailsElement }} */ event) => take(event.target.open)}
  >
    <summary>${say("more")} <small>${inForce}</small></summary>
    ${content}
  </details>`;

export const closeDialog = () => update(state, { dialog: null });

/** @param {unknown} title @param {() => unknown} close @param {unknown} [between] */
export const dialogHead = (title, close = closeDialog, between = "") =>
  html`<div class="head">
    <h2 id="dialog-title">${title}</h2>
    ${between}${iconButton("close", say("close"), close, { id: "close" })}
  </div>`;

export const homeLink = () =>
  html`<a id="home" class="button quiet" href="#" aria-label=${say("all_decks")}
    >${icon("back")}<span>${say("all_decks")}</span></a
  >`;

/**
 * Opens the browser's own chooser.
 * @param {(files: File[]) => unknown} take
 * @param {{ accept?: string, multiple?: boolean, capture?: string }} [how]
 */
export function chooseFiles(take, { accept = "", multiple = false, capture } = {}) {
  const input = Object.assign(document.createElement("input"), { type: "file", accept, multiple });
  if (capture) input.setAttribute("capture", capture);
  input.onchange = () => input.files?.length && take([...input.files]);
  input.click();
}

/** By name, with 2 before 10. @param {File[]} files */
export const inOrder = (files) =>
  files.toSorted((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
