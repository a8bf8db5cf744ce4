"""The proof of a scan: each card before and after, with its number, name and any doubt."""

import hashlib
from collections.abc import Iterator, Sequence
from functools import partial
from math import dist, fsum
from typing import NamedTuple

from pikprint.cards import Asset, Card
from pikprint.colours import WHITE, Colour
from pikprint.documents.blocks.column import Column
from pikprint.documents.blocks.page import Page, whole_words
from pikprint.documents.blocks.stacking import Box, beside, stack
from pikprint.drawing.fonts.typeface import Typeface
from pikprint.drawing.paths import box, circle, polygon
from pikprint.drawing.pen import PT, Pen
from pikprint.drawing.pictures.placing import contain
from pikprint.jobs.job import Job, Printed, finished
from pikprint.layout.geometry import Point, Rect, Size
from pikprint.messages import tr
from pikprint.text.letters import clusters

_GAP = 5.0
_ARROW = 2.6
_DISC = 2.3
_TEXT = 8.0
_MINIATURE = 13.0
_TALLEST_PHOTO = 62.0
_LONGEST_NAME = 22
_ALARM = Colour.hex("A3170C")
_CALM = Colour.hex("24456B")
"""Not the deck's own colour, which may be near the alarm's."""


class ProofCard(NamedTuple):
    """The pictures are JPEGs. A rebuilt card has no number and no `before`."""

    number: int | None
    name: str
    source: str
    before: bytes | None
    after: bytes | None
    notes: tuple[str, ...] = ()


class Marked(NamedTuple):
    """A card in its photo. The corners are in shares of the photo's width, from its top left."""

    number: int
    corners: Sequence[Point]
    doubtful: bool


class ProofPhoto(NamedTuple):
    name: str
    picture: bytes
    aspect: float
    """Its height over its width."""
    cards: Sequence[Marked]


def _printable(typeface: Typeface, name: str) -> str:
    """A photo's name may be in any script, and is not worth stopping for."""
    kept = "".join(one if typeface.font_for(one, False) else "?" for one in clusters(name))
    return kept if len(kept) <= _LONGEST_NAME else f"{kept[:8]}…{kept[9 - _LONGEST_NAME :]}"


def _show(pen: Pen, jpeg: bytes, place: Rect) -> None:
    contain(pen, Asset(hashlib.sha256(jpeg).hexdigest(), "card.jpg", partial(bytes, jpeg)), place)


def _disc(pen: Pen, x: float, y: float, number: int, colour: Colour, radius: float = _DISC) -> None:
    size = radius * (1.2 if number < 100 else 0.95)
    pen.shape(circle(x, y, radius), colour, WHITE, 0.25)
    pen.text(x, y - 0.35 * size, str(number), size, WHITE, True, "centre")


def _before_and_after(column: Column, card: ProofCard, size: Size, doubtful: bool) -> Box:
    width, rule = (column.width - _ARROW) / 2, column.artist.ink.rule
    height = width * size.height / size.width
    before = Rect(0, -height, width, 0)
    after = before.moved(width + _ARROW, 0)
    x, y, radius = column.width / 2, -height / 2, 0.05 * min(width, height)

    def draw(pen: Pen) -> None:
        for jpeg, place in ((card.before, before), (card.after, after)):
            if jpeg:
                with pen.at():
                    pen.clip(box(place, radius))
                    _show(pen, jpeg, place)
            pen.shape(box(place, radius), None, rule, 0.15, () if jpeg else (0.8, 0.8))
        if not card.before:
            pen.text(width / 2, y - 2.8, "?", 8, rule, True, "centre")
        if doubtful:
            pen.shape(box(after, radius), None, _ALARM, 0.6)
        pen.shape(polygon([(x - 0.6, y + 1.1), (x + 0.7, y), (x - 0.6, y - 1.1)]), rule)

    return Box(height + 1.2, draw)


