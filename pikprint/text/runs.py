"""Many rows named in a few words."""

from collections.abc import Iterable
from itertools import groupby

from pikprint.messages import abridged

_MOST_RUNS = 200


def in_runs(numbers: Iterable[int], prefix: str = "") -> str:
    """Such as `2, 3, 7-40`, or `B2, B3, B7-B40`."""
    named: list[str] = []
    for _, pairs in groupby(enumerate(sorted(set(numbers))), lambda pair: pair[1] - pair[0]):
        run = [f"{prefix}{number}" for _, number in pairs]
        named += run if len(run) <= 5 else [f"{run[0]}-{run[-1]}"]
    return abridged(named, _MOST_RUNS)
