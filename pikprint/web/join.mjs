// Prints a script or a style sheet with all that it imports. Takes node_modules, a folder, and its name.

import { pathToFileURL } from "node:url";

const [modules, folder, entry] = process.argv.slice(2);
const { build } = await import(pathToFileURL(`${modules}/esbuild/lib/main.js`).href);
const { outputFiles } = await build({
  absWorkingDir: folder,
  entryPoints: [entry],
  nodePaths: [modules],
  external: ["*.ttf", "*.svg"],
  bundle: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  write: false,
});
process.stdout.write(outputFiles[0].text);
