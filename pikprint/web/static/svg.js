// Draws an SVG as a PNG. As an image it can run no script and load nothing.

const SVG = "http://www.w3.org/2000/svg";
// A drawing that states no size is looked for within so many units, at one pixel to two.
const SEARCHED = 4096;
const COARSE = 2;
// An image does not tell when its fonts are ready, so it is drawn until it stays the same.
const FONT_PAUSE = 120;
const MOST_TRIES = 20;
const GLANCE = 600;

/** @param {OffscreenCanvas} canvas */
const penOf = (canvas) =>
  /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
/** @param {OffscreenCanvas} canvas */
const pixelsOf = (canvas) =>
  new Uint32Array(penOf(canvas).getImageData(0, 0, canvas.width, canvas.height).data.buffer);

/** @type {(image: HTMLImageElement, width: number, height: number) => OffscreenCanvas} */
function painted(image, width, height) {
  const canvas = new OffscreenCanvas(width, height);
  penOf(canvas).drawImage(image, 0, 0, width, height);
  return canvas;
}

/** @type {(image: HTMLImageElement, width: number, height: number) => Promise<void>} */
async function fontsReady(image, width, height) {
  const scale = Math.min(1, GLANCE / Math.max(width, height));
  const glance = () =>
    pixelsOf(painted(image, Math.ceil(width * scale), Math.ceil(height * scale)));
  let before = glance();
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    await new Promise((resolve) => setTimeout(resolve, FONT_PAUSE));
    const now = glance();
    if (now.every((pixel, index) => pixel === before[index])) return;
    before = now;
  }
}

/** @type {(root: HTMLElement, width: number, height: number) => Promise<OffscreenCanvas>} */
async function drawn(root, width, height) {
  root.setAttribute("width", `${width}`);
  root.setAttribute("height", `${height}`);
  for (const side of ["width", "height"]) root.style.removeProperty(side);
  const image = new Image();
  image.src = URL.createObjectURL(
    new Blob([new XMLSerializer().serializeToString(root)], { type: "image/svg+xml" }),
  );
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  if (root.querySelector("text")) await fontsReady(image, width, height);
  return painted(image, width, height);
}

/**
 * From the origin to the farthest ink.
 * @param {HTMLElement} root
 */
async function reach(root) {
  const side = SEARCHED / COARSE;
  root.setAttribute("viewBox", `0 0 ${SEARCHED} ${SEARCHED}`);
  const pixels = pixelsOf(await drawn(root, side, side));
  let [right, bottom] = [0, 0];
  for (let pixel = 0; pixel < side * side; pixel++) {
    if (pixels[pixel])
      [right, bottom] = [Math.max(right, (pixel % side) + 1), Math.floor(pixel / side) + 1];
  }
  root.removeAttribute("viewBox");
  return [right * COARSE, bottom * COARSE];
}

/**
 * Python has put any size that the file states into `width` and `height`. `style` has the fonts.
 * @param {import("./site.js").Drawing} drawing
 */
export async function drawSvg({ svg, width, style }) {
  const root = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  // The user is warned that these are left out, and some browsers will not hand over their pixels.
  for (const part of root.querySelectorAll("foreignObject")) part.remove();
  root.append(
    Object.assign(root.ownerDocument.createElementNS(SVG, "style"), { textContent: style }),
  );
  const stated = ["width", "height"].map((side) => Number(root.getAttribute(side)));
  const [across, down] = stated.every((side) => side > 0) ? stated : await reach(root);
  if (!root.hasAttribute("viewBox")) root.setAttribute("viewBox", `0 0 ${across} ${down}`);
  return (await drawn(root, width, Math.ceil((width * down) / across))).convertToBlob();
}
