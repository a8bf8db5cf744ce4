"""The positions that teach the game: a few small turns, and one long one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations, product
from random import Random

from pikprint.games.pik.engine.chains import ADD, DIVIDE, EVEN, MULTIPLY, ODD, SUBTRACT, Rank, Ranks
from pikprint.games.pik.engine.making import calculation, is_natural, needs, operations_of
from pikprint.games.pik.engine.puzzles import PikPuzzle
from pikprint.games.pik.engine.rules import PikRules
from pikprint.rules.chance import shuffled, some_of

_CLASSIC_TABLE, _CLASSIC_HAND = (1, 2, 6, 9, 14, 17), 15
_CLASSIC_STEPS = ((MULTIPLY, 18), (DIVIDE, 3), (SUBTRACT, 14), (ADD, 15))
_EASY_NUMBERS, _TRIES = 20, 40
_MOST_STEPS, _MOST_ON_THE_TABLE = 3, 6


def _posed(
    rules: PikRules, held: Rank, taken: Sequence[Rank], left: Sequence[Rank]
) -> PikPuzzle | None:
    """The position, if the deck has its cards and the rules allow that take."""
    table = tuple(sorted([*taken, *left]))
    if Counter([held, *table]) <= rules.needed:
        for take in rules.solver.takes(table, [held], rules.operations):
            if take.cards == tuple(sorted(taken)):
                return PikPuzzle(table, (held,), rules.solver.plainest(take))
    return None


def _telling(rules: PikRules, puzzle: PikPuzzle) -> tuple[bool, bool, bool, int]:
    """No trick with 0 or 1, no number twice, something to score, and small numbers."""
    chain, cards = puzzle.best.chain, (*puzzle.table, *puzzle.hand)
    natural = is_natural(rules, chain) and all(min(one.left, one.right) > 1 for one in chain.steps)
    largest = max(max(step.left, step.result) for step in chain.steps)
    return natural, len(set(cards)) == len(cards), puzzle.best.points > 0, -largest


def _with_operations(
    rules: PikRules, operations: Sequence[int], spare: int, first: int = 0
) -> PikPuzzle | None:
    """A take that needs the first of them and no stand-in, and leaves `spare` cards.

    Its numbers start at the deck's `first`, if they can.
    """

    def found(numbers: Ranks, natural: bool) -> Iterator[PikPuzzle]:
        rng = Random(f"{operations} {spare}")
        for _ in range(_TRIES if numbers else 0):
            order = shuffled(rng, operations)
            if cards := calculation(rules, order, [numbers] * (len(order) + 2), natural, rng):
                others = [one for one in numbers if one not in cards] or numbers
                puzzle = _posed(rules, cards[0], cards[1:], some_of(rng, others, spare))
                if puzzle and needs(rules, take := puzzle.best, operations[0]):
                    yield from () if take.stand_ins(take.chain) else [puzzle]

    for numbers, natural in ((rules.numbers[first:_EASY_NUMBERS], True), (rules.numbers, False)):
        if best := max(found(numbers, natural), key=lambda one: _telling(rules, one), default=None):
            return best
    return None


def _newest_first(rules: PikRules) -> list[int]:
    """Schools teach + − × ÷ in that order, so a year level practises the last that it allows."""
    return operations_of(rules.signs)[::-1]


def _classic(rules: PikRules) -> PikPuzzle | None:
    solver = rules.solver
    if {*_CLASSIC_TABLE, _CLASSIC_HAND} <= set(rules.numbers) and rules.table == 6:
        for take in solver.takes(_CLASSIC_TABLE, [_CLASSIC_HAND], rules.operations):
            for chain in solver.chains(take.hand, take.cards):
                steps = tuple((step.operation, step.result) for step in chain.steps)
                if steps == _CLASSIC_STEPS and chain.steps[0].left == 2 and 14 not in take.cards:
                    return PikPuzzle(_CLASSIC_TABLE, (_CLASSIC_HAND,), take._replace(chain=chain))
    return None


def example(rules: PikRules) -> PikPuzzle | None:
    """The original's own where the deck can play it; else a chain of the newest operations."""
    operations, size = _newest_first(rules), min(rules.table, _MOST_ON_THE_TABLE)
    chains = (
        _with_operations(rules, operations[first : first + steps], max(1, size - steps - 1))
        for first in range(len(operations))
        for steps in range(min(rules.operations, len(operations) - first, _MOST_STEPS), 0, -1)
    )
    return _classic(rules) or next(filter(None, chains), None)


def _one_step(rules: PikRules, tried: Sequence[int], spare: int, first: int) -> PikPuzzle | None:
    found = (_with_operations(rules, [operation], spare, first) for operation in tried)
    return next(filter(None, found), None)


def _match(rules: PikRules) -> PikPuzzle | None:
    pairs = permutations(reversed(rules.numbers[1:8]), 2)
    return next(filter(None, (_posed(rules, one, [one], [other]) for one, other in pairs)), None)


def _with_a_dot_card(rules: PikRules) -> PikPuzzle | None:
    if plain := _one_step(rules, operations_of(rules.signs), 1, first=1):
        (held,), taken = plain.hand, plain.best.cards
        left = list((Counter(plain.table) - Counter(taken)).elements())
        for dots, number in product((ODD, EVEN), taken):
            if number in rules.values.get(dots, ()):
                return _posed(rules, held, [dots, sum(taken) - number], left)
    return None


def first_turns(rules: PikRules) -> dict[str, PikPuzzle]:
    """A match, one operation, a dot card and a PIK: those that the deck can play."""
    easy, *others = sorted(_newest_first(rules), key=lambda one: one == DIVIDE)
    found = {
        "match": _match(rules),
        "step": _one_step(rules, [easy, *others], 1, first=2),
        "dots": _with_a_dot_card(rules),
        "pik": _one_step(rules, [*others, easy], 0, first=3),
    }
    return {name: puzzle for name, puzzle in found.items() if puzzle}
