"""Turned rectangles of many sizes, which fill a square and never overlap."""

from collections.abc import Sequence
from itertools import combinations
from math import ceil, cos, fsum, hypot, radians, sin, sqrt
from random import Random
from typing import NamedTuple

from pikprint.layout.geometry import Point

_STEPS, _GAP, _TILT, _LARGEST = 40, 0.008, 24, 1.7
"""The last is how many times as wide as the smallest the largest starts."""


class Patch(NamedTuple):
    """In a square of side 1. Its half width and half height are turned clockwise by `angle`."""

    x: float
    y: float
    across: float
    down: float
    angle: float

    @property
    def axes(self) -> tuple[Point, Point]:
        c, s = cos(radians(self.angle)), sin(radians(self.angle))
        return (c, s), (-s, c)


def _spread(rng: Random, radii: Sequence[float]) -> list[list[float]]:
    """The centres of shapes that start on a grid, and have pushed each other apart."""
    side = ceil(sqrt(len(radii)))
    cells = sorted(range(side * side), key=lambda _: rng.random())[: len(radii)]
    spots = [[(part + 0.2 + 0.6 * rng.random()) / side for part in divmod(n, side)] for n in cells]
    for _ in range(_STEPS):
        for (one, r), (other, s) in combinations(zip(spots, radii, strict=True), 2):
            x, y = other[0] - one[0], other[1] - one[1]
            # Between a circle's distance and a square's, as the squares are a little turned.
            if (apart := sqrt(hypot(x * x, y * y))) < r + s:
                push = (r + s - apart) / 2
                x, y = (push * x / apart, push * y / apart) if apart else (push, push / 3)
                one[:], other[:] = (one[0] - x, one[1] - y), (other[0] + x, other[1] + y)
        for spot, radius in zip(spots, radii, strict=True):
            spot[:] = (min(1 - radius, max(radius, part)) for part in spot)
    return spots


def _reach(patch: Patch, own: tuple[Point, Point], axis: Point) -> float:
    (a, b), (c, d), (x, y) = *own, axis
    return patch.across * abs(a * x + b * y) + patch.down * abs(c * x + d * y)


def _growth(patch: Patch, others: Sequence[Patch], share: float) -> float:
    """How many times as large it can be, if the `others` take a `share` of that growth too."""
    own = patch.axes
    limits = [
        min(centre, 1 - centre) / _reach(patch, own, axis)
        for centre, axis in ((patch.x, (1, 0)), (patch.y, (0, 1)))
    ]
    for other in others:
        theirs, rooms = other.axes, []
        for axis in (*own, *theirs):  # Two rectangles are apart if they are so along one of these.
            apart = abs((other.x - patch.x) * axis[0] + (other.y - patch.y) * axis[1]) - _GAP
            taken = _reach(other, theirs, axis)
            rooms.append((apart - (1 - share) * taken) / (_reach(patch, own, axis) + share * taken))
        limits.append(max(rooms))
    return min(limits)


def _grown(patch: Patch, by: float) -> Patch:
    return patch._replace(across=patch.across * by, down=patch.down * by)


def scattered(rng: Random, shapes: Sequence[tuple[float, int]]) -> list[Patch]:
    """Each of the `shapes` is a height over a width, and how many of its sides may be up."""
    ranks = sorted(range(len(shapes)), key=lambda _: rng.random())
    weights = [_LARGEST ** (rank / (len(shapes) - 1)) for rank in ranks]
    unit = min(sqrt(0.25 / fsum(one * one for one in weights)), 0.3 / _LARGEST)
    radii = [unit * weight for weight in weights]
    patches = [
        Patch(
            x,
            y,
            radius,
            radius * aspect,
            90 * int(ways * rng.random()) + _TILT * (2 * rng.random() - 1),
        )
        for (x, y), radius, (aspect, ways) in zip(_spread(rng, radii), radii, shapes, strict=True)
    ]

    def others(place: int) -> list[Patch]:
        return patches[:place] + patches[place + 1 :]

    together = min(_growth(patch, others(place), 1) for place, patch in enumerate(patches))
    patches = [_grown(patch, together) for patch in patches]
    for place in sorted(range(len(shapes)), key=ranks.__getitem__, reverse=True):
        patches[place] = _grown(patches[place], _growth(patches[place], others(place), 0))
    return patches
