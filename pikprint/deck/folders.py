"""Where a deck finds the files that it names: beside it on disk, or among an upload."""

from __future__ import annotations

import posixpath
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import Protocol

from pikprint.cards import Asset
from pikprint.languages.loading import is_language_file
from pikprint.messages import either, quoted, tr
from pikprint.problems import Text, did_you_mean, refuse
from pikprint.reading.files import MB, read_file

MOST_ASSET = 500 * MB


class Folder(Protocol):
    def find(self, name: Text) -> Asset: ...


def _folded(name: str) -> str:
    # macOS stores accents decomposed, and it and Windows ignore case.
    return unicodedata.normalize("NFC", name).casefold()


def _match(name: str, names: Iterable[str]) -> str | None:
    alike = [other for other in names if _folded(other) == _folded(name)]
    if len(alike) > 1 and name not in alike:
        raise refuse(
            tr("{name} could be {names}", name=quoted(name), names=either(sorted(alike))),
            tr("match its capitals"),
        )
    return name if name in alike else next(iter(alike), None)


def _with_slashes(name: str) -> str:
    if not name:
        raise refuse(tr("the file's name is missing"), tr("name a file, or delete the key"))
    if not name.isprintable():
        hint = tr("a \\ inside double quotes is special: write the path with / instead")
        raise refuse(tr("{name!r} is not a file's name", name=name[:60]), hint)
    return name.replace("\\", "/")


def _not_found(name: str, beside: list[str], hint: str) -> Exception:
    others = [other for other in beside if is_language_file(other) == is_language_file(name)]
    close = None if PureWindowsPath(name).drive else did_you_mean(posixpath.basename(name), others)
    return refuse(tr("there is no file {name}", name=quoted(name)), close or hint)


@dataclass(frozen=True)
class DiskFolder:
    base: Path

    def find(self, name: Text) -> Asset:
        path, beside = self.base, list[str]()
        with suppress(OSError):
            for part in Path(_with_slashes(name)).parts:
                if not (path / part).exists():
                    beside = [entry.name for entry in path.iterdir()]
                    part = _match(part, beside) or part
                path /= part
            if path.is_file():
                stat = path.stat()
                key = f"{path.resolve()}:{stat.st_mtime_ns}:{stat.st_size}"
                return Asset(key, path.name, lambda: read_file(path, MOST_ASSET), name.place)
        raise _not_found(
            name, beside, tr("put the file in the deck's folder and give just its name")
        )


@dataclass(frozen=True)
class MemoryFolder:
    """Never touches the disk, so a deck in it reaches only these files."""

    keys: Mapping[str, str]
    """The key of each file's contents, by its name."""
    read: Callable[[str], bytes]

    def find(self, name: Text) -> Asset:
        found = _match(posixpath.normpath(_with_slashes(name)), self.keys)
        if found is None:
            hint = tr("put the deck and the files that it names in one zip, and open that")
            raise _not_found(name, list(self.keys), hint)
        key = self.keys[found]
        return Asset(key, posixpath.basename(found), partial(self.read, key), name.place)
