"""The whole cleaning of a deck, step by step in the right order."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import NamedTuple

from pikprint.photos.arrays import Picture, turned
from pikprint.photos.balancing import Tone, balance, levels_of, toned
from pikprint.photos.grounds import Colour
from pikprint.photos.lighting import evened
from pikprint.photos.mending import Marks, mended
from pikprint.photos.siblings import groups, turns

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
    for card in cards:
        clean.append(evened(card))
        progress(len(clean), total)
    mappings, tone = balance([levels_of(card) for card in clean], photos, rooms or {}, known or Tone())
    for index, mapping in enumerate(mappings):
        clean[index] = toned(clean[index], *mapping)
    free = [turn] * len(cards) if isinstance(turn, bool) else turn
    wanted = turns(clean) if any(free) else [0] * len(cards)
    quarters = [count if may else 0 for count, may in zip(wanted, free, strict=True)]
    for index, count in enumerate(quarters):
        clean[index] = turned(clean[index], count)
    families = groups(clean) if siblings is None else [list(group) for group in siblings if group]
    grouped = {index for family in families for index in family}
    families += [[index] for index in range(len(cards)) if index not in grouped]
    done = len(cards)
    for family in families:
        for batch in _batches(family):
            marks = [Marks(clean[index]) for index in batch]
            for index, own in zip(batch, marks, strict=True):
                others = [other for other in marks if other is not own]
                clean[index] = mended(own, others[:MOST_SIBLINGS])
                done += 1
                progress(done, total)
    return Restored(clean, quarters, families, tone)


def _batches(family: list[int]) -> list[list[int]]:
    """A large family, such as a deck's backs, a few at a time."""
    count = max(1, len(family) // (MOST_SIBLINGS + 1))
    return [family[first::count] for first in range(count)]
