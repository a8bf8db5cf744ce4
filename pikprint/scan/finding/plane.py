"""The table seen from straight above, where a deck's cards are rectangles of one size.

Liebowitz and Zisserman, "Metric rectification for perspective images of planes", 1998.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from pikprint.scan.arrays import Array, Pixels
from pikprint.scan.corners import extent, frame, mapping, side_lengths, true_shape

# The share by which tracing and curl put a length out. A larger error has less and less say.
NOISE = 0.006
STEPS = 8
NUDGE = 1e-5


def _mapped(points: Array, warp: Array) -> Array:
    return cv2.perspectiveTransform(points.reshape(1, -1, 2), warp).reshape(points.shape)


def _lengths(flat: Array) -> Array:
    """Logarithms of each outline's four sides and two diagonals."""
    spans = flat[:, [1, 2, 3, 0, 2, 3]] - flat[:, [0, 1, 2, 3, 0, 1]]
    lengths: Array = np.log(np.hypot(spans[..., 0], spans[..., 1]) + 1e-9)
    return lengths


def _sizes(lengths: Array) -> Array:
    sizes: Array = np.sort(lengths[:, :2] + lengths[:, 2:4], axis=1) / 2
    return sizes


def _misfits(flat: Array) -> Array:
    """How far each outline is from a rectangle, and from the usual size."""
    lengths = _lengths(flat)
    sizes = _sizes(lengths)
    unequal = lengths[:, [0, 1, 4]] - lengths[:, [2, 3, 5]]
    return np.concatenate([2 * unequal, sizes - np.median(sizes, axis=0)], axis=1).ravel()


def _tilted(change: Array) -> Array:
    stretch, shear, across, down = change
    return np.array([[1 + stretch, shear, 0], [0, 1, 0], [across, down, 1]])


class Plane:
    """Fitted to the outlines of whole cards. Its unit is about a card's height."""

    def __init__(self, cards: Sequence[Array], photo: Pixels) -> None:
        seen = np.array(cards)
        square = frame((1, 1))
        starts = (
            mapping(card, square * (true_shape(card, photo)[0], 1))
            for card in seen[:: max(1, len(seen) // 6)]
        )
        warp = min(starts, key=lambda one: np.abs(_misfits(_mapped(seen, one))).sum())
        for _ in range(STEPS):
            flat = _mapped(seen, warp)
            misfits = _misfits(flat)
            nudged = [_misfits(_mapped(flat, _tilted(way))) for way in NUDGE * np.eye(4)]
            slopes = (np.array(nudged) - misfits) / NUDGE
            weighed = slopes / (1 + (misfits / NOISE) ** 2)
            change = np.linalg.solve(weighed @ slopes.T + 1e-2 * np.eye(4), -weighed @ misfits)
            warp = _tilted(change) @ warp
        self._mapping = warp
        lengths = _lengths(self.flat(seen))
        self._sideways = bool(np.median(lengths[:, 0] - lengths[:, 1]) > 0)
        # Of two cards that disagree, the smaller has likelier lost its border.
        self._size = np.exp(np.sort(_sizes(lengths), axis=0)[len(seen) // 2])

    def flat(self, points: Array) -> Array:
        return _mapped(points, self._mapping)

    def in_photo(self, points: Array) -> Array:
        return _mapped(points, np.linalg.pinv(self._mapping))

    def wanted(self, outline: Array, upright: bool = False) -> Array:
        """The usual width and height, as multiples of the outline's own.

        The card lies as the outline does, or if `upright` as most of the cards do.
        """
        own = np.array(extent(self.flat(outline)))
        sideways = self._sideways if upright else own[0] > own[1]
        multiples: Array = (self._size[::-1] if sideways else self._size) / own
        return multiples

    def error(self, outline: Array) -> float:
        """The share by which its worst side is too long or too short."""
        flat = self.flat(outline)
        usual = self.wanted(outline) * extent(flat)
        return float(np.abs(np.log(side_lengths(flat) / np.tile(usual, 2))).max())

    def rectangles(self, outline: Array) -> Iterator[Array]:
        """Cards of the usual size that share the outline's middle, one side, or one corner."""
        flat = self.flat(outline)
        usual = self.wanted(outline) * extent(flat)
        for first in range(4):
            start, end = flat[first], flat[(first + 1) % 4]
            way = (end - start) / np.hypot(*(end - start))
            along = way * usual[first % 2]
            across = np.array([-way[1], way[0]]) * usual[1 - first % 2]
            middle = flat.mean(0) - (along + across) / 2
            for corner in (middle, (start + end - along) / 2, start, end - along):
                corners = corner + np.array([(0, 0), along, along + across, across])
                yield self.in_photo(np.roll(corners, first, axis=0))
