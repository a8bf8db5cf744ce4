// Runs the studio's Python, one call at a time. The page gives it all that a call needs.

/** @import { Question } from "./site.js" */
import { XzReadableStream } from "xz-decompress";
import { filesIn } from "./unpacking.js";

const EMPTY_ZIP = new Uint8Array([0x50, 0x4b, 5, 6, ...Array(18).fill(0)]);
const REPORT_EVERY = 100;
/** Phones have no larger canvas. */
const MOST_PIXELS = 16_000_000;

/** @type {(blob: Blob) => Promise<Uint8Array>} */
const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());

/** @type {any} Pyodide, and worker.py's `Worker`. Neither has types here. */
let pyodide, /** @type {any} */ python;
let library = "";

/** @type {(FS: any, packs: Map<string, Uint8Array>[]) => void} */
function write(FS, packs) {
  for (const [name, bytes] of packs.flatMap((files) => [...files])) {
    const path = `${library}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes, { canOwn: true });
  }
}

/** @param {Map<string, Uint8Array<ArrayBuffer>>[]} packs The first is Pyodide itself. */
async function start([runtime, ...others]) {
  /** @type {(name: string, type: string) => string} */
  const addressOf = (name, type) =>
    URL.createObjectURL(new Blob([runtime.get(name) ?? ""], { type }));
  const lock = await new Response(runtime.get("pyodide-lock.json")).json();
  library = `/lib/python${lock.info.python.match(/\d+\.\d+/)}`;
  const { loadPyodide } = await import(addressOf("pyodide.mjs", "text/javascript"));
  pyodide = await loadPyodide({
    // Pyodide adds its file's name to this, which after a # changes nothing.
    indexURL: `${addressOf("pyodide.asm.wasm", "application/wasm")}#`,
    stdLibURL: URL.createObjectURL(new Blob([EMPTY_ZIP])),
    lockFileContents: lock,
    createPyodideModule: (await import(addressOf("pyodide.asm.mjs", "text/javascript"))).default,
    env: { PYTHONPATH: library, PYTHONDONTWRITEBYTECODE: "1" },
    fsInit: async (/** @type {any} */ FS) => write(FS, others),
  });
  python = pyodide.pyimport("pikprint.web.worker").Worker("/kept");
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function decoded(bytes) {
  const bitmap = await createImageBitmap(new Blob([bytes])).catch(() => undefined);
  if (!bitmap) return new Uint8Array();
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (bitmap.width * bitmap.height)));
  const canvas = new OffscreenCanvas(
    Math.round(bitmap.width * scale),
    Math.round(bitmap.height * scale),
  );
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.imageSmoothingQuality = "high";
  pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return bytesOf(await canvas.convertToBlob());
}

/** @type {(svg: string, width: number, style: string) => Promise<Uint8Array>} Only a page can. */
function drawn(svg, width, style) {
  const { port1, port2 } = new MessageChannel();
  postMessage({ drawing: { svg, width, style } }, { transfer: [port2] });
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(bytesOf(data))));
}

/** @param {Question["bundles"]} bundles */
async function load(bundles) {
  for (const [name, blobs] of Object.entries(bundles)) {
    const packs = await Promise.all(blobs.map((blob) => filesIn(blob, XzReadableStream)));
    if (name === "start") await start(packs);
    else write(pyodide.FS, packs);
  }
  python.take_stock(drawn, decoded);
}

/** @param {string} [ticket] */
function isWanted(ticket) {
  if (!ticket) return true;
  try {
    const request = new XMLHttpRequest();
    request.open("GET", ticket, false);
    request.send();
    return true;
  } catch {
    return false;
  }
}

/** @param {Question} question */
async function answer({ call, bundles, files, ticket }) {
  if (!call) return load(bundles).then(() => ({}));
  let reported = performance.now();
  /** @type {(done: number, total: number) => boolean} */
  const report = (done, total) => {
    if (performance.now() - reported < REPORT_EVERY) return true;
    reported = performance.now();
    if (total) postMessage({ progress: done / total });
    return isWanted(ticket);
  };
  const body = await bytesOf(new Blob([call.body ?? ""]));
  const given = pyodide.toPy({ ...call, body, files });
  // Python can wait for the browser's drawings only where WebAssembly can be suspended.
  const proxy =
    "Suspending" in WebAssembly
      ? await python.answer.callPromising(given, report)
      : python.answer(given, report);
  const reply = proxy.toJs({ dict_converter: Object.fromEntries });
  for (const one of [given, proxy]) one.destroy();
  return { ...reply, body: new Blob([reply.body]) };
}

onmessage = async ({ data }) => postMessage({ answer: await answer(data).catch(console.error) });
postMessage("ready");
