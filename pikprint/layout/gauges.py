"""The test sheet's gauges, and what their readings mean.

Each gauge is a broken line on the front and a whole line on the back. The back's lines are out
by 0.5 mm more from one gauge to the next, so just one looks straight against the light, and its
label stands for the error. The back is the same upside down, so one sheet serves either flip.
The letters are there twice, at the top and at the bottom: their difference is the back's turn.
"""

from math import degrees
from typing import NamedTuple

from pikprint.layout.geometry import Point, Size
from pikprint.messages import quoted, tr
from pikprint.problems import refuse

STEP = 0.5
LETTERS = "ABCDEFGHJKLMNPQRSTUVW"  # No I or O, which read as numbers.
MIDDLE = len(LETTERS) // 2
RULERS = (150.0, 200.0)
SMALLEST_PAPER = Size(205, 275)
FLIP_DOT = 42.0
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


def _lead(index: int) -> float:
    return (index - MIDDLE) * STEP


def top_gauges() -> list[Gauge]:
    places = [((n - 5) * 13.0, 87.0) for n in range(11)] + [
        ((n - 4.5) * 13, 68.0) for n in range(10)
    ]
    return [Gauge(letter, True, places[n], _lead(n)) for n, letter in enumerate(LETTERS)]


def middle_gauges() -> list[Gauge]:
    places = [((column - 3) * 21.0, (1 - row) * 13.0) for row in range(3) for column in range(7)]
    return [Gauge(str(n + 1), False, place, _lead(n)) for n, place in enumerate(places)]


def bottom_gauges() -> list[Gauge]:
    top = top_gauges()
    return [
        one._replace(at=(-x, -y)) for one, (_, _, (x, y), _) in zip(top, top[::-1], strict=True)
    ]


def gauges() -> list[Gauge]:
    return [*top_gauges(), *middle_gauges(), *bottom_gauges()]


def gauge_read(reading: str, among: list[Gauge]) -> Gauge:
    if found := next((one for one in among if one.label == reading.strip().upper()), None):
        return found
    hint = (
        tr("give the letter of the straight upright line, A to W")
        if among[0].upright
        else tr("give the number of the straight level line, 1 to 21")
    )
    raise refuse(tr("{reading} is not on the test sheet", reading=quoted(reading)), hint)


def corrections(
    top: Gauge | None, middle: Gauge | None, bottom: Gauge | None, flip: str
) -> tuple[float, float, float]:
    """What the backs need, looking at them: so far right, down and clockwise."""
    slope = (top.lead - bottom.lead) / (top.at[1] - bottom.at[1]) if top and bottom else 0
    way = 1 if flip == "long" else -1
    right = slope * top.at[1] - top.lead if top else 0
    down = -middle.lead - slope * middle.at[0] if middle else 0
    return round(way * right, 2), round(way * down, 2), round(-degrees(slope), 2)
