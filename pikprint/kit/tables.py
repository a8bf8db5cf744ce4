"""A spreadsheet or a pasted list: as a table to settle its columns by, or cut down to pass on."""

from collections.abc import Collection, Mapping

from pikprint.deck.deck import Deck
from pikprint.deck.editing import as_plain
from pikprint.deck.sheet_cards import CleanSheet, SheetFile, as_entry
from pikprint.spreadsheets import COLUMNS, PASTED, SheetOptions, SheetView, read_grid

__all__ = ["PASTED", "CleanSheet", "SheetView", "clean_sheet", "read_table"]


def read_table(
    name: str,
    data: bytes,
    sheet: str | None = None,
    header: bool | None = None,
    language: str = "en",
    *,
    separator: str | None = None,
    columns: Mapping[str, str] | None = None,
    files: Collection[str] = (),
) -> SheetView:
    """It asks nothing. `columns` takes the place of all guesses, and `files` are at hand."""
    names = {one.casefold() for one in files}
    request = SheetOptions(
        sheet=sheet,
        columns={} if columns is None else dict.fromkeys(COLUMNS, "") | dict(columns),
        header=header,
        language=language,
        is_deck=True,
        separator=separator or None,
        has_file=lambda path: path.casefold() in names,
    )
    view = read_grid(data, name, request)
    return view._replace(cards=[as_plain(as_entry(card)) for card in view.cards])


def clean_sheet(deck: Deck) -> CleanSheet | None:
    """None if the deck's cards are not in a spreadsheet."""
    sheets = (file for file in deck.files.values() if isinstance(file, SheetFile))
    return next((sheet.cleaned() for sheet in sheets), None)
