"""Small spreadsheets for tests, and what the reader makes of them."""

import io
import zipfile
from typing import NamedTuple

import openpyxl
import pytest

from pikprint.problems import PikprintError
from pikprint.spreadsheets import SheetOptions, read_cards


class Read(NamedTuple):
    cards: list
    fields: list
    lines: list
    unmapped: list
    files: dict
    warnings: str

    @property
    def titles(self):
        return [card.get("title") for card in self.cards]

    @property
    def sides(self):
        return [(card.get("title"), card.get("back")) for card in self.cards]

    @property
    def quiet(self):
        return not self.warnings


def read(data, name="words.csv", **request):
    warnings = []
    data = data.encode() if isinstance(data, str) else data
    entries, unmapped, _, files = read_cards(data, name, SheetOptions(**request), warnings)
    return Read(
        [{key: value for key, value in entry.items() if key != "fields"} for entry in entries],
        [entry["fields"] for entry in entries],
        [entry.place.line for entry in entries],
        unmapped,
        files,
        "\n".join(map(str, warnings)),
    )


def refused(data, name="words.csv", **request):
    with pytest.raises(PikprintError) as caught:
        read(data, name, **request)
    return str(caught.value)


def workbook(rows=(), **other_sheets):
    """A cell may be a value with its number format."""
    book = openpyxl.Workbook()
    sheets = [(book.active, rows), *((book.create_sheet(n), r) for n, r in other_sheets.items())]
    for sheet, own in sheets:
        for line, row in enumerate(own, 1):
            for column, cell in enumerate(row, 1):
                value, code = cell if isinstance(cell, tuple) else (cell, None)
                written = sheet.cell(line, column, value)
                if code:
                    written.number_format = code
    return book


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def xlsx(rows=(), **other_sheets):
    return saved(workbook(rows, **other_sheets))


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return file.getvalue()


def edited(data, old, new):
    """A workbook with XML that openpyxl would not write."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert any(old.encode() in part for part in parts.values())
    return zipped({name: part.replace(old.encode(), new.encode()) for name, part in parts.items()})


def ods(tables, styles=""):
    spaces = " ".join(
        f'xmlns:{name.removesuffix("ing").removesuffix("-compatible")}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "style", "table", "text", "drawing", "svg-compatible")
    )
    content = (
        f"<office:document-content {spaces}>"
        f"<office:automatic-styles>{styles}</office:automatic-styles>"
        f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
        "</office:document-content>"
    )
    return zipped({"content.xml": content})
