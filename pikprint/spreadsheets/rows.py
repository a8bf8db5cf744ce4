"""Which rows are cards. None is left out without a word, and none is printed on a guess."""

import re
from collections import Counter
from collections.abc import Iterator
from math import isclose

from pikprint.messages import in_runs, quoted, template, tr, trn
from pikprint.problems import Problem
from pikprint.spreadsheets.cells import Row, Sheet
from pikprint.spreadsheets.columns import FRONT_KEYS
from pikprint.spreadsheets.locales import is_language
from pikprint.spreadsheets.options import PASTED, SheetOptions
from pikprint.spreadsheets.plan import ColumnPlan
from pikprint.spreadsheets.vocabulary import is_total, meaning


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
    table, notes = body[:end], body[end:]
    if table and notes and notes[0].after_gap and all(len(row.cells) > 1 for row in table):
        return notes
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
        return all(text.istitle() and is_language(text, language) for text in row.texts.values())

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


def card_rows(
    plan: ColumnPlan, sheet: Sheet, request: SheetOptions
) -> tuple[list[Row], list[Problem], list[Problem]]:
    """With warnings, and with questions about rows that only their owner can call cards."""
    hidden = [row for row in plan.body if row.hidden]
    body, repeats, unclear = _without(plan.body, hidden), list[Row](), list[Row]()
    is_table = request.source != PASTED and not sheet.sides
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
    is_among_cards = (
        header
        and above
        and not (request.header or request.columns or header.after_gap)
        and 1 < len(header.cells) <= len(above[-1].cells)
    )

    warnings: list[Problem] = []
    questions: list[Problem] = []

    def tell(told: list[Problem], rows: list[Row], words: str, hint: str) -> None:
        if rows:
            first = quoted(", ".join(filter(None, rows[0].texts.values())))
            message = tr(words, lines=in_runs(row.line for row in rows), first=first)
            told.append(Problem(request.place(rows[0].line), message, hint))

    if hidden:
        message = trn(
            "{count:,} hidden row is left out: {lines}",
            "{count:,} hidden rows are left out: {lines}",
            len(hidden),
            lines=in_runs(row.line for row in hidden),
        )
        warnings.append(Problem(request.place(hidden[0].line), message))
    if totals:
        message = trn(
            "{count:,} row of totals is left out: {lines}",
            "{count:,} rows of totals are left out: {lines}",
            len(totals),
            lines=in_runs(row.line for row in totals),
        )
        warnings.append(Problem(request.place(totals[0].line), message))

    words = template("rows above the headings are left out: {lines}, starting with {first}")
    hint = tr("move any cards below the headings, and leave an empty row under a title")
    tell(questions if is_among_cards else warnings, above, words, hint)

    words = template("rows that repeat the headings are left out: {lines}")
    tell(warnings, repeats, words, tr("delete the rows that are not cards"))

    words = template("it is not clear whether these rows are cards: {lines}, such as {first}")
    hint = tr("delete those that are not, and move the others in among the cards")
    tell(questions, _without(unclear, unparted), words, hint)

    words = template("these lines have no separator: {lines}, such as {first}")
    hint = tr("keep each card on one line, or leave an empty line between the cards")
    if sheet.separator == "\t":
        hint = tr("if each goes on with the answer above it, give {--separator tab}")
    tell(questions, unparted, words, hint)

    hint = tr("fill in the other side, or delete the row")
    words = template("these rows have a back and no front: {lines}, such as {first}")
    tell(questions, no_front, words, hint)
    words = template("rows with only one side are printed: {lines}, such as {first}")
    tell(warnings, _without(no_back, unclear + unparted), words, hint)
    return body, warnings, questions
