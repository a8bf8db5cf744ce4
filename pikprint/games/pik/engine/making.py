"""Calculations made to order, backwards from the number in the hand."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from random import Random

from pikprint.games.pik.engine.chains import DIVIDE, MULTIPLY, SIGNS, Step, undo
from pikprint.games.pik.engine.rules import PikRules
from pikprint.games.pik.engine.solver import Take
from pikprint.rules.chance import one_of, some_of

_HEAD_NUMBERS = 100
"""Results up to this can be worked out in the head."""
_TRIES, _CARDS_TRIED = 12, 24


def operations_of(signs: Collection[str]) -> list[int]:
    return [operation for operation, sign in SIGNS.items() if sign in signs]


def is_natural(rules: PikRules, step: Step) -> bool:
    """It needs no paper, and no trick with 0 or 1."""
    least = 2 if step.operation in (MULTIPLY, DIVIDE) else 1
    numbers = step.left, step.right, step.result
    return least <= min(numbers) and max(numbers) <= max(_HEAD_NUMBERS, rules.numbers[-1])


def needs(rules: PikRules, take: Take, operation: int) -> bool:
    """No calculation with the take's cards does without it."""
    chains = rules.solver.chains(take.hand, take.cards)
    return all(any(step.operation == operation for step in chain.steps) for chain in chains)


def _worked_back(
    rules: PikRules,
    operations: Sequence[int],
    choices: Sequence[Sequence[int]],
    natural: bool,
    rng: Random,
) -> list[int] | None:
    held, *joined, first = choices
    numbers = [result := one_of(rng, held)]
    for place, (operation, cards) in enumerate(zip(operations, joined, strict=True), 1):
        ways = [
            (card, before)
            for card in (some_of(rng, cards, _CARDS_TRIED) if len(cards) > _CARDS_TRIED else cards)
            for _, before, _ in undo(result, card, operation)
            if (place < len(operations) or before in first)
            and (not natural or is_natural(rules, Step(before, operation, card, result)))
        ]
        if not ways:
            return None
        card, result = one_of(rng, ways)
        numbers.append(card)
    return [*numbers, result]


def calculation(
    rules: PikRules,
    operations: Sequence[int],
    choices: Sequence[Sequence[int]],
    natural: bool,
    rng: Random,
) -> list[int] | None:
    """A number from each of `choices`: the hand's, then the table's, which make it.

    They do so with these `operations`, the last step's first.
    """
    tries = (_worked_back(rules, operations, choices, natural, rng) for _ in range(_TRIES))
    return next(filter(None, tries), None)
