"""The worksheets' puzzles. Each is built round a calculation, and then checked by the solver."""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from itertools import islice, product
from random import Random
from typing import NamedTuple

from pikprint.games.pik.engine.chains import EVEN, ODD, Chain, Rank, Ranks
from pikprint.games.pik.engine.levels import level_of
from pikprint.games.pik.engine.making import calculation, is_natural, needs, operations_of
from pikprint.games.pik.engine.rules import PikRules
from pikprint.games.pik.engine.solver import Take
from pikprint.messages import tr
from pikprint.rules import OutOfPuzzles
from pikprint.rules.chance import one_of, shuffled, some_of

_UNTRIED_ATTEMPTS, _ATTEMPTS = 150, 1_500
"""Before a kind of puzzle is given up: one that the deck has never given, and one that it has."""
_CARDS_TRIED = 16
_MOST_STEPS, _MOST_PIK_STEPS = {1: 2, ODD: 1, EVEN: 1}, 3
"""By wild card, and where the table is to be cleared. With more, nearly anything can be made."""
_RECENT = 5
"""So many puzzles in a row have different answers."""


class PikPuzzle(NamedTuple):
    table: Ranks
    hand: Ranks
    best: Take
    others: int = 0
    """How many other takes are as good."""


class _Kind(NamedTuple):
    """What is asked of a puzzle."""

    steps: int
    spare: int
    """Table cards that the best answer leaves. With none, it is a PIK."""
    operation: int
    """The best answer needs it, unless it is 0."""
    wild: Ranks
    """The best answer uses one of these as another number, or else no card."""
    neat: bool
    """It has one answer to mark, which wins something and needs no trick and no paper."""


def _needs_stand_in(rules: PikRules, take: Take) -> bool:
    if max(take.hand, *take.cards) >= ODD:
        return True
    if 1 not in (take.hand, *take.cards):
        return False
    return all(map(take.stand_ins, rules.solver.chains(take.hand, take.cards)))


def _stars(rules: PikRules, take: Take) -> int:
    return rules.solver.points((take.hand, *take.cards))


def _is_of_kind(rules: PikRules, take: Take, kind: _Kind) -> bool:
    """As far as no other card on the table can change that."""
    return (
        len(take.cards) == kind.steps + 1
        and not (kind.neat and rules.point_cards and not _stars(rules, take))
        and _needs_stand_in(rules, take) == bool(kind.wild)
        and (not kind.operation or needs(rules, take, kind.operation))
    )


def _best_takes(rules: PikRules, table: Ranks, hand: Ranks, kind: _Kind) -> list[Take]:
    """None, unless the position is a puzzle of that kind. Most fail at the solver's first take."""
    best: list[Take] = []
    for take in rules.solver.takes(table, hand, rules.operations):
        if not best or take.worth == best[0].worth:
            if (kind.neat and best) or not _is_of_kind(rules, take, kind):
                return []
            best.append(take)
        # A second way to clear the table would be a right answer that the key lacks.
        # The most points must also be the most cards, or "as much as you can" has two answers.
        # The sheet asks for stars and says nothing of a PIK's bonus, so a PIK must win without it.
        elif (
            take.pik
            or len(take.cards) > kind.steps + 1
            or _stars(rules, take) > _stars(rules, best[0])
        ):
            return []
    return best


