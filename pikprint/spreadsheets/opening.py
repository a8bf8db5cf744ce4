"""A file's bytes to its sheets, and the choice among them."""

from itertools import pairwise

from pikprint.cards import MOST_CARDS
from pikprint.files.reading import decoded, too_large
from pikprint.messages import abridged, quoted, tr
from pikprint.problems import PikprintError, Place, Problem, place_of, refuse, suggest
from pikprint.spreadsheets.cells import Book, Sheet, column_at, letter, used_columns
from pikprint.spreadsheets.delimited import read_text
from pikprint.spreadsheets.header import SEARCHED_ROWS, comparable, find_header
from pikprint.spreadsheets.limits import MOST_BYTES, MOST_UNPACKED
from pikprint.spreadsheets.options import SheetOptions

_TEXTS = (".csv", ".tsv", ".txt")
SUFFIXES = (*_TEXTS, ".xlsx", ".xlsm", ".ods")
_SAVE_AS = tr("in your spreadsheet, choose Save As and then CSV UTF-8 or xlsx")


def _with_gaps(sheet: Sheet) -> Sheet:
    rest = (
        row._replace(after_gap=row.line > above.line + 1) for above, row in pairwise(sheet.rows)
    )
    return sheet._replace(rows=[*sheet.rows[:1], *rest])


def _without_hidden_columns(sheet: Sheet, source: str, request: SheetOptions) -> Sheet:
    """One is read only when it is named, by its heading or its letter."""
    names = {comparable(name) for name in (*request.columns.values(), *request.wanted) if name}
    named = {column_at(name) for name in request.columns.values()} | {
        column
        for row in sheet.rows[:SEARCHED_ROWS]
        for column, cell in row.cells.items()
        if comparable(cell.text) in names
    }
    columns = (column for column in used_columns(sheet.rows) if column not in named)
    hidden = [one for one in columns if any(one in span for span in sheet.hidden_columns)]
    if not hidden:
        return sheet
    for row in sheet.rows:
        for column in hidden:
            row.cells.pop(column, None)
    message = tr("hidden columns are left out: {columns}", columns=abridged(map(letter, hidden)))
    told = Problem(
        Place(source), message, tr("to print one, name it under `columns` or in a template")
    )
    return sheet._replace(rows=[row for row in sheet.rows if row.cells], warnings=[told])


def refuse_if_cut(sheet: Sheet, source: str) -> None:
    if sheet.is_cut:
        raise refuse(
            tr("the deck has more than the limit of {most:,} cards", most=MOST_CARDS),
            tr("copy only the cards to a new file, or split it in two"),
            Place(source),
        )


def _workbook(data: bytes, source: str, request: SheetOptions) -> Book:
    from pikprint.spreadsheets.ods import read_ods
    from pikprint.spreadsheets.xlsx import read_xlsx

    read = read_ods if source.casefold().endswith(".ods") else read_xlsx
    try:
        book = read(data, source, request)
    except PikprintError:
        raise
    except Exception:  # Neither zipfile nor XML has one error for a damaged file.
        message = tr("{file} is damaged, locked, or not what its name says", file=quoted(source))
        raise refuse(message, _SAVE_AS) from None
    sheets = (_without_hidden_columns(_with_gaps(one), source, request) for one in book.sheets)
    return Book(book.names, list(sheets))


def open_book(data: bytes, source: str, request: SheetOptions) -> Book:
    if not source.casefold().endswith(SUFFIXES):
        raise refuse(tr("{file} is not CSV, xlsx or ods", file=quoted(source)), _SAVE_AS)
    is_text = source.casefold().endswith(_TEXTS)
    if len(data) > (most := MOST_BYTES if is_text else MOST_UNPACKED):
        raise too_large(source, most)
    if not is_text and request.separator:
        message = tr("{file} is a workbook, which has no separator", file=quoted(source))
        raise refuse(message, tr("leave it out"), place_of(request.separator))
    if not is_text:
        return _workbook(data, source, request)
    if request.sheet:
        message = tr("{file} has no sheets to choose from", file=quoted(source))
        raise refuse(message, tr("remove `sheet`"), place_of(request.sheet))
    return Book([], [read_text(decoded(data, source, _SAVE_AS), source, request)])


def likeliest_sheets(book: Book, source: str, request: SheetOptions) -> list[Sheet]:
    """One sheet, or several that have an equal claim to hold the cards."""
    if request.sheet:
        name = request.sheet.strip().casefold()
        # A sheet called 2 comes before the second sheet.
        called = [sheet for sheet in book.sheets if sheet.name.strip().casefold() == name]
        if not book.sheets:
            message = tr(
                "{file} has no sheet {sheet}", file=quoted(source), sheet=quoted(request.sheet)
            )
            hint = suggest(request.sheet, book.names)
            raise refuse(message, hint, place_of(request.sheet) or Place(source))
        return (called or book.sheets)[:1]

    if not book.sheets:
        return [Sheet("", [])]

    def claim(sheet: Sheet) -> tuple[int, bool, bool, bool]:
        header = find_header(sheet.rows, request)
        named, exact, known = header.strength if header else (0, 0, 0)
        return named, exact > 0, known > 0, bool(sheet.rows)

    claims = [claim(sheet) for sheet in book.sheets]
    strongest = max(claims)
    best = [sheet for sheet, own in zip(book.sheets, claims, strict=True) if own == strongest]
    return best if best[0].rows else best[:1]
