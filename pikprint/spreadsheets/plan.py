"""How a sheet's rows and columns become cards, and how sure that is."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from pikprint.problems import Place, Problem
from pikprint.spreadsheets.cells import Row, Sheet, letter, used_columns
from pikprint.spreadsheets.columns import FRONT_KEYS, named_columns, usual_columns, with_sides
from pikprint.spreadsheets.header import (
    Header,
    comparable,
    find_header,
    first_full_row,
    looks_like_headings,
    named_headings,
)
from pikprint.spreadsheets.options import SheetOptions


class Certainty(Enum):
    SURE = auto()
    FIRST_ROW_ASSUMED = auto()
    """It is taken for a card, which is worth a warning."""
    COLUMNS_UNCLEAR = auto()
    HEADER_UNCLEAR = auto()


class ColumnPlan(NamedTuple):
    header: Row | None
    body: list[Row]
    columns: dict[str, int]
    """A card's keys to their columns: a suggestion, where things are unclear."""
    certainty: Certainty
    cards_above: list[Row]
    """Rows above the header that may be cards."""
    problems: list[Problem]

    @property
    def headings(self) -> dict[int, str]:
        return _headings(self.header)

    def name_of(self, column: int) -> str:
        """What `columns` would call it."""
        heading = self.headings.get(column, "")
        alike = [
            other for other in self.headings.values() if comparable(other) == comparable(heading)
        ]
        return " ".join(heading.split()) if len(alike) == 1 else letter(column)


def _headings(header: Row | None) -> dict[int, str]:
    return {column: text for column, text in sorted(header.texts.items()) if text} if header else {}


def _says_what_to_print(
    columns: dict[str, int], headings: dict[int, str], request: SheetOptions
) -> bool:
    if set(map(comparable, request.wanted)) & set(map(comparable, headings.values())):
        return True
    front = {key for key in FRONT_KEYS if key in columns}
    others = len(set(headings) - set(columns.values()))
    if "title" in front or (front and (request.columns or not others)):
        return True
    # In `French, English, Picture` the columns that we do not know are the ones that matter.
    exact = {key for key in front if comparable(headings[columns[key]]) == key}
    return bool(exact - {"number"}) or (bool(exact) and others == 1)


def _planned(
    header: Row | None, body: list[Row], sheet: Sheet, source: str, request: SheetOptions
) -> ColumnPlan:
    headings, problems = _headings(header), list[Problem]()
    place = Place(source, header.line if header else None)
    used = sorted({*headings, *used_columns(body)})
    named = named_columns(headings, used, request, place, problems)
    columns = named | usual_columns(headings, named.values(), request, place, problems)
    for key, column in zip(("title", "back"), sheet.sides, strict=False):
        if key not in request.columns and column not in columns.values():
            columns.setdefault(key, column)
    if _says_what_to_print(columns, headings, request):
        return ColumnPlan(header, body, columns, Certainty.SURE, [], problems)
    certainty = Certainty.COLUMNS_UNCLEAR if header or len(used) > 2 else Certainty.SURE
    guess = with_sides(columns, body or ([header] if header else []))
    return ColumnPlan(header, body, guess, certainty, [], problems)


def under_header(sheet: Sheet, header: Header, source: str, request: SheetOptions) -> ColumnPlan:
    rows, position = sheet.rows, header.position
    plan = _planned(rows[position], rows[position + 1 :], sheet, source, request)
    return plan._replace(cards_above=rows[:position] if header.doubtful else [])


def without_header(sheet: Sheet, source: str, request: SheetOptions) -> ColumnPlan:
    return _planned(None, sheet.rows, sheet, source, request)


def _is_plain_list(sheet: Sheet, source: str) -> bool:
    """Quizlet's export, or a word a line: forms that usually have no headings."""
    width = len(used_columns(sheet.rows))
    if sheet.separator in ("\t", "-") and width == 2:
        return True
    has_title = any(
        comparable(text) == "title" for row in sheet.rows for text in row.texts.values()
    )
    return width == 1 and source.casefold().endswith(".txt") and not has_title


def _may_be_quizlets_card(header: Header, sheet: Sheet, source: str, request: SheetOptions) -> bool:
    """Such as `word, parola`, where only one side is a heading."""
    if request.header or request.columns or request.wanted or header.strength.known > 1:
        return False
    headings = list(map(comparable, sheet.rows[header.position].texts.values()))
    is_text = source.casefold().endswith(".txt")
    return (
        is_text and len(headings) == 2 and "title" not in headings and _is_plain_list(sheet, source)
    )


def make_plan(sheet: Sheet, source: str, request: SheetOptions) -> ColumnPlan:
    if sheet.headings:
        return _planned(sheet.headings, sheet.rows, sheet, source, request)
    if request.header is False or not sheet.rows:
        return without_header(sheet, source, request)
    if header := find_header(sheet.rows, request):
        plan = under_header(sheet, header, source, request)
        if _may_be_quizlets_card(header, sheet, source, request):
            columns = with_sides(plan.columns, plan.body)
            return plan._replace(columns=columns, certainty=Certainty.HEADER_UNCLEAR)
        return plan
    header = first_full_row(sheet.rows)
    if request.header or named_headings(sheet.rows, request):
        return under_header(sheet, header, source, request)

    headed = looks_like_headings(sheet.rows[header.position :], request.language)
    if any(request.columns.values()) or (_is_plain_list(sheet, source) and not headed):
        plan = without_header(sheet, source, request)
        if plan.certainty is Certainty.SURE:
            return plan._replace(certainty=Certainty.FIRST_ROW_ASSUMED)
    if headed is False:
        plan = without_header(sheet, source, request)
    else:
        plan = under_header(sheet, header, source, request)
    return plan._replace(certainty=Certainty.HEADER_UNCLEAR)
