"""`python -m pikprint.web.pinning` writes wheels.txt, from the libraries that are installed."""

import ast
import hashlib
import re
import subprocess
import sys
import tempfile
from importlib.metadata import packages_distributions, requires, version
from pathlib import Path

from pikprint.web.downloads import LIBRARIES, PINS, download_wheel

_ONLY_ON_A_COMPUTER = {
    *("click", "flask", "werkzeug", "waitress", "filelock", "platformdirs"),
    *("resvg_py", "pillow_heif", "simplejpeg", "pikprint"),
}
_FROM_PYODIDE = {"pyodide", *LIBRARIES, *LIBRARIES.values()}
_UNUSED = {"charset_normalizer"}
"""ReportLab asks for it, for a part that we never call."""
# PyYAML has no wheel for a browser, but any of its wheels has all of it in pure Python too.
_PLATFORMS = ("pyemscripten_2026_0_wasm32", "manylinux2014_x86_64")


def _imported() -> set[str]:
    found = set()
    for path in Path(__file__).parents[1].rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                found.add((getattr(node, "module", None) or node.names[0].name).partition(".")[0])
    return found - sys.stdlib_module_names - _ONLY_ON_A_COMPUTER - _FROM_PYODIDE


def wanted_libraries() -> set[str]:
    """Those that the package imports, and what they need in turn; named as in a wheel's name."""
    installed = packages_distributions()
    found: set[str] = set()
    waiting = [installed[module][0] for module in _imported()]
    while waiting:
        name = re.split(r"[^\w.-]", waiting.pop())[0].lower().replace("-", "_")
        if name not in found | _FROM_PYODIDE | _UNUSED:
            found.add(name)
            # What has a condition is an extra, or is for an older Python or another system.
            waiting += (line for line in requires(name) or () if ";" not in line)
    return found


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for name in wanted_libraries():
            try:
                download_wheel(f"{name}=={version(name)}", _PLATFORMS[0], Path(folder))
            except subprocess.CalledProcessError:
                if name != "pyyaml":
                    sys.exit(f"{name} {version(name)} has no wheel for a browser.")
                download_wheel(f"{name}=={version(name)}", _PLATFORMS[1], Path(folder))
        wheels = sorted(Path(folder).iterdir())
        lines = [f"{hashlib.sha256(one.read_bytes()).hexdigest()}  {one.name}\n" for one in wheels]
    PINS.write_bytes("".join(["# Written by `python -m pikprint.web.pinning`.\n", *lines]).encode())


if __name__ == "__main__":
    main()
