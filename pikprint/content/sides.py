"""What the two sides of a card show."""

from typing import NamedTuple

from pikprint.cards import Asset, Fitting, FontFiles
from pikprint.colours import Colour
from pikprint.content.layers import Layers, TextLayer, flattened
from pikprint.content.packs import PackCard
from pikprint.content.suits import PLAIN_SUIT, Suit

ARROW_SIGN = "→"
STAR_SIGN = "star"
"""Where a sign is asked for, this is drawn as the scoring star."""


class Tile(NamedTuple):
    """A digit on its own colour."""

    digit: int
    suit: Suit


class DigitRow(NamedTuple):
    """A number's `lead`, such as "3.", then its decimals."""

    lead: str
    tiles: tuple[Tile, ...]
    endless: bool = False
    """The number has more decimals than these."""


class Count(NamedTuple):
    """So many motifs."""

    number: int


class Choice(NamedTuple):
    """The numbers that a card may stand for."""

    numbers: tuple[str, ...]


class Track(NamedTuple):
    """A number's decimals, with each place marked that holds the digit `own`."""

    lead: str
    digits: tuple[int, ...]
    own: int


class Words(NamedTuple):
    title: str = ""
    text: str = ""
    numeral: str = ""
    motif: bool = False
    """The deck has chosen a motif for the card's colour."""
    colour_matters: bool = False
    """Its colour tells it from other cards, so in black the motif has to."""


class Reminder(NamedTuple):
    """A heading over rows of (sign, words), or over a table of digits."""

    heading: str
    rows: tuple[tuple[str, str], ...] = ()
    digits: DigitRow | None = None


class Blank(NamedTuple):
    """Room to draw a lost card in, with a word at its foot."""

    foot: str


class WholePicture(NamedTuple):
    """A user's finished side."""

    picture: Asset
    fitting: Fitting = Fitting()
    back: bool = False


Body = Count | Choice | Track | Words | Reminder | Blank | WholePicture | Layers | PackCard


class Side(NamedTuple):
    """A front, or a back that is one card's own."""

    body: Body
    suit: Suit = PLAIN_SUIT
    name: str = ""
    """What a message calls the card."""
    numeral: str = ""
    """Shown large, and as the index in the corners."""
    dots: int = 0
    """Shown in place of a numeral."""
    caption: str | None = None
    star: bool = False
    joker: bool = False
    """A jester's hat takes the motif's place."""
    image: Asset | None = None
    """The user's picture, in place of the theme's."""
    fitting: Fitting = Fitting()

    @property
    def fills_card(self) -> bool:
        """Its ink runs to the cut, and on into the bleed."""
        return isinstance(self.body, WholePicture | Layers)

    @property
    def own_words(self) -> list[tuple[str, FontFiles | None]]:
        """Those that may be a user's, each with any font of its own."""
        if isinstance(body := self.body, Layers):
            texts = (one for one in flattened(body.layers) if isinstance(one, TextLayer))
            return [(one.words, one.font) for one in texts]
        if isinstance(body, PackCard):
            return [(body.corner, None)]
        parts = [body.title, body.text, body.numeral] if isinstance(body, Words) else []
        return [(words, None) for words in parts]


class Back(NamedTuple):
    """The back that a deck's cards share."""

    title: str
    symbol: str | None = None
    """A sign of a few letters, shown large in place of the title."""
    signs: tuple[str, ...] = ("speck", "ring")
    """Scattered in turn over the pattern: signs of arithmetic, or names of ornaments."""
    shade: int = 2
    """Which of the theme's three back colours to take, so that games look unlike."""
    colour: Colour | None = None
    image: Asset | None = None
    notice: tuple[str, str] | None = None
    """A heading and a line that keep a card out of the game."""
    fitting: Fitting = Fitting()
    original: bool = False
    """The design of version 1.0, which a replacement for its cards must match."""

    @property
    def covered(self) -> bool:
        """Its picture takes the pattern's place. A drawing lies on the pattern."""
        return self.image is not None and not (self.image.drawing or self.image.figure)
