"""The teacher's page."""

from functools import partial
from pathlib import Path

from pikprint.documents.blocks import cutting_order
from pikprint.documents.blocks.column import Column
from pikprint.documents.blocks.page import Page
from pikprint.documents.blocks.sections import Extra, set_sections
from pikprint.documents.blocks.set_marks import draw_set_mark
from pikprint.documents.blocks.stacking import Box
from pikprint.drawing.lines import write
from pikprint.drawing.paths import box
from pikprint.drawing.pen import Pen
from pikprint.jobs.job import Job, Printed
from pikprint.layout.geometry import Rect
from pikprint.messages.commands import argument
from pikprint.text.markup import joined

_ACROSS, _ROW = 4, 9.5
_TICKS, _TICK = 4, 3.4


def _check_in(job: Job, column: Column) -> list[Box]:
    """Each set's mark and count of cards, with a box for each of a few lessons."""
    artist, sets = job.artist, job.set_marks
    count = artist.lang("common.cards", count=len(job.cards))

    def tally(pen: Pen) -> None:
        words = Rect(0, -4, _TICKS * (_TICK + 1), 0)
        write(pen, count, words, 2.9, artist.ink.text, align="left", least=1.8)
        for tick in range(_TICKS):
            square = Rect(0, -_TICK, _TICK, 0).moved(tick * (_TICK + 1), -4.2)
            pen.shape(box(square, 0.6), None, artist.ink.text, 0.25)

    def draw(pen: Pen, index: int, cell: Rect) -> None:
        left = cell.left + 0.2
        draw_set_mark(pen, artist, sets[index], Rect(left, -7.7, left + 14, -0.7))
        with pen.at(left + 15.5):
            pen.stamp("tally", Rect(-1, -_ROW, cell.width, 1), tally)

    cell = Rect(0, 0, column.width / _ACROSS, _ROW)
    return [*column.paragraph(artist.lang("guide.sets_how")), *column.tiles(len(sets), cell, draw)]


def _replacing(job: Job, column: Column) -> list[Box]:
    """A command, with one of the deck's own cards in it."""
    artist, number = job.artist, job.sets[-1]
    deck = Path(artist.deck.source)
    name = deck.stem if str(deck) == f"{deck.stem}.yaml" else deck.name
    card = artist.showcase(1)[0].name + (f"@{number}" if number else "")
    like = argument(job.file_stem("cards") + ".pdf")
    command = f'pikprint build {argument(name)} --only "{card}" --like {like}'
    shown = column.lines(f"\u2066{artist.typeface.printable(command)}\u2069", 0.9, True)
    return [*column.paragraph(artist.lang("guide.replace_how")), *shown]


def make(job: Job) -> Printed:
    artist, page = job.artist, Page(job)
    title = artist.lang("guide.title")
    banner = page.banner(title, joined(artist.title, artist.game.players, artist.game.ages), 22)
    extras: list[Extra] = []
    if order := cutting_order.of(job):
        extras.append((artist.lang("guide.cutting"), order))
    if job.sets[0]:
        extras.append((artist.lang("guide.sets"), partial(_check_in, job)))
    extras.append((artist.lang("guide.replace"), partial(_replacing, job)))
    pages = set_sections(page, banner, artist.shown(artist.game.guide()), 1, extras)
    return page.printed(title, pages)
