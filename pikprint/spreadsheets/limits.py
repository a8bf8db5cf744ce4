"""How much a spreadsheet may hold. Empty rows and columns are free."""

from collections.abc import Collection

from pikprint.cards import MOST_CARDS
from pikprint.files.reading import MB, too_large
from pikprint.messages import quoted, template, tr
from pikprint.problems import refuse

MOST_BYTES = 20 * MB
"""Of a text file. A workbook may hold pictures."""
MOST_UNPACKED = 100 * MB
# Rows with a count of 0 make no card.
MOST_ROWS = 10 * MOST_CARDS
MOST_COLUMNS = 200
MOST_CELLS = 500_000
MOST_LETTERS = 32_767
"""In one cell, as in Excel."""


class Tally:
    """Counts what is read from one file, and refuses as soon as it is too much."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.rows = self.cells = self.bytes = 0
        self.columns: set[int] = set()

    def add_row(self, columns: Collection[int]) -> None:
        self.rows += 1
        self._check(self.rows, MOST_ROWS, template("{file} has more than {most:,} rows"))
        self.columns.update(columns)
        self.check_width(len(self.columns))
        self.add_cells(len(columns))

    def add_cells(self, count: int) -> None:
        self.cells += count
        self._check(self.cells, MOST_CELLS, template("{file} has more than {most:,} cells"))

    def add_bytes(self, count: int) -> None:
        self.bytes += count
        if self.bytes > MOST_UNPACKED:
            raise too_large(self.source, MOST_UNPACKED, unpacked=True)

    def check_width(self, count: int) -> None:
        self._check(count, MOST_COLUMNS, template("{file} has more than {most:,} columns"))

    def check_length(self, count: int) -> None:
        message = template("{file} has a cell of more than {most:,} letters")
        self._check(count, MOST_LETTERS, message)

    def _check(self, count: int, most: int, message: str) -> None:
        if count > most:
            raise refuse(
                tr(message, file=quoted(self.source), most=most),
                tr("copy only the cards to a new file, or split it in two"),
            )
