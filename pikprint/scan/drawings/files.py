"""Files of drawings to clean ones."""

from collections.abc import Iterator
from threading import Lock

from cachetools import LRUCache, cached

from pikprint.cards import Asset
from pikprint.drawing.pictures.photo_pages import array_as_jpeg, photo_pages
from pikprint.files.reading import MB
from pikprint.files.seals import is_ours
from pikprint.messages import quoted, tr
from pikprint.problems import at, refuse
from pikprint.scan.arrays import Picture, reduced
from pikprint.scan.drawings.line_art import line_art
from pikprint.scan.drawings.paper import on_white, trimmed, without_table
from pikprint.scan.drawings.sheets import Sheet, sheets_in

_LONGEST = 2000
"""Pixels of a photo. A drawing that takes half of it still has 300 dpi on a tarot card."""
_WORKING = 1500


def _photos(file: Asset, only: int | None = None) -> Iterator[Picture]:
    return (page.pixels for page in photo_pages(file, only, _LONGEST))


def sheets_of(file: Asset) -> list[Sheet]:
    """On all of its pages."""
    with at(file.place):
        return [sheet for photo in _photos(file) for sheet in sheets_in(photo)]


def as_file(drawing: Picture) -> bytes | None:
    ink = trimmed(drawing)
    return None if ink is None else array_as_jpeg(ink)


def _cleaned(file: Asset) -> bytes:
    if is_ours(data := file.read()):
        return data
    photo = next(_photos(file, 0))
    # Of a drawing sheet, the codes and the pupil's name are no part of the drawing.
    if (drawing := next((one.drawing for one in sheets_in(photo)), None)) is None:
        drawing = on_white(without_table(reduced(photo, min(_WORKING, max(photo.shape)))))
    if not (clean := as_file(drawing)):
        message = tr("no drawing was found in {name}", name=quoted(file.name))
        raise refuse(message, tr("take it again in daylight, from straight above"))
    return clean


@cached(LRUCache[object, bytes](60 * MB, getsizeof=len), lock=Lock())
def cleaned_file(file: Asset, lines: bool) -> bytes:
    """On white and trimmed to its ink; or as `lines`."""
    with at(file.place):
        if not lines:
            return _cleaned(file)
        clean = cleaned_file(file, False)
        return array_as_jpeg(line_art(next(_photos(Asset("", file.name, lambda: clean)))))
