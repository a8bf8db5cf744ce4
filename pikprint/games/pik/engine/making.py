"""Calculations made to order, backwards from the number in the hand."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from random import Random

from pikprint.games.pik.engine.chains import DIVIDE, MULTIPLY, SIGNS, Ranks, Step, undo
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
    numbers = step.left, step.right, step.result
    return (
        (2 if step.operation in (MULTIPLY, DIVIDE) else 1)
        <= min(numbers)
        <= max(numbers)
        <= largest
    )


def is_natural(rules: PikRules, step: Step) -> bool:
    """It needs no paper, and no trick with 0 or 1."""
    return _is_natural(step, _largest(rules))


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


def _worked_back(
    rules: PikRules,
    operations: Sequence[int],
    choices: Sequence[Ranks],
    natural: bool,
    rng: Random,
) -> list[int] | None:
    held, *joined, first = choices
    numbers, largest = [result := one_of(rng, held)], _largest(rules) if natural else None
    for place, (operation, cards) in enumerate(zip(operations, joined, strict=True), 1):
        ways = _ways(result, operation, cards, largest)
        if place == len(operations):
            ways = [(card, before) for card, before in ways if before in first]
        if not (ways := [way for way in ways if not (natural and way[0] in numbers)]):
            return None
        card, result = one_of(rng, ways)
        numbers.append(card)
    return [*numbers, result]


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
    tries = (_worked_back(rules, operations, choices, natural, rng) for _ in range(_TRIES))
    return next(filter(None, tries), None)
