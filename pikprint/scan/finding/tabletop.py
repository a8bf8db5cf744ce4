"""What a photo shows of an outline in it: its shape, its print and its colours."""

from __future__ import annotations

import math
from collections.abc import Sequence

import cv2
import numpy as np

from pikprint.scan.arrays import Array, Picture, blurred, contrast, large_patches, size_of
from pikprint.scan.corners import (
    frame,
    is_outline,
    mapping,
    part,
    side_lengths,
    side_vectors,
    slimness,
    true_shape,
)
from pikprint.scan.finding.tracing import Traced

# Shares of the sides that must lie on an edge: on average, and for the worst side.
LEAST_SUPPORT = 0.72
LEAST_SIDE_SUPPORT = 0.4
# The cosine of a corner, once perspective is allowed for. A printed diamond has more.
MOST_SKEW = 0.2
# How far outside the photo a corner may lie, as a share of its width or height.
MOST_OUTSIDE = 0.25
# Narrower than any card: a tarot card is 0.58 and a domino 0.5.
SLIMMEST_CARD = 0.42
# Logarithms of the ratio of areas: between neighbours, and more for each photo's length apart.
SAME_AREA = 0.13
AREA_BY_PERSPECTIVE = 1.1
SAME_SHAPE = 0.1
# A change of level between neighbouring pixels that is print rather than light or grain.
PRINT_CONTRAST = 22
ABOVE_WEAVE = 3.5
SMALLEST_MARK = 30
# The share of a card that the edges of the plainest drawing take.
LEAST_DRAWING = 0.004
# The share of a card in colours that the table around it lacks: for any card, and for one that
# has something else against it, such as a side that cannot be seen.
LEAST_FOREIGN = 0.012
CLEARLY_FOREIGN = 0.2
# With this share it is no part of the table, whatever else is against it.
PLAINLY_FOREIGN = 0.5
# A colour is rare in one place if it is this many times commoner in another.
RARER = 6
# A dim photo is brightened no more than this, or its noise would pass for edges.
MOST_GAIN = 2.5
# A card fills pixels 10 to 60 of a sample, which also takes in the table around it.
SAMPLED = frame((70, 70))
INSIDE = np.pad(np.ones((46, 46), np.uint8), 12)
RING = np.pad(np.pad(np.zeros((54, 54), np.uint8), 3, constant_values=1), 5)
BARE_TABLE, THE_CARD, OTHER_CARDS = range(3)


