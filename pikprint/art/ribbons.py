"""The ribbon across a set's backs, which tells one deck from another as silks tell jockeys."""

from itertools import combinations_with_replacement
from math import ceil, cos, hypot, radians, sin

from pikprint.art.look import Look
from pikprint.art.sets import SetMark, label_colours
from pikprint.colours import BLACK
from pikprint.drawing.paths import box, burst, circle, line, polygon
from pikprint.drawing.pen import CURRENT, Pen
from pikprint.layout.geometry import Rect

_WIDTH = 7.0
_STEP = 5.6
Strands = tuple[tuple[int, int], ...]
"""Each one's turn from the level, and its distance from the card's centre."""
_COURSES = (
    ((0, 0),),
    ((90, 0),),
    ((48, 0),),
    ((-48, 0),),
    ((0, 0), (90, 0)),
    ((48, 0), (-48, 0)),
    ((90, 21), (90, -21)),
    ((0, 11), (0, -11)),
)
# Each is the same upside down: a path, and whether it is solid.
_BEADS = (
    (circle(0, 0, 1.7), True),
    (circle(0, 0, 1.6), False),
    (polygon([(-2.2, 0), (0, 2), (2.2, 0), (0, -2)]), True),
    (box(Rect.around(0, 0, 3, 3)), False),
    (line([(-1.5, -1.5), (1.5, 1.5)]) + line([(-1.5, 1.5), (1.5, -1.5)]), False),
    (box(Rect.around(-0.9, 0, 0.9, 3.8)) + box(Rect.around(0.9, 0, 0.9, 3.8)), True),
    (line([(-2, 0), (-1, 1.5), (1, -1.5), (2, 0)]), False),
    (burst(4, 2.3, 0.75), True),
)
_PAIRS = tuple(combinations_with_replacement(_BEADS, 2))


def strands(look: Look, set_mark: SetMark) -> Strands:
    course = _COURSES[set_mark.choice("course", len(_COURSES))]
    return tuple((turn + 90 * look.wide, away) for turn, away in course)


def distance(strands: Strands, x: float, y: float) -> float:
    """How far a place is from the ribbon's edge."""
    angles = ((radians(turn), away) for turn, away in strands)
    return min(abs(y * cos(a) - x * sin(a) - away) for a, away in angles) - _WIDTH / 2


def draw_strand(pen: Pen, look: Look, set_mark: SetMark, length: float) -> None:
    """Level, through the origin."""
    fill, colour = label_colours(look, set_mark)
    pair, strip = _PAIRS[set_mark.choice("beads", len(_PAIRS))], Rect.around(0, 0, length, _WIDTH)
    if look.ink.fills:  # Dark, or it would run into the pale labels.
        fill, colour = colour.towards(BLACK, 0.35), fill

    def beads(pen: Pen) -> None:
        pen.shape(box(strip), None, CURRENT, 0.35)
        count = ceil(length / 2 / _STEP) - 1
        for place in range(-count, count + 1):
            path, solid = pair[place % 2]
            with pen.at(place * _STEP):
                pen.shape(path, CURRENT if solid else None, None if solid else CURRENT, 0.6)

    pen.shape(box(strip), fill)
    pen.choose(colour)
    pen.stamp(("ribbon", pair, length), strip.grown(2), beads)


def draw(pen: Pen, look: Look, set_mark: SetMark, area: Rect) -> None:
    """Over all of `area`, which is centred on the origin."""
    with pen.at():
        pen.clip(box(area))
        for turn, away in strands(look, set_mark):
            with pen.at(turn=turn), pen.at(0, away):
                draw_strand(pen, look, set_mark, hypot(*area.size) + _WIDTH)
