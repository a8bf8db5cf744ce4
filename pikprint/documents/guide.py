"""The teacher's page."""

from __future__ import annotations

from functools import partial

from pikprint.documents import cutting_order
from pikprint.documents.boxes import Box
from pikprint.documents.column import Column
from pikprint.documents.job import Job, Printed, finished
from pikprint.documents.page import Page
from pikprint.documents.sections import Extra, set_sections
from pikprint.documents.set_marks import draw_set_mark
from pikprint.drawing.paths import box
from pikprint.drawing.pen import Pen
from pikprint.drawing.text import write
from pikprint.layout.geometry import Rect
from pikprint.markup import joined

_ACROSS, _ROW = 4, 9.5
_TICKS, _TICK = 4, 3.4


def _check_in(job: Job, column: Column) -> list[Box]:
    """Each set's mark and count of cards, with a box for each of a few lessons."""
    style, sets = job.style, job.set_styles
    count = style.lang("common.cards", count=len(job.cards))

    def tally(pen: Pen) -> None:
        words = Rect(0, -4, _TICKS * (_TICK + 1), 0)
        write(pen, count, words, 2.9, style.ink.text, align="left", least=1.8)
        for tick in range(_TICKS):
            square = Rect(0, -_TICK, _TICK, 0).moved(tick * (_TICK + 1), -4.2)
            pen.shape(box(square, 0.6), None, style.ink.text, 0.25)

    def draw(pen: Pen, index: int, cell: Rect) -> None:
        left = cell.left + 0.2
        draw_set_mark(pen, style, sets[index], Rect(left, -7.7, left + 14, -0.7))
        with pen.at(left + 15.5):
            pen.stamp("tally", Rect(-1, -_ROW, cell.width, 1), tally)

    cell = Rect(0, 0, column.width / _ACROSS, _ROW)
    return [*column.paragraph(style.lang("guide.sets_how")), *column.tiles(len(sets), cell, draw)]


def make(job: Job) -> Printed:
    style, page = job.style, Page(job)
    title = style.lang("guide.title")
    banner = page.banner(title, joined(style.title, style.game.players, style.game.ages), 22)
    extras: list[Extra] = []
    if order := cutting_order.of(job):
        extras.append((style.lang("guide.cutting"), order))
    if job.sets[0]:
        extras.append((style.lang("guide.sets"), partial(_check_in, job)))
    pages = set_sections(page, banner, style.game.guide(), 1, extras)
    pdf = job.new_pdf(title)
    page.draw(pdf, pages, joined(style.title, title))
    return finished(pdf)
