"""Text files whose cells are parted by commas, semicolons, tabs or bars."""

import csv
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from pikprint.messages import tr
from pikprint.problems import PikprintError, Place, Problem, refuse
from pikprint.spreadsheets import anki, cell_problems, pasted, separators
from pikprint.spreadsheets.cells import Cell, Row, Sheet, column_at, tidy_text, used_columns
from pikprint.spreadsheets.header import SEARCHED_ROWS, find_header
from pikprint.spreadsheets.limits import MOST_COLUMNS, Tally
from pikprint.spreadsheets.options import PASTED, SheetOptions
from pikprint.spreadsheets.pasted import Record
from pikprint.spreadsheets.separators import NO_SEPARATOR

_SEPARATORS = "\t;,|"
_TRIED_LINES = 200
# As Excel, LibreOffice and Google Sheets write them, in the shipped languages.
_ERROR = re.compile(
    r"#[¡¿]?(?:DIV/0|NAME|REF|VALUE|NUM|NULL|SPILL|CALC|ERROR|WERT|BEZUG|ZAHL|VALOR|NOMBRE|VALEUR"
    r"|NOM|NUL|ÉRTÉK|HIV|NÉV|SZÁM|ZÉRÓOSZTÓ|ДЕЛ/0|ЗНАЧ|ССЫЛКА|ИМЯ|ЧИСЛО|ПУСТО)[!?]"
    r"|#(?:N/[AD]|NV|Н/Д|HIÁNYZIK|#{4,})|Err:5\d\d"
)
_KEPT_AS_TEXT = re.compile(r'="((?:[^"]|"")*)"')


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
        return Cell(found[1].replace('""', '"'))
    if _ERROR.fullmatch(text):
        return Cell("", problem=cell_problems.ERROR)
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


def _sheet(records: Iterable[Record], separator: str, request: SheetOptions) -> Sheet:
    tally, rows = Tally(request), []
    for row in _uncounted_rows(records):
        tally.add_row(row.cells)
        tally.check_length(max(len(cell.text) for cell in row.cells.values()))
        rows.append(row)
        if tally.is_past_limit(rows):
            return Sheet("", rows, separator, is_cut=True)
    return Sheet("", rows, separator)


def _as_csv(lines: list[str], separator: str, request: SheetOptions, quoting: bool = True) -> Sheet:
    return _sheet(_records(lines, separator, request.source, quoting), separator, request)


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


def _top(lines: list[str]) -> list[str]:
    return list(islice((line for line in lines if line.strip(f"{_SEPARATORS} ")), _TRIED_LINES))


def _find_separator(lines: list[str], request: SheetOptions) -> tuple[str, bool]:
    """The separator, and whether headings vouch for it. `csv.Sniffer` misreads tabs."""
    unquoted = re.sub(r'"[^"]*"', "_", "\n".join(_top(lines))).split("\n")

    def parts_most(pattern: str) -> bool:
        return 2 * sum(1 for line in unquoted if re.search(rf"{pattern}.*\w", line)) > len(unquoted)

    # Where two part most rows, as in `1,5;2,5`, the comma is the likelier to be text.
    tight = [one for one in _SEPARATORS if parts_most(_tight(one))]
    strengths = {one: _header_strength(lines, one, request) for one in NO_SEPARATOR + _SEPARATORS}
    best = max(strengths, key=strengths.__getitem__)
    if strengths[best] and (any(strengths[best][:3]) or not tight):
        return best, True
    tabs = ["\t"] if any("\t" in line.strip() for line in unquoted) else []
    loose = [one for one in _SEPARATORS if parts_most(re.escape(one))]
    return [*tight, *tabs, *loose, NO_SEPARATOR][0], False


def _holds_rows(cell: Cell, separator: str) -> bool:
    breaks = cell.text.count("\n")
    if separator == NO_SEPARATOR:
        return breaks > 1
    return breaks > 0 and len(re.findall(_tight(separator), cell.text)) >= breaks


def _quoted(lines: list[str], separator: str, request: SheetOptions) -> Sheet:
    try:
        sheet = _as_csv(lines, separator, request)
    except PikprintError as error:
        # Quizlet and plain lists know no quoting, so there a quote may be just a quote.
        is_plain = separator == NO_SEPARATOR and not request.source.casefold().endswith(".csv")
        if not (place := error.problems[0].place) or not (is_plain or separator == "\t"):
            raise
    else:
        places = [
            request.place(row.line)
            for row in sheet.rows
            if any(_holds_rows(cell, separator) for cell in row.cells.values())
        ]
        if not places or separator != "\t":
            message = tr("a quote here runs over several lines, which make one card")
            hint = tr("if they are cards of their own, remove the quote")
            return sheet._replace(warnings=[Problem(place, message, hint) for place in places[:5]])
        place = places[0]
    message = tr("the quotes here do not pair up, so each line is a card and quotes are printed")
    sheet = _as_csv(lines, separator, request, quoting=False)
    return sheet._replace(warnings=[Problem(place, message, tr("check its quotes"))])