class Tabletop:
    """One photo at its working size, and what is asked about outlines in it."""

    def __init__(self, photo: Picture, aspect: float | None) -> None:
        # One set of thresholds then suits bright and dim rooms, and lamps of any colour.
        highest = np.maximum(np.percentile(photo[::4, ::4], 99.5, axis=(0, 1)), 255 / MOST_GAIN)
        self.photo = photo = cv2.transform(photo, np.diag(np.maximum(1, 230 / highest)))
        self.size = size_of(photo)
        self.aspect = slimness(aspect) if aspect else None
        soft = blurred(photo, 1.0)
        # Print in shade has less contrast.
        level = cv2.cvtColor(soft, cv2.COLOR_RGB2GRAY) * np.float32(1 / 255)
        edges = contrast(soft)
        weave = ABOVE_WEAVE * float(np.percentile(edges[::4, ::4], 25))
        marked = edges > np.maximum(PRINT_CONTRAST * (0.4 + 0.6 * level), weave)
        self.print = large_patches(marked, SMALLEST_MARK)
        # The fourth channel tells a sample's pixels in the photo from those beyond its edge.
        self._hues = cv2.cvtColor(cv2.cvtColor(soft, cv2.COLOR_RGB2YCrCb), cv2.COLOR_RGB2RGBA)
        self._fewer_hues = np.ascontiguousarray(self._hues[::2, ::2])
        self._printed: dict[Traced, bool] = {}
        self._shapes: dict[Traced, tuple[float, float]] = {}

    def shape(self, card: Traced) -> tuple[float, float]:
        """Its shorter side over its longer, and its skew."""
        if card not in self._shapes:
            aspect, skew = true_shape(card.outline, self.size)
            self._shapes[card] = slimness(aspect), skew
        return self._shapes[card]

    def print_in(self, card: Traced, but: Sequence[Traced] = ()) -> float:
        """The share of a card, clear of its edges and of the others, that has edges on it."""
        inner = part(card.outline, 0.12, 0.1, 0.88, 0.9)
        left, top = np.clip(inner.min(0), 0, np.subtract(self.size, 1)).astype(int)
        right, bottom = np.clip(inner.max(0), 0, self.size).astype(int) + 1
        edges = self.print[top:bottom, left:right]
        mask = np.zeros(edges.shape, np.uint8)
        cv2.fillConvexPoly(mask, (inner - (left, top)).astype(np.int32), (1,))
        for other in card.near(but):
            wider = part(other.outline, -0.08, -0.08, 1.08, 1.08)
            cv2.fillConvexPoly(mask, (wider - (left, top)).astype(np.int32), (0,))
        return float(edges[mask > 0].mean()) if mask.any() else 0.0

    def is_printed(self, card: Traced) -> bool:
        """Whether it bears a drawing, as a check of a cloth or a piece of wood does not."""
        if card not in self._printed:
            drawn = self.print_in(card) > LEAST_DRAWING
            self._printed[card] = drawn and self.stands_out(card) > LEAST_FOREIGN
        return self._printed[card]

    def stands_out(self, card: Traced, but: Sequence[Traced] = ()) -> float:
        """The share of it, clear of the others, in colours that are rare just outside it."""
        around = mapping(part(card.outline, -0.2, -0.2, 1.2, 1.2), SAMPLED)
        pixels = cv2.warpPerspective(self._hues, around, (70, 70), flags=cv2.INTER_NEAREST)
        free = (pixels[..., 3] > 0).astype(np.uint8)
        for other in card.near(but, 1.2):
            wider = other.centre + 1.06 * (other.outline - other.centre)
            seen = cv2.perspectiveTransform(wider[None], around)
            cv2.fillConvexPoly(free, np.rint(seen).astype(np.int32), (0,))
        return _rare_share(_tally(pixels, INSIDE * free), _tally(pixels, RING * free))

    def _tallies(self, card: Traced, cards: Sequence[Traced], *owners: int) -> list[Array]:
        """The colours that each of the owners has: `BARE_TABLE`, `THE_CARD` or `OTHER_CARDS`."""
        owner = np.zeros(self._fewer_hues.shape[:2], np.uint8)
        for one in (card, *(other for other in cards if other is not card)):
            whose, by = (THE_CARD, 0.02) if one is card else (OTHER_CARDS, 0.04)
            wider = part(one.outline / 2, -by, -by, 1 + by, 1 + by)
            cv2.fillConvexPoly(owner, np.rint(wider).astype(np.int32), (whose,))
        return [_tally(self._fewer_hues, owner == one) for one in owners]

    def unlike_table(self, card: Traced, cards: Sequence[Traced]) -> float:
        """As `stands_out`, but against the whole table, whose grain and checks come again."""
        return _rare_share(*self._tallies(card, cards, THE_CARD, BARE_TABLE))

    def in_inks_of(
        self, card: Traced, cards: Sequence[Traced], but: Sequence[Traced] = ()
    ) -> float:
        """The share of it in colours that the cards have, and the table but those places lacks."""
        own, others = self._tallies(card, cards, THE_CARD, OTHER_CARDS)
        (table,) = self._tallies(card, [*cards, *but], BARE_TABLE)
        return _rare_share(own * (others > RARER * table), table)

    def could_be_card(self, card: Traced) -> bool:
        if card.framed > 2 or not is_outline(card.outline):
            return False
        # Sides that are nearly parallel meet far outside the photo.
        if (np.abs(card.outline / self.size - 0.5) > 0.5 + MOST_OUTSIDE).any():
            return False
        if card.support < LEAST_SUPPORT or card.supports[0] < LEAST_SIDE_SUPPORT:
            return False
        if card.framed:
            return _square_where_seen(card) and self.is_printed(card)
        slim, skew = self.shape(card)
        return skew < MOST_SKEW and slim > min(SLIMMEST_CARD, 0.9 * (self.aspect or 1))

    def alike(self, first: Traced, second: Traced, slack: float = 1) -> bool:
        """Whether two outlines may be of one size on the table."""
        apart = math.dist(first.centre, second.centre) / max(self.size)
        allowed = slack * SAME_AREA + apart * min(AREA_BY_PERSPECTIVE, self._tilt(first, second))
        shapes = self.shape(first)[0] / self.shape(second)[0]
        same_area = abs(math.log(first.area / second.area)) < allowed
        return same_area and abs(math.log(shapes)) < slack * SAME_SHAPE * (1 + apart)

    def _tilt(self, *cards: Traced) -> float:
        """How fast areas change across the photo, going by how the cards' sides converge."""
        rates = []
        for card in cards:
            top, right, bottom, left = side_lengths(card.outline)
            rate = math.hypot(math.log(top / bottom) / left, math.log(left / right) / top)
            rates.append(3 * rate * max(self.size))
        return 0.25 + sum(rates) / len(rates)

    def merit(self, card: Traced) -> float:
        """Of two readings of a card, the larger wins unless its edges or its shape are worse."""
        rims = np.array([side.inside for side in card.sides])
        # One side that strays onto the table has another colour inside it than the rest.
        stray = float(np.abs(rims - np.median(rims, axis=0)).max() / (rims.max() + 30))
        slim, skew = self.shape(card)
        merit = card.support + 0.5 * math.log(card.area) - 0.3 * stray - skew - 0.1 * card.framed
        if self.aspect and not card.framed:
            merit -= min(0.3, abs(math.log(slim / self.aspect)))
        return merit


def _tally(hues: Array, mask: Array) -> Array:
    """The share of the masked pixels in each bin of lightness and hue."""
    bins = [12, 20, 20]
    counts = cv2.calcHist([hues], [0, 1, 2], mask.astype(np.uint8), bins, [0, 256] * 3)
    shares: Array = np.asarray(counts).reshape(bins) / max(1, int(np.count_nonzero(mask)))
    return shares


def _rare_share(inside: Array, outside: Array) -> float:
    # A colour in the next bin is the same colour in slightly different light.
    for axis, count in enumerate(outside.shape):
        bins = np.arange(count)
        beside = outside.take(bins - 1, axis) + outside.take((bins + 1) % count, axis)
        outside = np.maximum(outside, 0.35 * beside)
    return float(inside[inside > RARER * outside].sum())


def _square_where_seen(card: Traced) -> bool:
    ways = side_vectors(card.outline) / side_lengths(card.outline)[:, None]
    seen = [n for n in range(4) if not (card.sides[n].at_frame or card.sides[n - 1].at_frame)]
    return bool(seen) and all(abs(ways[n] @ ways[n - 1]) < 1.5 * MOST_SKEW for n in seen)
