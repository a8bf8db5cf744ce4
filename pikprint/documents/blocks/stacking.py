"""Boxes that stack down a column and break between pages."""

from collections.abc import Iterable, Sequence
from math import fsum
from typing import NamedTuple

from pikprint.drawing.pen import Drawing, Pen
from pikprint.layout.geometry import SLACK


class Box(NamedTuple):
    """Drawn down from the origin at its top left. `keep` holds it on the next box's page."""

    height: float
    draw: Drawing | None = None
    keep: bool = False

    def draw_at(self, pen: Pen, x: float, y: float) -> None:
        if self.draw:
            with pen.at(x, y):
                self.draw(pen)


def stack(boxes: Iterable[Box]) -> Box:
    parts = list(boxes)

    def draw(pen: Pen) -> None:
        top = 0.0
        for part in parts:
            part.draw_at(pen, 0, top)
            top -= part.height

    return Box(fsum(part.height for part in parts), draw)


def beside(*columns: tuple[float, Box]) -> Box:
    """Each box with the place of its left edge."""

    def draw(pen: Pen) -> None:
        for left, column in columns:
            column.draw_at(pen, left, 0)

    return Box(max(column.height for _, column in columns), draw)


def abreast(*parts: tuple[float, Box]) -> Box:
    """Like `beside`, with their middles level."""
    height = max(part.height for _, part in parts)
    return beside(*((x, stack([Box((height - part.height) / 2), part])) for x, part in parts))


def in_rows(cells: Sequence[Box], across: int, pitch: float) -> list[Box]:
    """So many side by side, each `pitch` from the one before."""
    rows = (cells[first : first + across] for first in range(0, len(cells), across))
    return [beside(*((place * pitch, cell) for place, cell in enumerate(row))) for row in rows]


def unmirrored(content: Box, width: float) -> Box:
    """`content` is that wide, and is not mirrored on a right-to-left page."""

    def draw(pen: Pen) -> None:
        with pen.unmirrored(width / 2):
            content.draw_at(pen, 0, 0)

    return Box(content.height, draw)


def together(boxes: Sequence[Box]) -> list[Box]:
    return [part._replace(keep=True) for part in boxes[:-1]] + list(boxes[-1:])


def paginate(boxes: Iterable[Box], height: float) -> list[list[Box]]:
    """Fill pages in turn. Boxes kept together part only where a whole page is too short."""
    groups: list[list[Box]] = [[]]
    for part in boxes:
        groups[-1].append(part)
        if not part.keep:
            groups.append([])
    pages: list[list[Box]] = [[]]
    used = 0.0
    for group in groups:
        fits = fsum(part.height for part in group) <= height
        for unit in [group] if fits else [[part] for part in group]:
            needed = fsum(part.height for part in unit)
            if used + needed > height + SLACK and pages[-1]:
                pages.append([])
                used = 0
            if pages[-1] or any(part.draw for part in unit):
                pages[-1] += unit
                used += needed
    return [page for page in pages if page]
