"""A file's bytes to its sheets, and the choice among them."""

from pikprint.files.reading import decoded, too_large
from pikprint.messages import quoted, tr
from pikprint.problems import PikprintError, place_of, refuse, suggest
from pikprint.spreadsheets.cells import Book, Sheet
from pikprint.spreadsheets.delimited import read_text
from pikprint.spreadsheets.header import find_header
from pikprint.spreadsheets.limits import MOST_BYTES, MOST_UNPACKED
from pikprint.spreadsheets.options import SheetOptions

_TEXTS = (".csv", ".tsv", ".txt")
SUFFIXES = (*_TEXTS, ".xlsx", ".xlsm", ".ods")
_SAVE_AS = tr("in your spreadsheet, choose Save As and then CSV UTF-8 or xlsx")


def _workbook(data: bytes, request: SheetOptions) -> Book:
    from pikprint.spreadsheets.ods import read_ods
    from pikprint.spreadsheets.xlsx import read_xlsx

    read = read_ods if request.source.casefold().endswith(".ods") else read_xlsx
    try:
        return read(data, request)
    except PikprintError:
        raise
    except Exception:  # Neither zipfile nor XML has one error for a damaged file.
        file = quoted(request.source)
        message = tr("{file} is damaged, locked, or not what its name says", file=file)
        raise refuse(message, _SAVE_AS) from None


def open_book(data: bytes, request: SheetOptions) -> Book:
    source = request.source
    if not source.casefold().endswith(SUFFIXES):
        raise refuse(tr("{file} is not CSV, xlsx or ods", file=quoted(source)), _SAVE_AS)
    is_text = source.casefold().endswith(_TEXTS)
    if len(data) > (most := MOST_BYTES if is_text else MOST_UNPACKED):
        raise too_large(source, most)
    if not is_text and request.separator:
        message = tr("{file} is a workbook, which has no separator", file=quoted(source))
        raise refuse(message, tr("leave it out"), place_of(request.separator))
    if not is_text:
        return _workbook(data, request)
    if request.sheet:
        message = tr("{file} has no sheets to choose from", file=quoted(source))
        raise refuse(message, tr("remove `sheet`"), place_of(request.sheet))
    return Book([], [read_text(decoded(data, source, _SAVE_AS), request)])


def likeliest_sheets(book: Book, request: SheetOptions) -> list[Sheet]:
    """One sheet, or several that have an equal claim to hold the cards."""
    if wanted := request.sheet:
        if not book.sheets:
            file = quoted(request.source)
            message = tr("{file} has no sheet {sheet}", file=file, sheet=quoted(wanted))
            raise refuse(message, suggest(wanted, book.names), place_of(wanted) or request.place())
        # A sheet called 2 comes before the second sheet.
        name = wanted.strip().casefold()
        called = [sheet for sheet in book.sheets if sheet.name.strip().casefold() == name]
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
