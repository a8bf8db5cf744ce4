"""What a PDF holds, so that one of other cards is not written over."""

from dataclasses import fields, is_dataclass
from functools import lru_cache
from zlib import crc32

from pikprint.cards import Asset
from pikprint.drawing.pictures.placing import open_picture
from pikprint.files.folders import is_picture
from pikprint.files.seals import Holding
from pikprint.jobs.job import Job
from pikprint.problems import Place


@lru_cache(maxsize=256)
def _checksum(file: Asset) -> int:
    if is_picture(file.name) and not file.linked:
        return open_picture(file).checksum
    return crc32(file.read(), sum(_checksum(one) for _, one in file.linked) % 2**32)


def described(thing: object) -> str:
    """The same wherever the deck lies, whatever its files are called, and on any computer."""
    if isinstance(thing, float):
        return f"{thing:.4f}"
    if thing is None or isinstance(thing, (str, int)):
        return ascii(thing)
    if isinstance(thing, tuple):
        return f"({','.join(map(described, thing))})"
    if isinstance(thing, Asset):
        return thing.key if thing.figure else f"{_checksum(thing)}{'d' * thing.drawing}"
    if isinstance(thing, frozenset):
        return described(tuple(sorted(map(described, thing))))
    if is_dataclass(thing) and not isinstance(thing, Place):
        return described(tuple(getattr(thing, one.name) for one in fields(thing) if one.compare))
    return ascii(None if isinstance(thing, Place) else thing)


def holding(job: Job, *choices: object) -> Holding:
    """`choices` are what was asked for beyond the job's cards and sets, such as a level."""
    cards = job.artist.deck.cards
    chosen = None if job.cards is cards else tuple(sorted(map(described, job.cards)))
    return Holding.of(
        described((job.card_sets or job.sets, chosen, choices)), map(described, cards)
    )
