"""Pictures of what will be printed, rendered from the real PDFs."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from pikprint.cards import Asset
from pikprint.colours import Colour
from pikprint.deck.deck import Deck
from pikprint.drawing.fonts.families import own_font
from pikprint.drawing.pdf import LOCK
from pikprint.drawing.pictures.placing import check_whole
from pikprint.drawing.raster import as_jpeg, render_to_width
from pikprint.exports.png import Sides
from pikprint.files.reading import MB, too_large
from pikprint.jobs.job import Job
from pikprint.jobs.settings import job_for
from pikprint.kit.results import File
from pikprint.kit.steps import Progress, Steps
from pikprint.layout.imposition import impose
from pikprint.options import Options

MOST_THUMBNAILS = 500
MOST_PICTURE = 100 * MB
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


def _sides(job: Job, longest: int) -> Sides:
    """With `longest` pixels along a card."""
    width, height = (round(side * longest / max(job.artist.size)) for side in job.artist.size)
    return Sides(job, (width, height))


def thumbnails(deck: Deck, options: Options, progress: Progress | None = None) -> Thumbnails:
    step = Steps(progress, [len(deck.pictures) + 2]).step
    with LOCK:
        job = job_for(deck, options)
        per_sheet = impose(1, job.artist.size, job.press).per_sheet
        # One more card shows the deck's own back, whatever backs the others have.
        shown = deck.cards[:MOST_THUMBNAILS]
        sides = _sides(
            replace(job, cards=(*shown, replace(shown[0], back=None)), step=step), _THUMBNAIL
        )
    back, *_ = map(as_jpeg, sides.backs([len(shown)]))
    cards = [as_jpeg(image) for image in islice(sides.fronts(), len(shown))]
    return Thumbnails(back, cards, per_sheet, job.artist.back_colour)


def both_sides(deck: Deck, options: Options, index: int, longest: int) -> list[bytes]:
    """One card's front and back."""
    with LOCK:
        card = deck.cards[min(index, len(deck.cards) - 1)]
        job = replace(job_for(deck, options, [card]), cards=(card,))
        sides = _sides(job, longest)
    return [as_jpeg(image) for image in (*sides.fronts(), *sides.backs([0]))]


def check_file(name: str, key: str, read: Callable[[], bytes], font: bool = False) -> None:
    """Refuse a picture, or a font, that cannot be printed. Equal keys mean equal contents."""
    if len(read()) > MOST_PICTURE:
        raise too_large(name, MOST_PICTURE)
    with LOCK:
        if font:
            own_font(Asset(key, name, read), bold=False)
        else:
            check_whole(Asset(key, name, read))
