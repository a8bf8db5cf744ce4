"""An open pattern of small signs, for backs in black and for the backs of numbered sets.

It repeats a whole number of times on a card, so that it runs on unbroken into the next.
"""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from pikprint.art.look import Look
from pikprint.art.motifs import MOTIFS, draw_motif
from pikprint.art.patterns import Pattern, ornament
from pikprint.art.sets import SetMark
from pikprint.colours import GOLD, WHITE, Colour
from pikprint.drawing.paths import box
from pikprint.drawing.pen import CURRENT, Drawing, Pen
from pikprint.layout.geometry import Rect

_PITCH, _COMPACT_PITCH = 11.0, 15.0
_SIGN_SCALE = 1.25
_SYMBOL = 2.7
_EXTENT = Rect(-5, -5, 5, 5)
# One back serves every language.
_SAME_EVERYWHERE = {"·": "×", "⋅": "×", ":": "÷"}

Hidden = Callable[[float, float], bool]
"""Whether a sign at this place would be partly covered."""


def _sign(pen: Pen, sign: str) -> None:
    with pen.at(scale=_SIGN_SCALE):
        pen.shape(ornament(_SAME_EVERYWHERE.get(sign, sign)), stroke=CURRENT, width=0.45)


def _symbol(pen: Pen, look: Look, symbol: str) -> None:
    if not look.ink.fills:
        draw_motif(pen, symbol, 0, 0, _SYMBOL * 0.9, WHITE, CURRENT)
        return
    with pen.at(scale=_SYMBOL):
        pen.shape(MOTIFS[symbol].body, CURRENT)


def _colours(look: Look, ground: Colour) -> tuple[Colour, Colour]:
    """Of the signs or symbols, and of the sprigs."""
    if not look.ink.fills:
        accent = look.ink.tones(ground).accent
        return accent, accent
    if ground.luminance < 0.3:
        return ground.towards(WHITE, 0.36), GOLD.towards(WHITE, 0.35)
    return ground.towards(WHITE, 0.6), ground.deepened(5)


def draw(
    pen: Pen,
    look: Look,
    pattern: Pattern,
    set_mark: SetMark,
    area: Rect,
    signs: Sequence[str],
    hidden: Hidden | None = None,
) -> None:
    """The game's signs, or else the set's symbol, with the theme's sprig between them."""
    pitch = _COMPACT_PITCH if look.compact else _PITCH
    across, down = (side / (2 * round(side / pitch / 2)) for side in look.area.size)
    columns, rows = ceil(area.right / across), ceil(area.top / down)

    def scatter(name: str, offset: float, draw: Drawing, quarter: int | None = None) -> None:
        """At every place, or at one of every four."""

        def everywhere(pen: Pen) -> None:
            places = [
                ((column + offset) * across, (row + offset) * down, 180 * (row % 2), pitch / _PITCH)
                for column in range(-columns - 1, columns + 1)
                for row in range(-rows - 1, rows + 1)
                if quarter in (None, 2 * (column % 2) + (column + row) % 2)
            ]
            pen.repeat([one for one in places if not (hidden and hidden(*one[:2]))], _EXTENT, draw)

        pen.stamp(("wallpaper", name, offset, quarter, area, bool(hidden)), area, everywhere)

    if look.ink.fills:
        pen.shape(box(area), set_mark.colour)
    large, small = _colours(look, set_mark.colour)
    pen.choose(small)
    scatter("sprigs", 0 if set_mark.number else 0.5, lambda pen: pen.shape(pattern.sprig, CURRENT))
    pen.choose(large)
    if set_mark.number:
        # Between the rows, where turning the card takes each upright symbol to an inverted one.
        scatter(set_mark.symbol, 0.5, partial(_symbol, look=look, symbol=set_mark.symbol))
    elif signs:
        for quarter in range(4):
            scatter("signs", 0, partial(_sign, sign=signs[quarter % len(signs)]), quarter)
