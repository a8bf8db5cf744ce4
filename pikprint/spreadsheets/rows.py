"""Which rows are cards. None is left out without a word, and none is printed on a guess."""

import re
from collections import Counter
from collections.abc import Iterator
from math import isclose
from typing import NamedTuple

from pikprint.messages import in_runs, quoted, template, tr, trn
from pikprint.problems import Place, Problem
from pikprint.spreadsheets.cells import Row, Sheet
from pikprint.spreadsheets.columns import FRONT_KEYS
from pikprint.spreadsheets.locales import language_names
from pikprint.spreadsheets.options import PASTED, SheetOptions
from pikprint.spreadsheets.plan import ColumnPlan
from pikprint.spreadsheets.vocabulary import is_total, meaning


class CardRows(NamedTuple):
    rows: list[Row]
    warnings: list[Problem]
    questions: list[Problem]
    """About rows that only their owner can call cards."""


def _about(rows: list[Row], message: str, hint: str, source: str) -> Iterator[Problem]:
    if rows:
        first = quoted(", ".join(filter(None, rows[0].texts.values())))
        lines = in_runs(row.line for row in rows)
        yield Problem(Place(source, rows[0].line), tr(message, lines=lines, first=first), hint)


def _says_total(row: Row) -> bool:
    words = [cell.text for cell in row.cells.values() if sum(map(str.isalpha, cell.text[:40])) > 1]
    return len(words) == 1 and is_total(words[0])


def _numbers(row: Row) -> dict[int, float]:
    found = (
        (column, re.fullmatch(r"\d{1,9}([.,]\d+)?", cell.plain or cell.text))
        for column, cell in row.cells.items()
    )
    return {column: float(number[0].replace(",", ".")) for column, number in found if number}


def _totals(body: list[Row]) -> list[Row]:
    """Those that add their own column up: by a formula, or by their word and their figures."""
    totals, count = [], 0
    overall, section = Counter[int](), Counter[int]()
    for row in body:
        numbers = _numbers(row)
        adds_up = numbers and all(
            any(isclose(number, total) for total in (overall[column], section[column], count))
            for column, number in numbers.items()
        )
        if any(cell.sums_column for cell in row.cells.values()) or (adds_up and _says_total(row)):
            totals.append(row)
            section.clear()
        else:
            overall.update(numbers)
            section.update(numbers)
            count += 1
    return totals


def _notes_below(body: list[Row]) -> list[Row]:
    """Lone cells below a table in which every other row has more, or a total that is not one."""
    end = len(body)
    while end and len(body[end - 1].cells) == 1:
        end -= 1
    if (
        0 < end < len(body)
        and body[end].after_gap
        and all(len(row.cells) > 1 for row in body[:end])
    ):
        return body[end:]
    is_word = len(body) < 2 or (not end and body[-1].texts.get(0, "").replace(" ", "").isalpha())
    return body[-1:] if not is_word and _says_total(body[-1]) else []


def _title_above(body: list[Row]) -> list[Row]:
    """Lone cells above a list with no headings, in which every other row has more."""
    start = next((index for index, row in enumerate(body) if len(row.cells) > 1), 0)
    return body[:start] if all(len(row.cells) > 1 for row in body[start:]) else []


def _further_headings(body: list[Row], header: Row, language: str) -> Iterator[Row]:
    """A second row of them, such as `(cm)` or `English, German`; or those of a second table."""

    def keys(row: Row) -> dict[int, str | None]:
        return {column: (meaning(text) or [None])[0] for column, text in row.texts.items()}

    def names_languages(row: Row) -> bool:
        return all(
            text.istitle() and text.casefold() in language_names("en") | language_names(language)
            for text in row.texts.values()
        )

    for index, row in enumerate(body):
        if len(row.cells) < 2 or (index and not row.after_gap):
            continue
        has_units = all(re.fullmatch(r"-|\(\D+\)|\[\D+\]", text) for text in row.texts.values())
        has_languages = (
            not index and names_languages(row) and not all(map(names_languages, body[1:2]))
        )
        is_alike = all(keys(row).values()) and keys(row) == keys(header)
        if is_alike or has_languages or (has_units and not index):
            yield row


