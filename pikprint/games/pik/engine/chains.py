"""Calculations: chains that join a running result with one table card at a time.

Chains are found backwards. The last card and operation fix what the running result must have
been, and a cache of what each few cards can make says at once whether it could have been that.
"""

from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from math import prod
from typing import NamedTuple

Rank = int
"""A card in play: its number, or ODD or EVEN, which sort after every number."""
ODD, EVEN = 1_000_001, 1_000_002
Ranks = tuple[Rank, ...]

ADD, SUBTRACT, MULTIPLY, DIVIDE = 1, 2, 4, 8
"""One bit each, so that the operations still unused are one small integer."""
SIGNS = {ADD: "+", SUBTRACT: "−", MULTIPLY: "×", DIVIDE: "÷"}
ALL_SIGNS = tuple(SIGNS.values())


def rank_name(rank: Rank) -> str:
    return {ODD: "odd", EVEN: "even"}.get(rank) or str(rank)


class Step(NamedTuple):
    left: int
    operation: int
    right: int
    result: int

    def __str__(self) -> str:
        return f"{self.left} {SIGNS[self.operation]} {self.right} = {self.result}"


class Chain(NamedTuple):
    """`used` pairs each table card, in order of use, with the number it stood for."""

    used: tuple[tuple[Rank, int], ...]
    steps: tuple[Step, ...]

    @property
    def result(self) -> int:
        return self.steps[-1].result if self.steps else self.used[0][1]


def without(cards: Ranks) -> Iterator[tuple[Rank, Ranks]]:
    """Each distinct card of sorted `cards`, with the others."""
    for index, card in enumerate(cards):
        if not index or card != cards[index - 1]:
            yield card, cards[:index] + cards[index + 1 :]


def _join(results: set[int], operation: int, card: int) -> set[int]:
    if operation == ADD:
        return {result + card for result in results}
    if operation == SUBTRACT:
        return {abs(result - card) for result in results}
    if operation == MULTIPLY:
        return {result * card for result in results}
    return {
        result // card if result % card == 0 else card // result
        for result in results
        if result % card == 0 or card % result == 0
    }


def undo(target: int, card: int, unused: int) -> Iterator[tuple[int, int, bool]]:
    """Each (operation, running result, card goes first) by which `card` leads to `target`."""
    if unused & ADD and target >= card:
        yield ADD, target - card, False
    if unused & SUBTRACT:
        yield SUBTRACT, target + card, False
        if 0 < target <= card:
            yield SUBTRACT, card - target, True
    if unused & MULTIPLY and target % card == 0:
        yield MULTIPLY, target // card, False
    if unused & DIVIDE:
        yield DIVIDE, target * card, False
        if target > 1 and card % target == 0:
            yield DIVIDE, card // target, True


class Calculator:
    """Finds chains in one deck. `values` has the numbers that each rank can be, least first."""

    # Beyond three cards, listing every result costs more than searching backwards.
    LISTED = 3
    # And so it does for two dot cards that may each be any of many numbers.
    MOST_READINGS = 2_048

    def __init__(self, values: Mapping[Rank, tuple[int, ...]], signs: Collection[str]) -> None:
        self._values = values
        self._operations = [operation for operation, sign in SIGNS.items() if sign in signs]
        self._results = lru_cache(maxsize=4096)(self._list_results)
        self._listed = lru_cache(maxsize=4096)(self._list_if_quick)

    def readings(self, cards: Ranks) -> int:
        """In how many ways the cards can be given numbers."""
        return prod(len(self._values[card]) for card in cards)

    def _list_if_quick(self, cards: Ranks) -> dict[int, set[int]] | None:
        return self._results(cards) if self.readings(cards) <= self.MOST_READINGS else None

    def _list_results(self, cards: Ranks) -> dict[int, set[int]]:
        """What all of `cards` can make, for each set of operations used."""
        if len(cards) == 1:
            return {0: set(self._values[cards[0]])}
        made: dict[int, set[int]] = {}
        for card, rest in without(cards):
            for used, results in self._results(rest).items():
                for operation in self._operations:
                    if not used & operation:
                        found = made.setdefault(used | operation, set())
                        for value in self._values[card]:
                            found |= _join(results, operation, value)
        return made

    def _may_make(self, cards: Ranks, target: int, unused: int) -> bool:
        if len(cards) > self.LISTED:
            return True
        if (listed := self._listed(cards)) is None:
            largest = sum(self._values[card][-1] for card in cards)
            return bool(unused & MULTIPLY) or target <= largest
        for used, results in listed.items():  # noqa: SIM110 (the solver's hottest loop)
            if target in results and not used & ~unused:
                return True
        return False

    def chains(self, cards: Ranks, target: int) -> Iterator[Chain]:
        """Every chain that uses all of the sorted `cards` and ends on `target`."""
        unused = sum(self._operations)
        if self._may_make(cards, target, unused):
            yield from self._search(cards, target, unused)

    def _search(self, cards: Ranks, target: int, unused: int) -> Iterator[Chain]:
        if len(cards) == 1:
            yield Chain(((cards[0], target),), ())
            return
        for card, rest in without(cards):
            for value in self._values[card]:
                for operation, before, card_first in undo(target, value, unused):
                    if self._may_make(rest, before, unused ^ operation):
                        left, right = (value, before) if card_first else (before, value)
                        step = Step(left, operation, right, target)
                        for chain in self._search(rest, before, unused ^ operation):
                            yield Chain((*chain.used, (card, value)), (*chain.steps, step))
