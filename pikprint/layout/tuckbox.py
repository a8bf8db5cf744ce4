"""The flat net of a tuck box, seen from its printed side.

The walls run side, front, side, back, glue tab. The lid hangs on the back and tucks in behind
the front; the base hangs on the front and tucks in behind the back.
"""

from collections import Counter
from itertools import pairwise
from math import cos, radians, sin
from typing import Literal, NamedTuple

from pikprint.layout.geometry import Line, Point, Rect, Size, bounds
from pikprint.layout.press import Press
from pikprint.messages import by_front_end, tr
from pikprint.problems import option, refuse

CLEARANCE = 1.5
"""Added to each inside measure, so that hand-cut cards slide in."""
LEAST_DEPTH = 7.0
GLUE_TAB = 10.0
CAPTION = 9.0
"""Room kept below the net for its legend."""


class Panel(NamedTuple):
    """`turn` sets the panel's art upright on the folded box. Tabs and flaps have no `face`."""

    name: str
    outline: tuple[Point, ...]
    face: Rect | None = None
    turn: int = 0
    tab: Literal["glue", "join"] | None = None
    """It is glued: to close the box, or to hold the two halves of a split box together."""


class BoxPiece(NamedTuple):
    """The panels that are cut out as one, and whether they lie sideways on their sheet."""

    panels: tuple[Panel, ...]
    sideways: bool = False

    @property
    def extent(self) -> Rect:
        return bounds([point for panel in self.panels for point in panel.outline])

    def lines(self) -> tuple[list[Line], list[Line]]:
        """The cuts and the folds: an edge that two panels share is a fold."""
        edges: Counter[Line] = Counter()
        for panel in self.panels:
            for edge in pairwise((*panel.outline, panel.outline[0])):
                start, end = sorted((round(x, 4), round(y, 4)) for x, y in edge)
                edges[start, end] += 1
        return [e for e, n in edges.items() if n == 1], [e for e, n in edges.items() if n > 1]


def _arc(x: float, y: float, radius: float, start: float, end: float) -> list[Point]:
    angles = (radians(start + (end - start) * step / 12) for step in range(13))
    return [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]


def _flap(name: str, left: float, right: float, y: float, reach: float) -> Panel:
    """A dust flap, tapered so that it clears the lid and the tuck."""
    taper = min(3, (right - left) / 5)
    return Panel(
        name, ((left, y), (right, y), (right - taper, y + reach), (left + taper, y + reach))
    )


def _tuck(name: str, left: float, right: float, y: float, reach: float) -> Panel:
    """A tongue with round shoulders, a little narrower than the wall it slides behind."""
    radius, up = min(abs(reach) - 2, (right - left) / 3), 1 if reach > 0 else -1
    inset = radius + 0.6
    shoulders = _arc(right - inset, abs(reach) - radius, radius, 0, 90)
    shoulders += _arc(left + inset, abs(reach) - radius, radius, 90, 180)
    return Panel(name, ((left, y), (right, y), *((x, y + up * rise) for x, rise in shoulders)))


def _half(wall: str, left: float, inside: Size, depth: float) -> list[Panel]:
    """One side, the wall next to it, and that wall's end of the box."""
    width, height = inside
    side = Rect(left, 0, left + depth, height)
    main = Rect(side.right, 0, side.right + width, height)
    flap, tongue = min(depth + 2, width / 2 - 1, 18), min(14, height / 4)
    hand = "left" if wall == "front" else "right"
    panels = [
        Panel(hand, side.corners, side),
        _flap(f"{hand} top flap", side.left, side.right, height, flap),
        _flap(f"{hand} bottom flap", side.left, side.right, 0, -flap),
    ]
    if wall == "front":
        end = main._replace(bottom=-depth, top=0)
        notch = _arc(main.centre[0], height, min(8, width / 7, tongue - 3), 0, -180)
        return [
            *panels,
            Panel("front", (*main.corners[:3], *notch, main.corners[3]), main),
            Panel("base", end.corners, end),
            _tuck("base tuck", end.left, end.right, end.bottom, -tongue),
        ]
    end = main._replace(bottom=height, top=height + depth)
    return [
        *panels,
        Panel("back", main.corners, main),
        # The lid folds towards the reader, who so sees it the other way up.
        Panel("lid", end.corners, end, turn=180),
        _tuck("lid tuck", end.left, end.right, end.top, tongue),
    ]


def _tab(kind: Literal["glue", "join"], x: float, height: float, depth: float) -> Panel:
    reach = min(GLUE_TAB, depth - 1)
    outline = (x, 0), (x + reach, 3), (x + reach, height - 3), (x, height)
    return Panel(f"{kind} tab", outline, tab=kind)


def inside_of(card: Size, stack: float) -> tuple[Size, float]:
    inside = Size(card.width + CLEARANCE, card.height + CLEARANCE)
    return inside, max(LEAST_DEPTH, stack + CLEARANCE)


def plan_box(card: Size, stack: float, press: Press) -> list[BoxPiece]:
    """The net in one piece if a sheet can hold it, else in two that glue together."""
    inside, depth = inside_of(card, stack)
    middle = inside.width + depth
    first, second = _half("front", 0, inside, depth), _half("back", middle, inside, depth)
    second.append(_tab("glue", 2 * middle, inside.height, depth))
    whole = [BoxPiece((*first, *second))]
    if not press.layout.on_paper:
        return whole
    split = [
        BoxPiece((*first, _tab("join", middle, inside.height, depth))),
        BoxPiece(tuple(second)),
    ]
    room = Size(press.printable.width - 1, press.printable.height - CAPTION)
    for pieces in (whole, split):
        if all(piece.extent.size.fits_in(room) for piece in pieces):
            return pieces
        if all(piece.extent.size.turned().fits_in(room) for piece in pieces):
            return [piece._replace(sideways=True) for piece in pieces]
    raise refuse(
        tr(
            "the box for a {stack:.0f} mm stack of {card} cards does not fit: each half is "
            "{size}, and {paper} paper has room for {room}",
            stack=stack,
            card=card,
            size=split[1].extent.size,
            paper=press.paper,
            room=room,
        ),
        by_front_end(
            tr("choose larger {--paper}, or leave the box out with {--parts cards,rulebook}"),
            tr("choose larger {--paper}, or leave the box out"),
        ),
        option("parts"),
    )
