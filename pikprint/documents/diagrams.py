"""The two games' core rules as pictures: a chain of sums, and cards that go on with a row."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil

from pikprint.art.figures import numeral
from pikprint.cards import Card
from pikprint.colours import WHITE, Colour
from pikprint.content.pages import Run, Sum
from pikprint.documents.boxes import Box
from pikprint.documents.column import Column
from pikprint.drawing.paths import box, circle, curve, polygon
from pikprint.drawing.pen import Pen
from pikprint.drawing.text import write
from pikprint.layout.geometry import Point, Rect

_CARD = 0.86
"""A card's share of the width that it is given."""
_SUM, _BETWEEN = 3.26, 0.18
"""From one sum to the next, and the space between them, in the widths given to cards."""
_LEAST_PITCH = 2.2
"""In ems. Any less, and a card's number cannot be read."""


def _arrow(pen: Pen, start: Point, level: float, end: Point, colour: Colour, head: float) -> None:
    """From `start` to the height `level`, across, and up to `end`."""
    (x, y), (to_x, to_y) = start, end
    base, bend = to_y - head, max(-head, min(head, (to_x - x) / 2))
    turn = level + (abs(bend) if y > level else -abs(bend))
    path = curve(
        start,
        (x, turn),
        (x, level, x, level, x + bend, level),
        (to_x - bend, level),
        (to_x, level, to_x, level, to_x, min(base, level + abs(bend))),
        (to_x, base),
    )
    pen.shape(path, None, colour, head * 0.2)
    pen.shape(polygon([end, (to_x - head / 2, base), (to_x + head / 2, base)]), colour)


def _card(pen: Pen, column: Column, card: Card, at: Point, width: float, lit: bool) -> None:
    style = column.style
    if lit:
        frame = Rect.around(*at, width, width * style.aspect).grown(width * 0.014)
        pen.shape(box(frame, width * 0.08), None, style.heading_colours.deep, width * 0.057)
    style.draw_miniature(pen, card, *at, width)


def _pitch(column: Column, height: float) -> float:
    """The width to give a card, so that it is at most `height` high and as wide."""
    return height / max(1, column.style.aspect) / _CARD


