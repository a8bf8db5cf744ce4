"""Whether a lamp or a window is mirrored in a card.

More light multiplies a colour, but glare adds white to it (Shafer's dichromatic model, "Using Color
to Separate Reflection Components", 1985). So under glare one ink is paler than the light explains.
"""

import cv2
import numpy as np

from pikprint.scan.arrays import (
    Array,
    Picture,
    blurred,
    contrast,
    narrowed,
    reduced,
    regions,
    square,
    strongest,
    weakest,
)

# The longer side at which a card is examined, six pixels to a millimetre, and the widest stroke.
SIZE = 520
STROKE = 21
# Levels between neighbours within a plain ground.
PLAIN = 12
# The share of an ink's depth that glare takes, and how closely that follows the light.
VEILED = 0.2
IN_STEP = 0.85
# How many times rougher than the rest of the paper a sparkling part is.
SPARKLE = 2.2


def _is_veiled(light: Array, paleness: Array) -> bool:
    """Whether one ink pales by degrees as the light on it rises, over its lesser part."""
    dim, usual, bright = np.percentile(paleness, (5, 40, 97))
    lift = bright - usual
    if usual > 0.7 or lift < max(VEILED * (1 - usual), usual - dim) or np.ptp(light) < 2 * PLAIN:
        return False
    # Two inks that were taken for one have little between them.
    palest = paleness > bright - lift / 4
    gradual = (paleness > usual + lift / 4).sum() > 2 * palest.sum()
    return bool(gradual and np.corrcoef(light, paleness)[0, 1] > IN_STEP)


def _is_burnt_out(pale: Array) -> bool:
    return bool(np.median(pale) < 210 and np.percentile(pale, 99) > 250)


def _sparkles(pale: Array, ground: Array) -> bool:
    """A card's grain mirrors the lamp in specks: the paper is rougher there, and no darker."""
    broad, weight = cv2.medianBlur(pale, STROKE // 2 + 1), ground.astype(np.float32)
    specks = np.minimum(cv2.absdiff(pale, broad), PLAIN) * weight
    grain = (blurred(specks, STROKE / 3) / (blurred(weight, STROKE / 3) + 0.01))[ground]
    rough = grain > SPARKLE * max(0.5, np.percentile(grain, 30))
    return bool((rough & (broad[ground] >= np.median(broad[ground]))).sum() > 0.1 * ground.size)


def has_glare(card: Picture) -> bool:
    """The card is straightened, at any size."""
    small = reduced(card, SIZE)
    soft = blurred(cv2.medianBlur(small, 5), 1.0)
    pale, edges = weakest(small), contrast(soft)
    if any(
        _is_burnt_out(weakest(soft)[one]) for one in regions(narrowed(edges < 2 * PLAIN, 1), 0.1)
    ):
        return True
    grounds = regions(narrowed(edges < PLAIN, 2), 0.1)
    # A painting has soft, pale parts of its own.
    if sum(one.mean() for one in grounds) < 0.35:
        return False
    # Ten levels are added, or noise would rule the dark colours.
    weak, strong = (channel(soft) + np.float32(10) for channel in (weakest, strongest))
    paper = cv2.morphologyEx(weak, cv2.MORPH_CLOSE, square(STROKE))
    ink = blurred(pale + np.float32(10), 0.7) / paper
    deepest = cv2.erode(ink, square(STROKE))
    return (
        any(_is_veiled(weak[one], weak[one] / strong[one]) for one in grounds)
        or any(_is_veiled(paper[one], deepest[one]) for one in regions(ink < 0.88, 0.004))
        or any(_sparkles(pale, narrowed(one, 4)) for one in grounds if one.mean() > 0.5)
    )
