"""The paper and the printer."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from pikprint.layout.geometry import Point, Rect, Size
from pikprint.layout.layouts import DUPLEX, Layout
from pikprint.layout.lengths import PAPERS, lengths
from pikprint.messages import quoted, template, tr
from pikprint.problems import choose, refuse

NARROW_MARGIN = 5
FLIPS = ("long", "short")
MOST_MARGIN, MOST_BLEED, MOST_GAP, MOST_OFFSET = 100, 20, 50, 10


@dataclass(frozen=True)
class Press:
    paper: Size = PAPERS["a4"]
    ends: float = 12.7
    """Common home inkjets cannot print the last half inch."""
    sides: float = NARROW_MARGIN
    layout: Layout = DUPLEX
    flip: str = "long"
    bleed: float = 0
    gap: float = 0
    back_offset: Point = (0, 0)
    """Right and down, looking at the back page."""
    reverse_backs: bool = False
    scale: Point = (1, 1)
    """What the printer makes of 1 mm, across and down."""
    marks: bool = True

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
