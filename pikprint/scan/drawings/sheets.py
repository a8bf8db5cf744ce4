"""Finds a drawing sheet in a photo by its QR codes, and cuts out what is inside its frame."""

from itertools import product
from math import hypot
from typing import NamedTuple

import cv2
import numpy as np

from pikprint.documents.drawing_codes import CODES, Code
from pikprint.layout.geometry import Rect
from pikprint.scan.arrays import Array, Picture, reduced, size_of
from pikprint.scan.corners import frame, part, rescaled, side_ends
from pikprint.scan.drawings.paper import on_white
from pikprint.scan.finding.tracing import CLEAR_SUPPORT, joined, trace_side
from pikprint.scan.straightening import flattened

# The longer sides at which codes are sought: at first, and if some are missed.
SIZES = (1300, 2000)
# Pixels to a millimetre of the page.
SCALE = 7
LEAST_CODES, MODULES = 3, 21
# Millimetres: of paper that is cleaned with the frame, that a curled page puts the frame out,
# and that go with the frame's line.
AROUND, CURL, INSET = 6, 2.5, 1.8


class Sheet(NamedTuple):
    code: Code
    drawing: Picture | None
    """Upright and on white. None if too little of the page shows to place its frame."""


def _corners(rect: Rect) -> Array:
    """Clockwise from the top left, with y running down as in a picture."""
    return np.array([(x, -y) for x, y in reversed(rect.corners)])


def _read(grey: Array, outline: Array) -> Code | None:
    """OpenCV finds a copied code well, but misplaces the corner that has no square.

    So the code is redrawn from the other three, with that corner tried in a few places.
    """
    first, second, _, last = outline
    across, down = (second - first) / MODULES, (last - first) / MODULES
    for x, y in sorted(product((-0.5, 0, 0.5), repeat=2), key=lambda step: hypot(*step)):
        free = second + last - first + x * across + y * down
        seen = flattened(grey, np.array([first, second, free, last]), (3 * MODULES, 3 * MODULES))
        modules = cv2.threshold(seen[1::3, 1::3].copy(), 0, 255, cv2.THRESH_OTSU)[1]
        clean = np.pad(modules, 4, constant_values=255).repeat(4, 0).repeat(4, 1)
        corners = frame((4 * MODULES, 4 * MODULES)) + 16
        if text := cv2.QRCodeDetector().decode(clean, corners[None].astype(np.float32))[0]:
            return Code.read(text)
    return None


def _codes(photo: Picture, longest: int) -> dict[Code, Array]:
    grey = cv2.cvtColor(photo, cv2.COLOR_RGB2GRAY)
    small = reduced(grey, min(longest, max(grey.shape)))
    found, corners = cv2.QRCodeDetectorAruco().detectMulti(small)
    outlines = [rescaled(one, size_of(small), size_of(grey)) for one in (corners if found else ())]
    return {code: outline for outline in outlines if (code := _read(grey, outline))}


def _seen(points: Array, found: dict[Code, Array]) -> Array:
    """Where the photo has those points of the page."""
    sure = [0, 1, 3]
    on_page = np.concatenate([_corners(CODES[code.corner])[sure] for code in found])
    warp, _ = cv2.findHomography(on_page, np.concatenate([one[sure] for one in found.values()]))
    seen: Array = cv2.perspectiveTransform(points[None], warp)[0]
    return seen


def _inside_frame(photo: Picture, found: dict[Code, Array]) -> Picture:
    edge = Rect.around(0, 0, *next(iter(found)).frame)
    width, height = (round(side * SCALE) for side in edge.grown(AROUND).size)
    page = flattened(photo, _seen(_corners(edge.grown(AROUND)), found), (width, height))
    expected = (_corners(edge) - _corners(edge.grown(AROUND))[0]) * SCALE
    sides = []
    for start, end in side_ends(expected):
        side = trace_side(page, start, end, round(CURL * SCALE / 2), 2, ragged=False)
        sides.append(side if side.support > CLEAR_SUPPORT else side._replace(start=start, end=end))
    x, y = (INSET / side for side in edge.size)
    inside = part(joined(sides).outline, x, y, 1 - x, 1 - y)
    width, height = (round(side * SCALE) for side in edge.grown(-INSET).size)
    return flattened(on_white(page), inside, (width, height))


def sheets_in(photo: Picture) -> list[Sheet]:
    """Those that the photo shows, however they lie."""
    found = _codes(photo, SIZES[0])
    if 0 < len(found) < len(CODES):
        found |= _codes(photo, SIZES[1])
    sheets = []
    for page in dict.fromkeys(code._replace(corner=0) for code in found):
        own = {code: at for code, at in found.items() if code._replace(corner=0) == page}
        sheets.append(Sheet(page, _inside_frame(photo, own) if len(own) >= LEAST_CODES else None))
    return sheets
