"""A drawing on white: the table is cut away, and the paper's own light is divided out.

That is flat-field correction. The bare paper gives the light, which is carried on under the
drawing by pull and push (Gortler and others, "The Lumigraph", 1996).
"""

from itertools import takewhile

import cv2
import numpy as np

from pikprint.scan.arrays import (
    Array,
    Picture,
    blurred,
    contrast,
    difference,
    large_patches,
    reduced,
    regions,
    resized,
    size_of,
    square,
    strongest,
    weakest,
    widened,
)
from pikprint.scan.cleaning.balancing import hue_gap
from pikprint.scan.cleaning.lighting import DARK, SHADE_HUE, log_levels, may_be_white
from pikprint.scan.corners import area, is_outline, part, rescaled
from pikprint.scan.finding.guesses import guess
from pikprint.scan.finding.tracing import SURE_SUPPORT, Side, Traced, strip, trace
from pikprint.scan.plane import Plane
from pikprint.scan.straightening import flattened

# The longer side at which the paper and its light are sought, and the widest stroke there.
SMALL, STROKE = 560, 9
# Of the photo: the least that the sheet takes, and the least of it that is bare in one piece.
LEAST_SHEET, LEAST_BARE = 0.2, 0.02
# Levels between a sheet and its table, and the share of the sheet's edge that is left out.
LEAST_STEP, RIM = 6, 0.012
# In logarithms: a change between neighbours that is no shadow's, and a tint that is no paper's.
STEEP, TINT = 0.06, 0.03
# And the most by which a table's hue differs from side to side.
SAME_TABLE = 0.4
# The share of the paper's light that the faintest mark takes, and its least size in pixels.
FAINTEST, SPECK = 0.035, 40
# A grey line lighter than this is deepened, or it would fade when it is printed small.
FAINT = 0.4
MARGIN = 0.02


def _parts_paper_from_table(photo: Picture, side: Side, framed: int) -> bool:
    """A drawn line has the same paper on both hands, and a shadow's edge is soft."""
    outside, *_, inside = np.median(strip(photo, side.start, side.end, STROKE), axis=1)
    sharp = difference(side.inside, side.outside) > difference(inside, outside) * 0.7
    least = LEAST_STEP * (1 + framed)
    # On a scanner's white lid the paper is the darker.
    is_paper = may_be_white(inside) and inside.min() > 0.8 * outside.min()
    return bool(is_paper and sharp and difference(inside, outside) > least)


def _is_sheet(photo: Picture, shape: Traced) -> bool:
    """One table lies all round it, though sky and grass may run out to two of its edges."""
    seen = [side for side in shape.sides if not side.at_frame]
    edges = sum(_parts_paper_from_table(photo, side, shape.framed) for side in seen)
    return (
        0 < len(seen) <= 2 * edges
        and shape.support > SURE_SUPPORT
        and all(hue_gap(side.outside, seen[0].outside) < SAME_TABLE for side in seen)
    )


def _sheet(photo: Picture) -> Traced | None:
    """The one that shows the most edges, and of those the largest."""
    shapes = takewhile(lambda one: area(one) > LEAST_SHEET * photo.size / 3, guess(photo)[0])
    traced = (trace(photo, shape, 4) for shape in shapes)
    sheets = [one for one in traced if is_outline(one.outline) and _is_sheet(photo, one)]
    return min(sheets, key=lambda one: (one.framed, -one.area * one.support**4), default=None)


def without_table(photo: Picture) -> Picture:
    small = reduced(photo, SMALL)
    if not (sheet := _sheet(small)):
        return photo
    left, top, right, bottom = (RIM * (not sheet.sides[n].at_frame) for n in (3, 0, 1, 2))
    outline = rescaled(sheet.outline, size_of(small), size_of(photo))
    outline = part(outline, left, top, 1 - right, 1 - bottom)
    if sheet.framed:  # Its true shape is unknown, so it stays as it was photographed.
        shown = np.zeros(photo.shape[:2], np.uint8)
        cv2.fillConvexPoly(shown, outline.astype(np.int32), (1,))
        return np.where(shown[..., None], photo, _paper(photo, shown).astype(np.uint8))
    width, height = Plane([outline], size_of(photo)).extents(outline)
    scale = (area(outline) / width / height) ** 0.5
    return flattened(photo, outline, (round(width * scale), round(height * scale)))


