"""A custom deck's cards from a CSV or xlsx file."""

from __future__ import annotations

import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterator
from datetime import date, time, timedelta
from itertools import islice, zip_longest
from typing import Any

from pikprint.cards import MOST_CARDS, Asset
from pikprint.messages import quoted, tr
from pikprint.problems import PikprintError, Place, Problem, Text, refuse, suggest
from pikprint.reading.files import MB, decoded, too_large
from pikprint.reading.tree import Items, Table, tidy_key

COLUMNS = ("title", "text", "number", "image", "face", "colour", "count", "spare")
MOST_SHEET = 20 * MB
_MOST_ROWS, _MOST_COLUMNS = 10 * MOST_CARDS, 64
_SAVE_AS = tr("in your spreadsheet, choose Save As and then CSV UTF-8 or xlsx")

Row = tuple[int, list[str | Problem]]
"""A line number and its cells. A cell that cannot be trusted is a problem, should it be used."""


def _known(row: Row) -> int:
    return len({tidy_key(str(cell)) for cell in row[1]} & set(COLUMNS))


def _header(rows: list[Row]) -> int | None:
    """The index of the row near the top that names the most columns."""
    scores = [_known(row) for row in rows[:30]]
    return scores.index(max(scores)) if any(scores) else None


def _csv_rows(data: bytes, source: str) -> list[Row]:
    text = decoded(data, source, _SAVE_AS)
    readings, failure = [], None
    for separator in ",;\t|":
        reader = csv.reader(
            io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True, strict=True
        )
        rows: list[Row] = []
        line = 1
        try:
            for cells in islice(reader, _MOST_ROWS + 1):
                rows.append((line, list(cells)))
                line = reader.line_num + 1
        except csv.Error as error:
            failure = refuse(
                tr("this row cannot be read: {error}", error=error),
                tr("check its quotes"),
                Place(source, line),
            )
        else:
            failure = None
        named = max(map(_known, rows[:30]), default=0)
        # One column shows no separator, so take the one that splits no row.
        width = max((len(cells) for _, cells in rows), default=0)
        readings.append(((named, not failure, -width), rows, failure))
    _, rows, failure = max(readings, key=lambda reading: reading[0])
    if failure:
        raise failure
    return rows


def _shown(cell: Any, formula: Any, *, place: Place) -> str | Problem:
    """A cell as the spreadsheet shows it."""
    value = cell.value
    if isinstance(value, date | time | timedelta):
        hint = tr("format the column as Text and type the value again")
        return Problem(
            place,
            tr(
                "the spreadsheet has turned cell {coordinate} into a date",
                coordinate=cell.coordinate,
            ),
            hint,
        )
    if cell.data_type == "e" or (
        value is None and formula.data_type == "f" and cell.data_type == "n"
    ):
        hint = tr("open the file in a spreadsheet, mend the formula if need be, and save it")
        return Problem(
            place,
            tr("the formula in cell {coordinate} has no result", coordinate=formula.coordinate),
            hint,
        )
    if isinstance(value, int | float) and not isinstance(value, bool):
        # The mark between thousands depends on the computer, not on the file.
        style = cell.number_format.removeprefix("#,##" if abs(value) < 1000 else "")
        if pattern := re.fullmatch(r"(0+)(?:\.(0+))?(%?)", style):
            places = len(pattern[2] or "")
            width = len(pattern[1]) + places + bool(places)
            return f"{value * (100 if pattern[3] else 1):0{width}.{places}f}{pattern[3]}"
        if style.casefold() not in ("general", "@"):
            message = tr(
                "cell {coordinate} holds {value:.15g}, but is shown as {style}",
                coordinate=cell.coordinate,
                value=value,
                style=quoted(style),
            )
            return Problem(place, message, tr("format the column as Text and type the value again"))
        return f"{value:.15g}"
    return "" if value is None else str(value)


