"""The paper and the printer."""

from __future__ import annotations

import re
from typing import NamedTuple

from pikprint.layout.geometry import Point, Rect, Size
from pikprint.layout.layouts import DUPLEX, Layout
from pikprint.layout.lengths import PAPERS, length, lengths, plain_signs
from pikprint.layout.stock import Stock
from pikprint.messages import quoted, template, tr
from pikprint.problems import choose, refuse, unusable

NARROW_MARGIN = 5
FLIPS = ("long", "short")
MOST_MARGIN, MOST_BLEED, MOST_GAP, MOST_OFFSET = 100, 20, 50, 10
MOST_TURN = 3


class Press(NamedTuple):
    paper: Size = PAPERS["a4"]
    ends: float = 12.7
    """Common home inkjets cannot print the last half inch."""
    sides: float = NARROW_MARGIN
    layout: Layout = DUPLEX
    flip: str = "long"
    bleed: float = 0
    gap: float = 0
    gap_down: float | None = None
    """Where it is not the same as the `gap` across."""
    back_offset: Point = (0, 0)
    """Right and down, looking at the back page."""
    reverse_backs: bool = False
    scale: Point = (1, 1)
    """What the printer makes of 1 mm, across and down."""
    marks: bool = True
    back_turn: float = 0
    """In degrees clockwise, looking at the back page."""
    front_offset: Point = (0, 0)
    """Right and down. The backs stay behind the fronts."""
    stock: Stock | None = None
    start_at: int = 1
    cutter: bool = False
    split_sides: bool = False

    @property
    def gaps(self) -> Point:
        return self.gap, self.gap if self.gap_down is None else self.gap_down

    @property
    def on_plain_sheets(self) -> Press:
        """For all but the deck's own cards."""
        return self._replace(stock=None, start_at=1, cutter=False)

    def placing(self, back: bool) -> tuple[Point, float]:
        """How far a page is moved, and turned anticlockwise about its centre, for the printer."""
        x, y = self.front_offset[0], -self.front_offset[1]
        if not back:
            return (x, y), 0
        return ((-x, y) if self.flip == "long" else (x, -y)), -self.back_turn

    @property
    def page(self) -> Rect:
        return Rect(0, 0, *self.paper)

    @property
    def printable(self) -> Rect:
        # A printer that shrinks gets an enlarged page, which must still clear its margins.
        across, down = (min(1, scale) for scale in self.scale)
        width, height = self.paper.width - 2 * self.sides, self.paper.height - 2 * self.ends
        return Rect.around(*self.page.centre, width * across, height * down)

    @property
    def back_shift(self) -> Point:
        return self.back_offset[0], -self.back_offset[1]


class Printer(NamedTuple):
    """A saved printer."""

    name: str
    press: Press


def parse_flip(text: str) -> str:
    edge = text.casefold().removesuffix("edge").strip(" -_")
    return choose(edge, FLIPS, template("{word} is not a known flip"))


def parse_margin(text: str) -> Point:
    found = lengths(text, 0, MOST_MARGIN)
    return found[0], found[-1]


def parse_offset(text: str) -> Point:
    found = lengths(text, -MOST_OFFSET, MOST_OFFSET)
    if len(found) != 2:
        raise refuse(
            tr("{value} is one length, not two", value=quoted(text)),
            tr("give right and down, as in 1.5,-0.5"),
        )
    return found[0], found[1]


def parse_gap(text: str) -> Point:
    """Across, and down."""
    across, *down = re.split("[x×х*]", plain_signs(text), maxsplit=1)
    unit = re.sub(r"[\d\s.,/]", "", down[0]) if down and across.strip()[-1:].isdecimal() else ""
    return length(across + unit, 0, MOST_GAP), length(down[0] if down else across, 0, MOST_GAP)


def parse_turn(text: str) -> float:
    found = re.fullmatch(r"\s*([-+]?(?:\d+[.,]?\d*|[.,]\d+))\s*(°|deg\w*)?\s*", plain_signs(text))
    if not found or abs(turn := float(found[1].replace(",", "."))) > MOST_TURN:
        hint = tr("give degrees from -{most} to {most}, as in 0.3", most=MOST_TURN)
        raise unusable(text, hint)
    return turn
