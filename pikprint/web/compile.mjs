// Runs compiling.py in Pyodide. Takes Pyodide's folder, the tree's, and the page's first order.

import { pathToFileURL } from "node:url";

const [pyodideFolder, tree, order] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodideFolder}/pyodide.mjs`));
// A fixed seed keeps the order of sets, and so the compiled files, the same in every build.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" }, stdout: console.error });
pyodide.mountNodeFS("/tree", tree);
pyodide.runPython("import sys; sys.path.append('/tree/site-packages')");
try {
  console.log(pyodide.pyimport("pikprint.web.compiling").prepare("/tree", order));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
