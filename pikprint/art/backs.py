"""A back is the same upside down, and has no frame to show up duplex drift."""

from __future__ import annotations

from pikprint.art.face import cover_card
from pikprint.art.figures import numeral
from pikprint.art.look import Look
from pikprint.art.patterns import Pattern
from pikprint.art.sets import SetStyle, draw_badge, label_colours
from pikprint.colours import WHITE, Colour, encoded
from pikprint.content.sides import Back
from pikprint.drawing.paths import box, circle, line
from pikprint.drawing.pen import CURRENT, Pen
from pikprint.drawing.text import write
from pikprint.layout.geometry import Rect
from pikprint.messages import tr

_MEDALLION = 19.0
_LONG_TITLE = 16
_LONGEST_SYMBOL = 3
_BADGE_HEIGHT = 31.5
_THE_BACK = tr("the back")


def _medallion(pen: Pen, look: Look, pattern: Pattern, back: Back, set_style: SetStyle) -> None:
    radius = _MEDALLION if len(back.title) < _LONG_TITLE else _MEDALLION + 1.5

    def words(pen: Pen) -> None:
        pen.shape(circle(0, 0, radius * 0.85), stroke=CURRENT, width=0.3)
        pen.shape(line([(-3.5, 0), (-1.6, 0)]) + line([(1.6, 0), (3.5, 0)]), None, CURRENT, 0.35)
        pen.shape(circle(0, 0, 0.6), CURRENT)
        room = Rect.around(0, radius * 0.36, radius * 1.16, radius * 0.54)
        for turn in (0, 180):
            with pen.at(turn=turn):
                if back.symbol and len(back.symbol) <= _LONGEST_SYMBOL:
                    numeral(pen, back.symbol, room.moved(0, 0.8).grown(-0.4), CURRENT)
                else:
                    write(
                        pen,
                        back.title,
                        room,
                        14,
                        CURRENT,
                        True,
                        least=look.least_type,
                        where=_THE_BACK,
                    )

    fill, colour = label_colours(look, set_style)
    edge = None if look.ink.fills else CURRENT
    pen.choose(colour)
    extent = Rect.around(0, 0, 3 * radius, 3 * radius)
    pen.stamp(
        "medallion", extent, lambda pen: pen.shape(pattern.medallion(radius), fill, edge, 0.35)
    )
    pen.stamp("medallion words", extent, words)


def _notice(pen: Pen, look: Look, title: str, notice: tuple[str, str], set_style: SetStyle) -> None:
    """The deck's own ground stays at the edges, so that drift marks no neighbour."""
    plate, (heading, line_below) = look.area.grown(-6), notice

    def words(pen: Pen) -> None:
        pen.shape(box(plate, 3), WHITE, look.ink.text, 0.35)
        eighth = (plate.height - (20 if set_style.number else 0)) / 8

        def row(text: str, middle: float, height: float, size: float, bold: bool) -> None:
            room = Rect.around(0, plate.top - middle * eighth, plate.width - 6, height * eighth)
            write(
                pen, text, room, size, look.ink.text, bold, least=look.least_type, where=_THE_BACK
            )

        row(title, middle=1.6, height=2.2, size=11, bold=True)
        row(heading, middle=4.2, height=2.4, size=6, bold=True)
        row(line_below, middle=6.5, height=1.8, size=4.2, bold=False)

    pen.stamp((notice, bool(set_style.number)), look.area, words)
    if set_style.number:
        draw_badge(pen, look, set_style, plate.bottom + 11)


def draw(
    pen: Pen, look: Look, pattern: Pattern, back: Back, set_style: SetStyle, reach: float
) -> None:
    """The ground runs `reach` past the trim."""
    if back.image:
        if back.colour:  # It shows through a picture's clear parts.
            grey = encoded(set_style.colour.luminance)
            pen.shape(
                box(look.trim.grown(reach)),
                set_style.colour if look.ink.colour else Colour(grey, grey, grey),
            )
        cover_card(pen, look, back.image, back.fitting, reach)
    with pen.at(scale=look.scale):
        if not back.image:
            area = look.area.grown(reach / look.scale)
            pattern.draw(pen, look.ink, set_style.colour, area, back.signs)
        if back.notice:
            _notice(pen, look, back.title, back.notice, set_style)
            return
        if not back.image:
            _medallion(pen, look, pattern, back, set_style)
        if set_style.number:
            for turn in (90, 270) if look.wide else (0, 180):
                with pen.at(turn=turn):
                    draw_badge(pen, look, set_style, _BADGE_HEIGHT)
