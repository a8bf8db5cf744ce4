"""The files that Python sees in the browser, and the bundle that each comes in.

static/needs.js says which calls need which bundle. A file that is not named here is in `start`.
"""

import re
import zipfile
from collections.abc import Iterable, Iterator
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

from pikprint.web.fitting import PACKAGES, SHIPPED_LOCALE

_BUNDLES = {
    "previews": r"pypdfium2.*",
    "words": rf"""
        pikprint/(fonts/NotoSans|scan/|vocabulary/(names|words)/).*
        | (?!{SHIPPED_LOCALE})babel/locale-data/.*
        | (coloraide|latex2mathml|pathvalidate|segno|xlfmt|ziafont|ziamath)/.*
        | (configparser|multiprocessing|plistlib|pydoc|socketserver|tarfile|tomllib)[./].*
        | http/(client|cookie|server).* | urllib/(request|robotparser).py
        """,
    "files": r"""
        (PIL|pillow\.libs|cssselect2|tinycss2)/.*
        | fontTools/(?!__init__|unicodedata/|misc/(__init__|loggingTools|textTools)).*
        """,
    "pictures": r"pikprint/fonts/(Noto-COLR|NotoEmoji|Andika-.*Italic).*",
    "photos": r"(numpy|cv2|opencv_python)(\.libs)?/.*",
}
_UNUSED_IN_PACKAGES = r"""
    (?!latex2mathml-.*/METADATA).*(\.dist-info/.*|\.data/.*|\.pyi|\.pyx|\.pxd|\.c|\.cpp|\.h|\.a|/py\.typed|-linux-gnu\.so)
    | pikprint/(cli/.*|studio/(app|server)\.py|.*/static/.*|web/.*\.(txt|mjs|json))
    | (pypdfium2_cli|_yaml|uniseg/docs|numpy/(.*/)?tests|cv2/data)/.*
    | reportlab/(fonts/|graphics/|platypus/|pdfbase/(acroform|_cidfontdata|cidfonts)).*
    | fontTools/(designspaceLib|diff|feaLib|merge|mtiLib|subset|svgLib|ufoLib|voltLib)/.*
    | fontTools/varLib/(instancer/|interpolatable).*
    | uharfbuzz/_harfbuzz_test.*
    """
_UNUSED_IN_PYTHON = r"""
    (_pyrepl|_pyio|_pydatetime|bdb|cProfile|doctest|ftplib|imaplib|mailbox|optparse|pdb|pickletools
    |poplib|profile|pstats|smtplib|sqlite3|trace|unittest|wave|wsgiref|xmlrpc)[./].*
    """
_LICENCE = re.compile(r"(?i).*\.dist-info/(licenses/.*[^/]|(licen[cs]e|copying|notice)[^/]*)")


def _fits(pattern: str, name: str) -> bool:
    return bool(re.fullmatch(pattern, name, re.VERBOSE))


def bundle_of(name: str) -> str:
    return next((one for one in _BUNDLES if _fits(_BUNDLES[one], name)), "start")


def walk(folder: Traversable, prefix: str) -> Iterator[tuple[str, bytes]]:
    for entry in folder.iterdir():
        if entry.is_file():
            yield f"{prefix}/{entry.name}", entry.read_bytes()
        elif entry.name != "__pycache__":
            yield from walk(entry, f"{prefix}/{entry.name}")


def _members(archive: Path) -> Iterator[tuple[str, bytes]]:
    with zipfile.ZipFile(archive) as opened:
        for member in opened.infolist():
            if not member.is_dir():
                yield member.filename, opened.read(member)


def bundled(
    standard_library: Path, wheels: Iterable[Path]
) -> dict[tuple[str, str], dict[str, bytes]]:
    """Files by their bundle and their origin, so that a new version changes few packs."""
    python = {
        name: data
        for name, data in _members(standard_library)
        if not _fits(_UNUSED_IN_PYTHON, name)
    }
    packages = {name: data for wheel in wheels for name, data in _members(wheel)}
    # In a checkout the decks and the fonts lie outside the package's folder.
    for package in ("pikprint", "pikprint.decks", "pikprint.fonts"):
        packages.update(walk(files(package), package.replace(".", "/")))
    tree = python | {
        PACKAGES + name: data
        for name, data in packages.items()
        if not _fits(_UNUSED_IN_PACKAGES, name)
    }
    groups: dict[tuple[str, str], dict[str, bytes]] = {}
    for path, data in sorted(tree.items()):
        name = path.removeprefix(PACKAGES)
        origin = name if name.endswith(".ttf") else name.partition("/")[0]
        group = bundle_of(name), "python" if path in python else origin
        groups.setdefault(group, {})[path] = data
    return groups


def licences(wheels: Iterable[Path]) -> bytes:
    """Those of the wheels and the fonts, whose own copies the packs leave out or hide."""
    texts = [one for wheel in wheels for one in _members(wheel) if _LICENCE.fullmatch(one[0])]
    texts += sorted(one for one in walk(files("pikprint.fonts"), "fonts") if ".txt" in one[0])
    texts += (one for one in walk(files("pikprint.studio"), "studio") if ".txt" in one[0])
    texts += (one for one in walk(files("pikprint.decks"), "decks") if ".txt" in one[0])
    texts += (one for one in walk(files("pikprint.vocabulary"), "words") if "LICENSE" in one[0])
    scripts = (
        b"Pyodide is under the Mozilla Public License 2.0, and CPython under the Python Software"
        b" Foundation License 2. The source of both is at https://github.com/pyodide/pyodide.\n"
        b"xz-decompress is under the MIT licence: https://github.com/httptoolkit/xz-decompress.\n"
    )
    return scripts + b"".join(b"\n\n==== %b\n\n%b" % (name.encode(), text) for name, text in texts)
