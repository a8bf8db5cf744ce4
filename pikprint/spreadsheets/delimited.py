"""Text files whose cells are parted by commas, semicolons, tabs or bars."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from pikprint.messages import tr
from pikprint.problems import PikprintError, Place, Problem, refuse
from pikprint.spreadsheets import anki, cell_problems, pasted
from pikprint.spreadsheets.cells import Cell, Row, Sheet, tidy_text
from pikprint.spreadsheets.header import SEARCHED_ROWS, find_header
from pikprint.spreadsheets.limits import MOST_COLUMNS, Tally
from pikprint.spreadsheets.options import SheetOptions
from pikprint.spreadsheets.pasted import Record

PASTED = "pasted.txt"
_SEPARATORS = "\t;,|"
_NO_SEPARATOR = "\x1f"
_TRIED_LINES = 200
_ERROR = re.compile(r"#(?:DIV/0!|N/A|NV|NAME\?|REF!|VALUE!|NUM!|WERT!|BEZUG!|#{4,})")
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')


def _records(
    lines: list[str], separator: str, source: str, quoting: bool = True
) -> Iterator[Record]:
    reader = csv.reader(
        (f"{line}\n" for line in lines),
        delimiter=separator,
        skipinitialspace=separator != " ",
        strict=True,
        quoting=csv.QUOTE_MINIMAL if quoting else csv.QUOTE_NONE,
    )
    line, after_gap = 1, False
    try:
        for cells in reader:
            # Spreadsheets may export a million empty rows. One is enough to show a gap.
            if any(cells) or not after_gap:
                yield line, cells
            after_gap = not any(cells)
            line = reader.line_num + 1
    except csv.Error as error:
        message = tr("this row cannot be read: {error}", error=error)
        raise refuse(message, tr("check its quotes"), Place(source, line)) from None


def _cell(text: str) -> Cell:
    if text[0] == "=" and (found := _KEPT_AS_TEXT.fullmatch(text)):
        return Cell(found[1])
    if text[0] == "#" and _ERROR.fullmatch(text):
        return Cell(text, problem=cell_problems.EXPORTED_ERROR)
    return Cell(text)


def _uncounted_rows(records: Iterable[Record]) -> Iterator[Row]:
    after_gap = False
    for line, texts in records:
        filled = ((column, text) for column, text in enumerate(texts) if text.strip())
        # One more than the limit is enough to be refused.
        kept = islice(filled, MOST_COLUMNS + 1)
        if cells := {column: _cell(tidy_text(text)) for column, text in kept}:
            yield Row(line, cells, after_gap=after_gap)
        after_gap = not cells


def _rows(records: Iterable[Record], source: str) -> Iterator[Row]:
    tally = Tally(source)
    for row in _uncounted_rows(records):
        tally.add_row(row.cells)
        tally.check_length(max(len(cell.text) for cell in row.cells.values()))
        yield row


def _header_strength(lines: list[str], separator: str, request: SheetOptions) -> tuple[int, ...]:
    rows: list[Row] = []
    with suppress(PikprintError):  # It is raised again if this separator is chosen.
        rows += islice(_uncounted_rows(_records(lines, separator, "")), 2 * SEARCHED_ROWS)
    header = find_header(rows, request._replace(header=None))
    headings = rows[header.position].texts.values() if header else ()
    # With the wrong separator, one of a card's meanings may pass for a heading.
    strays = {"\t"} if header and max(header.strength) > 1 else {"\t", ";"}
    if not header or not strays.isdisjoint("".join(headings)):
        return ()
    return len(headings) > 1, *header.strength


def _tight(separator: str) -> str:
    """In prose, a space follows a comma."""
    return re.escape(separator) + ("" if separator == "\t" else "(?! )")


def _find_separator(lines: list[str], request: SheetOptions) -> tuple[str, bool]:
    """The separator, and whether headings vouch for it. `csv.Sniffer` misreads tabs."""
    top = list(islice((line for line in lines if line.strip(f"{_SEPARATORS} ")), _TRIED_LINES))
    unquoted = re.sub(r'"[^"]*"', "_", "\n".join(top)).split("\n")

    def parts_most(pattern: str) -> bool:
        return 2 * sum(1 for line in unquoted if re.search(rf"{pattern}.*\w", line)) > len(unquoted)

    # Where two part most rows, as in `1,5;2,5`, the comma is the likelier to be text.
    tight = [one for one in _SEPARATORS if parts_most(_tight(one))]
    strengths = {one: _header_strength(lines, one, request) for one in _NO_SEPARATOR + _SEPARATORS}
    best = max(strengths, key=strengths.__getitem__)
    if strengths[best] and (any(strengths[best][:3]) or not tight):
        return best, True
    tabs = ["\t"] if any("\t" in line.strip() for line in unquoted) else []
    loose = [one for one in _SEPARATORS if parts_most(re.escape(one))]
    return [*tight, *tabs, *loose, _NO_SEPARATOR][0], False


def _holds_rows(cell: Cell, separator: str) -> bool:
    breaks = cell.text.count("\n")
    if separator == _NO_SEPARATOR:
        return breaks > 1
    return breaks > 0 and len(re.findall(_tight(separator), cell.text)) >= breaks


def _read(lines: list[str], separator: str, source: str, warnings: list[Problem]) -> list[Row]:
    try:
        rows = list(_rows(_records(lines, separator, source), source))
    except PikprintError as error:
        # Quizlet and plain lists know no quoting, so there a quote may be just a quote.
        is_plain = separator == _NO_SEPARATOR and not source.casefold().endswith(".csv")
        if not (place := error.problems[0].place) or not (is_plain or separator == "\t"):
            raise
    else:
        places = [
            Place(source, row.line)
            for row in rows
            if any(_holds_rows(cell, separator) for cell in row.cells.values())
        ]
        if not places or separator != "\t":
            message = tr("a quote here runs over several lines, which make one card")
            hint = tr("if they are cards of their own, remove the quote")
            warnings += [Problem(place, message, hint) for place in places[:5]]
            return rows
        place = places[0]
    message = tr("the quotes here do not pair up, so each line is a card and quotes are printed")
    warnings.append(Problem(place, message, tr("check its quotes")))
    return list(_rows(_records(lines, separator, source, quoting=False), source))


def _take_excel_separator(lines: list[str]) -> str | None:
    found = re.fullmatch(r'"?sep=([^"\w])"?[,;\t]*', lines[0], re.IGNORECASE)
    if found:
        lines[0] = ""
    return found[1] if found else None


def read_text(text: str, source: str, request: SheetOptions) -> Sheet:
    warnings: list[Problem] = []
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    lines = pasted.unfenced(lines, source, warnings)
    if table := pasted.markdown_table(lines, source, warnings):
        rows = list(_rows(table, source))
        if rows and rows[0].line == table[0][0] and request.header is not False:
            return Sheet("", rows[1:], "|", warnings, headings=rows[0])
        return Sheet("", rows, "|", warnings)
    settings = anki.take_settings(lines)
    separator = anki.declared_separator(settings) or _take_excel_separator(lines)
    if separator is None:
        is_pasted = source.casefold() == PASTED and not settings
        if is_pasted:
            lines = pasted.unbulleted(lines)
        is_text = source.casefold().endswith(".txt") and not settings
        lines = pasted.quizlet_rows(lines) if is_text else lines
        separator, is_sure = _find_separator(lines, request)
        may_be_pairs = separator == _NO_SEPARATOR or (separator != "\t" and not is_sure)
        wants_backs = "back" in request.columns or not request.columns
        is_quizlets = is_text and wants_backs and not is_sure and pasted.is_dashed(lines)
        if (is_pasted or is_quizlets) and may_be_pairs and (pairs := pasted.pairs(lines)):
            return Sheet("", list(_rows(pairs, source)), "-", warnings)
    if settings:
        rows = list(_rows(_records(lines, separator, source), source))
        return anki.as_notes(Sheet("", rows, separator, warnings), settings)
    return Sheet("", _read(lines, separator, source, warnings), separator, warnings)
