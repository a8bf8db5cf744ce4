"""Evens the light on one card or sheet.

Print changes sharply and light slowly (Land and McCann, "Lightness and Retinex Theory", 1971). So
each plain patch is taken to be of one unknown colour, and the light is the smooth surface that
explains what is left. Print may be shaded too, but a shadow comes from outside: it crosses the
card's edge, and lies on the margin or the table as well.
"""

from functools import cache

import cv2
import numpy as np

from pikprint.scan.arrays import (
    Array,
    Picture,
    blurred,
    narrowed,
    reduced,
    regions,
    resized,
    size_of,
    square,
    strongest,
    weakest,
    widened,
)

# The longer side at which patches are found, about three pixels to a millimetre.
PATCH_SIZE = 260
# Knots of the surface along each side, 4 to 5 mm apart: enough for the edge of a hand's shadow.
KNOTS = 18
# Added before taking logarithms, or noise would rule the dark colours.
DARK = 10.0
# The share by which print stands out from its own blur, and changes of the logarithm from one
# pixel to the next that are too quick for light.
SHARP = 0.014
STEEP = 0.09
STEEP_HUE = 0.015
LEAST_PATCH = 0.002
MOST_PATCHES = 40
# A patch whose hue wanders further than this is a printed gradient.
MOST_HUE_RANGE = 0.1
# How much hue may change with the shade, as under a blue sky or beside a lamp.
SHADE_HUE = 0.25
# With less of the card in broad, plain patches than this, it is a painting or a pattern.
LEAST_PLAIN = 0.27
BROAD_PATCH = 0.015
# A median this wide, 7 mm, drops a pattern.
PATTERN = 21
STIFFNESS = 0.12
# No shadow is brightened by more than this, which would bring up only noise.
MOST_GAIN = 3.0


def may_be_white(colour: Array) -> bool:
    """Lamps and age make white much yellower, but only a little bluer, pinker or greener."""
    red, green, blue = colour + 1.0
    tinted = 0.5 < blue / red < 1.25 and 0.74 < green / (red * blue) ** 0.5 < 1.2
    return bool(tinted and green < 1.15 * red and red > 70)


def round_the_rim(picture: Array, start: int, stop: int) -> Array:
    """The colours between those depths from the edge, at 12 places along each side."""
    bands = (np.rot90(picture, turn)[start:stop].astype(np.float32) for turn in range(4))
    return np.concatenate(
        [cv2.resize(band, (12, 1), interpolation=cv2.INTER_AREA)[0] for band in bands]
    )


def log_levels(picture: Picture, blur: float = 0.6) -> Array:
    return np.log(blurred(picture.astype(np.float32), blur) + np.float32(DARK))


