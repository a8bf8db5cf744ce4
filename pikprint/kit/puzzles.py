"""Worksheets and their answer key."""

from __future__ import annotations

from dataclasses import replace

from pikprint.drawing.pdf import LOCK
from pikprint.jobs.advice import how_to_print
from pikprint.jobs.decks import game_for
from pikprint.kit.opening import AnyDeck, deck_for
from pikprint.kit.results import Build
from pikprint.kit.steps import Progress, Steps, pdf_file, start_job
from pikprint.messages import tr
from pikprint.options import Options
from pikprint.problems import Problem, refuse, within

MOST_WORKSHEETS = 200


def worksheets(
    deck: AnyDeck,
    options: Options | None = None,
    level: int | str = 1,
    count: int = 1,
    seed: int = 1,
    progress: Progress | None = None,
) -> Build:
    """`count` different puzzle sheets and their answer key, the same again for the same `seed`."""
    from pikprint.documents.worksheets import make

    options, steps = options or Options(), Steps(progress, [count + 1])
    deck, warnings = deck_for(deck, options), list[Problem]()
    if "worksheets" not in game_for(deck).parts:
        raise refuse(
            tr("{file} has no rules to make puzzles from", file=deck.source),
            tr("use a PIK or a Pi deck"),
        )
    level = within(int(level), 1, 3, "level")
    within(count, 1, MOST_WORKSHEETS, "count")
    within(seed, 0, 10**12, "seed")
    with LOCK:
        job = replace(start_job(deck, options, warnings), step=steps.step)
        made = dict(zip(("worksheets", "answers"), make(job, level, count, seed), strict=True))
        files = tuple(pdf_file(job, part, printed, warnings) for part, printed in made.items())
    steps.next_piece()
    warnings += job.style.lang.warnings
    return Build(files, tuple(dict.fromkeys(warnings)), tuple(how_to_print(job, made)))
