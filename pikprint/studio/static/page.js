// The page's words and small pieces. Text is only ever set as text, never as markup.

export const $ = (id) => document.getElementById(id);

let strings = {};

export function say(key, values = {}) {
  const words = strings[key.includes(".") ? key : `studio.${key}`] ?? key;
  return words.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

// A theme, ink or part that has no string yet shows its own name.
export const nameOf = (kind, name) => strings[`studio.${kind}_${name}`] ?? name;
export const colourName = (name) => strings[`lists.${name}`]?.split(/[,،]/)[0] ?? name;

export function speak(setup) {
  strings = setup.strings;
  Object.assign(document.documentElement, { lang: setup.language, dir: setup.rtl ? "rtl" : "ltr" });
  for (const node of document.querySelectorAll("[data-say]")) node.textContent = say(node.dataset.say);
  for (const node of document.querySelectorAll("[data-label]")) node.ariaLabel = say(node.dataset.label);
  for (const node of document.querySelectorAll("[data-hint]")) node.placeholder = say(node.dataset.hint);
}

export function make(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

// Rebuilds only when `signature` changes, so that the keyboard's focus is not thrown away.
export function fill(parent, signature, build) {
  const key = JSON.stringify([document.documentElement.lang, signature]);
  if (parent.filledWith === key) return;
  parent.filledWith = key;
  parent.replaceChildren(...build());
}

export function offer(select, entries, value) {
  fill(select, entries, () => entries.map(([name, label]) => new Option(label, name)));
  select.value = value;
}

export function offerInputs(parent, type, entries, chosen) {
  const className = type === "checkbox" ? "tick" : "";
  fill(parent, entries, () =>
    entries.map(([value, label]) => make("label", { className }, make("input", { type, value, name: parent.id }), make("span", {}, label))),
  );
  for (const input of parent.querySelectorAll("input")) input.checked = chosen.includes(input.value);
}

// What is being typed in this tab is left alone.
export function showValue(input, value = "") {
  if (input.value !== value && !(input === document.activeElement && input.value.trim() === value.trim())) input.value = value;
}

// Unlike `disabled`, this keeps the focus on a button that has just reached its end.
export const enable = (button, on) => button.setAttribute("aria-disabled", String(!on));

// A button shows that it is busy, and takes no second press, until its action is over.
export function onPress(idOrButton, action) {
  const button = typeof idOrButton === "string" ? $(idOrButton) : idOrButton;
  button.addEventListener("click", async () => {
    if (button.ariaDisabled === "true" || button.ariaBusy === "true") return;
    const work = action();
    if (!(work instanceof Promise)) return;
    button.ariaBusy = "true";
    await work.finally(() => (button.ariaBusy = null));
  });
  return button;
}

export function onFiles(id, use) {
  $(id).addEventListener("change", async () => {
    const files = [...$(id).files];
    $(id).value = "";
    if (files.length) await use(files);
  });
}

export function onDrop(node, use) {
  node.addEventListener("dragover", () => node.classList.add("over"));
  node.addEventListener("dragleave", () => node.classList.remove("over"));
  node.addEventListener("drop", (event) => {
    event.preventDefault();
    event.stopPropagation();
    for (const over of document.querySelectorAll(".over")) over.classList.remove("over");
    if (event.dataTransfer.files.length) use([...event.dataTransfer.files]);
  });
}

// What stands in backticks is quoted in the page's language, and keeps its own direction.
export const quoted = (words) => words.split("`").map((part, index) => (index % 2 ? make("q", { dir: "auto" }, part) : part));

// A hint so long is a list, which is there for those who open it.
const LONGEST_HINT = 200;

export function sentence({ message, hint }) {
  if (hint?.length > LONGEST_HINT) return [make("details", {}, make("summary", {}, ...sentence({ message })), ...quoted(hint))];
  const parts = [message, hint].filter(Boolean).map((part) => (/^[^\s:]+\.\w+\b/.test(part) ? part : part[0].toUpperCase() + part.slice(1)));
  return quoted(parts.map((part) => (/[.?!؟]$/.test(part) ? part : `${part}.`)).join(" "));
}

let problemCount = 0;

function clearProblems(source) {
  for (const old of document.querySelectorAll(`.problem[data-source="${source}"]`)) {
    const control = old.parentElement.querySelector(`[aria-errormessage="${old.id}"]`);
    for (const name of ["aria-invalid", "aria-errormessage"]) control?.removeAttribute(name);
    old.remove();
  }
}

// Each problem goes beside its field, or after the node `beside`. It replaces those of its `source`.
export function showProblems(source, problems, { root = document.querySelector("main"), fallback = "", beside } = {}) {
  clearProblems(source);
  const inThisTask = (node) => !node.closest(`[data-for]:not([data-for~="${document.body.dataset.task}"])`);
  const homeOf = (field) => [...root.querySelectorAll("[data-field]")].find((node) => node.dataset.field === field && inThisTask(node));
  for (const problem of problems) {
    const home = homeOf(problem.field || fallback) ?? homeOf(fallback) ?? homeOf("");
    const note = make("p", { className: "problem", role: "alert", id: `problem-${++problemCount}` });
    note.append(...(problem.whole ? [] : [make("strong", {}, say("problem")), " "]), ...sentence(problem));
    if ([...home.querySelectorAll(".problem")].some((other) => other.textContent === note.textContent)) continue;
    note.dataset.source = source;
    if (beside?.isConnected) beside.after(note);
    else home.append(note);
    if (beside !== undefined) {
      note.scrollIntoView({ block: "nearest" });
      continue;
    }
    home.closest("details")?.setAttribute("open", "");
    const control = home.querySelector(":scope > input:not([type=file])") ?? home.querySelector(":scope > :is(select, textarea)");
    control?.setAttribute("aria-invalid", "true");
    control?.setAttribute("aria-errormessage", note.id);
  }
}

// One tab stop for a whole grid of cards; the arrow keys move within it.
export function walkWithArrows(parent, selector) {
  parent.addEventListener("keydown", (event) => {
    const items = [...parent.querySelectorAll(selector)];
    const index = items.indexOf(event.target);
    const columns = getComputedStyle(parent).gridTemplateColumns.split(" ").length;
    const on = document.dir === "rtl" ? -1 : 1;
    const steps = { ArrowLeft: -on, ArrowRight: on, ArrowUp: -columns, ArrowDown: columns, Home: -index, End: items.length - 1 - index };
    if (index < 0 || !(event.key in steps)) return;
    event.preventDefault();
    items[index + steps[event.key]]?.focus();
  });
  parent.addEventListener("focusin", (event) => {
    if (!event.target.matches(selector)) return;
    for (const item of parent.querySelectorAll(selector)) item.tabIndex = item === event.target ? 0 : -1;
  });
}
