"""Makes a lost pip card from another of its suit: the same pips, in other places.

Its corners take their number from a card of its rank, where there is one.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import cv2
import numpy as np

from pikprint.cards import Card
from pikprint.content.packs import MOST_PIPS, pip_places
from pikprint.scan.arrays import Array, Picture, as_picture, regions, widened
from pikprint.scan.cleaning.grounds import ground_colour, off_ground
from pikprint.scan.rebuilding.cards import Rebuilt

_INK, _SPECK, _RIM = 70, 0.0003, 0.025
"""Levels from the paper; a share of the card's area; and of its width."""
_LIKE = 0.8
"""The least pip is at least so much of the largest."""
_FEWEST = 4
"""With fewer pips, a card does not show where the columns stand."""


class Blot(NamedTuple):
    mask: Array
    centre: Array
    area: int


def _middle_of(mask: Array) -> Array:
    x, y, width, height = cv2.boundingRect(mask.astype(np.uint8))
    return np.array([x + width / 2, y + height / 2])


def _blots(card: Picture) -> list[Blot]:
    """The largest first."""
    inked = off_ground(card) > _INK
    rim = round(_RIM * card.shape[1])
    inked[:rim] = inked[-rim:] = inked[:, :rim] = inked[:, -rim:] = False
    found = [Blot(mask, _middle_of(mask), int(mask.sum())) for mask in regions(inked, _SPECK)]
    return sorted(found, key=lambda blot: -blot.area)


def _parted(card: Picture, count: int) -> tuple[list[Blot], list[Blot]] | None:
    """Its pips and the rest, if it has just so many that are alike."""
    blots = _blots(card)
    alike = sum(blot.area > _LIKE * blots[0].area for blot in blots)
    return (blots[:count], blots[count:]) if alike == count else None


def _numbers(rest: Sequence[Blot], middle: Array) -> Iterator[tuple[tuple[bool, bool], Array]]:
    """Each corner's number: all that is there but the sign, which lies nearest the middle."""
    for corner in ((False, False), (True, False), (False, True), (True, True)):
        own = [blot for blot in rest if tuple(blot.centre > middle) == corner]
        if len(own) > 1:
            _, *digits = sorted(own, key=lambda blot: abs(blot.centre[1] - middle[1]))
            yield corner, np.logical_or.reduce([blot.mask for blot in digits])


def _cover(card: Picture, mask: Array) -> Array:
    """How far each pixel of that shape is inked, within the shape's box."""
    x, y, width, height = cv2.boundingRect((near := widened(mask, 2)).astype(np.uint8))
    depth = off_ground(card) * near
    cover: Array = np.clip(depth / np.median(depth[mask]), 0, 1)[y : y + height, x : x + width]
    return cover


def _written(number: int, like: Array) -> Array:
    """In plain figures, as tall as that number and no wider than two of them need."""
    height, sheet = cv2.boundingRect(like.astype(np.uint8))[3], np.zeros((200, 300), np.uint8)
    cv2.putText(sheet, str(number), (20, 160), cv2.FONT_HERSHEY_SIMPLEX, 5, (255,), 18, cv2.LINE_AA)
    x, y, wide, tall = cv2.boundingRect(sheet)
    size = (min(height, height * wide // tall), height)
    return cv2.resize(sheet[y : y + tall, x : x + wide], size, interpolation=cv2.INTER_AREA) / 255


def _stamp(card: Array, cover: Array, ink: Array, centre: Array) -> None:
    height, width = cover.shape
    left, top = np.clip(np.round(centre - (width / 2, height / 2)).astype(int), 0, None)
    place = card[top : top + height, left : left + width]
    place += cover[: place.shape[0], : place.shape[1], None] * (ink - place)


def from_pips(lost: Card, cards: Sequence[Card], pictures: Mapping[int, Picture]) -> Rebuilt | None:
    """`pictures` has the cards that there are, by their places in `cards`."""
    if not (lost.rank.isdecimal() and 1 < lost.number <= MOST_PIPS):
        return None

    def readable(places: Sequence[int]) -> Iterator[tuple[int, list[Blot], list[Blot]]]:
        for place in sorted(places, key=lambda place: abs(cards[place].number - lost.number)):
            if parted := _parted(pictures[place], cards[place].number):
                yield place, *parted

    own = [n for n in pictures if cards[n].suit == lost.suit and cards[n].number >= _FEWEST]
    if not (found := next(readable(own), None)):
        return None
    place, pips, rest = found
    donor, middle = pictures[place], np.array(pictures[place].shape[1::-1]) / 2
    if not (corners := dict(_numbers(rest, middle))):
        return None
    card, ink = donor.astype(np.float32), np.median(donor[pips[0].mask], axis=0)
    old = np.logical_or.reduce([*(pip.mask for pip in pips), *corners.values()])
    card[widened(old, 4)] = ground_colour(donor)

    centres = np.array([pip.centre for pip in pips])
    centre, reach = (centres.max(0) + centres.min(0)) / 2, np.ptp(centres, axis=0) / 2
    upright = _cover(donor, min(pips, key=lambda pip: pip.centre[1]).mask)
    for x, y in pip_places(lost.number):
        _stamp(card, upright if y > -0.01 else upright[::-1, ::-1], ink, centre + reach * (x, -y))

    model = next(readable([n for n in pictures if cards[n].rank == lost.rank]), None)
    theirs = dict(_numbers(model[2], middle)) if model else {}
    for corner, mask in corners.items():
        if model and corner in theirs:
            cover = _cover(pictures[model[0]], theirs[corner])
        else:
            cover = np.rot90(_written(lost.number, mask), 2 * corner[1])
        _stamp(card, cover, ink, _middle_of(mask))
    return Rebuilt(as_picture(card), place, False)
