"""A deck, as read from its file."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field

from pikprint.cards import Asset, Card, Fitting, FontFiles
from pikprint.colours import Colour, Yellowing
from pikprint.content.suits import NO_SUIT, Suit
from pikprint.content.templates import Template
from pikprint.files.tree import YamlMap
from pikprint.languages.language import Entry, Language
from pikprint.layout.geometry import Size
from pikprint.problems import Problem, Text, place_of
from pikprint.rules import Rules


@dataclass(frozen=True)
class Deck:
    name: str
    """The file's stem, which starts the name of each PDF."""
    source: str
    game: str
    rules: Rules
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
    _: KW_ONLY
    other_fonts: tuple[Asset, ...] = ()
    back_fitting: Fitting = field(default_factory=Fitting)
    hide_answers: bool = False
    back_design: str | None = None
    markup: bool = False
    notation: bool = False
    """Its own words take the language's signs and decimal mark."""
    translations: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """For each of its own texts that has them, by language."""
    template: Template | None = None
    box_image: Asset | None = None
    box_text: str | None = None
    credits: str | None = None
    """Who made the deck's own pictures."""
    yellowed: Yellowing | None = None
    warnings: tuple[Problem, ...] = field(default=(), compare=False)
    reopened: Callable[[YamlMap], Deck] | None = field(default=None, compare=False, repr=False)
    """The same deck, with some of its keys set otherwise."""

    @property
    def in_play(self) -> list[Card]:
        return [card for card in self.cards if not card.spare]

    @property
    def colours(self) -> list[str]:
        """The colours that tell copies of a number apart."""
        return [name for name in self.suits if name != "dots"] if self.rules.coloured else []

    @property
    def pictures(self) -> list[Asset]:
        named = [self.back_image, self.box_image, *(suit.motif for suit in self.suits.values())]
        named += [picture for card in self.cards for picture in card.pictures]
        named += self.template.pictures.values() if self.template else ()
        return list(dict.fromkeys(asset for asset in named if isinstance(asset, Asset)))

    @property
    def fonts(self) -> list[FontFiles]:
        return [FontFiles(self.regular_font, self.bold_font), *map(FontFiles, self.other_fonts)]

    def words_in(self, lang: Language, words: str) -> str:
        """One of the deck's own texts, as it prints in that language."""
        versions = self.translations.get(words, {})
        words = versions.get(lang.code) or versions.get(lang.code.partition("-")[0]) or words
        return Text(lang.notation(words), place_of(words)) if self.notation else words

    def title_in(self, lang: Language) -> str:
        if self.title:
            return self.words_in(lang, self.title)
        key = f"{self.game}.title"
        return self.rules.title or (lang(key) if key in lang.entries else self.name)

    def suit_of(self, card: Card) -> Suit:
        return self.suits.get(card.suit or card.colour or str(card.number), NO_SUIT)
