"""Every reason why a cell may not print as the sheet shows it."""

from typing import NamedTuple

from pikprint.messages import template, tr
from pikprint.text.formulas import MEND_FORMULA


class CellProblem(NamedTuple):
    """Why a cell may not print as it is shown. It is reported only if the cell is printed."""

    message: str
    """A template with `{cells}`."""
    hint: str
    refuses: bool = True


_RETYPE = tr("format the column as Text and type the value again")
_RECALCULATE = tr("open the file in a spreadsheet, mend the formula if need be, and save it")
_INSERT = tr("put a PNG or JPEG picture of it in the cell instead")

MADE_A_DATE = CellProblem(template("the spreadsheet has turned cell {cells} into a date"), _RETYPE)
SYSTEM_DATE = CellProblem(
    template("cell {cells} is a date that each computer shows in its own way"),
    tr("give it a format such as yyyy-mm-dd, or format the column as Text and type it again"),
)
UNKNOWN_LOOK = CellProblem(template("the file does not say how cell {cells} is shown"), _RETYPE)
NO_RESULT = CellProblem(template("the formula in cell {cells} has no result"), _RECALCULATE)
ERROR = CellProblem(template("cell {cells} shows an error"), _RECALCULATE)
CONDITIONAL_LOOK = CellProblem(
    template("a conditional format may show these cells otherwise than they print: {cells}"),
    tr("give the cells an ordinary number format, and remove the conditional one"),
)
FORMULA = CellProblem(template("the formula in cell {cells} cannot be set"), MEND_FORMULA)
GAPS = CellProblem(
    template("the gaps in cell {cells} cannot be made into cards"),
    tr("put them in the note's first field, and close each with two braces"),
)
ONLY_SOUND = CellProblem(
    template("cell {cells} holds only a sound"), tr("type its words, or delete the row")
)
DRAWING = CellProblem(
    template("cell {cells} has a shape or a chart that cannot be printed"), _INSERT
)
NO_PICTURE = CellProblem(
    template("the picture in cell {cells} is not stored in the file in a form that can be printed"),
    _INSERT,
)
CHANGED_PICTURE = CellProblem(
    template("the picture in cell {cells} is cropped, flipped or turned"),
    tr("in your spreadsheet, choose Save As and then xlsx"),
)
NO_FILE = CellProblem(
    template("the picture that cell {cells} names is not beside the list"),
    tr("put it there, or Anki's folder collection.media; to print a file's name, put it in “ ”"),
)
PICTURES = CellProblem(
    template("cell {cells} gives one side of a card a second picture"),
    tr("keep one; that of a hidden row may have slipped under it"),
)

OLD_RESULT = CellProblem(
    template("results of formulas may be out of date: {cells}"), _RECALCULATE, refuses=False
)
SOUND = CellProblem(template("sounds are left out: {cells}"), "", refuses=False)
