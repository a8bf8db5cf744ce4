"""Pictures that lie over a sheet, and the cells that they belong to."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pikprint.spreadsheets.cells import Cell, Row, used_columns
from pikprint.spreadsheets.limits import Tally
from pikprint.spreadsheets.spans import Span


class Ruler:
    """The heights of rows or the widths of columns, in points. Both are counted from 0."""

    def __init__(self, usual: float) -> None:
        self.usual = usual
        # Each stretch of one size: its first index, where it starts, and that size.
        self._stretches = [(0, 0.0, usual)]

    def set(self, first: int, count: int, size: float) -> None:
        """In rising order."""
        if size != self.usual:
            start = self.start_of(first)
            self._stretches += (
                (first, start, size),
                (first + count, start + count * size, self.usual),
            )

    def start_of(self, index: int) -> float:
        found = bisect_right(self._stretches, index, key=lambda stretch: stretch[0])
        first, start, size = self._stretches[found - 1]
        return start + (index - first) * size

    def _index_at(self, position: float) -> int:
        position = max(0, position) + 0.01
        found = bisect_right(self._stretches, position, key=lambda stretch: stretch[1])
        first, start, size = self._stretches[found - 1]
        return first + int((position - start) / size)

    def holding(self, index: int | None, offset: float, length: float) -> int:
        """Where a picture belongs that starts `offset` past `index`, or past the sheet's edge.

        One that was dragged by hand often starts a little before the cell that it fills.
        """
        if index is None:
            index = self._index_at(offset)
            offset -= self.start_of(index)
        end = self.start_of(index + 1)
        size = end - self.start_of(index)
        is_in_next = size / 4 < offset < size + 1 and offset + length / 2 > size > 0
        return self._index_at(end) if is_in_next else index


class Floating(NamedTuple):
    line: int
    column: int
    cell: Cell
    """With a picture, or with the reason why it cannot be printed."""


def with_floating(
    rows: list[Row], floating: Iterable[Floating], merges: Sequence[Span], tally: Tally
) -> list[Row]:
    by_line, columns = {row.line: row for row in rows}, set(used_columns(rows))
    lines = {row.line for row in rows if row.cells}
    for line, column, found in floating:
        for span in merges:
            if span.top <= line <= span.bottom and span.left <= column <= span.right:
                line, column = span.top, span.left
                break
        # A text box or a chart beside the table is a note.
        if not found.pictures and not (line in lines and column in columns):
            continue
        tally.add_cells(1)
        cells = by_line.setdefault(line, Row(line, {})).cells
        old = cells.get(column, Cell(""))
        pictures = tuple(dict.fromkeys(old.pictures + found.pictures))
        cells[column] = old._replace(pictures=pictures, problem=old.problem or found.problem)
    return [by_line[line] for line in sorted(by_line)]
