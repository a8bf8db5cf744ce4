// Compiles the Python files in a folder, in Pyodide: only the browser's own Python can compile for it.

import { pathToFileURL } from "node:url";

const [pyodideFolder, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodideFolder}/pyodide.mjs`).href);
// A fixed seed keeps the order of sets, and so the compiled files, the same in every build.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/tree", folder);
pyodide.runPython(`
from pathlib import Path
from py_compile import PycInvalidationMode, compile

for source in sorted(Path("/tree").rglob("*.py")):
    name = source.relative_to("/tree").as_posix()
    # Python's own library does without its docstrings, which are a fifth of it.
    optimize = 0 if name.startswith(("site-packages", "pyodide", "_pyodide")) else 2
    compile(source, f"{source}c", name, True, optimize, PycInvalidationMode.UNCHECKED_HASH)
    source.unlink()
`);
