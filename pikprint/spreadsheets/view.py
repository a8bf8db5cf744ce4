"""A sheet as a table to look at and edit, where the user settles what is unclear."""

from __future__ import annotations

from typing import NamedTuple

from pikprint.problems import Problem
from pikprint.spreadsheets import entries
from pikprint.spreadsheets.cells import Cell, letter, used_columns
from pikprint.spreadsheets.opening import likeliest_sheets, open_book
from pikprint.spreadsheets.options import SheetOptions
from pikprint.spreadsheets.plan import Certainty, make_plan
from pikprint.spreadsheets.rows import card_rows


class ProblemAt(NamedTuple):
    """A cell that is left empty, by its indexes in `Grid.rows`."""

    row: int
    column: int
    problem: Problem


class SheetView(NamedTuple):
    sheets: list[str]
    """The visible ones. A text file has none."""
    sheet: str | None
    letters: list[str]
    """Of the columns, which are only those that hold something."""
    headings: list[str] | None
    rows: list[list[str]]
    lines: list[int]
    """Where each row is in the file."""
    columns: dict[str, str]
    """A card's keys to headings or letters, as a `SheetOptions` takes them."""
    sure: bool
    """The sheet, the header and the columns were all given or evident."""
    warnings: list[Problem]
    problems: list[ProblemAt]
    """In any column, since the user has yet to say which are printed."""


def read_grid(data: bytes, name: str, request: SheetOptions) -> SheetView:
    book = open_book(data, name, request)
    sheet, *rivals = likeliest_sheets(book, name, request)
    plan = make_plan(sheet, name, request)
    warnings = [*sheet.warnings, *plan.problems]
    rows = card_rows(plan, sheet, name, warnings)
    headings = plan.headings
    used = sorted({*headings, *used_columns(rows)})
    entries.report_cells(
        entries.cells_with_problems(rows, plan, headings.values()), name, [], warnings
    )
    keys = {column: key for key, column in plan.columns.items()}
    problems = [
        ProblemAt(
            index, used.index(column), entries.about_cells(problem, [(row.line, column)], name)
        )
        for index, row in enumerate(rows)
        for column, cell in sorted(row.cells.items())
        if (problem := cell.problem) and problem.refuses
    ]

    def shown(cell: Cell | None, column: int) -> str:
        if cell is None or (cell.problem and cell.problem.refuses):
            return ""
        return entries.value_for(keys.get(column, ""), cell)

    return SheetView(
        sheets=book.names,
        sheet=sheet.name or None,
        letters=list(map(letter, used)),
        headings=[headings.get(column, "") for column in used] if plan.header else None,
        rows=[[shown(row.cells.get(column), column) for column in used] for row in rows],
        lines=[row.line for row in rows],
        columns={key: plan.name_of(column) for key, column in plan.columns.items()},
        sure=plan.certainty is Certainty.SURE and not (rivals or plan.problems or plan.cards_above),
        warnings=warnings,
        problems=problems,
    )
