"""Turned rectangles of many sizes, which fill a square and never overlap."""

from collections.abc import Sequence
from itertools import combinations
from math import ceil, cos, fsum, hypot, radians, sin, sqrt
from random import Random
from typing import NamedTuple

_STEPS, _GAP, _TILT, _LARGEST = 20, 0.008, 24, 1.7
"""The last is how many times as wide as the smallest the largest starts."""
_NUDGES, _TRIES = (0.12, 0.08, 0.04), 5
"""Each patch tries places so far off, for one where it can grow."""


class Patch(NamedTuple):
    """In a square of side 1. Its half width and half height are turned clockwise by `angle`."""

    x: float
    y: float
    across: float
    down: float
    angle: float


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


def _growth(patch: Patch, others: Sequence[Patch], share: float) -> float:
    """How many times as large it can be, if the `others` take a `share` of that growth too."""
    x, y, w, h, angle = patch
    c, s = cos(radians(angle)), sin(radians(angle))
    least = min(
        min(x, 1 - x) / (w * abs(c) + h * abs(s)), min(y, 1 - y) / (w * abs(s) + h * abs(c))
    )
    for u, v, across, down, turn in others:
        d, t = cos(radians(turn)), sin(radians(turn))
        along, aside, u, v = abs(c * d + s * t), abs(c * t - s * d), u - x, v - y
        # Two rectangles are apart if they are so along one of their four axes.
        axes = (
            (u * c + v * s, w, across * along + down * aside),
            (v * c - u * s, h, across * aside + down * along),
            (u * d + v * t, w * along + h * aside, across),
            (v * d - u * t, w * aside + h * along, down),
        )
        rooms = [
            (abs(far) - _GAP - (1 - share) * its) / (own + share * its) for far, own, its in axes
        ]
        least = min(least, max(rooms))
    return least


def _grown(patch: Patch, by: float) -> Patch:
    return patch._replace(across=patch.across * by, down=patch.down * by)


def _nudged(rng: Random, patch: Patch, step: float) -> Patch:
    x, y = (part + step * (2 * rng.random() - 1) for part in patch[:2])
    return patch._replace(x=x, y=y)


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
            radius / sqrt(aspect),
            radius * sqrt(aspect),
            90 * int(ways * rng.random()) + _TILT * (2 * rng.random() - 1),
        )
        for (x, y), radius, (aspect, ways) in zip(_spread(rng, radii), radii, shapes, strict=True)
    ]

    def others(place: int) -> list[Patch]:
        return patches[:place] + patches[place + 1 :]

    together = min(_growth(patch, others(place), 1) for place, patch in enumerate(patches))
    patches = [_grown(patch, together) for patch in patches]
    for step in _NUDGES:
        for place in sorted(range(len(shapes)), key=ranks.__getitem__):
            patch, rest = patches[place], others(place)
            tries = [patch, *(_nudged(rng, patch, step) for _ in range(_TRIES))]
            growth, best = max((_growth(one, rest, 0), one) for one in tries)
            patches[place] = _grown(
                best, min(growth, radii[place] / sqrt(patch.across * patch.down))
            )
    return patches
