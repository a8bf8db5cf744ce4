"""The reminder cards by themselves, for a print shop, whose pages have no free places."""

from pikprint.documents.parts import cards
from pikprint.jobs.job import Job, Printed


def make(job: Job) -> Printed:
    return cards.with_extras(job._replace(cards=()), job.artist.game.reminders())
