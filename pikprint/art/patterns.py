"""The pattern on a back: a theme's lattice, with a game's signs scattered over it."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import product
from math import ceil
from typing import NamedTuple

from pikprint.art.inks import Ink
from pikprint.colours import GOLD, WHITE, Colour
from pikprint.drawing.paths import box, burst, circle, line
from pikprint.drawing.pen import CURRENT, Pen
from pikprint.layout.geometry import Rect

PITCH = 12.6
"""A pattern repeats at this distance."""


def ornament(sign: str) -> str:
    """A path to stroke round the origin, which reads the same upside down."""
    reach = 1.35
    slant = reach * 0.75
    dots = circle(0, reach * 0.85, 0.12) + circle(0, -reach * 0.85, 0.12)
    level = line([(-reach, 0), (reach, 0)])
    shapes = {
        "+": level + line([(0, -reach), (0, reach)]),
        "−": level,
        "×": line([(-slant, -slant), (slant, slant)]) + line([(-slant, slant), (slant, -slant)]),
        "÷": level + dots,
        ":": dots,
        "diameter": circle(0, 0, reach * 1.15) + level,
        "sparkle": burst(4, 1.55, 0.3),
        "ring": circle(0, 0, 0.7),
        "dot": circle(0, 0, 0.3),
        "speck": circle(0, 0, 0.25),
    }
    return shapes.get(sign, circle(0, 0, 0.2))


class Pattern(NamedTuple):
    colours: Sequence[Colour]
    """The grounds that a game chooses from."""
    lattice: Callable[[Pen, Rect, bool], None]
    """Draws over an area in the current colour, filled or in outline."""
    medallion: Callable[[float], str]
    """The outline round the title, by its radius."""
    signs_on: int | None
    """The squares of a chessboard, even or odd, that the lattice leaves free for signs."""
    sprig: str
    """A small solid shape, the same upside down, for patterns that have no lattice."""

    def _scatter(self, pen: Pen, area: Rect, signs: Sequence[str], width: float) -> None:
        step, paths = PITCH / 2, [ornament(sign) for sign in signs]
        columns, rows = ceil(area.right / step), ceil(area.top / step)
        for column, row in product(range(-columns, columns + 1), range(-rows, rows + 1)):
            if (column + row) % 2 != self.signs_on:
                continue
            # Rows alternate within a pair of signs. Pairs alternate outwards from the centre,
            # which keeps the back the same upside down.
            pair = (abs(column) // 2 + abs(row) // 2) % 2
            path = paths[(2 * pair + row % 2) % len(paths)]
            draw = partial(Pen.shape, path=path, stroke=CURRENT, width=width)
            with pen.at(column * step, row * step):
                pen.stamp(path, Rect(-3, -3, 3, 3), draw)

    def draw(self, pen: Pen, ink: Ink, ground: Colour, area: Rect, signs: Sequence[str]) -> None:
        """`area` is centred on the origin."""
        if ink.fills:
            dark = ground.luminance < 0.3
            pen.shape(box(area), ground)
            lattice = ground.towards(WHITE, 0.16 if dark else 0.35)
            marks = GOLD.towards(WHITE, 0.35) if dark else ground.deepened(7)
        else:
            marks = ink.tones(ground).accent
            lattice = marks.towards(WHITE, 0.6) if ink.colour else marks
        pen.choose(lattice)
        pen.stamp(("lattice", area), area, lambda pen: self.lattice(pen, area, ink.fills))
        if signs:
            width = 0.5 if ink.fills else 0.3
            pen.choose(marks)
            pen.stamp(("signs", area), area, lambda pen: self._scatter(pen, area, signs, width))
