"""A row of decimals with its next places, and arrows to them from the cards in a hand."""

from pikprint.art.figures import numeral
from pikprint.cards import Card
from pikprint.colours import WHITE
from pikprint.content.pages import DigitRun
from pikprint.documents.blocks.column import Column
from pikprint.documents.blocks.diagrams import draw_arrow
from pikprint.documents.blocks.stacking import Box
from pikprint.drawing.paths import box
from pikprint.drawing.pen import Align, Pen
from pikprint.layout.geometry import Point, Rect

_CARD = 0.84
"""A card's share of the width that it is given."""
_LEAST_PITCH = 2.2
"""In ems. Any less, and a card's number cannot be read."""


def _moves(run: DigitRun) -> list[int]:
    """For each of the first places wanted, which card of the hand goes there."""
    held = run.held
    free = [(card.number, index) for index, card in enumerate(held.cards) if held.lit[index]]
    return [
        free.pop([digit for digit, _ in free].index(wanted))[1]
        for wanted in run.wanted[: len(free)]
    ]


class _Diagram:
    """The hand is in line with the row where there is room, and else under it."""

    def __init__(self, column: Column, run: DigitRun, card_height: float) -> None:
        self.column, self.artist, self.run = column, column.artist, run
        self.moves = _moves(run)
        size, aspect, held = column.size, column.artist.aspect, len(run.held.cards)
        # Across, in places for a card.
        self.lead = 0.4 + 0.2 * len(run.lead)
        row = self.lead + len(run.laid.cards) + len(run.wanted)
        self.in_line = column.width / (row + 0.5 + held) >= _LEAST_PITCH * size * 1.1
        self.places = row + 0.5 + held if self.in_line else max(row, held)
        self.pitch = min(card_height / max(1, aspect) / _CARD, column.width / self.places)
        self.card_width = self.pitch * _CARD
        # Down. Each arrow has a lane of its own.
        self.card_height = tall = self.card_width * aspect
        self.label, self.lane = size * 1.75, size * 0.55
        lanes = self.lane * (len(self.moves) + 1.6)
        self.row_y = -self.label - tall / 2
        self.hand_x = (row + 0.5) * self.pitch if self.in_line else 0
        self.hand_y = self.row_y if self.in_line else self.row_y - tall - lanes
        self.height = self.label + tall + lanes + (0 if self.in_line else tall + self.label)

    def _caption(self, pen: Pen, words: str, left: float, cards: int, top: float) -> None:
        """Level with the end of the cards at which the language starts to read."""
        artist, size, pitch = self.artist, self.column.size, self.pitch
        inset, rtl = (pitch - self.card_width) / 2, artist.typeface.rtl
        x = left + cards * pitch - inset if rtl else left + inset
        room = self.lead * pitch + max(cards, 1) * pitch if rtl else max(cards, 2.5) * pitch
        fitting = min(size * self.column.label_scale, room / artist.typeface.width(words, True))
        align: Align = "right" if rtl else "left"
        pen.text(x, top - size * 1.05, words, fitting, artist.ink.text, True, align)

    def _card(self, pen: Pen, card: Card, at: Point, lit: bool) -> None:
        width = self.card_width
        if lit:
            frame = Rect.around(*at, width, self.card_height).grown(width * 0.01)
            pen.shape(
                box(frame, width * 0.08), None, self.artist.heading_colours.deep, width * 0.05
            )
        self.artist.draw_legible(pen, card, *at, width)

    def _wanted(self, pen: Pen, index: int, digit: int) -> None:
        """A free place, with an arrow from the card that fills it, if one does."""
        deep, width, y = self.artist.heading_colours.deep, self.card_width, self.row_y
        x = (self.lead + len(self.run.laid.cards) + index + 0.5) * self.pitch
        gap, filled = Rect.around(x, y, width, self.card_height), index < len(self.moves)
        fill, edge = (WHITE, deep) if filled else (None, self.artist.ink.rule)
        pen.shape(box(gap, width * 0.08), fill, edge, 0.3, (0.9, 0.9))
        numeral(pen, str(digit), Rect.around(x, y, width, min(gap.size) * 0.36), deep)
        if filled:
            from_x = self.hand_x + (self.moves[index] + 0.5) * self.pitch
            from_y = gap.bottom if self.in_line else self.hand_y + self.card_height / 2
            level = gap.bottom - self.lane * (len(self.moves) - index + 0.9)
            head = self.column.size * 0.45
            draw_arrow(pen, (from_x, from_y), level, (x, gap.bottom - 0.3), deep, head)

    def draw(self, pen: Pen) -> None:
        laid, held, lead, pitch = self.run.laid, self.run.held, self.lead, self.pitch
        # Decimals run from left to right in every language, and so the whole picture does.
        with pen.unmirrored(self.places * pitch / 2):
            if laid.cards:
                self._caption(pen, laid.label, lead * pitch, len(laid.cards), 0)
            top = 0 if self.in_line else self.label - self.height
            self._caption(pen, held.label, self.hand_x, len(held.cards), top)
            room = lead * pitch * 0.85, self.card_width * 0.45
            whole = Rect.around(lead * pitch / 2, self.row_y, *room)
            numeral(pen, self.run.lead, whole, self.artist.ink.text)
            for index, card in enumerate(laid.cards):
                self._card(pen, card, ((lead + index + 0.5) * pitch, self.row_y), lit=False)
            for index, digit in enumerate(self.run.wanted):
                self._wanted(pen, index, digit)
            for index, (card, lit) in enumerate(zip(held.cards, held.lit, strict=True)):
                self._card(pen, card, (self.hand_x + (index + 0.5) * pitch, self.hand_y), lit)


def run_diagram(column: Column, run: DigitRun, card_height: float) -> Box | None:
    """None if the column is too narrow for it."""
    diagram = _Diagram(column, run, card_height)
    return (
        Box(diagram.height, diagram.draw) if diagram.pitch >= _LEAST_PITCH * column.size else None
    )
