"""Calculations made to order, backwards from the number in the hand."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from random import Random

from pikprint.games.pik.engine.chains import DIVIDE, MULTIPLY, SIGNS, Chain, Ranks, Step, undo
from pikprint.games.pik.engine.rules import PikRules
from pikprint.games.pik.engine.solver import Take
from pikprint.rules.chance import one_of

_HEAD_NUMBERS = 100
"""Results up to this can be worked out in the head."""
_TRIES = 12


def operations_of(signs: Collection[str]) -> list[int]:
    return [operation for operation, sign in SIGNS.items() if sign in signs]


def _largest(rules: PikRules) -> int:
    return max(_HEAD_NUMBERS, rules.numbers[-1])


def _is_natural(step: Step, largest: int) -> bool:
    least = 2 if step.operation in (MULTIPLY, DIVIDE) else 1
    return all(least <= number <= largest for number in (step.left, step.right, step.result))


def is_natural(rules: PikRules, chain: Chain) -> bool:
    """It needs no paper, and no trick with 0 or 1."""
    return all(_is_natural(step, _largest(rules)) for step in chain.steps)


def needs(rules: PikRules, take: Take, operation: int) -> bool:
    """No calculation with the take's cards does without it."""
    chains = rules.solver.chains(take.hand, take.cards)
    return all(any(step.operation == operation for step in chain.steps) for chain in chains)


@lru_cache(maxsize=8192)
def _ways(result: int, operation: int, cards: Ranks, largest: int | None) -> list[tuple[int, int]]:
    """Each card that leads to the result, and from what. With a `largest`, only natural steps."""
    return [
        (card, before)
        for card in cards
        for _, before, _ in undo(result, card, operation)
        if largest is None or _is_natural(Step(before, operation, card, result), largest)
    ]


def calculation(
    rules: PikRules,
    operations: Sequence[int],
    choices: Sequence[Ranks],
    natural: bool,
    rng: Random,
) -> list[int] | None:
    """A number from each of `choices`: the hand's, then the table's, which make it.

    They do so with these `operations`, the last step's first.
    """
    held, *joined, first = choices
    largest = _largest(rules) if natural else None
    for _ in range(_TRIES):
        numbers = [result := one_of(rng, held)]
        for place, (operation, cards) in enumerate(zip(operations, joined, strict=True), 1):
            ways = _ways(result, operation, cards, largest)
            if place == len(operations):
                ways = [(card, before) for card, before in ways if before in first]
            if not (ways := [way for way in ways if not (natural and way[0] in numbers)]):
                break
            card, result = one_of(rng, ways)
            numbers.append(card)
        else:
            return [*numbers, result]
    return None
