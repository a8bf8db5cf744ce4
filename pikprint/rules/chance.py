"""Draws that are the same on any Python, which promises that only of `Random.random()`."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

_Item = TypeVar("_Item")


def one_of(rng: Random, items: Sequence[_Item]) -> _Item:
    return items[int(rng.random() * len(items))]


def some_of(rng: Random, items: Iterable[_Item], count: int) -> list[_Item]:
    """None twice, and all of them if there are too few."""
    left = list(items)
    return [left.pop(int(rng.random() * len(left))) for _ in range(min(count, len(left)))]


def shuffled(rng: Random, items: Iterable[_Item]) -> list[_Item]:
    left = list(items)
    return some_of(rng, left, len(left))
