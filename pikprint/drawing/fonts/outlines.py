"""Glyphs as paths."""

from functools import lru_cache

from pikprint.drawing.fonts.font import Font
from pikprint.layout.geometry import Point

UNITS = 1000
"""To the em, so that paths need no decimals."""


class _PathPen:
    """A fontTools pen. Neither font library gives it a curve of more than one segment."""

    def __init__(self, scale: float) -> None:
        self.scale, self.path, self.at = scale, list[str](), (0.0, 0.0)

    def _add(self, operator: str, *points: Point) -> None:
        scale, self.at = self.scale, points[-1]
        self.path += [f"{x * scale:.0f} {y * scale:.0f}" for x, y in points]
        self.path.append(operator)

    def moveTo(self, point: Point) -> None:
        self._add("m", point)

    def lineTo(self, point: Point) -> None:
        self._add("l", point)

    def curveTo(self, *points: Point) -> None:
        self._add("c", *points)

    def qCurveTo(self, handle: Point, end: Point) -> None:
        (a, b), (x, y), (c, d) = self.at, handle, end
        self._add("c", ((a + 2 * x) / 3, (b + 2 * y) / 3), ((c + 2 * x) / 3, (d + 2 * y) / 3), end)

    def closePath(self) -> None:
        self.path.append("h")


@lru_cache(maxsize=4096)
def outline_of(font: Font, glyph: int, units: int = UNITS) -> str:
    font.draw(glyph, pen := _PathPen(units / font.em))
    return "".join(part + " " for part in pen.path)
