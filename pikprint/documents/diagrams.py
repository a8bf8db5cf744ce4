"""The two games' core rules as pictures: a chain of sums, and cards that go on with a row."""

from __future__ import annotations

from collections.abc import Sequence
from math import copysign

from pikprint.art.figures import draw_sign, numeral
from pikprint.art.style import Style
from pikprint.cards import Card
from pikprint.colours import WHITE, Colour
from pikprint.content.pages import Run, Sum, Term
from pikprint.documents.boxes import Box
from pikprint.documents.column import Column
from pikprint.drawing.paths import box, circle, curve, polygon
from pikprint.drawing.pen import Align, Pen
from pikprint.layout.geometry import Point, Rect

_CARD = 0.84
"""A card's share of the width that it is given."""
_TERM, _ACROSS, _DOWN = 0.8, 1.62, 1.42
"""In heights of a sum: a number's width, the way to the next number, and to the next sum."""
SUM_WIDTH = 2 * _ACROSS + _TERM + 0.1
_LEAST_PITCH = 2.2
"""In ems. Any less, and a card's number cannot be read."""


def _arrow(pen: Pen, start: Point, level: float, end: Point, colour: Colour, head: float) -> None:
    """From `start` to the height `level`, across, and up or down to `end`."""
    (x, y), (to_x, to_y) = start, end
    base = to_y - copysign(head, to_y - level)
    bend = min(head, abs(to_x - x) / 2, abs(y - level), abs(base - level))
    way = copysign(bend, to_x - x)
    path = curve(
        start,
        (x, level + copysign(bend, y - level)),
        (x, level, x, level, x + way, level),
        (to_x - way, level),
        (to_x, level, to_x, level, to_x, level + copysign(bend, to_y - level)),
        (to_x, base),
    )
    pen.shape(path, None, colour, head * 0.2)
    pen.shape(polygon([end, (to_x - head / 2, base), (to_x + head / 2, base)]), colour)


def _card(pen: Pen, column: Column, card: Card, at: Point, width: float, lit: bool) -> None:
    style = column.style
    if lit:
        frame = Rect.around(*at, width, width * style.aspect).grown(width * 0.01)
        pen.shape(box(frame, width * 0.08), None, style.heading_colours.deep, width * 0.05)
    style.draw_legible(pen, card, *at, width)


def _pitch(column: Column, height: float) -> float:
    """The width to give a card, so that it is at most `height` high and as wide."""
    return height / max(1, column.style.aspect) / _CARD


def _term(pen: Pen, style: Style, term: Term, at: Point, height: float, lit: bool) -> None:
    """A card in its own colour, or a ring for an answer on the way."""
    deep = style.heading_colours.deep
    if term.card:
        tones = style.tones(style.deck.suit_of(term.card))
        card = box(Rect.around(*at, height * _TERM, height), height * 0.12)
        edge, weight = (deep, 0.075) if lit else (tones.accent, 0.035)
        pen.shape(card, tones.tint or WHITE, edge, height * weight)
    else:
        pen.shape(circle(*at, height * _TERM / 2), WHITE, deep, height * 0.035)
    room = Rect.around(*at, height * 0.6, height * 0.36)
    numeral(pen, term.number, room, style.ink.text, underline=False)


def calculation(style: Style, sums: Sequence[Sum], height: float) -> Box:
    """Sums of that height, one under another, which reads the same in every language.

    An arrow takes each answer down to its place in the next sum.
    """
    middle, radius = SUM_WIDTH * height / 2, height * _TERM / 2

    def place(step: int, term: float) -> Point:
        return middle + (term - 1) * _ACROSS * height, -(0.55 + step * _DOWN) * height

    def draw(pen: Pen) -> None:
        with pen.unmirrored(middle):
            for step, one in enumerate(sums):
                for index, term in enumerate((one.left, one.right, one.result)):
                    _term(pen, style, term, place(step, index), height, lit=index == 2)
                    if index < 2:
                        sign, at = (one.sign, "=")[index], place(step, index + 0.5)
                        draw_sign(pen, sign, *at, height * 0.56, style.ink.text)
                    if index < 2 and not term.card:
                        (x, y), (to_x, to_y) = place(step - 1, 2), place(step, index)
                        start, end = (x, y - radius), (to_x, to_y + radius)
                        level = y - height * 0.68
                        _arrow(pen, start, level, end, style.heading_colours.deep, height * 0.2)

    return Box((1.1 + (len(sums) - 1) * _DOWN) * height, draw)


def run(column: Column, shown: Run, card_height: float) -> Box | None:
    """The row with its next places, and arrows to them from the hand. None if it is too wide."""
    style, deep, size = column.style, column.style.heading_colours.deep, column.size
    laid, held = shown.laid.cards, shown.held.cards
    lead = 0.4 + 0.2 * len(shown.lead)
    row = lead + len(laid) + len(shown.wanted)
    in_line = column.width / (row + 0.5 + len(held)) >= _LEAST_PITCH * size * 1.1
    places = row + 0.5 + len(held) if in_line else max(row, len(held))
    pitch = min(_pitch(column, card_height), column.width / places)
    if pitch < _LEAST_PITCH * size:
        return None
    width, label, lane = pitch * _CARD, size * 1.75, size * 0.55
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

    def caption(pen: Pen, words: str, left: float, cards: int, top: float) -> None:
        """Level with the end of the cards at which the language starts to read."""
        inset, rtl = (pitch - width) / 2, style.typeface.rtl
        x = left + cards * pitch - inset if rtl else left + inset
        room = lead * pitch + max(cards, 1) * pitch if rtl else max(cards, 2.5) * pitch
        fitting = min(size * column.label_scale, room / style.typeface.width(words, True))
        align: Align = "right" if rtl else "left"
        pen.text(x, top - size * 1.05, words, fitting, style.ink.text, True, align)

    def draw(pen: Pen) -> None:
        # Decimals run from left to right in every language, and so the whole picture does.
        with pen.unmirrored(places * pitch / 2):
            if laid:
                caption(pen, shown.laid.label, lead * pitch, len(laid), 0)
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
