"""Outlines, as PDF path operators. Adding two gives one path with both."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import cos, hypot, pi, sin
from typing import NamedTuple

from pikprint.layout.geometry import Point, Rect

KAPPA = 0.5523
"""The handle length with which a Bézier curve follows a quarter circle."""


class Artwork(NamedTuple):
    """In PDF's own terms. In its `resources`, `@0@` stands for the first of its `parts`."""

    ink: str
    resources: str
    parts: tuple[Artwork, ...] = ()


def numbers(*values: float) -> str:
    return ("%.3f " * len(values))[:-1] % values


def exactly(*values: float) -> str:
    """For what is enlarged afterwards."""
    return " ".join([f"{value:.6f}".rstrip("0").rstrip(".") for value in values])


def line(points: Iterable[Point]) -> str:
    return "".join([f"{x:.3f} {y:.3f} l " for x, y in points]).replace("l", "m", 1)


def polygon(points: Iterable[Point]) -> str:
    return line(points) + "h "


def curve(start: Point, *segments: Sequence[float]) -> str:
    """A segment of two numbers is straight; one of six is a Bézier curve."""
    drawn = (f"{numbers(*part)} {'l' if len(part) == 2 else 'c'} " for part in segments)
    return f"{numbers(*start)} m " + "".join(drawn)


def mirrored(start: Point, *segments: Sequence[float]) -> str:
    """A closed shape from its right half, which starts and ends on the vertical axis."""
    ends = [start, *(part[-2:] for part in segments)]
    back = [
        (-x, y) if len(part) == 2 else (-part[2], part[3], -part[0], part[1], -x, y)
        for part, (x, y) in zip(segments, ends, strict=False)
    ]
    return curve(start, *segments, *reversed(back)) + "h "


def rounded(corners: Sequence[Point], radii: Iterable[float]) -> str:
    """A polygon with each corner, inward or outward, cut back by its radius and curved."""
    parts = []
    for index, ((x, y), radius) in enumerate(zip(corners, radii, strict=True)):
        reach = []
        for other_x, other_y in (corners[index - 1], corners[(index + 1) % len(corners)]):
            share = radius / (hypot(other_x - x, other_y - y) or 1)
            reach.append(((other_x - x) * share, (other_y - y) * share))
        (ax, ay), (bx, by), near = *reach, 1 - KAPPA
        handles = numbers(x + ax * near, y + ay * near, x + bx * near, y + by * near)
        parts.append(f"{numbers(x + ax, y + ay)} {'l' if index else 'm'} ")
        parts.append(f"{handles} {numbers(x + bx, y + by)} c ")
    return "".join(parts) + "h "


@lru_cache(maxsize=512)
def box(rect: Rect, radius: float = 0) -> str:
    if radius:
        return rounded(rect.corners, [min(radius, min(rect.size) / 2)] * 4)
    return f"{numbers(rect.left, rect.bottom, *rect.size)} re "


@lru_cache(maxsize=512)
def circle(x: float, y: float, radius: float) -> str:
    return box(Rect.around(x, y, 2 * radius, 2 * radius), radius)


def clock(turns: float, radius: float) -> Point:
    """The point so many turns clockwise from twelve o'clock."""
    return radius * sin(2 * pi * turns), radius * cos(2 * pi * turns)


@lru_cache(maxsize=512)
def burst(points: int, outer: float, inner: float, soft: float = 0) -> str:
    corners = [clock(n / points / 2, inner if n % 2 else outer) for n in range(2 * points)]
    return rounded(corners, [soft, soft / 2] * points)


@lru_cache(maxsize=512)
def scalloped(petals: int, radius: float, depth: float) -> str:
    """A flower head whose petals reach `radius`."""
    base, bulge = radius - depth, radius + depth * 0.3
    segments = [
        (
            *clock((n + 0.12) / petals, bulge),
            *clock((n + 0.88) / petals, bulge),
            *clock((n + 1) / petals, base),
        )
        for n in range(petals)
    ]
    return curve(clock(0, base), *segments) + "h "
