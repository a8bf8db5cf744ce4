"""A card, and the names that lists and messages give it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from pikprint.problems import Place

MOST_CARDS = 5_000


@dataclass(frozen=True)
class Asset:
    """A picture or font that a deck names. Equal keys mean equal contents."""

    key: str
    name: str = field(compare=False)
    read: Callable[[], bytes] = field(compare=False, repr=False)
    place: Place | None = field(compare=False, default=None)


@dataclass(frozen=True)
class Card:
    """One card. `number` counts the dots on a dot card, and is the digit a joker stands for."""

    kind: Literal["number", "dots", "joker", "custom"]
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
    """What lists call a custom card."""
    place: Place | None = field(compare=False, default=None)

    @property
    def rank(self) -> str:
        """The card's name without its colour, which has no part in play."""
        if self.kind == "dots":
            return "odd" if self.number == 1 else "even"
        if self.kind == "joker":
            return "joker"
        return self.label if self.kind == "custom" else str(self.number)

    @property
    def name(self) -> str:
        return f"{self.rank}:{self.colour}" if self.kind == "number" and self.colour else self.rank
