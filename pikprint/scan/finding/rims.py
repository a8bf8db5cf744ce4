"""Within a millimetre of a card's edge lie others: those of its shadow and of its fraying."""

import numpy as np

from pikprint.scan.arrays import Array, Picture
from pikprint.scan.finding.tracing import Side, strip

# A card's own shadow, as a share of its width, and the change of level that shows where it ends.
SHADOW_WIDTH = 0.02
LEAST_STEP = 6
# Steps to each hand of a side at which its colours are read.
REACH = 16
# Ink is this many levels darker than bare card. Where it has frayed, its edge wanders by more
# than a step from place to place, and lies on average this many times as far in.
LEAST_INK = 12
RAGGED = 1.0
FRAYING = 1.8
# As a share of the step from the table to the ink.
MOST_GRAIN = 0.08


def _inside_shadow(profile: Array) -> float:
    """On a pale table the strongest edge may be the card's thin shadow. This finds the card."""
    table = profile[0] + 1
    shade = profile @ table / (table @ table)
    if shade[REACH] > 0.99 or shade[REACH:].min() < 0.55:
        return 0
    # Shadow only darkens the table's colour. The card begins where it pales or changes hue.
    hue = np.linalg.norm(profile - shade[:, None] * table, axis=1)
    paling = np.maximum(np.gradient(shade), 0) * np.linalg.norm(table)
    change = np.maximum(2 * np.gradient(hue), paling)[REACH - 2 :]
    if change.sum() < 2 * LEAST_STEP or np.argmax(change) == len(change) - 1:
        return 0
    peak = np.maximum(change - 0.6 * change.max(), 0)
    return float(peak @ np.arange(len(peak)) / peak.sum() - 2)


def _outside_fraying(colours: Array, profile: Array) -> float:
    """Bare card may be of the table's colour. Fraying only eats inward, so the card lies beyond."""
    inside = profile[REACH + REACH // 2]
    way = inside - profile[REACH // 2]
    falls = profile[REACH + 2].sum() < profile[REACH - 2].sum() - LEAST_INK
    # Grain and pattern would pass for fraying.
    grain = np.median(np.abs(np.diff(colours[0] @ way)))
    if way.sum() > -3 * LEAST_INK or not falls or grain > MOST_GRAIN * (way @ way):
        return 0
    band = colours[REACH // 2 : -REACH // 2]
    depths = np.clip((inside - band) @ way / (way @ way), 0, 1).sum(0)
    wander = float(np.median(np.abs(np.diff(depths))))
    return -min(REACH / 3, FRAYING * wander) if wander > RAGGED else 0


def true_edge(picture: Picture, side: Side, width: float) -> Side:
    """The side of a card `width` pixels wide, moved off whichever of them it was traced along."""
    step = SHADOW_WIDTH * width / (REACH - 2)
    colours = strip(picture, side.start, side.end, REACH, step)
    profile = np.median(colours, axis=1)
    inward = _outside_fraying(colours, profile) or _inside_shadow(profile)
    return side.moved(inward * step)
