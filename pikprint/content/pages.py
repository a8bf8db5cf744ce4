"""What a game puts on its pages."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pikprint.cards import Card
from pikprint.content.sides import DigitRow


class Paragraph(NamedTuple):
    words: str


class Bullet(NamedTuple):
    words: str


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


class Example(NamedTuple):
    """A position, any `sums` with the words that lead into them, and what comes of it."""

    laid: Spread
    held: Spread
    outcome: str
    lead: str = ""
    sums: Sequence[str] = ()


Block = Paragraph | Bullet | Points | Example | DigitRow


class Section(NamedTuple):
    """`cards` illustrate it, where the page has room beside the text."""

    heading: str | None
    blocks: Sequence[Block]
    cards: Sequence[Card] = ()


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
