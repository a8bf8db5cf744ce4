"""Which rows are cards, with a warning for each kind that may surprise."""

from __future__ import annotations

import re
from collections.abc import Iterator

from pikprint.messages import abridged, quoted, template, tr
from pikprint.problems import Place, Problem
from pikprint.spreadsheets.cells import Row, Sheet
from pikprint.spreadsheets.columns import FRONT_KEYS
from pikprint.spreadsheets.header import comparable, strength_of
from pikprint.spreadsheets.plan import Certainty, ColumnPlan
from pikprint.spreadsheets.vocabulary import is_total


def _about(rows: list[Row], message: str, hint: str, source: str) -> Iterator[Problem]:
    if rows:
        first = quoted(", ".join(rows[0].texts.values()))
        lines = abridged(row.line for row in rows)
        yield Problem(Place(source, rows[0].line), tr(message, lines=lines, first=first), hint)


def _is_total(row: Row, is_last: bool) -> bool:
    if any(cell.sums_column for cell in row.cells.values()):
        return True
    words = [text for text in row.texts.values() if sum(map(str.isalpha, text[:40])) > 1]
    return len(words) == 1 and (is_last or len(row.cells) > 1) and is_total(words[0])


def _footnotes(body: list[Row]) -> list[Row]:
    """Lone cells below a table in which every other row has more."""
    end = len(body)
    while end and len(body[end - 1].cells) == 1:
        end -= 1
    is_apart = 0 < end < len(body) and body[end].after_gap
    return body[end:] if is_apart and all(len(row.cells) > 1 for row in body[:end]) else []


def _is_like_header(row: Row, header: Row) -> bool:
    if len(row.cells) == 1:
        own, headings = (list(map(comparable, one.texts.values())) for one in (row, header))
        return own == headings
    # Most rows fail on their first cell, which is the quick way out.
    first = row._replace(cells=dict([next(iter(row.cells.items()))]))
    return bool(strength_of(first).known) and strength_of(row).known == len(row.cells)


def _holds_units(row: Row) -> bool:
    """A second row of headings, such as `(cm)` or `[required]`."""
    texts = row.texts.values()
    return len(texts) > 1 and all(re.fullmatch(r"-|\(\D+\)|\[\D+\]", text) for text in texts)


def _one_sided(body: list[Row], plan: ColumnPlan) -> list[Row]:
    """In a list of questions and answers, the few that lack one or the other."""
    if not {"title", "back"} <= plan.columns.keys():
        return []
    fronts = {column for key, column in plan.columns.items() if key in FRONT_KEYS}
    backs = {column for key, column in plan.columns.items() if key.startswith("back")}
    odd = [row for row in body if fronts.isdisjoint(row.cells) != backs.isdisjoint(row.cells)]
    return odd if 2 * len(odd) <= len(body) else []


def card_rows(plan: ColumnPlan, sheet: Sheet, source: str, warnings: list[Problem]) -> list[Row]:
    body, repeats, like_header = plan.body, [], []
    if (header := plan.header) and not sheet.sides:
        # Some programs repeat the header on each page. In a typed list of words it is one more.
        if len(header.cells) > 1 or sheet.separator is None:
            headings = header.texts
            repeats = [row for row in body if row.texts == headings]
            body = [row for row in body if row.texts != headings]
        like_header = [row for row in body[:1] if _holds_units(row)]
        like_header += [row for row in body if _is_like_header(row, header)]
    totals = [row for row in body if _is_total(row, row is body[-1])]
    # Quizlet writes a definition of two lines as two rows.
    is_pairs = plan.certainty is Certainty.FIRST_ROW_ASSUMED and "back" in plan.columns
    delete = tr("delete the rows that are not cards")
    kinds = [
        (
            plan.cards_above,
            template("rows above the headings are left out: {lines}, starting with {first}"),
            tr("move any cards below the headings; if there are no headings, add `header: false`"),
        ),
        (repeats, template("rows that repeat the headings are left out: {lines}"), delete),
        (like_header, template("rows that look like headings are printed: {lines}"), delete),
        (
            totals or _footnotes(body),
            template("rows that look like totals or notes are printed: {lines}, such as {first}"),
            delete,
        ),
        (
            [row for row in body if row.hidden],
            template("hidden rows are printed: {lines}"),
            tr("delete them, or give them a `count` of 0"),
        ),
        (
            [row for row in body if is_pairs and len(row.cells) == 1],
            template("rows with only one side are printed: {lines}, such as {first}"),
            tr("keep each card on one line"),
        ),
        (
            [] if is_pairs else _one_sided(body, plan),
            template("rows with only one side are printed: {lines}, such as {first}"),
            tr("fill in the other side, or delete the row"),
        ),
    ]
    for rows, message, hint in kinds:
        warnings += _about(rows, message, hint, source)
    return body
