"""PIK for each age, and the keys of a deck file that plays it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from pikprint.content.suits import SUITS
from pikprint.deck.deck import Deck
from pikprint.deck.values import parse_numbers
from pikprint.games.pik.engine.chains import ODD
from pikprint.games.pik.engine.rules import PikRules, rank_of
from pikprint.games.pik.engine.solver import ALL_OPERATIONS
from pikprint.games.pik.keys import LARGEST_NUMBER, stands_for
from pikprint.games.pik.signs import parse_signs
from pikprint.messages import runs, tr
from pikprint.problems import at, option, refuse, within

_HANDS, _TABLES = (5, 4, 3), (6, 5, 4, 7, 8)
"""The usual size first."""
_OLDEST = 120
_KEYBOARD = str.maketrans("−×÷", "-x/")


class YearLevel(NamedTuple):
    name: str
    ages: tuple[int, int]
    signs: str
    steps: int
    numbers: str


YEAR_LEVELS = (
    YearLevel("adding", (5, 6), "+", 1, "1-10"),
    YearLevel("subtracting", (6, 7), "+ -", 1, "1-10, 12-17"),
    YearLevel("multiplying", (7, 8), "+ - x", 2, "1-10, 12-17"),
    YearLevel("everything", (8, 12), "+ - x /", 4, "1-10, 12-17"),
)
"""Youngest first. Each plays well in trials, and deals evenly to two, three and four.

All but the first are played with the usual cards.
"""


def _ranges(numbers: Sequence[int]) -> str:
    return ", ".join(
        f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs(numbers)
    )


def _evenest_deal(rules: PikRules) -> tuple[int, int]:
    """The sizes of a hand and of the table that leave the fewest short deals."""

    def faults(sizes: tuple[int, int]) -> tuple[int, int]:
        tried, cards = PikRules(hand=sizes[0], table=sizes[1]), rules.needed.total()
        return len(tried.short_first_deals(cards)), len(tried.short_deals(cards))

    return min(product(_HANDS, _TABLES), key=faults)


def pik_keys(signs: str, steps: int, numbers: str) -> dict[str, object]:
    """A deck file's `rules` and `cards`, with each number once in each of the usual colours."""
    with at(option("signs")):
        allowed = parse_signs(signs)
    with at(option("numbers")):
        chosen = tuple(sorted(parse_numbers(numbers, 1, LARGEST_NUMBER)))
    within(steps, 1, ALL_OPERATIONS, "steps")
    rules = PikRules(chosen, len(SUITS), operations=steps, signs=allowed)
    hand, table = _evenest_deal(rules)
    dots = [{"dots": str(rank - ODD + 1)} for rank in rules.values if rank >= ODD]
    return {
        "rules": {
            "numbers": _ranges(chosen),
            "copies": str(rules.copies),
            "hand": str(hand),
            "table": str(table),
            "signs": " ".join(allowed).translate(_KEYBOARD),
            "steps": str(rules.operations),
        },
        "cards": [{"number": _ranges(chosen), "colours": list(SUITS)}, *dots],
    }


def for_age(deck: Deck, age: int) -> Deck:
    """A child who is as old as two levels gets the later. The first leaves large numbers out."""
    within(age, YEAR_LEVELS[0].ages[0], _OLDEST, "age")
    level = next(one for one in reversed(YEAR_LEVELS) if one.ages[0] <= age)
    assert isinstance(deck.rules, PikRules)
    rules = replace(deck.rules, signs=parse_signs(level.signs), operations=level.steps)
    largest = max(parse_numbers(level.numbers, 1, LARGEST_NUMBER))
    if level.numbers == YEAR_LEVELS[-1].numbers or max(rules.numbers) <= largest:
        return replace(deck, rules=rules)
    if not (numbers := tuple(one for one in rules.numbers if one <= largest)):
        message = tr(
            "at this age the numbers go up to {largest}, and the deck has none of those",
            largest=largest,
        )
        raise refuse(message, tr("leave it out"), option("age"))
    rules = replace(rules, numbers=numbers)
    hand, table = _evenest_deal(rules)
    rules = replace(rules, hand=hand, table=table)
    cards = []
    for card in (one for one in deck.cards if rank_of(one) in rules.values):
        fields = dict(card.fields) | {"stands_for": stands_for(card, rules)}
        cards.append(replace(card, fields=tuple(pair for pair in fields.items() if pair[1])))
    return replace(deck, rules=rules, cards=tuple(cards))
