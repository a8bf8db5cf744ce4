"""Every reason why a cell may not print as the sheet shows it."""

from __future__ import annotations

from pikprint.messages import template, tr
from pikprint.spreadsheets.cells import CellProblem

_RETYPE = tr("format the column as Text and type the value again")
_RECALCULATE = tr("open the file in a spreadsheet, mend the formula if need be, and save it")
_RAISE_BY_HAND = tr("write it another way, such as with ^ or _")

MADE_A_DATE = CellProblem(template("the spreadsheet has turned cell {cells} into a date"), _RETYPE)
SYSTEM_DATE = CellProblem(
    template("cell {cells} is a date that each computer shows in its own way"),
    tr("give it a format such as yyyy-mm-dd, or format the column as Text and type it again"),
)
UNKNOWN_LOOK = CellProblem(template("the file does not say how cell {cells} is shown"), _RETYPE)
NO_RESULT = CellProblem(template("the formula in cell {cells} has no result"), _RECALCULATE)
ERROR = CellProblem(template("cell {cells} shows an error"), _RECALCULATE)
RAISED_SIGNS = CellProblem(
    template("cell {cells} has raised or lowered signs that cannot be printed"), _RAISE_BY_HAND
)

RAISED_LETTERS = CellProblem(
    template("raised or lowered letters are printed on the line: {cells}"),
    _RAISE_BY_HAND,
    refuses=False,
)
OLD_RESULT = CellProblem(
    template("results of formulas may be out of date: {cells}"), _RECALCULATE, refuses=False
)
CONDITIONAL_LOOK = CellProblem(
    template("a conditional format may show these cells otherwise than they print: {cells}"),
    tr("check those cards, or give the cells an ordinary number format"),
    refuses=False,
)
HIDDEN_COLUMN = CellProblem(
    template("cells in hidden columns are used: {cells}"),
    tr("delete the column if it is not meant for the cards"),
    refuses=False,
)
EXPORTED_ERROR = CellProblem(
    template("what looks like a spreadsheet's error is printed: {cells}"),
    _RECALCULATE,
    refuses=False,
)
MEDIA = CellProblem(
    template("pictures and sounds inside cells are left out: {cells}"),
    tr("name each picture in a column `image`"),
    refuses=False,
)
CLOZE = CellProblem(
    template("Anki's cloze gaps are printed as typed, with their answers: {cells}"),
    tr("write the question in one column and the answer in the next"),
    refuses=False,
)
