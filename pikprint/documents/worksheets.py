"""Puzzle pages, and their answer key."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from math import ceil
from random import Random

from pikprint.art.figures import draw_sign
from pikprint.colours import WHITE
from pikprint.content.sides import DigitRow
from pikprint.content.tasks import DigitPlace, Worksheet
from pikprint.documents.answer_key import answers
from pikprint.documents.blocks import task_figures as figures
from pikprint.documents.blocks.column import Column
from pikprint.documents.blocks.page import Page, whole_words
from pikprint.documents.blocks.stacking import Box, abreast, stack
from pikprint.documents.blocks.task_panels import BETWEEN, Filling, TaskPanels
from pikprint.drawing.lines import sizes, write
from pikprint.drawing.paths import box, line
from pikprint.drawing.pen import Pen
from pikprint.jobs.job import Job, Printed, finished
from pikprint.layout.geometry import Rect
from pikprint.messages import tr
from pikprint.text.markup import joined

_HEAD, _TITLE_SHARE = 17.0, 0.34
_SIGN, _SIGNS_WIDTH = 7.4, 34.0
_MOST_DECIMALS_ABREAST = 35
_LEAST_ZOOM, _MOST_AIR = 0.55, 5.0
_LEAST_TYPE = 0.95
"""Of the rules' usual size, on a crowded sheet."""
_ROUNDING = 0.1
"""Kept free, so that a sheet which just fits does not spill onto a second page."""


def _head(column: Column, level: str, title: str, blanks: bool) -> Box:
    """Little ink, as it is copied for a whole class. `blanks` are for a name and a date."""
    artist, width, foot = column.artist, column.width, -_HEAD + 3
    ink, colours, edge = artist.ink, artist.heading_colours, width * (_TITLE_SHARE if blanks else 1)

    def draw_blank(pen: Pen, key: str, left: float, right: float) -> None:
        words = artist.lang(key)
        size = min(column.size, (right - left) / 2 / artist.typeface.width(words))
        pen.text(left, foot + 2.8, words, size, ink.text)
        start = left + size * artist.typeface.width(words) + 1.5
        pen.shape(line([(start, foot + 2.4), (right, foot + 2.4)]), None, ink.text, 0.2)

    def draw(pen: Pen) -> None:
        above = joined(artist.title, level)
        write(pen, above, Rect(0, -4.5, width, 0), 3.6, colours.deep, True, "left")
        write(pen, title, Rect(0, foot + 0.8, edge - 4, -4.2), 7.6, colours.deep, True, "left")
        pen.shape(line([(0.4, foot), (width - 0.4, foot)]), None, colours.accent, 0.8)
        if blanks:
            draw_blank(pen, "common.name", edge, width * 0.75)
            draw_blank(pen, "common.date", width * 0.77, width)

    return Box(_HEAD, draw)


def _signs(column: Column, signs: Sequence[str]) -> Box:
    """On keys, or a dot and a colon would pass for punctuation."""
    artist, pitch = column.artist, _SIGN + 1.2
    colours, first = artist.heading_colours, (column.width - pitch * (len(signs) - 1)) / 2

    def draw(pen: Pen) -> None:
        for index, sign in enumerate(signs):
            key = Rect.around(first + index * pitch, -_SIGN / 2 - 0.8, _SIGN, _SIGN)
            pen.shape(box(key, 1.6), colours.tint or WHITE, colours.accent, 0.35)
            draw_sign(pen, sign, *key.centre, 6.4, artist.ink.text)

    label = artist.lang("worksheets.signs", count=len(signs))
    return stack([*column.lines(label, 0.9, True, align="centre"), Box(_SIGN + 2, draw)])


def _decimals(column: Column, number: DigitRow) -> list[Box]:
    rows = ceil(len(number.tiles) / _MOST_DECIMALS_ABREAST)
    across, places = ceil(len(number.tiles) / rows), [DigitPlace(tile) for tile in number.tiles]
    pitch = min(8, column.width / (across + 1))
    row = partial(figures.decimals, column.artist, pitch=pitch, solved=False)
    return [
        row("" if start else number.lead, places[start : start + across])
        for start in range(0, len(places), across)
    ]


