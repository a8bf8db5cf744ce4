// The outlines on one photo: move a corner, and add, remove or turn a card.

import { $, enable, fill, make, onPress, say } from "./page.js";
import { askScan, peek, turn, work } from "./scan-work.js";
import { attempt } from "./server.js";
import { change } from "./state.js";
import { undoable } from "./undo.js";

const SVG = "http://www.w3.org/2000/svg";
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const JUDGE_AFTER = 600;
const shown = new Map();
let chosen = 0;
let judging;

const photo = () => peek().photos[peek().photo];
const keyOf = ({ digest, page }) => `${digest}/${page}`;

// Backs are numbered after all the fronts, as on the proof.
function firstNumber() {
  const inOrder = peek().photos.toSorted((a, b) => Boolean(a.back) - Boolean(b.back));
  return 1 + inOrder.slice(0, inOrder.indexOf(photo())).reduce((sum, one) => sum + one.outlines.length, 0);
}

function judgeSoon() {
  clearTimeout(judging);
  const index = peek().photo;
  judging = setTimeout(() => {
    const asked = JSON.stringify(peek().photos[index]);
    if (!asked) return;
    attempt("scan", async () => {
      const { doubts } = await askScan("judge", [JSON.parse(asked)]);
      if (JSON.stringify(peek().photos[index]) === asked) change(() => work().photos[index].outlines.forEach((one, n) => (one.doubts = doubts[n])));
    }, { fallback: "scan" });
  }, JUDGE_AFTER);
}

// A corner may lie a little outside the photo, where a card is cut off.
const within = (value, side) => Math.round(10 * Math.min(1.05 * side, Math.max(-0.05 * side, value))) / 10;

function move(card, corner, x, y) {
  const { outlines, pixels } = photo();
  outlines[card].corners[corner] = [within(x, pixels[0]), within(y, pixels[1])];
}

function handle(card, corner, number) {
  const node = make("button", { className: "corner", ariaLabel: say("scan_corner", { number, corner: corner + 1 }) });
  let dragged = null;
  node.onpointerdown = (event) => node.setPointerCapture(event.pointerId);
  node.onpointermove = (event) => {
    if (!node.hasPointerCapture(event.pointerId)) return;
    const frame = $("photo-image").getBoundingClientRect();
    const scale = photo().pixels[0] / frame.width;
    dragged = [(event.clientX - frame.left) * scale, (event.clientY - frame.top) * scale];
    move(card, corner, ...dragged);
    draw();
  };
  node.onlostpointercapture = () => {
    if (dragged) change(() => move(card, corner, ...dragged));
    if (dragged) judgeSoon();
    dragged = null;
  };
  node.onkeydown = (event) => {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const step = Math.max(1, photo().pixels[0] / 1000) * (event.shiftKey ? 12 : 1);
    const [x, y] = photo().outlines[card].corners[corner];
    change(() => move(card, corner, x + step * ARROWS[event.key][0], y + step * ARROWS[event.key][1]));
    judgeSoon();
  };
  return node;
}

function controls(card) {
  const number = firstNumber() + card;
  const label = make("button", { className: "number", ariaLabel: say("scan_card", { number }) }, String(number));
  const group = make("div", {}, label, ...[0, 1, 2, 3].map((corner) => handle(card, corner, number)));
  for (const event of ["focusin", "pointerdown"]) group.addEventListener(event, () => ((chosen = card), draw()));
  return group;
}

function shape(tag, points, className) {
  const node = document.createElementNS(SVG, tag);
  node.setAttribute("points", points.join(" "));
  node.setAttribute("class", className);
  return node;
}

function draw() {
  const { outlines, pixels } = photo();
  chosen = Math.max(0, Math.min(chosen, outlines.length - 1));
  $("photo-lines").setAttribute("viewBox", `0 0 ${pixels.join(" ")}`);
  $("photo-lines").replaceChildren(
    ...outlines.flatMap(({ corners, doubts }, card) => {
      const kind = `${doubts.length ? "doubtful" : ""} ${card === chosen ? "chosen" : ""}`;
      return [shape("polygon", corners, kind), shape("polyline", corners.slice(0, 2), kind)];
    }),
  );
  fill($("photo-handles"), [keyOf(photo()), outlines.length, firstNumber()], () => outlines.map((_, card) => controls(card)));
  const put = (node, [x, y]) => Object.assign(node.style, { left: `${(100 * x) / pixels[0]}%`, top: `${(100 * y) / pixels[1]}%` });
  outlines.forEach(({ corners }, card) => {
    const group = $("photo-handles").children[card];
    const [label, ...handles] = group.children;
    group.className = card === chosen ? "chosen" : "";
    put(label, [0, 1].map((axis) => corners.reduce((sum, corner) => sum + corner[axis] / 4, 0)));
    handles.forEach((node, corner) => put(node, corners[corner]));
  });
  $("outline-chosen").textContent = outlines.length ? `${say("scan_card", { number: firstNumber() + chosen })}:` : "";
  for (const id of ["outline-turn", "outline-remove"]) enable($(id), outlines.length > 0);
}

async function showImage(wanted) {
  if (!shown.has(keyOf(wanted))) {
    shown.set(keyOf(wanted), "");
    const worked = await attempt("scan", async () => shown.set(keyOf(wanted), (await askScan("photo", [{ ...wanted, outlines: [] }])).image), { fallback: "scan" });
    if (!worked) shown.delete(keyOf(wanted));
  }
  const image = photo() && shown.get(keyOf(photo()));
  if (!image) $("photo-image").removeAttribute("src");
  else if ($("photo-image").src !== image) $("photo-image").src = image;
}

export function showOutlines() {
  const { photos, photo: index } = peek();
  const { name, outlines, pixels } = photo();
  $("photo").style.setProperty("--aspect", pixels[0] / pixels[1]);
  $("photo-where").textContent = say("scan_photo", { number: index + 1, total: photos.length });
  $("photo-image").alt = name;
  enable($("photo-previous"), index > 0);
  enable($("photo-next"), index + 1 < photos.length);
  const doubts = outlines.flatMap(({ doubts: found }, card) =>
    found.length ? [[`${say("scan_card", { number: firstNumber() + card })}:`, ...found.map((doubt) => say(`proof.doubt_${doubt.replace("-", "_")}`)), say("scan_retake")].join(" ")] : [],
  );
  $("photo-doubts").replaceChildren(...doubts.map((words) => make("li", {}, words)));
  showImage(photo());
  draw();
}

// As large as its neighbours, in the middle of the photo.
function add() {
  const { outlines, pixels } = photo();
  const [a, b, c] = outlines[0]?.corners ?? [[0, 0], [pixels[1] * 0.2, 0], [pixels[1] * 0.2, pixels[1] * 0.28]];
  const [across, down] = [Math.hypot(b[0] - a[0], b[1] - a[1]) / 2, Math.hypot(c[0] - b[0], c[1] - b[1]) / 2];
  const corners = [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(([x, y]) => [pixels[0] / 2 + x * across, pixels[1] / 2 + y * down]);
  chosen = outlines.push({ corners, doubts: ["unsure"] }) - 1;
}

export function setUpOutlines() {
  onPress("photo-previous", () => change(() => work().photo--));
  onPress("photo-next", () => change(() => work().photo++));
  onPress("outline-add", () => {
    change(add);
    $("photo-handles").lastChild.children[1].focus();
  });
  onPress("outline-turn", () => change(() => turn(photo().outlines[chosen], 1)));
  onPress("outline-remove", () => undoable(null, "did_remove", () => photo().outlines.splice(chosen, 1)));
}
