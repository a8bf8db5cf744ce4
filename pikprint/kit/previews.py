"""Pictures of what will be printed, rendered from the real PDFs."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from pikprint.cards import Asset
from pikprint.colours import Colour
from pikprint.deck.deck import Deck
from pikprint.drawing.pdf import LOCK
from pikprint.drawing.pictures import check_whole
from pikprint.drawing.raster import as_jpeg, render_to_width
from pikprint.exports.png import rendered
from pikprint.jobs.settings import job_for
from pikprint.kit.results import File
from pikprint.layout.imposition import impose
from pikprint.options import Options

MOST_THUMBNAILS = 500
_THUMBNAIL = 220


def sheet_picture(file: File, sheet: int, back: bool, width: int) -> bytes:
    """One side of a sheet, as a JPEG."""
    sides = file.sides[sheet]
    return as_jpeg(render_to_width(file.data, sides[-1 if back else 0], width))


class Thumbnails(NamedTuple):
    back: bytes
    cards: list[bytes]
    """For the deck's first `MOST_THUMBNAILS` cards."""
    per_sheet: int
    back_colour: Colour


def thumbnails(deck: Deck, options: Options) -> Thumbnails:
    with LOCK:
        job = job_for(deck, options)
        per_sheet = impose(1, job.style.size, job.press).per_sheet
        width, height = (round(side * _THUMBNAIL / max(job.style.size)) for side in job.style.size)
        shown = replace(job, cards=deck.cards[:MOST_THUMBNAILS], sets=job.sets[:1])
        images, _ = rendered(shown, (width, height), 0)
    back, *cards = map(as_jpeg, images)
    return Thumbnails(back, cards, per_sheet, job.style.back_colour)


def check_picture(name: str, key: str, read: Callable[[], bytes]) -> None:
    """Refuse a file that cannot be printed. Equal keys mean equal contents."""
    with LOCK:
        check_whole(Asset(key, name, read))
