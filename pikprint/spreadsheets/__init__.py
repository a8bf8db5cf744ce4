"""Spreadsheets and lists as cards: each cell as it is shown, and no row lost without a word.

`opening` turns a file into sheets of `cells`, `plan` finds the header and the columns, `rows`
picks the cards, and `entries` writes them as a deck file would.
"""

from typing import NamedTuple

from pikprint.files.tree import YamlMap, tidy_key
from pikprint.problems import PikprintError, Problem, Text
from pikprint.spreadsheets import entries, questions
from pikprint.spreadsheets.limits import refuse_if_cut
from pikprint.spreadsheets.opening import likeliest_sheets, open_book
from pikprint.spreadsheets.options import PASTED, SheetOptions
from pikprint.spreadsheets.plan import Certainty, make_plan
from pikprint.spreadsheets.rows import card_rows
from pikprint.spreadsheets.view import SheetView, read_grid
from pikprint.spreadsheets.vocabulary import COLUMNS
from pikprint.spreadsheets.writing import as_csv

__all__ = ["COLUMNS", "PASTED", "SheetOptions", "SheetView", "as_csv", "read_cards", "read_grid"]


class Cards(NamedTuple):
    entries: list[YamlMap]
    unmapped: list[Text]
    """The headings, as typed, of the columns that hold something and feed no key."""
    headings: list[Text]
    """Every heading, as `fields` spells it."""
    files: dict[str, bytes]
    """The pictures within the file, by the names that the entries give them."""


def read_cards(data: bytes, name: str, request: SheetOptions, warnings: list[Problem]) -> Cards:
    """Raises if there is no telling what the cards are, or with every cell that cannot print."""
    request = request._replace(source=name)
    book = open_book(data, request)
    sheet, *rivals = likeliest_sheets(book, request)
    if rivals:
        raise PikprintError([questions.which_sheet([sheet, *rivals], request)])
    refuse_if_cut(sheet, name)
    if asked := list(questions.about_separator(sheet, request)):
        raise PikprintError(asked)
    plan = make_plan(sheet, request)
    if plan.problems and sheet.rows:
        raise PikprintError(plan.problems)
    if plan.certainty in (Certainty.COLUMNS_UNCLEAR, Certainty.HEADER_UNCLEAR):
        raise PikprintError([questions.which_columns(plan, sheet, request)])

    rows, left_out, asked = card_rows(plan, sheet, request)
    maker = entries.EntryMaker(plan, request)
    made = maker.entries(rows)
    mistakes, unprinted = entries.unheaded(rows, plan, sheet, name)
    if problems := [*asked, *maker.told(refusing=True), *mistakes]:
        raise PikprintError(problems)

    warnings += sheet.warnings
    others = [other for other in book.sheets if other.rows and other is not sheet]
    if others and not request.sheet:
        warnings.append(questions.other_sheets(sheet, others, request))
    if plan.certainty is Certainty.FIRST_ROW_ASSUMED:
        warnings.append(questions.first_row_assumed(plan, sheet, request))
    warnings += [*left_out, *maker.told(refusing=False), *unprinted]

    place = request.place(plan.header.line if plan.header else None)
    unmapped = [
        Text(heading, place)
        for column, heading in plan.headings.items()
        if column not in plan.columns.values() and any(column in row.cells for row in rows)
    ]
    headings = dict.fromkeys(Text(tidy_key(heading), place) for heading in plan.headings.values())
    return Cards(made, unmapped, list(headings), maker.files)
