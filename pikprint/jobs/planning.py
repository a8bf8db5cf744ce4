"""What lies on a set's card sheets."""

from math import ceil

from pikprint.content.sides import Blank, Reminder
from pikprint.jobs.job import Job
from pikprint.layout.imposition import Imposition, impose
from pikprint.layout.press import Press

BETWEEN_SETS = 3
"""A gutter, so that a back that slips does not show the colour of another set's beside it."""


def with_gutter(press: Press) -> Press:
    across, down = (max(gap, BETWEEN_SETS - 2 * press.bleed) for gap in press.gaps)
    return press._replace(gap=across, gap_down=down)


def in_one_run(job: Job) -> Job:
    """If its sets share sheets, as one set of all their cards. A gutter never costs a place."""
    if not job.shares_sheets or len(job.sets) < 2:
        return job
    parted = with_gutter(job.press)
    places = [impose(1, job.artist.size, press).per_sheet for press in (job.press, parted)]
    return job._replace(
        cards=job.cards * len(job.sets),
        card_sets=tuple(number for number in job.sets for _ in job.cards),
        sets=(None,),
        extras=False,
        press=parted if places[0] == places[1] else job.press,
    )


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
