"""Sets each task in a panel, with room to write its answer or with that written in."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from pikprint.art.figures import centred
from pikprint.colours import WHITE
from pikprint.content.tasks import PlainCard, RowTask, TakeTask, Task
from pikprint.documents.blocks import task_figures as figures
from pikprint.documents.blocks.column import Column
from pikprint.documents.blocks.stacking import Box, abreast, beside, in_rows, stack, unmirrored
from pikprint.documents.blocks.task_figures import CARD_PITCH, SUM_BOXES_WIDTH
from pikprint.drawing.lines import TooLong
from pikprint.drawing.paths import box, circle, line
from pikprint.drawing.pen import Align, Pen
from pikprint.layout.geometry import Rect

BETWEEN = 2.4
PADDING = 2.2
NUMBER_WIDTH = 8.0
_END = 1.4
"""More padding at a panel's end, where boxes would seem to touch its border."""
_LABEL, _ARROW, _APART = 4.6, 8.0, 4.0
_LARGEST_CARD, _LARGEST_SUM, _LARGEST_PLACE = 1.0, 11.0, 10.0
_LABEL_TYPE, _LEAST_LABEL = 3.1, 1.6
_MOST_IN_HALF = 5
"""Cards in a panel of half the page's width."""


class Filling(NamedTuple):
    """How a sheet's panels are made to fill its page."""

    zoom: float = 1
    air: float = 0
    """Added above and below what a panel holds."""


def card_count(task: Task) -> int:
    return len(task.hand) + (len(task.table) if isinstance(task, TakeTask) else 0)


def is_half(task: Task) -> bool:
    if isinstance(task, RowTask):
        return not task.hand
    return len(task.sums) == 1 and card_count(task) <= _MOST_IN_HALF


def task_number(column: Column, number: int) -> Box:
    deep, solid, radius = column.artist.heading_colours.deep, column.artist.ink.fills, 3.0

    def draw(pen: Pen) -> None:
        pen.shape(circle(radius, -radius, radius), deep if solid else None, deep, 0.3)
        centred(pen, str(number), radius, -radius, 4, WHITE if solid else deep)

    return Box(2 * radius, draw)


def arrow(column: Column, width: float, way: int = 1) -> Box:
    """It points on along the line, or with a `way` of -1, back."""
    x, tip = width / 2, width / 2 + 1.6 * way
    head = [(x + 0.2 * way, 1.4), (tip, 0), (x + 0.2 * way, -1.4)]
    path = line([(x - 1.6 * way, 0), (tip, 0)]) + line(head)
    return Box(0, lambda pen: pen.shape(path, None, column.artist.ink.text, 0.45))