def _spread(values: Array) -> float:
    ordered = np.sort(values, axis=0)
    return float(np.sum(ordered[-1 - len(ordered) // 25] - ordered[len(ordered) // 25]))


def _is_one_ink(levels: Array, hue_range: float) -> bool:
    """Within one ink, hue changes only a little, and in step with the shade."""
    weights = np.minimum(1, np.exp(levels.mean(0)) / 110)
    shade = levels @ weights / weights.sum()
    hues = (levels - shade[:, None]) * weights
    shade -= shade.mean()
    slopes = np.clip(shade @ hues / (shade @ shade + 1e-6), -SHADE_HUE, SHADE_HUE)
    return _spread(hues - shade[:, None] * slopes) < hue_range


def _plain_patches(small: Picture) -> list[Array]:
    levels = log_levels(small)
    soft = blurred(small.astype(np.float32), 0.7)
    around = blurred(soft, 1.5)
    sharp = strongest(np.abs(soft - around)) / (SHARP * (strongest(around) + 60))
    hues = levels - ((levels[..., 0] + levels[..., 1] + levels[..., 2]) / 3)[..., None]
    steep = cv2.morphologyEx(strongest(levels), cv2.MORPH_GRADIENT, square(3)) / (2 * STEEP)
    other_hue = cv2.morphologyEx(blurred(hues, 1), cv2.MORPH_GRADIENT, square(3))
    # A weak channel is noisy.
    other_hue = strongest(other_hue * np.minimum(1, soft / 110))
    other_hue = other_hue / np.clip(
        4 * np.percentile(other_hue[::3, ::3], 30), 2 * STEEP_HUE, 5 * STEEP_HUE
    )
    printed = cv2.morphologyEx(
        np.maximum.reduce([sharp, steep, other_hue]), cv2.MORPH_CLOSE, square(3)
    )
    smooth = blurred(levels, 1.0)
    plain, unsettled = [], np.ones(printed.shape, bool)
    # In shade two inks may meet so faintly that they pass as one. A stricter look parts them.
    for limit in (1, 0.5):
        found = regions(narrowed(unsettled & (printed < limit), 1), LEAST_PATCH)
        unsettled = np.zeros_like(unsettled)
        for patch in found:
            if _is_one_ink(smooth[patch][::4], MOST_HUE_RANGE / limit):
                plain.append(widened(patch, 1))
            else:
                unsettled |= widened(patch, 1)
    return sorted(plain, key=np.count_nonzero, reverse=True)[:MOST_PATCHES]


def _ramps(length: int) -> Array:
    """How much each knot counts at each pixel along a side."""
    places = (np.arange(length) + 0.5) / length * (KNOTS - 1)
    ramps: Array = np.maximum(0, 1 - np.abs(places[:, None] - np.arange(KNOTS)))
    return ramps


@cache
def _bending() -> tuple[Array, Array]:
    """What curving costs the surface, and what sloping does."""
    same = np.eye(KNOTS)
    slope, curve = (np.diff(same, order, axis=0) for order in (1, 2))
    slope, curve = slope.T @ slope, curve.T @ curve
    curving = np.kron(curve, same) + np.kron(same, curve) + 2 * np.kron(slope, slope)
    return curving, np.kron(slope, same) + np.kron(same, slope) + 1e-4 * np.eye(KNOTS**2)


def _surface(values: Array, weights: Array, plain: list[Array], stiffness: float) -> Array:
    """Least squares, with each patch's own colour eliminated."""
    down, across = (_ramps(length) for length in weights.shape)
    weights = weights * np.logical_or.reduce(plain)
    pairs = [(one[:, :, None] * one[:, None]).reshape(len(one), -1) for one in (down, across)]
    normal = (pairs[0].T @ weights @ pairs[1]).reshape((KNOTS,) * 4).transpose(0, 2, 1, 3)
    centred = np.zeros_like(values)
    shares = []
    for patch in plain:
        its_weights, its_values = weights[patch], values[patch]
        total = its_weights.sum() + 1e-9
        centred[patch] = its_values - its_weights @ its_values / total
        shares.append((down.T @ (weights * patch) @ across).ravel() / np.sqrt(total))
    curving, sloping = _bending()
    normal = normal.reshape(KNOTS**2, -1) - np.transpose(shares) @ shares
    normal += stiffness * curving + 0.02 * sloping
    known = down.T @ (centred.transpose(2, 0, 1) * weights) @ across
    knots = np.linalg.solve(normal, known.reshape(len(known), -1).T).T.reshape(-1, KNOTS, KNOTS)
    surface: Array = (down @ knots @ across.T).transpose(1, 2, 0)
    return surface


def _light_on(small: Picture, plain: list[Array]) -> Array:
    """Its logarithm, in each channel."""
    plain = [patch[::2, ::2] for patch in plain]
    small, levels = small[::2, ::2], log_levels(small)[::2, ::2]
    brightness = strongest(levels)[..., None]
    light = _surface(brightness, (strongest(small) / 200) ** 2, plain, STIFFNESS)
    # Shade has a colour of its own, and paper yellows unevenly. Only pale patches show either.
    tint = _surface(levels - brightness, (weakest(small) / 200) ** 4, plain, 30 * STIFFNESS)
    covered = np.logical_or.reduce(plain)
    light = _filled((light + tint - np.median(tint[covered], axis=0)).astype(np.float32))
    light -= np.percentile(light[covered], 90)
    return light


def _filled(light: Array) -> Array:
    """Without the hollows that do not reach the rim: reconstruction by erosion (Vincent, 1993)."""
    level = light.copy()
    level[3:-3, 3:-3] = light.max()
    while not np.array_equal(level, lower := np.maximum(cv2.erode(level, square(3)), light)):
        level = lower
    return level


def _shows_on(beside: Array, light: Array) -> bool:
    """Whether the light just inside the card is seen, at least half as strongly, `beside` it."""
    inside = round_the_rim(light, 5, 9).mean(1)
    inside -= inside.mean()
    return bool(inside @ np.log(beside.sum(1) + DARK) >= inside @ inside / 2)


def _broad(plain: list[Array]) -> float:
    return sum(share for patch in plain if (share := float(patch.mean())) > BROAD_PATCH)


def evened(card: Picture, table: Array | None = None) -> Picture:
    """The card lit all over as its best-lit part is. `table` is `round_the_rim`, just outside."""
    small = source = reduced(card, PATCH_SIZE)
    inks = plain = _plain_patches(small)
    if _broad(plain) < LEAST_PLAIN:
        # Under a fine pattern, as on most backs, there may be a plain ground.
        source = blurred(cv2.medianBlur(small, PATTERN), 2)
        inks = _plain_patches(source)
    margin = round_the_rim(small, 3, 6)
    has_margin = may_be_white(np.median(margin, axis=0))
    light = _light_on(source, inks) if _broad(inks) > LEAST_PLAIN else None
    beside = margin if has_margin else table
    if light is None or beside is None or not _shows_on(beside, light):
        margins = [patch for patch in plain if has_margin and round_the_rim(patch, 3, 6).any()]
        if not margins:
            return card
        light = _light_on(small, margins)
    gain = resized(blurred(np.clip(np.exp(-light), 0.8, MOST_GAIN), 1.2), size_of(card))
    lifted = np.add(card, DARK, dtype=np.float32)
    lifted *= gain
    # Takes DARK off, rounds and clips, all in one pass.
    return cv2.addWeighted(lifted, 1, lifted, 0, -DARK, dtype=cv2.CV_8U)