def _unheaded(lines: list[str], separator: str, request: SheetOptions) -> Sheet:
    """With no headings to say how many columns there are, an answer may hold the separator."""
    top, is_named = _top(lines), bool(request.separator)
    has_quotes = any(line.startswith('"') or f'{separator}"' in line for line in top)
    is_usual = separator in (*_SEPARATORS, NO_SEPARATOR)
    if separator in ("\t", NO_SEPARATOR) or (has_quotes and is_usual):
        return _quoted(lines, separator, request)
    wants_more = any(column_at(name) not in (0, 1) for name in request.columns.values() if name)
    if wants_more or separators.is_table(top, separator, is_named):
        if is_usual:
            return _quoted(lines, separator, request)
        return _sheet(separators.split(lines, separator, None), separator, request)
    unclear: list[int] = []
    sheet = _sheet(separators.split(lines, separator, unclear), separator, request)
    if unclear and not (is_named or request.is_list):
        return _quoted(lines, separator, request)
    # A term seldom holds a comma, but often a hyphen.
    return sheet if is_named and separator != "-" else sheet._replace(parted_twice=unclear)


def _as_list(sheet: Sheet, lines: list[str], request: SheetOptions) -> Sheet:
    """What is left open in a file with no headings."""
    width, separator = len(used_columns(sheet.rows)), sheet.separator or ""
    is_settled = request.separator or (request.columns and not request.is_deck)
    if width == 1 and not is_settled:
        words = [row.texts.get(0, "") for row in sheet.rows[:_TRIED_LINES]]
        return sheet._replace(offered_separator=separators.likely_separator(words))
    if width != 2 or not request.is_list:
        return sheet
    lone = (row.line for row in sheet.rows if row.cells.keys() == {0})
    unparted = {line for line in lone if not lines[line - 1].rstrip(" ").endswith(separator)}
    always = bool(request.separator) and separator == "\t"
    rows = separators.with_further_lines(sheet.rows, unparted, always)
    return sheet._replace(rows=rows, unparted=unparted & {row.line for row in rows})


def _take_excel_separator(lines: list[str]) -> str | None:
    found = re.fullmatch(r'"?sep=([^"\w])"?[,;\t]*', lines[0], re.IGNORECASE)
    if found:
        lines[0] = ""
    return found[1] if found else None


def _notes(lines: list[str], settings: dict[str, str], request: SheetOptions) -> Sheet:
    typed = settings.get("separator", "")
    separator = separators.by_name(request.separator or typed.strip("\t,; ") or typed[:1])
    # A spreadsheet that saves the file again keeps the setting, and changes the separator.
    if len(separator) != 1 or separator == '"' or not any(separator in one for one in _top(lines)):
        separator = _find_separator(lines, request)[0] if settings else "\t"
    sheet = _as_csv(lines, separator, request)
    return sheet if sheet.is_cut else anki.as_notes(sheet, settings, lines, request)


def _parted(lines: list[str], request: SheetOptions) -> Sheet:
    declared = _take_excel_separator(lines)
    if request.source == PASTED:
        lines = pasted.unbulleted(lines)
    lines = separators.one_line_of_cards(lines) if request.is_list else lines
    if separator := separators.by_name(request.separator or "") or declared:
        can_quote = len(separator) == 1 and separator != '"'
        if can_quote and (
            not request.separator or any(_header_strength(lines, separator, request)[:3])
        ):
            return _quoted(lines, separator, request)
    else:
        separator, is_sure = _find_separator(lines, request)
        may_be_pairs = separator == NO_SEPARATOR or (separator != "\t" and not is_sure)
        wants_backs = "back" in request.columns or not request.columns
        is_quizlets = request.is_list and wants_backs and not is_sure and pasted.is_dashed(lines)
        guesses = request.source == PASTED or is_quizlets
        if guesses and may_be_pairs and (pairs := pasted.pairs(lines)):
            return _as_list(_sheet(pairs[1], pairs[0], request), lines, request)
        if is_sure and request.header is not False:
            return _quoted(lines, separator, request)
    return _as_list(_unheaded(lines, separator, request), lines, request)


def read_text(text: str, request: SheetOptions) -> Sheet:
    warnings: list[Problem] = []
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    lines = pasted.unfenced(lines, request.source, warnings)
    may_be_table = separators.by_name(request.separator or "|") == "|"
    if may_be_table and (table := pasted.markdown_table(lines, request.source, warnings)):
        sheet = _sheet(table, "|", request)
        if (rows := sheet.rows) and rows[0].line == table[0][0] and request.header is not False:
            sheet = sheet._replace(rows=rows[1:], headings=rows[0])
    elif (settings := anki.take_settings(lines)) or (
        request.is_list and anki.is_older_export(text)
    ):
        sheet = _notes(lines, settings, request)
    else:
        sheet = _parted(lines, request)
    return sheet._replace(warnings=[*warnings, *sheet.warnings])
