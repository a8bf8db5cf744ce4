"""Sections on a page, with their headings in the margin, in the largest type that fits."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import chain

from pikprint.content.pages import Section
from pikprint.documents.blocks import set_blocks
from pikprint.documents.boxes import Box, beside, stack
from pikprint.documents.column import Column
from pikprint.documents.page import Page, whole_words
from pikprint.drawing.text import TooLong, fitted, too_long
from pikprint.layout.geometry import Rect
from pikprint.messages import tr

_HEADINGS = 40.0
_SIZES = (13, 12.5, 12, 11.5, 11, 10.5, 10, 9.5, 9)
_LARGE = 10.5
_SPARE = Box(0, keep=True)
"""Where a page's spare height goes."""
_MOST_SPARE = 2.6
_FULL_FIRST, _FULL_SECOND = 0.86, 0.45
"""How full two pages must be to be worth their larger type."""


def _side(column: Column, section: Section) -> Box:
    """The heading, shrunk if a long word needs it, over any pictures."""
    side = replace(column, width=_HEADINGS - 4)
    room, least = Rect(0, 0, side.width, 200), column.size * 0.7
    lines = fitted(
        column.style.typeface, section.heading or "", room, column.size * 1.2, least, True
    )
    if lines is None:
        raise too_long(section.heading or "", tr("the column of headings"), least)
    boxes = side.heading(section.heading or "", lines.size / column.size)
    if section.cards:
        boxes += side.cards(section.cards, min(12.5, side.width / len(section.cards)))
    return stack(boxes)


def _rows(column: Column, section: Section) -> list[Box]:
    """A section with its heading in the margin, kept on one page where it can be."""
    body = set_blocks(column.narrower(_HEADINGS), section.blocks)
    rows = [beside((_HEADINGS, row)) if row.draw else row for row in body] or [Box(0)]
    if section.heading:
        side = _side(column, section)
        rows[0] = beside((0, side._replace(height=0)), (0, rows[0]))
        rows.append(Box(max(0, side.height + 1 - sum(row.height for row in rows))))
        rows = [_SPARE, column.rule(), _SPARE, column.gap(0.55), *rows]
    return [row if row is _SPARE else row._replace(keep=True) for row in rows] + [column.gap(0.15)]


def _aired(boxes: list[Box], height: float) -> list[Box]:
    spare, places = height - stack(boxes).height, sum(box is _SPARE for box in boxes)
    return [Box(min(_MOST_SPARE, spare / places)) if box is _SPARE else box for box in boxes]


def set_sections(
    page: Page, banner: Box, sections: Sequence[Section], most: int
) -> list[list[Box]]:
    """The largest type that fits one page; failing that, `most` pages."""

    @cache
    def at_size(points: float) -> list[list[Box]]:
        column = page.column(points)
        boxes = [banner, column.gap(1)]
        for section in sections:
            boxes += _rows(column, section)
        return page.paginate(boxes)

    def fullness(points: float) -> list[float] | None:
        try:
            return [stack(boxes).height / page.height for boxes in at_size(points)]
        except TooLong:
            return None

    def fits(points: float, pages: int) -> bool:
        found = fullness(points)
        return found is not None and len(found) <= pages

    def fills_two(points: float) -> bool:
        found = fullness(points) or []
        return most > 1 and len(found) == 2 and found[0] >= _FULL_FIRST and found[1] >= _FULL_SECOND

    large = [points for points in _SIZES if points >= _LARGE]
    best_first = chain(
        (points for points in large if fits(points, 1)),
        (points for points in large if fills_two(points)),
        (points for points in _SIZES[:-1] if fits(points, 1)),
        (points for points in _SIZES if fits(points, most)),
    )
    chosen = next(best_first, _SIZES[-1])
    with whole_words(tr("the page"), page.column(chosen).size * page.scale):
        return [_aired(boxes, page.height) for boxes in at_size(chosen)]
