"""What may be wrong with one card in a photo."""

from collections.abc import Sequence
from enum import Enum

import cv2
import numpy as np

from pikprint.scan.arrays import Array, Picture, blurred, size_of, squared_slopes
from pikprint.scan.cleaning.glare import has_glare
from pikprint.scan.corners import extent, side_ends
from pikprint.scan.finding.tracing import Side, Traced, trace_side
from pikprint.scan.straightening import flattened


class Doubt(Enum):
    CUT_OFF = "cut-off"
    OVERLAPPED = "overlapped"
    UNSURE = "unsure"
    """The outline lies on no clear edge, or its size is not that of the others."""
    GLARE = "glare"
    BLUR = "blur"
    FEW_PIXELS = "few-pixels"


# Across the shorter side. On a poker card this is 120 dpi, where print begins to look soft.
FEWEST_PIXELS = 300
# A card is examined with this many pixels on its shorter side, or its own if it has fewer.
EXAMINED_WIDTH = 372
# Of a sharp edge's slope, a further blur of BLUR_PROBE pixels leaves less than this share.
BLUR_PROBE = 1.5
MOST_SLOPE_LEFT = 0.76
# A side is followed past each corner for this share of its length, and runs on with this support.
PAST_CORNER = 0.35
RUNS_ON = 0.5
# A card that happens to lie along the grain has an edge this many times plainer than the grain's.
PLAINER = 2


def _slope(card: Array) -> Array:
    squares = squared_slopes(card)
    slope: Array = np.sqrt(squares[..., 0] + squares[..., 1] + squares[..., 2])
    return slope


def _is_blurred(card: Picture) -> bool:
    """Blurring changes a sharp picture much, and a blurred one little.

    Crete and others, "The blur effect", 2007.
    """
    slope, softer = _slope(card), _slope(blurred(card.astype(np.float32), BLUR_PROBE))
    steepest = slope > max(40.0, 0.6 * float(np.percentile(slope[::2, ::2], 99.7)))
    return bool(steepest.any() and softer[steepest].sum() > MOST_SLOPE_LEFT * slope[steepest].sum())


def _step(side: Side) -> float:
    return float(np.linalg.norm(side.inside - side.outside))


def follows_the_table(photo: Picture, card: Traced, cards: Sequence[Traced]) -> bool:
    """Whether a side runs on past its corners, as a line of a cloth does and a card's does not."""
    neighbours = [
        other.grown(0.05).astype(np.float32) for other in card.near(cards, 2) if other is not card
    ]

    def is_bare(start: Array, end: Array) -> bool:
        # The next card in a row continues the line too.
        points = np.linspace(start, end, 5)
        return not any(
            cv2.pointPolygonTest(outline, tuple(point), False) > 0
            for outline in neighbours
            for point in points
        )

    for start, end in side_ends(card.outline):
        past = (end - start) * PAST_CORNER
        stretches = [one for one in ((start - past, start), (end, end + past)) if is_bare(*one)]
        beyond = [trace_side(photo, first, last, 2) for first, last in stretches]
        if beyond and all(line.support > RUNS_ON for line in beyond):
            own = trace_side(photo, start, end, 2)
            if _step(own) < PLAINER * max(map(_step, beyond)):
                return True
    return False


def picture_doubts(photo: Picture, outline: Array) -> set[Doubt]:
    """The doubts that need no other card and no tracing."""
    doubts = set()
    width, height = extent(outline)
    shorter = min(width, height)
    # A corner where the straight edges meet may lie just outside a card that is all there.
    slack = 0.5 + 0.02 * shorter
    if (outline < -slack).any() or (outline > np.add(size_of(photo), slack - 1)).any():
        doubts.add(Doubt.CUT_OFF)
    if shorter < FEWEST_PIXELS:
        doubts.add(Doubt.FEW_PIXELS)
    scale = min(1, EXAMINED_WIDTH / shorter)
    card = flattened(photo, outline, (max(8, round(width * scale)), max(8, round(height * scale))))
    if _is_blurred(card):
        doubts.add(Doubt.BLUR)
    if has_glare(card):
        doubts.add(Doubt.GLARE)
    return doubts
