"""Pre-cut sheets. The figures are those of the gLabels templates; no real sheet was measured."""

import re
from typing import NamedTuple

from pikprint.layout.geometry import MM_PER_INCH, Point, Rect, Size
from pikprint.layout.lengths import PAPERS


class Stock(NamedTuple):
    paper: Size
    card: Size
    """As it lies on the upright sheet."""
    columns: int
    rows: int
    corner: Point
    """The first card's, from the sheet's left and top."""
    pitch: Point

    @property
    def places(self) -> int:
        return self.columns * self.rows

    @property
    def area(self) -> Rect:
        """From the first cut to the last."""
        (left, top), (across, down) = self.corner, self.pitch
        width = (self.columns - 1) * across + self.card.width
        height = (self.rows - 1) * down + self.card.height
        return Rect(0, -height, width, 0).moved(left, self.paper.height - top)


def _letter(card: Point, columns: int, rows: int, corner: Point, pitch: Point) -> Stock:
    size, first, step = ((x * MM_PER_INCH, y * MM_PER_INCH) for x, y in (card, corner, pitch))
    return Stock(PAPERS["letter"], Size(*size), columns, rows, first, step)


_BUSINESS = _letter((3.5, 2), 2, 5, (0.75, 0.5), (3.5, 2))
STOCKS = {
    "avery-5371": _BUSINESS,
    "avery-8371": _BUSINESS,
    "avery-5388": _letter((5, 3), 1, 3, (1.75, 1), (5, 3)),
    "avery-5389": _letter((6, 4), 1, 2, (1.25, 1.25), (6, 4.5)),
    "avery-5160": _letter((2.625, 1), 3, 10, (0.156, 0.5), (2.781, 1)),
    "avery-32010": Stock(PAPERS["a4"], Size(85, 54), 2, 5, (14.1, 14.1), (95, 54)),
    "avery-l7414": Stock(PAPERS["a4"], Size(90, 52), 2, 5, (15, 18.5), (90, 52)),
    "avery-l7160": Stock(PAPERS["a4"], Size(64, 38.1), 3, 7, (7.5, 15.5), (66, 38.1)),
}


def stock_numbered(typed: str) -> Stock | None:
    """By its number, with or without its maker and its letter."""
    number = re.sub(r"avery|zweckform|[\W_]", "", typed.casefold()).lstrip("lc")
    return next((one for name, one in STOCKS.items() if name[6:].lstrip("l") == number), None)
