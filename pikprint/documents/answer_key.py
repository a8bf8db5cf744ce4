"""The answers to several worksheets: a line for each task, to mark from at a glance."""

from functools import partial

from pikprint.art.figures import centred
from pikprint.content.tasks import RowTask, TakeTask, Task, Worksheet
from pikprint.documents.blocks import task_figures as figures
from pikprint.documents.blocks.column import Column
from pikprint.documents.blocks.stacking import Box, abreast, beside, stack, together
from pikprint.documents.blocks.task_figures import CARD_PITCH
from pikprint.documents.blocks.task_panels import NUMBER_WIDTH, arrow, task_number
from pikprint.drawing.paths import box
from pikprint.drawing.pen import Pen
from pikprint.layout.geometry import Rect

_CARD_SCALE, _PLACE = 0.5, 7.0
_ARROW, _APART, _AIR = 5.5, 5.0, 0.8
_SUM_SIZE, _CHIP = 4.0, 7.4


def _sums(column: Column, task: TakeTask, across: int) -> Box:
    """Each step in a column of its own, so that the eye can run down the page."""
    artist, pitch = column.artist, column.width / across

    def draw(pen: Pen) -> None:
        for index, one in enumerate(task.sums):
            words = f"{one.left} {one.sign} {one.right} = {one.result}"
            size = min(_SUM_SIZE, (pitch - 4) / artist.typeface.width(words, True))
            chip = Rect(index * pitch, -_CHIP / 2, (index + 1) * pitch - 1.5, _CHIP / 2)
            pen.shape(box(chip, 1.5), None, artist.ink.rule, 0.2)
            centred(pen, words, *chip.centre, size, figures.answer_colour(artist))

    return Box(0, draw)


def _take(column: Column, task: TakeTask, steps: int) -> Box:
    """Only the cards that are played. `steps` are the most on the sheet."""
    taken, held = ([card for card in cards if card.played] for cards in (task.table, task.hand))
    shown = partial(figures.cards, column.artist, scale=_CARD_SCALE, solved=True, ring=False)
    pitch = CARD_PITCH * _CARD_SCALE
    table = (steps + 1) * pitch
    sums = table + _ARROW + pitch + _APART
    row = abreast(
        (table - len(taken) * pitch, shown(taken)),
        (table, arrow(column, _ARROW)),
        (table + _ARROW, shown(held)),
        (sums, _sums(column.narrower(sums), task, steps)),
    )
    return stack([row, *(column.lines(task.note, 0.8) if task.note else ())])


def _row(column: Column, task: RowTask) -> Box:
    places = [place for place in task.places if place.tile]
    row = figures.decimals(column.artist, task.lead, places, _PLACE, True)
    # On a right-to-left page, the last digit must keep clear of the task's number.
    spare = max(0, min(_APART, column.width - _PLACE * (len(places) + 1)))
    return beside((spare if column.artist.typeface.rtl else 0, row))


def _line(column: Column, task: Task, number: int, steps: int) -> Box:
    inner = column.narrower(NUMBER_WIDTH)
    answer = _take(inner, task, steps) if isinstance(task, TakeTask) else _row(inner, task)
    row = abreast((0, task_number(column, number)), (NUMBER_WIDTH, answer))
    return stack([column.rule(0.15), Box(_AIR), row, Box(_AIR)])


def answers(column: Column, title: str, sheet: Worksheet) -> list[Box]:
    """They stay together on one page. Short answers go in two columns."""
    steps = max((len(task.sums) for task in sheet.tasks if isinstance(task, TakeTask)), default=0)
    own = column if steps > 1 else column.narrower((column.width + _APART) / 2)
    lines = [_line(own, task, number, steps) for number, task in enumerate(sheet.tasks, 1)]
    if own is not column:
        middle = (len(lines) + 1) // 2
        lines = [beside((0, stack(lines[:middle])), (own.width + _APART, stack(lines[middle:])))]
    heading = column.lines(title, 1.2, True, column.artist.heading_colours.deep)
    return [*together([*heading, Box(0.8), *lines]), Box(_APART)]
