"""The three marks by which a Silhouette finds the cards on a printed sheet."""

from pikprint.layout.geometry import Point, Rect
from pikprint.layout.press import Press

SQUARE, ARM, LINE = 5.0, 20.0, 0.5
_INSET, _CLEAR = 10.0, 3.5
"""Ink nearer to a mark than that makes the machine's scan fail."""


def insets(press: Press) -> Point:
    """From the sides, and from the ends. A mark that the printer cannot reach is no use."""
    return max(_INSET, press.sides), max(_INSET, press.ends)


def _frame(press: Press) -> Rect:
    x, y = insets(press)
    return Rect(x, y, press.paper.width - x, press.paper.height - y)


def room_for_cards(press: Press) -> Rect:
    left, bottom, right, top = _frame(press).grown(-_CLEAR)
    return Rect(left, bottom + SQUARE, right, top - SQUARE)


def registration_marks(press: Press) -> list[Rect]:
    """A square at the top left, and an L at the top right and at the bottom left."""
    left, bottom, right, top = _frame(press)
    return [
        Rect(left, top - SQUARE, left + SQUARE, top),
        Rect(right - ARM, top - LINE, right, top),
        Rect(right - LINE, top - ARM, right, top),
        Rect(left, bottom, left + ARM, bottom + LINE),
        Rect(left, bottom, left + LINE, bottom + ARM),
    ]
