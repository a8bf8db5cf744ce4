"""Text whose lines are about equally long, so that no word is left alone on the last."""

from pikprint.colours import Colour
from pikprint.drawing.pen import ALIGN, Align, Pen
from pikprint.drawing.text import LEAST_SIZE, Lines, fitted, sizes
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
    """At the largest size that fits, in the least width that takes no more lines."""
    best = fitted(typeface, words, room, size, least, bold)
    if best is None or len(best.rows) == 1:
        return best
    for width in sizes(room.width, room.width / 2):
        narrower = room._replace(right=room.left + width)
        lines = fitted(typeface, words, narrower, best.size, best.size, bold)
        if lines is None or len(lines.rows) > len(best.rows):
            break
        best = lines
    return best


def draw_within(
    pen: Pen, lines: Lines, room: Rect, colour: Colour, align: Align = "centre"
) -> None:
    top = room.centre[1] + lines.height / 2
    lines.draw(pen, room.left + ALIGN[align] * room.width, top, colour, align)
