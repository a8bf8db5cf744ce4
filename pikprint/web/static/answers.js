// Answers that need no Python: those made with the site, and the shelf as Python last gave it.

/** @import { Call, Pack } from "./site.js" */
import { fetchPack } from "./packs.js";
import site from "./site.js";
import { filesOf, forget, read, recall, remember } from "./store.js";
import { filesIn } from "./unpacking.js";

const CHOICES = "choices.json";
const REMEMBERED = ["shelf", "cover"];
/** These are the same on any paper and printer. */
const OF_THE_DECK_ALONE = ["cover", "cards"];

/** @type {Map<string, { setup: object, shelf: object, others: Record<string, Pack[]> }>} */
const opened = new Map();

/** @param {Pack} pack */
const jsonIn = async (pack) => new Response((await filesIn(await fetchPack(pack))).get("")).json();

/**
 * As Python's `Speech` chooses.
 * @param {Call} call
 */
function languageOf({ query }) {
  const codes = (query.speak ?? "").split(",").map((tag) => tag.split("-")[0].toLowerCase());
  return codes.find((code) => Object.hasOwn(site.first, code)) ?? "en";
}

/**
 * As first_screen.py names it.
 * @param {Call} call
 */
const keyOf = ({ path, query }) =>
  [path, query.deck, query.page, path === "summary" && query.paper].filter(Boolean).join("/");

/**
 * All the kept work that the answer depends on. It is empty where there is none.
 * @param {Call} call
 */
export async function basisOf({ path, query }) {
  if (path === "setup") return "";
  const { listing, contents } = await read(() => [CHOICES]);
  /** @type {unknown[]} */
  const facts = filesOf(listing, path === "shelf" ? undefined : (query.deck ?? "")).map(
    (name) => listing.get(name)?.mark,
  );
  if (path !== "shelf") {
    const { decks = {}, person = {} } = await new Response(
      /** @type {BodyInit} */ (contents.get(CHOICES)),
    )
      .json()
      .catch(() => ({}));
    if (Object.hasOwn(decks, query.deck)) facts.push(decks[query.deck]);
    if (!OF_THE_DECK_ALONE.includes(path))
      facts.push(...Object.entries(person), listing.get("printers.yaml"));
  }
  const found = facts.filter(Boolean);
  return found.length ? JSON.stringify([import.meta.url, found]) : "";
}

/** @param {Call} call */
async function madeBeforehand(call) {
  const language = languageOf(call);
  const first = opened.get(language) ?? (await jsonIn(site.first[language][0]));
  opened.set(language, first);
  if (call.path === "setup" || call.path === "shelf") return JSON.stringify(first[call.path]);
  /** @type {Pack[] | undefined} */
  const packs = first.others[keyOf(call)];
  return packs && JSON.stringify(Object.assign({}, ...(await Promise.all(packs.map(jsonIn)))));
}

/**
 * Its JSON, or nothing if only Python knows it. It fails where a fetch does.
 * @param {Call} call
 * @param {string} basis
 */
export async function knownAnswer(call, basis) {
  if (!basis) return madeBeforehand(call);
  const last = REMEMBERED.includes(call.path) ? await recall(keyOf(call)) : undefined;
  return last?.basis === languageOf(call) + basis ? last.text : undefined;
}

/**
 * @param {Call} call
 * @param {string} basis As it was before Python was asked.
 * @param {Blob} body
 */
export async function noteAnswer(call, basis, body) {
  if (!basis || !REMEMBERED.includes(call.path) || basis !== (await basisOf(call))) return;
  await remember(keyOf(call), { basis: languageOf(call) + basis, text: await body.text() });
}

/** Nothing of a deleted deck may stay behind, its cover included. */
export async function forgetDeleted() {
  const { listing } = await read();
  await forget((key) => !filesOf(listing, key.replace("cover/", "")).length);
}
