// The page's words and small pieces. Text is only ever set as text, never as markup.

export const $ = (id) => document.getElementById(id);

let strings = {};

export function say(key, values = {}) {
  const words = strings[key.includes(".") ? key : `studio.${key}`] ?? key;
  return words.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

// A theme, ink or part that has no string yet shows its own name.
export const nameOf = (kind, name) => strings[`studio.${kind}_${name}`] ?? name;

export function speak(setup) {
  strings = setup.strings;
  document.documentElement.lang = setup.language;
  for (const node of document.querySelectorAll("[data-say]")) node.textContent = say(node.dataset.say);
  for (const node of document.querySelectorAll("[data-label]")) node.ariaLabel = say(node.dataset.label);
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
  fill(parent, entries, () =>
    entries.map(([value, label]) =>
      make(
        "label",
        { className: type === "checkbox" ? "tick" : "" },
        make("input", { type, value, name: parent.id }),
        make("span", {}, label),
      ),
    ),
  );
  for (const input of parent.querySelectorAll("input")) input.checked = chosen.includes(input.value);
}

// Unlike `disabled`, this keeps the focus on a button that has just reached its end.
export const enable = (button, on) => button.setAttribute("aria-disabled", String(!on));

export function onPress(id, action) {
  $(id).addEventListener("click", () => $(id).ariaDisabled !== "true" && action());
}

export const sentence = ({ message, hint }) =>
  [message, hint].filter(Boolean).map((part) => part[0].toUpperCase() + part.slice(1)).join(". ").replace(/`([^`]*)`/g, "“$1”");

let problemCount = 0;

// Each problem goes beside its field. `source` says whose earlier problems these replace.
export function showProblems(source, problems, root = document.querySelector("main"), fallback = "") {
  for (const old of document.querySelectorAll(`.problem[data-source="${source}"]`)) {
    const control = old.parentElement.querySelector(`[aria-errormessage="${old.id}"]`);
    for (const name of ["aria-invalid", "aria-errormessage"]) control?.removeAttribute(name);
    old.remove();
  }
  const homeOf = (field) =>
    [...root.querySelectorAll("[data-field]")].find(
      (node) => node.dataset.field === field && !node.closest(`[data-for]:not([data-for~="${document.body.dataset.task}"])`),
    );
  for (const problem of problems) {
    const home = homeOf(problem.field || fallback) ?? homeOf(fallback);
    const details = make("span", { lang: problem.lang ?? "en" }, sentence(problem));
    const note = make("p", { className: "problem", role: "alert", id: `problem-${++problemCount}` });
    note.append(...(problem.lang ? [] : [make("strong", {}, say("problem")), " "]), details);
    if ([...home.querySelectorAll(".problem")].some((other) => other.textContent === note.textContent)) continue;
    note.dataset.source = source;
    home.append(note);
    home.closest("details")?.setAttribute("open", "");
    const control = home.querySelector("input:not([type=radio], [type=checkbox]), select");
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
    const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns, Home: -index, End: items.length - 1 - index };
    if (index < 0 || !(event.key in steps)) return;
    event.preventDefault();
    items[index + steps[event.key]]?.focus();
  });
  parent.addEventListener("focusin", (event) => {
    if (!event.target.matches(selector)) return;
    for (const item of parent.querySelectorAll(selector)) item.tabIndex = item === event.target ? 0 : -1;
  });
}
