"""Text whose lines are about equally long, so that no word is left alone on the last."""

from pikprint.colours import Colour
from pikprint.drawing.pen import ALIGN, Align, Pen
from pikprint.drawing.text import LEAST_SIZE, Lines, balanced, fitted
from pikprint.drawing.typeface import Typeface
from pikprint.layout.geometry import Rect


def evened(
    typeface: Typeface,
    words: str,
    room: Rect,
    size: float,
    least: float = LEAST_SIZE,
    bold: bool = False,
) -> Lines | None:
    """Our own words, at the largest size that fits."""
    lines = fitted(typeface, words, room, size, least, bold, tied=True)
    return lines and balanced(lines, room.width, tied=True)


def draw_within(
    pen: Pen, lines: Lines, room: Rect, colour: Colour, align: Align = "centre"
) -> None:
    lines.draw(pen, room.left + ALIGN[align] * room.width, lines.top_within(room), colour, align)
