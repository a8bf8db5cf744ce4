"""The parts of a card's face that every theme uses."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from pikprint.art import text
from pikprint.art.inks import Ink, Tones
from pikprint.art.motifs import HAT, STAR, draw_motif
from pikprint.art.paths import box, circle, line
from pikprint.art.pen import Align, Pen
from pikprint.art.style import Style
from pikprint.cards import Card
from pikprint.colours import NUMERAL_CONTRAST, WHITE, Colour, legible_on
from pikprint.deck.deck import Suit
from pikprint.games.pik.rules import PikRules, rank_of
from pikprint.layout.geometry import Rect

BORDER = 3.0
"""White round the panel, so that a cut 1.5 mm off shows no neighbour's colour."""
_MOST_LISTED = 14


def reads_upside_down(number: str) -> bool:
    turned = number[::-1].translate(str.maketrans("69", "96"))
    return set(number) <= set("0689") and turned != number and not turned.startswith("0")


def numeral(
    pen: Pen, words: str, room: Rect, colour: Colour, underline: bool | None = None
) -> Rect:
    """Figures as tall as `room`, or as wide, with any underline just below. Gives their box."""
    typeface = pen.pdf.typeface
    rise = typeface.rise("0" if words.isdecimal() else words)
    size = min(room.height / rise, room.width / typeface.width(words, True))
    x, y = room.centre
    inked = Rect.around(x, y, size * typeface.width(words, True), size * rise)
    pen.text(x, inked.bottom, words, size, colour, True, "centre")
    if reads_upside_down(words) if underline is None else underline:
        drop, inset = inked.bottom - inked.height * 0.13, inked.height * 0.12
        under = line([(inked.left + inset, drop), (inked.right - inset, drop)])
        pen.shape(under, stroke=colour, width=inked.height * 0.085)
    return inked


@dataclass(frozen=True)
class Face:
    pen: Pen
    style: Style
    card: Card
    suit: Suit

    @property
    def ink(self) -> Ink:
        return self.style.ink

    @property
    def tones(self) -> Tones:
        return self.style.tones(self.suit)

    @property
    def area(self) -> Rect:
        return self.style.area

    @property
    def inside(self) -> Rect:
        return self.area.grown(-BORDER)

    @property
    def least(self) -> float:
        """The least type size. On cards smaller than poker it shrinks with the card."""
        return text.LEAST_SIZE / max(1, self.style.scale)

    @property
    def values(self) -> tuple[int, ...]:
        """The numbers that a PIK card can stand for."""
        rules = self.style.deck.rules
        return rules.values.get(rank_of(self.card), ()) if isinstance(rules, PikRules) else ()

    @property
    def listed(self) -> list[str]:
        """A dot card's numbers, cut short where there are too many to read."""
        listed = [str(value) for value in self.values]
        if len(listed) > _MOST_LISTED:
            listed[_MOST_LISTED - 2 : -1] = ["…"]
        return listed

    @property
    def scores(self) -> bool:
        rules = self.style.deck.rules
        return isinstance(rules, PikRules) and rank_of(self.card) in rules.point_cards

    @property
    def caption(self) -> str | None:
        if self.card.kind == "dots":
            return self.style.lang(f"card.any_{self.card.rank}")
        if self.card.kind == "joker":
            return self.style.lang("card.joker")
        return self.style.lang("card.or_eleven") if self.values == (1, 11) else None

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

    def motif(self, x: float, y: float, radius: float, turn: float = 0) -> None:
        shape = HAT if self.card.kind == "joker" else self.suit.motif
        # In black and white, a small outline would clog on a copier.
        solid = not self.ink.colour and radius < 2.8
        fill, outline = (
            (self.tones.accent, None) if solid else (self.tones.bright, self.tones.accent)
        )
        draw_motif(self.pen, shape, x, y, radius, fill, outline, turn)

    def star(self, x: float, y: float, radius: float) -> None:
        if self.ink.fills:
            # Gold alone is lost on a yellow card.
            self.pen.shape(circle(x, y, radius), self.ink.text)
            draw_motif(self.pen, STAR, x, y, radius * 0.74, self.ink.gold)
        else:
            draw_motif(self.pen, STAR, x, y, radius * 0.85, self.ink.gold, self.ink.text)

    def dots(self, x: float, y: float, radius: float, colour: Colour, across: bool) -> None:
        for step in {1: (0,), 2: (-1.25, 1.25)}[self.card.number]:
            centre = (x + step * radius, y) if across else (x, y + step * radius)
            self.pen.shape(circle(*centre, radius), colour)

    def index(self, x: float, top: float, height: float, width: float, colour: Colour) -> None:
        """A corner's number with the motif below it, for reading a fanned hand."""
        if self.card.kind == "dots":
            self.dots(x, top - height * 1.05, height * 0.42, colour, across=False)
            return
        numeral(
            self.pen, str(self.card.number), Rect.around(x, top - height / 2, width, height), colour
        )
        self.motif(x, top - height - 4.2, 2.5)

    def write(
        self,
        words: str,
        room: Rect,
        size: float,
        colour: Colour,
        bold: bool = False,
        align: Align = "centre",
    ) -> None:
        where = f"the card {self.card.name}" if self.card.name else "its card"
        text.write(self.pen, words, room, size, colour, bold, align, self.least, where)

    def ribbon(self, words: str, room: Rect, size: float) -> None:
        """A caption on a rounded label no wider than it needs."""
        needed = size * self.style.typeface.width(words, True) + room.height
        label = Rect.around(*room.centre, min(room.width, needed), room.height)
        solid = self.ink.fills
        fill, edge = (self.ink.text, None) if solid else (WHITE, self.tones.accent)
        self.pen.shape(box(label, label.height / 2), fill, edge, 0.35)
        inner = Rect.around(*label.centre, label.width - label.height * 0.8, label.height)
        self.write(words, inner, size, WHITE if solid else self.ink.text, bold=True)
