"""A workbook's sheet as its reader fills it in, and then as a spreadsheet shows it."""

from bisect import bisect_left, bisect_right
from operator import attrgetter
from typing import NamedTuple

from pikprint.messages import abridged, tr
from pikprint.problems import Problem
from pikprint.spreadsheets.cells import Cell, Row, Sheet, column_at, letter, used_columns
from pikprint.spreadsheets.header import SEARCHED_ROWS
from pikprint.spreadsheets.limits import Tally
from pikprint.spreadsheets.ruler import Ruler
from pikprint.spreadsheets.vocabulary import comparable

LINE = attrgetter("line")


class Span(NamedTuple):
    """Lines and columns, with both ends included."""

    top: int
    left: int
    bottom: int
    right: int


class Grid:
    def __init__(self, tally: Tally, height: float, width: float) -> None:
        self.tally, self.request = tally, tally.request
        self.heights, self.widths = Ruler(height), Ruler(width)
        self.rows: list[Row] = []
        self.merges: list[Span] = []
        self.floating: list[tuple[int, int, Cell]] = []
        """The line and column of each drawing, with its picture or why it cannot be printed."""
        self.is_cut = False
        self._hidden_columns: list[range] = []

    def add_columns(self, first: int, count: int, width: float) -> None:
        self.widths.set(first, count, width)
        if not width:
            self._hidden_columns.append(range(first, first + count))

    def add_row(self, line: int, cells: dict[int, Cell], hidden: bool) -> None:
        self.tally.add_row(cells)
        self.rows.append(Row(line, cells, hidden))
        self.is_cut = self.tally.is_past_limit(self.rows)

    def rows_in(self, span: Span) -> list[Row]:
        first = bisect_left(self.rows, span.top, key=LINE)
        reached = self.rows[first : bisect_right(self.rows, span.bottom, key=LINE)]
        self.tally.add_cells(len(reached))
        return reached

    def _place_floating(self) -> None:
        by_line, columns = {row.line: row for row in self.rows}, set(used_columns(self.rows))
        lines = set(by_line)
        for line, column, found in self.floating:
            for span in self.merges:
                if span.top <= line <= span.bottom and span.left <= column <= span.right:
                    line, column = span.top, span.left
                    break
            # A text box or a chart beside the table is a note.
            if not found.pictures and not (line in lines and column in columns):
                continue
            self.tally.add_cells(1)
            cells = by_line.setdefault(
                line, Row(line, {}, not self.heights.size_of(line - 1))
            ).cells
            old = cells.get(column, Cell(""))
            pictures = tuple(dict.fromkeys(old.pictures + found.pictures))
            cells[column] = old._replace(pictures=pictures, problem=old.problem or found.problem)
        self.rows = sorted(by_line.values(), key=LINE)

    def _merge(self) -> set[int]:
        """A merged value belongs to every card that it reaches. Gives the lines of those cards.

        A row with nothing of its own only makes the one above it taller, and is no card.
        """
        copies = []
        for span in self.merges:
            reached = self.rows_in(span)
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
        return continuing

    def _left_out(self, rows: list[Row]) -> list[int]:
        """A hidden column is read only when it is named, by its heading or its letter."""
        asked = self.request.columns.values()
        names = {comparable(name) for name in (*asked, *self.request.wanted) if name}
        named = set(map(column_at, asked)) | {
            column
            for row in rows[:SEARCHED_ROWS]
            for column, cell in row.cells.items()
            if comparable(cell.text) in names
        }
        columns = (column for column in used_columns(rows) if column not in named)
        return [one for one in columns if any(one in span for span in self._hidden_columns)]

    def sheet(self, name: str) -> Sheet:
        self._place_floating()
        continuing, rows = self._merge(), list[Row]()
        for row in self.rows:
            if any(cell.text or cell.problem or cell.pictures for cell in row.cells.values()):
                after_gap = bool(rows) and row.line > rows[-1].line + 1
                rows.append(row._replace(after_gap=after_gap, continues=row.line in continuing))
        warnings = []
        if hidden := self._left_out(rows):
            for row in rows:
                for column in hidden:
                    row.cells.pop(column, None)
            letters = abridged(map(letter, hidden))
            message = tr("hidden columns are left out: {columns}", columns=letters)
            hint = tr("to print one, name it under `columns` or in a template")
            warnings.append(Problem(self.request.place(), message, hint))
        rows = [row for row in rows if row.cells]
        return Sheet(name, rows, warnings=warnings, is_cut=self.is_cut)
