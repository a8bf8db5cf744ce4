// Runs the studio's Python, one call at a time, each after the bundles that it needs.

import { XzReadableStream } from "xz-decompress";
import { needs } from "./needs.js";
import { LoadFailure, fetchPacks, filesIn } from "./packs.js";
import site from "./site.js";

const EMPTY_ZIP = new Uint8Array([0x50, 0x4b, 5, 6, ...Array(18).fill(0)]);
const REPORT_EVERY = 100;
// Phones have no larger canvas.
const MOST_PIXELS = 16_000_000;

const bytesOf = async (source) => new Uint8Array(await source.arrayBuffer());
const addressOf = (bytes, type) => URL.createObjectURL(new Blob([bytes], { type }));

let pyodide, python, library, toBytes;
const loaded = new Set();

// Gives the files of each pack.
function fetchBundle(name) {
  const packs = fetchPacks(site.bundles[name], (done, total) => postMessage({ loading: { done, total } }));
  return Promise.all(packs.map(async (pack) => filesIn(await pack, XzReadableStream)));
}

function write(FS, files) {
  for (const [name, bytes] of files) {
    const path = `${library}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes, { canOwn: true });
  }
}

async function start() {
  const [first, ...others] = await fetchBundle("start");
  const runtime = Object.fromEntries(first);
  const imported = (name) => import(addressOf(runtime[name], "text/javascript"));
  const lock = await new Response(runtime["pyodide-lock.json"]).json();
  library = `/lib/python${lock.info.python.match(/\d+\.\d+/)}`;
  const { loadPyodide } = await imported("pyodide.mjs");
  pyodide = await loadPyodide({
    // Pyodide adds its file's name to this, which after a # changes nothing.
    indexURL: `${addressOf(runtime["pyodide.asm.wasm"], "application/wasm")}#`,
    stdLibURL: addressOf(EMPTY_ZIP),
    lockFileContents: lock,
    createPyodideModule: (await imported("pyodide.asm.mjs")).default,
    env: { PYTHONPATH: library, PYTHONDONTWRITEBYTECODE: "1" },
    fsInit: async (FS) => write(FS, others.flat()),
  });
  python = pyodide.pyimport("pikprint.web.worker").Worker();
  toBytes = pyodide.runPython("lambda data: data.to_bytes()");
}

async function load(name) {
  if (loaded.has(name)) return;
  write(pyodide.FS, (await fetchBundle(name).finally(() => postMessage({ loading: null }))).flat());
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
  if (name === "pictures") python.use_for_pictures(drawn, (bytes) => decoded(bytes).catch(() => new Uint8Array()));
  loaded.add(name);
}

async function decoded(bytes) {
  const bitmap = await createImageBitmap(new Blob([bytes]));
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (bitmap.width * bitmap.height)));
  const canvas = new OffscreenCanvas(Math.round(bitmap.width * scale), Math.round(bitmap.height * scale));
  Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high" }).drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return bytesOf(await canvas.convertToBlob());
}

// Only a page can draw SVG.
function drawn(svg, width, style) {
  const { port1, port2 } = new MessageChannel();
  postMessage({ drawing: { svg, width, style } }, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(bytesOf(data))));
}

// A busy worker gets no messages. But it can see that the page has revoked a call's `ticket`.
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

async function answer({ body, ticket, ...asked }) {
  for (const name of needs({ body, ...asked })) await load(name);
  const sent = toBytes(await bytesOf(new Blob(body ? [body] : [])));
  let reported = performance.now();
  const report = (done, total) => {
    if (performance.now() - reported < REPORT_EVERY) return true;
    reported = performance.now();
    if (total) postMessage({ progress: done / total });
    return isWanted(ticket);
  };
  // Python waits for the browser's drawings where WebAssembly can be suspended.
  const call = [JSON.stringify(asked), sent, report];
  const reply = WebAssembly.Suspending ? await python.answer.callPromising(...call) : python.answer(...call);
  const [head, data] = reply.toJs();
  for (const proxy of [sent, reply]) proxy.destroy();
  return { ...JSON.parse(head), body: new Blob([data]) };
}

function failure(error) {
  console.error(error);
  return { failed: error instanceof LoadFailure ? "load" : "crash" };
}

onmessage = async ({ data }) => postMessage({ reply: await (data ? answer(data) : start().then(() => ({}))).catch(failure) });
