"""A sheet as a table to look at, where the user settles what is unclear."""

from typing import Any, NamedTuple

from pikprint.problems import Problem
from pikprint.spreadsheets import cell_problems, entries, questions
from pikprint.spreadsheets.cells import letter, used_columns
from pikprint.spreadsheets.header import looks_like_headings
from pikprint.spreadsheets.limits import refuse_if_cut
from pikprint.spreadsheets.opening import likeliest_sheets, open_book
from pikprint.spreadsheets.options import SheetOptions
from pikprint.spreadsheets.plan import make_plan
from pikprint.spreadsheets.rows import card_rows
from pikprint.spreadsheets.separators import NO_SEPARATOR, name_of
from pikprint.text.marking import is_no_file


class ProblemAt(NamedTuple):
    """A cell that is left empty, by its indexes in `SheetView.rows`."""

    row: int
    column: int
    problem: Problem


class PictureAt(NamedTuple):
    row: int
    column: int
    name: str


class SheetView(NamedTuple):
    sheets: list[str]
    """The visible ones. A text file has none."""
    sheet: str | None
    letters: list[str]
    """Of the columns, which are only those that hold something."""
    headings: list[str] | None
    rows: list[list[str]]
    columns: dict[str, str]
    """A card's keys to headings or letters, as a `SheetOptions` takes them."""
    warnings: list[Problem]
    problems: list[ProblemAt]
    """In any column, since the user has yet to say which are printed."""
    cards: list[Any]
    """As a deck file lists them."""
    files: dict[str, bytes]
    """The pictures within the workbook."""
    missing: list[str]
    """The pictures that the cards name, and that are not at hand."""
    pictures: list[PictureAt]
    separator: str | None
    offered_separator: str | None
    may_be_headings: bool
    """The first row was taken for a card."""


def read_grid(data: bytes, name: str, request: SheetOptions) -> SheetView:
    request = request._replace(source=name)
    book = open_book(data, request)
    sheet = likeliest_sheets(book, request)[0]
    refuse_if_cut(sheet, name)
    plan = make_plan(sheet, request)
    rows, warnings, asked = card_rows(plan, sheet, request)
    asked = [*questions.about_separator(sheet, request), *asked]
    headings = plan.headings
    used = sorted({*headings, *used_columns(rows)})
    keys = {column: key for key, column in plan.columns.items()}
    maker = entries.EntryMaker(plan, request)
    cards = maker.entries(rows)
    if crowded := maker.problems.get(cell_problems.PICTURES):
        asked.append(entries.about_cells(cell_problems.PICTURES, crowded, name))
    named = dict.fromkeys(str(card.get(key, "")) for card in cards for key in entries.PICTURE_KEYS)
    outside = (one for one in named if one and one not in maker.files)
    missing = [one for one in outside if not (is_no_file(one) or request.has_file(one))]

    shown = [[""] * len(used) for _ in rows]
    problems, pictures = [], []
    for index, row in enumerate(rows):
        for column, cell in sorted(row.cells.items()):
            position = used.index(column)
            if cell.problem and cell.problem.refuses:
                problem = entries.about_cells(cell.problem, [(row.line, column)], name)
                problems.append(ProblemAt(index, position, problem))
            else:
                shown[index][position] = entries.value_for(keys.get(column, ""), cell)
            for picture in maker.with_named_picture(cell).pictures:
                path = maker.name_of(picture, row.line, column)
                pictures.append(PictureAt(index, position, path))

    separator = None if sheet.separator == NO_SEPARATOR else sheet.separator
    has_further_lines = sheet.separator == "\t" and sheet.unparted
    offered = sheet.separator if has_further_lines else sheet.offered_separator
    return SheetView(
        sheets=book.names,
        sheet=sheet.name or None,
        letters=list(map(letter, used)),
        headings=[headings.get(column, "") for column in used] if plan.header else None,
        rows=shown,
        columns={key: plan.name_of(column) for key, column in plan.columns.items()},
        warnings=[*sheet.warnings, *plan.problems, *asked, *warnings, *maker.told(False)],
        problems=problems,
        cards=cards,
        files=maker.files,
        missing=missing,
        pictures=pictures,
        separator=separator and name_of(separator),
        offered_separator=offered and name_of(offered),
        may_be_headings=bool(
            rows and not plan.header and looks_like_headings(rows, request.language)
        ),
    )
