"""A sheet as every format's reader hands it on: only the cells that show something."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pikprint.problems import Problem


class CellProblem(NamedTuple):
    """Why a cell may not print as it is shown. It is reported only if the cell is printed."""

    message: str
    """A template with `{cells}`."""
    hint: str
    refuses: bool = True


class Cell(NamedTuple):
    text: str
    plain: str = ""
    """A whole number or a truth value without its format, for keys such as `count`."""
    problem: CellProblem | None = None
    sums_column: bool = False

    @property
    def is_filled(self) -> bool:
        return bool(self.text or self.plain or self.problem)


class Row(NamedTuple):
    line: int
    cells: dict[int, Cell]
    """By column, from 0."""
    hidden: bool = False
    after_gap: bool = False
    """An empty row lies just above."""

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


class Book(NamedTuple):
    names: list[str]
    """Of the visible sheets, read or not."""
    sheets: list[Sheet]


def tidy_text(text: str) -> str:
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n").strip())


def used_columns(rows: Iterable[Row]) -> list[int]:
    return sorted({column for row in rows for column in row.cells})


def letter(column: int) -> str:
    before, last = divmod(column, 26)
    return (letter(before - 1) if before else "") + chr(ord("A") + last)


def column_at(name: str) -> int | None:
    """The column that a letter or a number names."""
    if not name.isascii() or len(name) > 3:
        return None
    if name.isdigit():
        return int(name) - 1
    if not name.isalpha():
        return None
    number = 0
    for sign in name.upper():
        number = number * 26 + ord(sign) - ord("A") + 1
    return number - 1
