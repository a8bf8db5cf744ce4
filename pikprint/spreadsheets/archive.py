"""The zip of XML files that a workbook is."""

import io
import posixpath
import zipfile
from collections.abc import Iterator
from functools import cache
from typing import IO
from xml.etree import ElementTree

from pikprint.files.folders import is_picture
from pikprint.files.reading import too_large
from pikprint.files.zips import has_usual_compression
from pikprint.spreadsheets.cells import CellPicture
from pikprint.spreadsheets.limits import MOST_UNPACKED

YES = ("1", "true")


class Archive:
    def __init__(self, data: bytes, source: str) -> None:
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        members = self._zip.infolist()
        if sum(member.file_size for member in members) > MOST_UNPACKED:
            raise too_large(source, MOST_UNPACKED, unpacked=True)
        if not all(map(has_usual_compression, members)):
            raise zipfile.BadZipFile("unusual compression")
        self._members = {m.filename.replace("\\", "/").lstrip("/").casefold(): m for m in members}
        self.picture = cache(self._picture)

    def __contains__(self, path: str) -> bool:
        return path.casefold() in self._members

    def open(self, path: str) -> IO[bytes]:
        return self._zip.open(self._members[path.casefold()])

    def tree(self, path: str) -> ElementTree.Element:
        with self.open(path) as file:
            return ElementTree.parse(file).getroot()

    def links(self, path: str) -> Iterator[tuple[str, str, str]]:
        """The id, kind and path of each part that an xlsx file's part refers to."""
        folder, name = posixpath.split(path)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        for link in self.tree(listing) if listing in self else ():
            target = posixpath.normpath(posixpath.join("/", folder, link.attrib["Target"]))
            yield link.attrib["Id"], link.get("Type", "").rpartition("/")[2], target.lstrip("/")

    def paths(self, path: str) -> dict[str, str]:
        return {key: target for key, _, target in self.links(path)}

    def _picture(self, path: str) -> CellPicture | None:
        if path not in self or not is_picture(path):
            return None
        with self.open(path) as file:
            return CellPicture(posixpath.basename(path).lower(), file.read())


def attribute(element: ElementTree.Element, name: str) -> str:
    """In whichever namespace."""
    return next((value for key, value in element.items() if local_name(key) == name), "")


def local_name(tag: str) -> str:
    return tag.rpartition("}")[2]
