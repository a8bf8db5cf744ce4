"""The whole cleaning of a deck, step by step in the right order."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import NamedTuple

from pikprint.scan.arrays import Picture, turned
from pikprint.scan.cleaning.balancing import Tone, balance, levels_of, toned
from pikprint.scan.cleaning.grounds import Colour
from pikprint.scan.cleaning.lighting import evened
from pikprint.scan.cleaning.mending import Marks, mended
from pikprint.scan.cleaning.siblings import find_groups, turns_and_groups
from pikprint.scan.parallel import each

# Each further sibling costs as much and tells less.
MOST_SIBLINGS = 3


class Restored(NamedTuple):
    cards: list[Picture]
    """Clean, and already turned."""
    turns: list[int]
    """The clockwise quarter turns that each was given."""
    groups: list[list[int]]
    tone: Tone


def restore(
    cards: Sequence[Picture],
    photos: Sequence[Hashable],
    siblings: Sequence[Sequence[int]] | None = None,
    progress: Callable[[int, int], object] = lambda done, total: None,
    *,
    rooms: Mapping[Hashable, Colour | None] | None = None,
    turn: bool | Sequence[bool] = True,
    known: Tone | None = None,
) -> Restored:
    """Cleans straightened cards of one size, which it leaves as they are.

    `photos` names each card's photo, and `rooms` has `room_white` under those names. `siblings`
    are the groups of one drawing, if the owner has named the cards. `turn` says whether cards may
    be turned, or which of them. `known` is the tone of others of the deck.
    """
    if len(photos) != len(cards) or len({card.shape for card in cards}) > 1:
        raise ValueError("each card needs its photo, and all need one size")
    total = 2 * len(cards)
    clean = []
    for card in each(evened, cards):
        clean.append(card)
        progress(len(clean), total)
    mappings, tone = balance([*each(levels_of, clean)], photos, rooms or {}, known or Tone())
    for index, mapping in enumerate(mappings):
        clean[index] = toned(clean[index], *mapping)
    free = [turn] * len(cards) if isinstance(turn, bool) else turn
    wanted, families = turns_and_groups(clean)
    quarters = [count if may else 0 for count, may in zip(wanted, free, strict=True)]
    for index, count in enumerate(quarters):
        clean[index] = turned(clean[index], count)
    if siblings is not None:
        families = [list(group) for group in siblings if group]
    elif any(quarters):
        families = find_groups(clean)
    grouped = {index for family in families for index in family}
    families += [[index] for index in range(len(cards)) if index not in grouped]
    batches, done = [batch for family in families for batch in _batches(family)], len(cards)
    results = each(lambda batch: _mend_together([clean[index] for index in batch]), batches)
    for batch, pictures in zip(batches, results, strict=True):
        for index, picture in zip(batch, pictures, strict=True):
            clean[index], done = picture, done + 1
            progress(done, total)
    return Restored(clean, quarters, families, tone)


def _mend_together(cards: Sequence[Picture]) -> list[Picture]:
    marks = [Marks(card) for card in cards]
    return [mended(own, [one for one in marks if one is not own][:MOST_SIBLINGS]) for own in marks]


def _batches(family: list[int]) -> list[list[int]]:
    """A large family, such as a deck's backs, a few at a time."""
    count = max(1, len(family) // (MOST_SIBLINGS + 1))
    return [family[first::count] for first in range(count)]