class Puzzles:
    """Different puzzles of one level, which practise the `signs` about equally.

    Each one's best answer needs one of them. With none named, they are all that the deck allows.
    """

    def __init__(self, rules: PikRules, level: int, rng: Random, signs: Sequence[str] = ()) -> None:
        self.rules, self.level, self.rng = rules, level, rng
        self.plan = level_of(rules, level)
        self._wanted = operations_of(signs or rules.signs)
        self._asked = bool(signs)
        self._plain = tuple(number for number in rules.numbers if number not in self.plan.wild)
        self._practised = Counter[int]()
        self._attempts: dict[_Kind, int] = {}
        self._seen = set[tuple[Ranks, Ranks]]()
        self._recent = deque[Ranks](maxlen=_RECENT)

    def _least_practised(self, operations: Sequence[int]) -> list[int]:
        return sorted(shuffled(self.rng, operations), key=self._practised.__getitem__)

    def _kinds(self, steps: int, find_pik: bool) -> Iterator[_Kind]:
        """The best first. A small deck may have none of full size, or that needs a wild card."""
        plan, operations = self.plan, self._least_practised(self._wanted)
        spares = [0] if find_pik else range(plan.spare, 0, -1)
        sizes = [(steps, spare) for spare in spares]
        sizes += [(n, spare) for n in (*plan.steps, *plan.pik_steps) for spare in spares]
        most = dict.fromkeys(plan.wild, _MOST_PIK_STEPS) if find_pik else _MOST_STEPS
        usable = tuple(one for one in plan.wild if steps <= most[one])
        for wild, size in dict.fromkeys(product((usable, ()), sizes)):
            # Round a wild card, a chain can seldom be made to need one operation.
            free = wild and size[0] > 1 and not self._asked
            for neat, operation in product((True, False), [0] if free else operations):
                yield _Kind(*size, operation, wild, neat)

    def _answer(self, kind: _Kind) -> list[Rank] | None:
        """A hand card, and table cards that make it. With two wild, nearly anything would."""
        rules, rng = self.rules, self.rng
        others = [one for one in operations_of(rules.signs) if one != kind.operation]
        # By chance now and then, as the least practised may not go together.
        others = one_of(rng, (self._least_practised(others), shuffled(rng, others)))
        operations = [*filter(None, [kind.operation]), *others][: kind.steps]
        operations = some_of(rng, operations, kind.steps)
        choices = [self._plain] * (kind.steps + 2)
        if kind.wild:
            place, wild = one_of(rng, range(len(choices))), one_of(rng, kind.wild)
            choices[place] = tuple(number for number in rules.values[wild] if number != wild)
        cards = calculation(rules, operations, choices, kind.neat, rng) if all(choices) else None
        if not cards:
            return None
        if kind.wild:
            cards[place] = wild
        most = Counter(set(cards)) if kind.neat else rules.needed
        return cards if Counter(cards) <= most else None

    def _clears(self, held: Rank, table: Ranks) -> bool:
        """A quick test, which most of the cards that might be added to an answer fail."""
        rules = self.rules
        return len(table) <= rules.operations + 1 and any(rules.solver.chains(held, table))

    def _attempt(self, kind: _Kind) -> PikPuzzle | None:
        """An answer, and cards beside it that lead to no better one."""
        rules, plan = self.rules, self.plan
        if not (cards := self._answer(kind)):
            return None
        held, taken = cards[0], tuple(sorted(cards[1:]))
        answer = Take(held, taken, Chain((), ()), 0, False)
        if (kind.neat and taken in self._recent) or not _is_of_kind(rules, answer, kind):
            return None
        left = [n for n in self._plain if cards.count(n) < (1 if kind.neat else rules.copies)]
        left = some_of(self.rng, left, _CARDS_TRIED)
        # A long take has one hand card, as the rulebook's has: most others would clear the table.
        size = plan.pik_hand if not kind.spare else plan.hand if kind.steps < 3 else 1
        for first in range(len(left) - kind.spare + 1 if kind.spare else 1):
            spare = left[first : first + kind.spare]
            table = tuple(sorted([*taken, *spare]))
            if spare and self._clears(held, table):
                continue
            decoys = (n for n in left if n not in (held, *spare) and not self._clears(n, table))
            while len(hand := tuple(sorted([held, *islice(decoys, size - 1)]))) == size:
                if (table, hand) not in self._seen and (
                    best := _best_takes(rules, table, hand, kind)
                ):
                    take = rules.solver.plainest(best[0])
                    if not kind.neat or is_natural(rules, take.chain):
                        return PikPuzzle(table, hand, take, len(best) - 1)
                if size == 1:
                    break
        return None

    def next(self, steps: int, find_pik: bool = False) -> PikPuzzle:
        """An error once the deck has no more to give."""
        for kind in self._kinds(steps, find_pik):
            attempts = range(self._attempts.get(kind, _UNTRIED_ATTEMPTS))
            puzzle = next(filter(None, (self._attempt(kind) for _ in attempts)), None)
            self._attempts[kind] = _ATTEMPTS if puzzle else 0
            if puzzle:
                self._seen.add((puzzle.table, puzzle.hand))
                self._recent.append(puzzle.best.cards)
                self._practised.update(step.operation for step in puzzle.best.chain.steps)
                return puzzle
        message = tr(
            "this deck's numbers do not make enough different level {level} puzzles",
            level=self.level,
        )
        raise OutOfPuzzles(message)
