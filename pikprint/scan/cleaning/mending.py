"""Mends the creases, specks and folded corners of cards that their owner has named as siblings.

Each sibling is laid on a card and given its colours. What that card alone has there is damage, if
it has the shape of damage, and the siblings show what it hid.
"""

from collections.abc import Sequence
from itertools import permutations

import cv2
import numpy as np

from pikprint.scan.arrays import (
    Array,
    Picture,
    as_picture,
    blurred,
    contrast,
    difference,
    narrowed,
    patches,
    reduced,
    resized,
    size_of,
    warped,
    weakest,
    widened,
)
from pikprint.scan.cleaning.matching import Drawing, alignment, beyond

# Each further sibling costs as much and tells less.
FAMILY = 4
# The longer side at which marks are sought, and the pixels of a millimetre there.
MARK_SIZE = 520
MM = 6
SHORTEST_CREASE = 20 * MM
# Levels by which a mark differs from what should be there.
MARK = 16
# A sibling with a larger share of unmatched edges has another drawing, and proves nothing.
SAME_DRAWING = 0.2
# Shares of the card: marks that cover more are drawing, and a fold reaches this far along a side.
MOST_DAMAGE = 0.03
FOLDED = 0.22


def _cells(picture: Picture) -> Array:
    steps = (picture >> 4).astype(np.int16)
    return steps[..., 0] << 8 | steps[..., 1] << 4 | steps[..., 2]


def _recolouring(sibling: Picture, card: Picture) -> Array:
    """For each cell of colour on the sibling, the median change to what the card has there."""
    sibling, card = sibling[::2, ::2], card[::2, ::2]
    cells = _cells(sibling).ravel().astype(np.int32)
    changes = np.subtract(card, sibling, dtype=np.int32).reshape(-1, 3)
    counts = np.bincount(cells, minlength=4096)
    ordered = np.sort(cells[:, None] * 512 + changes + 256, axis=0) % 512 - 256
    middles = np.minimum(np.cumsum(counts) - (counts + 1) // 2, len(cells) - 1)
    table: Array = (ordered[middles] * (counts > 0)[:, None]).astype(np.int16)
    return table


def _recoloured(picture: Picture, table: Array) -> Picture:
    return cv2.add(picture, table.take(_cells(picture), axis=0), dtype=cv2.CV_8U)


def _along_creases(pale: Array) -> Array:
    """The straight lines on which the pale marks add up to a crease, by Hough's transform."""
    lines = cv2.HoughLines(pale.astype(np.uint8), 1, np.pi / 720, SHORTEST_CREASE)
    way = np.zeros(pale.shape, np.uint8)
    for distance, angle in () if lines is None else lines.reshape(-1, 2):
        normal = np.array([np.cos(angle), np.sin(angle)])
        ends = normal * distance + 2 * MARK_SIZE * np.array([[-1], [1]]) * (-normal[1], normal[0])
        cv2.polylines(way, [np.rint(ends).astype(np.int32)], False, (1,), 3)
    return way > 0


def _specks(drawn: Array) -> Array:
    """The parts that are small, and stand alone."""
    labels, boxes = patches(widened(drawn, 2))
    small: Array = (boxes[:, 2:4].max(1) <= 3 * MM)[labels]
    return small


def _folds(marks: Array) -> Array:
    """The marks that lie within a corner, and reach the edge."""
    labels, boxes = patches(widened(marks, 2))
    near, far = boxes[:, :2], boxes[:, :2] + boxes[:, 2:4]
    in_corner = np.minimum(far, size_of(marks) - near).max(1) < FOLDED * min(marks.shape)
    at_edge = np.minimum(near, size_of(marks) - far).min(1) < MM
    folds: Array = marks & (in_corner & at_edge)[labels]
    return folds


class Family:
    """A few cards of one drawing, by their indices."""

    def __init__(self, cards: Sequence[Picture]) -> None:
        self._cards = cards
        self._small = small = [blurred(reduced(card, MARK_SIZE), 0.6) for card in cards]
        self._broad = [cv2.medianBlur(one, 2 * MM + 1) for one in small]
        self._warps = [np.eye(3), *(alignment(one, small[0]) for one in small[1:])]
        drawings = [Drawing(card) for card in cards]
        # For each card, the recolouring of each sibling that is a witness to it.
        self._tables: list[dict[int, Array]] = [{} for _ in cards]
        for own, other in permutations(range(len(cards)), 2):
            if drawings[own].mismatch(drawings[other]) < SAME_DRAWING:
                laid = warped(small[other], self._warp(own, other))
                self._tables[own][other] = _recolouring(laid, small[own])

    def _warp(self, own: int, other: int) -> Array:
        warp: Array = self._warps[other] @ np.linalg.inv(self._warps[own])
        return warp

    def marks(self, own: int) -> tuple[Array, Array]:
        """What the card alone has, and which of that is surely damage."""
        small, broad = self._small[own], self._broad[own]
        marks, paler, shapes = np.full((3, *small.shape[:2]), bool(self._tables[own]))
        for other, table in self._tables[own].items():
            fine, coarse = (
                _recoloured(warped(one[other], self._warp(own, other)), table)
                for one in (self._small, self._broad)
            )
            marks &= beyond(small, fine, 2) > MARK
            paler &= cv2.subtract(weakest(small), weakest(fine)) > MARK // 2
            shapes &= beyond(broad, coarse, 2) > 2 * MARK
        # Where even the broad shapes differ, as at a suit's sign, so may the fine ones.
        shared = ~widened(narrowed(shapes, 1), 2 * MM)
        fine_print = difference(small, broad) > MARK
        # A crease is pale. A dark line may have been drawn.
        crease = paler & _along_creases(marks & paler & fine_print & shared)
        speck = marks & fine_print & _specks(fine_print | (contrast(broad) > MARK))
        damage = (crease | speck) & shared | _folds(marks)
        return marks & shared | damage, damage & (marks.mean() < MOST_DAMAGE)

    def mended(self, own: int) -> Picture:
        card, damage = self._cards[own], self.marks(own)[1]
        # With one sibling, nothing says which of the two is right.
        if len(self._tables[own]) < 2 or not damage.any():
            return card
        share = resized(blurred(widened(damage, 3).astype(np.float32), 0.8), size_of(card))
        where = share > 0.02
        scale = np.diag([*np.divide(size_of(card), size_of(damage)), 1])
        shown = []
        for other, table in self._tables[own].items():
            laid = warped(self._cards[other], scale @ self._warp(own, other) @ np.linalg.inv(scale))
            shown.append(_recoloured(laid[where][None], table)[0])
        # The card's own surroundings outvote a sibling that is damaged there too.
        around = resized(self._broad[own], size_of(card))[where]
        patch = np.median(shown if len(shown) > 2 else [*shown, around], axis=0)
        mended = card.copy()
        mended[where] = as_picture(card[where] + share[where][:, None] * (patch - card[where]))
        return mended


def families(count: int) -> list[list[int]]:
    """Many siblings, such as a deck's backs, a few at a time."""
    step = max(1, round(count / FAMILY))
    return [list(range(first, count, step)) for first in range(step)]


def spotless_first(cards: Sequence[Picture]) -> list[int]:
    """For each sibling, a rank that is lower the less damage it has, and equal if it is close."""
    ranks = [0] * len(cards)
    for members in families(len(cards)):
        family = Family([cards[n] for n in members])
        for own, index in enumerate(members):
            ranks[index] = int(family.marks(own)[0].sum()) // MM
    return ranks
