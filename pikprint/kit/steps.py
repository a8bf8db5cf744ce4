"""The steps that building, setting worksheets and exporting share."""

from __future__ import annotations

from collections.abc import Callable
from itertools import count as counter

from pikprint.deck.deck import Deck
from pikprint.documents.job import Job, Printed
from pikprint.jobs.settings import job_for
from pikprint.kit.decks import require_complete
from pikprint.kit.results import File
from pikprint.options import Options
from pikprint.problems import Problem

Progress = Callable[[int, int], None]
"""Told how many steps are done, and of how many."""


def stepper(progress: Progress | None, total: int) -> Callable[[], None]:
    done = counter(1)
    return lambda: progress(next(done), total) if progress else None


def file_stem(job: Job, part: str) -> str:
    return f"{job.style.deck.name}-{part}-{job.style.lang.code}"


def pdf_file(job: Job, part: str, printed: Printed, warnings: list[Problem]) -> File:
    warnings += printed.warnings
    return File(f"{file_stem(job, part)}.pdf", part, printed.data, printed.sides)


def start_job(deck: Deck, options: Options, warnings: list[Problem]) -> Job:
    warnings += require_complete(deck)
    return job_for(deck, options)
