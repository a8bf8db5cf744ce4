"""The steps that building, setting worksheets and exporting share."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import accumulate

from pikprint.deck.deck import Deck
from pikprint.jobs.job import Job, Printed
from pikprint.jobs.settings import job_for
from pikprint.kit.decks import require_complete
from pikprint.kit.drawings import with_clean_drawings
from pikprint.kit.results import File
from pikprint.options import Options
from pikprint.problems import Problem

Progress = Callable[[int, int], None]
"""Told how many steps are done, and of how many."""


class Steps:
    """Progress through several pieces of work, each of at most so many steps."""

    def __init__(self, progress: Progress | None, sizes: Iterable[int]) -> None:
        self._progress, self._ends, self._done = progress, list(accumulate(sizes)), 0
        self._total = self._ends[-1] if self._ends else 0

    def _reach(self, done: int) -> None:
        if self._progress and done > self._done:
            self._progress(done, self._total)
        self._done = done

    def step(self) -> None:
        self._reach(min(self._done + 1, self._ends[0] - 1))

    def next_piece(self) -> None:
        self._reach(self._ends.pop(0))


def pdf_file(job: Job, part: str, printed: Printed, warnings: list[Problem]) -> File:
    warnings += (problem.naming_its_card() for problem in printed.warnings)
    return File(f"{job.file_stem(part)}.pdf", part, printed.data, printed.sides)


def pdf_files(job: Job, part: str, printed: Printed, warnings: list[Problem]) -> list[File]:
    if not printed.backs:
        return [pdf_file(job, part, printed, warnings)]
    fronts = pdf_file(job, f"{part}-fronts", printed, warnings)
    backs = pdf_file(job, f"{part}-backs", printed.backs, warnings)
    return [replace(fronts, part=part), replace(backs, part=part, on_backs=True)]


def start_job(deck: Deck, options: Options, warnings: list[Problem]) -> Job:
    warnings += require_complete(deck)
    return job_for(with_clean_drawings(deck, options, at_once=True), options)
