"""Compares drawings by their edges, which stay the same whatever the ground's colour."""

from __future__ import annotations

from contextlib import suppress
from functools import cached_property
from itertools import product

import cv2
import numpy as np

from pikprint.scan.arrays import (
    Array,
    Picture,
    blurred,
    difference,
    narrowed,
    reduced,
    resized,
    size_of,
    squared_slopes,
    strongest,
    turned,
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
# Levels that uneven light and fading do not account for.
OTHER_INK = 50
# Pips of two suits lie within this many pixels of each other's edges, but for this share of the
# worst square.
PIP_SLACK = 4
SAME_PLACES = 0.012


def edge_slopes(picture: Array) -> Array:
    slopes: Array = np.sqrt(strongest(squared_slopes(picture)))
    return slopes


class Drawing:
    """A card's edges, without the specks and creases, and without its worn rim."""

    def __init__(self, card: Picture) -> None:
        self.small = reduced(card, 2 * COMPARED_SIZE)
        self.slopes = edge_slopes(reduced(cv2.medianBlur(self.small, 3), COMPARED_SIZE))
        inner = np.s_[3:-3, 3:-3]
        self.slopes = np.pad(self.slopes[inner], 3) if self.slopes[inner].size else self.slopes
        # Capped, so that black on yellow and black on blue count alike.
        self.edges = np.clip((self.slopes - FAINT_EDGE / 2) / CLEAR_EDGE, 0, 1)
        self._padded = np.pad(self.edges, MOST_SHIFT)
        self.clear = self.slopes > CLEAR_EDGE
        self.faint = widened(self.slopes > FAINT_EDGE, 1)

    def turned(self, quarters: int) -> Drawing:
        return Drawing(turned(self.small, quarters)) if quarters else self

    @cached_property
    def summary(self) -> Array:
        """A short vector that is much the same for the same drawing."""
        return blurred(resized(self.edges, (44, 44)), 0.8).ravel()

    def differs_in_colour(self, other: Drawing) -> bool:
        """Whether some broad part, clear of the rim, is in another ink."""
        first, second = (
            reduced(one.small, COMPARED_SIZE // 4)[5:-5, 4:-4] for one in (self, other)
        )
        return bool(first.size and narrowed(difference(first, second) > OTHER_INK, 1).any())

    def shift_from(self, other: Drawing) -> tuple[int, int]:
        """How far the other drawing must move to lie on this one."""
        fit = cv2.matchTemplate(self._padded, other.edges, cv2.TM_CCORR)
        _, best, _, (x, y) = cv2.minMaxLoc(fit)
        return (x - MOST_SHIFT, y - MOST_SHIFT) if best > 0 else (0, 0)

    def mismatch(self, other: Drawing, slack: int = 0) -> tuple[float, float]:
        """The share of edges that the other lacks, and of the worst square that they fill.

        With `slack`, an edge that many pixels further off is a match too.
        """
        x, y = self.shift_from(other)
        clear, faint = (np.roll(mask, (y, x), (0, 1)) for mask in (other.clear, other.faint))
        near, faint = (widened(mask, slack) if slack else mask for mask in (self.faint, faint))
        lone = (self.clear & ~faint) | (clear & ~near)
        # The border moves with the cut, not the print, and corners get torn.
        rim = MOST_SHIFT + 1
        lone[:rim] = lone[-rim:] = lone[:, :rim] = lone[:, -rim:] = False
        for corner in product((np.s_[: 3 * rim], np.s_[-3 * rim :]), repeat=2):
            lone[corner] = False
        edges = np.count_nonzero(self.clear) + np.count_nonzero(clear) + 1
        worst = cv2.blur(lone.astype(np.float32), (STROKE, STROKE)).max()
        return float(np.count_nonzero(lone) / edges), float(worst)

    def differs_only_in_pips(self, other: Drawing) -> bool:
        return self.mismatch(other, PIP_SLACK)[1] < SAME_PLACES


def _fine_edges(card: Picture) -> Array:
    slopes = edge_slopes(reduced(card, 3 * COMPARED_SIZE))
    return blurred(np.minimum(slopes / CLEAR_EDGE, 2), 1.0)


def laid_on(card: Picture, model: Picture) -> Picture:
    """The card moved so that its drawing lies on the model's, to a fraction of a pixel.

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
    flags = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
    return cv2.warpAffine(card, warp, size_of(model), flags=flags, borderMode=cv2.BORDER_REPLICATE)
