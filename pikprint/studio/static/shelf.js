// The first screen: one place that takes anything, and the decks shown by their cards.

import { openBox } from "./box.js";
import { ask, attempt, follower, post } from "./calls.js";
import { KEPT, can } from "./edition.js";
import { takeFiles, takeList } from "./intake.js";
import { button, chooseFiles, icon, onValue, problemList, select } from "./pieces.js";
import { addressOf, focusOn, lookAgain, remembered, setup, state, update } from "./state.js";
import { html } from "./vendor/lit-html.js";
import { say } from "./words.js";

const TINTS = 6;
const [followOwn, followShipped] = [follower(), follower()];

/** @param {string} [code] By default, the one that was chosen before, or else the browser's. */
export async function speak(
  code = remembered.get("pikprint-speak") || navigator.languages.join(","),
) {
  const learnt = await ask("setup", { query: { speak: code } });
  Object.assign(document.documentElement, {
    lang: learnt.language,
    dir: learnt.rtl ? "rtl" : "ltr",
  });
  update(state, { setup: learnt });
}

/** @param {string[]} names @param {AbortSignal} signal */
async function fetchCovers(names, signal) {
  const left = [...names];
  const fetchRest = async () => {
    for (let deck; (deck = left.shift());) {
      const unreadable = { title: deck, about: "", images: [] };
      const cover = await ask("cover", { query: { deck }, signal }).catch(() => unreadable);
      signal.throwIfAborted();
      update(state.covers, { [deck]: cover });
    }
  };
  await Promise.all([fetchRest(), fetchRest()]);
}

export function followShelf() {
  const key = state.page.kind === "shelf" ? `${setup().language} ${state.page.visit}` : null;
  followOwn(key, async (signal) => {
    /** @type {Shelf} */
    const shelf = await ask("shelf", { signal });
    update(state, { shelf });
    await fetchCovers(
      shelf.decks.map(({ id }) => id),
      signal,
    );
  });
  followShipped(key, (signal) => fetchCovers(setup().shipped, signal));
}

export const isShelfBusy = () =>
  !state.shelf ||
  [...setup().shipped, ...state.shelf.decks.map(({ id }) => id)].some((id) => !state.covers[id]);

/** @param {string} id @param {number} tint */
function tile(id, tint, unfinished = false) {
  const cover = state.covers[id];
  return html`<li>
    <a class="tile" href=${addressOf(unfinished ? "photos" : "deck", id)}>
      <span class="fan tint-${tint % TINTS} ${cover ? "" : "waiting"}">
        ${cover?.images.map((image) => html`<img src=${image} alt="" />`)}${unfinished ? icon("camera") : ""}
      </span>
      <strong><bdi>${cover?.title ?? id}</bdi></strong>
      <small>${cover?.about ?? "\u00a0"}</small>
    </a>
  </li>`;
}

/** @param {Setup["topics"][number]} cover @param {number} index */
const topic = ({ id, title, pictures }, index) =>
  html`<li>
    <a class="tint-${index % TINTS}" href=${addressOf("deck", id)}>
      <span aria-hidden="true">${pictures.join("")}</span>
      <strong>${title}</strong>
    </a>
  </li>`;

/** @param {string} list */
function typeList(list) {
  remembered.set("pikprint-list", list);
  update(state, { list });
}

function deleteAll() {
  if (!confirm(say("confirm_delete", { name: say("my_decks") }))) return;
  attempt(() => post("delete-all").then(() => lookAgain()));
}

/** @param {Shelf} shelf */
const ownDecks = ({ decks }) =>
  html`<section id="own" aria-labelledby="own-title">
    <h2 id="own-title">${say("my_decks")}</h2>
    <ul class="tiles">
      ${decks.map(({ id, unfinished }, index) => tile(id, index + 3, unfinished))}
    </ul>
  </section>`;

/** @param {Shelf} shelf */
const whereKept = ({ folder }) =>
  html`<div class="kept">
    <p>${say(KEPT, { folder: `\u2066${folder}\u2069` })}</p>
    ${button(say("delete_all"), deleteAll, { id: "delete-all", look: "link" })}
  </div>`;

/** @param {string} code */
function chooseLanguage(code) {
  remembered.set("pikprint-speak", code);
  attempt(() => speak(code));
}

export function shelfView() {
  const own = state.shelf?.decks.length ? state.shelf : null;
  const shipped = setup().shipped.filter((name) => !own?.decks.some(({ id }) => id === name));
  const make = () =>
    state.list.trim() ? takeList(state.list, null, () => typeList("")) : focusOn("#list");
  return html`<div class="hero">
      <div class="brand">
        <img src=${new URL("icon.svg", import.meta.url).href} alt="" width="38" height="38" />
        <strong>pikprint</strong>
        ${select("speak", Object.entries(setup().languages), setup().language, chooseLanguage, say("page_language"))}
      </div>
      <h1 tabindex="-1">${say("headline")}</h1>
      <div class="intake">
        <label for="list">${say("intake")}</label>
        <textarea
          id="list"
          rows="2"
          dir="auto"
          placeholder=${say("list_example")}
          .value=${state.list}
          @input=${onValue(typeList)}
        ></textarea>
        <div class="bar">
          ${button(say("choose_files"), () => chooseFiles(takeFiles, { multiple: true }), { id: "choose-files", icon: "files", look: "soft" })}
          ${can.photos ? html`<a id="photos" class="button soft" href=${addressOf("photos", "")}>${icon("camera")}<span>${say("worn_cards")}</span></a>` : ""}
          ${button(say("use_columns"), make, { id: "use-list", look: state.list.trim() ? "main" : "main idle" })}
        </div>
      </div>
      ${problemList(state.problems)}
    </div>
    <div class="shelves">
      ${own ? ownDecks(own) : ""}
      <section id="shipped" aria-labelledby="shipped-title">
        <h2 id="shipped-title">${say("ready_decks")}</h2>
        <ul class="tiles">
          ${shipped.map((id, index) => tile(id, index))}
        </ul>
        ${button(say("any_box"), openBox, { id: "any-box", icon: "copy", look: "soft" })}
      </section>
      <section id="topics" aria-labelledby="topics-title">
        <h2 id="topics-title">${say("topics")}</h2>
        <ul class="topics">
          ${setup().topics.map(topic)}
        </ul>
      </section>
      ${own ? whereKept(own) : ""}
    </div>`;
}
