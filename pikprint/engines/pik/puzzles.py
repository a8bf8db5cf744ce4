"""Positions chosen by the solver: the rulebook's example and the worksheets' puzzles."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile
from random import Random

from pikprint.engines.pik.chains import ADD, DIVIDE, MULTIPLY, ODD, SUBTRACT, Ranks
from pikprint.engines.pik.rules import PikRules
from pikprint.engines.pik.takes import Take
from pikprint.messages import tr
from pikprint.problems import refuse

_CLASSIC_TABLE, _CLASSIC_HAND = (1, 2, 6, 9, 14, 17), 15
_CLASSIC_STEPS = ((MULTIPLY, 18), (DIVIDE, 3), (SUBTRACT, 14), (ADD, 15))
_EASY_NUMBERS, _EXAMPLE_DEALS = 20, 40
_ATTEMPTS = 4_000
_OPERATIONS_AT = {1: (1,), 2: (2, 3), 3: (3, 4)}


@dataclass(frozen=True)
class Puzzle:
    table: Ranks
    hand: Ranks
    best: Take
    others: int = 0
    """How many other takes are as good."""
    find_pik: bool = False


def example(rules: PikRules) -> Puzzle | None:
    """The classic example where the deck can play it, else the most telling of some deals."""
    solver = rules.solver
    has_cards = {*_CLASSIC_TABLE, _CLASSIC_HAND} <= set(rules.numbers)
    if has_cards and rules.table == len(_CLASSIC_TABLE):
        for take in solver.takes(_CLASSIC_TABLE, [_CLASSIC_HAND], rules.operations):
            for chain in solver.chains(take.hand, take.cards):
                steps = tuple((step.operation, step.result) for step in chain.steps)
                if steps == _CLASSIC_STEPS and chain.steps[0].left == 2 and 14 not in take.cards:
                    return Puzzle(_CLASSIC_TABLE, (_CLASSIC_HAND,), take._replace(chain=chain))

    rng = Random(0)
    # Small numbers are the easiest to follow, and the likeliest to make a sum.
    for numbers in (rules.numbers[:_EASY_NUMBERS], rules.numbers):
        for cards in (numbers, numbers * rules.copies):
            found = (_dealt_example(rules, cards, rng) for _ in range(_EXAMPLE_DEALS))
            if best := max(filter(None, found), key=_telling, default=None):
                return best
    return None


def _dealt_example(rules: PikRules, cards: Ranks, rng: Random) -> Puzzle | None:
    """A take with no stand-in that leaves something on the table."""
    size = min(max(rules.table, 3), 6, len(cards) - 1)
    held, *table = rng.sample(cards, size + 1)
    for take in rules.solver.takes(table, [held], min(rules.operations, 3)):
        take = rules.solver.plainest(take)
        if take.chain.steps and not (take.pik or take.stand_ins(take.chain)):
            return Puzzle(tuple(sorted(table)), (held,), take)
    return None


def _telling(puzzle: Puzzle) -> tuple[bool, int, bool, int]:
    """No trick with 0 or 1, then many steps, something to score, and small numbers."""
    steps = puzzle.best.chain.steps
    natural = all(min(step.left, step.right, step.result) > 1 for step in steps)
    largest = max(max(step.left, step.result) for step in steps)
    return natural, len(steps), puzzle.best.points > 0, -largest


def _needs_stand_in(rules: PikRules, take: Take) -> bool:
    if max(take.hand, *take.cards) >= ODD:
        return True
    return all(map(take.stand_ins, rules.solver.chains(take.hand, take.cards)))


def _pose(rules: PikRules, table: Ranks, hand: Ranks, level: int, find_pik: bool) -> Puzzle | None:
    """The position as a puzzle, if every best answer to it needs just this level."""
    stand_ins = level == 3 and any(len(values) > 1 for values in rules.values.values())
    if stand_ins and all(rules.values[rank] == (rank,) for rank in table + hand):
        return None
    takes = list(rules.solver.takes(table, hand))
    if not takes or takes[0].pik != find_pik:
        return None
    # The most points must also be the most cards, or "as much as you can" has two answers.
    if len(takes[0].cards) < max(len(take.cards) for take in takes):
        return None
    if find_pik:
        best = [take for take in takes if take.pik]
    else:
        best = list(takewhile(lambda take: take.worth == takes[0].worth, takes))
    if len(takes[0].cards) - 1 not in _OPERATIONS_AT[level]:
        return None
    if level == 3 and not all(
        _needs_stand_in(rules, take) if stand_ins else len(take.cards) == 5 for take in best
    ):
        return None
    as_good = sum(take.worth == takes[0].worth for take in best)
    return Puzzle(table, hand, rules.solver.plainest(takes[0]), as_good - 1, find_pik)


def puzzles(rules: PikRules, level: int, find_pik: bool, rng: Random) -> Iterator[Puzzle]:
    """Different puzzles without end; an error once the deck has no more to give."""
    cards = [r for r in rules.needed.elements() if level == 3 or rules.values[r] == (r,)]
    seen = set()
    while True:
        # Drawn once a puzzle, or the size that succeeds most often would crowd out the others.
        size = rng.choice(_OPERATIONS_AT[level]) + 1
        for attempt in range(_ATTEMPTS):
            if attempt > _ATTEMPTS // 4:
                size = rng.choice(_OPERATIONS_AT[level]) + 1
            on_table = size if find_pik else size + 1
            held = 3 if find_pik else 2
            if on_table + held > len(cards):
                continue
            drawn = rng.sample(cards, on_table + held)
            table, hand = tuple(sorted(drawn[:on_table])), tuple(sorted(drawn[on_table:]))
            if (table, hand) in seen or len(set(hand)) < held:
                continue
            if puzzle := _pose(rules, table, hand, level, find_pik):
                seen.add((table, hand))
                yield puzzle
                break
        else:
            raise refuse(
                tr(
                    "this deck's numbers do not make enough different level {level} puzzles",
                    level=level,
                ),
                tr("ask for fewer sheets or another level"),
            )
