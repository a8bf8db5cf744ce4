"""Excel's workbooks.

The XML is walked here because no mode of openpyxl will do: one makes a cell for every place in
a merge, the other hides merges, hidden rows and rich text, and neither gives a formula together
with its result.
"""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from xml.etree.ElementTree import Element, iterparse

from pikprint.spreadsheets import cell_problems
from pikprint.spreadsheets.archive import Archive, is_picked, local_name
from pikprint.spreadsheets.cells import Book, Cell, Row, Sheet, column_at
from pikprint.spreadsheets.formats import number_cell, shown_text
from pikprint.spreadsheets.limits import Tally
from pikprint.spreadsheets.locales import truth_word
from pikprint.spreadsheets.options import SheetOptions
from pikprint.spreadsheets.scripts import Run, cell_of
from pikprint.spreadsheets.spans import Span, add_problem, merged, whole_columns
from pikprint.spreadsheets.xlsx_styles import (
    CellStyle,
    conditional_formats,
    read_runs,
    read_styles,
    unescaped,
)

_YES = ("1", "true")
_COLUMN_SUM = re.compile(r"(?:SUM\(|SUBTOTAL\(\d+,)(?:\$?([A-Z]+)\$?\d+:\$?\1\$?\d+|\w*\[.*\])\)")


def _column(reference: str) -> int:
    column = column_at(reference.rstrip("0123456789").strip("$"))
    if column is None:
        raise ValueError(reference)
    return column


def _span(reference: str) -> Span:
    corners = reference.split(":")
    top, bottom = (int(re.sub(r"\D", "", corner)) for corner in (corners[0], corners[-1]))
    return Span(top, _column(corners[0]), bottom, _column(corners[-1]))


def _links(archive: Archive, path: str) -> Iterator[tuple[str, str, str]]:
    """The id, kind and path of each part that the one at `path` refers to."""
    folder, name = posixpath.split(path)
    for link in archive.tree(posixpath.join(folder, "_rels", f"{name}.rels")):
        target = posixpath.normpath(posixpath.join("/", folder, link.attrib["Target"]))
        yield link.attrib["Id"], link.attrib["Type"].rpartition("/")[2], target.lstrip("/")


