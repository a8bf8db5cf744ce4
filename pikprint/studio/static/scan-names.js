// Saying which card each one is: once for all the cards that have one drawing.

import { $, fill, make, offer, onPress, say } from "./page.js";
import { askScan, fronts, peek, turn, work } from "./scan-work.js";
import { change } from "./state.js";
import { undoable } from "./undo.js";

// The cleaned pictures are not kept, and are asked for again after a restart.
let sorted = null;

// What the pictures depend on. Turning a card over changes none of it.
const shapes = () => JSON.stringify([peek().game, peek().size, document.documentElement.lang, fronts().map(({ corners }) => corners.map(String).sort())]);

export const isSorted = () => sorted?.shapes === shapes();

export async function sortCards() {
  const asked = shapes();
  const reply = await askScan("sort");
  if (shapes() !== asked) return;
  change(() => {
    const cards = fronts();
    const lastGroup = Math.max(-1, ...cards.map(({ group }) => group ?? -1));
    cards.forEach((card, index) => Object.assign(card, { corners: reply.outlines[index].corners, suggested: reply.colours[index] }));
    reply.groups.forEach((members, number) => {
      const known = members.map((index) => cards[index]).find(({ group }) => group !== undefined);
      for (const card of members.map((index) => cards[index]).filter(({ group }) => group === undefined)) {
        Object.assign(card, { group: known?.group ?? lastGroup + 1 + number, rank: known?.rank ?? "" });
      }
    });
    sorted = { ...reply, shapes: shapes(), firstCorners: cards.map(({ corners }) => String(corners[0])) };
    for (const card of cards) name(card, card.rank in reply.ranks ? card.rank : "");
  });
}

function name(card, rank) {
  card.rank = rank;
  if (!needsColour(card)) card.colour = "";
  else if (!(card.colour in sorted.suits)) card.colour = card.suggested || "";
}

const needsColour = (card) => Object.keys(sorted.suits).length > 0 && !sorted.plain.includes(card.rank);
export const unnamed = () => (peek().game ? fronts().filter((card) => !card.rank || (needsColour(card) && !card.colour)) : []);

// The cards whose name more cards have than the deck does.
export function namedTooOften() {
  const named = Map.groupBy(fronts().filter(({ rank }) => rank), ({ rank, colour }) => (colour ? `${rank}:${colour}` : rank));
  return [...named].flatMap(([name, cards]) => (cards.length > sorted.copies[name] ? cards : []));
}

// The pictures of the other cards still hold, so the slow sorting is not done again.
function removeCard(index) {
  const before = sorted;
  undoable(null, "did_remove", () => {
    const card = fronts()[index];
    for (const photo of work().photos) photo.outlines = photo.outlines.filter((other) => other !== card);
    sorted = { ...before, shapes: shapes(), pictures: before.pictures.toSpliced(index, 1), firstCorners: before.firstCorners.toSpliced(index, 1) };
  });
}

function cardCell(index, alone) {
  const label = say("scan_card", { number: index + 1 });
  const image = make("img", { src: sorted.pictures[index], alt: label });
  const colour = make("select", { ariaLabel: `${say("column_colour")}, ${label}` });
  colour.oninput = () => change(() => (fronts()[index].colour = colour.value));
  const button = (key, action) => onPress(make("button", { className: "quiet", ariaLabel: `${say(key)}: ${label}` }, say(key)), () => change(action));
  const apart = button("scan_apart", () => Object.assign(fronts()[index], { group: Math.max(...fronts().map(({ group }) => group)) + 1, rank: "" }));
  apart.hidden = alone || !peek().game;
  const remove = onPress(make("button", { className: "quiet", ariaLabel: `${say("remove")}: ${label}` }, say("remove")), () => removeCard(index));
  const over = onPress(make("button", { className: "turn", ariaLabel: `${say("scan_turn")}: ${label}`, title: say("scan_turn") }, "↻"), () => change(() => turn(fronts()[index], 2)));
  const cell = make("div", { className: "scanned", title: label }, image, over, colour, apart, remove);
  cell.show = (cards, doubled) => {
    const card = cards[index];
    cell.classList.toggle("doubled", doubled.includes(card));
    remove.hidden = !doubled.includes(card);
    image.classList.toggle("upside-down", String(card.corners[0]) !== sorted.firstCorners[index]);
    colour.hidden = !needsColour(card);
    offer(colour, [["", "?"], ...Object.entries(sorted.suits)], card.colour ?? "");
  };
  return cell;
}

function groupRow(members) {
  const id = `rank-${members[0]}`;
  const rank = make("select", { id });
  rank.oninput = () => change(() => members.forEach((index) => name(fronts()[index], rank.value)));
  const cells = members.map((index) => cardCell(index, members.length === 1));
  const twice = make("p", { className: "alarm" }, say("scan_twice"));
  const question = make("div", { className: "question", hidden: !peek().game }, make("label", { htmlFor: id }, say("scan_which")), rank);
  const row = make("div", { className: "group" }, question, ...cells, twice);
  row.show = (cards, lacking, doubled) => {
    offer(rank, [["", "?"], ...Object.entries(sorted.ranks)], cards[members[0]].rank ?? "");
    row.classList.toggle("unnamed", members.some((index) => lacking.includes(cards[index])));
    twice.hidden = !members.some((index) => doubled.includes(cards[index]));
    cells.forEach((cell) => cell.show(cards, doubled));
  };
  return row;
}

export function showNames() {
  $("scan-names-help").hidden = !isSorted();
  $("scan-names-help").textContent = say(work().game ? "scan_names_help" : "scan_names_other");
  const cards = fronts();
  const groups = isSorted() ? [...Map.groupBy(cards.keys(), (index) => (peek().game ? cards[index].group : 0)).values()] : [];
  fill($("scan-groups"), [groups, sorted?.shapes], () => groups.map(groupRow));
  const [lacking, doubled] = groups.length ? [unnamed(), namedTooOften()] : [[], []];
  for (const row of $("scan-groups").children) row.show(cards, lacking, doubled);
}
