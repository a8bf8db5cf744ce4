"""What a photo shows of an outline in it: its print, its colours and its corners."""

from collections.abc import Sequence

import cv2
import numpy as np

from pikprint.scan.arrays import (
    Array,
    Picture,
    blurred,
    contrast,
    large_patches,
    reduced,
    size_of,
)
from pikprint.scan.corners import frame, mapping, part, rescaled, side_ends
from pikprint.scan.finding.tracing import Traced, strip
from pikprint.scan.straightening import flattened

# The longer side at which cards are sought. Their edges are then traced in the photo itself.
WORKING_SIZE = 1200
# A dim photo is brightened no more than this, or its noise would pass for edges.
MOST_GAIN = 2.5
# A change of level between neighbouring pixels that is print rather than light or grain.
PRINT_CONTRAST = 22
ABOVE_WEAVE = 3.5
SMALLEST_MARK = 30
# The shares of a card that the plainest drawing takes: with its edges, and with its colours.
LEAST_DRAWING = 0.004
LEAST_FOREIGN = 0.012
# With this share in colours that the table around it lacks, a thing is no part of the table.
PLAINLY_FOREIGN = 0.5
# Levels by which one colour varies across a photo.
SAME_COLOUR = 20
# A colour is rare in one place if it is this many times commoner in another.
RARER = 6
# A card fills pixels 10 to 60 of a sample, which also takes in the table around it.
INSIDE = np.pad(np.ones((46, 46), np.uint8), 12)
RING = np.pad(np.pad(np.zeros((54, 54), np.uint8), 3, constant_values=1), 5)


class Tabletop:
    """One photo at its working size, and what is asked about outlines in it."""

    def __init__(self, photo: Picture, focal: float | None = None) -> None:
        self.original, self.focal = photo, focal
        photo = reduced(photo, WORKING_SIZE)
        # One set of thresholds then suits bright and dim rooms, and lamps of any colour.
        highest = np.maximum(np.percentile(photo[::4, ::4], 99.5, axis=(0, 1)), 255 / MOST_GAIN)
        self.photo = photo = cv2.transform(photo, np.diag(np.maximum(1, 230 / highest)))
        self.size = size_of(photo)
        soft = blurred(photo, 1.0)
        # Print in shade has less contrast.
        level = cv2.cvtColor(soft, cv2.COLOR_RGB2GRAY) * np.float32(1 / 255)
        edges = contrast(soft)
        weave = ABOVE_WEAVE * float(np.percentile(edges[::4, ::4], 25))
        marked = edges > np.maximum(PRINT_CONTRAST * (0.4 + 0.6 * level), weave)
        self.print = large_patches(marked, SMALLEST_MARK)
        # The fourth channel tells a sample's pixels in the photo from those beyond its edge.
        self._hues = cv2.cvtColor(cv2.cvtColor(soft, cv2.COLOR_RGB2YCrCb), cv2.COLOR_RGB2RGBA)

    def print_in(self, card: Traced, but: Sequence[Traced] = ()) -> float:
        """The share of a card, clear of its edges and of the others, that has edges on it."""
        inner = part(card.outline, 0.12, 0.1, 0.88, 0.9)
        left, top = np.clip(inner.min(0), 0, np.subtract(self.size, 1)).astype(int)
        right, bottom = np.clip(inner.max(0), 0, self.size).astype(int) + 1
        edges = self.print[top:bottom, left:right]
        mask = np.zeros(edges.shape, np.uint8)
        cv2.fillConvexPoly(mask, (inner - (left, top)).astype(np.int32), (1,))
        for other in card.near(but):
            cv2.fillConvexPoly(mask, (other.grown(0.08) - (left, top)).astype(np.int32), (0,))
        return float(edges[mask > 0].mean()) if mask.any() else 0.0

    def stands_out(self, card: Traced, but: Sequence[Traced] = ()) -> float:
        """The share of it, clear of the others, in colours that are rare just outside it.

        The ratio histogram of Swain and Ballard, "Color indexing", 1991.
        """
        around = mapping(card.grown(0.2), frame(RING.shape))
        pixels = cv2.warpPerspective(self._hues, around, RING.shape, flags=cv2.INTER_NEAREST)
        free = (pixels[..., 3] > 0).astype(np.uint8)
        for other in card.near(but, 1.2):
            seen = cv2.perspectiveTransform(other.grown(0.03)[None], around)
            cv2.fillConvexPoly(free, np.rint(seen).astype(np.int32), (0,))
        inside, outside = _tally(pixels, INSIDE * free), _tally(pixels, RING * free)
        # A colour in the next bin is the same colour in slightly different light.
        for axis in range(outside.ndim):
            beside = np.roll(outside, 1, axis) + np.roll(outside, -1, axis)
            outside = np.maximum(outside, 0.35 * beside)
        return float(inside[inside > RARER * outside].sum())

    def is_printed(self, card: Traced, but: Sequence[Traced] = ()) -> bool:
        """Whether it bears a drawing, as a check of a cloth or a piece of wood does not."""
        drawn = self.print_in(card, but) > LEAST_DRAWING
        return drawn and self.stands_out(card, but) > LEAST_FOREIGN

    def colours_along(self, outline: Array) -> Array:
        """For each side, the colour at each of its stations."""
        return np.array([strip(self.photo, *ends, 0)[0] for ends in side_ends(outline)])

    def is_rounded(self, card: Traced) -> bool:
        """Whether its corners have much more of the colour outside than its sides beside them."""
        outline = rescaled(card.outline, self.size, size_of(self.original))
        # Each cell is a fortieth of a side, with one cell of the table all round.
        flat = flattened(self.original, outline, (160, 160), 4)
        cells = cv2.resize(flat, (42, 42), interpolation=cv2.INTER_AREA).astype(np.float32)
        missing = []
        for view in (np.rot90(cells, turn) for turn in range(4)):
            inside = view[1, 4] + view[4, 1]
            way = view[0, 4] + view[4, 0] - inside
            missing.append((2 * view[1, 1] - inside) @ way / (way @ way + 1))
        return bool(np.median(missing) > 0.25)


def _tally(hues: Array, mask: Array) -> Array:
    """The share of the masked pixels in each bin of lightness and hue."""
    bins = [12, 20, 20]
    counts = cv2.calcHist([hues], [0, 1, 2], mask, bins, [0, 256] * 3)
    return np.asarray(counts).reshape(bins) / max(1, int(np.count_nonzero(mask)))
