"""Positions chosen by the solver: the rulebook's example and the worksheets' puzzles."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from itertools import cycle, takewhile
from random import Random
from typing import NamedTuple

from pikprint.games.pik.engine.chains import ADD, DIVIDE, MULTIPLY, ODD, SUBTRACT, Ranks
from pikprint.games.pik.engine.levels import Level, level_of
from pikprint.games.pik.engine.rules import PikRules
from pikprint.games.pik.engine.solver import Take
from pikprint.messages import tr
from pikprint.rules import OutOfPuzzles

_CLASSIC_TABLE, _CLASSIC_HAND = (1, 2, 6, 9, 14, 17), 15
_CLASSIC_STEPS = ((MULTIPLY, 18), (DIVIDE, 3), (SUBTRACT, 14), (ADD, 15))
_EASY_NUMBERS, _EXAMPLE_DEALS = 20, 40
_ATTEMPTS = 4_000
_CHOOSY_ATTEMPTS = 1_200
"""After these, any true puzzle will do."""
_FEW_STEPS = 2
_RECENT = 5
"""So many puzzles in a row have different answers."""
_HEAD_NUMBERS = 100
"""Results up to this can be worked out in the head."""


class PikPuzzle(NamedTuple):
    table: Ranks
    hand: Ranks
    best: Take
    others: int = 0
    """How many other takes are as good."""


def example(rules: PikRules) -> PikPuzzle | None:
    """The classic example where the deck can play it, else the most telling of some deals."""
    solver = rules.solver
    has_cards = {*_CLASSIC_TABLE, _CLASSIC_HAND} <= set(rules.numbers)
    if has_cards and rules.table == len(_CLASSIC_TABLE):
        for take in solver.takes(_CLASSIC_TABLE, [_CLASSIC_HAND], rules.operations):
            for chain in solver.chains(take.hand, take.cards):
                steps = tuple((step.operation, step.result) for step in chain.steps)
                if steps == _CLASSIC_STEPS and chain.steps[0].left == 2 and 14 not in take.cards:
                    return PikPuzzle(_CLASSIC_TABLE, (_CLASSIC_HAND,), take._replace(chain=chain))

    rng = Random(0)
    # Small numbers are the easiest to follow, and the likeliest to make a sum.
    for numbers in (rules.numbers[:_EASY_NUMBERS], rules.numbers):
        for cards in (numbers, numbers * rules.copies):
            found = (_dealt_example(rules, cards, rng) for _ in range(_EXAMPLE_DEALS))
            if best := max(filter(None, found), key=_telling, default=None):
                return best
    return None


def _dealt_example(rules: PikRules, cards: Ranks, rng: Random) -> PikPuzzle | None:
    """A take with no stand-in that leaves something on the table."""
    size = min(max(rules.table, 3), 6, len(cards) - 1)
    held, *table = rng.sample(cards, size + 1)
    for take in rules.solver.takes(table, [held], min(rules.operations, 3)):
        take = rules.solver.plainest(take)
        if take.chain.steps and not (take.pik or take.stand_ins(take.chain)):
            return PikPuzzle(tuple(sorted(table)), (held,), take)
    return None


def _telling(puzzle: PikPuzzle) -> tuple[bool, int, bool, int]:
    """No trick with 0 or 1, then many steps, something to score, and small numbers."""
    steps = puzzle.best.chain.steps
    natural = all(min(step.left, step.right, step.result) > 1 for step in steps)
    largest = max(max(step.left, step.result) for step in steps)
    return natural, len(steps), puzzle.best.points > 0, -largest


def _needs_stand_in(rules: PikRules, take: Take) -> bool:
    if max(take.hand, *take.cards) >= ODD:
        return True
    if 1 not in (take.hand, *take.cards):
        return False
    return all(map(take.stand_ins, rules.solver.chains(take.hand, take.cards)))


def _stars(rules: PikRules, take: Take) -> int:
    return rules.solver.points((take.hand, *take.cards))


def _pose(
    rules: PikRules, table: Ranks, hand: Ranks, steps: int, find_pik: bool, stand_in: bool | None
) -> PikPuzzle | None:
    """The position as a puzzle, if every best answer to it has just so many steps.

    `stand_in` is whether those must use a wild card, or must not.
    """
    found = rules.solver.takes(table, hand, rules.operations)
    first = next(found, None)
    if not first or first.pik != find_pik or len(first.cards) != steps + 1:
        return None
    takes = [first, *found]
    # The most points must also be the most cards, or "as much as you can" has two answers.
    if len(first.cards) < max(len(take.cards) for take in takes):
        return None
    # The sheet asks for stars and says nothing of a PIK's bonus, so a PIK must win without it.
    if _stars(rules, first) < max(_stars(rules, take) for take in takes):
        return None
    as_good = list(takewhile(lambda take: take.worth == first.worth, takes))
    # A second way to clear the table would be a right answer that the key lacks.
    if sum(take.pik for take in takes) > len(as_good):
        return None
    if stand_in is not None and any(_needs_stand_in(rules, t) != stand_in for t in as_good):
        return None
    return PikPuzzle(table, hand, rules.solver.plainest(first), len(as_good) - 1)


def _is_neat(rules: PikRules, puzzle: PikPuzzle) -> bool:
    """It has one answer to mark, which wins something and needs no trick and no paper."""
    steps, largest = puzzle.best.chain.steps, max(_HEAD_NUMBERS, rules.numbers[-1])
    return (
        not puzzle.others
        and (_stars(rules, puzzle.best) > 0 or not rules.point_cards)
        and all(0 < s.result <= largest and s.result not in (s.left, s.right) for s in steps)
    )


def _dealt(rules: PikRules, level: Level, count: int, choosy: bool, rng: Random) -> list[int]:
    """At most one is wild: with more, nearly anything can be taken."""
    wild = [rng.choice(level.wild)] if level.wild else []
    plain = [number for number in rules.numbers if number not in level.wild]
    if not choosy or len(plain) < count:
        plain *= rules.copies
    drawn = [*wild, *rng.sample(plain, min(len(plain), count - len(wild)))]
    return rng.sample(drawn, len(drawn))


def puzzles(rules: PikRules, level: int, find_pik: bool, rng: Random) -> Iterator[PikPuzzle]:
    """Different puzzles without end; an error once the deck has no more to give."""
    plan, seen = level_of(rules, level), set()
    recent = deque[Ranks](maxlen=_RECENT)
    lengths, held = (plan.pik_steps, plan.pik_hand) if find_pik else (plan.steps, plan.hand)
    for steps in cycle(lengths):
        for attempt in range(_ATTEMPTS):
            choosy = attempt < _CHOOSY_ATTEMPTS
            # A small deck may have no puzzle of the full size, or none that needs its wild card.
            any_size = attempt >= _ATTEMPTS // 2
            spare = rng.randint(1, plan.spare) if any_size else plan.spare
            length = rng.choice(lengths + plan.pik_steps) if any_size else steps
            on_table = length + 1 + (0 if find_pik else spare)
            drawn = _dealt(rules, plan, on_table + held, choosy, rng)
            if length > _FEW_STEPS and not find_pik and choosy:
                # Held in the hand, a wild card would nearly always clear the table.
                drawn.sort(key=lambda rank: rank not in plan.wild)
            table, hand = tuple(sorted(drawn[:on_table])), tuple(sorted(drawn[on_table:]))
            if (table, hand) in seen or len(set(hand)) < held:
                continue
            stand_in = None if plan.wild and any_size else bool(plan.wild)
            puzzle = _pose(rules, table, hand, length, find_pik, stand_in)
            if puzzle and not (
                choosy and (puzzle.best.cards in recent or not _is_neat(rules, puzzle))
            ):
                recent.append(puzzle.best.cards)
                seen.add((table, hand))
                yield puzzle
                break
        else:
            raise OutOfPuzzles(
                tr(
                    "this deck's numbers do not make enough different level {level} puzzles",
                    level=level,
                ),
            )
