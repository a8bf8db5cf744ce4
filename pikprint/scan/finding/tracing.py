"""Moves a rough outline onto the straight edges near it, and says how well they bear it out.

The search across a side: Harris and Stennett, "RAPID: a video rate object tracker", 1990.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

import cv2
import numpy as np

from pikprint.scan.arrays import Array, Picture, Pixels, size_of, warped
from pikprint.scan.corners import area, part, shared_area, side_ends

# Each station averages a stretch of the side, which quietens grain and weave.
STATIONS = 24
# The share of a side, at each end, that a rounded or dog-eared corner may take.
CORNER_SHARE = 0.1
# The least change of level per pixel that is an edge, and how far it must stand above the grain.
FAINTEST_EDGE = 1.2
ABOVE_GRAIN = 2.5
# Old cards do not lie flat: a side may bow by this share of its length.
BOW = 0.005
# Pixels beyond the search on each side, which show the grain and the colours that meet.
MARGIN = 6
# Levels between the two sides of a line, from which it is an edge however ragged.
PLAIN_STEP = 20
RAGGED_SUPPORT = 0.85
# A side this many pixels from the picture's edge is that edge.
AT_FRAME = 2.5
# Shares of a side that lie on an edge: to be worth a look, to be sure, and to be clear.
LEAST_SUPPORT, SURE_SUPPORT, CLEAR_SUPPORT = 0.4, 0.55, 0.8
# Outlines that share more of the smaller one's area are two readings of one card.
MOST_OVERLAP = 0.35


class Side(NamedTuple):
    start: Array
    end: Array
    support: float
    """The share of its length that has an edge on it."""
    inside: Array
    outside: Array
    at_frame: bool = False

    def moved(self, inward: float) -> Side:
        shift = _inward(self.start, self.end) * inward
        return self._replace(start=self.start + shift, end=self.end + shift)


@dataclass(frozen=True, eq=False)
class Traced:
    outline: Array
    sides: tuple[Side, ...]

    @cached_property
    def area(self) -> float:
        return area(self.outline)

    @cached_property
    def centre(self) -> tuple[float, float]:
        x, y = self.outline.mean(0)
        return float(x), float(y)

    @cached_property
    def radius(self) -> float:
        return float(np.hypot(*(self.outline - self.centre).T).max())

    def near(self, others: Sequence[Traced], reach: float = 1) -> list[Traced]:
        """Those that may touch it, were it `reach` times the size."""
        own = reach * self.radius
        return [one for one in others if math.dist(self.centre, one.centre) < own + one.radius]

    @cached_property
    def supports(self) -> list[float]:
        """Of the sides that the photo shows, weakest first."""
        return sorted(side.support for side in self.sides if not side.at_frame) or [0.0]

    @cached_property
    def support(self) -> float:
        return sum(self.supports) / len(self.supports)

    @property
    def framed(self) -> int:
        return sum(side.at_frame for side in self.sides)

    @cached_property
    def rim(self) -> Array:
        """The colour just inside it."""
        return np.median([side.inside for side in self.sides], axis=0)

    @cached_property
    def surround(self) -> Array:
        return np.median([side.outside for side in self.sides], axis=0)

    def grown(self, share: float) -> Array:
        return part(self.outline, -share, -share, 1 + share, 1 + share)


def overlap(first: Traced, second: Traced) -> float:
    return shared_area(first.outline, second.outline) / min(first.area, second.area)


def apart(ranked: Sequence[Traced]) -> list[Traced]:
    """Each outline that is not another reading of one before it."""
    kept: list[Traced] = []
    for card in ranked:
        if all(overlap(card, other) < MOST_OVERLAP for other in card.near(kept)):
            kept.append(card)
    return kept


def strip(picture: Picture, start: Array, end: Array, reach: int, step: float = 1) -> Array:
    """Colours along a side: a column for each station, and rows from outside to inside."""
    length = float(np.hypot(*(end - start)))
    inward = _inward(start, end) * step
    columns = STATIONS * int(min(8, max(1, length / step / STATIONS / 1.5)))
    along = (end - start) * (1 - 2 * CORNER_SHARE) / columns
    first = start + (end - start) * CORNER_SHARE + along / 2 - inward * reach
    warp = np.array([along, inward, first]).T
    sampled = warped(picture, warp, (columns, 2 * reach + 1)).astype(np.float32)
    return cv2.resize(sampled, (STATIONS, 2 * reach + 1), interpolation=cv2.INTER_AREA)


def _inward(start: Array, end: Array) -> Array:
    x, y = end - start
    normal: Array = np.array([-y, x]) / max(float(np.hypot(x, y)), 1e-9)
    return normal


def _middle(values: Array) -> Array:
    """The median down the first axis, without the cost of `np.median`."""
    middle: Array = np.sort(values, axis=0)[len(values) // 2]
    return middle


def _edges_in(colours: Array) -> tuple[Array, Array]:
    """How fast a strip's colour changes across the side, and where that peaks as an edge."""
    change = cv2.Sobel(colours, cv2.CV_32F, 0, 1, ksize=1, scale=0.5)
    slope = np.sqrt(np.einsum("ijk,ijk->ij", change, change) / 3)
    grain = np.partition(slope.ravel(), slope.size // 4)[slope.size // 4]
    highest = cv2.dilate(slope, np.ones((3, 1), np.uint8))
    return slope, (slope >= highest) & (slope > max(FAINTEST_EDGE, ABOVE_GRAIN * grain))


PLACES = CORNER_SHARE + (1 - 2 * CORNER_SHARE) * (np.arange(STATIONS) + 0.5) / STATIONS
COLUMNS = np.arange(STATIONS)


@cache
def _lines(reach: int) -> tuple[Array, Array]:
    """The rows that each line within reach passes through, and a slight liking for near lines."""
    first, last = np.mgrid[-reach : reach + 1, -reach : reach + 1].reshape(2, -1, 1)
    offsets = first + (last - first) * np.linspace(0, 1, STATIONS)
    liking = 1 - 0.3 * np.abs(offsets).mean(1) / reach
    return np.rint(offsets).astype(np.intp) + reach + MARGIN, liking


def _on_frame(start: Array, end: Array, size: Pixels, near: float) -> tuple[Array, Array] | None:
    for axis in (0, 1):
        for edge, outward in ((-0.5, -1), (size[axis] - 0.5, 1)):
            if min((start[axis] - edge) * outward, (end[axis] - edge) * outward) > -near:
                start, end = start.copy(), end.copy()
                for point in (start, end):
                    point[axis] = edge + outward * max(0, (point[axis] - edge) * outward)
                return start, end
    return None


def _coherent(changes: Array) -> Array:
    """Along a true edge the colour changes the same way at the next stations. In grain it won't."""
    ways = changes / np.maximum(np.sqrt((changes * changes).sum(1, keepdims=True)), 1e-3)
    agree = (ways[1:] * ways[:-1]).sum(1) > 0.6
    three = agree[1:] & agree[:-1]
    return np.convolve(three, [1, 1, 1]) > 0


def _stepped(steps: Array) -> bool:
    """Whether one colour gives way to another all along, as it does across a frayed edge."""
    usual = _middle(steps)
    size = float(usual @ usual)
    return size > PLAIN_STEP**2 and bool((steps @ usual > 0.35 * size).mean() > 0.85)


def trace_side(
    picture: Picture, start: Array, end: Array, reach: int, step: float = 1, ragged: bool = True
) -> Side:
    """The best straight edge within `reach` steps of `step` pixels."""
    colours = strip(picture, start, end, reach + MARGIN, step)
    centre = reach + MARGIN
    if framed := _on_frame(start, end, size_of(picture), AT_FRAME * step):
        inside = _middle(colours[centre + 3])
        return Side(*framed, 0.0, inside, inside, at_frame=True)
    slope, peaks = _edges_in(colours)
    # The root lets a long faint edge beat a short strong one.
    worth = np.sqrt(np.sqrt(slope)) * peaks
    worth = np.maximum(worth, 0.75 * cv2.dilate(worth, np.ones((3, 1), np.uint8)))
    lines, liking = _lines(reach)
    line = lines[np.argmax(worth[lines, COLUMNS].sum(1) * liking)]
    near = line + np.arange(-2, 3)[:, None]
    rows = near[np.argmax((slope * peaks)[near, COLUMNS] * [[0.4], [0.8], [1], [0.8], [0.4]], 0)]
    rows = rows.diagonal()
    before, peak, after = (slope[rows + shift, COLUMNS] for shift in (-1, 0, 1))
    between = 0.5 * (after - before) / np.maximum(2 * peak - before - after, 1e-3)
    offsets = rows - centre + np.clip(between, -0.5, 0.5)
    stepped = ragged and _stepped(colours[line + MARGIN, COLUMNS] - colours[line - 4, COLUMNS])
    changes = colours[rows + 1, COLUMNS] - colours[rows - 1, COLUMNS]
    seen = peaks[rows, COLUMNS] & (_coherent(changes) | stepped)
    inside, outside = _middle(colours[line + 3, COLUMNS]), _middle(colours[line - 3, COLUMNS])
    if seen.sum() < STATIONS / 4:
        return Side(start, end, 0.0, inside, outside)
    points = np.column_stack([PLACES * 100, offsets])[seen].astype(np.float32)
    run, rise, x, y = cv2.fitLine(points, cv2.DIST_HUBER, 0.5, 0.1, 0.01).ravel()
    first, last = y - x * rise / run, y + (100 - x) * rise / run
    allowed = 0.6 + BOW * float(np.hypot(*(end - start))) / step
    on_line = seen & (np.abs(offsets - first - (last - first) * PLACES) < allowed)
    inward = _inward(start, end) * step
    support = max(float(on_line.mean()), RAGGED_SUPPORT * stepped)
    return Side(start + inward * first, end + inward * last, support, inside, outside)


def _meeting(first: Side, second: Side) -> Array:
    (ax, ay), (bx, by) = first.end - first.start, second.end - second.start
    x, y = second.start - first.start
    crossing = ax * by - ay * bx
    if abs(crossing) < 1e-6:
        return first.end
    point: Array = first.start + (first.end - first.start) * (x * by - y * bx) / crossing
    return point


def joined(sides: list[Side]) -> Traced:
    return Traced(np.array([_meeting(sides[n - 1], sides[n]) for n in range(4)]), tuple(sides))


def trace(picture: Picture, outline: Array, reach: int, step: float = 1) -> Traced:
    ends = side_ends(outline)
    return joined([trace_side(picture, start, end, reach, step) for start, end in ends])


def trace_whole(picture: Picture, outline: Array, reach: int) -> Traced | None:
    """Gives up at the first side with little support, as most guesses are wrong."""
    sides = []
    for start, end in side_ends(outline):
        sides.append(trace_side(picture, start, end, reach))
        if sides[-1].support < LEAST_SUPPORT and not sides[-1].at_frame:
            return None
    return joined(sides)
