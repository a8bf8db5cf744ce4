"""Ranges of cells, and those that are merged."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from typing import NamedTuple

from pikprint.spreadsheets.cells import Row
from pikprint.spreadsheets.limits import Tally


class Span(NamedTuple):
    """Lines and columns, with both ends included."""

    top: int
    left: int
    bottom: int
    right: int


def merged(rows: list[Row], spans: Iterable[Span], tally: Tally) -> list[Row]:
    """A merged value belongs to every card that it reaches.

    A row with nothing of its own only makes the one above it taller, and is no card.
    """
    lines = [row.line for row in rows]
    copies = []
    for span in spans:
        reached = rows[bisect_left(lines, span.top) : bisect_right(lines, span.bottom)]
        tally.add_cells(len(reached))
        has_value = reached and reached[0].line == span.top
        value = reached[0].cells.get(span.left) if has_value else None
        for row in reached:
            # LibreOffice keeps what a merge has covered, unseen.
            for column in [column for column in row.cells if span.left <= column <= span.right]:
                if (row.line, column) != (span.top, span.left):
                    del row.cells[column]
            if value and row.line != span.top:
                copies.append((row, span.left, value))
    continuing = {row.line for row, _, _ in copies if row.cells}
    for row, column, value in copies:
        if row.line in continuing:
            row.cells[column] = value
    return [
        row._replace(continues=True) if row.line in continuing else row
        for row in rows
        if any(cell.text or cell.problem or cell.pictures for cell in row.cells.values())
    ]
