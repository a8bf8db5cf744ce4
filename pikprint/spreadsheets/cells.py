"""A sheet as every format's reader hands it on: only the cells that show something."""

import unicodedata
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from pikprint.problems import Problem
from pikprint.spreadsheets.cell_problems import NO_PICTURE, CellProblem


class CellPicture(NamedTuple):
    name: str
    data: bytes | None = None
    """Of one that is within the workbook. Otherwise `name` is a file's."""


class Cell(NamedTuple):
    text: str
    plain: str = ""
    """A whole number or a truth value without its format, for keys such as `count`."""
    problem: CellProblem | None = None
    sums_column: bool = False
    pictures: tuple[CellPicture, ...] = ()
    value: float | None = None
    """An xlsx file's number, which a conditional format may test."""

    @property
    def is_picture(self) -> bool:
        """It has no words, and a picture, though perhaps one that cannot be printed."""
        return not self.text and (bool(self.pictures) or self.problem is NO_PICTURE)

    @property
    def is_filled(self) -> bool:
        return bool(self.text or self.plain or self.problem or self.pictures)


class Row(NamedTuple):
    line: int
    cells: dict[int, Cell]
    """By column, from 0."""
    hidden: bool = False
    after_gap: bool = False
    """An empty row lies just above."""
    continues: bool = False
    """One of its cells is merged with the one above."""

    @property
    def texts(self) -> dict[int, str]:
        return {column: cell.text for column, cell in self.cells.items()}


class Sheet(NamedTuple):
    name: str
    rows: list[Row]
    separator: str | None = None
    """What parted a text file's cells. A workbook has none."""
    warnings: Sequence[Problem] = ()
    headings: Row | None = None
    """Those that the format declares outside its rows."""
    sides: Sequence[int] = ()
    """The columns that the format means for the front and the back."""
    is_cut: bool = False
    """It has more cards than a deck may, so the rest were not read."""
    unparted: Collection[int] = ()
    """In a list of two sides, the lines that have no separator."""
    parted_twice: Sequence[int] = ()
    """And those that have it in two places, either of which may be meant."""
    offered_separator: str | None = None
    """A sign that may part what was read as one column."""


class Book(NamedTuple):
    names: list[str]
    """Of the visible sheets, read or not."""
    sheets: list[Sheet]

    def takes(self, name: str, is_visible: bool, wanted: str | None) -> bool:
        """Lists the next sheet, and says whether to read it. A hidden one is read only by name."""
        own = [name.strip().casefold()]
        if is_visible:
            self.names.append(name)
            own.append(str(len(self.names)))
        return wanted.strip().casefold() in own if wanted else is_visible


def tidy_text(text: str) -> str:
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n").strip())


def used_columns(rows: Iterable[Row]) -> list[int]:
    return sorted({column for row in rows for column in row.cells})


def letter(column: int) -> str:
    before, last = divmod(column, 26)
    return (letter(before - 1) if before else "") + chr(ord("A") + last)


def column_at(name: str) -> int | None:
    """The column that a letter or a number names."""
    if len(name) > 3:
        return None
    if name.isdecimal():
        return int(name) - 1
    if not (name.isascii() and name.isalpha()):
        return None
    number = 0
    for sign in name.upper():
        number = number * 26 + ord(sign) - ord("A") + 1
    return number - 1
