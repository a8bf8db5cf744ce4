"""LibreOffice's workbooks, which store each cell's text as it was shown."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from xml.etree.ElementTree import Element, iterparse

from pikprint.spreadsheets import cell_problems
from pikprint.spreadsheets.archive import Archive, attribute
from pikprint.spreadsheets.cells import Book, Cell, Sheet, letter
from pikprint.spreadsheets.formats import number_cell
from pikprint.spreadsheets.grid import Grid, Span
from pikprint.spreadsheets.html_text import item_mark
from pikprint.spreadsheets.limits import Tally
from pikprint.spreadsheets.locales import truth_word
from pikprint.spreadsheets.ods_styles import (
    DRAW,
    OFFICE,
    STYLE,
    SVG,
    TABLE,
    TEXT,
    OdsStyles,
    points,
)
from pikprint.spreadsheets.options import SheetOptions
from pikprint.spreadsheets.rich_text import PLAIN, READ, READING, TextRun, TextStyle, text_of

_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_COLUMN_SUM = re.compile(
    r"of:=(?:SUM\(|COUNTA?\(|SUBTOTAL\(\d+;)\[\.\$?([A-Z]+)\$?\d+:\.\$?\1\$?\d+\]\)"
)
_ERROR = re.compile(r"#[A-Z/0]+[!?]|#N/A|Err:\d+")
_POSITIONS = {TEXT + "ruby-base": READ, TEXT + "ruby-text": READING}


def _times(element: Element, attribute: str) -> int:
    return max(1, int(element.get(TABLE + attribute, 1)))


def _drawings(parent: Element) -> Iterator[Element]:
    """Those in a link or a group too."""
    for child in parent:
        if child.tag in (DRAW + "a", DRAW + "g", TEXT + "p"):
            yield from _drawings(child)
        elif child.tag.startswith(DRAW) and child.tag not in (DRAW + "control", DRAW + "line"):
            yield child


class _SheetReader:
    def __init__(self, archive: Archive, styles: OdsStyles, tally: Tally) -> None:
        self.archive, self.styles, self.request, self.tally = archive, styles, tally.request, tally
        self.grid = Grid(tally, height=12.8, width=64)
        self.line = 1
        self.column_ends = [0]
        self.column_styles: list[str | None] = []
        # Each with its cell's row and column, unless it is anchored to the page.
        self.drawings: list[tuple[Element, int | None, int | None]] = []

    def _size(self, element: Element, key: str, usual: float) -> float:
        if element.get(TABLE + "visibility", "visible") != "visible":
            return 0
        return points(self.styles.of(element.get(TABLE + "style-name")).get(key)) or usual

    def add_columns(self, element: Element) -> None:
        first, count = self.column_ends[-1], _times(element, "number-columns-repeated")
        self.column_ends.append(first + count)
        self.column_styles.append(element.get(TABLE + "default-cell-style-name"))
        width = self._size(element, "column-width", self.grid.widths.usual)
        self.grid.add_columns(first, count, width)

    def add_rows(self, element: Element) -> None:
        cells: dict[int, Cell] = {}
        column, grid = 0, self.grid
        for child in element:
            times = _times(child, "number-columns-repeated")
            self.drawings += [(one, self.line - 1, column) for one in _drawings(child)]
            if child.tag == TABLE + "table-cell":
                if (cell := self._cell(child, column)).is_filled:
                    self.tally.check_width(len(cells) + times)
                    cells.update(dict.fromkeys(range(column, column + times), cell))
                if (spanned := _times(child, "number-rows-spanned")) > 1:
                    grid.merges.append(Span(self.line, column, self.line + spanned - 1, column))
            column += times
        times = _times(element, "number-rows-repeated")
        height = self._size(element, "row-height", grid.heights.usual)
        grid.heights.set(self.line - 1, times, height)
        for line in range(self.line, self.line + times) if cells else ():
            grid.add_row(line, dict(cells), hidden=not height)
            if grid.is_cut:
                break
        self.line += times

    def _style(self, cell: Element, column: int) -> TextStyle:
        name = cell.get(TABLE + "style-name")
        if name is None and column < self.column_ends[-1]:
            name = self.column_styles[bisect_right(self.column_ends, column) - 1]
        return self.styles.text(name)

    def _runs(self, element: Element, style: TextStyle) -> Iterator[TextRun]:
        style = self.styles.text(element.get(TEXT + "style-name"), style)
        if element.tag in _POSITIONS:
            style = style._replace(position=_POSITIONS[element.tag])
        yield re.sub(r"[ \t\r\n]+", " ", element.text or ""), style
        for child in element:
            if child.tag == TEXT + "s":
                count = int(child.get(TEXT + "c", 1))
                self.tally.check_length(count)
                yield " " * count, style
            elif child.tag == TEXT + "tab":
                yield "\t", style
            elif child.tag == TEXT + "line-break":
                yield "\n", style
            elif child.tag.startswith(TEXT):  # Not a comment or a drawing.
                yield from self._runs(child, style)
            yield re.sub(r"[ \t\r\n]+", " ", child.tail or ""), style

    def _blocks(self, parent: Element, style: TextStyle, depth: int = 0) -> Iterator[TextRun]:
        for block in parent:
            if block.tag == TEXT + "list":
                numbering = self.styles.numberings.get(block.get(TEXT + "style-name"), "•")
                for number, item in enumerate(block, 1):
                    yield item_mark(numbering, number, depth), PLAIN
                    yield from self._blocks(item, style, depth + 1)
            elif block.tag in (TEXT + "p", TEXT + "h"):
                yield from self._runs(block, style)
                yield "\n", PLAIN

    def _cell(self, element: Element, column: int) -> Cell:
        kind, formula = element.get(OFFICE + "value-type"), element.get(TABLE + "formula")
        runs, length = [], 0
        for run in self._blocks(element, self._style(element, column)):
            length += len(run[0])
            self.tally.check_length(length)
            runs.append(run)
        summed = _COLUMN_SUM.fullmatch(formula or "")
        sums_column = bool(summed and summed[1] == letter(column))
        text, truth = text_of(runs), element.get(OFFICE + "boolean-value")
        if truth and not text.isalpha():
            return Cell(truth_word(truth == "true", self.request.language), truth)
        if not runs:
            return self._unshown(element, kind, formula)._replace(sums_column=sums_column)
        if element.get(_CALC + "value-type") == "error" or (formula and _ERROR.fullmatch(text)):
            return Cell("", problem=cell_problems.ERROR)
        value = element.get(OFFICE + "value", "")
        return Cell(text, truth or (value if value.isdigit() else ""), sums_column=sums_column)

    def _unshown(self, element: Element, kind: str | None, formula: str | None) -> Cell:
        """Scripts may write a value without its text."""
        if kind is None:
            return Cell("", problem=cell_problems.NO_RESULT if formula else None)
        if kind == "string":
            return Cell(text_of([(element.get(OFFICE + "string-value", ""), PLAIN)]))
        if kind == "float" and TABLE + "style-name" not in element.attrib:
            value = float(element.attrib[OFFICE + "value"])
            return number_cell(value, "General", self.request.locale)
        return Cell("", problem=cell_problems.UNKNOWN_LOOK)

    def _drawn(self, frame: Element) -> Cell:
        # A chart or a formula has a picture of itself, in a format that only LibreOffice reads.
        if not (images := frame.findall(DRAW + "image")) or frame.findall(DRAW + "object"):
            return Cell("", problem=cell_problems.DRAWING)
        found = (self.archive.picture(attribute(one, "href").removeprefix("./")) for one in images)
        if not (picture := next(filter(None, found), None)):
            return Cell("", problem=cell_problems.NO_PICTURE)
        problem = cell_problems.CHANGED_PICTURE if self.styles.changes_picture(frame) else None
        return Cell("", problem=problem, pictures=(picture,))

    def sheet(self, name: str) -> Sheet:
        for frame, row, column in self.drawings:
            x, width = points(frame.get(SVG + "x")), points(frame.get(SVG + "width"))
            y, height = points(frame.get(SVG + "y")), points(frame.get(SVG + "height"))
            line = self.grid.heights.holding(row, y, height) + 1
            column = self.grid.widths.holding(column, x, width)
            self.grid.floating.append((line, column, self._drawn(frame)))
        return self.grid.sheet(name)


def _outer_elements(archive: Archive) -> Iterator[tuple[str, Element]]:
    """Each sheet's start and end, and the end of all else but a drawing's own table."""
    depth, table = 0, TABLE + "table"
    with archive.open("content.xml") as file:
        for event, element in iterparse(file, ("start", "end")):
            is_table = element.tag == table
            if is_table and event == "start":
                depth += 1
            if depth <= 1 and (is_table or event == "end"):
                yield event, element
            if is_table and event == "end":
                depth -= 1


def read_ods(data: bytes, request: SheetOptions) -> Book:
    archive, tally, styles = Archive(data, request.source), Tally(request), OdsStyles()
    if "styles.xml" in archive:
        for style in archive.tree("styles.xml").iter(STYLE + "style"):
            styles.add(style)
    book = Book([], [])
    reader: _SheetReader | None = None
    name = ""
    for event, element in _outer_elements(archive):
        if event == "start":
            name = element.get(TABLE + "name", "")
            is_visible = styles.of(element.get(TABLE + "style-name")).get("display") != "false"
            picked = book.takes(name, is_visible, request.sheet)
            reader = _SheetReader(archive, styles, tally) if picked else None
        elif element.tag == TABLE + "table-row":
            if reader and not reader.grid.is_cut:
                reader.add_rows(element)
            element.clear()
        elif element.tag in (STYLE + "style", TEXT + "list-style"):
            styles.add(element)
        elif reader is None:
            continue
        elif element.tag == TABLE + "table":
            book.sheets.append(reader.sheet(name))
        elif element.tag == TABLE + "table-column":
            reader.add_columns(element)
        elif element.tag == TABLE + "shapes":
            reader.drawings += [(one, None, None) for one in _drawings(element)]
    return book
