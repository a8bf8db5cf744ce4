"""Sets text, cards and digits as boxes for one column."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import ceil

from pikprint.art.artist import Artist
from pikprint.art.figures import centred
from pikprint.cards import Card
from pikprint.colours import WHITE, Colour
from pikprint.content.pages import Spread
from pikprint.documents.blocks.stacking import Box, beside, stack
from pikprint.drawing.lines import sizes, wrap
from pikprint.drawing.paths import box, circle, line
from pikprint.drawing.pen import ALIGN, PT, Align, Pen
from pikprint.layout.geometry import SLACK, Rect

LEAST_LABEL = 7.1 * PT


@dataclass(frozen=True)
class Column:
    """Makes boxes for a column `width` wide, in type of `size`."""

    artist: Artist
    width: float
    size: float

    def narrower(self, by: float) -> Column:
        return replace(self, width=self.width - by)

    @property
    def label_scale(self) -> float:
        """Labels are smaller than the text, where that leaves them legible."""
        return min(1, max(0.9, LEAST_LABEL / self.size))

    def gap(self, ems: float = 0.45, keep: bool = False) -> Box:
        return Box(ems * self.size, keep=keep)

    def lines(
        self,
        words: str,
        scale: float = 1,
        bold: bool = False,
        colour: Colour | None = None,
        align: Align = "left",
    ) -> list[Box]:
        """A box for each line. Neither the first nor the last is left alone on a page."""
        lines = wrap(self.artist.typeface, words, self.width, self.size * scale, bold)
        x, ink = ALIGN[align] * self.width, colour or self.artist.ink.text

        def row(index: int) -> Box:
            one = lines._replace(rows=lines.rows[index : index + 1])
            keep = index + 1 < len(lines.rows) and index in (0, len(lines.rows) - 2)
            return Box(one.height, lambda pen: one.draw(pen, x, 0, ink, align), keep)

        return [row(index) for index in range(len(lines.rows))]

    def label(self, words: str, width: float) -> Box:
        """Bold words over a picture that is `width` wide. They shrink before they wrap."""
        needed = self.size * self.artist.typeface.width(words, True)
        scale = min(self.label_scale, max(width / (needed or 1), LEAST_LABEL / self.size))
        fits = needed * scale <= width + SLACK
        own = self.narrower(self.width - width) if fits or " " in words else self
        return stack(own.lines(words, scale, bold=True))

    def paragraph(self, words: str) -> list[Box]:
        return [*self.lines(words), self.gap()]

    def heading(self, words: str, scale: float = 1.2) -> list[Box]:
        rows = self.lines(words, scale, True, self.artist.heading_colours.deep)
        return [*(row._replace(keep=True) for row in rows), self.gap(0.2, keep=True)]

    def point(self, words: str, number: int | None = None) -> list[Box]:
        """One item of a list, with a bullet or a numbered disc."""
        size, deep, solid = self.size, self.artist.heading_colours.deep, self.artist.ink.fills
        indent, y = size * (1.75 if number else 1), -size * 0.63

        def mark(pen: Pen) -> None:
            if number is None:
                pen.shape(circle(size * 0.25, y - size * 0.06, size * 0.16), deep)
                return
            pen.shape(circle(size * 0.62, y, size * 0.6), deep if solid else None, deep, 0.2)
            centred(pen, str(number), size * 0.62, y, size, WHITE if solid else deep)

        first, *rest = self.narrower(indent).lines(words) or [Box(0)]
        rows = [beside((0, Box(0, mark)), (indent, first))._replace(keep=first.keep)]
        rows += [beside((indent, row))._replace(keep=row.keep) for row in rest]
        return [*rows, self.gap(0.3)]

    def points(self, items: Iterable[str], numbered: bool = False) -> list[Box]:
        listed = (self.point(words, n if numbered else None) for n, words in enumerate(items, 1))
        return [*(row for rows in listed for row in rows), self.gap(0.15)]

    def rule(self, weight: float = 0.2) -> Box:
        path = line([(0, 0), (self.width, 0)])
        return Box(0, lambda pen: pen.shape(path, None, self.artist.ink.rule, weight), True)

    def tiles(
        self, count: int, cell: Rect, draw: Callable[[Pen, int, Rect], None], decimals: bool = False
    ) -> list[Box]:
        """`count` cells in even rows. `draw` is given each one's index and place.

        `decimals` run from left to right in every language.
        """
        most = max(1, int((self.width + SLACK) // cell.width))
        rows = ceil(count / most)
        across = ceil(count / rows) if rows else 1

        def row(first: int) -> Box:
            def draw_row(pen: Pen) -> None:
                with pen.unmirrored(across * cell.width / 2) if decimals else pen.at():
                    for column, index in enumerate(range(first, min(count, first + across))):
                        place = Rect(0, -cell.height, cell.width, 0).moved(column * cell.width, 0)
                        draw(pen, index, place)

            return Box(cell.height, draw_row)

        return [row(first) for first in range(0, count, across)]

    def cards(
        self, cards: Sequence[Card], width: float, lit: Sequence[bool] = (), decimals: bool = False
    ) -> list[Box]:
        """Miniatures that are each given `width`."""
        shown = width * 0.85
        height = shown * self.artist.aspect

        def draw(pen: Pen, index: int, cell: Rect) -> None:
            if lit and lit[index]:
                frame = Rect.around(*cell.centre, shown, height).grown(width * 0.012)
                pen.shape(
                    box(frame, width * 0.07), None, self.artist.heading_colours.deep, width * 0.05
                )
            self.artist.draw_legible(pen, cards[index], *cell.centre, shown)

        return self.tiles(len(cards), Rect(0, 0, width, height + width * 0.15), draw, decimals)

    def spread(self, cards: Spread, width: float) -> Box:
        """Cards that are each given `width`, under their label."""
        shown = self.cards(cards.cards, width, cards.lit, cards.decimals)
        return stack(
            [*self.lines(cards.label, self.label_scale, bold=True), self.gap(0.12), *shown]
        )

    def position(self, laid: Spread, held: Spread, height: float) -> Box:
        """Cards on the table and cards in a hand, side by side where they stay legible."""
        largest = height * self.artist.size.width / self.artist.size.height
        for width in sizes(largest, min(largest, self.size * 2.6)):
            across, rest = (
                max(
                    width * len(one.cards),
                    self.size * self.label_scale * self.artist.typeface.width(one.label, True),
                )
                for one in (laid, held)
            )
            across += width * 0.45
            if laid.cards and across + rest + 0.01 <= self.width:
                row = beside(
                    (0, self.spread(laid, width)),
                    (across, self.narrower(across).spread(held, width)),
                )
                x = across - width * 0.23
                divider = line([(x, -self.size * 1.6), (x, -row.height + 1)])
                draw = partial(Pen.shape, path=divider, stroke=self.artist.ink.rule)
                return beside((0, row), (0, Box(0, draw)))
        most = max(len(laid.cards), len(held.cards))
        width = min(largest, max(self.size * 2.6, self.width / most))
        return stack(self.spread(one, width) for one in (laid, held) if one.cards)

    def panel(self, content: Box, padding: float) -> Box:
        """A tinted or ruled box round `content`, which was set `2 * padding` narrower."""
        frame = Rect(0.2, -content.height - 2 * padding, self.width - 0.2, 0)
        colours = self.artist.heading_colours
        tint = colours.tint.towards(WHITE, 0.35) if colours.tint else None
        behind = Box(frame.height, lambda pen: pen.shape(box(frame, 3), tint, colours.edge, 0.25))
        return beside((0, behind), (padding, stack([Box(padding), content])))
