"""The choices that every theme draws by: ink, size and the back's colour."""

from dataclasses import dataclass
from functools import cached_property

from pikprint.art.inks import Ink, Tones
from pikprint.colours import Colour
from pikprint.content.suits import Suit
from pikprint.drawing.lines import LEAST_SIZE
from pikprint.layout.geometry import Rect, Size
from pikprint.layout.lengths import CARD_SIZES

POKER = CARD_SIZES["poker"]
_COMPACT_SCALE = 0.66


@dataclass(frozen=True, eq=False, repr=False)
class Look:
    ink: Ink
    size: Size
    back_colour: Colour
    own_size: Size
    """The deck's own, which its template and its pictures' bleed are measured for."""
    hide_answers: bool

    @property
    def deck_mark(self) -> int | None:
        """What tells this deck's sets from another's, unless it keeps the original backs."""
        return None

    @property
    def enlargement(self) -> float:
        return min(self.size.width / self.own_size.width, self.size.height / self.own_size.height)

    @property
    def wide(self) -> bool:
        return self.size.width > 1.25 * self.size.height

    @property
    def compact(self) -> bool:
        """So small that a poker card's layout would be hard to read."""
        return self.scale < _COMPACT_SCALE and not self.wide

    @property
    def aspect(self) -> float:
        return self.size.height / self.size.width

    @cached_property
    def scale(self) -> float:
        """Art is scaled evenly to fit; room to spare goes between its parts."""
        model = POKER.turned() if self.wide else POKER
        return min(self.size.width / model.width, self.size.height / model.height)

    @cached_property
    def area(self) -> Rect:
        """The card, in the units that it is drawn in."""
        return Rect.around(0, 0, self.size.width / self.scale, self.size.height / self.scale)

    @cached_property
    def trim(self) -> Rect:
        """The card, in real millimetres."""
        return Rect.around(0, 0, *self.size)

    @property
    def scaled_least_type(self) -> float:
        """On cards smaller than poker, the least type size shrinks with the card."""
        return LEAST_SIZE / max(1, self.scale)

    @property
    def least_type(self) -> float:
        """Class cards are laid out for their size, so their type does not shrink with them."""
        if self.size == CARD_SIZES["class"]:
            return LEAST_SIZE / self.scale
        return self.scaled_least_type

    @property
    def heading_colours(self) -> Tones:
        """Headings and banners go with the back."""
        return self.ink.tones(self.back_colour)

    def tones(self, suit: Suit) -> Tones:
        return self.ink.tones(suit.background, suit.accent)
