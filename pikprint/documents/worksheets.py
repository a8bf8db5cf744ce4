"""Puzzle pages, and their answer key."""

from __future__ import annotations

from dataclasses import replace
from itertools import count, islice, product
from random import Random

from pikprint.content.pages import FillTask, Paragraph, RunTask, Spread, TakeTask, Worksheet
from pikprint.documents.boxes import Box, beside, stack, together
from pikprint.documents.column import Column
from pikprint.documents.job import Job, Printed, finished
from pikprint.documents.page import Page, whole_words
from pikprint.drawing.paths import line
from pikprint.drawing.pen import Pen
from pikprint.markup import joined
from pikprint.messages import tr

_PADDING = 2.6
_BETWEEN = 2.5
_BANNER, _NAME_LINE = 17.0, 11.0
_ROUNDING = 0.1
"""Kept free, so that a sheet which just fits does not spill onto a second page."""


def _ruled(column: Column, height: float, abreast: int) -> Box:
    """Lines to write on."""
    rows, across = max(1, int(height // 8.5)), column.width / abreast

    def draw(pen: Pen) -> None:
        for row, place in product(range(1, rows + 1), range(abreast)):
            y, left = 0.6 - height * row / rows, place * across
            pen.shape(
                line([(left + 1, y), (left + across - 3, y)]), None, column.style.ink.rule, 0.2
            )

    return Box(height, draw)


def _take(column: Column, task: TakeTask, number: int, height: float) -> Box:
    picture = column.position(task.laid, task.held, height - 20.5)
    content = stack([*column.point(task.prompt, number), picture])
    return stack([content, _ruled(column, max(7, height - content.height), 4)])


def _run(column: Column, task: RunTask, number: int, height: float) -> Box:
    left, right = replace(column, width=72), column.narrower(76)
    row = [*left.point(task.prompt, number), *left.digits(task.row, 8.8)]
    row += [Box(max(0, height - stack(row).height - 8)), _ruled(left, 8, 1)]
    hand = right.position(Spread("", []), task.held, height - 5)
    return beside((0, stack(row)), (76, hand))


def _fill(column: Column, task: FillTask, number: int) -> Box:
    pitch = column.width / (16 if len(task.digits.tiles) < 48 else 26)
    return stack([*column.point(task.prompt, number), *column.digits(task.digits, pitch)])


def _set_sheet(column: Column, sheet: Worksheet, room: float) -> list[Box]:
    """Positions share the room that the words and the gaps to fill have left."""
    inner, numbers = column.narrower(2 * _PADDING), count(1)
    boxes: list[Box] = []
    for part in sheet:
        if isinstance(part, Paragraph):
            boxes += column.paragraph(part.words)
        elif isinstance(part, FillTask):
            boxes += [column.panel(_fill(inner, part, next(numbers)), _PADDING), column.gap(1)]
    positions = [part for part in sheet if isinstance(part, TakeTask | RunTask)]
    height = (room - stack(boxes).height) / max(1, len(positions)) - _BETWEEN - 2 * _PADDING
    for task, number in zip(positions, numbers, strict=False):
        if isinstance(task, TakeTask):
            content = _take(inner, task, number, height)
        else:
            content = _run(inner, task, number, height)
        boxes += [column.panel(content, _PADDING), Box(_BETWEEN)]
    return boxes


def _name_and_date(column: Column) -> Box:
    def draw(pen: Pen) -> None:
        for key, left, right in (("name", 0, 0.62), ("date", 0.66, 1)):
            words, x = column.style.lang(f"common.{key}"), left * column.width
            pen.text(x, -8, words, column.size, column.style.ink.text)
            start = x + column.size * column.style.typeface.width(words) + 2
            pen.shape(
                line([(start, -8.4), (right * column.width, -8.4)]),
                None,
                column.style.ink.rule,
                0.2,
            )

    return Box(_NAME_LINE, draw)


def make(job: Job, level: int, sheets: int, seed: int) -> tuple[Printed, Printed]:
    style, lang, page = job.style, job.style.lang, Page(job)
    column, about = page.column(10), joined(style.title, lang("worksheets.level", number=level))
    puzzles, key = job.new_pdf(about), job.new_pdf(lang("worksheets.answers"))
    answers = [page.banner(lang("worksheets.answers"), about, _BANNER, fan=False), column.gap(1)]
    foot = joined(about, f"--seed {seed}")
    with whole_words(tr("the page"), column.size):
        room = page.height - _BANNER - _NAME_LINE - _ROUNDING
        endless = style.game.worksheets(level, Random(f"{seed}/{level}"))
        for number, sheet in enumerate(islice(endless, sheets), 1):
            title = lang("worksheets.title", number=number)
            head = [page.banner(title, about, _BANNER, fan=False), _name_and_date(column)]
            page.draw(puzzles, page.paginate(head + _set_sheet(column, sheet, room)), foot)
            solved = [part.answer for part in sheet if not isinstance(part, Paragraph)]
            listed = column.points(solved, numbered=True)
            answers += together([*column.heading(title), *listed, column.gap()])
            job.step()
    page.draw(key, page.paginate(answers), foot)
    return finished(puzzles), finished(key)
