"""A chain of sums as a picture."""

from collections.abc import Sequence
from math import copysign

from pikprint.art.artist import Artist
from pikprint.art.figures import draw_sign, numeral
from pikprint.colours import WHITE, Colour
from pikprint.content.pages import Sum, Term
from pikprint.documents.blocks.stacking import Box, unmirrored
from pikprint.drawing.paths import box, circle, curve, polygon
from pikprint.drawing.pen import Pen
from pikprint.layout.geometry import Point, Rect

_TERM, _ACROSS, _DOWN = 0.8, 1.62, 1.42
"""In heights of a sum: a number's width, the way to the next number, and to the next sum."""
SUM_WIDTH = 2 * _ACROSS + _TERM + 0.1


def draw_arrow(
    pen: Pen, start: Point, level: float, end: Point, colour: Colour, head: float
) -> None:
    """From `start` to the height `level`, across, and up or down to `end`."""
    (x, y), (to_x, to_y) = start, end
    base = to_y - copysign(head, to_y - level)
    bend = min(head, abs(to_x - x) / 2, abs(y - level), abs(base - level))
    way = copysign(bend, to_x - x)
    path = curve(
        start,
        (x, level + copysign(bend, y - level)),
        (x, level, x, level, x + way, level),
        (to_x - way, level),
        (to_x, level, to_x, level, to_x, level + copysign(bend, to_y - level)),
        (to_x, base),
    )
    pen.shape(path, None, colour, head * 0.2)
    pen.shape(polygon([end, (to_x - head / 2, base), (to_x + head / 2, base)]), colour)


def _term(pen: Pen, artist: Artist, term: Term, at: Point, height: float, lit: bool) -> None:
    """A card in its own colour, or a ring for an answer on the way."""
    deep = artist.heading_colours.deep
    if term.card:
        tones = artist.tones(artist.deck.suit_of(term.card))
        card = box(Rect.around(*at, height * _TERM, height), height * 0.12)
        edge, weight = (deep, 0.075) if lit else (tones.accent, 0.035)
        pen.shape(card, tones.tint or WHITE, edge, height * weight)
    else:
        pen.shape(circle(*at, height * _TERM / 2), WHITE, deep, height * 0.035)
    room = Rect.around(*at, height * 0.6, height * 0.36)
    numeral(pen, term.number, room, artist.ink.text, underline=False)


def calculation(artist: Artist, sums: Sequence[Sum], height: float) -> Box:
    """Sums of that height, one under another, which reads the same in every language.

    An arrow takes each answer down to its place in the next sum.
    """
    middle, radius = SUM_WIDTH * height / 2, height * _TERM / 2

    def place(step: int, term: float) -> Point:
        return middle + (term - 1) * _ACROSS * height, -(0.55 + step * _DOWN) * height

    def draw(pen: Pen) -> None:
        for step, one in enumerate(sums):
            for index, term in enumerate((one.left, one.right, one.result)):
                _term(pen, artist, term, place(step, index), height, lit=index == 2)
                if index < 2:
                    sign, at = (one.sign, "=")[index], place(step, index + 0.5)
                    draw_sign(pen, sign, *at, height * 0.56, artist.ink.text)
                if index < 2 and not term.card:
                    (x, y), (to_x, to_y) = place(step - 1, 2), place(step, index)
                    start, end = (x, y - radius), (to_x, to_y + radius)
                    level = y - height * 0.68
                    draw_arrow(pen, start, level, end, artist.heading_colours.deep, height * 0.2)

    return unmirrored(Box((1.1 + (len(sums) - 1) * _DOWN) * height, draw), 2 * middle)
