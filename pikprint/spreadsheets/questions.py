"""What we ask when a file leaves things open. Each hint is a line to paste."""

import re
from collections.abc import Iterator, Mapping

from pikprint.messages import Option, abridged, in_runs, quoted, tr
from pikprint.problems import Problem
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


def _flags(request: SheetOptions) -> str:
    flags = [f'{Option("sheet")} "{request.sheet}"'] if request.sheet else []
    flags += [f'{Option("separator")} "{request.separator}"'] if request.separator else []
    flags += ["--no-header"] if request.header is False else []
    flags += [f'{Option("columns")} "{_pairs(request.columns)}"'] if request.columns else []
    return " ".join(flags)


def _deck_line(request: SheetOptions) -> str:
    parts = [f"file: {_yaml(request.source)}"]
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
    names = {key: plan.name_of(column) for key, column in plan.columns.items()}
    only_letters = all(names[key] == letter(column) for key, column in plan.columns.items())
    header = (plan.header is not None) if only_letters else None
    return request._replace(columns=names, header=header)


def _line_for(saying: SheetOptions) -> str:
    """For a deck file, or for the command where there is none."""
    return _flags(saying) if saying.is_deck else _deck_line(saying)


def _other_way(plan: ColumnPlan, sheet: Sheet, request: SheetOptions) -> str:
    """The line that reads the sheet without the plan's headings, or with some where it has none."""
    if plan.header:
        return _line_for(_saying(without_header(sheet, request), request))
    header, below = first_full_row(sheet.rows), sheet.rows[1:2]
    if below and len(sheet.rows[0].cells) == 1 and strength_of(below[0]).exact:
        header = header._replace(position=1)  # What is above it would then be a title.
    return _line_for(_saying(under_header(sheet, header, request), request))


def which_columns(plan: ColumnPlan, sheet: Sheet, request: SheetOptions) -> Problem:
    row, saying = plan.header or plan.body[0], _saying(plan, request)
    cells = abridged((quoted(text) for _, text in sorted(row.texts.items()) if text), 30)
    values = {"line": _deck_line(saying), "pairs": _pairs(saying.columns)}
    if plan.certainty is Certainty.COLUMNS_UNCLEAR:
        hint = tr('write `{line}` in the deck, or give {--columns} "{pairs}"', **values)
    elif plan.header:
        hint = tr(
            'write `{line}` in the deck, or give {--columns} "{pairs}"; '
            "if this row is a card, write `{other}`",
            other=_other_way(plan, sheet, request),
            **values,
        )
    else:
        hint = tr(
            'write `{line}` in the deck, or give {--columns} "{pairs}"; '
            "if this row holds headings, write `{other}`",
            other=_other_way(plan, sheet, request),
            **values,
        )
    message = tr("it is not clear which of these columns to print: {cells}", cells=cells)
    return Problem(request.place(row.line), message, hint)


def first_row_assumed(plan: ColumnPlan, sheet: Sheet, request: SheetOptions) -> Problem:
    row = plan.body[0]
    cells = abridged(map(quoted, row.texts.values()))
    message = tr("no headings were found, so the first row is a card: {cells}", cells=cells)
    hint = tr(
        "if that is right, `{line}` says so; if this row holds headings, write `{other}`",
        line=_line_for(_saying(plan, request)),
        other=_other_way(plan, sheet, request),
    )
    return Problem(request.place(row.line), message, hint)


def about_separator(sheet: Sheet, request: SheetOptions) -> Iterator[Problem]:
    def line_for(separator: str) -> str:
        return _line_for(request._replace(separator=name_of(separator)))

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
        yield Problem(request.place(row.line), message, hint)
    if sheet.parted_twice and sheet.separator:
        message = tr(
            "these lines have {sign} more than once: {lines}",
            sign=quoted(sheet.separator),
            lines=in_runs(sheet.parted_twice),
        )
        hint = tr("to part each at the first, write `{line}`", line=line_for(sheet.separator))
        if request.separator:
            hint = tr("put a space on each side of the one that parts the front from the back")
        yield Problem(request.place(sheet.parted_twice[0]), message, hint)


def _name_one(sheet: Sheet, request: SheetOptions) -> str:
    if request.is_deck:
        flag = _flags(SheetOptions(sheet.name))
        return tr("choose one with `{flag}`, or hide the others", flag=flag)
    line = _deck_line(request._replace(sheet=sheet.name))
    return tr("choose one with `{line}` in the deck, or hide the others", line=line)


def which_sheet(sheets: list[Sheet], request: SheetOptions) -> Problem:
    message = tr(
        "{file} has cards on more than one sheet: {sheets}",
        file=quoted(request.source),
        sheets=abridged(sheet.name for sheet in sheets),
    )
    return Problem(None, message, _name_one(sheets[0], request))


def other_sheets(chosen: Sheet, others: list[Sheet], request: SheetOptions) -> Problem:
    message = tr(
        "the cards come from the sheet {sheet}, and none from {others}",
        sheet=quoted(chosen.name),
        others=abridged(quoted(sheet.name) for sheet in others),
    )
    return Problem(request.place(), message, _name_one(chosen, request))
