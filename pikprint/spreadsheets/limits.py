"""How much a spreadsheet may hold. Empty rows and columns are free."""

from collections.abc import Collection

from pikprint.cards import MOST_CARDS
from pikprint.files.reading import MB, too_large
from pikprint.messages import quoted, template, tr
from pikprint.problems import Place, refuse
from pikprint.spreadsheets.cells import Row, Sheet
from pikprint.spreadsheets.header import SEARCHED_ROWS
from pikprint.spreadsheets.options import SheetOptions
from pikprint.spreadsheets.plan import make_plan

MOST_BYTES = 20 * MB
"""Of a text file. A workbook may hold pictures."""
MOST_UNPACKED = 100 * MB
# Rows with a count of 0 make no card.
MOST_ROWS = 10 * MOST_CARDS
MOST_COLUMNS = 200
MOST_CELLS = 500_000
MOST_LETTERS = 32_767
"""In one cell, as in Excel."""
# Some rows are titles, headings or totals.
_SURELY_TOO_MANY = MOST_CARDS + MOST_CARDS // 10
_SPLIT_IT = tr("copy only the cards to a new file, or split it in two")


class Tally:
    """Counts what is read from one file, and refuses as soon as it is too much."""

    def __init__(self, request: SheetOptions) -> None:
        self.request = request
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
            raise too_large(self.request.source, MOST_UNPACKED, unpacked=True)

    def check_width(self, count: int) -> None:
        self._check(count, MOST_COLUMNS, template("{file} has more than {most:,} columns"))

    def check_length(self, count: int) -> None:
        message = template("{file} has a cell of more than {most:,} letters")
        self._check(count, MOST_LETTERS, message)

    def _check(self, count: int, most: int, message: str) -> None:
        if count > most:
            raise refuse(tr(message, file=quoted(self.request.source), most=most), _SPLIT_IT)

    def is_past_limit(self, rows: list[Row]) -> bool:
        """Whether a sheet has too many cards. Asked after each row, it counts only now and then."""
        if len(rows) % _SURELY_TOO_MANY:
            return False
        plan = make_plan(Sheet("", rows[: 2 * SEARCHED_ROWS]), self.request._replace(source=""))
        return sum(not row.hidden and plan.is_counted(row) for row in rows) >= _SURELY_TOO_MANY


def refuse_if_cut(sheet: Sheet, source: str) -> None:
    if sheet.is_cut:
        message = tr("the deck has more than the limit of {most:,} cards", most=MOST_CARDS)
        raise refuse(message, _SPLIT_IT, Place(source))
