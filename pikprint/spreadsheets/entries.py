"""Rows as the entries that a deck file would list under `cards`."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator

from pikprint.files.tree import YamlMap, tidy_key
from pikprint.messages import abridged, quoted, tr
from pikprint.problems import Place, Problem, Text
from pikprint.spreadsheets.cells import Cell, CellProblem, Row, Sheet, letter
from pikprint.spreadsheets.columns import FRONT_KEYS
from pikprint.spreadsheets.header import comparable
from pikprint.spreadsheets.locales import TRUTH_WORDS
from pikprint.spreadsheets.plan import ColumnPlan

SETTINGS = ("count", "spare", "turn")
"""Keys that are read and not printed, so that 1.000 in a German sheet is a thousand."""
_TRUTHS = {word: str(bool(n)) for pair in TRUTH_WORDS.values() for n, word in enumerate(pair)}


def value_for(key: str, cell: Cell) -> str:
    if key not in SETTINGS:
        return cell.text
    return cell.plain or _TRUTHS.get(cell.text.upper(), cell.text)


def about_cells(problem: CellProblem, cells: list[tuple[int, int]], source: str) -> Problem:
    """`cells` are lines and columns."""
    names = abridged(f"{letter(column)}{line}" for line, column in cells)
    return Problem(Place(source, cells[0][0]), tr(problem.message, cells=names), problem.hint)


def _printed_columns(plan: ColumnPlan, wanted: Collection[str]) -> set[int]:
    fields = set(map(comparable, wanted))
    used = (column for column, heading in plan.headings.items() if comparable(heading) in fields)
    return {*plan.columns.values(), *used}


def cells_with_problems(
    rows: list[Row], plan: ColumnPlan, wanted: Collection[str]
) -> Iterator[tuple[CellProblem, int, int]]:
    """The problem, line and column of each such cell that would be printed."""
    printed, count = _printed_columns(plan, wanted), plan.columns.get("count", -1)
    for row in rows:
        if count in row.cells and value_for("count", row.cells[count]) == "0":
            continue
        for column, cell in row.cells.items():
            if cell.problem and column in printed:
                yield cell.problem, row.line, column


def report_cells(
    found: Iterator[tuple[CellProblem, int, int]],
    source: str,
    problems: list[Problem],
    warnings: list[Problem],
) -> None:
    doubts = defaultdict(list)
    for problem, line, column in found:
        if problem.refuses:
            problems.append(about_cells(problem, [(line, column)], source))
        else:
            doubts[problem].append((line, column))
    warnings += [about_cells(problem, cells, source) for problem, cells in doubts.items()]


def report_unheaded(
    rows: list[Row],
    plan: ColumnPlan,
    sheet: Sheet,
    source: str,
    problems: list[Problem],
    warnings: list[Problem],
) -> None:
    known = {*plan.headings, *plan.columns.values()}
    # Past the last heading of a text file, a cell is usually the rest of the one before it.
    last = max(known) if plan.header and sheet.separator and known else None
    unprinted = []
    for row in rows:
        for column in sorted(row.cells.keys() - known):
            if last is not None and column > last:
                message = tr("{cell} is under no heading", cell=quoted(row.cells[column].text))
                hint = tr("name its column, or put text that holds the separator in quotes")
                problems.append(Problem(Place(source, row.line), message, hint))
            else:
                unprinted.append((row.line, column))
    if unprinted:
        names = abridged(f"{letter(column)}{line}" for line, column in unprinted)
        message = tr("cells under no heading are not printed: {cells}", cells=names)
        hint = tr("give their column a heading, or put its letter in `columns`")
        warnings.append(Problem(Place(source, unprinted[0][0]), message, hint))


def make_entries(rows: list[Row], plan: ColumnPlan, source: str) -> list[YamlMap]:
    keys = [(key, plan.columns[key]) for key in sorted(plan.columns, key=plan.columns.__getitem__)]
    names = {column: tidy_key(heading) for column, heading in plan.headings.items()}
    known = {*names, *plan.columns.values()}
    entries = []
    for row in rows:
        if known.isdisjoint(row.cells):
            continue
        entry, fields = YamlMap(), YamlMap()
        entry.place = fields.place = place = Place(source, row.line)
        for key, column in keys:
            if column in row.cells and (value := value_for(key, row.cells[column])):
                entry[Text(key, place)] = Text(value, place)
        for column, name in names.items():
            if column in row.cells and (text := row.cells[column].text):
                fields.setdefault(Text(name, place), Text(text, place))
        faults = (row.cells[column].problem for _, column in keys if column in row.cells)
        if entry.keys().isdisjoint(FRONT_KEYS) and any(
            problem and problem.refuses for problem in faults
        ):
            entry[Text("title", place)] = Text("?", place)  # Or it would be called empty too.
        entry[Text("fields", place)] = fields
        entries.append(entry)
    return entries
