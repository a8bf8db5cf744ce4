"""How a sheet's rows and columns become cards, and how sure that is."""

from enum import Enum, auto
from typing import NamedTuple

from pikprint.problems import Place, Problem
from pikprint.spreadsheets.cells import Row, Sheet, letter, used_columns
from pikprint.spreadsheets.columns import (
    FRONT_KEYS,
    named_columns,
    picture_columns,
    usual_columns,
    with_sides,
)
from pikprint.spreadsheets.header import (
    Header,
    comparable,
    find_header,
    first_full_row,
    looks_like_headings,
    named_headings,
)
from pikprint.spreadsheets.options import PASTED, SheetOptions
from pikprint.spreadsheets.vocabulary import meaning, means_question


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

    def is_counted(self, row: Row) -> bool:
        """A row with a count of 0 makes no card."""
        cell = row.cells.get(self.columns.get("count", -1))
        count = "" if cell is None else cell.plain or cell.text
        return not count.isdecimal() or any(map(int, count))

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
    exact = {key for key in front if comparable(headings.get(columns[key], "")) == key}
    return bool(exact - {"number"}) or (bool(exact) and others == 1)


def _possible_answer(plan: ColumnPlan, request: SheetOptions) -> int | None:
    """With no column for the back, one that may be meant for it."""
    columns, headings = plan.columns, plan.headings
    has_back = any(key.startswith("back") for key in columns)
    if (
        has_back
        or "title" not in columns
        or request.columns
        or request.has_design
        or request.wanted
    ):
        return None
    heading, top = headings.get(columns["title"], ""), [row.texts for row in plan.body[:30]]
    asking = sum(texts.get(columns["title"], "").endswith(("?", "؟", "=")) for texts in top)
    is_own_key = comparable(heading) == "title"
    # Under `Question, Number`, the number is neither a numeral for the front nor a count.
    if means_question(heading) or (2 * asking > len(top) and not is_own_key):
        for key in ("number", "text", "count", "colour"):
            if key in columns:
                return columns[key]
    if is_own_key or not request.is_deck or not columns.keys().isdisjoint(("text", "number")):
        return None
    free = (column for column in headings if column not in columns.values())
    return next((one for one in free if any(texts.get(one) for texts in top)), None)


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
    wanted = set(map(comparable, request.wanted))
    taken = [column for column, heading in headings.items() if comparable(heading) in wanted]
    pictures = picture_columns(columns, body, taken, request) if header or len(used) > 2 else {}
    pictures = {key: column for key, column in pictures.items() if key not in request.columns}
    plan = ColumnPlan(header, body, columns | pictures, Certainty.SURE, [], problems)
    if not _says_what_to_print(columns, headings, request):
        guess = with_sides(plan.columns, body or ([header] if header else []))
        certainty = Certainty.COLUMNS_UNCLEAR if header or len(used) > 2 else Certainty.SURE
        return plan._replace(columns=guess, certainty=certainty)
    if (answer := _possible_answer(plan, request)) is not None:
        others = {key: column for key, column in plan.columns.items() if column != answer}
        return plan._replace(columns=others | {"back": answer}, certainty=Certainty.COLUMNS_UNCLEAR)
    # An export does not say on which side Anki shows a third field.
    is_open = sheet.sides and pictures and not request.columns
    return plan._replace(certainty=Certainty.COLUMNS_UNCLEAR) if is_open else plan


def under_header(sheet: Sheet, header: Header, source: str, request: SheetOptions) -> ColumnPlan:
    above, (row, *body) = sheet.rows[: header.position], sheet.rows[header.position :]
    if row.continues:
        above = above[:-1]
    if not (body and body[0].continues):
        plan = _planned(row, body, sheet, source, request)
        return plan._replace(cards_above=above if header.doubtful else [])
    # A heading is merged over two rows, so the lower row names the other columns.
    while body and body[0].continues:
        row, body = row._replace(cells=row.cells | body[0].cells), body[1:]
    plan = _planned(row, body, sheet, source, request._replace(is_deck=True))
    return plan._replace(cards_above=above if header.doubtful else [])


def without_header(sheet: Sheet, source: str, request: SheetOptions) -> ColumnPlan:
    return _planned(None, sheet.rows, sheet, source, request)


def _is_plain_list(sheet: Sheet, source: str) -> bool:
    """Quizlet's export, or a word a line: forms that usually have no headings."""
    width, is_text = len(used_columns(sheet.rows)), source.casefold().endswith(".txt")
    return width == 2 if sheet.separator == "\t" else is_text and width <= 2


def _word_list(sheet: Sheet, source: str, request: SheetOptions) -> ColumnPlan | None:
    """A text file of one word a line has no heading, whatever its first word is."""
    if request.header or request.columns or request.wanted or len(used_columns(sheet.rows)) != 1:
        return None
    first, *rest = ("".join(row.texts.values()) for row in sheet.rows[:30])
    if not _is_plain_list(sheet, source) or (
        not request.is_deck and "title" in map(comparable, [first, *rest[:4]])
    ):
        return None
    stands_out = first[:1].isupper() and all(word[:1].islower() for word in rest)
    is_unclear = comparable(first) == "title" or (meaning(first) and rest and stands_out)
    certainty = Certainty.HEADER_UNCLEAR if is_unclear else Certainty.FIRST_ROW_ASSUMED
    return without_header(sheet, source, request)._replace(certainty=certainty)


def _may_be_quizlets_card(header: Header, sheet: Sheet, source: str, request: SheetOptions) -> bool:
    """Such as `word, parola`, where only one side is a heading."""
    if request.header or request.columns or request.wanted or header.strength.known > 1:
        return False
    headings = list(map(comparable, sheet.rows[header.position].texts.values()))
    is_text = source.casefold().endswith(".txt")
    return (
        is_text
        and len(headings) == 2
        and {"title", comparable("front text")}.isdisjoint(headings)
        and _is_plain_list(sheet, source)
    )


def make_plan(sheet: Sheet, source: str, request: SheetOptions) -> ColumnPlan:
    if sheet.headings:
        return _planned(sheet.headings, sheet.rows, sheet, source, request)
    # In a pasted list of words, `back - Rücken` is a card. Its owner is there to say otherwise.
    is_all_cards = request.header is False or (request.header is None and source == PASTED)
    if is_all_cards or not sheet.rows:
        return without_header(sheet, source, request)
    if plan := _word_list(sheet, source, request):
        return plan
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
