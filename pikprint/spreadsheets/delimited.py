"""Text files whose cells are parted by commas, semicolons, tabs or bars."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from pikprint.messages import tr
from pikprint.problems import PikprintError, Place, Problem, refuse
from pikprint.spreadsheets import anki, flaws, pasted
from pikprint.spreadsheets.cells import Cell, Row, Sheet, tidy_text
from pikprint.spreadsheets.header import SEARCHED_ROWS, Header, find_header
from pikprint.spreadsheets.limits import MOST_COLUMNS, Tally
from pikprint.spreadsheets.options import SheetOptions
from pikprint.spreadsheets.pasted import Record

PASTED = "pasted.txt"
_SEPARATORS = "\t;,|"
_NO_SEPARATOR = "\x1f"
_TRIED_LINES = 5_000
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
        return Cell(text, flaw=flaws.EXPORTED_ERROR)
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


class _Trial(NamedTuple):
    """The top of the file, read with one separator."""

    separator: str
    rows: list[Row]
    header: Header | None

    @property
    def has_several_headings(self) -> bool:
        if self.header is None:
            return False
        headings = self.rows[self.header.position].texts.values()
        # With the wrong separator, one of a card's meanings may pass for a heading.
        strays = "\t" if max(self.header.strength) > 1 else "\t;"
        return len(headings) > 1 and set(strays).isdisjoint("".join(headings))

    @property
    def is_padded(self) -> bool:
        """One column, with empty ones beside it."""
        return self.header is not None and self.split_share < 0.5 and not self.has_tabs

    @property
    def has_tabs(self) -> bool:
        return any("\t" in text for row in self.rows for text in row.texts.values())

    @property
    def split_share(self) -> float:
        return sum(len(row.cells) > 1 for row in self.rows) / max(1, len(self.rows))


def _trial(lines: list[str], separator: str, source: str, request: SheetOptions) -> _Trial:
    rows: list[Row] = []
    for quoting in (True, False):
        try:
            records = _records(lines, separator, source, quoting)
            rows = list(islice(_uncounted_rows(records), 2 * SEARCHED_ROWS))
            break
        except PikprintError:  # It is raised again if this separator is chosen.
            continue
    return _Trial(separator, rows, find_header(rows, request._replace(header=None)))


def _tight(separator: str) -> re.Pattern[str]:
    """In prose, a space follows a comma."""
    return re.compile(re.escape(separator) + ("" if separator == "\t" else "(?! )"))


def _find_separator(lines: list[str], source: str, request: SheetOptions) -> tuple[str, bool]:
    """The separator, and whether headings vouch for it."""
    top = lines[:_TRIED_LINES]
    lines = top if any(line.strip(_SEPARATORS) for line in top) else lines
    trials = [_trial(lines, separator, source, request) for separator in _SEPARATORS]
    if headed := [trial for trial in trials if trial.has_several_headings]:
        best = max(headed, key=lambda trial: (trial.header and trial.header.strength) or ())
        return best.separator, True
    whole = _trial(lines, _NO_SEPARATOR, source, request)
    splitting = max(trials, key=lambda trial: trial.split_share)
    texts = [cell.text for row in whole.rows for cell in row.cells.values()]

    def parts_most(separator: str) -> bool:
        return 2 * sum(1 for text in texts if _tight(separator).search(text)) > len(texts)

    if whole.header and (any(whole.header.strength[:2]) or not parts_most(splitting.separator)):
        return _NO_SEPARATOR, True
    if padded := [trial for trial in trials if trial.is_padded]:
        return padded[0].separator, True
    if tight := [trial for trial in trials if trial.split_share and parts_most(trial.separator)]:
        # Where two part most rows, as in `1,5;2,5`, the comma is the likelier to be text.
        return max(tight, key=lambda trial: trial.split_share >= 0.8).separator, False
    if trials[0].split_share:
        return "\t", False
    return (splitting.separator if splitting.split_share >= 0.5 else _NO_SEPARATOR), False


def _swallowing(rows: list[Row], separator: str, is_csv: bool) -> Iterator[tuple[Row, bool]]:
    """Rows whose quotes seem to hold further rows, and whether that is beyond doubt."""
    tight = _tight(separator)
    for row in rows:
        for cell in row.cells.values():
            if not (breaks := cell.text.count("\n")):
                continue
            holds_rows = len(tight.findall(cell.text)) >= breaks
            first_line = cell.text.partition("\n")[0]
            closed_curly = "”" in first_line and "“" not in first_line
            is_list = separator == _NO_SEPARATOR and (breaks > 1 or not is_csv)
            if holds_rows or closed_curly or is_list or "\t" in cell.text:
                yield row, holds_rows and separator == "\t"


def _read(lines: list[str], separator: str, source: str, warnings: list[Problem]) -> list[Row]:
    is_csv = source.casefold().endswith(".csv")
    try:
        rows = list(_rows(_records(lines, separator, source), source))
    except PikprintError as error:
        place = error.problems[0].place
        # Quizlet and plain lists know no quoting, so there a quote may be just a quote.
        if place is None or not (separator == "\t" or (separator == _NO_SEPARATOR and not is_csv)):
            raise
    else:
        suspects = list(_swallowing(rows, separator, is_csv))
        place = next((Place(source, row.line) for row, sure in suspects if sure), None)
        if place is None:
            message = tr("a quote here runs over several lines, which make one card")
            hint = tr("if they are cards of their own, remove the quote")
            warnings += [Problem(Place(source, row.line), message, hint) for row, _ in suspects[:5]]
            return rows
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
        separator, is_sure = _find_separator(lines, source, request)
        may_be_pairs = separator == _NO_SEPARATOR or (separator != "\t" and not is_sure)
        wants_backs = "back" in request.columns or not request.columns
        is_quizlets = is_text and wants_backs and not is_sure and pasted.is_dashed(lines)
        if (is_pasted or is_quizlets) and may_be_pairs and (pairs := pasted.pairs(lines)):
            return Sheet("", list(_rows(pairs, source)), "-", warnings)
    if settings:
        rows = list(_rows(_records(lines, separator, source), source))
        return anki.as_notes(Sheet("", rows, separator, warnings), settings)
    return Sheet("", _read(lines, separator, source, warnings), separator, warnings)