def _carried_on(values: Array, weights: Array) -> Array:
    """The values where their weight is 1, running on smoothly where it is 0."""
    if min(weights.shape) < 2:
        mean = (values * weights[..., None]).sum((0, 1)) / max(weights.sum(), 1e-9)
        return np.full_like(values, mean)
    shares = cv2.pyrDown(weights)
    halved = cv2.pyrDown(values * weights[..., None]) / (shares[..., None] + 1e-9)
    coarse = cv2.pyrUp(_carried_on(halved, np.minimum(1, 2 * shares)), dstsize=size_of(values))
    return coarse + (values - coarse) * weights[..., None]


def _is_like(levels: Array, light: Array) -> tuple[Array, Array]:
    """Where the hue is the paper's, as far as shade allows; and how much darker it is."""
    gap = levels - light
    shade = gap.mean(2)
    return strongest(np.abs(gap - shade[..., None])) < TINT + SHADE_HUE / 2 * abs(shade), shade


def _paper(photo: Picture, within: Array | None = None) -> Array:
    """The colour that the paper would have at each pixel with nothing drawn on it."""
    small = cv2.medianBlur(reduced(photo, SMALL), 3)
    closed = cv2.morphologyEx(small, cv2.MORPH_CLOSE, square(STROKE))
    levels, usual = log_levels(closed, 1), log_levels(cv2.medianBlur(small, STROKE), 1)
    # Crayon leaves specks of paper, which closing alone would take for all of it.
    bare = ~widened(contrast(levels) > STEEP, 1) & (strongest(levels - usual) < FAINTEST)
    if within is not None:
        bare &= resized(within, size_of(small)) > 0
    pale = weakest(levels)
    known = max(
        regions(bare, LEAST_BARE), key=lambda one: np.percentile(pale[one], 90), default=None
    )
    if known is None or not may_be_white(np.median(closed[known], axis=0)):
        # It is drawn on all over, so only its palest specks can be paper, or else nothing is.
        white = np.percentile(small, 99.5, axis=(0, 1))
        return np.full(photo.shape, white if may_be_white(white) else 255, np.float32)
    light = np.broadcast_to(np.median(usual[known], axis=0), usual.shape)
    whole = known
    for _ in range(3):
        same_hue, shade = _is_like(usual, light)
        known = bare & same_hue & (whole | (shade > -STEEP * (known is not whole)))
        light = _carried_on(usual, known.astype(np.float32)) if known.any() else light
    return resized(np.exp(light) - np.float32(DARK), size_of(photo))


def on_white(photo: Picture) -> Picture:
    """The paper is pure white, and each mark has its own colour."""
    paper = np.maximum(_paper(photo), 1)
    even = cv2.divide(photo, paper, scale=255, dtype=cv2.CV_8U)
    depth = 1 - weakest(blurred(even.astype(np.float32), 1.1)) / 255
    # Most pixels that are near the paper's level differ by noise alone, most of all in shade.
    levels = (depth * (light := weakest(paper)))[depth < 2 * FAINTEST]
    noise = (float(np.median(levels)) if levels.size else 0) / light
    marked = widened(large_patches(depth > np.maximum(FAINTEST, 4 * noise), SPECK), 2)
    line = cv2.morphologyEx(strongest(even), cv2.MORPH_BLACKHAT, square(STROKE))
    around = cv2.dilate(depth, square(STROKE))
    grey = strongest(even) - weakest(even) < 255 * 2 * FAINTEST
    deeper = (line * np.clip(FAINT / (around + 1e-3) - 1, 0, 1) * grey).astype(np.uint8)
    even = cv2.subtract(even, cv2.merge([deeper] * 3))
    even[~marked] = 255
    return even


def trimmed(drawing: Picture) -> Picture | None:
    """To its ink, with a narrow white margin. None if it has no ink."""
    left, top, width, height = cv2.boundingRect(255 - weakest(drawing))
    if not width:
        return None
    margin = round(MARGIN * max(width, height))
    ink = drawing[top : top + height, left : left + width]
    return np.pad(ink, ((margin, margin), (margin, margin), (0, 0)), constant_values=255)
