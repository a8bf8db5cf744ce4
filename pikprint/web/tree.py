"""The files that Python sees in the browser: its own library, the wheels and this package."""

import re
import zipfile
from collections.abc import Iterable, Iterator
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

from pikprint.web.wanting import PACKAGES

_NEVER_USED = re.compile(
    r"""
    .*(\.dist-info/.*|\.data/.*|\.pyi|\.pyx|\.pxd|\.c|\.cpp|\.h|/py\.typed|-linux-gnu\.so)
    | pikprint/(cli/.*|studio/(app|server)\.py|.*/static/.*|web/(wheels\.txt|.*\.mjs))
    | pydantic/(v1/.*|mypy\.py)
    | (pypdfium2_cli|_yaml|uniseg/docs)/.*
    | reportlab/(fonts|graphics|platypus)/.*
    | fontTools/(designspaceLib|diff|feaLib|merge|mtiLib|subset|svgLib|ufoLib|voltLib)/.*
    | uharfbuzz/_harfbuzz_test.*
    """,
    re.VERBOSE,
)
_LICENCE = re.compile(r"(?i).*\.dist-info/(licenses/.*[^/]|(licen[cs]e|copying|notice)[^/]*)")


def _walk(folder: Traversable, prefix: str) -> Iterator[tuple[str, bytes]]:
    for entry in folder.iterdir():
        if entry.is_file():
            yield f"{prefix}/{entry.name}", entry.read_bytes()
        elif entry.name != "__pycache__":
            yield from _walk(entry, f"{prefix}/{entry.name}")


def _members(archive: Path) -> Iterator[tuple[str, bytes]]:
    with zipfile.ZipFile(archive) as opened:
        for member in opened.infolist():
            if not member.is_dir():
                yield member.filename, opened.read(member)


def write_tree(root: Path, standard_library: Path, wheels: Iterable[Path]) -> None:
    packages = {name: data for wheel in wheels for name, data in _members(wheel)}
    # In a checkout the decks and the fonts lie outside the package's folder.
    for package in ("pikprint", "pikprint.decks", "pikprint.fonts"):
        packages.update(_walk(files(package), package.replace(".", "/")))
    tree = dict(_members(standard_library)) | {
        PACKAGES + name: data for name, data in packages.items() if not _NEVER_USED.fullmatch(name)
    }
    for name, data in tree.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data)


def licences(wheels: Iterable[Path]) -> bytes:
    """Those of the wheels and the fonts, whose own copies the packs leave out or hide."""
    texts = [one for wheel in wheels for one in _members(wheel) if _LICENCE.fullmatch(one[0])]
    texts += sorted(one for one in _walk(files("pikprint.fonts"), "fonts") if ".txt" in one[0])
    pyodide = (
        b"Pyodide is under the Mozilla Public License 2.0, and CPython under the Python Software"
        b" Foundation License 2. The source of both is at https://github.com/pyodide/pyodide.\n"
    )
    return pyodide + b"".join(b"\n\n==== %b\n\n%b" % (name.encode(), text) for name, text in texts)
