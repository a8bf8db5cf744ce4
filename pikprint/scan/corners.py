"""The geometry of a card's four corners. A pixel's centre is at whole coordinates."""

import math
from collections.abc import Sequence
from itertools import pairwise

import cv2
import numpy as np

from pikprint.layout.geometry import MM_PER_INCH, Size
from pikprint.scan.arrays import Array, Pixels
from pikprint.scan.plane import Plane

Corners = tuple[tuple[float, float], ...]
AnyCorners = Sequence[Sequence[float]] | Array

NEXT = np.array([1, 2, 3, 0])
_UNIT_SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])


def as_array(corners: AnyCorners) -> Array:
    return np.asarray(corners, np.float64).reshape(4, 2)


def as_corners(outline: Array) -> Corners:
    return tuple((round(float(x), 2), round(float(y), 2)) for x, y in outline)


def frame(size: Pixels) -> Array:
    """The outline of a whole picture."""
    width, height = size
    outline: Array = np.array([(0, 0), (width, 0), (width, height), (0, height)]) - 0.5
    return outline


def rescaled(outline: Array, old: Pixels, new: Pixels) -> Array:
    return (outline + 0.5) * np.divide(new, old) - 0.5


def side_ends(outline: Array) -> list[tuple[Array, Array]]:
    return list(zip(outline, outline[NEXT], strict=True))


def side_vectors(outline: Array) -> Array:
    return outline.take(NEXT, axis=0) - outline


def side_lengths(outline: Array) -> Array:
    sides = side_vectors(outline)
    return np.hypot(sides[:, 0], sides[:, 1])


def extent(outline: Array) -> tuple[float, float]:
    """Width and height as the photo shows them."""
    top, right, bottom, left = side_lengths(outline)
    return float(top + bottom) / 2, float(left + right) / 2


def area(outline: Array) -> float:
    return float(cv2.contourArea(outline.astype(np.float32)))


def shared_area(first: Array, second: Array) -> float:
    for one, other in zip(first.T.tolist(), second.T.tolist(), strict=True):
        if min(one) > max(other) or min(other) > max(one):
            return 0.0
    # OpenCV goes wrong on sides that coincide exactly.
    nudged = (second + np.array([0.013, 0.029])).astype(np.float32)
    return float(cv2.intersectConvexConvex(first.astype(np.float32), nudged)[0])


def is_outline(corners: AnyCorners) -> bool:
    """Whether four corners run clockwise round a convex shape, as every step needs."""
    outline = as_array(corners)
    if not np.isfinite(outline).all():
        return False
    sides = side_vectors(outline).tolist()
    return all(ax * by - ay * bx > 1 for (ax, ay), (bx, by) in pairwise([*sides, sides[0]]))


def clockwise(outline: Array) -> Array:
    """The corners from the top left, where the top is the side that runs most to the right."""
    # Plain Python is several times quicker than NumPy on four points, and a photo has thousands.
    points = outline.tolist()
    x, y = ((a + b + c + d) / 4 for a, b, c, d in zip(*points, strict=True))
    points.sort(key=lambda point: math.atan2(point[1] - y, point[0] - x))
    rightward = [
        (end[0] - start[0]) / max(math.dist(start, end), 1e-9)
        for start, end in pairwise([*points, points[0]])
    ]
    top = max(range(4), key=lambda side: rightward[side] - rightward[side - 2])
    return np.array(points[top:] + points[:top])


def is_among(outline: Array, others: Array, within: float) -> bool:
    """Whether one of the others has all its corners that near this one's."""
    return bool((np.abs(others - outline) < within).reshape(-1, 8).all(1).any())


def mapping(source: Array, target: Array) -> Array:
    return cv2.getPerspectiveTransform(source.astype(np.float32), target.astype(np.float32))


def part(outline: Array, left: float, top: float, right: float, bottom: float) -> Array:
    """The outline of a rectangle on the card, given in shares of its width and height."""
    box = np.array([[(left, top), (right, top), (right, bottom), (left, bottom)]], np.float64)
    mapped: Array = cv2.perspectiveTransform(box, mapping(_UNIT_SQUARE, outline))[0]
    return mapped


def turn_corners(corners: AnyCorners, quarters: int) -> Corners:
    """The corners from which the card comes out that many clockwise quarter turns on."""
    return as_corners(np.roll(as_array(corners), quarters, axis=0))


def slimness(aspect: float) -> float:
    """The shorter side over the longer, whichever way the card lies."""
    return min(aspect, 1 / aspect)


def scanned_size(corners: AnyCorners, dpi: float) -> Size:
    """A card's size in millimetres as it lies on a flatbed scan."""
    width, height = extent(as_array(corners))
    return Size(width / dpi * MM_PER_INCH, height / dpi * MM_PER_INCH)


def lies_sideways(corners: AnyCorners, photo: Pixels) -> bool:
    """Whether the card's top is one of its longer sides."""
    outline = as_array(corners)
    width, height = Plane([outline], photo).extents(outline)
    return bool(width > height)


def oriented(corners: AnyCorners, photo: Pixels, size: Pixels) -> Corners:
    """The corners, turned a quarter if the card would otherwise be squashed into `size`."""
    squashed = size[0] != size[1] and lies_sideways(corners, photo) != (size[0] > size[1])
    return turn_corners(corners, int(squashed))


def reading_order(outlines: Sequence[Array]) -> list[int]:
    """Row by row. A row is followed from neighbour to neighbour, as it may slope or bend."""
    tops = [outline[1] - outline[0] + outline[2] - outline[3] for outline in outlines]
    tilt = float(np.median([math.atan2(y, x) for x, y in tops]))
    level = np.array([[math.cos(tilt), -math.sin(tilt)], [math.sin(tilt), math.cos(tilt)]])
    centres = np.array([outline.mean(0) for outline in outlines]) @ level
    rows: list[list[int]] = []
    for card in map(int, np.argsort(centres[:, 0], kind="stable")):
        steps = [abs(centres[row[-1], 1] - centres[card, 1]) for row in rows]
        if steps and min(steps) < extent(outlines[card])[1] / 2:
            rows[int(np.argmin(steps))].append(card)
        else:
            rows.append([card])
    rows.sort(key=lambda row: float(centres[row, 1].mean()))
    return [card for row in rows for card in row]
