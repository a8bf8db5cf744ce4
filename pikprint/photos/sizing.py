"""A deck's cards are all of one size, which settles what their edges alone leave open."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from pikprint.photos.arrays import Array
from pikprint.photos.choosing import Table, nearest, overlap
from pikprint.photos.completing import with_border
from pikprint.photos.tracing import Traced

# Fewer cards than this cannot outvote one.
QUORUM = 5
# Logarithms of a card's area over the one expected there: worth a second look, and worth a doubt.
SOMEWHAT_OFF = 0.04
ODD = 0.085


class Sizes:
    """A card's area anywhere in the photo. In perspective its cube root is a plane."""

    def __init__(self, table: Table, cards: Sequence[Traced]) -> None:
        self._scale = max(table.size)
        places = np.array([self._place(card) for card in cards])
        roots = np.cbrt([card.area for card in cards])
        weights = np.ones(len(cards))
        for _ in range(8):
            self._plane = np.linalg.lstsq(places * weights[:, None], roots * weights, rcond=1e-3)[0]
            weights = 1 / np.sqrt(0.003 + np.abs(places @ self._plane / roots - 1))

    def _place(self, card: Traced) -> Array:
        return np.append(card.outline.mean(0) / self._scale, 1)

    def error(self, card: Traced) -> float:
        return abs(math.log(card.area / max(1, self._place(card) @ self._plane) ** 3))


def with_borders(table: Table, cards: Sequence[Traced]) -> list[Traced]:
    """Faint borders are taken in if most cards have one, or if that makes a card like the rest."""
    grown = [with_border(table, card, cards) for card in cards]
    settled = []
    for card, wider in zip(cards, grown, strict=True):
        # Scraps of the table's pattern have no vote.
        voters = [n for n, other in enumerate(cards) if 0.5 < other.area / card.area < 2]
        same = [cards[n] for n in voters if cards[n] is grown[n]]
        if 2 * len(same) > len(voters):
            usual = nearest(card, same).area
            wider = min(card, wider, key=lambda one: abs(math.log(one.area / usual)))
        settled.append(wider)
    return settled


def of_one_size(table: Table, cards: Sequence[Traced], readings: Sequence[Traced]) -> list[Traced]:
    """Each card, or another reading of it that is much nearer the size of the rest."""
    if len(cards) < QUORUM:
        return list(cards)
    sizes = Sizes(table, cards)
    settled = []
    for card in cards:
        if not card.framed and sizes.error(card) > SOMEWHAT_OFF:
            better = [
                other
                for other in [*card.near(readings, 0.5), with_border(table, card, cards)]
                if sizes.error(other) < sizes.error(card) / 2 and overlap(card, other) > 0.9
            ]
            card = max(better, key=lambda one: one.support - 3 * sizes.error(one), default=card)
        settled.append(card)
    return settled


def odd_sized(table: Table, cards: Sequence[Traced]) -> list[Traced]:
    whole = [card for card in cards if not card.framed]
    if len(whole) < QUORUM:
        return []
    sizes = Sizes(table, whole)
    return [card for card in whole if sizes.error(card) > ODD]
