"""The table seen from straight above, where a deck's cards are rectangles of one size.

A rectangle in perspective gives the camera's focal length and its own true shape: Zhang and He,
"Whiteboard scanning and image enhancement", 2007. One card gives them poorly, so one camera is
fitted to all of a photo's, by iteratively reweighted least squares with Cauchy's weights.
"""

from collections.abc import Sequence

import cv2
import numpy as np

from pikprint.scan.arrays import Array, Pixels

# A phone's main camera, as a share of the photo's longer side.
USUAL_FOCAL_LENGTH = 0.8
# How far a camera is expected to stray: its two tilts in radians, the logarithm of its focal
# length, and its axis from the middle of the photo.
LEEWAY = np.array([0.7, 0.7, 0.3, 0.02, 0.02])
CROPPED_LEEWAY = 0.12
# What cameras make. A photo of any other shape has been cropped.
CAMERA_SHAPES = (3 / 4, 2 / 3, 9 / 16)
# Zooming and cropping may still have changed a focal length that the photo states.
STATED_LEEWAY = 0.1
# The share by which tracing and curl put a length out. A larger error has less and less say.
NOISE = 0.005
STEPS = 12


def _mapped(points: Array, warp: Array) -> Array:
    flat = cv2.perspectiveTransform(points.reshape(1, -1, 2).astype(np.float64), warp)
    return flat.reshape(points.shape)


def _measures(flat: Array) -> tuple[Array, Array]:
    """In logarithms: each outline's width and height, and how its sides and diagonals differ."""
    spans = flat[..., [1, 2, 0, 3, 0, 1], :] - flat[..., [0, 1, 2, 2, 3, 3], :]
    lengths = np.log(np.hypot(spans[..., 0], spans[..., 1]) + 1e-9)
    first, opposite = lengths[..., :3], lengths[..., 3:]
    return (first + opposite)[..., :2] / 2, first - opposite


def is_uncropped(photo: Pixels) -> bool:
    return any(abs(min(photo) / max(photo) - shape) < 0.003 for shape in CAMERA_SHAPES)


class Plane:
    """Fitted to outlines that are mostly rectangles and, if `alike`, mostly of one size."""

    def __init__(
        self,
        outlines: Sequence[Array],
        photo: Pixels,
        focal: float | None = None,
        alike: bool = True,
    ) -> None:
        seen, leeway = np.array(outlines), LEEWAY.copy()
        if not is_uncropped(photo):
            leeway[3:] = CROPPED_LEEWAY
        elif focal:
            leeway[2] = STATED_LEEWAY

        def warp(camera: Array) -> Array:
            across, down, zoom, x, y = camera * leeway
            length = (focal or USUAL_FOCAL_LENGTH) * np.exp(zoom) * max(photo)
            x, y = np.divide(photo, 2) + np.multiply((x, y), max(photo))
            turn = cv2.Rodrigues(np.array([across, down, 0]))[0]
            rays = np.array([[1, 0, -x], [0, 1, -y], [0, 0, length]])
            from_above: Array = np.diag([length, length, 1]) @ turn @ rays
            return from_above

        def misfits(camera: Array) -> Array:
            sides, unequal = _measures(_mapped(seen, warp(camera)))
            sizes = np.sort(sides)
            odd = alike * (sizes - np.median(sizes, axis=0))
            return np.hstack([unequal / NOISE, odd / NOISE])

        camera, ways = np.zeros(len(leeway)), np.eye(len(leeway))
        # At first every outline has its say, or the fit would stay with those that look square.
        for patience in np.geomspace(1000, 4, STEPS):
            now = misfits(camera)
            slopes = np.array([misfits(camera + 1e-5 * way) - now for way in ways]) / 1e-5
            weights = 1 / (1 + (now**2).sum(1, keepdims=True) / patience)
            weighed, slopes = (one.reshape(len(ways), -1) for one in (slopes * weights, slopes))
            certainty = weighed @ slopes.T + ways
            step = np.linalg.solve(certainty, weighed @ now.ravel() + camera)
            camera -= step / max(1, np.abs(step).max())
        self._warp = warp(camera)
        nearby = [camera + 1e-5 * way for way in (0 * ways[0], *ways)]
        shapes = [np.diff(np.sort(_measures(_mapped(seen, warp(one)))[0])).mean() for one in nearby]
        change = np.subtract(shapes[1:], shapes[0]) / 1e-5
        self.spread = float(change @ np.linalg.solve(certainty, change)) ** 0.5
        """The standard error of the cards' shape, as a share of it."""
        self.size: Array = np.median(self.sizes(seen), axis=0)
        """The usual shorter and longer side, in about the photo's pixels."""

    def flat(self, points: Array) -> Array:
        return _mapped(points, self._warp)

    def in_photo(self, points: Array) -> Array:
        return _mapped(points, np.linalg.inv(self._warp))

    def extents(self, outlines: Array) -> Array:
        """The true width and height of an outline, or of each of several."""
        return np.exp(_measures(self.flat(outlines))[0])

    def sizes(self, outlines: Array) -> Array:
        return np.sort(self.extents(outlines))

    def shape(self, outline: Array) -> float:
        """The shorter side over the longer."""
        shorter, longer = self.sizes(outline)
        return float(shorter / longer)

    def skew(self, outlines: Array) -> Array:
        """The share by which an outline is no rectangle, or each of several."""
        skews: Array = np.abs(_measures(self.flat(outlines))[1]).max(-1)
        return skews

    def error(self, outline: Array) -> float:
        """The share by which it is no rectangle of the usual size."""
        sides, unequal = _measures(self.flat(outline))
        return float(np.abs([*np.sort(sides) - np.log(self.size), *unequal / 2]).max())
