"""Pi's puzzles: gaps in the decimals, and the longest run from a hand."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from random import Random

from pikprint.content.pages import FillTask, Paragraph, RunTask, Spread, Worksheet
from pikprint.engines.pi.puzzles import Puzzle, blanks, puzzles
from pikprint.games.pi.table import PiTable

_RUNS = 4
_SHOWN = 7
"""Enough of the row to find the place, even where its last digits come twice."""


def _fill(table: PiTable, level: int, rng: Random) -> FillTask:
    decimals, gaps = table.rules.decimals, blanks(table.rules, level, rng)
    digits = table.digits(None if place in gaps else digit for place, digit in enumerate(decimals))
    # In fives, so that a long number can break between lines.
    text = "".join(map(str, decimals))
    answer = table.lead + " ".join(text[start : start + 5] for start in range(0, len(text), 5))
    return FillTask(table.lang("worksheets.continue"), digits, answer)


def _run(table: PiTable, puzzle: Puzzle) -> RunTask:
    first = max(0, puzzle.laid - _SHOWN)
    return RunTask(
        table.lang("pi.example_row"),
        table.digits(table.rules.decimals[first : puzzle.laid], "…" if first else None),
        Spread(table.lang("common.hand"), table.cards(puzzle.hand)),
        ", ".join(map(str, puzzle.run)),
    )


def sheets(table: PiTable, level: int, rng: Random) -> Iterator[Worksheet]:
    runs = puzzles(table.rules, level, rng)
    while True:
        yield [
            _fill(table, level, rng),
            Paragraph(table.lang("worksheets.run")),
            *(_run(table, puzzle) for puzzle in islice(runs, _RUNS)),
        ]
