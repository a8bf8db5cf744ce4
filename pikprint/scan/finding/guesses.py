"""Rough outlines of anything that may be a card. No one threshold suits all tables, so try many.

Each one's borders are followed as by Suzuki and Abe, "Topological structural analysis of digitized
binary images by border following", 1985.
"""

import math
from collections.abc import Iterator

import cv2
import numpy as np

from pikprint.scan.arrays import Array, Picture, blurred, square, weakest
from pikprint.scan.corners import (
    area,
    as_array,
    clockwise,
    is_among,
    is_outline,
    side_lengths,
    side_vectors,
)

# Of the photo. A whole deck laid out loosely still gives each card four times this.
LEAST_AREA = 0.0015
# A shape and the four straight sides round it share at least this much of their area.
LEAST_FILL = 0.86
# A shadow or a neighbour may bite this much out of a shape.
LEAST_SOLIDITY = 0.6
# A quick test before the four sides are sought: the share of its smallest box that a shape fills.
LEAST_BOX_FILL = 0.62
LEVELS = 14
EDGE_THRESHOLDS = (14, 32, 80)
HAIRLINES = ((11, 1), (41, 4))
# Rough outlines whose corners are within this many pixels would be traced to the same edges.
SAME_GUESS = 3.0
SAME_GUESS_SHARE = 0.02
# Steep perspective squashes a card, but not to a sliver.
SLIMMEST = 0.3
# Nor to a printed diamond: this is the cosine of a corner.
MOST_SKEW = 0.45


def _masks(photo: Picture) -> Iterator[Array]:
    smooth = cv2.medianBlur(photo, 3)
    lightness, red_green, yellow_blue = cv2.split(cv2.cvtColor(smooth, cv2.COLOR_RGB2YCrCb))
    soft = blurred(smooth, 1.0)
    for threshold in EDGE_THRESHOLDS:
        yield cv2.dilate(cv2.Canny(soft, threshold / 2, threshold, L2gradient=True), square(3))
    # Against its surroundings, a hairline of shadow shows between a white card and another.
    grey = cv2.cvtColor(soft, cv2.COLOR_RGB2GRAY)
    for width, darker in HAIRLINES:
        yield cv2.adaptiveThreshold(
            grey, 255, cv2.ADAPTIVE_THRESH_MEAN_C, cv2.THRESH_BINARY, width, darker
        )
    channels = (
        (lightness, LEVELS),
        (weakest(smooth), LEVELS // 2),
        (blurred(red_green, 1.0), LEVELS // 2),
        (blurred(yellow_blue, 1.0), LEVELS // 2),
    )
    for channel, count in channels:
        sample = channel[::8, ::8]
        low, high = np.percentile(sample, [0.5, 99.5])
        spaced = np.linspace(low, high, count + 2)[1:-1]
        for level in np.unique(np.rint(spaced)):
            mask = cv2.threshold(channel, float(level), 255, cv2.THRESH_BINARY)[1]
            yield cv2.morphologyEx(mask, cv2.MORPH_OPEN, square(3))
            # A dark shape that reaches the frame is no hole in a light one.
            if level in np.rint(spaced[1::3]):
                yield cv2.morphologyEx(255 - mask, cv2.MORPH_OPEN, square(3))


def _four_sides(shape: Array, least: float) -> Array | None:
    hull = cv2.convexHull(shape)
    hull_area = cv2.contourArea(hull)
    if hull_area < least or cv2.contourArea(shape) < LEAST_SOLIDITY * hull_area:
        return None
    if hull_area < LEAST_BOX_FILL * math.prod(cv2.minAreaRect(hull)[1]):
        return None
    simple = cv2.convexHull(cv2.approxPolyDP(hull, 1.5, True))
    if len(simple) < 4:
        return None
    if len(simple) > 4:
        simple = cv2.approxPolyN(simple.astype(np.float32), 4, ensure_convex=False)
    if simple.size != 8:
        return None
    outline = clockwise(as_array(simple))
    if not is_outline(outline) or hull_area < LEAST_FILL * area(outline):
        return None
    lengths = side_lengths(outline)
    top, right, bottom, left = side_vectors(outline) / lengths[:, None]
    skew = abs((top - bottom) @ (right - left)) / 4
    return outline if lengths.min() > SLIMMEST * lengths.max() and skew < MOST_SKEW else None


def _straight_runs(shape: Array, least: float) -> list[tuple[complex, complex]]:
    points = [complex(x, y) for x, y in cv2.approxPolyDP(shape, 2.5, True)[:, 0].tolist()]
    runs = zip(points, [*points[1:], points[0]], strict=True)
    return [(start, end) for start, end in runs if abs(end - start) > least]


def _square_corners(shape: Array, least_side: float) -> Iterator[tuple[complex, complex, complex]]:
    """Where two long straight runs meet squarely: the point, and the far end of each."""
    runs = _straight_runs(shape, least_side)
    for (a, b), (c, d) in zip(runs, runs[1:] + runs[:1], strict=True):
        back, on = (a - b) / abs(a - b), (d - c) / abs(d - c)
        if abs((back / on).real) < 0.35 and abs(c - b) < 0.4 * min(abs(a - b), abs(d - c)):
            yield b + back * ((c - b) / on).imag / (back / on).imag, a, d


def guess(photo: Picture) -> tuple[list[Array], Array]:
    """Four-sided shapes, largest first, and square corners, which cards that touch still show."""
    least = LEAST_AREA * photo.shape[0] * photo.shape[1]
    shapes = np.empty((0, 4, 2))
    corners: dict[tuple[int, ...], list[tuple[float, float]]] = {}
    for mask in _masks(photo):
        for shape in cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
            covered = cv2.contourArea(shape)
            if covered < LEAST_SOLIDITY * least:
                continue
            outline = _four_sides(shape, least)
            if outline is not None:
                same = max(SAME_GUESS, SAME_GUESS_SHARE * covered**0.5)
                if is_among(outline, shapes, same):
                    continue
                shapes = np.concatenate([shapes, outline[None]])
            for point, first, last in _square_corners(shape, 0.6 * least**0.5):
                place, way = point / 6, (first - point) / abs(first - point) * 3
                reach = math.log2(min(abs(first - point), abs(last - point)))
                key = tuple(map(round, (place.real, place.imag, way.real, way.imag, reach)))
                corners[key] = [(one.real, one.imag) for one in (point, first, last)]
    return sorted(shapes, key=area, reverse=True), np.reshape([*corners.values()], (-1, 3, 2))
