// The size of the cards: one of the usual ones by its name, or a width and a height.

import { $, nameOf, offer, say, showValue } from "./page.js";
import { awaitsDeck, editedGame } from "./rows.js";
import { change, known, options, setOption, state } from "./state.js";

const measures = (name) => known.setup.sizes[name].match(/[\d.]+/g).join("x");
const isNamed = (size) => Object.hasOwn(known.setup.sizes, size);

export const sizeLabel = (size) => (isNamed(size) ? nameOf("size", size) : size);

export function showSizes() {
  const home = $(state.task === "cards" ? "cards-size-home" : "size-home");
  if ($("size-fields").parentElement !== home) home.append($("size-fields"));
  const size = (!awaitsDeck() && options().size) || "";
  const typed = size && !isNamed(size) ? [size] : [];
  offer($("sizes"), [["", say("decks_own")], ...[...Object.keys(known.setup.sizes), ...typed].map((name) => [name, sizeLabel(name)])], size);
  showValue($("size"), isNamed(size) && !(document.activeElement === $("size") && $("size").value) ? "" : size);
  $("size").placeholder = isNamed(size) ? measures(size) : size || (known.deck?.settings.size ?? measures("poker"));
  $("old-size").placeholder = $("size").placeholder;
}

export function setUpSizes() {
  $("size-fields").addEventListener("input", (event) => {
    event.stopPropagation();
    const { value } = event.target;
    change(() => {
      if (awaitsDeck()) editedGame();
      setOption("size", value);
    });
  });
  // A name that was typed gives way to its measures, so that these can be typed over.
  $("size").addEventListener("blur", showSizes);
}