def _cell(column: Column, card: ProofCard, size: Size) -> Box:
    # The back's note only says how it was made.
    doubtful = bool(card.notes) and (card.number is not None or card.before is None)
    indent = 2 * _DISC + 1.2 if card.number else 0
    words = column.narrower(indent)
    rows = words.lines(card.name, 1.2, bold=True)
    for note in card.notes:
        rows += words.lines(note, bold=doubtful, colour=_ALARM if doubtful else None)
    rows += words.lines(_printable(column.artist.typeface, card.source), 0.9)

    def number(pen: Pen) -> None:
        if card.number:
            _disc(pen, _DISC, -_DISC, card.number, _ALARM if doubtful else _CALM)

    caption = beside((0, Box(2 * _DISC, number)), (indent, stack(rows)))
    return stack([_before_and_after(column, card, size, doubtful), caption, Box(3)])


def _photo(column: Column, photo: ProofPhoto) -> Box:
    width = min(column.width, _TALLEST_PHOTO / photo.aspect)
    place = Rect(0, -width * photo.aspect, width, 0)

    def draw(pen: Pen) -> None:
        with pen.unmirrored(width / 2):
            pen.clip(box(place, 1.5))
            _show(pen, photo.picture, place)
            for number, shares, doubtful in photo.cards:
                corners = [(x * width, -y * width) for x, y in shares]
                colour = _ALARM if doubtful else _CALM
                pen.shape(polygon(corners), None, WHITE, 0.6)
                pen.shape(polygon(corners), None, colour, 0.25)
                x, y = (fsum(along) / len(corners) for along in zip(*corners, strict=True))
                _disc(pen, x, y, number, colour, min(_DISC, dist(corners[0], corners[2]) / 4.5))

    name = column.lines(_printable(column.artist.typeface, photo.name), bold=True)
    return stack([Box(place.height + 1, draw), *name, Box(3)])


def _narrowed(column: Column, across: int) -> Column:
    return Column(column.artist, (column.width + _GAP) / across - _GAP, _TEXT * PT)


def _rows(column: Column, cells: Sequence[Box], across: int) -> Iterator[Box]:
    pitch = (column.width + _GAP) / across
    for first in range(0, len(cells), across):
        yield beside(*((n * pitch, cell) for n, cell in enumerate(cells[first : first + across])))


def _heading(column: Column, words: str) -> list[Box]:
    return [column.gap(0.4), *column.heading(words), column.rule(), column.gap(0.7, keep=True)]


def make(
    job: Job,
    cards: Sequence[ProofCard],
    size: Size,
    photos: Sequence[ProofPhoto],
    missing: Sequence[Card],
) -> Printed:
    """`missing` cards are shown in our own design, and only those of `cards` with a picture."""
    page, lang = Page(job), job.artist.lang
    title, column = lang("proof.title"), page.column(10.5)
    across = 4 if size.height >= size.width else 3
    narrow = _narrowed(column, across)
    with whole_words(tr("the page"), narrow.size):
        rebuilt = [_cell(narrow, card, size) for card in cards if card.after and not card.before]
        found = [_cell(narrow, card, size) for card in cards if card.before]
        boxes = [page.banner(title, str(size), fan=False), column.gap(0.8)]
        if rebuilt or missing:
            boxes += [*_heading(column, lang("proof.lost")), *_rows(column, rebuilt, across)]
        if missing:
            note = lang("proof.all_missing", count=len(missing))
            boxes += [row._replace(keep=True) for row in column.lines(note, 0.9, True, _ALARM)]
            boxes += [column.gap(0.3, keep=True), *column.cards(missing, _MINIATURE), column.gap()]
        if photos:
            beside_each_other = 2 if len(photos) <= 2 else 3
            shown = [_photo(_narrowed(column, beside_each_other), photo) for photo in photos]
            boxes += _heading(column, lang("proof.photos"))
            boxes += _rows(column, shown, beside_each_other)
        if found:
            how = [*column.paragraph(lang("proof.how")), column.gap(0.3)]
            boxes += _heading(column, lang("proof.found"))
            boxes += [*(row._replace(keep=True) for row in how), *_rows(column, found, across)]
    pdf = job.new_pdf(title)
    page.draw(pdf, page.paginate(boxes), title)
    return finished(pdf)
