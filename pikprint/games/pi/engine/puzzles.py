"""Positions checked by the engine: the rulebook's example and the worksheets' puzzles."""

from collections import deque
from collections.abc import Collection, Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from pikprint.games.pi.engine.round import Digits, longest_run
from pikprint.games.pi.engine.rules import PiRules
from pikprint.messages import tr
from pikprint.rules import OutOfPuzzles
from pikprint.rules.chance import one_of, shuffled, some_of

_RUNS_AT = {1: (1, 2), 2: (2, 3), 3: (4, 5)}
_STRETCH, _GAPS_AT = 7, {1: 2, 2: 3, 3: 5}
SHOWN = 4
"""Of the decimals laid so far."""
_ATTEMPTS = 2_000
_LARGEST_HAND = 6
"""More cards would be too small to read."""
_RECENT = 5
"""So many puzzles in a row start at different places, where the number is long enough."""


class PiPuzzle(NamedTuple):
    """After `laid` decimals, `run` is the most that `hand` can add."""

    laid: int
    hand: Digits
    run: Digits


def _deal(rules: PiRules, laid: int, length: int, rng: Random) -> PiPuzzle | None:
    """A hand from the cards not yet laid whose longest run has just `length` cards."""
    run, rest = rules.decimals[laid : laid + length], rules.decimals[laid + length :]
    if not 0 <= rules.hand - length <= len(rest) or len(run) < length:
        return None
    hand = tuple(sorted([*run, *some_of(rng, rest, rules.hand - length)]))
    return PiPuzzle(laid, hand, run) if longest_run(rules.decimals, laid, hand) == run else None


def example(rules: PiRules) -> PiPuzzle:
    rng = Random(0)
    laid = min(3, len(rules.decimals) - rules.hand)
    deals = (
        _deal(rules, laid, n, rng)
        for n in range(min(2, rules.hand), rules.hand + 1)
        for _ in range(50)
    )
    # A whole hand of the next decimals always qualifies, so there is a first.
    return next(filter(None, deals))


def _matches(decimals: Digits, places: range, known: Collection[int]) -> list[int]:
    """How far `places` can be moved and still show the same digits in those that are `known`."""
    if not places.start:
        return [0]  # The whole part is printed before them.
    shifts = range(1 - places.start, len(decimals) - places.stop + 1)
    return [by for by in shifts if all(decimals[at + by] == decimals[at] for at in known)]


def _can_be_found(rules: PiRules, puzzle: PiPuzzle) -> bool:
    """Wherever the digits shown come in the number, the answer is the same."""
    shown = range(max(0, puzzle.laid - SHOWN), puzzle.laid)
    return all(
        longest_run(rules.decimals, puzzle.laid + by, puzzle.hand) == puzzle.run
        for by in _matches(rules.decimals, shown, shown)
    )


def most_laid(rules: PiRules, level: int) -> int:
    """One more than a run of this level can be, if a hand holds so many."""
    return min(rules.hand, max(_RUNS_AT[level]) + 1)


def puzzles(rules: PiRules, level: int, rng: Random) -> Iterator[PiPuzzle]:
    """Different puzzles without end; an error once the number has no more to give."""
    rules = replace(rules, hand=min(rules.hand, _LARGEST_HAND))
    seen, recent = set[PiPuzzle](), deque[int](maxlen=_RECENT)
    while True:
        for attempt in range(_ATTEMPTS):
            # The first is the example, which should show a run that stops short.
            first = not seen and attempt < _ATTEMPTS // 10
            length = min(_RUNS_AT[level][0] if first else one_of(rng, _RUNS_AT[level]), rules.hand)
            laid = one_of(rng, range(1, len(rules.decimals)))
            if laid in recent and attempt < _ATTEMPTS // 10:
                continue
            puzzle = _deal(rules, laid, length, rng)
            if puzzle and puzzle not in seen and _can_be_found(rules, puzzle):
                seen.add(puzzle)
                recent.append(laid)
                yield puzzle
                break
        else:
            raise OutOfPuzzles(
                tr("these decimals do not make enough different level {level} puzzles", level=level)
            )


class Stretch(NamedTuple):
    places: range
    gaps: frozenset[int]


def stretches(rules: PiRules, level: int, rng: Random) -> Iterator[Stretch]:
    """Parts of the decimals, each with gaps that can be filled in only one way."""
    decimals = rules.decimals
    length = min(_STRETCH, len(decimals))
    starts, gaps_in_each = range(len(decimals) - length + 1), min(_GAPS_AT[level], length - 2)
    # The start can always be found, so every lap gives at least one.
    while True:
        for start in shuffled(rng, starts):
            places = range(start, start + length)
            gaps = frozenset(some_of(rng, places[1:], gaps_in_each))
            shifts = _matches(decimals, places, set(places) - gaps)
            if all(decimals[at + by] == decimals[at] for by in shifts for at in gaps):
                yield Stretch(places, gaps)
