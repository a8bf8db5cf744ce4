"""Outlines to clean card pictures, and the lost cards that those can give."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from pikprint.cards import Card
from pikprint.drawing.pictures.photo_pages import array_as_jpeg
from pikprint.drawing.rendering import DPI
from pikprint.layout.geometry import MM_PER_INCH, Size
from pikprint.scan.arrays import Picture, reduced, turned
from pikprint.scan.cleaning.balancing import Tone, room_white
from pikprint.scan.cleaning.siblings import find_groups, find_turns
from pikprint.scan.cleaning.steps import restore
from pikprint.scan.corners import oriented, turn_corners
from pikprint.scan.outlines import Outline, Shot
from pikprint.scan.parallel import each
from pikprint.scan.rebuilding.cards import Rebuilt, rebuild
from pikprint.scan.straightening import straighten

_SHOWN = 360
_PHOTO_SHOWN = 720
_STRAIGHTENING = 0.25
"""Its share of the time."""


class Cleaned(NamedTuple):
    outlines: list[Outline]
    """With their corners as the cards now lie."""
    before: list[bytes]
    """Small JPEGs of the cards as they were."""
    pictures: list[Picture]
    groups: list[list[int]]
    tone: Tone
    shots: dict[Shot, bytes]
    """A small JPEG of each photo."""


def card_pixels(size: Size) -> tuple[int, int]:
    return round(size.width / MM_PER_INCH * DPI), round(size.height / MM_PER_INCH * DPI)


def small(picture: Picture, longest: int = _SHOWN) -> bytes:
    return array_as_jpeg(reduced(picture, longest), longest)


def cleaned(
    outlines: Sequence[Outline],
    size: Size,
    siblings: list[list[int]] | None,
    clean: bool,
    progress: Callable[[float], None],
    known: Tone | None = None,
) -> Cleaned:
    """`progress` is told what share is done. One photo is held at a time."""
    pixels, rooms, shown = card_pixels(size), {}, {}
    cards: list[Picture] = []
    laid = [
        one._replace(corners=oriented(one.corners, one.shot.pixels, pixels)) for one in outlines
    ]
    for shot, group in groupby(laid, lambda one: one.shot):
        photo, corners = shot.picture(), [one.corners for one in group]
        cards += each(partial(straighten, photo, size=pixels), corners)
        shown[shot] = small(photo, _PHOTO_SHOWN)
        rooms[shot] = room_white(photo, corners) if clean else None
        progress(_STRAIGHTENING * len(cards) / len(laid))
    free = [not one.turned for one in laid]
    if clean:
        shots = [one.shot for one in laid]
        pictures, turns, groups, tone = restore(
            cards,
            shots,
            siblings,
            lambda done, total: progress(_STRAIGHTENING + (1 - _STRAIGHTENING) * done / total),
            rooms=rooms,
            turn=free,
            known=known,
        )
    else:
        turns = [turn if may else 0 for turn, may in zip(find_turns(cards), free, strict=True)]
        pictures = list(map(turned, cards, turns))
        groups, tone = siblings if siblings is not None else find_groups(pictures), Tone()
    laid = [
        one._replace(corners=turn_corners(one.corners, turn))
        for one, turn in zip(laid, turns, strict=True)
    ]
    return Cleaned(
        laid,
        [small(turned(card, turn)) for card, turn in zip(cards, turns, strict=True)],
        pictures,
        groups,
        tone,
        shown,
    )


def drawing_of(card: Card) -> Hashable:
    """Cards that differ only in colour have one drawing."""
    return card.kind, card.number, card.title, card.text, card.numeral, card.label


def rebuilt(lost: Card, cards: Sequence[Card], pictures: Mapping[int, Picture]) -> Rebuilt | None:
    """`pictures` has the cards that there are. They and the sibling go by places in `cards`."""
    siblings = [index for index in pictures if drawing_of(cards[index]) == drawing_of(lost)]
    copies = [index for index in siblings if cards[index].colour == lost.colour]
    ground = [] if copies else [index for index in pictures if cards[index].colour == lost.colour]
    if not (copies or (siblings and ground)):
        return None
    siblings = copies or siblings
    by_look = {(drawing_of(cards[n]), cards[n].colour): pictures[n] for n in pictures}
    pairs = [
        [
            (by_look[look], pictures[n])
            for n in ground
            if (look := (drawing_of(cards[n]), cards[sibling].colour)) in by_look
        ]
        for sibling in siblings
    ]
    made = rebuild([pictures[n] for n in siblings], [pictures[n] for n in ground], pairs)
    return made._replace(sibling=siblings[made.sibling])
