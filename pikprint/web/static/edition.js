// What the web edition adds to the page: loading, privacy, use offline, and moving printers.

import "./fonts.js";
import { ROOT, fetchPacks, notKept, totalSize } from "./packs.js";
import { $, make, onFiles, onPress, say } from "./page.js";
import { status, statusChanges, work } from "./python.js";
import { keptFiles } from "./saved.js";
import { ask, attempt, handOver, withQuery } from "./server.js";
import site from "./site.js";
import { announce, known, onChange } from "./state.js";

const PRINTERS = "printers.yaml";
const EVERYTHING = [...Object.values(site.bundles).flat(), ...Object.values(site.first).flatMap(Object.values)];

const worded = [];

function words(tag, key, properties = {}) {
  const node = make(tag, properties);
  worded.push(() => (node.textContent = say(key)));
  return node;
}

const button = (id, key, className = "") => words("button", key, { id, className, type: "button" });
const megabytes = (bytes) => (bytes / 1e6).toLocaleString(known.setup.language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

document.querySelector("main").before(
  make(
    "div",
    { id: "web-bar" },
    words("p", "web_private", { id: "private" }),
    make("p", { id: "loading", hidden: true }, make("span", { id: "loading-words" }), make("progress", { id: "loading-bar" }), button("try-again", "web_try_again")),
  ),
);
document.querySelector("main").after(
  make(
    "footer",
    {},
    make("button", { id: "keep-offline", hidden: true }),
    Object.assign(button("install", "web_install"), { hidden: true }),
    make("span", { id: "offline-status", role: "status" }),
    words("a", "web_licences", { href: "licences.txt", target: "_blank" }),
  ),
);
$("delete-all").before(
  make(
    "div",
    { id: "move-printers", className: "bar" },
    button("printers-out", "web_printers_out"),
    button("printers-in", "web_printers_in"),
    make("input", { id: "printers-file", type: "file", accept: ".yaml,.yml", hidden: true }),
    make("span", { id: "printers-status", role: "status" }),
  ),
);
if (!site.photos) {
  const note = (tasks) => {
    const node = words("p", site.pictures ? "web_no_photos" : "web_no_pictures", { className: "warning switched-off" });
    node.dataset.for = tasks;
    return node;
  };
  $("choices").prepend(note(site.pictures ? "scan" : "mine cards scan"));
}

function showLoading() {
  if (!known.setup) return;
  const { loading, failed, ready } = status;
  const fetching = loading?.done < loading?.total;
  $("loading").hidden = !(failed || fetching || (loading && !ready));
  $("loading").role = failed ? "alert" : null;
  $("try-again").hidden = !failed;
  Object.assign($("loading-bar"), { hidden: Boolean(failed), ariaLabel: say("working") });
  if (fetching) $("loading-bar").value = loading.done / loading.total;
  else $("loading-bar").removeAttribute("value");
  const progress = () => (fetching ? say("web_loading", { done: megabytes(loading.done), size: megabytes(loading.total) }) : say("web_starting"));
  $("loading-words").textContent = failed ? say(`web_${failed}`) : progress();
  document.body.dataset.python = ready ? "ready" : "";
}

// Says whether the page itself is kept. It is not over plain HTTP, or where storage is refused.
async function register() {
  try {
    const registration = await navigator.serviceWorker.register(`${ROOT}service-worker.js`);
    const worker = registration.installing;
    while (worker && ["parsed", "installing"].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
    }
    return worker?.state !== "redundant";
  } catch {
    return false;
  }
}

let registered;
let offlineFailure = "";

async function showOffline() {
  if (!(await registered) || $("keep-offline").ariaBusy) return;
  const missing = await notKept(EVERYTHING);
  $("keep-offline").hidden = !missing.length;
  $("keep-offline").textContent = say("web_keep", { size: megabytes(totalSize(missing)) });
  $("offline-status").textContent = missing.length ? offlineFailure && say(offlineFailure) : say("web_kept");
}

async function keepEverything() {
  navigator.storage?.persist?.();
  const show = (done, size) => ($("keep-offline").textContent = say("web_loading", { done: megabytes(done), size: megabytes(size) }));
  const results = await Promise.allSettled(fetchPacks(await notKept(EVERYTHING), show));
  offlineFailure = results.some(({ reason }) => reason) ? "web_load" : (await notKept(EVERYTHING)).length ? "web_no_room" : "";
  setTimeout(showOffline);
}

async function bringPrinters([file]) {
  const bring = (query) => ask(withQuery("bring-printers", { name: file.name, ...query }), file);
  $("printers-status").textContent = "";
  let reply = await bring();
  if (reply.clashes?.every((printer) => confirm(say("confirm_printer", { printer })))) reply = await bring({ replace: "yes" });
  if (!reply.printers) return;
  known.printers = reply.printers;
  announce();
  $("printers-status").textContent = say("web_printers", { printers: known.printers.map(({ name }) => name).join(", ") });
}

let installOffer;
addEventListener("beforeinstallprompt", (event) => {
  installOffer = event;
  $("install").hidden = false;
});
onPress("install", () => {
  $("install").hidden = true;
  return installOffer.prompt();
});
onPress("keep-offline", keepEverything);
onPress("try-again", () => work().then(announce));
onPress("printers-out", () => handOver(new Blob([keptFiles()[PRINTERS]]), PRINTERS));
onPress("printers-in", () => $("printers-file").click());
onFiles("printers-file", (files) => attempt("kept", () => bringPrinters(files), { root: $("kept") }));

function show() {
  if (!known.setup) return;
  $("stuck")?.remove();
  for (const word of worded) word();
  $("printers-out").hidden = !known.printers.length;
  showLoading();
  showOffline();
}

statusChanges.addEventListener("change", () => {
  // Not before, or it would share the line with what the user is waiting for.
  if (status.ready) registered ??= register();
  (status.loading && $("private").textContent ? showLoading : show)();
});
onChange(show);
show();
