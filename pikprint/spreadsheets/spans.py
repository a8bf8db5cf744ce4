"""What a workbook says of a range of cells: that they are merged, or may not show as stored."""

from __future__ import annotations

import sys
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from pikprint.spreadsheets.cells import CellProblem, Row, used_columns
from pikprint.spreadsheets.limits import Tally


class Span(NamedTuple):
    """Lines and columns, with both ends included."""

    top: int
    left: int
    bottom: int
    right: int


def whole_columns(left: int, right: int) -> Span:
    return Span(1, left, sys.maxsize, right)


def add_problem(rows: list[Row], spans: Sequence[Span], problem: CellProblem) -> None:
    """Gives it to each cell in the spans that has no other."""
    if not spans:
        return
    lines = [row.line for row in rows]
    for column in used_columns(rows):
        # Spans may overlap by the thousand, so only their ends are marked.
        changes = [0] * (len(rows) + 1)
        for span in spans:
            if span.left <= column <= span.right:
                changes[bisect_left(lines, span.top)] += 1
                changes[bisect_right(lines, span.bottom)] -= 1
        for row, depth in zip(rows, accumulate(changes), strict=False):
            if depth > 0 and (cell := row.cells.get(column)) and not cell.problem:
                row.cells[column] = cell._replace(problem=problem)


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
    for row, column, value in [copy for copy in copies if copy[0].cells]:
        row.cells[column] = value
    return [row for row in rows if any(cell.text or cell.problem for cell in row.cells.values())]
