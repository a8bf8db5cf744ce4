"""The caller's cards for bingo, in the order in which they are called."""

from dataclasses import replace

from pikprint.documents.parts import cards
from pikprint.jobs.job import Job, Printed
from pikprint.layout.lengths import CARD_SIZES


def make(job: Job) -> Printed:
    artist = replace(job.artist, size=CARD_SIZES["mini"])
    calls = tuple(artist.game.calls())
    return cards.make(job._replace(artist=artist, cards=calls, extras=False))
