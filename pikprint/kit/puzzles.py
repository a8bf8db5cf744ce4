"""Worksheets and their answer key."""

from __future__ import annotations

from dataclasses import replace

from pikprint.drawing.pdf import LOCK
from pikprint.jobs.decks import game_for
from pikprint.kit.decks import AnyDeck, load_deck
from pikprint.kit.results import Build
from pikprint.kit.steps import Progress, pdf_file, start_job, stepper
from pikprint.messages import tr
from pikprint.options import Options
from pikprint.problems import Problem, refuse, within

MOST_WORKSHEETS = 200


def worksheets(
    deck: AnyDeck,
    options: Options | None = None,
    level: int = 1,
    count: int = 1,
    seed: int = 1,
    progress: Progress | None = None,
) -> Build:
    """`count` different puzzle sheets and their answer key, the same again for the same `seed`."""
    from pikprint.documents.worksheets import make

    deck, warnings = load_deck(deck), list[Problem]()
    if "worksheets" not in game_for(deck).parts:
        raise refuse(
            tr("{file} has no rules to make puzzles from", file=deck.source),
            tr("use a PIK or a Pi deck"),
        )
    within(level, 1, 3, "level")
    within(count, 1, MOST_WORKSHEETS, "count")
    within(seed, 0, 10**12, "seed")
    with LOCK:
        job = replace(
            start_job(deck, options or Options(), warnings), step=stepper(progress, count)
        )
        both = zip(("worksheets", "answers"), make(job, level, count, seed), strict=True)
        files = tuple(pdf_file(job, part, printed, warnings) for part, printed in both)
    return Build(files, tuple(dict.fromkeys([*warnings, *job.style.lang.warnings])))
