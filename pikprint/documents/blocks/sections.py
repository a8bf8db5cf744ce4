"""Sections on a page, with their headings in the margin, in the largest type that fits."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import accumulate, chain, takewhile
from math import fsum

from pikprint.content.pages import Example, Section
from pikprint.documents.blocks.column import Column
from pikprint.documents.blocks.examples import set_example
from pikprint.documents.blocks.page import Page, whole_words
from pikprint.documents.blocks.setting import set_blocks
from pikprint.documents.blocks.stacking import Box, beside, stack
from pikprint.drawing.lines import TooLong, fitted, too_long
from pikprint.drawing.pen import PT
from pikprint.layout.geometry import Rect
from pikprint.messages import tr

_HEADINGS = 38.0
_PADDING = 4.0
_SIZES = (13, 12.5, 12, 11.5, 11, 10.5, 10, 9.5, 9, 8.5)
_FILLING = (10.5, 11, 11.5, 12, 12.5, 13, 13.5, 14)
"""Two pages may take larger type than one."""
_LARGEST_HEADING = 15 * PT
_LARGE, _READABLE = 10.5, 9.5
_SPARE = Box(0, keep=True)
"""Where a page's spare height goes."""
_MOST_SPARE, _ABOVE_FOOT = 5.0, 2.5
_FULL, _CRAMMED = 0.68, 0.965
"""How full each of two pages is to be, to be worth their larger type."""

Extra = tuple[str, Callable[[Column], list[Box]]]
"""The heading of a section that is the document's own, and what sets its body."""


def _side(column: Column, section: Section, width: float = _HEADINGS) -> Box:
    """The heading, shrunk if a long word needs it, over any pictures."""
    side = replace(column, width=width - 4)
    room, least = Rect(0, 0, side.width, 200), column.size * 0.7
    size = max(column.size, min(column.size * 1.15, _LARGEST_HEADING))
    lines = fitted(column.artist.typeface, section.heading or "", room, size, least, True)
    if lines is None:
        raise too_long(section.heading or "", tr("the column of headings"), least)
    boxes = side.heading(section.heading or "", lines.size / column.size)
    if section.cards:
        boxes += side.cards(section.cards, min(12.5, side.width / len(section.cards)))
    return stack(boxes)


def _headed(column: Column, section: Section, body: list[Box], ruled: bool) -> list[Box]:
    side = _side(column, section)
    rows = [beside((_HEADINGS, row)) if row.draw else row for row in body] or [Box(0)]
    rows[0] = beside((0, side._replace(height=0)), (0, rows[0]))
    rows.append(Box(max(0, side.height + 1 - fsum(row.height for row in rows))))
    return [_SPARE, *([column.rule(), _SPARE] if ruled else []), column.gap(0.5), *rows]


def _featured(column: Column, section: Section) -> list[Box]:
    """In a panel across the page."""
    inner = column.narrower(2 * _PADDING)
    heading = _side(column, section, inner.width)
    match section.blocks:
        case [Example() as example]:
            *body, _ = set_example(inner, example, True, heading=heading)
        case _:
            *body, _ = heading, *set_blocks(inner, section)
    return [_SPARE, column.gap(0.2), column.panel(stack(body), _PADDING), column.gap(0.4)]


def _groups(
    column: Column, sections: Sequence[Section], extras: Sequence[Extra]
) -> list[list[Box]]:
    """The boxes of each section, which are kept on one page where they can be."""
    body, groups, ruled = column.narrower(_HEADINGS), [], True
    for section in sections:
        if section.featured:
            groups.append(_featured(column, section))
        elif section.heading:
            groups.append(_headed(column, section, set_blocks(body, section), ruled))
        else:
            groups.append(set_blocks(column, section))
        ruled = not section.featured
    groups += [_headed(column, Section(title, ()), make(body), True) for title, make in extras]
    return [
        [*(row if row is _SPARE else row._replace(keep=True) for row in rows), column.gap(0.1)]
        for rows in groups
    ]


def _balanced(page: Page, groups: list[list[Box]]) -> list[list[Box]]:
    """Two pages break between the sections that make them most alike in length."""
    pages = page.paginate(chain(*groups))
    if len(pages) == 1:
        return pages
    ends = list(accumulate(stack(group).height for group in groups))
    # The banner, which comes first, is never left alone.
    breaks = [(max(end, ends[-1] - end), at) for at, end in enumerate(ends, 1) if at > 1]
    longer, at = min(breaks)
    if longer <= page.height:
        return [list(chain(*groups[:at])), list(chain(*groups[at:]))]
    return pages


def _aired(boxes: list[Box], height: float) -> list[Box]:
    if boxes[0] is _SPARE:  # A page opens with neither space nor a rule.
        boxes = boxes[3:] if boxes[2:3] == [_SPARE] else boxes[1:]
    spare = max(0, height - _ABOVE_FOOT - stack(boxes).height)
    places = sum(box is _SPARE for box in boxes)
    return [Box(min(_MOST_SPARE, spare / places)) if box is _SPARE else box for box in boxes]


def set_sections(
    page: Page, banner: Box, sections: Sequence[Section], most: int, extras: Sequence[Extra] = ()
) -> list[list[Box]]:
    """The largest type that fits one page; failing that, `most` pages."""

    @cache
    def at_size(points: float) -> list[list[Box]]:
        column = page.column(points)
        return _balanced(page, [[banner, column.gap(1)], *_groups(column, sections, extras)])

    def fullness(points: float) -> list[float]:
        try:
            return [stack(boxes).height / page.height for boxes in at_size(points)]
        except TooLong:
            return []

    def fits(points: float, pages: int) -> bool:
        return 0 < len(fullness(points)) <= pages

    def on_one_page(least: float) -> Iterator[float]:
        if fits(least, 1):
            yield from (points for points in _SIZES if fits(points, 1))

    def on_two_pages() -> Iterator[float]:
        def has_air(points: float) -> bool:
            return fits(points, 2) and (fits(points, 1) or max(fullness(points)) <= _CRAMMED)

        for points in reversed(list(takewhile(has_air, _FILLING if most > 1 else ()))):
            if len(fullness(points)) == 2 and min(fullness(points)) >= _FULL:
                yield points

    # A second page costs no paper where the printer turns the sheet.
    free_back = most > 1 and page.job.press.layout.duplexer
    best_first = chain(
        on_one_page(_LARGE if free_back else _READABLE),
        on_two_pages(),
        on_one_page(_READABLE),
        (points for points in _SIZES if fits(points, most)),
        (points for points in _SIZES if fits(points, most + 1)),
    )
    chosen = next(best_first, _SIZES[-2])
    with whole_words(tr("the page"), page.column(chosen).size * page.scale):
        return [_aired(boxes, page.height) for boxes in at_size(chosen)]
