"""A clean drawing in black lines, as a copier wants it: strokes stay, and fills get an outline."""

import cv2
import numpy as np

from pikprint.scan.arrays import (
    Picture,
    blurred,
    large_patches,
    reduced,
    strongest,
    weakest,
    widened,
)

# The longer side at which it is traced. Its thinnest line is then a quarter of a mm on a card.
SIZE = 900
# A mark wider than this is a fill.
STROKE = 15
# Levels: the faintest stroke on white, and the faintest edge between two fills.
FAINTEST, EDGE = 14, 22
BLACK = 70
SHORTEST = 40


def line_art(drawing: Picture) -> Picture:
    small = reduced(drawing, SIZE)
    grain, stroke = (cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (n, n)) for n in (7, STROKE))
    # Opening fills the specks of paper that a crayon leaves, and closing then lifts the strokes.
    solid = cv2.morphologyEx(blurred(small, 1), cv2.MORPH_OPEN, grain)
    fills = cv2.morphologyEx(solid, cv2.MORPH_CLOSE, stroke)
    darker = strongest(cv2.subtract(fills, solid)).astype(np.float32)
    # On a fill, a stroke has to stand out from the crayon's own streaks.
    least = FAINTEST + 0.2 * (255 - weakest(fills).astype(np.float32))
    strokes = (darker > least) & (darker > 0.5 * cv2.dilate(darker, grain))
    edges = cv2.Canny(blurred(cv2.medianBlur(fills, STROKE), 2), EDGE, 2.5 * EDGE, L2gradient=True)
    beside_a_stroke = cv2.dilate(strokes.astype(np.uint8), grain) > 0
    outlines = large_patches(edges > 0, SHORTEST) & ~beside_a_stroke
    lines = widened(outlines, 1) | large_patches(strokes | (strongest(solid) < BLACK), 2 * SHORTEST)
    ink = blurred(lines.astype(np.float32), 1.5)
    grey = np.clip(255 - (ink - 0.15) * 255 / 0.25, 0, 255).astype(np.uint8)
    return cv2.cvtColor(grey, cv2.COLOR_GRAY2RGB)
