"""Pi's worksheets: gaps in stretches of the decimals, and the longest run from a hand."""

from collections.abc import Container, Iterator
from itertools import islice
from random import Random

from pikprint.content.pages import among
from pikprint.content.tasks import DigitPlace, Exercise, PlainCard, RowTask, Worksheet
from pikprint.games.pi.engine.puzzles import SHOWN, PiPuzzle, Stretch, most_laid, puzzles, stretches
from pikprint.games.pi.table import PiTable

_STRETCHES, _RUNS = 4, 4


def _places(table: PiTable, places: range, asked: Container[int]) -> list[DigitPlace]:
    decimals = table.rules.decimals
    return [DigitPlace(table.tile(decimals[place]), asked=place in asked) for place in places]


def _lead(table: PiTable, first: int) -> str:
    return "…" if first else table.lead


def _fill(table: PiTable, stretch: Stretch) -> RowTask:
    return RowTask(_lead(table, stretch.places.start), _places(table, *stretch))


def _run(table: PiTable, puzzle: PiPuzzle, level: int) -> RowTask:
    first, end = max(0, puzzle.laid - SHOWN), puzzle.laid + len(puzzle.run)
    row = _places(table, range(first, end), range(puzzle.laid, end))
    # As many boxes for every task, or they would tell where to stop.
    empty = [DigitPlace(None, asked=True)] * (most_laid(table.rules, level) - len(puzzle.run))
    hand = [
        PlainCard(table.deck.suits[str(digit)], str(digit), played=played)
        for digit, played in zip(puzzle.hand, among(puzzle.run, puzzle.hand), strict=True)
    ]
    return RowTask(_lead(table, first), row + empty, hand)


def _example(table: PiTable, puzzle: PiPuzzle, level: int) -> Exercise:
    lang, after = table.lang, table.rules.decimals[puzzle.laid + len(puzzle.run) :]
    stop = lang("worksheets.example_stop", digit=after[0]) if after else None
    return Exercise(stop or lang("worksheets.example"), [_run(table, puzzle, level)])


def sheets(table: PiTable, level: int, rng: Random) -> Iterator[Worksheet]:
    lang, runs = table.lang, puzzles(table.rules, level, rng)
    rules = [lang("worksheets.look_up"), lang("worksheets.in_order")]
    example = _example(table, next(runs), level)
    while True:
        lay = [_run(table, puzzle, level) for puzzle in islice(runs, _RUNS)]
        fill = [_fill(table, one) for one in islice(stretches(table.rules, level, rng), _STRETCHES)]
        exercises = [
            Exercise(lang("worksheets.lay"), lay),
            Exercise(lang("worksheets.continue"), fill),
        ]
        marking = lang("worksheets.marking_rows")
        yield Worksheet(rules, example, exercises, marking, decimals=table.digits())
