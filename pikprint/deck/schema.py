"""The keys of a deck file. Each game's model turns its entries into cards."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Annotated, Any, ClassVar, Self

from pydantic import ConfigDict, Field, model_validator

from pikprint.cards import MOST_CARDS, Asset, Card
from pikprint.colours import Colour
from pikprint.deck import values as v
from pikprint.deck.deck import DIGIT_SUITS, DOTS_SUIT, SUITS, CustomRules, Suit
from pikprint.games.pi.constants import recognise
from pikprint.games.pi.rules import PiRules
from pikprint.games.pik.rules import PikRules
from pikprint.problems import place_of, quoted, refuse
from pikprint.reading.models import Model, between

Count = Annotated[int, between(0, MOST_CARDS)]
Hand = Annotated[int, between(1, 12)]


class Keys(Model):
    model_config = ConfigDict(arbitrary_types_allowed=True)

    def given(self) -> dict[str, Any]:
        return {key: getattr(self, key) for key in self.model_fields_set}

    def one_of(self, *keys: str) -> None:
        if sum(key in self.model_fields_set for key in keys) != 1:
            named = " or ".join(f"`{key}`" for key in keys)
            raise refuse(f"this entry needs either {named}", "give exactly one of them")


class SuitKeys(Keys):
    background: v.ColourValue | None = None
    accent: v.ColourValue | None = None
    motif: v.Motif | None = None

    @classmethod
    def expand(cls, value: object) -> object:
        return {"background": value} if isinstance(value, str) else value


class FontKeys(Keys):
    regular: v.File | None = None
    bold: v.File | None = None

    @classmethod
    def expand(cls, value: object) -> object:
        return {"regular": value} if isinstance(value, str) else value


class BackKeys(Keys):
    colour: v.ColourValue | None = None
    image: v.File | None = None


class Entry(Keys):
    count: Count = 1
    spare: v.Flag = False
    image: v.File | None = None
    face: v.File | None = None

    def kinds(self) -> Iterator[Card]:
        """One of each card that the entry describes."""
        raise NotImplementedError

    def cards(self) -> Iterator[Card]:
        for card in self.kinds():
            for _ in range(self.count):
                yield replace(card, spare=self.spare, image=self.image, face=self.face)


class DeckKeys(Keys):
    standard_suits: ClassVar[Mapping[str, Suit]] = SUITS

    game: v.Words
    title: v.Title | None = None
    language: v.LanguageValue | None = None
    theme: v.Theme | None = None
    size: v.CardSize | None = None
    font: FontKeys | None = None
    back: BackKeys | None = None
    text: v.Overrides | None = None
    colours: dict[str, SuitKeys] | None = None

    @classmethod
    def suit_names(cls, given: list[str]) -> list[str]:
        return list(dict.fromkeys([*given, *cls.standard_suits]))

    def suits(self) -> dict[str, Suit]:
        """Each colour, with what the file leaves out taken from the standard one of its name."""
        given = self.colours or {}
        standard = {**self.standard_suits, "dots": DOTS_SUIT}
        suits = {}
        for name in self.suit_names(list(given)):
            keys = given[name].given() if name in given else {}
            if name in standard:
                suits[name] = replace(standard[name], **keys)
            elif "background" in keys:
                suits[name] = Suit(**keys)
            else:
                hint = 'add one, as in background: "#FBC9BC"'
                raise refuse(f"the colour {quoted(name)} has no `background`", hint, place_of(name))
        return suits

    def entries(self) -> list[Entry]:
        raise NotImplementedError

    def game_rules(self) -> PikRules | PiRules | CustomRules:
        raise NotImplementedError

    def finished(self, cards: list[Card]) -> list[Card]:
        return cards


class PikRuleKeys(Keys):
    numbers: v.Numbers | None = None
    copies: Annotated[int, between(1, 24)] | None = None
    dots: Annotated[int, between(0, 2)] | None = None
    hand: Hand | None = None
    table: Annotated[int, between(1, 12)] | None = None
    players: v.Players | None = None


class PikEntry(Entry):
    number: v.Numbers | None = None
    dots: Annotated[int, between(1, 2)] | None = None
    colours: v.SuitNames | None = None
    colour: v.SuitNames | None = None

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        self.one_of("number", "dots")
        if self.number:
            self.one_of("colours", "colour")
        elif self.colours or self.colour:
            hint = "to change the dot cards' colour, add `dots` under `colours`"
            raise refuse("a dot card takes no colour", hint)
        return self

    def kinds(self) -> Iterator[Card]:
        if self.dots:
            yield Card("dots", self.dots)
        for number in self.number or ():
            for colour in self.colours or self.colour or ():
                yield Card("number", number, colour)


class PikDeck(DeckKeys):
    rules: PikRuleKeys | None = None
    cards: list[PikEntry]

    @classmethod
    def suit_names(cls, given: list[str]) -> list[str]:
        # Here the colours are the suits, so naming any replaces the standard four.
        return given if set(given) - {"dots"} else [*SUITS, *given]

    def entries(self) -> list[Entry]:
        return list(self.cards)

    def game_rules(self) -> PikRules:
        rules = PikRules(**(self.rules.given() if self.rules else {}))
        return replace(rules, numbers=tuple(sorted(rules.numbers)))


class PiRuleKeys(Keys):
    number: v.Decimals | None = None
    symbol: v.Words | None = None
    hand: Hand | None = None
    lives: Annotated[int, between(1, 9)] | None = None
    players: v.Players | None = None


class PiEntry(Entry):
    number: v.Digits | None = None
    joker: Annotated[int, between(0, 9)] | None = None

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        self.one_of("number", "joker")
        return self

    def kinds(self) -> Iterator[Card]:
        if self.joker is not None:
            yield Card("joker", self.joker)
        yield from (Card("number", digit) for digit in self.number or ())


class PiDeck(DeckKeys):
    standard_suits: ClassVar[Mapping[str, Suit]] = DIGIT_SUITS

    rules: PiRuleKeys | None = None
    cards: list[PiEntry]

    def suits(self) -> dict[str, Suit]:
        for name in self.colours or {}:
            if name not in DIGIT_SUITS:
                hint = 'in Pi each digit has a colour, as in 7: {background: "#FBC9BC"}'
                raise refuse(f"{quoted(name)} is not a digit", hint, place_of(name))
        return super().suits()

    def entries(self) -> list[Entry]:
        return list(self.cards)

    def game_rules(self) -> PiRules:
        given = self.rules.given() if self.rules else {}
        rules = PiRules(**given)
        most = max(2, min(rules.players[-1], len(rules.decimals) // rules.hand))
        derived = replace(rules, symbol=recognise(rules.number) or "", players=range(2, most + 1))
        return replace(derived, **given)


class CustomRuleKeys(Keys):
    players: v.Players | None = None
    text: v.Words | None = None


class CustomEntry(Entry):
    title: v.Words = ""
    text: v.Words = ""
    number: v.Words = ""
    colour: v.AnyColour | None = None

    @model_validator(mode="after")
    def _shows_something(self) -> Self:
        if not (self.title or self.text or self.number or self.image or self.face):
            raise refuse("this card is empty", "give it a title, text, number, image or face")
        return self

    def kinds(self) -> Iterator[Card]:
        colour = str(self.colour or "blue")
        yield Card("custom", colour=colour, title=self.title, text=self.text, numeral=self.number)


class CustomDeck(DeckKeys):
    rules: CustomRuleKeys | None = None
    cards: Annotated[list[CustomEntry], Field(description="Entries, or a .csv or .xlsx file")]

    def suits(self) -> dict[str, Suit]:
        own = (entry.colour for entry in self.cards if isinstance(entry.colour, Colour))
        return super().suits() | {str(colour): Suit(colour) for colour in own}

    def entries(self) -> list[Entry]:
        return list(self.cards)

    def game_rules(self) -> CustomRules:
        return CustomRules(**(self.rules.given() if self.rules else {}))

    def finished(self, cards: list[Card]) -> list[Card]:
        """Name each kind of card by its words, or by its place where those won't do in a list."""

        def wording(card: Card) -> str:
            picture: Asset | None = card.face or card.image
            words = (
                card.title or card.numeral or (picture.name.rpartition(".")[0] if picture else "")
            )
            return " ".join(words.split())

        kinds = list(dict.fromkeys(cards))
        uses = Counter(wording(card).casefold() for card in kinds)
        labels = {}
        for position, card in enumerate(kinds, 1):
            name = wording(card)
            usable = 0 < len(name) <= 40 and not set(name) & set(",;#@\"'`$%!\\")
            labels[card] = name if usable and uses[name.casefold()] == 1 else f"#{position}"
        return [replace(card, label=labels[card]) for card in cards]


GAMES: dict[str, type[DeckKeys]] = {"pik": PikDeck, "pi": PiDeck, "custom": CustomDeck}
