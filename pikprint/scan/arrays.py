"""The kinds of array that this package passes around, and small helpers for them."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

# OpenCV's stubs keep no element types, so these names are for the reader.
Array = NDArray[Any]
Picture = NDArray[Any]
"""Rows by columns by red, green and blue, as `uint8`."""
Pixels = tuple[int, int]
"""A width and a height."""


def size_of(picture: Array) -> Pixels:
    return picture.shape[1], picture.shape[0]


def resized(picture: Array, size: Pixels) -> Array:
    # Averaging is far quicker by halves than by an odd factor.
    while picture.shape[1] >= 2 * size[0] and picture.shape[0] >= 2 * size[1]:
        half = (picture.shape[1] // 2, picture.shape[0] // 2)
        picture = cv2.resize(picture, half, interpolation=cv2.INTER_LINEAR)
    return cv2.resize(picture, size, interpolation=cv2.INTER_LINEAR)


def reduced(picture: Array, longest: int) -> Array:
    """The picture with its longer side at `longest` pixels."""
    width, height = size_of(picture)
    scale = longest / max(width, height)
    return resized(picture, (max(1, round(width * scale)), max(1, round(height * scale))))


def warped(
    picture: Array, warp: Array, size: Pixels | None = None, how: int = cv2.INTER_LINEAR
) -> Array:
    """`warp` leads from the new picture's pixels to the old one's, whose edges run on."""
    flags, size = how | cv2.WARP_INVERSE_MAP, size or size_of(picture)
    return cv2.warpAffine(picture, warp[:2], size, flags=flags, borderMode=cv2.BORDER_REPLICATE)


def blurred(picture: Array, sigma: float) -> Array:
    return cv2.GaussianBlur(picture, (0, 0), sigma)


def square(side: int) -> Array:
    return np.ones((side, side), np.uint8)


def widened(mask: Array, by: int) -> Array:
    return cv2.dilate(mask.astype(np.uint8), square(2 * by + 1)) > 0


def narrowed(mask: Array, by: int) -> Array:
    return ~widened(~mask, by)


def strongest(picture: Array) -> Array:
    """Each pixel's largest channel, many times quicker than `max(axis=2)`."""
    return np.maximum(np.maximum(picture[..., 0], picture[..., 1]), picture[..., 2])


def weakest(picture: Array) -> Array:
    return np.minimum(np.minimum(picture[..., 0], picture[..., 1]), picture[..., 2])


def difference(first: Array, second: Array) -> Array:
    """How far apart two pictures, or a picture and a colour, are at each pixel."""
    if first.ndim == 3 and second.ndim == 1 and first.dtype == second.dtype == np.uint8:
        # Broadcasting over three channels is slow.
        second = np.repeat(np.tile(second, (1, first.shape[1], 1)), len(first), axis=0)
    if first.shape == second.shape and first.dtype == second.dtype and first.ndim == 3:
        return strongest(cv2.absdiff(first, second))
    return strongest(np.abs(np.subtract(first, second, dtype=np.float32)))


def contrast(picture: Picture) -> Array:
    """The range of colour among each pixel's neighbours."""
    return strongest(cv2.morphologyEx(picture, cv2.MORPH_GRADIENT, square(3)))


def squared_slopes(picture: Array) -> Array:
    """For each channel, as Sobel gives them."""
    squares: Array = cv2.Sobel(picture, cv2.CV_32F, 1, 0) ** 2
    squares += cv2.Sobel(picture, cv2.CV_32F, 0, 1) ** 2
    return squares


def labelled(mask: Array) -> Array:
    """Each pixel's connected patch, and 0 outside the mask."""
    return cv2.connectedComponents(mask.astype(np.uint8))[1]


def patches(mask: Array) -> tuple[Array, Array]:
    """As `labelled`, with each patch's box and area, which take five times as long."""
    _, labels, boxes, _ = cv2.connectedComponentsWithStats(mask.astype(np.uint8))
    return labels, boxes


def regions(mask: Array, least: float) -> list[Array]:
    """A mask for each patch that has over that share of the picture."""
    labels, boxes = patches(mask)
    large = np.flatnonzero(boxes[1:, cv2.CC_STAT_AREA] > least * mask.size) + 1
    return [labels == label for label in large]


def large_patches(mask: Array, least: int) -> Array:
    """The mask without its patches of fewer than `least` pixels."""
    large = np.zeros_like(mask)
    if np.count_nonzero(mask) >= least:
        labels = labelled(mask)[mask]
        large[mask] = np.bincount(labels)[labels] >= least
    return large


def as_picture(values: Array) -> Picture:
    return np.clip(values + 0.5, 0, 255).astype(np.uint8)


def turned(card: Picture, quarters: int) -> Picture:
    """The card after that many clockwise quarter turns."""
    return np.ascontiguousarray(np.rot90(card, -quarters)) if quarters % 4 else card
