"""The parts of a card's face that every theme uses."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from math import hypot
from typing import NamedTuple

from pikprint.art.inks import Ink, Tones
from pikprint.art.look import Look
from pikprint.art.motifs import HAT, STAR, Motif, draw_motif
from pikprint.cards import Asset, Fitting
from pikprint.colours import NUMERAL_CONTRAST, WHITE, Colour, legible_on
from pikprint.content.sides import Side
from pikprint.content.suits import Suit
from pikprint.drawing.lines import balanced, fitted, too_long
from pikprint.drawing.paths import box, circle
from pikprint.drawing.pen import Align, Pen
from pikprint.drawing.pictures.placing import contain, contained, cover, whole_side
from pikprint.layout.geometry import Point, Rect
from pikprint.messages import tr

BORDER = 3.0
"""White round the panel, so that a cut 1.5 mm off shows no neighbour's colour."""
_COMPACT_BORDER = 4.3
"""Scissors stray as far on a small card: this is 2.6 mm on a class card."""
_MOUNT = 0.9
_DRAWING_MARGIN = 4.0


def cover_card(
    pen: Pen, look: Look, picture: Asset, fitting: Fitting, reach: float, back: bool
) -> None:
    if picture.drawing or picture.figure:  # It has no ground of its own to run to the cut.
        contain(pen, picture, look.trim.grown(-_DRAWING_MARGIN * look.scale), fitting.turn)
    else:
        whole_side(pen, picture, fitting, look.size, reach, look.enlargement, back)


def draw_on_white(
    pen: Pen, drawing: Asset, room: Rect, turn: int, edge: Colour | None = None
) -> None:
    """All of `room` becomes the drawing's paper."""
    pen.shape(box(room, 2.2), WHITE, edge, 0.25)
    contain(pen, drawing, room.grown(-_MOUNT), turn)


class Face(NamedTuple):
    pen: Pen
    look: Look
    side: Side

    @property
    def suit(self) -> Suit:
        return self.side.suit

    @property
    def emblem(self) -> str | Motif | Asset:
        return HAT if self.side.joker else self.suit.motif

    @property
    def ink(self) -> Ink:
        return self.look.ink

    @property
    def tones(self) -> Tones:
        return self.look.tones(self.suit)

    @property
    def area(self) -> Rect:
        return self.look.area

    @property
    def inside(self) -> Rect:
        return self.area.grown(-_COMPACT_BORDER if self.look.compact else -BORDER)

    def both_ends(self) -> Iterator[None]:
        """Draw once upright and once upside down."""
        for turn in (0, 180):
            with self.pen.at(turn=turn):
                yield

    def plate(self, room: Rect, ground: Colour | None) -> Colour:
        """The colour for figures on `ground`. Where none reaches 7:1, they get a white plate."""
        if ground and (colour := legible_on(ground)).contrast(ground) >= NUMERAL_CONTRAST:
            return colour
        if ground:
            self.pen.shape(box(room, 3), WHITE)
        return self.ink.text

    def picture(self, room: Rect, radius: float = 1.5) -> None:
        """The card's own `image`, whole or filling `room` as the deck says."""
        image, (fill, turn, _) = self.side.image, self.side.fitting
        assert image
        if image.drawing:
            draw_on_white(self.pen, image, room, turn)
        elif not fill:
            contain(self.pen, image, room, turn)
        else:
            with self.pen.at():
                self.pen.clip(box(room, radius))
                with self.pen.at(*room.centre):
                    cover(self.pen, image, room.size, 0, turn, radius=radius)

    def mount(self, room: Rect) -> None:
        """The picture within `room`, with an even white edge and round corners."""
        image, (fill, turn, _) = self.side.image, self.side.fitting
        assert image
        if image.drawing:
            draw_on_white(self.pen, image, room, turn, self.tones.edge)
            return
        inner = room.grown(-_MOUNT)
        inner = inner if fill else contained(image, inner, turn)
        self.pen.shape(box(inner.grown(_MOUNT), 1.5 + _MOUNT), WHITE, self.tones.edge, 0.25)
        with self.pen.at():
            self.pen.clip(box(inner, 1.5))
            self.picture(inner)

    def picture_in_circle(self, radius: float) -> None:
        """Round the origin: whole with its corners on the circle, or cut to the circle."""
        image, (fill, turn, _) = self.side.image, self.side.fitting
        assert image
        room = Rect.around(0, 0, 2 * radius, 2 * radius)
        if not fill:
            width, height = contained(image, room, turn).size
            share = 2 * radius / hypot(width, height)
            room = Rect.around(0, 0, width * share, height * share)
        self.picture(room, radius)

    def motif(self, x: float, y: float, radius: float, turn: float = 0) -> None:
        # In black and white, a small outline would clog on a copier.
        solid = not self.ink.colour and radius < 2.8
        tones = self.tones
        edge = tones.deep if self.suit.background.yellowish else tones.accent
        fill, outline = (tones.accent, None) if solid else (tones.motif, edge)
        draw_motif(self.pen, self.emblem, x, y, radius, fill, outline, turn)

    def repeat(self, places: Sequence[Point], radius: float, draw: Callable[[Face], None]) -> None:
        """What `draw` puts within `radius` of the origin, at each place."""
        extent = Rect.around(0, 0, 3 * radius, 3 * radius)
        self.pen.repeat(places, extent, lambda pen: draw(self._replace(pen=pen)))

    def star(self, x: float, y: float, radius: float) -> None:
        if self.ink.fills:
            # Gold alone is lost on a yellow card.
            self.pen.shape(circle(x, y, radius), self.ink.text)
            draw_motif(self.pen, STAR, x, y, radius * 0.74, self.ink.gold)
        else:
            draw_motif(self.pen, STAR, x, y, radius * 0.85, self.ink.gold, self.ink.text)

    def dots(self, x: float, y: float, radius: float, colour: Colour, across: bool) -> None:
        count = self.side.dots
        for dot in range(count):
            step = 2.5 * (dot - (count - 1) / 2)
            centre = (x + step * radius, y) if across else (x, y + step * radius)
            self.pen.shape(circle(*centre, radius), colour)

    def write(
        self,
        words: str,
        room: Rect,
        size: float,
        colour: Colour,
        bold: bool = False,
        align: Align = "centre",
    ) -> None:
        where = tr("the card {name}", name=self.side.name) if self.side.name else tr("its card")
        typeface, least = self.pen.typeface, self.look.least_type
        if (lines := fitted(typeface, words, room, size, least, bold)) is None:
            raise too_long(words, where, least * self.pen.zoom)
        if align == "centre":
            lines = balanced(lines, room.width)
        lines.draw_within(self.pen, room, colour, align)

    def ribbon(self, words: str, room: Rect, size: float) -> None:
        """A caption on a rounded label no wider than it needs."""
        needed = size * self.pen.typeface.width(words, True) + room.height
        label = Rect.around(*room.centre, min(room.width, needed), room.height)
        solid = self.ink.fills
        fill, edge = (self.ink.text, None) if solid else (WHITE, self.tones.accent)
        self.pen.shape(box(label, label.height / 2), fill, edge, 0.35)
        inner = Rect.around(*label.centre, label.width - label.height * 0.8, label.height)
        self.write(words, inner, size, WHITE if solid else self.ink.text, bold=True)