def _one_sided(body: list[Row], plan: ColumnPlan) -> tuple[list[Row], list[Row]]:
    """In a list of questions and answers: those with no question, and a few with no answer."""
    if not {"title", "back"} <= plan.columns.keys():
        return [], []
    fronts = {column for key, column in plan.columns.items() if key in FRONT_KEYS}
    backs = {column for key, column in plan.columns.items() if key.startswith("back")}
    sides = [(row, fronts & row.cells.keys(), backs & row.cells.keys()) for row in body]
    no_front = [row for row, front, back in sides if back and not front]
    no_back = [row for row, front, back in sides if front and not back]
    return no_front, no_back if 2 * len(no_back) <= len(body) else []


def _without(body: list[Row], rows: list[Row]) -> list[Row]:
    lines = {row.line for row in rows}
    return [row for row in body if row.line not in lines]


def card_rows(plan: ColumnPlan, sheet: Sheet, source: str, request: SheetOptions) -> CardRows:
    hidden = [row for row in plan.body if row.hidden]
    body, repeats, unclear = _without(plan.body, hidden), list[Row](), list[Row]()
    is_table = source != PASTED and not sheet.sides
    totals = _without(_totals(plan.body), hidden) if is_table else []
    body = _without(body, totals)
    if (header := plan.header) and not sheet.sides:
        # Some programs repeat the header on each page. In a typed list of words it is one more.
        if len(header.cells) > 1 or sheet.separator is None:
            headings = header.texts
            repeats = [row for row in body if row.texts == headings]
            body = _without(body, repeats)
        unclear += _further_headings(body, header, request.language)
    unclear += _notes_below(body) if is_table else []
    unclear += _title_above(body) if is_table and not header else []
    no_front, no_back = _one_sided([row for row in body if plan.is_counted(row)], plan)
    no_front = [] if request.has_design else _without(no_front, unclear)
    unparted = [] if header else [row for row in body if row.line in sheet.unparted]

    above = [row for row in plan.cards_above if any(row.texts.values())]
    # As when the headings were sorted along with the cards.
    is_among_cards = bool(header and above) and not (request.header or request.columns)
    if header and is_among_cards:
        is_among_cards = not header.after_gap and 1 < len(header.cells) <= len(above[-1].cells)

    found = CardRows(body, [], [])
    if hidden:
        message = trn(
            "{count:,} hidden row is left out: {lines}",
            "{count:,} hidden rows are left out: {lines}",
            len(hidden),
            lines=in_runs(row.line for row in hidden),
        )
        found.warnings.append(Problem(Place(source, hidden[0].line), message))
    if totals:
        message = trn(
            "{count:,} row of totals is left out: {lines}",
            "{count:,} rows of totals are left out: {lines}",
            len(totals),
            lines=in_runs(row.line for row in totals),
        )
        found.warnings.append(Problem(Place(source, totals[0].line), message))
    one_side = template("rows with only one side are printed: {lines}, such as {first}")
    fill_in = tr("fill in the other side, or delete the row")
    for rows, words, hint, told in (
        (
            above,
            template("rows above the headings are left out: {lines}, starting with {first}"),
            tr("move any cards below the headings, and leave an empty row under a title"),
            found.questions if is_among_cards else found.warnings,
        ),
        (
            repeats,
            template("rows that repeat the headings are left out: {lines}"),
            tr("delete the rows that are not cards"),
            found.warnings,
        ),
        (
            _without(unclear, unparted),
            template("it is not clear whether these rows are cards: {lines}, such as {first}"),
            tr("delete those that are not, and move the others in among the cards"),
            found.questions,
        ),
        (
            unparted,
            template("these lines have no separator: {lines}, such as {first}"),
            tr("if each goes on with the answer above it, give {--separator tab}")
            if sheet.separator == "\t"
            else tr("keep each card on one line, or leave an empty line between the cards"),
            found.questions,
        ),
        (
            no_front,
            template("these rows have a back and no front: {lines}, such as {first}"),
            fill_in,
            found.questions,
        ),
        (_without(no_back, unclear + unparted), one_side, fill_in, found.warnings),
    ):
        told += _about(rows, words, hint, source)
    return found