def _rules(column: Column, sheet: Worksheet) -> Box:
    beside_signs = column.narrower(_SIGNS_WIDTH + 5) if sheet.signs else column
    words = stack(row for rule in sheet.rules for row in beside_signs.point(rule))
    if sheet.signs:
        signs = _signs(replace(column, width=_SIGNS_WIDTH), sheet.signs)
        words = abreast((0, words), (column.width - _SIGNS_WIDTH, signs))
    return stack([words, *(_decimals(column, sheet.decimals) if sheet.decimals else ()), Box(1)])


def _prompt(column: Column, words: str) -> Box:
    lines = column.lines(words, 1.08, True, column.artist.heading_colours.deep)
    return stack([Box(1), *lines, Box(1)])._replace(keep=True)


def _exercises(column: Column, sheet: Worksheet, panels: TaskPanels, solved: bool) -> list[Box]:
    boxes, first = [], 1
    for prompt, tasks in sheet.exercises:
        boxes += [_prompt(column, prompt), *panels.rows(tasks, first, solved)]
        first += len(tasks)
    return boxes


def _filled(height: float, set_at: Callable[[Filling], list[Box]]) -> list[Box]:
    """As large as fits the page, with the room that is left shared among the panels."""
    for zoom in sizes(1, _LEAST_ZOOM):
        if (used := stack(boxes := set_at(Filling(zoom))).height) <= height - _ROUNDING:
            growth = stack(set_at(Filling(zoom, 1))).height - used
            return set_at(Filling(zoom, min(_MOST_AIR, (height - _ROUNDING - used) / growth)))
    return boxes


def _for_a_pupil(page: Page, column: Column, level: str, title: str, sheet: Worksheet) -> list[Box]:
    def set_at(filling: Filling) -> list[Box]:
        panels = TaskPanels(column, [*sheet.example.tasks, *sheet.tasks], filling)
        type_size = column.size * max(_LEAST_TYPE, min(1.1, filling.zoom + 0.15))
        return [
            _head(column, level, title, blanks=True),
            _rules(replace(column, size=type_size), sheet),
            _prompt(column, sheet.example.prompt),
            *map(panels.example, sheet.example.tasks),
            Box(BETWEEN),
            *_exercises(column, sheet, panels, solved=False),
        ]

    return _filled(page.height, set_at)


def _key(
    page: Page, column: Column, level: str, sheets: Sequence[tuple[str, Worksheet]]
) -> list[Box]:
    """One sheet is shown filled in. Several are listed, to save paper."""
    (title, first), heading = sheets[0], column.artist.lang("worksheets.answers")
    marking = stack([*column.lines(first.marking), Box(BETWEEN)])
    if len(sheets) > 1:
        listed = (part for name, sheet in sheets for part in answers(column, name, sheet))
        return [_head(column, level, heading, blanks=False), marking, *listed]
    head = _head(column, level, joined(heading, title), blanks=False)

    def set_at(filling: Filling) -> list[Box]:
        panels = TaskPanels(column, first.tasks, filling)
        return [head, marking, *_exercises(column, first, panels, solved=True)]

    return _filled(page.height, set_at)


def make(job: Job, level: int, count: int, seed: int, signs: str | None) -> tuple[Printed, Printed]:
    artist, lang, page = job.artist, job.artist.lang, Page(job)
    column, named = page.column(10), lang("worksheets.level", number=level)
    puzzles, key = job.new_pdf(named), job.new_pdf(joined(lang("worksheets.answers"), named))
    sheets = []
    with whole_words(tr("the page"), column.size):
        endless = artist.game.worksheets(level, Random(f"{seed}/{level}"), signs)
        for number, sheet in enumerate(islice(endless, count), 1):
            title = lang("worksheets.title", number=number)
            sheets.append((title, sheet))
            page.draw(
                puzzles, page.paginate(_for_a_pupil(page, column, named, title, sheet)), named
            )
            job.step()
        foot = joined(named, lang("worksheets.seed", seed=seed))
        page.draw(key, page.paginate(_key(page, column, named, sheets)), foot)
    return finished(puzzles), finished(key)
