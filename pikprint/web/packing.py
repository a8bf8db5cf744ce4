"""Packs: files that a browser fetches together, compressed whatever the host does.

Each is named by its hash, so a browser can keep it for good and never has a stale one.
"""

import gzip
import hashlib
import json
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import NamedTuple

from pikprint.web.wanting import PACKAGES

STANDARD_LIBRARY = "python"
LOCALE = "locale "
_NAME_LENGTH = 20


class Pack(NamedTuple):
    name: str
    size: int


def as_json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


class Packer:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        folder.mkdir(parents=True)

    def as_it_is(self, data: bytes) -> Pack:
        # A host may take `.gz` for an encoding, and unpack it on the way.
        name = f"{hashlib.sha256(data).hexdigest()[:_NAME_LENGTH]}.bin"
        (self.folder / name).write_bytes(data)
        return Pack(name, len(data))

    def compressed(self, data: bytes) -> Pack:
        return self.as_it_is(gzip.compress(data, compresslevel=6, mtime=0))

    def files(self, root: Path, names: Collection[str]) -> Pack:
        """A line of JSON with each file's name and size, then the files."""
        contents = {name: (root / name).read_bytes() for name in names}
        sizes = as_json([[name, len(data)] for name, data in contents.items()])
        return self.compressed(b"".join([sizes, b"\n", *contents.values()]))


def _group(name: str) -> str:
    if not name.startswith(PACKAGES):
        return STANDARD_LIBRARY
    path = name.removeprefix(PACKAGES)
    if path.startswith("babel/locale-data/"):
        return LOCALE + Path(path).stem.partition("_")[0]
    # Each font, language and message catalogue comes by itself.
    if path.startswith(("pikprint/fonts/", "pikprint/languages/", "pikprint/messages/")):
        return "pikprint" if path.endswith(".pyc") else path
    return path.partition("/")[0]


def grouped(
    root: Path, used: Collection[str]
) -> tuple[Mapping[str, list[str]], Mapping[str, list[str]]]:
    """The files to start with, and those to fetch on first need."""
    start: dict[str, list[str]] = {}
    later: dict[str, list[str]] = {}
    names = (path.relative_to(root).as_posix() for path in root.rglob("*") if path.is_file())
    for name in sorted(names):
        group = _group(name)
        (start if name in used or group == "pikprint" else later).setdefault(group, []).append(name)
    return start, later
