"""What a PDF holds, so that one of other cards is not written over."""

from dataclasses import fields, is_dataclass
from functools import lru_cache
from zlib import crc32

from pikprint.cards import Asset
from pikprint.files.seals import Holding
from pikprint.jobs.job import Job
from pikprint.problems import Place


@lru_cache(maxsize=1024)
def _checksum(file: Asset) -> int:
    return crc32(file.read(), sum(_checksum(one) for _, one in file.linked) % 2**32)


def described(thing: object) -> str:
    """The same wherever the deck lies, and whatever its files are called."""
    if isinstance(thing, Asset):
        return thing.key if thing.figure else f"{_checksum(thing)}{'d' * thing.drawing}"
    if isinstance(thing, Place):
        return repr(None)
    if is_dataclass(thing):
        thing = tuple(getattr(thing, one.name) for one in fields(thing) if one.compare)
    if isinstance(thing, frozenset):
        thing = tuple(sorted(map(described, thing)))
    return f"({','.join(map(described, thing))})" if isinstance(thing, tuple) else repr(thing)


def holding(job: Job, *choices: object) -> Holding:
    """`choices` are what was asked for beyond the job's cards and sets, such as a level."""
    cards = job.artist.deck.cards
    chosen = None if job.cards is cards else tuple(sorted(map(described, job.cards)))
    return Holding.of(
        described((job.card_sets or job.sets, chosen, choices)), map(described, cards)
    )
