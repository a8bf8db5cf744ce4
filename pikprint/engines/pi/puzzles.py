"""Positions checked by the engine: the rulebook's example and the worksheets' puzzles."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from pikprint.engines.pi.round import Digits, longest_run
from pikprint.engines.pi.rules import PiRules
from pikprint.messages import tr
from pikprint.problems import refuse

_RUNS_AT = {1: (1, 2), 2: (2, 3), 3: (4, 5)}
_BLANKS_AT = {1: 0.2, 2: 0.5, 3: 0.85}
_ATTEMPTS = 2_000


@dataclass(frozen=True)
class Puzzle:
    """After `laid` decimals, `run` is the most that `hand` can add."""

    laid: int
    hand: Digits
    run: Digits


def _deal(rules: PiRules, laid: int, length: int, rng: Random) -> Puzzle | None:
    """A hand from the cards not yet laid whose longest run has just `length` cards."""
    run, rest = rules.decimals[laid : laid + length], rules.decimals[laid + length :]
    if not 0 <= rules.hand - length <= len(rest) or len(run) < length:
        return None
    hand = tuple(sorted([*run, *rng.sample(rest, rules.hand - length)]))
    return Puzzle(laid, hand, run) if longest_run(rules.decimals, laid, hand) == run else None


def example(rules: PiRules) -> Puzzle:
    rng = Random(0)
    laid = min(3, len(rules.decimals) - rules.hand)
    deals = (
        _deal(rules, laid, n, rng)
        for n in range(min(2, rules.hand), rules.hand + 1)
        for _ in range(50)
    )
    # A whole hand of the next decimals always qualifies, so there is a first.
    return next(filter(None, deals))


def puzzles(rules: PiRules, level: int, rng: Random) -> Iterator[Puzzle]:
    """Different puzzles without end; an error once the number has no more to give."""
    seen = set()
    while True:
        for _ in range(_ATTEMPTS):
            length = min(rng.choice(_RUNS_AT[level]), rules.hand)
            puzzle = _deal(rules, rng.randrange(1, len(rules.decimals)), length, rng)
            if puzzle and puzzle not in seen:
                seen.add(puzzle)
                yield puzzle
                break
        else:
            raise refuse(
                tr(
                    "these decimals do not make enough different level {level} puzzles", level=level
                ),
                tr("ask for fewer sheets or another level"),
            )


def blanks(rules: PiRules, level: int, rng: Random) -> frozenset[int]:
    """The places to fill in when continuing the decimals. The first is always given."""
    places = range(1, len(rules.decimals))
    return frozenset(rng.sample(places, max(1, round(len(places) * _BLANKS_AT[level]))))
