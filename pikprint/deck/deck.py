"""A deck, as read from its file."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from pikprint.cards import Asset, Card
from pikprint.colours import Colour
from pikprint.games.pi.rules import PiRules
from pikprint.games.pik.rules import PikRules
from pikprint.languages.language import Entry, Language
from pikprint.layout.geometry import Size


@dataclass(frozen=True)
class Suit:
    """One entry of `colours`. With no `accent`, the art derives one from the background."""

    background: Colour
    motif: str | Asset = "flower"
    accent: Colour | None = None


def _suit(background: str, motif: str, accent: str | None = None) -> Suit:
    return Suit(Colour.hex(background), motif, Colour.hex(accent) if accent else None)


# Lightness differs as well as hue, so that the four stay apart for colour-blind players.
SUITS = {
    "red": _suit("F9A594", "heart"),
    "yellow": _suit("FFE583", "sun"),
    "green": _suit("B5E8D2", "leaf"),
    "blue": _suit("9CC3F7", "drop"),
}
DOTS_SUIT = _suit("D9C8F5", "flower")
DIGIT_SUITS = {
    "0": _suit("D5DAE3", "moon"),
    "1": _suit("F9A594", "heart"),
    "2": _suit("FFC68A", "apple"),
    "3": _suit("FFE583", "sun"),
    "4": _suit("CBE88F", "leaf"),
    "5": _suit("93DDBB", "club"),
    "6": _suit("A3E4EE", "fish"),
    "7": _suit("9CC3F7", "drop"),
    "8": _suit("CDB8F5", "diamond"),
    "9": _suit("F9BCDC", "flower"),
}


@dataclass(frozen=True)
class CustomRules:
    """All that is known of a game that we cannot play."""

    players: range | None = None
    text: str = ""


@dataclass(frozen=True)
class Deck:
    name: str
    """The file's stem, which starts the name of each PDF."""
    source: str
    game: str
    rules: PikRules | PiRules | CustomRules
    cards: tuple[Card, ...]
    suits: Mapping[str, Suit]
    title: str | None = None
    language: Language | None = None
    theme: str | None = None
    size: Size | None = None
    regular_font: Asset | None = None
    bold_font: Asset | None = None
    back_colour: Colour | None = None
    back_image: Asset | None = None
    text: Mapping[str, Entry] = field(default_factory=dict)
    files: Mapping[str, Asset] = field(default_factory=dict)
    """Every other file that the deck names, by the name it uses."""

    @property
    def in_play(self) -> list[Card]:
        return [card for card in self.cards if not card.spare]

    @property
    def colours(self) -> list[str]:
        """The colours that tell copies of a number apart."""
        return [name for name in self.suits if name != "dots"] if self.game == "pik" else []

    @property
    def pictures(self) -> list[Asset]:
        named = [self.back_image, *(suit.motif for suit in self.suits.values())]
        named += [picture for card in self.cards for picture in (card.image, card.face)]
        return list(dict.fromkeys(asset for asset in named if isinstance(asset, Asset)))

    def title_in(self, lang: Language) -> str:
        if self.title:
            return self.title
        if isinstance(self.rules, PiRules) and self.rules.symbol not in ("π", ""):
            return self.rules.symbol
        return self.name if self.game == "custom" else lang(f"{self.game}.title")

    def suit_of(self, card: Card) -> Suit:
        if card.kind == "dots":
            return self.suits.get("dots", DOTS_SUIT)
        return self.suits[card.colour or str(card.number)]
