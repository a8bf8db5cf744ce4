"""Paper bands, each of which wraps round the shorter way of a stack of cards."""

from math import ceil, fsum
from typing import NamedTuple

from pikprint.layout.geometry import SLACK, Rect, Size
from pikprint.layout.press import Press
from pikprint.messages import tr
from pikprint.problems import option, refuse

EASE = 0.8
"""Added to each way round, so that a band slides on and still grips."""
TAB = 12.0
CAPTION = 13.0
"""Room kept below the bands for their legend."""
_LEAST_DEPTH = 1.5
_LOWEST, _TALLEST = 22.0, 30.0


class Bands(NamedTuple):
    """One band's measures, and how many lie side by side on a sheet."""

    width: float
    depth: float
    height: float
    columns: int = 1
    rows: int = 1
    sideways: bool = False

    @property
    def length(self) -> float:
        return TAB + 2 * (self.width + self.depth)

    @property
    def per_sheet(self) -> int:
        return self.columns * self.rows

    def sheets(self, sets: int) -> int:
        return ceil(sets / self.per_sheet)

    def panels(self) -> list[tuple[str, Rect]]:
        """From the band's bottom left corner. The tab is glued under the far end of the back."""
        widths = TAB, self.depth, self.width, self.depth, self.width
        names = "tab", "side", "front", "side", "back"
        return [
            (name, Rect(fsum(widths[:place]), 0, fsum(widths[: place + 1]), self.height))
            for place, name in enumerate(names)
        ]


def room_for_bands(press: Press) -> Rect:
    room = press.printable.grown(-0.5)
    return room._replace(bottom=room.bottom + CAPTION)


def plan_bands(card: Size, stack: float, press: Press) -> Bands:
    short, long = sorted(card)
    height = min(long * 0.7, max(_LOWEST, min(_TALLEST, long * 0.34)))
    band = Bands(short + EASE, max(_LEAST_DEPTH, stack + EASE), height)
    room = room_for_bands(press).size
    ways = (
        band._replace(
            columns=int((space.width + SLACK) / band.length),
            rows=int((space.height + SLACK) / height),
            sideways=sideways,
        )
        for sideways, space in ((False, room), (True, room.turned()))
    )
    best = max(ways, key=lambda way: way.per_sheet)
    if not best.per_sheet:
        message = tr(
            "the band for a {stack:.0f} mm stack of {card} cards is {length:.0f} mm long, and "
            "{paper} paper has room for {room}",
            stack=stack,
            card=card,
            length=band.length,
            paper=press.paper,
            room=room,
        )
        raise refuse(message, tr("choose larger {--paper}, or leave the band out"), option("parts"))
    return best
