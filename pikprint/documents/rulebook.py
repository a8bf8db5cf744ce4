"""The rulebook: one page if it can be read so, else two."""

from __future__ import annotations

import operator
from collections.abc import Callable
from dataclasses import replace
from functools import cache

from pikprint.art.style import Style
from pikprint.art.text import TooLong, fitted, joined, too_long
from pikprint.documents.flow import Box, Setter, beside, stack
from pikprint.documents.job import Job, Printed, finished
from pikprint.documents.page import Page, whole_words
from pikprint.documents.rules import SECTIONS
from pikprint.documents.rules.section import Section, ages, players, tagline
from pikprint.layout.geometry import Rect

_HEADINGS = 40.0
_SIZES = (13, 12.5, 12, 11.5, 11, 10.5, 10, 9.5, 9)
_LARGE = 10.5
_SLACK = Box(0, keep=True)
"""Where a page's spare height goes."""
_MOST_SLACK = 2.6


def credits(style: Style) -> str:
    if style.deck.game == "custom":
        return style.title
    return joined(style.lang(f"{style.deck.game}.credits"), style.lang("rulebook.credits"), by=" ")


def _side(setter: Setter, section: Section) -> Box:
    """The heading, shrunk if a long word needs it, over any pictures."""
    side = replace(setter, width=_HEADINGS - 4)
    room, least = Rect(0, 0, side.width, 200), setter.size * 0.7
    lines = fitted(
        setter.style.typeface, section.heading or "", room, setter.size * 1.2, least, True
    )
    if lines is None:
        raise too_long(section.heading or "", "the column of headings", least)
    boxes = side.heading(section.heading or "", lines.size / setter.size)
    if section.cards:
        boxes += side.cards(section.cards, min(12.5, side.width / len(section.cards)))
    return stack(boxes)


def _rows(setter: Setter, section: Section) -> list[Box]:
    """A section with its heading in the margin, kept on one page where it can be."""
    rows = [beside((_HEADINGS, row)) if row.draw else row for row in section.boxes] or [Box(0)]
    if section.heading:
        side = _side(setter, section)
        rows[0] = beside((0, side._replace(height=0)), (0, rows[0]))
        rows.append(Box(max(0, side.height + 1 - sum(row.height for row in rows))))
        rows = [_SLACK, setter.rule(), _SLACK, setter.gap(0.55), *rows]
    return [row if row is _SLACK else row._replace(keep=True) for row in rows] + [setter.gap(0.15)]


def _aired(boxes: list[Box], height: float) -> list[Box]:
    spare, places = height - stack(boxes).height, sum(box is _SLACK for box in boxes)
    return [Box(min(_MOST_SLACK, spare / places)) if box is _SLACK else box for box in boxes]


def set_sections(
    page: Page, banner: Box, sections: Callable[[Setter], list[Section]], most: int
) -> list[list[Box]]:
    """The largest type that fits one page; failing that, `most` pages."""

    @cache
    def at_size(points: float) -> list[list[Box]]:
        setter = page.setter(points)
        boxes = [banner, setter.gap(1)]
        for section in sections(setter.narrower(_HEADINGS)):
            boxes += _rows(setter, section)
        return page.pour(boxes)

    def fits(points: float, *fullness: float) -> bool:
        """On no more pages than `fullness` has, each at least that full."""
        try:
            heights = [stack(one).height / page.height for one in at_size(points)]
        except TooLong:
            return False
        return len(heights) <= len(fullness) and all(map(operator.ge, heights, fullness))

    # Large type on full pages is best; then small type on one page; then whatever fits.
    large = [points for points in _SIZES if points >= _LARGE]
    tries: list[tuple[float, ...]] = [(points, 0) for points in large]
    tries += [(points, 0.86, 0.45) for points in large if most > 1]
    tries += [(points, 0) for points in _SIZES[:-1]]
    tries += [(points, *[0] * most) for points in _SIZES]
    chosen = next((attempt[0] for attempt in tries if fits(*attempt)), _SIZES[-1])
    with whole_words("the page", page.setter(chosen).size * page.scale):
        return [_aired(boxes, page.height) for boxes in at_size(chosen)]


def make(job: Job) -> Printed:
    style, page = job.style, Page(job)
    facts = joined(style.lang("rulebook.title"), players(style), ages(style))
    banner = page.banner(style.title, joined(tagline(style), facts, by="\n"), 34)
    pages = set_sections(page, banner, SECTIONS[style.deck.game], most=2)
    pdf = job.new_pdf(style.lang("rulebook.title"))
    page.draw(pdf, pages, credits(style), copies=len(job.sets))
    both_sides = job.press.layout == "duplex" and len(pages) % 2 == 0
    return finished(pdf, "long" if both_sides else None)
