"""Mends a card's frayed edges and folded corners, in place."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations

import cv2
import numpy as np

from pikprint.scan.arrays import Array, Picture, difference, narrowed, patches, widened
from pikprint.scan.cleaning.grounds import SAME_INK, ground_share

# Shares of the card's shorter side: 1.3 mm of fraying, and a corner folded over.
FRAYED = 0.02
FOLDED = 0.22


def mend_edge(view: Picture) -> None:
    """Carries a plain colour out to the top edge, except where print runs off the card."""
    depth = max(2, round(FRAYED * min(view.shape[:2])))
    band = np.ascontiguousarray(view[: depth + depth // 2 + 1])
    inner = cv2.resize(band[depth:], (band.shape[1], 1), interpolation=cv2.INTER_AREA)
    usual = cv2.medianBlur(np.repeat(inner, 3, axis=0), 4 * depth + 1)[1]
    plain = narrowed((difference(band[depth:], usual).max(0) < SAME_INK)[None], depth // 2)[0]
    unlike = difference(band[:depth], usual) > SAME_INK
    if not plain.any():
        return
    # A thin printed border or rule has a straight inner edge, where fraying is ragged.
    by_depth = unlike[depth // 3 :, plain].mean(1)
    ruled = np.abs(np.diff(by_depth)).max(initial=0) > 0.4
    if not ruled and unlike[depth // 2 :, plain].mean() < 0.5:
        view[:depth, plain] = usual[plain]


def mend_corner(card: Picture, ground: Array, others: Sequence[tuple[Picture, Array]]) -> None:
    """Replaces a fold or a tear at the top left by what two siblings agree should be there."""
    reach = round(FOLDED * min(card.shape[:2]))
    corner = np.ascontiguousarray(card[:reach, :reach])
    expected = []
    for other, its_ground in others:
        part = np.ascontiguousarray(other[:reach, :reach])
        change = ground - its_ground.astype(np.float32)
        expected.append(part + ground_share(part, its_ground, 3)[..., None] * change)
        # Most corners are sound, and the first sibling shows it.
        if not narrowed(difference(expected[-1], corner) > SAME_INK, 3).any():
            return
    # Of three, the middle one has no fringe of its own ground.
    patch = np.median(expected, axis=0) if len(expected) > 2 else expected[0]
    unsure = np.logical_and.reduce(
        [
            widened(narrowed(difference(first, second) > 1.5 * SAME_INK, 2), 8)
            for first, second in combinations(expected, 2)
        ]
    )
    wrong = widened(narrowed(difference(patch, corner) > SAME_INK, 3) & ~unsure, 7)
    labels, boxes = patches(wrong)
    for label, (x, y, width, height, _) in enumerate(boxes[1:], 1):
        if min(x, y) < reach / 6 and max(x + width, y + height) < reach:
            gone = widened(labels == label, 4) & ~unsure
            card[:reach, :reach][gone] = np.clip(patch[gone], 0, 255)
