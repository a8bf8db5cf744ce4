"""Cards with the user's own words and pictures, for a game that we cannot play."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar

from pikprint.cards import Card
from pikprint.colours import Colour
from pikprint.content.pages import Block, Bullet, Paragraph, Section
from pikprint.content.sides import Front, Words
from pikprint.content.suits import NO_SUIT, SUITS, Suit
from pikprint.deck import values
from pikprint.deck.schema import SHARED_FIELDS, DeckKeys, EntryKeys
from pikprint.files.keys import Keys, list_of, optional, required, with_default
from pikprint.files.scalars import WORDS
from pikprint.games import Game
from pikprint.messages import tr
from pikprint.problems import Text, place_of, refuse
from pikprint.rules import Rules
from pikprint.text.markup import plain

_LONGEST_LABEL = 40
_NOT_IN_A_LIST = set(",;#@\"'`$%!\\")


@dataclass(frozen=True)
class CustomRules(Rules):
    players: range | None = None
    text: str = ""


class _RuleKeys(Keys):
    players = optional(values.PLAYERS)
    text = optional(WORDS)


class _Entry(EntryKeys):
    other_names: ClassVar = dict.fromkeys(["front", "question", "word", "name"], "title") | {
        "answer": "back",
        "picture": "image",
    }

    title = with_default(WORDS, "")
    text = with_default(WORDS, "")
    number = with_default(WORDS, "")
    colour = with_default(values.ANY_COLOUR, "blue")

    def check(self) -> None:
        words = self.title or self.text or self.number
        if not (words or self.image or self.face or self.fields or self.back):
            raise refuse(
                tr("this card is empty"), tr("give it a title, text, number, image or face")
            )

    def kinds(self) -> Iterator[Card]:
        colour = str(self.colour)
        yield Card("custom", colour=colour, title=self.title, text=self.text, numeral=self.number)


def _wording(card: Card) -> str:
    picture = card.face or card.image
    words = card.title or card.numeral or (picture.name.rpartition(".")[0] if picture else "")
    if not (words or card.text):  # A template prints its other columns.
        words = next((value for name, value in card.fields if name not in SHARED_FIELDS), "")
    return " ".join(words.split())


class _Keys(DeckKeys):
    takes_spreadsheet = True
    field_names = ("title", "text", "number")

    rules = with_default(_RuleKeys.value(), _RuleKeys())
    cards: list[_Entry] = required(list_of(_Entry.value()))

    def suits(self) -> dict[str, Suit]:
        own = (entry.colour for entry in self.cards if isinstance(entry.colour, Colour))
        return super().suits() | {str(colour): Suit(colour) for colour in own}

    def game_rules(self) -> CustomRules:
        return CustomRules(**self.rules.given)

    def fields_of(self, card: Card, rules: Rules) -> dict[str, str]:
        return {"title": card.title, "text": card.text, "number": card.numeral}

    def labelled(self, cards: list[Card]) -> list[Card]:
        """Name each kind of card by its words, or by its place where those won't do in a list."""
        kinds = list(dict.fromkeys(cards))
        uses = Counter(_wording(card).casefold() for card in kinds)
        labels = {}
        for position, card in enumerate(kinds, 1):
            name = _wording(card)
            usable = 0 < len(name) <= _LONGEST_LABEL and not set(name) & _NOT_IN_A_LIST
            labels[card] = name if usable and uses[name.casefold()] == 1 else f"#{position}"
        return [replace(card, label=labels[card]) for card in cards]


class Custom(Game):
    keys = _Keys
    named_by_words = True

    @property
    def rules_text(self) -> str:
        assert isinstance(self.deck.rules, CustomRules)
        return self.deck.words_in(self.lang, self.deck.rules.text)

    @property
    def parts(self) -> Collection[str]:
        return ["rulebook"] if self.rules_text else []

    def front(self, card: Card) -> Front:
        title, text, numeral = map(self.worded, (card.title, card.text, card.numeral))
        chosen = self.deck.suit_of(card).motif != SUITS.get(card.colour or "", NO_SUIT).motif
        return self.showing(card, Words(title, text, numeral, chosen, self._has_colours))

    @cached_property
    def _has_colours(self) -> bool:
        return len({self.deck.suit_of(card).motif for card in self.deck.cards}) > 1

    def own_texts(self) -> list[str]:
        return [self.rules_text]

    def rulebook(self) -> list[Section]:
        place = place_of(self.rules_text)
        sections: list[tuple[str | None, list[Block]]] = [(None, [])]
        for row in filter(None, map(str.strip, self.rules_text.splitlines())):
            mark, _, rest = row.partition(" ")
            _, blocks = sections[-1]
            if rest and set(mark) == {"#"}:
                sections.append((self.worded(Text(rest, place)), []))
            elif rest and mark in ("-", "•", "*"):
                blocks.append(Bullet(self.worded(Text(rest, place))))
            elif rest and re.fullmatch(r"[1-9][.)]", mark):
                blocks.append(Bullet(self.worded(Text(rest, place)), int(mark[0])))
            else:
                blocks.append(Paragraph(self.worded(Text(row, place))))
        return [Section(heading, blocks) for heading, blocks in sections if heading or blocks]

    def label(self, card: Card) -> str:
        return (
            plain(self.worded(card.title or card.numeral or card.text))[:_LONGEST_LABEL]
            or card.name
        )


GAME = Custom
