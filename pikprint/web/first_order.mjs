// Prints what the page orders on a first visit, by asking its own scripts. Takes their folder.

import { pathToFileURL } from "node:url";

Object.defineProperty(globalThis, "navigator", { value: { language: "en" } });
globalThis.addEventListener = () => {};

const script = (name) => import(pathToFileURL(`${process.argv[2]}/${name}`));
const { known, state } = await script("state.js");
const { order } = await script("orders.js");

Object.assign(known, { setup: { language: "en" }, deck: { parts: state.parts } });
state.options.lang = "en";
console.log(JSON.stringify(order()));
