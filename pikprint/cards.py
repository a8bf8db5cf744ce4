"""A card, and the names that lists and messages give it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import partial
from itertools import count
from typing import NamedTuple

from pikprint.problems import Place
from pikprint.text.markup import Figure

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
    drawing: bool = False
    """It shows a drawing on paper."""
    large: bool = False
    """It takes all the room that its card can spare, as a drawing does."""
    figure: Figure | None = None

    @classmethod
    def of(cls, figure: Figure, place: Place | None = None) -> Asset:
        """One of pikprint's own pictures, which is no file."""
        return cls(str(figure), figure.typed, bytes, place, figure=figure)

    def as_drawing(self) -> Asset:
        return self if self.figure else replace(self, drawing=True, large=True)


class FontFiles(NamedTuple):
    regular: Asset | None = None
    bold: Asset | None = None
    italic: Asset | None = None
    bold_italic: Asset | None = None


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
    """One card of a deck. Its game names it, by a `rank` and perhaps a `suit`."""

    rank: str = ""
    """Such as `17`, `odd`, `K` or `cat`."""
    suit: str | None = None
    """Such as `red` or `hearts`."""
    _: KW_ONLY
    colour: str = ""
    """Its entry under the deck's `colours`: by default, its suit."""
    kind: str = ""
    """In its game's own terms, such as `dots`, `joker` or `board`."""
    number: int = 0
    """What its game counts it as."""
    title: str = ""
    text: str = ""
    numeral: str = ""
    """A number to show with its words, as it was typed."""
    image: Asset | None = None
    face: Asset | None = None
    fitting: Fitting = Fitting()  # noqa: RUF009 (a tuple)
    back: OwnBack | None = None
    items: tuple[Card, ...] = ()
    """The entries of a list that it shows, as a board does."""
    spare: bool = False
    fields: Fields = ()
    """What `{braces}` stand for in a template or a path."""
    place: Place | None = field(compare=False, default=None)

    def __post_init__(self) -> None:
        if self.suit and not self.colour:
            object.__setattr__(self, "colour", self.suit)

    @property
    def name(self) -> str:
        return card_name(self.rank, self.suit)

    @property
    def pictures(self) -> list[Asset]:
        named = (self.image, self.face, *((self.back.image, self.back.face) if self.back else ()))
        return [*filter(None, named), *(one for item in self.items for one in item.pictures)]


def card_name(rank: str, suit: str | None) -> str:
    return f"{rank}:{suit}" if suit else rank


def copy_numbers(cards: Iterable[Card]) -> list[int]:
    """Which copy each card is, from 1, among those of its name."""
    counters: dict[str, Iterator[int]] = defaultdict(partial(count, 1))
    return [next(counters[card.name]) for card in cards]
