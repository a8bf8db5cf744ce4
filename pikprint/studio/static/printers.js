// Saved printers: line one up with the test sheet; check, rename or remove it.

import { ask, attempt, download, inTurn, post } from "./calls.js";
import {
  asChoices,
  button,
  choiceBox,
  chooseFiles,
  dialogHead,
  problemList,
  radios,
  textBox,
} from "./pieces.js";
import { focusOn, lookAgain, setup, state, update } from "./state.js";
import { html } from "./vendor/lit-html.js";
import { quoted, say } from "./words.js";

const READINGS = ["across", "down", "bottom", "ruler_across", "ruler_down"];

/** @param {PrintersDialog} dialog @param {Printer | null} of */
function lineUp(dialog, of) {
  const middle = (setup().letters.length - 1) / 2;
  const [ends = "", sides = ""] = (dialog.list?.margin ?? of?.margin ?? []).map(String);
  const flip = of?.flip ?? dialog.list?.flip ?? "long";
  const answers = {
    name: of?.name ?? "",
    flip,
    across: setup().letters[middle],
    down: String(middle + 1),
    bottom: "",
    front_offset: of?.front_offset.some(Boolean) ? of.front_offset.join("; ") : "",
    ends,
    sides,
  };
  update(dialog, { lining: { of, answers }, saved: "", problems: [] });
  focusOn("#test-sheet");
}

export function openPrinters() {
  /** @type {PrintersDialog} */
  const dialog = { kind: "printers", list: null, lining: null, saved: "", problems: [] };
  update(state, { dialog });
  attempt(async () => {
    update(dialog, { list: await inTurn(() => ask("printers")) });
    if (!dialog.list?.printers.length) lineUp(dialog, null);
  }, dialog);
}

/** @param {PrintersDialog} dialog @param {string} path @param {unknown} body @param {Words} [query] */
async function send(dialog, path, body, query) {
  update(dialog, { list: await post(path, { query, body }) });
  lookAgain();
}

/** @param {PrintersDialog} dialog @param {NonNullable<PrintersDialog["lining"]>} lining */
async function save(dialog, { of, answers }) {
  const name = answers.name.trim().replace(/\s+/g, " ");
  const other = dialog.list?.printers.find((one) => one.name.toLowerCase() === name.toLowerCase());
  if (!name) focusOn("#p-name");
  if (of && !answers.sheet) {
    update(dialog, { problems: [{ message: say("which_test") }] });
    return focusOn("[name=which-test]");
  }
  if (other && other.name !== of?.name && !confirm(say("confirm_printer", { printer: other.name })))
    return;
  const carried =
    of && answers.sheet === "corrected" ? [...of.back_offset, ...of.scale] : [0, 0, 1, 1];
  const readings = Object.fromEntries(READINGS.map((key) => [key, (answers[key] ?? "").trim()]));
  await send(dialog, "save-printer", {
    name,
    flip: answers.flip,
    ends: answers.ends,
    sides: answers.sides,
    readings,
    carried,
    carried_turn: of && answers.sheet === "corrected" ? of.back_turn : 0,
    front_offset: answers.front_offset,
  });
  update(dialog, { lining: null, saved: say("saved", { printer: name }) });
  focusOn("#close");
}

