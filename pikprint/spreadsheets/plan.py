"""How a sheet's rows and columns become cards, and how sure that is."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from pikprint.problems import Problem, placed
from pikprint.spreadsheets.cells import Row, Sheet, letter, used_columns
from pikprint.spreadsheets.columns import (
    FRONT_KEYS,
    headed,
    named_columns,
    picture_columns,
    usual_columns,
    with_sides,
)
from pikprint.spreadsheets.header import (
    Header,
    find_header,
    first_full_row,
    looks_like_headings,
    named_headings,
)
from pikprint.spreadsheets.options import PASTED, SheetOptions
from pikprint.spreadsheets.vocabulary import comparable, meaning, means_question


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
    headings: dict[int, str]
    problems: list[Problem]
    certainty: Certainty = Certainty.SURE
    cards_above: Sequence[Row] = ()
    """Rows above the header that may be cards."""

    def is_counted(self, row: Row) -> bool:
        """A row with a count of 0 makes no card. Programs write `0.0` where a column has gaps."""
        cell = row.cells.get(self.columns.get("count", -1))
        count = "" if cell is None else cell.plain or cell.text.removesuffix(".0")
        return not count.isdecimal() or any(map(int, count))

    def name_of(self, column: int) -> str:
        """What `columns` would call it."""
        heading = self.headings.get(column, "")
        is_unique = len(headed(heading, self.headings)) == 1
        return " ".join(heading.split()) if is_unique else letter(column)


def _says_what_to_print(
    columns: dict[str, int], headings: dict[int, str], request: SheetOptions
) -> bool:
    if any(map(request.wants, headings.values())):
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
    if request.columns or request.has_design or request.wanted:
        return None
    if "title" not in columns or any(key.startswith("back") for key in columns):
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
    header: Row | None, body: list[Row], sheet: Sheet, request: SheetOptions
) -> ColumnPlan:
    texts = header.texts if header else {}
    headings = {column: text for column, text in sorted(texts.items()) if text}
    used, problems = sorted({*headings, *used_columns(body)}), list[Problem]()
    named = named_columns(headings, used, request, problems)
    columns = named | usual_columns(headings, named.values(), request, problems)
    problems = [placed(one, request.place(header.line if header else None)) for one in problems]
    for key, column in zip(("title", "back"), sheet.sides, strict=False):
        if key not in request.columns and column not in columns.values():
            columns.setdefault(key, column)
    taken = [column for column, heading in headings.items() if request.wants(heading)]
    pictures = picture_columns(columns, body, taken, request) if header or len(used) > 2 else {}
    pictures = {key: column for key, column in pictures.items() if key not in request.columns}
    plan = ColumnPlan(header, body, columns | pictures, headings, problems)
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


def under_header(sheet: Sheet, header: Header, request: SheetOptions) -> ColumnPlan:
    above, (row, *body) = sheet.rows[: header.position], sheet.rows[header.position :]
    if row.continues:
        above = above[:-1]
    # A heading is merged over two rows, so the lower row names the other columns.
    while body and body[0].continues:
        row, body = row._replace(cells=row.cells | body[0].cells), body[1:]
        request = request._replace(is_deck=True)
    plan = _planned(row, body, sheet, request)
    return plan._replace(cards_above=above if header.doubtful else [])


def without_header(sheet: Sheet, request: SheetOptions) -> ColumnPlan:
    return _planned(None, sheet.rows, sheet, request)


def _is_plain_list(sheet: Sheet, request: SheetOptions) -> bool:
    """Quizlet's export, or a word a line: forms that usually have no headings."""
    width = len(used_columns(sheet.rows))
    return width == 2 if sheet.separator == "\t" else request.is_list and width <= 2


def _word_list(sheet: Sheet, request: SheetOptions) -> ColumnPlan | None:
    """A text file of one word a line has no heading, whatever its first word is."""
    if len(used_columns(sheet.rows)) != 1 or not _is_plain_list(sheet, request):
        return None
    first, *rest = ("".join(row.texts.values()) for row in sheet.rows[:30])
    if not request.is_deck and "title" in map(comparable, [first, *rest[:4]]):
        return None
    stands_out = first[:1].isupper() and all(word[:1].islower() for word in rest)
    is_unclear = comparable(first) == "title" or (meaning(first) and rest and stands_out)
    certainty = Certainty.HEADER_UNCLEAR if is_unclear else Certainty.FIRST_ROW_ASSUMED
    return without_header(sheet, request)._replace(certainty=certainty)


def _may_be_quizlets_card(header: Header, sheet: Sheet, request: SheetOptions) -> bool:
    """Such as `word, parola`, where only one side is a heading."""
    if header.strength.known > 1 or not (request.is_list and _is_plain_list(sheet, request)):
        return False
    headings = list(map(comparable, sheet.rows[header.position].texts.values()))
    return len(headings) == 2 and {"title", "front text"}.isdisjoint(headings)


def make_plan(sheet: Sheet, request: SheetOptions) -> ColumnPlan:
    if sheet.headings:
        return _planned(sheet.headings, sheet.rows, sheet, request)
    # In a pasted list of words, `back - Rücken` is a card. Its owner is there to say otherwise.
    is_all_cards = request.header is False or (request.header is None and request.source == PASTED)
    if is_all_cards or not sheet.rows:
        return without_header(sheet, request)
    is_unsaid = not (request.header or request.columns or request.wanted)
    if is_unsaid and (plan := _word_list(sheet, request)):
        return plan
    if header := find_header(sheet.rows, request):
        plan = under_header(sheet, header, request)
        if is_unsaid and _may_be_quizlets_card(header, sheet, request):
            columns = with_sides(plan.columns, plan.body)
            return plan._replace(columns=columns, certainty=Certainty.HEADER_UNCLEAR)
        return plan
    header = first_full_row(sheet.rows)
    if request.header or named_headings(sheet.rows, request):
        return under_header(sheet, header, request)

    is_headed = looks_like_headings(sheet.rows[header.position :], request.language)
    if any(request.columns.values()) or (_is_plain_list(sheet, request) and not is_headed):
        plan = without_header(sheet, request)
        if plan.certainty is Certainty.SURE:
            return plan._replace(certainty=Certainty.FIRST_ROW_ASSUMED)
    if is_headed is False:
        plan = without_header(sheet, request)
    else:
        plan = under_header(sheet, header, request)
    return plan._replace(certainty=Certainty.HEADER_UNCLEAR)
