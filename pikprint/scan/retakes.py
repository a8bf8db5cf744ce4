"""Which cards of a new photo are in the deck already, where no names can tell."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pikprint.scan.arrays import Picture, turned
from pikprint.scan.cleaning.matching import Drawing, unlike
from pikprint.scan.cleaning.siblings import likeliest

# The share of a card that differs between two photos of it: sound ones, and if one is spoilt.
_SAME, _SAME_IF_SPOILT = 0.03, 0.7
# The share of their edges that is unmatched, likewise.
_SAME_EDGES, _EDGES_IF_SPOILT = 0.1, 0.3


class Taken(NamedTuple):
    """One card as a photo shows it."""

    picture: Picture | None
    """Small, or `None` if its file was deleted."""
    photos: Sequence[str]
    """The marks of the photos that it has been in."""
    spoilt: bool | None
    """`None` if that was not noted."""


def _gap(new: Picture, old: Picture, new_spoilt: bool, old_spoilt: bool) -> float:
    """Less than 1 for two pictures of one card. A spoilt one may lack some strokes."""
    first, second = Drawing(new), Drawing(old)
    if not (new_spoilt or old_spoilt):
        return unlike(new, old) / _SAME if first.mismatch(second) < _SAME_EDGES else 1
    within = (new_spoilt and first.is_within(second)) or (old_spoilt and second.is_within(first))
    # A card with glare is not cleaned, so it has the room's cast.
    return (
        unlike(new, old, 0.6) / _SAME_IF_SPOILT
        if within and first.mismatch(second) < _EDGES_IF_SPOILT
        else 1
    )


def _likely(
    new: Sequence[Taken], old: Sequence[Taken]
) -> Iterator[tuple[int, Picture, int, Picture]]:
    """Each new card, both ways up, with each of the old ones that are most like it."""
    there = [(n, one.picture) for n, one in enumerate(old) if one.picture is not None]
    cards = [(n, one.picture) for n, one in enumerate(new) if one.picture is not None]
    ways = [(n, turned(picture, turn)) for n, picture in cards for turn in (0, 2)]
    if there:
        alike = likeliest(*([Drawing(picture) for _, picture in side] for side in (ways, there)))
        for (index, picture), row in zip(ways, alike, strict=True):
            for other in row:
                yield index, picture, *there[int(other)]


def _matches(new: Sequence[Taken], old: Sequence[Taken]) -> dict[int, int]:
    """One old card for each new one that has a match. The sure ones are paired first."""
    found: dict[int, int] = {}
    pairs = list(_likely(new, old))

    def pair_off(new_spoilt: Sequence[bool], old_spoilt: Sequence[bool]) -> None:
        gaps = [
            (
                not old[other].spoilt,
                _gap(one, its, new_spoilt[index], old_spoilt[other]),
                index,
                other,
            )
            for index, one, other, its in pairs
            if index not in found and other not in found.values()
        ]
        for _, gap, index, other in sorted(gaps):
            if gap < 1 and index not in found and other not in found.values():
                found[index] = other

    pair_off([False] * len(new), [False] * len(old))
    # If most of a photo is known, the rest may be too, in a folder that noted no doubts.
    likely = 2 * len(found) >= len(new)
    pair_off(
        [bool(one.spoilt) for one in new],
        [likely if one.spoilt is None else one.spoilt for one in old],
    )
    return found


def retaken(new: Sequence[Taken], old: Sequence[Taken]) -> dict[int, int]:
    """The old card that each of one photo's cards is. The rest are new to the deck.

    A deck may have two of a card. So a match counts only if the old picture is spoilt, or the
    photo has nothing else, or it has all the sound cards of an earlier photo.
    """
    found, mark = _matches(new, old), new[0].photos[0]
    left = [index for index in range(len(new)) if index not in found]
    if same := [other for other, one in enumerate(old) if mark in one.photos]:
        # The very same photo, so its cards come in the same order.
        index_of, last = {other: index for index, other in found.items()}, -1
        for other in same:
            last = index_of.get(other, next((index for index in left if index > last), len(new)))
            if last in left:
                found[last] = other
        return found
    if not (left and found):
        return found
    earlier, _ = Counter(old[other].photos[-1] for other in found.values()).most_common(1)[0]
    unseen = [n for n, one in enumerate(old) if earlier in one.photos and n not in found.values()]
    spoilt_now = len(left) == len(unseen) and all(new[index].spoilt for index in left)
    if spoilt_now or all(old[other].spoilt or old[other].picture is None for other in unseen):
        return found | (dict(zip(left, unseen, strict=True)) if len(left) == len(unseen) else {})
    return {index: other for index, other in found.items() if old[other].spoilt}
