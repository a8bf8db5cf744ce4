"""What we ask when a file leaves things open. Each hint is a line to paste."""

import re
from collections.abc import Iterator, Mapping

from pikprint.messages import Option, abridged, in_runs, quoted, tr
from pikprint.problems import Place, Problem
from pikprint.spreadsheets.cells import Sheet, letter
from pikprint.spreadsheets.header import first_full_row, strength_of
from pikprint.spreadsheets.options import SheetOptions
from pikprint.spreadsheets.plan import Certainty, ColumnPlan, under_header, without_header
from pikprint.spreadsheets.separators import NO_SEPARATOR, name_of
from pikprint.spreadsheets.vocabulary import COLUMNS


def _yaml(text: str) -> str:
    """Single quotes, since the line for the terminal stands in double ones."""
    is_plain = re.fullmatch(r"\w(?:[\w ./()-]*[\w.)])?", text)
    return text if is_plain else "'{}'".format(text.replace("'", "''"))


def _pairs(columns: Mapping[str, str]) -> str:
    return ", ".join(f"{key}: {_yaml(columns[key])}" for key in COLUMNS if key in columns)


def _names(plan: ColumnPlan) -> dict[str, str]:
    return {key: plan.name_of(column) for key, column in plan.columns.items()}


def _flags(request: SheetOptions) -> str:
    flags = [f'{Option("sheet")} "{request.sheet}"'] if request.sheet else []
    flags += [f'{Option("separator")} "{request.separator}"'] if request.separator else []
    flags += ["--no-header"] if request.header is False else []
    flags += [f'{Option("columns")} "{_pairs(request.columns)}"'] if request.columns else []
    return " ".join(flags)


def _deck_line(source: str, request: SheetOptions) -> str:
    parts = [f"file: {_yaml(source)}"]
    if request.sheet:
        parts.append(f"sheet: {_yaml(request.sheet)}")
    if request.separator:
        parts.append(f"separator: {_yaml(request.separator)}")
    if request.header is not None:
        parts.append(f"header: {str(request.header).lower()}")
    if request.columns:
        parts.append(f"columns: {{{_pairs(request.columns)}}}")
    return f"cards: {{{', '.join(parts)}}}"


def _saying(plan: ColumnPlan, request: SheetOptions) -> SheetOptions:
    names = _names(plan)
    only_letters = all(names[key] == letter(column) for key, column in plan.columns.items())
    header = (plan.header is not None) if only_letters else None
    return request._replace(columns=names, header=header)


def _line_for(plan: ColumnPlan, source: str, request: SheetOptions) -> str:
    """For a deck file, or for the command where there is none."""
    saying = _saying(plan, request)
    return _flags(saying) if request.is_deck else _deck_line(source, saying)


def _both_ways(sheet: Sheet, source: str, request: SheetOptions) -> tuple[ColumnPlan, ColumnPlan]:
    """The sheet read with headings, and without."""
    header, below = first_full_row(sheet.rows), sheet.rows[1:2]
    if below and len(sheet.rows[0].cells) == 1 and strength_of(below[0]).exact:
        header = header._replace(position=1)  # What is above it would then be a title.
    headed = under_header(sheet, header, source, request)
    return headed, without_header(sheet, source, request)


def which_columns(plan: ColumnPlan, sheet: Sheet, source: str, request: SheetOptions) -> Problem:
    row = plan.header or plan.body[0]
    cells = abridged((quoted(text) for _, text in sorted(row.texts.items()) if text), 30)
    values = {"line": _deck_line(source, _saying(plan, request)), "pairs": _pairs(_names(plan))}
    if plan.certainty is Certainty.COLUMNS_UNCLEAR:
        hint = tr('write `{line}` in the deck, or give {--columns} "{pairs}"', **values)
    elif plan.header:
        hint = tr(
            'write `{line}` in the deck, or give {--columns} "{pairs}"; '
            "if this row is a card, write `{other}`",
            other=_line_for(_both_ways(sheet, source, request)[1], source, request),
            **values,
        )
    else:
        hint = tr(
            'write `{line}` in the deck, or give {--columns} "{pairs}"; '
            "if this row holds headings, write `{other}`",
            other=_line_for(_both_ways(sheet, source, request)[0], source, request),
            **values,
        )
    message = tr("it is not clear which of these columns to print: {cells}", cells=cells)
    return Problem(Place(source, row.line), message, hint)


def first_row_assumed(
    plan: ColumnPlan, sheet: Sheet, source: str, request: SheetOptions
) -> Problem:
    row = plan.body[0]
    message = tr(
        "no headings were found, so the first row is a card: {cells}",
        cells=abridged(map(quoted, row.texts.values())),
    )
    hint = tr(
        "if that is right, `{line}` says so; if this row holds headings, write `{other}`",
        line=_line_for(plan, source, request),
        other=_line_for(_both_ways(sheet, source, request)[0], source, request),
    )
    return Problem(Place(source, row.line), message, hint)


def about_separator(sheet: Sheet, source: str, request: SheetOptions) -> Iterator[Problem]:
    def line_for(separator: str) -> str:
        saying = request._replace(separator=name_of(separator))
        return _flags(saying) if request.is_deck else _deck_line(source, saying)

    if offered := sheet.offered_separator:
        row = next(row for row in sheet.rows if offered in row.texts.get(0, ""))
        message = tr(
            "it is not clear whether {sign} parts the front from the back in {text}",
            sign=quoted(offered.strip() or name_of(offered)),
            text=quoted(row.cells[0].text),
        )
        hint = tr(
            "if it does, write `{line}`; if not, write `{other}`",
            line=line_for(offered),
            other=line_for(NO_SEPARATOR),
        )
        yield Problem(Place(source, row.line), message, hint)
    if sheet.parted_twice and sheet.separator:
        message = tr(
            "these lines have {sign} more than once: {lines}",
            sign=quoted(sheet.separator),
            lines=in_runs(sheet.parted_twice),
        )
        hint = tr("to part each at the first, write `{line}`", line=line_for(sheet.separator))
        if request.separator:
            hint = tr("put a space on each side of the one that parts the front from the back")
        yield Problem(Place(source, sheet.parted_twice[0]), message, hint)


def _name_one(sheet: Sheet, source: str, request: SheetOptions) -> str:
    if request.is_deck:
        return tr(
            "choose one with `{flag}`, or hide the others", flag=_flags(SheetOptions(sheet.name))
        )
    line = _deck_line(source, request._replace(sheet=sheet.name))
    return tr("choose one with `{line}` in the deck, or hide the others", line=line)


def which_sheet(sheets: list[Sheet], source: str, request: SheetOptions) -> Problem:
    message = tr(
        "{file} has cards on more than one sheet: {sheets}",
        file=quoted(source),
        sheets=abridged(sheet.name for sheet in sheets),
    )
    return Problem(None, message, _name_one(sheets[0], source, request))


def other_sheets(chosen: Sheet, others: list[Sheet], source: str, request: SheetOptions) -> Problem:
    message = tr(
        "the cards come from the sheet {sheet}, and none from {others}",
        sheet=quoted(chosen.name),
        others=abridged(quoted(sheet.name) for sheet in others),
    )
    return Problem(Place(source), message, _name_one(chosen, source, request))
