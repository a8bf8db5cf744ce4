// Replacing lost cards: a grid of the whole deck to choose from.

import { $, fill, make, onPress, say, walkWithArrows } from "./page.js";
import { change, known, state } from "./state.js";

// A card's button. Only the first is a tab stop, until the arrow keys move it.
export function thumbnail(index, ariaLabel) {
  return make("button", { className: "thumb", ariaLabel, tabIndex: index ? -1 : 0 });
}

export function showFace(button, card) {
  if (button.shows === (card.image ?? card.label)) return;
  button.shows = card.image ?? card.label;
  button.replaceChildren(card.image ? make("img", { alt: "", src: card.image }) : card.label);
}

function toggle(index) {
  const others = state.lost.filter((other) => other !== index);
  state.lost = others.length < state.lost.length ? others : [...others, index].sort((a, b) => a - b);
}

export function showLost() {
  const cards = (state.task === "replace" && known.deck?.cards) || [];
  fill($("lost"), cards.map((card) => card.label), () =>
    cards.map((card, index) => {
      const button = thumbnail(index, card.label);
      button.onclick = () => change(() => toggle(index));
      return make("div", {}, button);
    }),
  );
  $("lost").querySelectorAll(".thumb").forEach((button, index) => {
    button.ariaPressed = String(state.lost.includes(index));
    showFace(button, cards[index]);
  });
  $("picked").textContent = say("picked", { number: state.lost.length });
}

export function setUpLost() {
  walkWithArrows($("lost"), ".thumb");
  onPress("clear", () => change(() => (state.lost = [])));
}
