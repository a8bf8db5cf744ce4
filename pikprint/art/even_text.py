"""Text whose lines are about equally long, so that no word is left alone on the last."""

from pikprint.colours import Colour
from pikprint.drawing.pen import ALIGN, Align, Pen
from pikprint.drawing.text import LEAST_SIZE, Lines, fitted
from pikprint.drawing.typeface import Typeface
from pikprint.layout.geometry import Rect

_HALVINGS = 4


def balanced(typeface: Typeface, words: str, lines: Lines, bold: bool, tied: bool = False) -> Lines:
    """The same `lines`, in about the least width that takes no more of them."""
    if len(lines.rows) <= len(typeface.paragraphs(words, bold)):
        return lines
    enough = lines.width
    too_little = enough / 2
    for _ in range(_HALVINGS):
        room = Rect(0, 0, (enough + too_little) / 2, lines.height)
        narrower = fitted(typeface, words, room, lines.size, lines.size, bold, tied)
        if narrower and _keeps_whole(narrower, lines, tied):
            lines, enough = narrower, room.width
        else:
            too_little = room.width
    return lines


def _keeps_whole(narrower: Lines, lines: Lines, tied: bool) -> bool:
    """Balance is not worth another line, or a break within a sum."""
    return len(narrower.rows) == len(lines.rows) and all(
        row.start in (word.start for word in row.paragraph.words(True, tied))
        for row in narrower.rows
        if row.start
    )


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
    return lines and balanced(typeface, words, lines, bold, tied=True)


def draw_within(
    pen: Pen, lines: Lines, room: Rect, colour: Colour, align: Align = "centre"
) -> None:
    lines.draw(pen, room.left + ALIGN[align] * room.width, lines.top_within(room), colour, align)
