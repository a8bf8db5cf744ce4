"""Compares drawings by their edges, which stay the same whatever the ground's colour."""

from __future__ import annotations

from contextlib import suppress
from functools import cached_property

import cv2
import numpy as np

from pikprint.scan.arrays import (
    Array,
    Picture,
    as_picture,
    blurred,
    reduced,
    resized,
    size_of,
    square,
    squared_slopes,
    strongest,
    warped,
    widened,
)

# The longer side at which drawings are compared: two pixels to a millimetre.
COMPARED_SIZE = 176
# Old cards were cut up to 2 mm off their print.
MOST_SHIFT = 5
# Slopes, as Sobel gives them, of an edge that must be matched and of one that can match it.
CLEAR_EDGE = 110
FAINT_EDGE = 36
# The side of the square, 10 mm, in which the worst difference is sought: one stroke of a digit.
STROKE = 21
# The share of edges unmatched, and of the worst square, up to which two drawings are the same.
SAME_OVERALL = 0.04
SAME_LOCALLY = 0.055


def _edge_slopes(picture: Array) -> Array:
    return np.sqrt(strongest(squared_slopes(picture)))


class Drawing:
    """A card's edges, without the specks and creases, and without its worn rim."""

    def __init__(self, card: Picture) -> None:
        self._card = card
        small = reduced(cv2.medianBlur(reduced(card, 2 * COMPARED_SIZE), 3), COMPARED_SIZE)
        slopes = _edge_slopes(small)
        slopes[:3] = slopes[-3:] = slopes[:, :3] = slopes[:, -3:] = 0
        # Capped, so that black on yellow and black on blue count alike.
        self.edges = np.clip((slopes - FAINT_EDGE / 2) / CLEAR_EDGE, 0, 1)
        self._padded = np.pad(self.edges, MOST_SHIFT)
        self.clear = slopes > CLEAR_EDGE
        self.faint = widened(slopes > FAINT_EDGE, 1)

    @cached_property
    def summary(self) -> Array:
        """A short vector that is much the same for the same drawing."""
        return blurred(resized(self.edges, (44, 44)), 0.8).ravel()

    def shift_from(self, other: Drawing) -> tuple[int, int]:
        """How far the other drawing must move to lie on this one."""
        fit = cv2.matchTemplate(self._padded, other.edges, cv2.TM_CCORR)
        _, best, _, (x, y) = cv2.minMaxLoc(fit)
        return (x - MOST_SHIFT, y - MOST_SHIFT) if best > 0 else (0, 0)

    def shifted_onto(self, other: Drawing) -> Picture:
        """This card, moved by whole pixels to lie on the other."""
        x, y = np.rint(np.multiply(other.shift_from(self), max(self._card.shape) / COMPARED_SIZE))
        return warped(self._card, np.array([[1, 0, -x], [0, 1, -y]]), how=cv2.INTER_NEAREST)

    def _unmatched(self, other: Drawing) -> tuple[Array, Array]:
        """The edges that the other lacks, and those of the other that this lacks."""
        x, y = self.shift_from(other)
        clear, faint = (np.roll(mask, (y, x), (0, 1)) for mask in (other.clear, other.faint))
        # The border moves with the cut, not the print, and corners get torn.
        rim, counted = MOST_SHIFT + 1, np.zeros_like(clear)
        counted[rim:-rim, 3 * rim : -3 * rim] = counted[3 * rim : -3 * rim, rim:-rim] = True
        return self.clear & ~faint & counted, clear & ~self.faint & counted

    def mismatch(self, other: Drawing) -> float:
        """The share of the two's edges that only one of them has."""
        edges = np.count_nonzero(self.clear) + np.count_nonzero(other.clear) + 1
        return float(np.count_nonzero(self._unmatched(other)) / edges)

    def is_within(self, other: Drawing) -> bool:
        """Whether the other has every stroke of this one."""
        lone = self._unmatched(other)[0]
        worst = cv2.blur(lone.astype(np.float32), (STROKE, STROKE)).max()
        return bool(worst < SAME_LOCALLY and lone.sum() <= 2 * SAME_OVERALL * self.clear.sum())

    def is_same(self, other: Drawing) -> bool:
        return self.is_within(other) and other.is_within(self)


def _fine_edges(card: Picture) -> Array:
    slopes = _edge_slopes(reduced(card, 3 * COMPARED_SIZE))
    return blurred(np.minimum(slopes / CLEAR_EDGE, 2), 1.0)


def alignment(card: Picture, model: Picture) -> Array:
    """The matrix from the model's pixels to those of the same drawing on the card.

    By the enhanced correlation coefficient (Evangelidis and Psarakis, 2008).
    """
    x, y = Drawing(model).shift_from(Drawing(card))
    rough = np.array([[1, 0, -3 * x], [0, 1, -3 * y]], np.float32)
    warp: Array = rough
    target = _fine_edges(model)
    until = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 12, 1e-4)
    # It gives up on drawings with nothing in common, and then the rough shift is as good as any.
    with suppress(cv2.error):
        fine = cv2.findTransformECC(
            target, _fine_edges(card), rough.copy(), cv2.MOTION_AFFINE, until
        )
        if np.abs(fine[1][:, :2] - np.eye(2)).max() < 0.03:
            warp = fine[1]
    warp[:, 2] *= np.divide(size_of(model), size_of(target))
    return np.vstack([warp, (0, 0, 1)])


def laid_on(card: Picture, model: Picture) -> Picture:
    return warped(card, alignment(card, model))


def beyond(picture: Array, other: Array, reach: int) -> Array:
    """By how much each pixel lies outside the range of the other's within `reach` of it."""
    near = square(2 * reach + 1)
    above = cv2.subtract(picture, cv2.dilate(other, near))
    return strongest(cv2.max(above, cv2.subtract(cv2.erode(other, near), picture)))


def unlike(card: Picture, other: Picture, cast: float = 0.3) -> float:
    """The share in other colours, of two photos of what may be one card in another light.

    `cast` is how far the whole may differ in hue, as the logarithm of a ratio between channels.
    """
    first, second = (
        np.log(blurred(reduced(one, COMPARED_SIZE // 2), 0.7)[3:-3, 3:-3] + np.float32(40))
        for one in (card, Drawing(other).shifted_onto(Drawing(card)))
    )
    if np.ptp(np.median(first - second, axis=(0, 1))) > cast:
        return 1.0
    # A median follows a shadow's edge, and passes over a shape.
    light = cv2.medianBlur(as_picture(128 + 100 * (first - second)), 31).astype(np.float32)
    return float(np.mean(beyond(first - (light - 128) / 100, second, 1) > 0.06))
