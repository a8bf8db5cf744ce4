// A box for a pack whose own has worn out.

import { attempt, download, upload } from "./calls.js";
import { can } from "./edition.js";
import { PICTURE_FILES, button, chooseFiles, dialogHead, problemList, textBox } from "./pieces.js";
import { focusOn, state, update } from "./state.js";
import { html } from "./vendor/lit-html.js";
import { say } from "./words.js";

export function openBox() {
  update(state, {
    dialog: { kind: "box", typed: { size: "", stack: "", title: "" }, image: null, problems: [] },
  });
  focusOn("#b-size");
}

/** @param {BoxDialog} dialog */
export function boxView(dialog) {
  const { typed, image } = dialog;
  /** @param {string} key @param {string} label @param {string} [example] */
  const field = (key, label, example) =>
    textBox(
      `b-${key}`,
      say(label),
      typed[key],
      (value) => update(typed, { [key]: value }),
      example,
    );
  /** @param {File[]} files */
  const take = ([file]) =>
    attempt(async () => update(dialog, { image: await upload(file, "picture") }), dialog);
  const get = () => attempt(() => download("box", { body: { ...typed, image } }), dialog);
  return html`${dialogHead(say("any_box"))}
    <div class="body">
      <div class="pair">
        ${field("size", "old_size", "57x89")}${field("stack", "box_stack", "18")}
      </div>
      ${field("title", "title")}
      ${can.pictures ? html`<div class="bar">${button(say("box_image"), () => chooseFiles(take, { accept: PICTURE_FILES }), { icon: "picture", look: "soft" })}<bdi>${image?.name}</bdi></div>` : ""}
      ${problemList(dialog.problems)}
    </div>
    <div class="foot">
      ${button(say("take_out"), get, { id: "get-box", icon: "download", look: "main" })}
    </div>`;
}
