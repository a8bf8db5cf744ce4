"""Every card in miniature, to tick off against a pile."""

from math import ceil

from pikprint.documents.blocks.page import Page, whole_words
from pikprint.documents.blocks.stacking import Box, stack
from pikprint.drawing.paths import box
from pikprint.drawing.pen import Pen
from pikprint.jobs.job import Job, Printed
from pikprint.layout.geometry import Rect
from pikprint.messages import tr
from pikprint.text.markup import joined

_TICK, _GAP = 6.6, 1.8
_MOST_COLUMNS = 16


def make(job: Job) -> Printed:
    artist, page, cards = job.artist, Page(job), job.artist.deck.cards
    column, title = page.column(11), artist.lang("checklist.title")
    with whole_words(tr("the page"), column.size):
        count = artist.lang("common.cards", count=len(cards))
        boxes = [page.banner(title, joined(artist.title, count), fan=False), column.gap(1)]
        boxes += column.paragraph(artist.lang("checklist.how"))
    room, aspect = page.height - stack(boxes).height, artist.aspect

    def widest(columns: int) -> float:
        row = room / ceil(len(cards) / columns)
        return min(page.width / columns - _TICK, (row - _GAP - 0.01) / aspect, 40)

    # A number's copies stay on one row. A deck too large for one page goes on over more.
    copies = len(artist.deck.colours) if 0 < len(artist.deck.colours) <= 8 else 1
    columns = max(range(copies, _MOST_COLUMNS + 1, copies), key=widest)
    if (width := widest(columns)) < 8:
        columns, width = 8, page.width / 8 - _TICK
    cell = Rect(0, 0, page.width / columns, width * aspect + _GAP)

    def row(first: int) -> list[Box]:
        def draw(pen: Pen, index: int, place: Rect) -> None:
            x = place.left + width / 2 + 0.2
            artist.draw_legible(pen, cards[first + index], x, -width * aspect / 2, width)
            tick = Rect.around(x + width / 2 + 2.4, -2.2, 3.6, 3.6)
            pen.shape(box(tick, 0.6), None, artist.ink.text, 0.25)

        return column.tiles(min(columns, len(cards) - first), cell, draw)

    boxes += [part for first in range(0, len(cards), columns) for part in row(first)]
    return page.printed(title, page.paginate(boxes))
