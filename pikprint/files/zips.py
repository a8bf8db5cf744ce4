"""A deck with its files as one zip, in and out."""

import io
import posixpath
import re
import threading
import unicodedata
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import filterfalse
from pathlib import Path
from typing import Any, BinaryIO

from pikprint.files.folders import is_clutter
from pikprint.files.reading import MB, MOST_TEXT, decoded, is_yaml, several_decks, too_large
from pikprint.messages import quoted, tr
from pikprint.problems import PikprintError, refuse

MOST_UNPACKED = 600 * MB
MOST_FILES = 12_000
_DECK = re.compile(r"^\W*game\W*:", re.IGNORECASE | re.MULTILINE)


def safe_name(name: str) -> str:
    """A file's name that every system can store."""
    from pathvalidate import sanitize_filename

    stem, suffix = posixpath.splitext(posixpath.basename(_path(name)))
    short = f"{stem.strip(' .')[:60] or 'file'}{suffix[:9]}"
    return sanitize_filename(short.encode(errors="replace").decode(), "_") or "file"


def has_usual_compression(member: zipfile.ZipInfo) -> bool:
    """Other methods unpack a whole block at once, whatever size the zip declares."""
    return member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


def _path(name: str) -> str:
    return posixpath.normpath(unicodedata.normalize("NFC", name).replace("\\", "/"))


class OnDisk(io.RawIOBase):
    """A file that is open only while it is read, as Windows lets nobody move an open one."""

    def __init__(self, path: Path) -> None:
        self._path, self._position = path.absolute(), 0

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        with self._path.open("rb") as file:
            file.seek(self._position)
            self._position = file.seek(offset, whence)
        return self._position

    def readinto(self, buffer: Any) -> int:
        with self._path.open("rb") as file:
            file.seek(self._position)
            self._position += (count := file.readinto(buffer))
        return count


class DeckZip:
    """`files` has a key for each file, by its path from the deck's folder."""

    def __init__(self, name: str, file: BinaryIO | OnDisk) -> None:
        self._name, self._lock = name, threading.Lock()
        with self._explained():
            # Finder writes UTF-8 without saying so.
            self._archive = zipfile.ZipFile(file, metadata_encoding="utf-8")
        members = [
            one
            for one in self._archive.infolist()
            if not (one.is_dir() or re.search(r"(^|/)(__MACOSX/|\._)", one.filename))
        ]
        self._check(members)
        self._members = {_path(one.filename): one for one in members}
        self.deck = self._find_deck()
        """The deck file's path. With none, the zip holds just pictures or a spreadsheet."""
        seen = [self.deck] if self.deck else filterfalse(is_clutter, self._members)
        folders = [posixpath.dirname(f"/{path}") for path in seen]
        inside = f"{posixpath.commonpath(folders or ['/'])}/".lstrip("/")
        self.files = {
            path.removeprefix(inside): path for path in self._members if path.startswith(inside)
        }
        if self.deck:
            own = safe_name(self.deck.removesuffix(".txt"))
            self.files[own] = self.files.pop(self.deck.removeprefix(inside))
            self.deck = own

    def _cannot_unpack(self, error: object) -> PikprintError:
        message = tr("{name} cannot be unpacked: {error}", name=quoted(self._name), error=error)
        return refuse(message, tr("make the zip again"))

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except UnicodeDecodeError:
            raise refuse(
                tr("the names of the files in {name} are not in UTF-8", name=quoted(self._name)),
                tr("unpack it, and use the folder instead"),
            ) from None
        except Exception as error:  # zipfile has no one error for a damaged or locked file.
            raise self._cannot_unpack(error) from None

    def _check(self, members: list[zipfile.ZipInfo]) -> None:
        if len(members) > MOST_FILES:
            name = quoted(self._name)
            message = tr("{name} holds more than {most:,} files", name=name, most=MOST_FILES)
            raise refuse(message, tr("use fewer"))
        if sum(member.file_size for member in members) > MOST_UNPACKED:
            raise too_large(self._name, MOST_UNPACKED, unpacked=True)
        if not all(map(has_usual_compression, members)):
            raise self._cannot_unpack(tr("its compression is an unusual kind"))

    def _find_deck(self) -> str | None:
        # Notepad adds .txt to the name that was typed.
        texts = [path for path in self._members if is_yaml(path) and not is_clutter(path)] or [
            path for path in self._members if is_yaml(path.removesuffix(".txt"))
        ]
        for path in texts:
            if self._members[path].file_size > MOST_TEXT:
                raise too_large(path, MOST_TEXT)
        decks = [path for path in texts if _DECK.search(decoded(self.read(path), path))] or texts
        if len(decks) > 1:
            raise several_decks(self._name, decks, tr("zip one .yaml deck with its pictures"))
        return next(iter(decks), None)

    def read(self, path: str) -> bytes:
        member = self._members[path]
        with self._lock, self._explained(), self._archive.open(member) as file:
            return file.read(member.file_size + 1)

    def key(self, path: str) -> str:
        """Equal keys mean equal contents."""
        member = self._members[path]
        return f"{self._name}:{member.CRC}:{member.file_size}:{path}"


def zipped(files: Mapping[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files.items():
            # With no date of its own, the same files give the same zip.
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data)
    return packed.getvalue()
