"""Which cards show one drawing, and which lie the other way up than their siblings."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from pikprint.scan.arrays import Array, Picture, turned
from pikprint.scan.cleaning.matching import SAME_OVERALL, Drawing

# Only a card's likeliest few are compared closely, so the work grows with the deck and no faster.
LIKELIEST = 8


def likeliest(first: Sequence[Drawing], second: Sequence[Drawing]) -> Array:
    """For each of the first, the indices of the second that correlate best with it."""
    rows, columns = (np.array([one.summary for one in side]) for side in (first, second))
    # The frame that the whole deck shares says nothing.
    common = 0.8 * np.concatenate([rows, columns]).mean(0)
    rows, columns = (
        side / (np.linalg.norm(side, axis=1, keepdims=True) + 1e-6)
        for side in (rows - common, columns - common)
    )
    return np.argsort(-rows @ columns.T, kind="stable")[:, :LIKELIEST]


def find_groups(cards: Sequence[Picture]) -> list[list[int]]:
    """Every card's index, with those of one drawing together, for their owner to name at once.

    By complete linkage: each card of a group has every stroke of each other one.
    """
    drawings = [Drawing(card) for card in cards]
    group_of = [[card] for card in range(len(cards))]
    for card, row in enumerate(likeliest(drawings, drawings) if cards else ()):
        for other in row:
            one, another = group_of[card], group_of[other]
            pairs = product(one, another)
            if one is not another and all(drawings[a].is_same(drawings[b]) for a, b in pairs):
                one += another
                for member in another:
                    group_of[member] = one
    return [sorted(group) for card, group in enumerate(group_of) if card == min(group)]


def is_reversed(card: Picture, model: Drawing) -> bool:
    """A card that looks the same both ways up is not."""
    upright, reversed_ = (model.mismatch(Drawing(turned(card, turn))) for turn in (0, 2))
    return upright > SAME_OVERALL + 2 * reversed_


def upside_down(siblings: Sequence[Picture], settled: Sequence[bool]) -> list[bool]:
    """Which lie otherwise than most do. The owner has `settled` some, which outvote the rest."""
    model = Drawing(siblings[0])
    against = np.array([False, *(is_reversed(card, model) for card in siblings[1:])])
    share = against[np.array(settled)].mean() if any(settled) else against.mean()
    wrong = (against != (share > 0.5)) & ~np.array(settled) & (share != 0.5)
    return list(map(bool, wrong))
