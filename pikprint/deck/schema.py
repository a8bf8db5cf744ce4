"""The keys that every deck file has. Each game adds its own entries and rules."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from pikprint.cards import MOST_CARDS, Card
from pikprint.content.suits import NO_SUIT, SUITS, Suit
from pikprint.deck import values
from pikprint.engines.rules import Rules
from pikprint.layout.lengths import card_size
from pikprint.messages import either, quoted, tr
from pikprint.problems import Place, place_of, refuse
from pikprint.reading.keys import Keys, by_name, list_of, optional, required, with_default
from pikprint.reading.scalars import FLAG, SENTENCE, WORDS, between, parsed

HAND = between(1, 12)


class SuitKeys(Keys):
    shorthand = "background"

    background = optional(values.COLOUR)
    accent = optional(values.COLOUR)
    motif = optional(values.MOTIF)


class FontKeys(Keys):
    shorthand = "regular"

    regular = optional(values.FILE)
    bold = optional(values.FILE)
    others = with_default(list_of(values.FILE), [])


class BackKeys(Keys):
    colour = optional(values.COLOUR)
    image = optional(values.FILE)


class EntryKeys(Keys):
    """One entry under `cards`."""

    count = with_default(between(0, MOST_CARDS), 1)
    spare = with_default(FLAG, False)
    image = optional(values.FILE)
    face = optional(values.FILE)

    def one_of(self, *keys: str) -> None:
        if sum(key in self.given for key in keys) != 1:
            message = tr("this entry needs either {keys}", keys=either(f"`{key}`" for key in keys))
            raise refuse(message, tr("give exactly one of them"))

    def kinds(self) -> Iterator[Card]:
        """One of each card that the entry describes."""
        raise NotImplementedError

    def cards(self, place: Place | None) -> Iterator[Card]:
        for kind in self.kinds():
            card = replace(kind, spare=self.spare, image=self.image, face=self.face, place=place)
            yield from [card] * self.count


class DeckKeys(Keys):
    standard_suits: ClassVar[Mapping[str, Suit]] = SUITS
    takes_spreadsheet: ClassVar[bool] = False
    """`cards` may name a spreadsheet in place of a list."""

    game = required(WORDS)
    title = optional(SENTENCE)
    language = optional(values.LANGUAGE)
    theme = optional(values.THEME)
    size = optional(parsed(card_size))
    font = with_default(FontKeys.value(), FontKeys())
    back = with_default(BackKeys.value(), BackKeys())
    text = with_default(values.OVERRIDES, {})
    colours = with_default(by_name(SuitKeys.value()), {})
    cards: Sequence[EntryKeys]

    @classmethod
    def suit_names(cls, given: list[str]) -> list[str]:
        return list(dict.fromkeys([*given, *cls.standard_suits]))

    def suits(self) -> dict[str, Suit]:
        """Each colour, with what the file leaves out taken from the standard one of its name."""
        standard = {**self.standard_suits, "dots": NO_SUIT}
        suits = {}
        for name in self.suit_names(list(self.colours)):
            keys = self.colours[name].given if name in self.colours else {}
            if name in standard:
                suits[name] = replace(standard[name], **keys)
            elif "background" in keys:
                suits[name] = Suit(**keys)
            else:
                raise refuse(
                    tr("the colour {name} has no `background`", name=quoted(name)),
                    tr('add one, as in background: "#FBC9BC"'),
                    place_of(name),
                )
        return suits

    def game_rules(self) -> Rules:
        return Rules()

    def labelled(self, cards: list[Card]) -> list[Card]:
        """For names that depend on the rest of the deck."""
        return cards
