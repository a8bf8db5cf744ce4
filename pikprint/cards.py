"""A card, and the names that lists and messages give it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from typing import NamedTuple

from pikprint.problems import Place

MOST_CARDS = 5_000


@dataclass(frozen=True)
class Asset:
    """A picture or font that a deck names. Equal keys mean equal contents."""

    key: str
    name: str = field(compare=False)
    read: Callable[[], bytes] = field(compare=False, repr=False)
    place: Place | None = field(compare=False, default=None)
    linked: tuple[tuple[str, Asset], ...] = ()
    """The pictures in the deck's folder that an SVG links to, by their links."""


class FontFiles(NamedTuple):
    regular: Asset | None = None
    bold: Asset | None = None


class Fitting(NamedTuple):
    """How a card's own pictures are placed."""

    fill: bool = False
    """An `image` is cropped to fill its place."""
    turn: int = 0
    """Clockwise."""
    bleed: float | None = None
    """What a `face` has already."""


class OwnBack(NamedTuple):
    """A back for one card alone. With nothing on it, it is blank."""

    title: str = ""
    text: str = ""
    image: Asset | None = None
    face: Asset | None = None
    fitting: Fitting = Fitting()


Fields = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Card:
    """One card. `number` counts the dots on a dot card, and is the digit a joker stands for."""

    kind: str
    """In its game's own terms, such as `number`, `dots`, `joker` or `custom`."""
    number: int = 0
    colour: str | None = None
    spare: bool = False
    image: Asset | None = None
    face: Asset | None = None
    title: str = ""
    text: str = ""
    numeral: str = ""
    """A custom card's number, as it was typed."""
    label: str = ""
    """What lists call a card that does not go by its number."""
    place: Place | None = field(compare=False, default=None)
    suit: str = ""
    """Its entry under the deck's `colours`, where that is neither its colour nor its number."""
    back: OwnBack | None = None
    fitting: Fitting = Fitting()  # noqa: RUF009 (a tuple)
    fields: Fields = ()
    """What `{braces}` stand for in a template or a path."""

    @property
    def pictures(self) -> list[Asset]:
        named = (self.image, self.face, *((self.back.image, self.back.face) if self.back else ()))
        return [picture for picture in named if picture]

    @property
    def rank(self) -> str:
        """The card's name without its colour, which has no part in play."""
        return self.label or str(self.number)

    @property
    def name(self) -> str:
        return f"{self.rank}:{self.colour}" if self.colour and not self.label else self.rank


def copy_numbers(cards: Iterable[Card]) -> list[int]:
    """Which copy each card is, from 1, among those of its name."""
    counters: dict[str, Iterator[int]] = defaultdict(partial(count, 1))
    return [next(counters[card.name]) for card in cards]
