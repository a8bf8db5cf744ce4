"""Excel's workbooks.

The XML is walked here because no mode of openpyxl will do: one makes a cell for every place in
a merge, the other hides merges, hidden rows and rich text, and neither gives a formula together
with its result.
"""

import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from xml.etree.ElementTree import Element, iterparse

from pikprint.spreadsheets import cell_problems
from pikprint.spreadsheets.archive import YES, Archive, attribute, local_name
from pikprint.spreadsheets.cells import Book, Cell, Sheet, column_at
from pikprint.spreadsheets.formats import number_cell, shown_text
from pikprint.spreadsheets.grid import LINE, Grid, Span
from pikprint.spreadsheets.limits import Tally
from pikprint.spreadsheets.locales import truth_word
from pikprint.spreadsheets.options import SheetOptions
from pikprint.spreadsheets.rich_text import text_of
from pikprint.spreadsheets.ruler import Ruler
from pikprint.spreadsheets.xlsx_conditions import Condition, apply_conditions, conditions
from pikprint.spreadsheets.xlsx_pictures import WorkbookPictures
from pikprint.spreadsheets.xlsx_styles import (
    CellStyle,
    StoredRun,
    read_runs,
    read_styles,
    unescaped,
)

_COLUMN_SUM = re.compile(
    r"(?:SUM\(|COUNTA?\(|SUBTOTAL\(\d+,)\$?([A-Z]+)\$?\d+:\$?\1\$?\d+\)|SUBTOTAL\(\d+,\w*\[.*\]\)"
)
_DIGIT_WIDTH = 5.25
"""In points. Columns are measured in digits of the usual font."""


def _column(reference: str) -> int:
    column = column_at(reference.rstrip("0123456789").strip("$"))
    if column is None:
        raise ValueError(reference)
    return column


def _span(reference: str) -> Span:
    corners = reference.split(":")
    top, bottom = (int(re.sub(r"\D", "", corner)) for corner in (corners[0], corners[-1]))
    return Span(top, _column(corners[0]), bottom, _column(corners[-1]))


def _size(element: Element, key: str, usual: float) -> float:
    return 0 if element.get("hidden") in YES else float(element.get(key, usual))


