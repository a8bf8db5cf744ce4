"""The solver: every take that a table and a hand allow, best first."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import combinations
from typing import NamedTuple

from pikprint.games.pik.engine.chains import ADD, MULTIPLY, SIGNS, Calculator, Chain, Rank, Ranks

PIK_POINTS = 2
ALL_OPERATIONS = len(SIGNS)
_MOST_READINGS = 2_048
"""Of one take's cards. Beyond it, there are too many calculations to find them all."""


class Take(NamedTuple):
    """A hand card and the table cards it takes. A same-number take has a chain of no steps."""

    hand: Rank
    cards: Ranks
    chain: Chain
    points: int
    pik: bool

    @property
    def worth(self) -> tuple[int, int]:
        return self.points, len(self.cards)

    def stand_ins(self, chain: Chain) -> list[tuple[Rank, int]]:
        """The cards, on the table and then in the hand, that stood for another number."""
        used = (*chain.used, (self.hand, chain.result))
        return [(rank, value) for rank, value in used if rank != value]


class Solver:
    def __init__(
        self, values: Mapping[Rank, tuple[int, ...]], scoring: Iterable[int], signs: Collection[str]
    ) -> None:
        self._values = values
        self._point_cards = frozenset(scoring)
        self._calculator = Calculator(values, signs)

    def points(self, cards: Iterable[Rank]) -> int:
        return sum(map(self._point_cards.__contains__, cards))

    def chains(self, hand: Rank, cards: Ranks) -> Iterator[Chain]:
        for target in self._values[hand]:
            yield from self._calculator.chains(cards, target)

    def takes(self, table: Iterable[Rank], hand: Iterable[Rank], operations: int) -> Iterator[Take]:
        """Legal takes by points, then cards. Lazy, so that a greedy player pays for only one."""
        cards, held = tuple(sorted(table)), sorted(set(hand))
        calculated = False
        for take in self._takes(cards, held, range(2, min(operations + 1, len(cards)) + 1)):
            calculated = True
            yield take
        if not calculated:
            yield from self._takes(cards, held, range(1, 2))

    def _takes(self, table: Ranks, hand: list[Rank], sizes: range) -> Iterator[Take]:
        candidates = []
        for size in sizes:
            bonus = PIK_POINTS if size == len(table) else 0
            for cards in set(combinations(table, size)):
                points = self.points(cards) + bonus
                for held in hand:
                    candidates.append((points + (held in self._point_cards), held, cards))
        candidates.sort(key=_best_first)
        for points, held, cards in candidates:
            if chain := next(self.chains(held, cards), None):
                yield Take(held, cards, chain, points, len(cards) == len(table))

    def readings(self, cards: Ranks) -> int:
        """In how many ways the cards can be given numbers."""
        return self._calculator.readings(cards)

    def ways(self, take: Take) -> list[Chain]:
        """The different calculations for one take, plainest first. 2 × 9 and 9 × 2 are one."""
        distinct: dict[object, Chain] = {}
        for chain in self.chains(take.hand, take.cards):
            sums = tuple(
                (operation, *(sorted((a, b)) if operation in (ADD, MULTIPLY) else (a, b)))
                for a, operation, b, _ in chain.steps
            )
            key = sums, tuple(sorted(chain.used))
            distinct[key] = min(distinct.get(key, chain), chain)
        return sorted(distinct.values(), key=lambda chain: (_difficulty(take, chain), chain.steps))

    def plainest(self, take: Take) -> Take:
        has_few_ways = self.readings((take.hand, *take.cards)) <= _MOST_READINGS
        return take._replace(chain=self.ways(take)[0]) if has_few_ways else take


def _best_first(candidate: tuple[int, Rank, Ranks]) -> tuple[int, int, Rank, Ranks]:
    """Among equals a plain hand card comes first: a dot card is worth keeping."""
    points, held, cards = candidate
    return -points, -len(cards), held, cards


def _difficulty(take: Take, chain: Chain) -> tuple[int, int, int]:
    stand_ins = len(take.stand_ins(chain))
    # Multiplying by 1 or passing through 0 is legal, but reads like a trick.
    tricks = sum(step.result in (0, step.left, step.right) for step in chain.steps)
    return stand_ins, tricks, max((step.result for step in chain.steps), default=0)
