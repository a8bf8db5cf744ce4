"""What a game puts on its pages."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pikprint.cards import Asset, Card
from pikprint.content.sides import DigitRow


class Paragraph(NamedTuple):
    words: str


class SmallPrint(NamedTuple):
    words: str


class Captioned(NamedTuple):
    """Words beside the card that they are about."""

    card: Card
    words: str


class Gallery(NamedTuple):
    """A row of cards, each over its label if there are `labels`."""

    cards: Sequence[Card]
    labels: Sequence[str] = ()


class Points(NamedTuple):
    items: Sequence[str]
    numbered: bool = False


class Spread(NamedTuple):
    """Cards under a label. Those that are `lit` get a bold frame."""

    label: str
    cards: Sequence[Card]
    lit: Sequence[bool] = ()
    decimals: bool = False
    """They spell a number, and so lie from left to right in every language."""


class Term(NamedTuple):
    """A number in a sum, with its card. One with no card is an answer on the way."""

    number: str
    card: Card | None = None


class Sum(NamedTuple):
    left: Term
    sign: str
    right: Term
    result: Term

    def __str__(self) -> str:
        return f"{self.left.number} {self.sign} {self.right.number} = {self.result.number}"


class Bullet(NamedTuple):
    """Any `sums` stand beside it. Each goes on from the answer of the one before."""

    words: str
    number: int | None = None
    sums: Sequence[Sum] = ()


class Example(NamedTuple):
    """A position, any `sums` with the words that lead into them, and what comes of it."""

    laid: Spread
    held: Spread
    outcome: str
    lead: str = ""
    sums: Sequence[Sum] = ()


class DigitRun(NamedTuple):
    """A number's `lead` and the cards `laid` so far, then a free place for each digit `wanted`.

    The cards of `held` that are lit go to the places of their digits.
    """

    lead: str
    laid: Spread
    wanted: Sequence[int]
    held: Spread
    outcome: str = ""


class Turn(NamedTuple):
    heading: str
    laid: Spread
    held: Spread
    words: str


class Turns(NamedTuple):
    """Small positions, side by side where there is room."""

    turns: Sequence[Turn]


class Slide(NamedTuple):
    """Each answer is what is played, and how it is worked out."""

    prompt: str
    laid: Spread
    held: Spread
    answers: Sequence[tuple[str, str]]
    note: str = ""


Block = (
    Turns
    | Paragraph
    | SmallPrint
    | Bullet
    | Points
    | Captioned
    | Gallery
    | Example
    | DigitRun
    | DigitRow
)


class Section(NamedTuple):
    """`cards` illustrate it, where the page has room beside the text."""

    heading: str | None
    blocks: Sequence[Block]
    cards: Sequence[Card] = ()
    featured: bool = False
    """It is the page's main picture, and is kept whole."""
    with_factors: Sequence[Block] = ()
    """In place of `blocks`, where the theme draws each number as its equal groups."""


class Shown(NamedTuple):
    """One side of a list's item."""

    words: str
    image: Asset | None = None
    turn: int = 0


class KeyEntry(NamedTuple):
    """What goes together, under the numbers of its cards."""

    label: str
    sides: Sequence[Shown]


class Rounds(NamedTuple):
    """A table for each number of players, with a round for each to start.

    Each player has `columns`. Where they are too narrow, only the last is kept.
    """

    players: range
    columns: Sequence[str]


class Lives(NamedTuple):
    """Hearts to cross out."""

    players: int
    lives: int


class ScoreSheet(NamedTuple):
    how: str
    table: Rounds | Lives


class Tokens(NamedTuple):
    lives: int
    strip: DigitRow


def among(chosen: Iterable[int], cards: Iterable[int]) -> list[bool]:
    """Which of `cards` are `chosen`, counting each choice once."""
    left = Counter(chosen)
    found = []
    for card in cards:
        found.append(left[card] > 0)
        left[card] -= 1
    return found
