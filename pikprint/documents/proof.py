"""The proof of a scan: each card before and after, with its number, name and any doubt."""

import hashlib
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pikprint.cards import Asset
from pikprint.colours import Colour
from pikprint.documents.boxes import Box, beside, stack
from pikprint.documents.column import Column
from pikprint.documents.job import Job, Printed, finished
from pikprint.documents.page import Page, whole_words
from pikprint.drawing.paths import box
from pikprint.drawing.pen import PT, Pen
from pikprint.drawing.pictures import contain
from pikprint.drawing.typeface import Typeface
from pikprint.layout.geometry import Rect, Size
from pikprint.messages import tr
from pikprint.writing.letters import clusters

_COLUMNS = 4
_GAP = 4.0
_TEXT = 8.5
_ALARM = Colour.hex("A3170C")


class ProofCard(NamedTuple):
    """The pictures are JPEGs. A rebuilt card has no number and no `before`."""

    number: int | None
    name: str
    source: str
    before: bytes | None
    after: bytes | None
    notes: tuple[str, ...] = ()


def _printable(typeface: Typeface, name: str) -> str:
    """A photo's name may be in any script, and is not worth stopping for."""
    kept = "".join(one if typeface.font_for(one, False) else "?" for one in clusters(name))
    return kept if len(kept) <= 22 else f"{kept[:8]}…{kept[-13:]}"


def _cell(column: Column, card: ProofCard, size: Size) -> Box:
    width = column.width / 2 - 0.6
    height = width * size.height / size.width

    def pictures(pen: Pen) -> None:
        for data, left in ((card.before, 0), (card.after, width + 1.2)):
            place = Rect(left, -height, left + width, 0)
            if data:
                contain(
                    pen,
                    Asset(hashlib.sha256(data).hexdigest(), "card.jpg", partial(bytes, data)),
                    place,
                )
            pen.shape(box(place), None, column.style.ink.rule, 0.15, () if data else (1, 1))

    name = f"{card.number}. {card.name}" if card.number else card.name
    rows = [Box(height + 0.8, pictures), *column.lines(name, 1.15, bold=True)]
    rows += [row for note in card.notes for row in column.lines(note, bold=True, colour=_ALARM)]
    rows += column.lines(_printable(column.style.typeface, card.source), 0.85)
    return stack([*rows, Box(3)])


def make(job: Job, cards: Sequence[ProofCard], size: Size) -> Printed:
    page, lang = Page(job), job.style.lang
    title, column = lang("proof.title"), page.column(11)
    pitch = (page.width + _GAP) / _COLUMNS
    narrow = Column(job.style, pitch - _GAP, _TEXT * PT)
    # What needs a look comes first.
    ordered = sorted(cards, key=lambda card: card.number is not None)
    with whole_words(tr("the page"), narrow.size):
        boxes = [
            page.banner(title, str(size), fan=False),
            column.gap(1),
            *column.paragraph(lang("proof.how")),
        ]
        for first in range(0, len(ordered), _COLUMNS):
            cells = (_cell(narrow, card, size) for card in ordered[first : first + _COLUMNS])
            boxes.append(beside(*((index * pitch, cell) for index, cell in enumerate(cells))))
    pdf = job.new_pdf(title)
    page.draw(pdf, page.paginate(boxes), title)
    return finished(pdf)
