"""Points, sizes and rectangles."""

from __future__ import annotations

from typing import NamedTuple

Point = tuple[float, float]
Line = tuple[Point, Point]

MM_PER_INCH = 25.4

# Sums of inch sizes must not miss an exact fit by a rounding error.
SLACK = 1e-6


class Size(NamedTuple):
    width: float
    height: float

    @property
    def millimetres(self) -> Point:
        """As a message gives them, in its own language's notation."""
        return round(self.width, 2), round(self.height, 2)

    def __str__(self) -> str:
        return "{:g} × {:g} mm".format(*self.millimetres)

    def turned(self) -> Size:
        return Size(self.height, self.width)

    def lying_as(self, other: Size) -> Size:
        """Wide if `other` is, else upright."""
        return Size(*sorted(self, reverse=other.width > other.height))

    def fits_in(self, room: Size) -> bool:
        return self.width <= room.width + SLACK and self.height <= room.height + SLACK


class Rect(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> Rect:
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.bottom + self.top) / 2

    @property
    def corners(self) -> tuple[Point, Point, Point, Point]:
        left, bottom, right, top = self
        return (left, bottom), (right, bottom), (right, top), (left, top)

    def grown(self, by: float) -> Rect:
        return Rect(self.left - by, self.bottom - by, self.right + by, self.top + by)

    def moved(self, x: float, y: float) -> Rect:
        return Rect(self.left + x, self.bottom + y, self.right + x, self.top + y)

    def within(self, other: Rect) -> Rect:
        return Rect(
            max(self.left, other.left),
            max(self.bottom, other.bottom),
            min(self.right, other.right),
            min(self.top, other.top),
        )

    def holds(self, other: Rect) -> bool:
        return other.within(self.grown(SLACK)) == other


def bounds(points: list[Point]) -> Rect:
    xs, ys = zip(*points, strict=True)
    return Rect(min(xs), min(ys), max(xs), max(ys))
