// For a teacher: PIK by year level, and the kit that takes least paper.

import { $, make, nameOf, offer, onPress, say, showValue } from "./page.js";
import { change, deck, known, options, setOption, state } from "./state.js";

const KIT = { box: "band", rulebook: "rulecard" };

const hasKit = () => options().size === "class" && Object.entries(KIT).every(([dear, cheap]) => state.parts.includes(cheap) && !state.parts.includes(dear));

function useKit(on) {
  const others = state.parts.filter((part) => !Object.entries(KIT).flat().includes(part));
  state.parts = [...new Set(["cards", ...others, ...(on ? Object.values(KIT) : Object.keys(KIT))])];
  setOption("size", on ? "class" : "");
}

function setYear(key, value) {
  // Other numbers move the cards, so a picture that went by its card's place now goes by its name.
  for (const [place, picture] of Object.entries(deck().pictures)) picture.card ??= known.deck?.cards[place]?.names[0];
  const year = { ...deck().year, [key]: value };
  if (!year.numbers?.trim() && (year.level ?? "everything") === "everything") delete deck().year;
  else deck().year = year;
  Object.assign(state, { lost: [], sheet: 0 });
}

function takeCheaper({ size, parts }) {
  if (size) setOption("size", size);
  if (parts) state.parts = [...new Set(state.parts.map((part) => (parts.split(",").includes(KIT[part]) ? KIT[part] : part)))];
}

function costRow({ options: choice, sheets, cuts, minutes }) {
  const standIns = Object.values(KIT).filter((part) => choice.parts?.split(",").includes(part));
  const names = [...(choice.size ? [nameOf("size", choice.size)] : []), ...standIns.map((part) => nameOf("part", part))];
  const label = names.length > Object.keys(KIT).length ? say("class_kit") : names.join(" + ");
  const take = () => {
    change(() => takeCheaper(choice));
    $("class-kit").focus();
  };
  const name = label ? onPress(make("button", { className: "quiet" }, label), take) : say("cost_now");
  const both = ([singly, stacked]) => make("td", {}, String(singly), " ", make("small", {}, `(${stacked})`));
  return make("tr", {}, make("th", { scope: "row" }, name), make("td", {}, String(sheets)), both(cuts), both(minutes));
}

export function showCosts(costs) {
  $("costs").hidden = !costs.length;
  $("cost-rows").replaceChildren(...costs.map(costRow));
}

export function showClasses() {
  const { level = "everything", numbers } = deck().year ?? {};
  const { years } = known.setup;
  $("years").hidden = state.game !== "pik" || !(state.task === "print" || deck().year || $("years").contains(document.activeElement));
  offer($("year"), Object.values(years).map(({ name, ages }) => [name, say("year_ages", { level: nameOf("year", name), ages: ages.join("–") })]), level);
  $("numbers").placeholder = years[level].numbers;
  showValue($("numbers"), numbers);
  $("kit").hidden = !known.deck?.parts.includes("rulecard");
  $("class-kit").checked = hasKit();
}

export function setUpClasses() {
  $("year").oninput = ({ target: { value } }) => change(() => setYear("level", value));
  $("numbers").oninput = ({ target: { value } }) => change(() => setYear("numbers", value));
  $("class-kit").oninput = ({ target: { checked } }) => change(() => useKit(checked));
}