def calculation(column: Column, sums: Sequence[Sum], card_height: float) -> Box:
    """A tile for each sum, with each number under its card.

    An answer on the way has a ring, and an arrow takes it on to the next sum.
    """
    style, deep = column.style, column.style.heading_colours.deep
    most = max(1, int(column.width // (_SUM * _LEAST_PITCH * column.size)))
    rows = ceil(len(sums) / most)
    across = ceil(len(sums) / rows)
    pitch = min(_pitch(column, card_height), column.width / (across * _SUM - _BETWEEN))
    size, tall, edge = pitch * 0.37, pitch * _CARD * style.aspect, pitch * 0.1
    tile = Rect(0, -edge - tall - size * 2, (_SUM - _BETWEEN) * pitch, 0)
    height = tile.height + size * (1 if across > 1 else 0.4)

    def tile_of(step: int) -> Rect:
        row, cell = divmod(step, across)
        return tile.moved(cell * _SUM * pitch, -row * height)

    def place(pen: Pen, step: int, term: float) -> Point:
        """The middle of a number. A sum runs from left to right in every language."""
        side = (1 - term) if pen.right_to_left else (term - 1)
        return tile_of(step).centre[0] + side * pitch, tile_of(step).bottom + size

    def draw(pen: Pen) -> None:
        for step in range(len(sums)):
            pen.shape(box(tile_of(step), pitch * 0.16), WHITE, style.ink.rule, 0.15)
        for step, one in enumerate(sums):
            for index, term in enumerate((one.left, one.right, one.result)):
                x, y = place(pen, step, index)
                if term.card:
                    above = x, y + size + tall / 2
                    _card(pen, column, term.card, above, pitch * _CARD, lit=index == 2)
                    continue
                radius = pitch * 0.3
                pen.shape(circle(x, y, radius), style.heading_colours.tint, deep, size * 0.06)
                if index < 2 and step % across:
                    start = place(pen, step - 1, 2)[0], y - radius
                    level = y - size * (1.5 + 0.3 * (step % 2) * pen.right_to_left)
                    _arrow(pen, start, level, (x, y - radius), deep, size * 0.4)
        for step, one in enumerate(sums):
            for index, words in enumerate(str(one).split(" ")):
                x, y = place(pen, step, index / 2)
                shown = min(size, pitch * 0.48 / style.typeface.width(words, True))
                pen.text(x, y - shown * 0.35, words, shown, style.ink.text, True, "centre")

    return Box(rows * height, draw)


def run(column: Column, shown: Run, card_height: float) -> Box | None:
    """The row with its next places, and arrows to them from the hand. None if it is too wide."""
    style, deep, size = column.style, column.style.heading_colours.deep, column.size
    laid, held = shown.laid.cards, shown.held.cards
    lead = 0.4 + 0.2 * len(shown.lead)
    row = lead + len(laid) + len(shown.wanted)
    in_line = column.width / (row + 0.5 + len(held)) >= _LEAST_PITCH * size * 1.15
    places = row + 0.5 + len(held) if in_line else max(row, len(held))
    pitch = min(_pitch(column, card_height), column.width / places)
    if pitch < _LEAST_PITCH * size:
        return None
    width, label, lane = pitch * _CARD, size * 1.6, size * 0.55
    tall = width * style.aspect
    free = [(card.number, index) for index, card in enumerate(held) if shown.held.lit[index]]
    moves = [
        free.pop([digit for digit, _ in free].index(wanted))[1]
        for wanted in shown.wanted[: len(free)]
    ]
    lanes = lane * (len(moves) + 1.6)
    row_y, hand_x = -label - tall / 2, (row + 0.5) * pitch if in_line else 0
    hand_y = row_y if in_line else row_y - tall - lanes
    height = label + tall + lanes + (0 if in_line else tall + label)

    def caption(pen: Pen, words: str, left: float, cards: float, top: float) -> None:
        room = Rect(left, top - label, left + max(cards, 2.5) * pitch, top)
        write(
            pen, words, room, size * column.label_scale, style.ink.text, True, "centre", size * 0.5
        )

    def draw(pen: Pen) -> None:
        # Decimals run from left to right in every language, and so the whole picture does.
        with pen.unmirrored(places * pitch / 2):
            caption(pen, shown.laid.label, 0, lead + len(laid), 0)
            top = 0 if in_line else label - height
            caption(pen, shown.held.label, hand_x, len(held), top)
            whole = Rect.around(lead * pitch / 2, row_y, lead * pitch * 0.85, width * 0.45)
            numeral(pen, shown.lead, whole, style.ink.text)
            for index, card in enumerate(laid):
                _card(pen, column, card, ((lead + index + 0.5) * pitch, row_y), width, False)
            for index, digit in enumerate(shown.wanted):
                x, filled = (lead + len(laid) + index + 0.5) * pitch, index < len(moves)
                edge = deep if filled else style.ink.rule
                gap = Rect.around(x, row_y, width, tall)
                pen.shape(box(gap, width * 0.08), WHITE if filled else None, edge, 0.3, (0.9, 0.9))
                numeral(pen, str(digit), Rect.around(x, row_y, width, min(gap.size) * 0.36), deep)
                if filled:
                    start = hand_x + (moves[index] + 0.5) * pitch
                    low = gap.bottom - lane * (len(moves) - index + 0.9)
                    end = gap.bottom if in_line else hand_y + tall / 2
                    _arrow(pen, (start, end), low, (x, gap.bottom - 0.3), deep, size * 0.45)
            for index, (card, lit) in enumerate(zip(held, shown.held.lit, strict=True)):
                _card(pen, column, card, (hand_x + (index + 0.5) * pitch, hand_y), width, lit)

    return Box(height, draw)
