"""PIK for a projector: the first turns, the rulebook's example, and then some puzzles."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from random import Random

from pikprint.content.pages import Slide
from pikprint.games.pik import takes
from pikprint.games.pik.engine import examples
from pikprint.games.pik.engine.puzzles import PikPuzzle, Puzzles
from pikprint.games.pik.rulebook import Rulebook
from pikprint.rules import OutOfPuzzles

_PUZZLES = {1: 4, 2: 3}
"""How many of each level."""
_MOST_ANSWERS = 4


def _slide(book: Rulebook, puzzle: PikPuzzle) -> Slide:
    """Its first answer is the one that the cards show."""
    lang, rules, shown = book.lang, book.rules, puzzle.best
    found = rules.solver.takes(puzzle.table, puzzle.hand, rules.operations)
    others = [one for one in found if (one.hand, one.cards) != (shown.hand, shown.cards)]
    listed = [shown, *map(rules.solver.plainest, islice(others, _MOST_ANSWERS - 1))]
    answers = [(takes.headline(lang, one), takes.working(lang, one, one.chain)) for one in listed]
    more = len(others) + 1 - len(listed)
    note = lang("slides.more", count=more) if more else ""
    return Slide(lang("slides.pik"), *book.spreads(puzzle), answers, note)


def _puzzles(book: Rulebook) -> Iterator[PikPuzzle]:
    yield from examples.first_turns(book.rules).values()
    for level, count in _PUZZLES.items():
        puzzles = Puzzles(book.rules, level, Random(f"slides/{level}"))
        with suppress(OutOfPuzzles):
            yield from (puzzles.next(puzzles.plan.steps[0]) for _ in range(count))
    yield from filter(None, [examples.example(book.rules)])


def slides(book: Rulebook) -> list[Slide]:
    return [_slide(book, puzzle) for puzzle in _puzzles(book)]
