"""The keys of a Pi deck."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from pikprint.cards import Card
from pikprint.content.suits import DIGIT_SUITS, Suit
from pikprint.deck import values
from pikprint.deck.schema import HAND, DeckKeys, EntryKeys
from pikprint.files.keys import Keys, list_of, optional, with_default
from pikprint.files.scalars import WORDS, between, parsed
from pikprint.games.pi.engine.constants import MOST_DECIMALS, recognise
from pikprint.games.pi.engine.rules import JOKER, PiRules
from pikprint.layout.lengths import plain_signs
from pikprint.messages import quoted, tr
from pikprint.problems import place_of, refuse
from pikprint.rules import Rules

_MOST_PLAYERS = 6
_MOST_WHOLE_DIGITS = 4


def _decimal(text: str) -> str:
    number = re.sub(r"\s", "", plain_signs(text)).rstrip(".…").replace(",", ".")
    if not re.fullmatch(r"\d+\.\d+", number):
        message = tr("{value} is not a number with decimals", value=quoted(text))
        raise refuse(message, tr('write it like "2.71828"'))
    whole, decimals = map(len, number.split("."))
    if whole > _MOST_WHOLE_DIGITS:
        message = tr(
            "{value} has {digits} digits before its decimals, and a card has room for {most}",
            value=quoted(text),
            digits=whole,
            most=_MOST_WHOLE_DIGITS,
        )
        raise refuse(message, tr("move the decimal mark to the left"))
    if not 4 <= decimals <= MOST_DECIMALS:
        message = tr(
            "{value} has {decimals} decimals, which a card cannot carry",
            value=quoted(text),
            decimals=decimals,
        )
        raise refuse(message, tr("give from 4 to {most}", most=MOST_DECIMALS))
    return f"{Decimal(number):f}"


class _RuleKeys(Keys):
    number = optional(parsed(_decimal, "number"))
    symbol = optional(WORDS)
    hand = optional(HAND)
    lives = optional(between(1, 9))
    players = optional(values.PLAYERS)


class _Entry(EntryKeys):
    number = with_default(values.numbers(0, 9), ())
    joker = optional(between(0, 9))

    def check(self) -> None:
        self.one_of("number", "joker")

    def kinds(self) -> Iterator[Card]:
        if self.joker is not None:
            yield Card(JOKER, colour=str(self.joker), kind=JOKER, number=self.joker)
        for digit in self.number:
            yield Card(str(digit), colour=str(digit), kind="number", number=digit)


class PiKeys(DeckKeys):
    standard_suits = DIGIT_SUITS
    field_names = ("number", "joker", "decimals")

    rules = with_default(_RuleKeys.value(), _RuleKeys())
    cards = with_default(list_of(_Entry.value()), [])

    def suits(self) -> dict[str, Suit]:
        for name in self.colours:
            if name not in DIGIT_SUITS:
                raise refuse(
                    tr("{name} is not a digit", name=quoted(name)),
                    tr('in Pi each digit has a colour, as in 7: {{background: "#FBC9BC"}}'),
                    place_of(name),
                )
        return super().suits()

    def fields_of(self, card: Card, rules: Rules) -> dict[str, str]:
        assert isinstance(rules, PiRules)
        return {
            "number": str(card.number),
            "joker": "yes" if card.kind == JOKER else "",
            "decimals": rules.number,
        }

    def needed_entries(self) -> list[_Entry]:
        counts = sorted(Counter(self.game_rules().decimals).items())
        return [_Entry(number=[digit], count=count) for digit, count in counts]

    def game_rules(self) -> PiRules:
        rules = PiRules(**self.rules.given)
        most = max(2, min(_MOST_PLAYERS, len(rules.decimals) // rules.hand))
        derived = replace(rules, symbol=recognise(rules.number) or "", players=range(2, most + 1))
        return replace(derived, **self.rules.given)
