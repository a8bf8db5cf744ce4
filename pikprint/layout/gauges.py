"""The test sheet's gauges, and what their readings mean.

Each gauge is a broken line on the front and a whole line on the back. The back's lines are out
by 0.5 mm more from one gauge to the next, so just one looks straight against the light, and its
label stands for the error. The back is the same upside down, so one sheet serves either flip.
"""

from __future__ import annotations

from typing import NamedTuple

from pikprint.layout.geometry import Point, Size
from pikprint.messages import quoted, tr
from pikprint.problems import refuse

STEP = 0.5
LETTERS = "ABCDEFGHJKLMNPQRSTUVW"  # No I or O, which read as numbers.
MIDDLE = len(LETTERS) // 2
RULERS = (150.0, 200.0)
SMALLEST_PAPER = Size(205, 275)
FLIP_DOT = 55.0
"""The flip dot is this far above the centre of the back page."""


class Gauge(NamedTuple):
    """Positions are from the centre of the front. `lead` is how far out the back's line is."""

    label: str
    upright: bool
    at: Point
    lead: float

    @property
    def behind(self) -> Point:
        """Where the back's line goes on the back page, from its centre."""
        x, y = self.at
        return (-(x + self.lead), y) if self.upright else (-x, y + self.lead)


def gauges() -> list[Gauge]:
    found = []
    for index, letter in enumerate(LETTERS):
        row, column = divmod(index, 7)
        found.append(
            Gauge(letter, True, ((column - 3) * 15, (1 - row) * 27), (index - MIDDLE) * STEP)
        )
    for row in range(MIDDLE + 1):
        # The middle number ends one column and starts the other, which keeps them symmetrical.
        for x, index in ((-68, row), (68, MIDDLE + row)):
            found.append(Gauge(str(index + 1), False, (x, 65 - row * 13), (index - MIDDLE) * STEP))
    return found


def _correction(reading: str, labels: list[str], flip: str, hint: str) -> float:
    label = reading.strip().upper()
    if label not in labels:
        raise refuse(tr("{reading} is not on the test sheet", reading=quoted(reading)), hint)
    steps = labels.index(label) - MIDDLE
    return (-steps if flip == "long" else steps) * STEP


def right_correction(letter: str, flip: str) -> float:
    """The back offset to the right that brings every back to where this letter's line was."""
    hint = tr("give the letter of the straight upright line, A to W")
    return _correction(letter, list(LETTERS), flip, hint)


def down_correction(number: str, flip: str) -> float:
    labels = [str(index + 1) for index in range(len(LETTERS))]
    hint = tr("give the number of the straight level line, 1 to 21")
    return _correction(number, labels, flip, hint)
