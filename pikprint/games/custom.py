"""Cards with the user's own words and pictures, for a game that we cannot play."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property

from pikprint.cards import Card
from pikprint.content.pages import Block, Bullet, Paragraph, Section
from pikprint.content.sides import Side, Words
from pikprint.content.suits import NO_SUIT, SUITS
from pikprint.deck import values
from pikprint.deck.list_keys import ListKeys
from pikprint.deck.schema import SHARED_FIELDS
from pikprint.files.keys import Keys, optional, with_default
from pikprint.files.scalars import WORDS
from pikprint.games import Game
from pikprint.problems import Text, place_of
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


def _wording(card: Card) -> str:
    picture = card.face or card.image
    words = card.title or card.numeral or (picture.name.rsplit(".", 1)[0] if picture else "")
    if not (words or card.text):  # A template prints its other columns.
        words = next((value for name, value in card.fields if name not in SHARED_FIELDS), "")
    return " ".join(plain(words).split())


class CustomKeys(ListKeys):
    rules = with_default(_RuleKeys.value(), _RuleKeys())

    def game_rules(self) -> CustomRules:
        return CustomRules(**self.rules.given)

    def named(self, cards: list[Card]) -> list[Card]:
        """Name each kind of card by its words, or by its place where those won't do in a list."""
        kinds = list(dict.fromkeys(cards))
        uses = Counter(_wording(card).casefold() for card in kinds)
        labels = {}
        for position, card in enumerate(kinds, 1):
            name = _wording(card)
            usable = 0 < len(name) <= _LONGEST_LABEL and not set(name) & _NOT_IN_A_LIST
            labels[card] = name if usable and uses[name.casefold()] == 1 else f"#{position}"
        return [replace(card, rank=labels[card]) for card in cards]


class Custom(Game):
    keys = CustomKeys
    rules: CustomRules
    named_by_words = True

    @property
    def rules_text(self) -> str:
        return self.deck.words_in(self.lang, self.rules.text)

    @property
    def parts(self) -> Collection[str]:
        return ["rulebook"] if self.rules_text else []

    def front(self, card: Card) -> Side:
        title, text, numeral = map(self.worded, (card.title, card.text, card.numeral))
        chosen = self.deck.suit_of(card).motif != SUITS.get(card.colour, NO_SUIT).motif
        return self.showing(card, Words(title, text, numeral, chosen, self._has_colours))

    @cached_property
    def _has_colours(self) -> bool:
        return len({self.deck.suit_of(card).motif for card in self.deck.cards}) > 1

    def other_names(self, card: Card) -> list[str]:
        return [words] if (words := _wording(card)) else []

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
        words = plain(self.worded(card.title or card.numeral or card.text))
        return words[:_LONGEST_LABEL] or card.name


GAME = Custom
