"""Large figures, and digits on tiles."""

from math import inf

from pikprint.art.look import Look
from pikprint.colours import NUMERAL_CONTRAST, Colour
from pikprint.content.sides import Tile
from pikprint.drawing.paths import box, line
from pikprint.drawing.pen import Pen
from pikprint.layout.geometry import Rect

_SIGN_MIDDLE = 0.32
SLIGHT_SIGNS = {"·": (1.5, _SIGN_MIDDLE), "⋅": (1.5, _SIGN_MIDDLE), ":": (1.2, 0.25)}
"""These would pass for specks. They are enlarged by so much, and have their middle so high."""


def reads_upside_down(number: str) -> bool:
    turned = number[::-1].translate(str.maketrans("69", "96"))
    return set(number) <= set("0689") and turned != number and not turned.startswith("0")


def numeral(
    pen: Pen, words: str, room: Rect, colour: Colour, underline: bool | None = None
) -> None:
    """Figures as tall as `room`, or as wide, with any underline just below."""
    typeface = pen.typeface
    rise = typeface.rise("0" if words.isdecimal() else words)
    width = typeface.width(words, True)  # A lone accent has none.
    size = min(room.height / rise, room.width / width if width else inf)
    x, y = room.centre
    inked = Rect.around(x, y, size * width, size * rise)
    pen.text(x, inked.bottom, words, size, colour, True, "centre")
    if reads_upside_down(words) if underline is None else underline:
        drop, inset = inked.bottom - inked.height * 0.13, inked.height * 0.12
        under = line([(inked.left + inset, drop), (inked.right - inset, drop)])
        pen.shape(under, stroke=colour, width=inked.height * 0.085)


def centred(pen: Pen, words: str, x: float, y: float, size: float, colour: Colour) -> None:
    """Bold figures or a sign, with their middle on the point."""
    pen.text(x, y - size * 0.35, words, size, colour, True, "centre")


def draw_sign(pen: Pen, sign: str, x: float, y: float, size: float, colour: Colour) -> None:
    large, middle = SLIGHT_SIGNS.get(sign, (1, _SIGN_MIDDLE))
    pen.text(x, y - large * middle * size, sign, large * size, colour, True, "centre")


def draw_tile(pen: Pen, look: Look, tile: Tile, cell: Rect) -> None:
    tones = look.tones(tile.suit)
    legible = tones.ground and tones.ground.contrast(look.ink.text) >= NUMERAL_CONTRAST
    fill = tones.ground if legible else tones.tint
    pen.shape(box(cell, cell.width / 5), fill, tones.edge, min(0.3, cell.width / 25))
    room = Rect.around(*cell.centre, cell.width * 0.8, min(cell.size) * 0.56)
    numeral(pen, str(tile.digit), room, look.ink.text, underline=False)
