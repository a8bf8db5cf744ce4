"""The rules at card size, imposed to fold and staple."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from pikprint.art.sets import label_colours, set_style_of
from pikprint.art.style import Style
from pikprint.content.pages import Section
from pikprint.documents.blocks import set_blocks
from pikprint.documents.boxes import Box, paginate, stack, together
from pikprint.documents.column import Column
from pikprint.documents.job import Job, Printed
from pikprint.documents.page import whole_words
from pikprint.documents.sheets import Pieces, print_sheets
from pikprint.drawing.paths import box, line
from pikprint.drawing.pen import PT, Pen
from pikprint.drawing.text import TooLong, write
from pikprint.layout.geometry import Rect, Size
from pikprint.layout.imposition import Plan, impose, saddle_stitch
from pikprint.layout.layouts import FOLD
from pikprint.layout.press import Press
from pikprint.messages import tr
from pikprint.problems import option, refuse

LEAST_POINTS = 7.1
MOST_PAGES = 32
_BEST_FIRST = (
    *((points, True) for points in (11, 10, 9.5, 9, 8.5, 8)),
    *((points, False) for points in (9, 8.5, 8, 7.5)),
)
"""Sizes of type, and whether sections stay whole."""


def _room(style: Style) -> Rect:
    room = style.trim.grown(-max(3.2, 4.4 * min(1.3, style.scale)))
    return room._replace(bottom=room.bottom + 2.6)


def _at_size(
    style: Style, sections: Sequence[Section], points: float, whole: bool = False
) -> list[list[Box]]:
    """Where `whole`, a section that fits a page is not parted."""
    column = Column(style, _room(style).width, points * PT)
    boxes = []
    for section in sections:
        heading = column.heading(section.heading) if section.heading else []
        room = _room(style).height - stack(heading).height
        own = [*heading, *set_blocks(column, section, room)]
        keep = whole and stack(own).height <= _room(style).height
        boxes += [*(together(own) if keep else own), column.gap(0.3)]
    if style.game.credits:
        boxes += [column.rule(), column.gap(0.3, keep=True), *column.lines(style.game.credits)]
    return paginate(boxes, _room(style).height)


def _press(job: Job) -> Press:
    """A booklet needs both sides of its leaves, so a one-sided printer folds and glues them."""
    return job.press if job.press.layout.has_backs else replace(job.press, layout=FOLD)


def _plan(job: Job, count: int) -> Plan:
    width, height = job.style.size
    return impose(count, Size(2 * width, height), _press(job), tr("the booklet's leaf"))


def _most_leaves(job: Job, least: int) -> int:
    """One more leaf allows larger type, and is taken where it costs no paper."""
    free = _plan(job, least + 1).sheets == _plan(job, least).sheets
    return least + 1 if free and 4 * (least + 1) <= MOST_PAGES else least


def inner_pages(job: Job) -> list[list[Box]]:
    """All but the cover, in the largest type that adds no sheet."""
    style, sections = job.style, job.style.game.rulebook()
    with whole_words(tr("the booklet's page"), LEAST_POINTS * PT):
        pages = _at_size(style, sections, LEAST_POINTS)
    tallest = max(part.height for page in pages for part in page)
    if len(pages) >= MOST_PAGES or tallest > _room(style).height:
        raise refuse(
            tr(
                "the rules do not fit a booklet of {most} pages of {size}, at 7 pt",
                most=MOST_PAGES,
                size=style.size,
            ),
            tr("print the rulebook instead, or choose a larger {--size}"),
            option("parts"),
        )
    most = _most_leaves(job, leaves(pages))
    for points, whole in _BEST_FIRST:
        with suppress(TooLong):
            larger = _at_size(style, sections, points, whole)
            fits = all(part.height <= _room(style).height for page in larger for part in page)
            if fits and leaves(larger) <= most:
                return larger
    return pages


def leaves(pages: list[list[Box]]) -> int:
    return len(saddle_stitch(len(pages) + 1)) // 2


def _cover(pen: Pen, style: Style, front: bool) -> None:
    set_style, area = set_style_of(style, None), style.area.grown(-3)
    fill, colour = label_colours(style, set_style)
    least = LEAST_POINTS * PT / style.scale
    with pen.at(scale=style.scale):
        with pen.at():
            pen.clip(box(area, 3))
            style.draw_pattern(pen, set_style, area)
        pen.shape(box(area, 3), None, style.heading_colours.edge)
        if not front:
            return
        plate = area.grown(-4)._replace(bottom=area.top - area.height * 0.48)
        pen.shape(box(plate, 3), fill, None if style.ink.fills else colour)
        split = plate.bottom + plate.height * 0.36
        title, under = (
            plate.grown(-1.5)._replace(bottom=split),
            plate.grown(-1.5)._replace(top=split),
        )
        write(
            pen, style.title, title, 16, colour, True, least=least, where=tr("the booklet's cover")
        )
        write(pen, style.lang("rulebook.title"), under, 5, style.ink.text, least=least)
        style.draw_fan(pen, area.grown(-2)._replace(top=plate.bottom - 1))


def make(job: Job) -> Printed:
    style, pages = job.style, inner_pages(job)
    spreads, room = saddle_stitch(len(pages) + 1), _room(job.style)
    width, height = style.size
    last = 2 * len(spreads)
    last_is_free = last > len(pages) + 1

    def spread(pen: Pen, side: int) -> None:
        # A right-to-left booklet is bound on the right.
        for x, number in zip((-width / 2, width / 2), spreads[side], strict=True):
            with pen.in_reading_direction(), pen.at(x):
                if number == 1 or (number == last and last_is_free):
                    _cover(pen, style, front=number == 1)
                    continue
                y, size = room.bottom - 3.2, LEAST_POINTS * PT
                pen.text(0, y, str(number), size, style.heading_colours.deep, True, "centre")
                if number - 2 < len(pages):
                    stack(pages[number - 2]).draw_at(pen, room.left, room.top)
        fold = line([(0, -height / 2 + 1), (0, height / 2 - 1)])
        if side % 2 == 0:
            pen.shape(fold, None, style.ink.rule, 0.12, (1, 1.5))

    def draw(pen: Pen, side: int) -> None:
        pen.stamp(("spread", side), Rect.around(0, 0, 2 * width, height), lambda p: spread(p, side))

    plan = _plan(job, len(spreads) // 2)
    pieces = Pieces(
        front=lambda pen, leaf: draw(pen, 2 * leaf),
        back=lambda pen, leaf, set_style: draw(pen, 2 * leaf + 1),
        kind=lambda leaf: leaf,
        note=style.lang("booklet.how"),
    )
    return print_sheets(replace(job, press=_press(job)), plan, pieces, style.lang("rulebook.title"))
