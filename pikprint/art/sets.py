"""What tells one set of a class from another."""

from __future__ import annotations

from typing import NamedTuple

from pikprint.art.figures import numeral
from pikprint.art.look import Look
from pikprint.art.motifs import MOTIFS, draw_motif
from pikprint.colours import BLACK, CREAM, WHITE, Colour
from pikprint.drawing.paths import box
from pikprint.drawing.pen import Pen
from pikprint.layout.geometry import Rect

_GOLDEN = 0.618
# Far apart for a class's worth of sets. Eleven colours and twelve symbols pair off 132 ways.
_SET_COLOURS = "1F4FA8 B3261E 1E7A3C F2B705 6A2C91 E8701A 0B8A96 D6408F 5A3A22 8DB52A 30343F"


class SetStyle(NamedTuple):
    """What one set's backs and box have in common. A lone deck has no number."""

    colour: Colour
    number: int | None = None

    @property
    def symbol(self) -> str:
        place = (self.number or 1) - 1
        return list(MOTIFS)[place % len(MOTIFS)]


def set_style_of(look: Look, number: int | None) -> SetStyle:
    if number is None:
        return SetStyle(look.back_colour)
    colours = _SET_COLOURS.split()
    lap, place = divmod(number - 1, len(colours))
    colour = Colour.hex(colours[place])
    if not lap:
        return SetStyle(colour, number)
    # Later laps are lighter and darker in turn. Steps of the golden ratio keep each pair of laps
    # unlike those before, so that no two of a school's sets are just alike.
    pair = (lap - 1) // 2
    share = 0.38 + 0.25 * (pair * _GOLDEN % 1)
    return SetStyle(colour.towards(WHITE if lap % 2 else BLACK, share), number)


def label_colours(look: Look, set_style: SetStyle) -> tuple[Colour, Colour]:
    """The fill of a label on the pattern, and the colour of its words."""
    deep = (
        set_style.colour if set_style.colour.contrast(WHITE) >= 8 else set_style.colour.deepened(8)
    )
    return (CREAM if look.ink.fills else WHITE), deep if look.ink.colour else BLACK


def draw_badge(pen: Pen, look: Look, set_style: SetStyle, y: float) -> None:
    """The set's symbol and number."""
    fill, colour = label_colours(look, set_style)
    digits = str(set_style.number)
    plate = Rect.around(0, y, 20 + 7 * len(digits), 15)
    pen.shape(box(plate, 7.5), fill, None if look.ink.fills else colour, 0.35)
    draw_motif(pen, set_style.symbol, plate.left + 8.4, y, 4.6, colour, ground=fill)
    room = Rect(plate.left + 14.6, y - 3.4, plate.right - 4.6, y + 4.6)
    numeral(pen, digits, room, colour, underline=True)
