"""An open pattern of small signs, for backs in black and for the backs of numbered sets.

It repeats a whole number of times on a card, so that it runs on unbroken into the next.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import product
from math import ceil

from pikprint.art.look import Look
from pikprint.art.motifs import MOTIFS, draw_motif
from pikprint.art.patterns import Pattern, ornament
from pikprint.art.sets import SetMark
from pikprint.colours import GOLD, WHITE, Colour
from pikprint.drawing.paths import box
from pikprint.drawing.pen import CURRENT, Pen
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
    pitch, motif = _COMPACT_PITCH if look.compact else _PITCH, set_mark.symbol
    across, down = (side / (2 * round(side / pitch / 2)) for side in look.area.size)
    columns, rows = ceil(area.right / across), ceil(area.top / down)

    def scatter(name: str, offset: float, draw: Callable[[Pen, int, int], None]) -> None:
        def everywhere(pen: Pen) -> None:
            for column, row in product(
                range(-columns - 1, columns + 1), range(-rows - 1, rows + 1)
            ):
                x, y = (column + offset) * across, (row + offset) * down
                if not (hidden and hidden(x, y)):
                    with pen.at(x, y, 180 * (row % 2), pitch / _PITCH):
                        draw(pen, column, row)

        pen.stamp(("wallpaper", name, offset, area, bool(hidden)), area, everywhere)

    def sprig(pen: Pen, column: int, row: int) -> None:
        pen.stamp("sprig", _EXTENT, lambda pen: pen.shape(pattern.sprig, CURRENT))

    def sign(pen: Pen, column: int, row: int) -> None:
        chosen = signs[(2 * (column % 2) + (column + row) % 2) % len(signs)]
        pen.stamp(("sign", chosen), _EXTENT, partial(_sign, sign=chosen))

    def symbol(pen: Pen, column: int, row: int) -> None:
        pen.stamp(("symbol", motif), _EXTENT, lambda pen: _symbol(pen, look, motif))

    if look.ink.fills:
        pen.shape(box(area), set_mark.colour)
    large, small = _colours(look, set_mark.colour)
    pen.choose(small)
    scatter("sprigs", 0 if set_mark.number else 0.5, sprig)
    pen.choose(large)
    if set_mark.number:
        # Between the rows, where turning the card takes each upright symbol to an inverted one.
        scatter(motif, 0.5, symbol)
    elif signs:
        scatter("signs", 0, sign)
