"""Mends a card's frayed edges, which would otherwise be carried on into its bleed."""

import cv2
import numpy as np

from pikprint.scan.arrays import Picture, difference, narrowed
from pikprint.scan.cleaning.grounds import SAME_INK

# A share of the card's shorter side: 1.3 mm.
FRAYED = 0.02


def _mend_edge(view: Picture) -> None:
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


def without_fraying(card: Picture) -> Picture:
    mended = card.copy()
    for quarters in range(4):
        _mend_edge(np.rot90(mended, quarters))
    return mended
