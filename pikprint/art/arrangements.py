"""Where to put so many things: in rows, in groups, on a ring, or as pips."""

from functools import cache
from math import asin, ceil, isqrt, pi, sin, sqrt
from typing import NamedTuple

from pikprint.content.packs import TRADITIONAL, spread
from pikprint.drawing.paths import clock
from pikprint.layout.geometry import Point

LONGEST_RING = 42


class Spots(NamedTuple):
    """Equal circles that do not overlap, within a circle of radius 1."""

    centres: list[Point]
    radius: float


def grid(count: int, columns: int, pitch: Point, centre: Point = (0, 0)) -> list[Point]:
    """Row by row from the top left. A short last row is in the middle."""
    (x, y), (across, down), rows = centre, pitch, ceil(count / columns)
    lengths = [min(columns, count - row * columns) for row in range(rows)]
    return [
        (x + (column - (length - 1) / 2) * across, y + ((rows - 1) / 2 - row) * down)
        for row, length in enumerate(lengths)
        for column in range(length)
    ]


def ring(count: int) -> Spots:
    if count == 1:
        return Spots([(0, 0)], 1)
    radius = sin(pi / count) / (1 + sin(pi / count))
    start = {2: -1 / 4, 4: -1 / 8}.get(count, 0)
    return Spots([clock(start + n / count, 1 - radius) for n in range(count)], radius)


@cache
def _orbits(radius: float) -> list[tuple[float, int]]:
    """From the outside in, each with how many circles of that radius it has room for."""
    orbits, orbit = [], 1 - radius
    while orbit > -1e-9:
        orbits.append((orbit, int(pi / asin(radius / orbit) + 1e-9) if orbit >= radius else 1))
        orbit -= 2 * radius
    return orbits


@cache
def cluster(count: int) -> Spots:
    """Rings within rings, as large as will fit."""
    if count <= 6:
        return ring(count)
    radius = 1 / 3
    while sum(room for _, room in _orbits(radius)) < count:
        radius *= 0.99
    centres: list[Point] = []
    for orbit, room in _orbits(radius):
        here = min(room, count - len(centres))
        centres += [clock(n / here, orbit if here > 1 else 0) for n in range(here)]
    return Spots(centres, radius)


@cache
def coil(count: int) -> Spots:
    """One unbroken run, clockwise from the top: a ring, or a spiral where that is too long."""
    if count <= LONGEST_RING:
        return ring(count)
    radius = 0.68 / sqrt(count)
    centres, turns = [], 0.0
    for _ in range(count):
        orbit = 1 - radius - 2.2 * radius * turns
        centres.append(clock(turns, orbit))
        turns += asin(radius / orbit) / pi * 1.02
    return Spots(centres, radius)


def grouping(number: int) -> tuple[int, int]:
    """(groups, size), as near square as can be. A prime is one group."""
    size = max(n for n in range(1, isqrt(number) + 1) if number % n == 0)
    return (1, number) if size == 1 else (number // size, size)


def pips(count: int) -> tuple[list[Point], int, int]:
    """Places from -1 to 1 each way, with the columns and rows that they need room for."""
    if count in TRADITIONAL:
        side, middle = TRADITIONAL[count]
        places = [(x, y) for x in (-1.0, 1.0) for y in spread(side)]
        return places + [(0, y) for y in middle], 3, max(side, 3)
    columns = max(3, round(sqrt(count / 2)))
    rows = ceil(count / columns)
    # The short columns are the inner ones, which keeps the picture balanced.
    inward = sorted(spread(columns), key=abs)
    short = columns * rows - count
    places = [
        (x, y * ((rows - 2) / (rows - 1) if index < short else 1))
        for index, x in enumerate(inward)
        for y in spread(rows - (index < short))
    ]
    return places, columns, rows
