"""A folder of ordinary deck folders, each known by its name."""

import hashlib
import os
import re
import shutil
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path

from pikprint.deck.shipped import shipped_decks
from pikprint.files.folders import MOST_ASSET, is_clutter
from pikprint.files.reading import MB, is_yaml, read_file
from pikprint.files.saving import write_files, writing_to
from pikprint.files.zips import MOST_UNPACKED
from pikprint.kit.editing import DeckFile, Stored
from pikprint.messages import quoted, tr
from pikprint.problems import refuse

_DECK = re.compile(rb"^\W*game\W*:", re.IGNORECASE | re.MULTILINE)
_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")
"""Windows has no folder of such a name."""


def slug(words: str) -> str:
    """For a folder, a file and an address."""
    kept = (one if unicodedata.category(one)[0] in "LMN" else " " for one in words[:40].lower())
    name = "-".join(unicodedata.normalize("NFC", "".join(kept)).split()) or "cards"
    return f"{name}-1" if _DEVICE.fullmatch(name) else name


def revision(file: DeckFile) -> str:
    """Another one means that the deck has changed."""
    facts = repr((file.name, sorted((path, one.key) for path, one in file.files.items())))
    return hashlib.sha256(facts.encode(errors="replace") + file.text).hexdigest()[:16]


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def names(self) -> list[str]:
        """The last one changed comes first."""
        with suppress(FileNotFoundError, NotADirectoryError), os.scandir(self.folder) as entries:
            found = [one for one in entries if one.is_dir() and not is_clutter(one.name)]
            return [one.name for one in sorted(found, key=lambda one: -one.stat().st_mtime_ns)]
        return []

    def free_name(self, words: str) -> str:
        taken = {name.casefold() for name in (*self.names(), *shipped_decks())}
        stem = slug(words)
        names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        return next(name for name in names if name.casefold() not in taken)

    def _path(self, name: str, inner: str = "") -> Path:
        """Both come from a page, and the second perhaps from someone else's zip."""
        parts = [name, *inner.split("/")] if inner else [name]
        if any(re.fullmatch(r"[. ]*|.*[/\\:\x00-\x1f].*", part, re.DOTALL) for part in parts):
            raise refuse(
                tr("{name} is outside the deck's folder", name=quoted(inner or name)),
                tr("put it beside the deck"),
            )
        return self.folder.joinpath(*parts)

    def files(self, name: str) -> dict[str, Stored]:
        top, found = self._path(name), {}
        for folder, _, names in os.walk(top):
            for path in (Path(folder, one) for one in names):
                if not is_clutter(inner := path.relative_to(top).as_posix()):
                    with suppress(OSError):
                        facts = path.stat()
                        key = f"{path}:{facts.st_mtime_ns}:{facts.st_size}"
                        found[inner] = Stored(key, partial(read_file, path, MOST_ASSET))
        return found

    def read(self, name: str, inner: str) -> bytes | None:
        path = self._path(name, inner)
        return read_file(path, MOST_ASSET) if path.is_file() else None

    def has_deck(self, name: str) -> bool:
        names = (path.name for path in self._path(name).iterdir())
        return any(is_yaml(one) and not is_clutter(one) for one in names)

    def deck_file(self, name: str) -> DeckFile | None:
        """A language file is YAML too."""
        files = self.files(name)
        texts = sorted(
            (path for path in files if is_yaml(path) and "/" not in path),
            key=lambda path: (path != "deck.yaml", not _DECK.search(files[path].read()), path),
        )
        return DeckFile(texts[0], files.pop(texts[0]).read(), files) if texts else None

    def write(self, name: str, files: Mapping[str, bytes | None]) -> None:
        """All or none. `None` removes a file."""
        paths = {self._path(name, inner): data for inner, data in files.items()}
        added = sum(len(data) for path, data in paths.items() if data and not path.exists())
        sizes = (one.stat().st_size for one in self._path(name).rglob("*") if one.is_file())
        if added and sum(sizes) + added > MOST_UNPACKED:
            raise refuse(
                tr("the deck would pass the limit of {size} MB", size=MOST_UNPACKED // MB),
                tr("use fewer"),
            )
        write_files({path: data for path, data in paths.items() if data is not None}, "anything")
        for path in (path for path, data in paths.items() if data is None):
            with suppress(OSError):
                path.unlink()

    def delete(self, name: str) -> None:
        with writing_to(path := self._path(name), tr("choose a folder that you may write to")):
            shutil.rmtree(path)


def differences(old: DeckFile | None, new: DeckFile) -> dict[str, bytes | None]:
    """What to write over a folder that holds `old`. The deck file comes after what it names."""
    had = old.files if old else {}
    files: dict[str, bytes | None] = {
        path: one.read()
        for path, one in new.files.items()
        if path not in had or had[path].key != one.key
    }
    if not old or old.text != new.text:
        files[new.name] = new.text
    return files | dict.fromkeys(set(had) - set(new.files))