class _Workbook:
    def __init__(self, archive: Archive, language: str, tally: Tally) -> None:
        self.archive, self.language, self.tally = archive, language, tally
        main = {kind: path for _, kind, path in _links(archive, "")}["officeDocument"]
        self.root = archive.tree(main)
        # Strict and transitional files differ in their namespace.
        self.namespace = self.root.tag.removesuffix("workbook")
        links = list(_links(archive, main))
        self.paths = {key: path for key, kind, path in links if kind == "worksheet"}
        parts = {kind: path for _, kind, path in links if path in archive}
        style_sheet = archive.tree(parts["styles"]) if "styles" in parts else Element("styleSheet")
        self.conditional_formats = conditional_formats(style_sheet)
        styles = read_styles(style_sheet, language)
        self.styles = {str(number): style for number, style in enumerate(styles)}
        shared = parts.get("sharedStrings")
        self.strings = list(self._strings(shared)) if shared else []
        self.from_1904 = self._is_set("workbookPr", "date1904")
        self.never_calculated = self._is_set("calcPr", "fullCalcOnLoad")

    def _is_set(self, tag: str, setting: str) -> bool:
        return any(found.get(setting) in _YES for found in self.root.iter(self.namespace + tag))

    def _strings(self, path: str) -> Iterator[list[Run]]:
        with self.archive.open(path) as file:
            for _, element in iterparse(file):
                if element.tag.endswith("}si"):
                    yield read_runs(element)
                    element.clear()

    def sheets(self) -> Iterator[tuple[str, str, bool]]:
        """The name and path of each sheet of cells, and whether it is visible."""
        for sheet in self.root.iterfind("{*}sheets/{*}sheet"):
            key = next((value for name, value in sheet.items() if local_name(name) == "id"), "")
            if key in self.paths:
                is_visible = sheet.get("state", "visible") == "visible"
                yield unescaped(sheet.attrib["name"]), self.paths[key], is_visible

    def rows(self, path: str) -> list[Row]:
        rows: list[Row] = []
        merges: list[Span] = []
        arrays: list[Span] = []
        hidden: list[Span] = []
        conditional: list[Span] = []
        line, shows_zeros = 0, True
        row_tag, column_tag, merge_tag, view_tag = (
            self.namespace + tag for tag in ("row", "col", "mergeCell", "sheetView")
        )
        with self.archive.open(path) as file:
            for _, element in iterparse(file):
                if element.tag == row_tag:
                    line = int(float(element.get("r", line + 1)))
                    arrays = [span for span in arrays if span.bottom >= line]
                    if cells := dict(self._cells(element, arrays, shows_zeros)):
                        self.tally.add_row(cells)
                        rows.append(Row(line, cells, element.get("hidden") in _YES))
                    element.clear()
                elif element.tag == merge_tag:
                    merges.append(_span(element.attrib["ref"]))
                elif element.tag == view_tag:
                    shows_zeros = element.get("showZeros", "1") in _YES
                elif element.tag == column_tag and element.get("hidden") in _YES:
                    left, right = (int(element.attrib[end]) - 1 for end in ("min", "max"))
                    hidden.append(whole_columns(left, right))
                elif element.tag.endswith("}conditionalFormatting"):
                    conditional += self._reformatted(element)
        rows = merged(sorted(rows, key=lambda row: row.line), merges, self.tally)
        add_problem(rows, conditional, cell_problems.CONDITIONAL_LOOK)
        add_problem(rows, hidden, cell_problems.HIDDEN_COLUMN)
        return rows

    def _reformatted(self, rules: Element) -> list[Span]:
        """Where the rules may change the number format. Newer rules hold their own style."""
        named = any(rule.get("dxfId") in self.conditional_formats for rule in rules)
        if not named and rules.find("{*}cfRule/{*}dxf/{*}numFmt") is None:
            return []
        return list(map(_span, (rules.get("sqref") or rules.findtext("{*}sqref", "")).split()))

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
            # Only the first cell of an array holds its formula.
            if formula is not None and formula.get("t") == "array":
                arrays.append(_span(formula.get("ref") or reference or ""))
                self.tally.check_width(len(arrays))
            if formula is not None or any(span.left <= column <= span.right for span in arrays):
                cell = self._result(cell, stored, is_text=element.get("t") in ("str", "inlineStr"))
            if formula is not None and _COLUMN_SUM.fullmatch(formula.text or ""):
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
            return self._text(
                [(stored or "", None)] if string is None else read_runs(string), style
            )
        if not stored:
            return Cell("")
        if kind == "s":
            return self._text(self.strings[int(stored)], style)
        if kind == "str":
            return self._text([(unescaped(stored), None)], style)
        if kind == "b":
            return Cell(truth_word(stored in _YES, self.language), str(stored in _YES))
        if kind == "e":
            return Cell("", problem=cell_problems.ERROR)
        value = self._serial(stored) if kind == "d" else float(stored)
        cell = number_cell(value, style.code, self.language, self.from_1904)
        if cell.problem:
            return cell
        return cell_of([(cell.text, style.position)])._replace(plain=cell.plain)

    def _text(self, runs: list[Run], style: CellStyle) -> Cell:
        self.tally.check_length(sum(len(text) for text, _ in runs))
        cell = cell_of((text, position or style.position) for text, position in runs)
        return Cell(shown_text(cell.text, style.code), problem=cell.problem)

    def _serial(self, stamp: str) -> float:
        epoch = datetime(1904, 1, 1) if self.from_1904 else datetime(1899, 12, 30)
        is_time = ":" in stamp[:3]
        moment = datetime.fromisoformat(f"{epoch.date()}T{stamp}" if is_time else stamp)
        days = (moment.replace(tzinfo=None) - epoch) / timedelta(days=1)
        # Excel counts a 29 February 1900, which never was.
        return days - 1 if 1 < days < 61 and not self.from_1904 else days


def read_xlsx(data: bytes, source: str, request: SheetOptions) -> Book:
    workbook = _Workbook(Archive(data, source), request.language, Tally(source))
    book = Book([], [])
    for name, path, is_visible in workbook.sheets():
        if is_visible:
            book.names.append(name)
        if is_picked(request.sheet, name, len(book.names) if is_visible else None):
            book.sheets.append(Sheet(name, workbook.rows(path)))
    return book
