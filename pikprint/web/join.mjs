// Joins each script or style sheet with all that it imports. Takes node_modules, a folder, and names.

import { pathToFileURL } from "node:url";

const [modules, folder, ...entryPoints] = process.argv.slice(2);
const { build } = await import(pathToFileURL(`${modules}/esbuild/lib/main.js`).href);
await build({
  absWorkingDir: folder,
  entryPoints,
  nodePaths: [modules],
  external: ["*.ttf", "*.svg"],
  bundle: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  outdir: "../joined",
});
