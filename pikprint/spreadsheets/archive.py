"""The zip of XML files that a workbook is."""

from __future__ import annotations

import io
import zipfile
from typing import IO
from xml.etree import ElementTree

from pikprint.files.reading import too_large
from pikprint.files.zips import has_usual_compression
from pikprint.spreadsheets.limits import MOST_UNPACKED


class Archive:
    def __init__(self, data: bytes, source: str) -> None:
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        members = self._zip.infolist()
        if sum(member.file_size for member in members) > MOST_UNPACKED:
            raise too_large(source, MOST_UNPACKED, unpacked=True)
        if not all(map(has_usual_compression, members)):
            raise zipfile.BadZipFile("unusual compression")
        self._members = {m.filename.replace("\\", "/").casefold(): m for m in members}

    def __contains__(self, path: str) -> bool:
        return path.casefold() in self._members

    def open(self, path: str) -> IO[bytes]:
        return self._zip.open(self._members[path.casefold()])

    def tree(self, path: str) -> ElementTree.Element:
        with self.open(path) as file:
            return ElementTree.parse(file).getroot()


def local_name(tag: str) -> str:
    return tag.rpartition("}")[2]


def is_picked(wanted: str | None, name: str, number: int | None) -> bool:
    """Whether a sheet must be read. A hidden one has no `number`, and is read only by name."""
    if wanted is None:
        return number is not None
    return wanted.strip().casefold() in (name.strip().casefold(), number and str(number))
