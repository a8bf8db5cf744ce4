"""What lies on a set's card sheets."""

from math import ceil

from pikprint.content.sides import Blank, Reminder
from pikprint.jobs.job import Job
from pikprint.layout.imposition import Imposition, impose


def extras_of(job: Job) -> list[Reminder | Blank]:
    """Reference cards, then blank spares. They fill the last sheet, and never add one."""
    if not job.extras:
        return []
    per_sheet = impose(1, job.artist.size, job.press).per_sheet
    free = ceil(len(job.cards) / per_sheet) * per_sheet - len(job.cards)
    blanks = [Blank(job.artist.lang("card.spare"))] * free
    extras: list[Reminder | Blank] = [*job.artist.game.reminders(), *blanks]
    return extras[:free]


def card_plan(job: Job) -> Imposition:
    """One set's card sheets."""
    return impose(len(job.cards) + len(extras_of(job)), job.artist.size, job.press)