class TaskPanels:
    """Cards and boxes have one size in all the panels that share a shape."""

    def __init__(self, column: Column, tasks: Sequence[Task], filling: Filling) -> None:
        self.column, self.artist, self.filling = column, column.artist, filling
        self.most_cards = max(map(card_count, tasks))
        rows = [task for task in tasks if isinstance(task, RowTask) and task.hand]
        self.most_places = 1 + max((len(task.places) for task in rows), default=0)

    def _labelled(self, key: str, content: Box, width: float, align: Align = "left") -> Box:
        words, x = self.artist.lang(key), 1 if align == "left" else width - 1
        size = min(_LABEL_TYPE, (width - 1) / (self.artist.typeface.width(words) or 1))
        if size < _LEAST_LABEL:
            raise TooLong(words)

        def draw(pen: Pen) -> None:
            pen.text(x, -_LABEL * 0.66, words, size, self.artist.ink.text, align=align)

        return stack([Box(_LABEL, draw), content])

    def _spread(self, key: str, cards: Sequence[PlainCard], scale: float, solved: bool) -> Box:
        row = figures.cards(self.artist, cards, scale, solved)
        return self._labelled(key, row, max(len(cards), 2) * CARD_PITCH * scale + _APART / 2)

    def _card_scale(self, width: float) -> float:
        return min(_LARGEST_CARD * self.filling.zoom, width / self.most_cards / CARD_PITCH)

    def _position(self, task: TakeTask, width: float, solved: bool) -> Box:
        """The hand ends where the room does, next to the sums."""
        scale = self._card_scale(width - _ARROW)
        table_ends = len(task.table) * CARD_PITCH * scale
        hand_starts = width - len(task.hand) * CARD_PITCH * scale
        between = stack([Box(_LABEL), arrow(self.column, hand_starts - table_ends)])
        return abreast(
            (0, self._spread("common.table", task.table, scale, solved)),
            (table_ends, between),
            (hand_starts, self._spread("common.hand", task.hand, scale, solved)),
        )

    def _sums(self, task: TakeTask, height: float, solved: bool) -> Box:
        return stack(
            figures.sum_boxes(self.artist, one, height, solved, task.sign_given)
            for one in task.sums
        )

    def _take(self, task: TakeTask, width: float, solved: bool, half: bool) -> Box:
        height = _LARGEST_SUM * self.filling.zoom
        if half:
            sums = self._sums(task, height * 1.15, solved)
            under = beside(((width - sums.height * SUM_BOXES_WIDTH) / 2, sums))
            air = Box(PADDING * self.filling.zoom + self.filling.air / 2)
            return stack([self._position(task, width, solved), air, under])
        height = min(height, width * 0.31 / SUM_BOXES_WIDTH)
        left, sums = width - height * SUM_BOXES_WIDTH, self._sums(task, height, solved)
        position = self._position(task, left - _APART, solved)
        if sums.height < position.height - _LABEL:
            sums = stack([Box(_LABEL), sums])
        return abreast((0, position), (left, sums))

    def _row(self, task: RowTask, width: float, solved: bool) -> Box:
        largest = _LARGEST_PLACE * self.filling.zoom
        if not task.hand:
            pitch = min(largest, width / (len(task.places) + 1))
            row = figures.decimals(self.artist, task.lead, task.places, pitch, solved)
            # On a right-to-left page, the last digit must keep clear of the task's number.
            spare = width - pitch * (len(task.places) + 1)
            return beside((spare / 2 if self.artist.typeface.rtl else 0, row))
        pitch = min(largest * 1.2, width * 0.52 / self.most_places)
        row_ends = pitch * self.most_places
        scale = min(self._card_scale(width - row_ends - _ARROW), self.filling.zoom * 0.9)
        hand_width = len(task.hand) * CARD_PITCH * scale
        # Every row ends at the same place, so that its empty boxes are next to the hand.
        row_starts = row_ends - pitch * (len(task.places) + 1)
        given = pitch * (1 + sum(not place.asked for place in task.places))
        held = figures.cards(self.artist, task.hand, scale, solved)
        row = figures.decimals(self.artist, task.lead, task.places, pitch, solved)
        level = Box(max(0, held.height - row.height) / 2)
        align: Align = "right" if self.artist.typeface.rtl else "left"
        label_room = given if self.artist.typeface.rtl else row_ends - row_starts
        between = min(2 * _ARROW, width - row_ends - hand_width)
        hand = self._labelled("common.hand", held, max(hand_width, 2 * CARD_PITCH * scale), align)
        picture = beside(
            (row_starts, stack([level, self._labelled("worksheets.row", row, label_room, align)])),
            (row_ends, stack([Box(_LABEL + held.height / 2), arrow(self.column, between, -1)])),
            (row_ends + between, hand),
        )
        # Decimals run from left to right in every language, and so the whole task does.
        return unmirrored(picture, width)

    def _panel(self, task: Task, width: float, number: int | None, solved: bool) -> Box:
        """With no number it is the example, which is tinted and takes the page's width."""
        inner = width - NUMBER_WIDTH - 2 * PADDING - _END
        if isinstance(task, TakeTask):
            content = self._take(task, inner, solved, width < self.column.width)
            if solved and task.note:
                content = stack([content, *replace(self.column, width=inner).lines(task.note, 0.8)])
        else:
            content = self._row(task, inner, solved)
        above = PADDING + self.filling.air
        frame = Rect(0.2, -content.height - 2 * above, width - 0.2, 0)
        colours = self.artist.heading_colours
        tint = colours.tint.towards(WHITE, 0.5) if colours.tint and not number else None
        edge, dash = (self.artist.ink.rule, ()) if number else (colours.accent, (1.2, 1.2))
        behind = Box(frame.height, lambda pen: pen.shape(box(frame, 3), tint, edge, 0.25, dash))
        mark = task_number(self.column, number) if number else Box(0)
        return beside(
            (0, behind),
            (PADDING, stack([Box(PADDING), mark])),
            (PADDING + NUMBER_WIDTH, stack([Box(above), content])),
        )

    def example(self, task: Task) -> Box:
        return self._panel(task, self.column.width, None, True)

    def rows(self, tasks: Sequence[Task], first: int, solved: bool) -> list[Box]:
        """Numbered from `first`, two abreast where they are small enough."""
        across = 2 if all(map(is_half, tasks)) else 1
        width = (self.column.width - BETWEEN * (across - 1)) / across
        panels = [self._panel(task, width, n, solved) for n, task in enumerate(tasks, first)]
        return [stack([row, Box(BETWEEN)]) for row in in_rows(panels, across, width + BETWEEN)]
