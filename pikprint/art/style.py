"""Everything that decides how a deck looks."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Protocol

from pikprint.art.inks import Ink, Tones
from pikprint.art.pen import Pen
from pikprint.colours import Colour
from pikprint.deck.deck import Deck, Suit
from pikprint.languages import Language
from pikprint.layout.geometry import Rect, Size
from pikprint.layout.lengths import CARD_SIZES

if TYPE_CHECKING:
    from pikprint.art.face import Face
    from pikprint.art.fonts import Typeface

POKER = CARD_SIZES["poker"]
PITCH = 12.6
"""A back's pattern repeats at this distance."""


class Theme(Protocol):
    """A module of `themes`. It draws round the origin, in the millimetres of a poker card."""

    BACKS: dict[str, Colour]
    """The back's colour for each game."""
    SIGNS_ON: int | None
    """The squares of a chessboard, even or odd, that the pattern leaves for the game's signs."""

    def pik_number(self, face: Face) -> None: ...

    def pik_dots(self, face: Face) -> None: ...

    def pi_digit(self, face: Face) -> None: ...

    def panel(self, face: Face) -> tuple[Rect, Colour]:
        """Draw an empty card. Gives the room for its words, and their colour."""

    def lattice(self, pen: Pen, area: Rect, filled: bool) -> None:
        """Draw the back's pattern in the current colour."""

    def medallion(self, radius: float) -> str:
        """The outline round the back's title."""


@dataclass(frozen=True, eq=False)
class Style:
    deck: Deck
    lang: Language
    ink: Ink
    theme: Theme
    size: Size
    typeface: Typeface

    @property
    def title(self) -> str:
        return self.deck.title_in(self.lang)

    @property
    def wide(self) -> bool:
        return self.size.width > 1.25 * self.size.height

    @cached_property
    def scale(self) -> float:
        """Art is scaled evenly to fit; room to spare goes between its parts."""
        model = POKER.turned() if self.wide else POKER
        return min(self.size.width / model.width, self.size.height / model.height)

    @cached_property
    def area(self) -> Rect:
        """The card, in the units that it is drawn in."""
        return Rect.around(0, 0, self.size.width / self.scale, self.size.height / self.scale)

    @property
    def back_colour(self) -> Colour:
        return self.deck.back_colour or self.theme.BACKS[self.deck.game]

    @property
    def house(self) -> Tones:
        """The tones of headings and banners, which go with the back."""
        return self.ink.tones(self.back_colour)

    def tones(self, suit: Suit) -> Tones:
        return self.ink.tones(suit.background, suit.accent)
