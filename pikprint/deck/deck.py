"""A deck, as read from its file."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from pikprint.cards import Asset, Card, Fitting, FontFiles
from pikprint.colours import Colour, Yellowing
from pikprint.content.suits import NO_SUIT, Suit
from pikprint.deck.templates import Template
from pikprint.files.tree import YamlMap
from pikprint.languages.language import Language, Phrase
from pikprint.layout.geometry import Size
from pikprint.messages.tags import best_match
from pikprint.problems import Problem, Text, place_of
from pikprint.rules import Rules


@dataclass(frozen=True, kw_only=True, repr=False)
class Deck:
    """Its cards, its rules and its look."""

    name: str
    """The file's stem."""
    source: str
    game: str
    series: str | None
    """What its sets' backs follow, in place of its file's name and its rules."""
    rules: Rules
    cards: tuple[Card, ...]
    listed: tuple[Card, ...]
    """Those that its entries describe. They are its `cards`, unless a game is dealt from them."""
    suits: Mapping[str, Suit]
    template: Template | None
    theme: str | None
    size: Size | None
    size_is_estimate: bool

    title: str | None
    language: Language | None
    text: Mapping[str, Phrase]
    translations: Mapping[str, Mapping[str, str]]
    """For each of its own texts that has them, by language."""
    markup: str
    """`maths`, `text`, or empty for none."""
    icons: Mapping[str, Asset]
    notation: bool
    """Its own words take the language's signs and decimal mark."""
    font: FontFiles
    other_fonts: tuple[Asset, ...]
    named_fonts: Mapping[str, FontFiles]
    """For its layers."""

    back_colour: Colour | None
    back_image: Asset | None
    back_fitting: Fitting
    back_design: str | None
    hide_answers: bool
    box_image: Asset | None
    box_text: str | None
    credits: str | None
    """Who made the deck's own pictures."""
    yellowed: Yellowing | None

    files: Mapping[str, Asset]
    """Every other file that the deck names, by the name it uses."""
    keys: frozenset[str] = field(compare=False)
    """Those that it uses, outermost and under `cards`."""
    warnings: tuple[Problem, ...] = field(compare=False)
    played_as: str = ""
    """The game that an option has made of it."""
    mark: int | None = None
    """That of the sets which its cards are to join, where that is not its own."""
    reopened: Callable[[YamlMap], Deck] | None = field(default=None, compare=False)
    """The same deck, with some of its keys set otherwise."""

    @property
    def file_name(self) -> str:
        """What starts the name of each PDF. Every scan's file is `deck.yaml`, so its folder's."""
        folder = Path(self.source).parent
        name = folder.resolve().name if self.name == "deck" and folder.name else ""
        return "-".join(filter(None, (name or self.name, self.played_as)))

    @property
    def in_play(self) -> list[Card]:
        return [card for card in self.cards if not card.spare]

    @property
    def colours(self) -> list[str]:
        """The colours that tell copies of a number apart."""
        return [name for name in self.suits if name != "dots"] if self.rules.coloured else []

    @property
    def pictures(self) -> list[Asset]:
        """Its files of them."""
        named = [self.back_image, self.box_image, *(suit.motif for suit in self.suits.values())]
        named += [picture for card in self.listed for picture in card.pictures]
        named += self.template.pictures.values() if self.template else ()
        named += self.icons.values()
        return list(
            dict.fromkeys(one for one in named if isinstance(one, Asset) and not one.figure)
        )

    @property
    def fonts(self) -> list[FontFiles]:
        return [self.font, *map(FontFiles, self.other_fonts)]

    def words_in(self, lang: Language, words: str) -> str:
        """One of the deck's own texts, as it prints in that language."""
        if versions := self.translations.get(words):
            words = versions.get(best_match([lang.code], versions) or "") or words
        return Text(lang.notation(words), place_of(words)) if self.notation else words

    def title_in(self, lang: Language) -> str:
        if self.title:
            return self.words_in(lang, self.title)
        key = f"{self.game}.title"
        return self.rules.title or (lang(key) if key in lang.entries else self.series or self.name)

    def suit_of(self, card: Card) -> Suit:
        return self.suits.get(card.colour, NO_SUIT)
