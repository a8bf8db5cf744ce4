"""Cuts a card out of its photo, square and with no table left, as its edge goes into the bleed."""

import cv2
import numpy as np

from pikprint.scan.arrays import (
    Array,
    Picture,
    Pixels,
    difference,
    labelled,
    resized,
    size_of,
    widened,
)
from pikprint.scan.corners import AnyCorners, as_array, extent, frame, is_outline, mapping

# All are shares of the card's shorter side. The rim, 0.5 mm on a poker card, is always replaced.
RIM = 0.008
# A card that does not lie flat shows more table than that beside a straight line.
DEEPEST_BOW = 0.025
CORNER_RADIUS = 0.06
LARGEST_TEAR = 0.2
OUTSIDE = 0.04
# Levels between the table and the card, below which a tear neither can be seen nor matters.
LEAST_CONTRAST = 18


def flattened(photo: Picture, outline: Array, size: Pixels, margin: int = 0) -> Picture:
    """The plain warp, with `margin` pixels of the table on each side."""
    whole = (size[0] + 2 * margin, size[1] + 2 * margin)
    # Warping does not average, so a much larger card is warped large and then reduced.
    shrinking = min(np.divide(extent(outline), size))
    factor = 1 if shrinking < 1.5 else min(4, round(shrinking))
    target = frame((size[0] * factor, size[1] * factor)) + margin * factor
    warped = cv2.warpPerspective(
        photo,
        mapping(outline, target),
        (whole[0] * factor, whole[1] * factor),
        flags=cv2.INTER_CUBIC if shrinking < 0.9 else cv2.INTER_LINEAR,
        borderMode=cv2.BORDER_REPLICATE,
    )
    return resized(warped, whole) if factor > 1 else warped


def _nearest(pixels: Array, colours: Array) -> Array:
    least: Array = np.minimum.reduce(
        [difference(pixels, colour) for colour in colours.astype(np.uint8)]
    )
    return least


def _rounded_corner(rim: int, shorter: int) -> Array:
    """What a sound corner lacks, in a square that is as large as the largest tear."""
    reach, radius = round(LARGEST_TEAR * shorter), CORNER_RADIUS * shorter
    y, x = np.ogrid[:reach, :reach]
    rounded: Array = np.hypot(np.maximum(radius - x, 0), np.maximum(radius - y, 0)) > radius - rim
    rounded &= (x < radius) & (y < radius)
    return rounded


def _missing_corner(view: Picture, margin: int, rim: int, rounded: Array) -> Array:
    """Which pixels are table, in the corner at the top left of a view with its margin."""
    reach = len(rounded)
    y, x = np.ogrid[:reach, :reach]
    near = cv2.medianBlur(np.ascontiguousarray(view[: margin + 2 * reach, : margin + 2 * reach]), 3)
    along = np.linspace(0, margin + reach - 1, 4).astype(int)
    out, inner, far = margin // 3, margin + 2 * rim, margin + reach
    card = np.array([np.median(near[inner, far:], 0), np.median(near[far:, inner], 0)])
    table = np.concatenate([near[out, along], near[along, out], near[margin, margin][None]])
    table = table[_nearest(table, card) > LEAST_CONTRAST]
    if len(table) < 4:
        return rounded
    corner = np.ascontiguousarray(near[margin:far, margin:far])
    # The card's shadow darkens the table just inside a tear.
    to_table = _nearest(corner, np.concatenate([table, 0.7 * table[::3]]))
    likelier = to_table < 0.6 * _nearest(corner, card)
    likelier[:rim] = likelier[:, :rim] = False
    for tolerance in (40, 22, 12):
        labels = labelled(likelier & (to_table < tolerance))
        tip = labels[rim : 2 * rim + 1, rim : 2 * rim + 1]
        torn = np.isin(labels, tip[tip > 0])
        # What runs on to the far side of the square is print in nearly the table's colour.
        if torn.any() and not (torn & (x + y > 1.25 * reach)).any():
            break
    else:
        return rounded
    rows, columns = np.nonzero(torn)
    filled = np.zeros(torn.shape, np.uint8)
    tips = [(0, 0), (columns.max() + rim, 0), (0, rows.max() + rim)]
    hull = cv2.convexHull(np.array([*tips, *zip(columns, rows, strict=True)], np.int32))
    cv2.fillConvexPoly(filled, hull, (1,))
    return rounded | widened(filled > 0, rim + 1)


def _fill_corner(card: Picture, missing: Array) -> None:
    """Each side's rows run on to the diagonal, like a mitred frame, so a border stays a border."""
    reach = len(missing)
    y, x = np.ogrid[:reach, :reach]
    for view, gone in ((card, missing), (card.transpose(1, 0, 2), missing.T)):
        rows = np.flatnonzero((gone & (x >= y)).any(1))
        ends = reach - np.argmax(gone[rows, ::-1], axis=1)
        beyond = ends[:, None] + np.arange(0, max(3, reach // 4))
        colours = np.median(view[rows[:, None], beyond], axis=1)
        for row, end, colour in zip(rows, ends, colours, strict=True):
            view[row, row:end] = colour


def _clear_rim(view: Picture, margin: int, rim: int, shorter: int) -> None:
    """Replaces the top rim, and any table below it, with the card's own pixels from further in."""
    deepest = max(rim + 1, round(DEEPEST_BOW * shorter))
    band = cv2.blur(np.ascontiguousarray(view[: margin + 2 * deepest + rim]), (9, 1))
    table, card = band[margin // 2], band[margin + deepest]
    rows = band[margin : margin + deepest]
    like_table = difference(rows, table) < 1.5 * difference(rows, card)
    like_table &= difference(table, card) > 2 * LEAST_CONTRAST
    depth = np.cumprod(like_table, axis=0).sum(0)
    # Table that reaches the full depth is more likely a border of its colour.
    depth = np.where(depth < deepest - rim, depth, 0).astype(np.uint8)[None]
    depth = cv2.dilate(cv2.medianBlur(depth, 5), np.ones((1, 2 * deepest + 1), np.uint8))[0]
    depth = np.maximum(rim, depth.astype(np.intp) + (3 * rim) // 4)
    source = np.maximum(np.arange(deepest + rim)[:, None], depth) + margin
    view[margin : margin + deepest + rim] = view[source, np.arange(view.shape[1])]


def straighten(photo: Picture, corners: AnyCorners, size: Pixels) -> Picture:
    """The card at `size`, with the first of its corners at the top left."""
    if not is_outline(corners):
        raise ValueError("the corners do not run clockwise round a card")
    outline, shorter = as_array(corners), min(size)
    # A photo's edges are soft over two of its pixels, however few it has.
    rim = max(2, round(max(RIM, min(0.02, 2 / min(extent(outline)))) * shorter))
    margin = max(3, round(OUTSIDE * shorter))
    wide = flattened(photo, outline, size, margin)
    card = wide[margin:-margin, margin:-margin]
    if shorter < 16 * rim:
        return card.copy()
    flips = [np.s_[::down, ::across] for down in (1, -1) for across in (1, -1)]
    rounded = _rounded_corner(rim, shorter)
    missing = [_missing_corner(wide[flip], margin, rim, rounded) for flip in flips]
    if np.abs(outline - frame(size_of(photo))).max() > 1:
        for quarters in range(4):
            _clear_rim(np.rot90(wide, quarters), margin, rim, shorter)
    for flip, gone in zip(flips, missing, strict=True):
        _fill_corner(card[flip], gone)
    return card.copy()
