// Finds one of pikprint's own pictures by a word.

import { ask, follower } from "./calls.js";
import { textBox } from "./pieces.js";
import { update } from "./state.js";
import { html } from "./vendor/lit-html.js";
import { say } from "./words.js";

const ASK_AFTER = 120;
const follow = follower();

/** @param {Picker | null | undefined} picker */
export const isPickerBusy = (picker) => Boolean(picker && picker.of !== picker.word);

/** @param {Picker | null | undefined} picker */
export function followPicker(picker) {
  const word = picker && isPickerBusy(picker) ? picker.word : null;
  const search = async (/** @type {AbortSignal} */ signal) => {
    if (!picker || word === null) return;
    const { pictures } = await ask("pictures", { query: { word }, signal });
    update(picker, { found: pictures, of: word });
  };
  follow(word, search, ASK_AFTER);
}

/** @param {Picker} picker @param {(picture: string) => unknown} take */
export const pickerView = (picker, take) =>
  html`<div id="picker">
    ${textBox("picker-word", say("find_picture"), picker.word, (word) => update(picker, { word }))}
    <div class="emoji" aria-live="polite">
      ${picker.found.map(([picture, name]) => html`<button type="button" title=${name} aria-label=${name} @click=${() => take(picture)}>${picture}</button>`)}
      ${picker.of && !picker.found.length ? html`<small>${say("none_found")}</small>` : ""}
    </div>
  </div>`;