def _xlsx_sheets(data: bytes, source: str) -> Iterator[tuple[str, list[Row]]]:
    from openpyxl import load_workbook

    if (
        sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
        > 5 * MOST_SHEET
    ):
        raise too_large(source, 5 * MOST_SHEET, unpacked=True)
    books = [
        load_workbook(io.BytesIO(data), read_only=True, data_only=only) for only in (True, False)
    ]
    for results, formulas in zip(*(book.worksheets for book in books), strict=True):
        if results.sheet_state == "visible":
            both = zip(
                *(
                    sheet.iter_rows(1, _MOST_ROWS + 1, 1, _MOST_COLUMNS)
                    for sheet in (results, formulas)
                ),
                strict=True,
            )
            yield (
                results.title,
                [
                    (
                        line,
                        [
                            _shown(*pair, place=Place(source, line))
                            for pair in zip(*row, strict=True)
                        ],
                    )
                    for line, row in enumerate(both, 1)
                ],
            )


def _xlsx_rows(data: bytes, source: str) -> list[Row]:
    try:
        with warnings.catch_warnings(action="ignore"):
            sheets = {
                name: rows for name, rows in _xlsx_sheets(data, source) if _header(rows) is not None
            }
    except PikprintError:
        raise
    except Exception as error:  # openpyxl has no one error for a damaged file.
        raise refuse(
            tr("{file} cannot be read as xlsx ({error})", file=quoted(source), error=error),
            _SAVE_AS,
        ) from None
    if len(sheets) > 1:
        message = tr(
            "{file} has cards on more than one sheet: {sheets}",
            file=quoted(source),
            sheets=", ".join(sheets),
        )
        raise refuse(message, tr("keep them on one sheet, or hide the others"))
    return next(iter(sheets.values()), [])


def read_sheet(sheet: Asset, problems: list[Problem]) -> Items:
    source, data = sheet.name, sheet.read()
    if len(data) > MOST_SHEET:
        raise too_large(source, MOST_SHEET)
    readers = {"csv": _csv_rows, "tsv": _csv_rows, "txt": _csv_rows, "xlsx": _xlsx_rows}
    if (kind := source.casefold().rpartition(".")[2]) not in readers:
        raise refuse(tr("{file} is neither CSV nor xlsx", file=quoted(source)), _SAVE_AS)
    rows = readers[kind](data, source)
    if len(rows) > _MOST_ROWS and any(rows[-1][1]):
        raise refuse(
            tr("{file} has more than {most:,} cards", file=quoted(source), most=MOST_CARDS),
            tr("split it in two"),
        )
    rows = [row for row in rows if any(str(cell).strip() for cell in row[1])]
    if (top := _header(rows)) is None:
        hint = tr("add a row that names the columns: {columns}", columns=", ".join(COLUMNS[:-1]))
        raise refuse(tr("no header row was found"), hint, Place(source, 1))

    names = [tidy_key(str(cell)) for cell in rows[top][1]]
    for index, name in enumerate(names):
        place = Place(source, rows[top][0])
        if name and name not in COLUMNS:
            problems.append(
                Problem(
                    place, tr("unknown column {name}", name=quoted(name)), suggest(name, COLUMNS)
                )
            )
        elif name and name in names[:index]:
            problems.append(
                Problem(
                    place, tr("the column {name} is repeated", name=quoted(name)), tr("keep one")
                )
            )
    # Some programs repeat the header on each printed page.
    body = (row for row in rows[top + 1 :] if len(names) == 1 or row[1] != rows[top][1])
    return Items(_entry(row, names, source, problems) for row in body)


def _entry(row: Row, names: list[str], source: str, problems: list[Problem]) -> Table:
    entry = Table()
    entry.place = place = Place(source, row[0])
    for name, cell in zip_longest(names, row[1], fillvalue=""):
        if isinstance(cell, Problem):
            problems.append(cell)
            entry["title"] = entry.get("title", Text("?"))  # Or it would be called empty too.
        elif cell.strip() and not name:
            hint = tr("name its column, or put text that holds the separator in quotes")
            problems.append(
                Problem(place, tr("{cell} is under no heading", cell=quoted(cell)), hint)
            )
        elif cell.strip() and name in COLUMNS:
            entry[Text(name, place)] = Text(unicodedata.normalize("NFC", cell.strip()), place)
    return entry
