// The outlines on one photo: move a corner, and add, remove or turn a card.

import { $, enable, fill, make, onPress, say } from "./page.js";
import { askScan, keyOf, peek, pictureOf, turn, work } from "./scan-work.js";
import { attempt } from "./server.js";
import { change } from "./state.js";
import { undoable } from "./undo.js";

const SVG = "http://www.w3.org/2000/svg";
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const JUDGE_AFTER = 600;
const CORNERS = [0, 1, 2, 3];
const LOUPE_ZOOM = 4;
// Pixels by which a press may wander, for each corner that it would move.
const TREMBLE = 2;
let chosen = 0;
let judging;

const photo = () => peek().photos[peek().photo];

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

// Corners move together from where they were, so that none jumps to the finger.
function move(card, corners, from, across, down) {
  const { outlines, pixels } = photo();
  for (const corner of corners) outlines[card].corners[corner] = [within(from[corner][0] + across, pixels[0]), within(from[corner][1] + down, pixels[1])];
}

// A finger hides the corner that it moves, so this shows it larger, on the other side.
function showLoupe(card, corners) {
  $("loupe").hidden = corners.length !== 1;
  if ($("loupe").hidden) return;
  const { outlines, pixels } = photo();
  const [x, y] = outlines[card].corners[corners[0]];
  const scale = (LOUPE_ZOOM * $("photo").clientWidth) / pixels[0];
  const middle = $("loupe").clientWidth / 2;
  $("loupe").classList.toggle("right", x < pixels[0] / 2);
  Object.assign($("loupe").style, {
    backgroundImage: `url("${$("photo-image").src}")`,
    backgroundSize: `${pixels[0] * scale}px`,
    backgroundPosition: `${middle - x * scale}px ${middle - y * scale}px`,
  });
}

function movable(node, card, corners) {
  const now = () => structuredClone(photo().outlines[card].corners);
  let start = null;
  let moved = null;
  node.onpointerdown = (event) => {
    node.setPointerCapture(event.pointerId);
    start = { x: event.clientX, y: event.clientY, corners: now() };
  };
  node.onpointermove = (event) => {
    if (!start) return;
    const by = [event.clientX - start.x, event.clientY - start.y];
    if (!moved && Math.hypot(...by) < TREMBLE * corners.length) return;
    moved = by.map((length) => (length * photo().pixels[0]) / $("photo").clientWidth);
    move(card, corners, start.corners, ...moved);
    draw();
    showLoupe(card, corners);
  };
  node.onlostpointercapture = () => {
    if (moved) {
      move(card, corners, start.corners, 0, 0);
      undoable(null, "did_move", () => move(card, corners, start.corners, ...moved));
      judgeSoon();
    }
    [start, moved] = [null, null];
    showLoupe(card, []);
  };
  node.onkeydown = (event) => {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const step = Math.max(1, photo().pixels[0] / 1000) * (event.shiftKey ? 12 : 1) * corners.length;
    change(() => move(card, corners, now(), ...ARROWS[event.key].map((way) => way * step)));
    showLoupe(card, corners);
    judgeSoon();
  };
  node.onblur = () => showLoupe(card, []);
  return node;
}

function choose(card) {
  chosen = card;
  draw();
}

// The tools lie before the photo, so a card is chosen by a press, and not by tabbing past it.
function controls(card) {
  const number = firstNumber() + card;
  const label = movable(make("button", { className: "number", ariaLabel: say("scan_card", { number }) }, String(number)), card, CORNERS);
  const handle = (corner) => movable(make("button", { className: "corner", ariaLabel: say("scan_corner", { number, corner: corner + 1 }) }), card, [corner]);
  for (const event of ["click", "pointerdown"]) label.addEventListener(event, () => choose(card));
  label.addEventListener("keydown", ({ key }) => key in ARROWS && choose(card));
  return make("div", {}, label, ...CORNERS.map(handle));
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
      return [Object.assign(shape("polygon", corners, kind), { onclick: () => choose(card) }), shape("polyline", corners.slice(0, 2), kind)];
    }),
  );
  fill($("photo-handles"), [keyOf(photo()), outlines.length, firstNumber()], () => outlines.map((_, card) => controls(card)));
  const put = (node, [x, y]) => Object.assign(node.style, { left: `${(100 * x) / pixels[0]}%`, top: `${(100 * y) / pixels[1]}%` });
  outlines.forEach(({ corners }, card) => {
    const group = $("photo-handles").children[card];
    const [label, ...handles] = group.children;
    group.className = card === chosen ? "chosen" : "";
    label.ariaPressed = String(card === chosen);
    put(label, [0, 1].map((axis) => corners.reduce((sum, corner) => sum + corner[axis] / 4, 0)));
    handles.forEach((node, corner) => put(node, corners[corner]));
  });
  $("outline-chosen").textContent = outlines.length ? `${say("scan_card", { number: firstNumber() + chosen })}:` : "";
  for (const id of ["outline-turn", "outline-remove"]) enable($(id), outlines.length > 0);
}

async function showImage(wanted) {
  const image = $("photo-image");
  if (image.shows === keyOf(wanted)) return;
  image.shows = keyOf(wanted);
  image.removeAttribute("src");
  const show = async () => {
    const address = await pictureOf(wanted);
    if (image.shows === keyOf(wanted)) image.src = address;
  };
  if (!(await attempt("scan", show, { fallback: "scan" }))) image.shows = null;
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
    $("photo-handles").lastChild.firstChild.focus();
  });
  onPress("outline-turn", () => change(() => turn(photo().outlines[chosen], 1)));
  onPress("outline-remove", () => {
    undoable(null, "did_remove", () => photo().outlines.splice(chosen, 1));
    // Its neighbours may have been doubted for lying under it.
    judgeSoon();
  });
}
