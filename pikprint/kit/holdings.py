"""What a PDF holds, so that one of other cards is not written over."""

from dataclasses import fields, is_dataclass

from pikprint.cards import Asset
from pikprint.drawing.pictures.placing import open_picture
from pikprint.files.seals import Holding
from pikprint.jobs.job import Job


def _described(thing: object) -> str:
    """The same wherever the deck lies, and whatever its files are called."""
    if isinstance(thing, Asset):
        return thing.key if thing.figure else str(open_picture(thing).checksum)
    if is_dataclass(thing):
        thing = tuple(getattr(thing, one.name) for one in fields(thing) if one.compare)
    if isinstance(thing, frozenset):
        thing = tuple(sorted(map(_described, thing)))
    return f"({','.join(map(_described, thing))})" if isinstance(thing, tuple) else repr(thing)


def holding(job: Job, *choices: object) -> Holding:
    """`choices` are what was asked for beyond the job's cards and sets, such as a level."""
    cards = job.artist.deck.cards
    chosen = None if job.cards is cards else tuple(sorted(map(_described, job.cards)))
    return Holding.of(
        _described((job.card_sets or job.sets, chosen, choices)), map(_described, cards)
    )