class _Workbook:
    def __init__(self, data: bytes, request: SheetOptions) -> None:
        self.archive = archive = Archive(data, request.source)
        self.request, self.tally = request, Tally(request)
        main = {kind: path for _, kind, path in archive.links("")}["officeDocument"]
        self.root = archive.tree(main)
        # Strict and transitional files differ in their namespace.
        self.namespace = self.root.tag.removesuffix("workbook")
        links = list(archive.links(main))
        self.links = {key: (kind, path) for key, kind, path in links}
        parts = {kind: path for _, kind, path in links if path in archive}
        style_sheet = archive.tree(parts["styles"]) if "styles" in parts else Element("styleSheet")
        self.styles, self.conditional_formats = read_styles(style_sheet, request.locale)
        shared = parts.get("sharedStrings")
        self.strings = list(self._strings(shared)) if shared else []
        self.pictures = WorkbookPictures(archive, parts, self.tally)
        self.from_1904 = self._is_set("workbookPr", "date1904")
        self.never_calculated = self._is_set("calcPr", "fullCalcOnLoad")

    def _is_set(self, tag: str, setting: str) -> bool:
        return any(found.get(setting) in YES for found in self.root.iter(self.namespace + tag))

    def _strings(self, path: str) -> Iterator[list[StoredRun]]:
        with self.archive.open(path) as file:
            for _, element in iterparse(file):
                if element.tag.endswith("}si"):
                    yield read_runs(element)
                    element.clear()

    def sheets(self) -> Iterator[tuple[str, str, bool]]:
        """The name and path of each sheet of cells, and whether it is visible."""
        for sheet in self.root.iterfind("{*}sheets/{*}sheet"):
            # A link that leads nowhere is damage. Only an old macro's sheet has none.
            kind, path = self.links[key] if (key := attribute(sheet, "id")) else ("", "")
            if kind == "worksheet":
                is_visible = sheet.get("state", "visible") == "visible"
                yield unescaped(sheet.attrib["name"]), path, is_visible

    def sheet(self, name: str, path: str) -> Sheet:
        grid = Grid(self.tally, height=15, width=48)
        arrays: list[Span] = []
        rules: list[Condition] = []
        line, shows_zeros = 0, True
        with self.archive.open(path) as file:
            for _, element in iterparse(file):
                tag = element.tag.removeprefix(self.namespace)
                if tag in ("c", "v", "t", "is"):
                    continue
                if tag == "row":
                    line = int(float(element.get("r", line + 1)))
                    height = _size(element, "ht", grid.heights.usual)
                    grid.heights.set(line - 1, 1, height)
                    arrays = [span for span in arrays if span.bottom >= line]
                    if cells := dict(self._cells(element, arrays, shows_zeros)):
                        grid.add_row(line, cells, hidden=not height)
                    if grid.is_cut:
                        break
                    element.clear()
                elif tag == "mergeCell":
                    grid.merges.append(_span(element.attrib["ref"]))
                elif tag == "sheetView":
                    shows_zeros = element.get("showZeros", "1") in YES
                elif tag == "sheetFormatPr":
                    height = _size(element, "defaultRowHeight", 0) or grid.heights.usual
                    width = _DIGIT_WIDTH * _size(element, "defaultColWidth", 0) or grid.widths.usual
                    grid.heights, grid.widths = Ruler(height), Ruler(width)
                elif tag == "col":
                    own = range(int(element.attrib["min"]) - 1, int(element.attrib["max"]))
                    digits = _size(element, "width", grid.widths.usual / _DIGIT_WIDTH)
                    grid.add_columns(own.start, len(own), _DIGIT_WIDTH * digits)
                elif tag == "drawing":
                    drawing = self.archive.paths(path)[attribute(element, "id")]
                    self.pictures.lay_over(grid, drawing)
                elif local_name(tag) == "conditionalFormatting":
                    named = (element.get("sqref") or element.findtext("{*}sqref", "")).split()
                    rules += conditions(element, map(_span, named), self.conditional_formats)
        grid.rows.sort(key=LINE)
        apply_conditions(grid, rules, self._number)
        return grid.sheet(name)

    def _number(self, value: float, code: str | None) -> Cell:
        return number_cell(value, code, self.request.locale, self.from_1904)

    def _cells(
        self, row: Element, arrays: list[Span], shows_zeros: bool
    ) -> Iterator[tuple[int, Cell]]:
        column = -1
        for element in row.findall(self.namespace + "c"):
            reference = element.get("r")
            column = _column(reference) if reference else column + 1
            if len(element) == 0:
                continue
            stored = element.findtext(self.namespace + "v")
            cell = self._cell(element, stored)
            if cell.plain == "0" and not shows_zeros:
                cell = cell._replace(text="")
            formula = element.find(self.namespace + "f")
            typed = "" if formula is None else formula.text or ""
            if typed and (picture := self.pictures.of_formula(typed)):
                yield column, picture
                continue
            # Only the first cell of an array holds its formula.
            if formula is not None and formula.get("t") == "array":
                arrays.append(_span(formula.get("ref") or reference or ""))
                self.tally.check_width(len(arrays))
            if formula is not None or any(span.left <= column <= span.right for span in arrays):
                cell = self._result(cell, stored, is_text=element.get("t") in ("str", "inlineStr"))
            summed = _COLUMN_SUM.fullmatch(typed)
            if summed and (not summed[1] or column_at(summed[1]) == column):
                cell = cell._replace(sums_column=True)
            if cell.is_filled:
                yield column, cell

    def _result(self, cell: Cell, stored: str | None, is_text: bool) -> Cell:
        # Programs that cannot calculate store nothing, or a 0 and a request to recalculate.
        is_missing = not stored and not is_text
        if is_missing or (self.never_calculated and stored in ("0", "0.0")):
            return Cell("", problem=cell_problems.NO_RESULT)
        if self.never_calculated and cell.text:
            return cell._replace(problem=cell.problem or cell_problems.OLD_RESULT)
        return cell

    def _cell(self, element: Element, stored: str | None) -> Cell:
        kind = element.get("t", "n")
        style = self.styles.get(element.get("s", "0")) or CellStyle()
        if kind == "inlineStr":
            string = element.find(self.namespace + "is")
            runs: list[StoredRun] = [(stored or "", None)] if string is None else read_runs(string)
            return self._text(runs, style)
        if not stored:
            return Cell("")
        if kind == "s":
            return self._text(self.strings[int(stored)], style)
        if kind == "str":
            return self._text([(unescaped(stored), None)], style)
        if kind == "b":
            return Cell(truth_word(stored in YES, self.request.language), str(stored in YES))
        if kind == "e" and (number := element.get("vm")) and stored == "#VALUE!":
            return self.pictures.placed(number)
        if kind == "e":
            return Cell("", problem=cell_problems.ERROR)
        value = self._serial(stored) if kind == "d" else float(stored)
        cell = self._number(value, style.code)
        return cell._replace(text=text_of([(cell.text, style.text)]), value=value)

    def _text(self, runs: list[StoredRun], style: CellStyle) -> Cell:
        self.tally.check_length(sum(len(text) for text, _ in runs))
        text = text_of((text, own or style.text) for text, own in runs)
        return Cell(shown_text(text, style.code))

    def _serial(self, stamp: str) -> float:
        epoch = datetime(1904, 1, 1) if self.from_1904 else datetime(1899, 12, 30)
        is_time = ":" in stamp[:3]
        moment = datetime.fromisoformat(f"{epoch.date()}T{stamp}" if is_time else stamp)
        days = (moment.replace(tzinfo=None) - epoch) / timedelta(days=1)
        # Excel counts a 29 February 1900, which never was.
        return days - 1 if 1 < days < 61 and not self.from_1904 else days


def read_xlsx(data: bytes, request: SheetOptions) -> Book:
    workbook, book = _Workbook(data, request), Book([], [])
    for name, path, is_visible in workbook.sheets():
        if book.takes(name, is_visible, request.sheet):
            book.sheets.append(workbook.sheet(name, path))
    return book
