"""A card's ground colour."""

import cv2
import numpy as np

from pikprint.scan.arrays import Array, Picture, difference, narrowed, reduced, square, widened

# Levels within which two cleaned colours are one ink.
SAME_INK = 22
# Levels by which a plain ground varies from pixel to pixel.
GRAIN = 5
# The ground is sought between these shares of the card from its edge: inside a white border, and
# outside most of the drawing.
GROUND_BAND = (0.06, 0.22)
# A colour with this share of the band is the ground even if white has more.
LEAST_GROUND = 0.25


def commonest(pixels: Array, within: int = SAME_INK) -> tuple[Array, Array]:
    """The colour that most pixels are near, and which those are."""
    tried = pixels[:: max(1, len(pixels) // 40)]
    near = difference(tried[:, None], pixels[None, :: max(1, len(pixels) // 300)]) < within
    colour = np.median(pixels[difference(pixels, tried[np.argmax(near.sum(1))]) < within], axis=0)
    return colour, difference(pixels, colour) < within


def ground_colour(card: Picture) -> Array:
    """The colour behind the drawing. On a cleaned card with none, that is white."""
    small = reduced(card, 80)
    y, x = np.meshgrid(*(np.linspace(0, 1, n) for n in small.shape[:2]), indexing="ij")
    depth = np.minimum(np.minimum(x, 1 - x), np.minimum(y, 1 - y))
    pixels = small[(depth > GROUND_BAND[0]) & (depth < GROUND_BAND[1])]
    colour, near = commonest(pixels if len(pixels) else small.reshape(-1, 3))
    if colour.min() > 255 - SAME_INK and len(pixels) and not near.all():
        second, also = commonest(pixels[~near])
        if also.sum() > LEAST_GROUND * len(pixels):
            colour = second
    return np.round(colour)


def off_ground(card: Picture) -> Array:
    """How far each pixel is from the ground's colour."""
    return difference(card, ground_colour(card).astype(np.uint8))


def ground_share(card: Picture, ground: Array, edge: int) -> Array:
    """How much of each pixel is ground. Within `edge` pixels of the drawing it is a mixture."""
    flat = ground.astype(np.uint8)
    away = difference(card, flat)
    # The edge between two other colours may pass through the ground's, but only thinly.
    plain = widened(narrowed(difference(cv2.medianBlur(card, 5), flat) < SAME_INK, 1), 1)
    farthest = cv2.dilate(away, square(2 * edge + 1)).astype(np.float32)
    drawn = (away - np.float32(GRAIN)) / np.maximum(farthest - GRAIN, 2 * SAME_INK)
    share: Array = np.minimum(1, 1 - drawn)
    share *= widened(plain, edge)
    # A JPEG ripples beside a strong edge.
    share[narrowed(plain, 1) & (away < 2 * SAME_INK)] = 1
    return share