/** @param {PrintersDialog} dialog @param {NonNullable<PrintersDialog["lining"]>} lining */
function liningView(dialog, lining) {
  const { of, answers } = lining;
  /** @param {string} key */
  const take = (key) => (/** @type {string} */ value) => update(answers, { [key]: value });
  /** @param {string} key @param {string} label @param {string} [example] */
  const typed = (key, label, example) =>
    textBox(`p-${key}`, say(label), answers[key] ?? "", take(key), example);
  /** @param {string} key @param {Choices} choices */
  const chosen = (key, choices) =>
    choiceBox(`p-${key}`, say(`calibrate.${key}`), choices, answers[key], take(key));
  const letters = [...setup().letters];
  const numbers = letters.map((_, index) => String(index + 1));
  /** @type {Choices} */
  const flips = ["long", "short"].map((flip) => [flip, say(`calibrate.${flip}`)]);
  const testSheet = async () => {
    await download("test-sheet", { body: { name: of?.name ?? "", flip: answers.flip } });
    update(answers, { sheet: "corrected" });
  };
  /** @type {Choices} */
  const sheets = [
    ["corrected", say("test_corrected", { printer: of?.name ?? "" })],
    ["plain", say("test_plain")],
  ];
  return html`<ol class="steps">
    <li>
      <h3>${say("test_step")}</h3>
      <p>${say("test_help")} ${dialog.list?.by_hand ? say("test_by_hand") : ""}</p>
      ${button(say("test_download"), () => attempt(testSheet, dialog), { id: "test-sheet", icon: "download" })}
    </li>
    <li>
      <h3>${say("read_step")}</h3>
      ${
        of
          ? html`<fieldset class="field">
              <legend>${say("which_test")}</legend>
              ${radios("which-test", sheets, answers.sheet ?? "", take("sheet"))}
            </fieldset>`
          : ""
      }
      <div class="pair">
        ${chosen("across", asChoices(letters))} ${chosen("down", asChoices(numbers))}
        ${chosen("bottom", asChoices(["", ...letters]))}
      </div>
    </li>
    <li>
      <h3>${say("calibrate.checks")}</h3>
      ${chosen("flip", flips)}
      <p>${say("calibrate.margin")}</p>
      <div class="pair">
        ${typed("ends", "margin_ends")}${typed("sides", "margin_sides")}
        ${typed("ruler_across", "ruler_across", "150")}${typed("ruler_down", "ruler_down", "200")}
        ${typed("front_offset", "front_offset", "0; 0")}
      </div>
    </li>
    <li>
      <h3>${say("save_step")}</h3>
      ${typed("name", "printer_name")}
    </li>
  </ol>`;
}

/** @param {PrintersDialog} dialog @param {Printer} printer */
function printerView(dialog, printer) {
  const { name } = printer;
  /** @param {string} key @param {() => Promise<unknown> | void} action */
  const act = (key, action) =>
    button(say(key), () => attempt(async () => action(), dialog), {
      look: "soft",
      name: `${say(key)}: ${name}`,
    });
  const rename = async () => {
    const typed = prompt(say("printer_name"), name);
    if (typed !== null) await send(dialog, "rename-printer", { name, new_name: typed });
  };
  const forget = async () =>
    confirm(say("confirm_forget", { printer: name })) && send(dialog, "forget-printer", { name });
  return html`<li aria-current=${printer.in_use}>
    <strong><bdi>${name}</bdi></strong>
    <small>${quoted(printer.about)}</small>
    <div class="bar">
      ${act("check_printer", () => lineUp(dialog, printer))}${act("rename", rename)}${act("remove", forget)}
    </div>
  </li>`;
}

/** @param {PrintersDialog} dialog @param {File} file */
async function bringIn(dialog, file) {
  await send(dialog, "printers-in", file, { name: file.name });
  const clashes = dialog.list?.clashes ?? [];
  if (clashes.length && confirm(say("confirm_printer", { printer: clashes.join(", ") }))) {
    await send(dialog, "printers-in", file, { name: file.name, replace: "yes" });
  }
  update(dialog, { lining: null });
}

/** @param {PrintersDialog} dialog */
export function printersView(dialog) {
  const { list, lining } = dialog;
  const printers = list?.printers ?? [];
  const choose = () =>
    chooseFiles(([file]) => attempt(() => bringIn(dialog, file), dialog), { accept: ".yaml,.yml" });
  const saved = html`<p id="saved" role="status">${dialog.saved}</p>
    <ul id="printers">
      ${printers.map((printer) => printerView(dialog, printer))}
    </ul>`;
  const takeOut = () => attempt(() => download("printers-out", {}), dialog);
  return html`${dialogHead(say("calibrate"))}
    <div class="body">
      ${lining ? liningView(dialog, lining) : saved}
      <div class="bar">
        ${printers.length && !lining ? button(say("web_printers_out"), takeOut, { id: "printers-out", look: "link" }) : ""}
        ${printers.length && lining ? "" : button(say("web_printers_in"), choose, { id: "printers-in", look: "link" })}
      </div>
    </div>
    <div class="foot">
      ${problemList(dialog.problems)}
      ${lining && printers.length ? button(say("cancel"), () => update(dialog, { lining: null, problems: [] }), { look: "quiet" }) : ""}
      ${
        lining
          ? button(say("save_printer"), () => attempt(() => save(dialog, lining), dialog), {
              id: "save-printer",
              look: "main",
            })
          : button(say("new_printer"), () => lineUp(dialog, null), {
              id: "new-printer",
              icon: "add",
              off: !list,
            })
      }
    </div>`;
}
