// Runs the studio's Python, one call at a time, and gets it what it wants on the way.

import { LoadFailure, fetchPacks, filesIn, unpacked } from "./packs.js";
import site from "./site.js";

// Pyodide fetches its own files. Under this address it gets them from the packs.
const PYODIDE = new URL("pyodide/", import.meta.url).href;
const EMPTY_ZIP = new Uint8Array([0x50, 0x4b, 5, 6, ...Array(18).fill(0)]);
const REPORT_EVERY = 100;
// Phones have no larger canvas.
const MOST_PIXELS = 16_000_000;

const served = new Map([["python_stdlib.zip", new Response(EMPTY_ZIP)]]);
const fromNetwork = fetch;
globalThis.fetch = async (address, options) => served.get(String(address).replace(PYODIDE, "")) ?? fromNetwork(address, options);

const fetchAll = (packs) => fetchPacks(packs, (done, total) => postMessage({ loading: { done, total } }));
const bytesOf = async (source) => new Uint8Array(await source.arrayBuffer());
const imported = async (blob) => import(URL.createObjectURL(await unpacked(blob, "text/javascript").blob()));

let pyodide, python, index, library, toBytes;
const folders = new Set();

function write(FS, name, bytes) {
  const path = `${library}/${name}`;
  const folder = path.slice(0, path.lastIndexOf("/"));
  if (!folders.has(folder)) FS.mkdirTree(folder);
  folders.add(folder);
  FS.writeFile(path, bytes, { canOwn: true });
}

async function writeFiles(FS, blob) {
  for (const [name, bytes] of await filesIn(blob)) write(FS, name, bytes);
}

async function start() {
  const { loader, module, wasm, index: listing } = site.runtime;
  const blobs = await Promise.all(fetchAll([loader, module, wasm, listing, ...site.start]));
  served.set("pyodide.asm.wasm", unpacked(blobs[2], "application/wasm"));
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(blobs.slice(0, 2).map(imported));
  index = await unpacked(blobs[3]).json();
  library = `/lib/python${index.lock.info.python.match(/\d+\.\d+/)}`;
  pyodide = await loadPyodide({
    indexURL: PYODIDE,
    packageBaseUrl: PYODIDE,
    lockFileContents: index.lock,
    createPyodideModule,
    env: { PYTHONPATH: library, PYTHONDONTWRITEBYTECODE: "1" },
    fsInit: (FS) => Promise.all(blobs.slice(4).map((blob) => writeFiles(FS, blob))),
  });
  // Empty stand-ins let Python list and find the files that have not been fetched.
  const groups = {};
  for (const [group, { files }] of Object.entries(index.later)) {
    for (const name of files) {
      write(pyodide.FS, name, new Uint8Array());
      groups[`${library}/${name}`] = group;
    }
  }
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
  pyodide.pyimport("pikprint.web.wanting").import_reportlab();
  python = pyodide.pyimport("pikprint.web.worker").Worker(JSON.stringify(groups), JSON.stringify(index.libraries));
  python.absent.watch();
  toBytes = pyodide.runPython("lambda data: data.to_bytes()");
}

function withPythonBytes(bytes, use) {
  const proxy = toBytes(bytes);
  try {
    return use(proxy);
  } finally {
    proxy.destroy();
  }
}

function taken(proxy) {
  const value = proxy.toJs();
  proxy.destroy();
  return value;
}

async function loadGroups(names) {
  const groups = names.filter((name) => index.later[name]);
  const blobs = await Promise.all(fetchAll(groups.map((group) => index.later[group].pack)));
  for (const [number, group] of groups.entries()) {
    await writeFiles(pyodide.FS, blobs[number]);
    python.absent.arrived(group);
    delete index.later[group];
  }
}

async function loadLibrary(name) {
  // A compiled library cannot be imported twice, so nothing may break its import off.
  await loadGroups([index.standardLibrary]);
  const { packages } = index.lock;
  const names = [...packages[name].depends, name].filter((one) => !pyodide.loadedPackages[packages[one].name]);
  const blobs = await Promise.all(fetchAll(names.map((one) => index.wheels[one])));
  names.forEach((one, number) => served.set(packages[one].file_name, new Response(blobs[number])));
  await pyodide.loadPackage(names, { messageCallback() {} });
  if (!names.length || !pyodide.loadedPackages[packages[name].name]) throw new LoadFailure(name);
}

async function decoded(bytes, type) {
  const bitmap = await createImageBitmap(new Blob([bytes]));
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (bitmap.width * bitmap.height)));
  const canvas = new OffscreenCanvas(Math.round(bitmap.width * scale), Math.round(bitmap.height * scale));
  Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high" }).drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return bytesOf(await canvas.convertToBlob({ type, quality: 0.97 }));
}

// Only a page can draw SVG.
function drawn(drawing) {
  const { port1, port2 } = new MessageChannel();
  postMessage({ drawing }, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(bytesOf(data))));
}

async function supply({ groups = {}, libraries = {}, drawings = {}, decodings = {} }) {
  await loadGroups(Object.keys(groups));
  for (const name of Object.keys(libraries)) await loadLibrary(name);
  for (const [key, drawing] of Object.entries(drawings)) {
    withPythonBytes(await drawn(drawing), (png) => python.painter.painted.set(key, png));
  }
  for (const [digest, type] of Object.entries(decodings)) {
    const bytes = await decoded(taken(python.uploads.original(digest)), type).catch(() => new Uint8Array());
    withPythonBytes(bytes, (data) => python.uploads.take_decoded(digest, data));
  }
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
  const bytes = await bytesOf(new Blob(body ? [body] : []));
  let reported = performance.now();
  const report = (done, total) => {
    if (performance.now() - reported < REPORT_EVERY) return true;
    reported = performance.now();
    if (total) postMessage({ progress: done / total });
    return isWanted(ticket);
  };
  for (;;) {
    const [text, data] = withPythonBytes(bytes, (sent) => taken(python.answer(JSON.stringify(asked), sent, report)));
    const head = JSON.parse(text);
    if (!head.wants) return { ...head, body: new Blob([data]) };
    await supply(head.wants).finally(() => postMessage({ loading: null }));
    if (!isWanted(ticket)) return {};
  }
}

function failure(error) {
  console.error(error);
  return { failed: error instanceof LoadFailure ? "load" : "crash" };
}

onmessage = async ({ data }) => postMessage({ reply: await (data ? answer(data) : start().then(() => ({}))).catch(failure) });
