"""LibreOffice's workbooks, which store each cell's text as it was shown."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator
from xml.etree.ElementTree import Element, iterparse

from pikprint.spreadsheets import cell_problems
from pikprint.spreadsheets.archive import Archive, is_picked
from pikprint.spreadsheets.cells import Book, Cell, Row, Sheet
from pikprint.spreadsheets.formats import number_cell
from pikprint.spreadsheets.limits import Tally
from pikprint.spreadsheets.options import SheetOptions
from pikprint.spreadsheets.scripts import LOWERED, RAISED, Run, cell_of
from pikprint.spreadsheets.spans import Span, add_problem, merged, whole_columns

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "style", "table", "text")
)
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_COLUMN_SUM = re.compile(r"of:=SUM\(\[\.\$?([A-Z]+)\$?\d+:\.\$?\1\$?\d+\]\)")
_ERROR = re.compile(r"#[A-Z/0]+[!?]|#N/A|Err:\d+")


def _times(element: Element, attribute: str) -> int:
    return max(1, int(element.get(_TABLE + attribute, 1)))


def _is_hidden(element: Element) -> bool:
    return element.get(_TABLE + "visibility", "visible") != "visible"


class _Styles:
    def __init__(self) -> None:
        self.positions: dict[str | None, str] = {}
        self.hidden_sheets: set[str] = set()

    def add(self, style: Element) -> None:
        name = style.get(_STYLE + "name", "")
        if inherited := self.positions.get(style.get(_STYLE + "parent-style-name")):
            self.positions[name] = inherited
        for properties in style:
            if properties.get(_TABLE + "display") == "false":
                self.hidden_sheets.add(name)
            if shift := properties.get(_STYLE + "text-position", "").partition(" ")[0]:
                position = LOWERED if shift.startswith(("sub", "-")) else RAISED
                self.positions[name] = "baseline" if shift == "0%" else position


class _SheetReader:
    def __init__(self, styles: _Styles, language: str, tally: Tally) -> None:
        self.styles, self.language, self.tally = styles, language, tally
        self.rows: list[Row] = []
        self.merges: list[Span] = []
        self.hidden_columns: list[Span] = []
        self.line = 1
        self.column_ends = [0]
        self.column_styles: list[str | None] = []

    def add_columns(self, element: Element) -> None:
        self.column_ends.append(self.column_ends[-1] + _times(element, "number-columns-repeated"))
        self.column_styles.append(element.get(_TABLE + "default-cell-style-name"))
        if _is_hidden(element):
            left, end = self.column_ends[-2:]
            self.hidden_columns.append(whole_columns(left, end - 1))

    def add_rows(self, element: Element) -> None:
        cells: dict[int, Cell] = {}
        column = 0
        for child in element:
            times = _times(child, "number-columns-repeated")
            if child.tag == _TABLE + "table-cell":
                if (cell := self._cell(child, column)).is_filled:
                    self.tally.check_width(len(cells) + times)
                    cells.update(dict.fromkeys(range(column, column + times), cell))
                if (height := _times(child, "number-rows-spanned")) > 1:
                    bottom = self.line + height - 1
                    self.merges.append(Span(self.line, column, bottom, column))
            column += times
        times = _times(element, "number-rows-repeated")
        for line in range(self.line, self.line + times) if cells else ():
            self.tally.add_row(cells)
            self.rows.append(Row(line, dict(cells), _is_hidden(element)))
        self.line += times

    def _position(self, cell: Element, column: int) -> str | None:
        style = cell.get(_TABLE + "style-name")
        if style is None and column < self.column_ends[-1]:
            style = self.column_styles[bisect_right(self.column_ends, column) - 1]
        return self.styles.positions.get(style)

    def _runs(self, element: Element, position: str | None) -> Iterator[Run]:
        position = self.styles.positions.get(element.get(_TEXT + "style-name"), position)
        yield re.sub(r"[ \t\r\n]+", " ", element.text or ""), position
        for child in element:
            if child.tag == _TEXT + "s":
                count = int(child.get(_TEXT + "c", 1))
                self.tally.check_length(count)
                yield " " * count, None
            elif child.tag == _TEXT + "tab":
                yield "\t", None
            elif child.tag == _TEXT + "line-break":
                yield "\n", None
            elif child.tag.startswith(_TEXT):  # Not a comment or a drawing.
                yield from self._runs(child, position)
            yield re.sub(r"[ \t\r\n]+", " ", child.tail or ""), position

    def _cell(self, element: Element, column: int) -> Cell:
        kind, formula = element.get(_OFFICE + "value-type"), element.get(_TABLE + "formula")
        paragraphs = element.findall(_TEXT + "p")
        if not paragraphs:
            return self._unshown(element, kind, formula)
        position = self._position(element, column)
        runs, length = [], 0
        for paragraph in paragraphs:
            for run in self._runs(paragraph, position):
                length += len(run[0])
                self.tally.check_length(length)
                runs.append(run)
            runs.append(("\n", None))
        cell = cell_of(runs)
        if element.get(_CALC + "value-type") == "error" or (
            formula and _ERROR.fullmatch(cell.text)
        ):
            return Cell("", problem=cell_problems.ERROR)
        value = element.get(_OFFICE + "value", "")
        plain = element.get(_OFFICE + "boolean-value") or (value if value.isdigit() else "")
        return Cell(
            cell.text, plain, cell.problem, bool(formula and _COLUMN_SUM.fullmatch(formula))
        )

    def _unshown(self, element: Element, kind: str | None, formula: str | None) -> Cell:
        """Scripts may write a value without its text."""
        if kind is None:
            return Cell("", problem=cell_problems.NO_RESULT if formula else None)
        if kind == "string":
            return cell_of([(element.get(_OFFICE + "string-value", ""), None)])
        if kind == "float" and _TABLE + "style-name" not in element.attrib:
            return number_cell(float(element.attrib[_OFFICE + "value"]), "General", self.language)
        return Cell("", problem=cell_problems.UNKNOWN_LOOK)

    def sheet(self, name: str) -> Sheet:
        rows = merged(self.rows, self.merges, self.tally)
        add_problem(rows, self.hidden_columns, cell_problems.HIDDEN_COLUMN)
        return Sheet(name, rows)


def _outer_elements(archive: Archive) -> Iterator[tuple[str, Element]]:
    """Each sheet's start and end, and the end of all else but a drawing's own table."""
    depth = 0
    with archive.open("content.xml") as file:
        for event, element in iterparse(file, ("start", "end")):
            is_table = element.tag == _TABLE + "table"
            if is_table and event == "start":
                depth += 1
            if depth <= 1 and (is_table or event == "end"):
                yield event, element
            if is_table and event == "end":
                depth -= 1


def read_ods(data: bytes, source: str, request: SheetOptions) -> Book:
    archive, tally, styles = Archive(data, source), Tally(source), _Styles()
    if "styles.xml" in archive:
        for style in archive.tree("styles.xml").iter(_STYLE + "style"):
            styles.add(style)
    book = Book([], [])
    reader: _SheetReader | None = None
    for event, element in _outer_elements(archive):
        if event == "start":
            name = element.get(_TABLE + "name", "")
            is_visible = element.get(_TABLE + "style-name") not in styles.hidden_sheets
            if is_visible:
                book.names.append(name)
            picked = is_picked(request.sheet, name, len(book.names) if is_visible else None)
            reader = _SheetReader(styles, request.language, tally) if picked else None
        elif element.tag == _TABLE + "table" and reader:
            book.sheets.append(reader.sheet(element.get(_TABLE + "name", "")))
        elif element.tag == _STYLE + "style":
            styles.add(element)
        elif element.tag == _TABLE + "table-column" and reader:
            reader.add_columns(element)
        elif element.tag == _TABLE + "table-row":
            if reader:
                reader.add_rows(element)
            element.clear()
    return book
