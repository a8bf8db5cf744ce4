"""The rules at card size, imposed to fold and staple."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from pikprint.art.backs import draw_pattern, label_colours, livery_of
from pikprint.art.fronts import draw_fan
from pikprint.art.paths import box, line
from pikprint.art.pen import PT, Pen
from pikprint.art.style import Style
from pikprint.art.text import TooLong, write
from pikprint.documents.flow import Box, Setter, pour, stack
from pikprint.documents.job import Job, Printed
from pikprint.documents.page import whole_words
from pikprint.documents.rulebook import credits
from pikprint.documents.rules import SECTIONS
from pikprint.documents.sheets import Pieces, print_sheets
from pikprint.layout.geometry import Rect, Size
from pikprint.layout.imposition import impose, saddle_stitch
from pikprint.problems import Place, refuse

LEAST_POINTS = 7.1
MOST_PAGES = 32


def _room(style: Style) -> Rect:
    room = Rect.around(0, 0, *style.size).grown(-max(3.2, 4.4 * min(1.3, style.scale)))
    return room._replace(bottom=room.bottom + 2.6)


def _at_size(style: Style, points: float) -> list[list[Box]]:
    setter = Setter(style, _room(style).width, points * PT)
    boxes = []
    for section in SECTIONS[style.deck.game](setter):
        boxes += setter.heading(section.heading) if section.heading else []
        boxes += [*section.boxes, setter.gap(0.3)]
    if style.deck.game != "custom":
        boxes += [setter.rule(), setter.gap(0.3, keep=True), *setter.lines(credits(style))]
    return pour(boxes, _room(style).height)


def inner_pages(style: Style) -> list[list[Box]]:
    """All but the cover, in the largest type that adds no leaf."""
    with whole_words("the booklet's page", LEAST_POINTS * PT):
        pages = _at_size(style, LEAST_POINTS)
    tallest = max(part.height for page in pages for part in page)
    if len(pages) >= MOST_PAGES or tallest > _room(style).height:
        raise refuse(
            f"the rules do not fit a booklet of {MOST_PAGES} pages of {style.size}, at 7 pt",
            "print the rulebook instead, or choose a larger --size",
            Place("--parts"),
        )
    for points in (11, 10, 9.5, 9, 8.5, 8, 7.5):
        with suppress(TooLong):
            larger = _at_size(style, points)
            fits = all(part.height <= _room(style).height for page in larger for part in page)
            if fits and leaves(larger) == leaves(pages):
                return larger
    return pages


def leaves(pages: list[list[Box]]) -> int:
    return len(saddle_stitch(len(pages) + 1)) // 2


def _cover(pen: Pen, style: Style, front: bool) -> None:
    livery, area = livery_of(style, None), style.area.grown(-3)
    fill, colour = label_colours(style, livery)
    least = LEAST_POINTS * PT / style.scale
    with pen.at(scale=style.scale):
        with pen.at():
            pen.clip(box(area, 3))
            draw_pattern(pen, style, livery, area)
        pen.shape(box(area, 3), None, style.house.edge)
        if not front:
            return
        plate = area.grown(-4)._replace(bottom=area.top - area.height * 0.48)
        pen.shape(box(plate, 3), fill, None if style.ink.fills else colour)
        split = plate.bottom + plate.height * 0.36
        title, under = (
            plate.grown(-1.5)._replace(bottom=split),
            plate.grown(-1.5)._replace(top=split),
        )
        write(pen, style.title, title, 16, colour, True, least=least, where="the booklet's cover")
        write(pen, style.lang("rulebook.title"), under, 5, style.ink.text, least=least)
        draw_fan(pen, style, area.grown(-2)._replace(top=plate.bottom - 1))


def make(job: Job) -> Printed:
    style, pages = job.style, inner_pages(job.style)
    spreads, room = saddle_stitch(len(pages) + 1), _room(job.style)
    width, height = style.size

    def spread(pen: Pen, side: int) -> None:
        for x, number in zip((-width / 2, width / 2), spreads[side], strict=True):
            with pen.at(x):
                if number == 1 or number == 2 * len(spreads) > len(pages) + 1:
                    _cover(pen, style, front=number == 1)
                    continue
                y, size = room.bottom - 3.2, LEAST_POINTS * PT
                pen.text(0, y, str(number), size, style.house.deep, True, "centre")
                for content in map(stack, pages[number - 2 : number - 1]):
                    with pen.at(room.left, room.top):
                        assert content.draw
                        content.draw(pen)
        fold = line([(0, -height / 2 + 1), (0, height / 2 - 1)])
        if side % 2 == 0:
            pen.shape(fold, None, style.ink.rule, 0.12, (1, 1.5))

    def draw(pen: Pen, side: int) -> None:
        pen.stamp(("spread", side), Rect.around(0, 0, 2 * width, height), lambda p: spread(p, side))

    # A booklet needs both sides of its leaves, so a one-sided printer folds and glues them.
    press = replace(job.press, layout="fold") if job.press.layout == "fronts" else job.press
    plan = impose(len(spreads) // 2, Size(2 * width, height), press, "the booklet's leaf")
    pieces = Pieces(
        front=lambda pen, leaf: draw(pen, 2 * leaf),
        back=lambda pen, leaf, livery: draw(pen, 2 * leaf + 1),
        kind=lambda leaf: leaf,
        note=style.lang("booklet.how"),
    )
    return print_sheets(replace(job, press=press), plan, pieces, style.lang("rulebook.title"))
