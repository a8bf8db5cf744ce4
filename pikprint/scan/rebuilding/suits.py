"""Carries a card into another suit, in a deck whose inks and signs change with the ground.

Other numbers that survive in both suits show what becomes of each ink and each sign.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

import cv2
import numpy as np

from pikprint.scan.arrays import (
    Array,
    Picture,
    as_picture,
    blurred,
    contrast,
    difference,
    labelled,
    narrowed,
    patches,
    reduced,
    resized,
    size_of,
    warped,
    widened,
)
from pikprint.scan.cleaning.grounds import SAME_INK, commonest, off_ground
from pikprint.scan.cleaning.matching import COMPARED_SIZE, Drawing

MOST_EXAMPLES = 6
# With more of its edges unmatched, a pair has two drawings and teaches nothing.
ONE_DRAWING = 0.2
# The share of a card, ground apart, that changes colour in a deck of this kind.
LEAST_CHANGE = 0.006
MOST_INKS = 10
# Levels that uneven light and fading do not account for.
OTHER_INK = 50
# Tints of one suit lie closer together than its inks do.
SAME_TINT = 13
LEAST_INK = 0.0004
# The share of an ink that must turn into one colour, for that to be a rule.
LEAST_AGREEMENT = 0.4
# Colours are looked up in steps of this many levels.
STEP = 6
# Shares of the card's shorter side: a white border, and the least and the largest sign.
BORDER = 0.08
SIGN_SIZES = (0.045, 0.34)
# Two shapes are one sign if they share this much of a square that each is stretched to fill.
SAME_SHAPE = 0.84
SHAPE_SIZE = (24, 24)
# How far past a sign its counterpart may reach, as a share of its size.
SIGN_MARGIN = 0.3


class SuitSample(NamedTuple):
    """One number in the sibling's suit, and in the lost card's."""

    given: Picture
    wanted: Picture


def lined_up(sibling: Picture, pairs: Sequence[tuple[Picture, Picture]]) -> list[SuitSample]:
    """The pairs that are most like the sibling, or none if only the ground changes in them."""
    own = Drawing(sibling)
    ranked: list[tuple[float, SuitSample]] = []
    for given, wanted in pairs:
        first, second = Drawing(given), Drawing(wanted)
        if first.mismatch(second) < ONE_DRAWING:
            example = SuitSample(given, second.shifted_onto(first))
            if not ranked and _change(example) < LEAST_CHANGE:
                return []
            ranked.append((own.mismatch(first), example))
    return [example for _, example in sorted(ranked, key=lambda one: one[0])[:MOST_EXAMPLES]]


def _change(example: SuitSample) -> float:
    given, wanted = (reduced(card, COMPARED_SIZE) for card in example)
    drawn = np.minimum(off_ground(given), off_ground(wanted)) > 2 * SAME_INK
    changed = drawn & (difference(given, wanted) > OTHER_INK)
    return float(widened(narrowed(changed, 1), 1).mean())


def _inks(examples: Sequence[SuitSample]) -> tuple[Array, Array]:
    """The inks within the border, commonest first, and what each becomes."""
    samples = []
    for example in examples:
        given, wanted = (reduced(card, 3 * COMPARED_SIZE) for card in example)
        edge = round(BORDER * min(size_of(given)))
        plain = (contrast(given) < SAME_INK) & (contrast(wanted) < SAME_INK)
        inner = np.s_[edge:-edge:2, edge:-edge:2]
        samples.append(np.dstack([given[inner], wanted[inner]])[plain[inner]])
    rest = np.concatenate(samples)
    least = LEAST_INK * len(rest)
    inks: list[tuple[Array, Array]] = []
    while len(inks) < MOST_INKS and len(rest) > least:
        ink, near = commonest(rest[:, :3], SAME_TINT)
        if near.sum() > least:
            becomes, agreeing = commonest(rest[near, 3:])
            inks.append((ink, becomes if agreeing.mean() > LEAST_AGREEMENT else ink))
        rest = rest[difference(rest[:, :3], ink) > 1.3 * SAME_TINT]
    table = np.reshape(inks, (-1, 2, 3)).astype(np.float32)
    return table[:, 0], table[:, 1]


def _lookup(inks: Array, become: Array) -> Array:
    """What each colour becomes, taken as a mixture of two inks. One that is none is left."""
    levels = np.arange(0, 256, STEP, dtype=np.float32) + STEP / 2
    colours = np.stack(np.meshgrid(levels, levels, levels, indexing="ij"), -1).reshape(-1, 3)
    nearest, mapped = np.full(len(colours), np.inf, np.float32), colours.copy()
    for one, other in combinations(range(len(inks)), 2):
        way = inks[other] - inks[one]
        length = float(np.linalg.norm(way))
        share = np.clip((colours - inks[one]) @ way / length**2, 0, 1)[:, None]
        off = colours - inks[one] - share * way
        # The commoner inks come first, and keep a mixture that later ones explain no better.
        away = np.sqrt(np.einsum("ij,ij->i", off, off))
        better = away < nearest - STEP
        flat = min(0.3, SAME_TINT / length)
        share = np.clip((share[better] - flat) / (1 - 2 * flat), 0, 1)
        strange = np.clip(away[better, None] / OTHER_INK - 1, 0, 1)
        mixed = become[one] + share * (become[other] - become[one])
        mapped[better], nearest[better] = mixed + strange * (colours[better] - mixed), away[better]
    for ink, colour in zip(inks[::-1], become[::-1], strict=True):
        mapped[difference(colours, ink) < SAME_TINT] = colour
    return as_picture(mapped).reshape(*[len(levels)] * 3, 3)


def _looked_up(card: Picture, lookup: Array) -> Picture:
    steps = card // STEP
    mapped: Picture = lookup[steps[..., 0], steps[..., 1], steps[..., 2]]
    return mapped


class Sign(NamedTuple):
    ink: int
    centre: Array
    size: float
    shape: Array
    pixels: Array
    """The rows and columns that it covers."""


def _signs(card: Picture, inks: Array) -> Iterator[Sign]:
    """Each small patch of one ink."""
    for index, ink in enumerate(inks[1:], 1):
        labels, boxes = patches(difference(card, ink.astype(np.uint8)) < 1.5 * SAME_INK)
        for label, (x, y, width, height, area) in enumerate(boxes[1:], 1):
            size = max(width, height)
            if SIGN_SIZES[0] < size / min(size_of(card)) < SIGN_SIZES[1] and area > 0.3 * size**2:
                shape = (labels[y : y + height, x : x + width] == label).astype(np.float32)
                centre = np.array([x + (width - 1) / 2, y + (height - 1) / 2])
                pixels = np.argwhere(shape) + np.array([y, x])
                yield Sign(index, centre, float(size), resized(shape, SHAPE_SIZE), pixels)


def _likeness(first: Sign, second: Sign) -> float:
    """A sign is best taken from one of its own size."""
    shared = np.minimum(first.shape, second.shape).sum()
    share = float(shared / np.maximum(first.shape, second.shape).sum())
    scale = abs(float(np.log(first.size / second.size)))
    return share - 0.3 * scale if first.ink == second.ink and share > SAME_SHAPE else 0


def _swap(card: Picture, sign: Sign, model: Sign, example: SuitSample, lookup: Array) -> None:
    """Puts in the sign's place what the example has in the model's."""
    reach = (0.5 + SIGN_MARGIN) * sign.size
    left, top = np.maximum(sign.centre - reach, 0).astype(int)
    right, bottom = (sign.centre + reach).astype(int)
    place, scale = card[top:bottom, left:right], model.size / sign.size
    warp = np.column_stack([scale * np.eye(2), model.centre + scale * ((left, top) - sign.centre)])
    given, wanted = (warped(one, warp, size_of(place), cv2.INTER_CUBIC) for one in example)
    differs = difference(_looked_up(given, lookup), wanted) > OTHER_INK
    grain = max(1, round(0.02 * sign.size))
    if narrowed(differs, grain).sum() < 0.01 * sign.size**2:
        return
    y, x = np.ogrid[top : top + len(place), left : left + place.shape[1]]
    away = np.hypot(x - sign.centre[0], y - sign.centre[1]) / sign.size
    differs[tuple((sign.pixels - (top, left)).T)] = True
    # What does not join the middle is the edge of a neighbour.
    labels = labelled((away < 0.42) | differs)
    swapped = widened((labels == labels.flat[np.argmin(away)]) & (away < 0.75), 2 * grain + 1)
    share = blurred(swapped.astype(np.float32), 1.0)
    place[:] = cv2.blendLinear(wanted, np.ascontiguousarray(place), share, 1 - share)


def _keep_border(card: Picture, sibling: Picture, inks: Array, become: Array) -> None:
    """The border keeps its colour, though the numerals may have been of it."""
    row = len(sibling) // 60
    border = np.median(sibling[row], axis=0).astype(np.uint8)
    its_inks = difference(inks, border) < SAME_INK
    if its_inks.any() and not its_inks[0]:
        labels = labelled(difference(sibling, border) < 2 * SAME_INK)
        outer = np.isin(labels, np.unique(labels[row])) & (labels > 0)
        outer = widened(outer, max(2, len(sibling) // 200))
        kept = _lookup(inks, np.where(its_inks[:, None], inks, become))
        card[outer] = _looked_up(sibling, kept)[outer]


def in_suit(sibling: Picture, examples: Sequence[SuitSample]) -> Picture | None:
    """The sibling as the examples show that it would be, unless it has no flat inks."""
    inks, become = _inks(examples)
    if len(inks) < 2:
        return None
    lookup = _lookup(inks, become)
    card = _looked_up(sibling, lookup)
    _keep_border(card, sibling, inks, become)
    models = [(sign, example) for example in examples for sign in _signs(example.given, inks)]
    if not models:
        return card
    for sign in _signs(sibling, inks):
        model, example = max(models, key=lambda one: _likeness(sign, one[0]))
        if _likeness(sign, model) > 0:
            _swap(card, sign, model, example, lookup)
    return card
