"""Mends frayed edges, creases, specks and folded corners. Where in doubt, it leaves them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

import cv2
import numpy as np

from pikprint.scan.arrays import (
    Array,
    Picture,
    blurred,
    contrast,
    difference,
    labelled,
    large_patches,
    narrowed,
    reduced,
    resized,
    shifted,
    size_of,
    square,
    strongest,
    weakest,
    widened,
)
from pikprint.scan.cleaning.fraying import mend_corner, mend_edge
from pikprint.scan.cleaning.grounds import SAME_INK, ground_colour
from pikprint.scan.cleaning.matching import COMPARED_SIZE, Drawing

# The longer side at which marks are sought, about six pixels to a millimetre.
MARK_SIZE = 520
# A median this wide drops lines and spots up to about a millimetre across.
BROAD = 13
# A crease or a speck that lies across the drawing is narrower than this.
THIN = 7
# Levels by which a mark differs from what is around it, and within which paper is merely noisy.
MARK = 12
NOISE = 6
# Levels across the edge of a broad shape.
SHAPE_EDGE = 40
# A crease shows along this share of its way across the card.
CREASE_SHOWS = 0.5
# Where siblings show it to be damage, this many pixels in a line, 10 mm, are one.
SHORTEST_CREASE = 60
# A sibling with a larger share of unmatched edges has another drawing, and proves nothing.
SAME_DRAWING = 0.07


class Marks:
    """A card split into its broad shapes and the fine marks on them, printed or not."""

    def __init__(self, card: Picture) -> None:
        self.card = card
        self.drawing = Drawing(card)
        self.ground = np.array(ground_colour(card), np.uint8)
        self.small = blurred(reduced(card, MARK_SIZE), 0.6)
        self.broad = cv2.medianBlur(self.small, BROAD)
        self.strength = difference(self.small, self.broad)
        self.noise = float(np.clip(2.5 * np.median(self.strength[::4, ::4]) + 3, NOISE, MARK))
        self.slopes = contrast(self.broad)

    @cached_property
    def thin(self) -> list[Array]:
        """How far each pixel stands out as a thin pale mark, and as a thin dark one."""
        ways = cv2.MORPH_TOPHAT, cv2.MORPH_BLACKHAT
        return [strongest(cv2.morphologyEx(self.small, way, square(THIN))) for way in ways]


def _unshared(marks: Marks, siblings: Sequence[tuple[Marks, Array]]) -> tuple[Array, Array, Array]:
    """The marks that no sibling has, where there is print, and where the siblings cannot say."""
    printed = np.zeros(marks.strength.shape, bool)
    # A mark's faint fringe goes with its middle.
    needed = cv2.dilate(marks.strength, square(5)) // 3
    votes = np.zeros(printed.shape, np.uint8)
    witnessed = np.zeros_like(printed)
    on_ground = difference(marks.broad, marks.ground) < 1.5 * SAME_INK
    for sibling, shift in siblings:
        shift = shift * MARK_SIZE / COMPARED_SIZE
        votes += cv2.dilate(shifted(sibling.strength, shift), square(5)) > np.maximum(
            needed, sibling.noise + 3
        )
        slopes, broad = shifted(sibling.slopes, shift), shifted(sibling.broad, shift)
        # A sibling says nothing about a place where it has another colour of drawing.
        same = difference(marks.broad, broad) < 2 * SAME_INK
        same |= on_ground & (difference(broad, sibling.ground) < 1.5 * SAME_INK)
        witnessed |= ~widened(narrowed(~same, 2), 5)
        # Where even the broad shapes differ, as at a suit's sign, so may the fine ones.
        for one, other in ((marks.slopes, slopes), (slopes, marks.slopes)):
            printed |= widened(large_patches((one > SHAPE_EDGE) & ~widened(other > 10, 3), 90), 12)
        if len(siblings) == 1:
            # A red dot does not show on the red card.
            hidden = difference(marks.small, broad) < 2 * SAME_INK
            printed |= widened(hidden & (marks.strength > 4 * SAME_INK), 3)
    unknown = printed | ~witnessed
    # Of three siblings, one may have damage of its own there, or hide the mark in its ground.
    enough = 2 if len(siblings) > 2 else 1
    # At an edge the broad shapes are no fit patch: they pale a line of about their own width.
    printed = unknown | widened(marks.slopes > SHAPE_EDGE, 4) | (votes >= enough)
    return (marks.strength > MARK) & ~printed, printed, unknown


def _straight_lines(mask: Array, angles: int, least: int) -> list[Array]:
    """The distance and angle of each line through over `least` of the pixels, strongest first."""
    if np.count_nonzero(mask) <= least:
        return []
    lines = cv2.HoughLines(mask.astype(np.uint8), 1, np.pi / angles, least)
    return [] if lines is None else list(lines.reshape(-1, 2))


def _along_creases(pale: Array) -> Array:
    """The straight lines through what is known to be pale damage."""
    way = np.zeros(pale.shape, np.uint8)
    for distance, angle in _straight_lines(pale, 720, SHORTEST_CREASE)[:6]:
        normal = np.array([np.cos(angle), np.sin(angle)])
        ends = normal * distance + 2 * MARK_SIZE * np.array([[-1], [1]]) * (-normal[1], normal[0])
        cv2.polylines(way, [np.rint(ends).astype(np.int32)], False, (1,), 3)
    return way > 0


def _mend_drawing(
    marks: Marks, siblings: Sequence[tuple[Marks, Array]], known: Array, where: Array
) -> Picture:
    """Closes the drawing over thin marks that no sibling has, which leaves its edges sharp."""
    card = marks.card
    width = round(THIN * max(card.shape) / MARK_SIZE) | 1
    for kind, way in enumerate((cv2.MORPH_OPEN, cv2.MORPH_CLOSE)):
        own = marks.thin[kind]
        theirs = np.maximum.reduce(
            [shifted(one.thin[kind], shift * MARK_SIZE / COMPARED_SIZE) for one, shift in siblings]
        )
        theirs = cv2.dilate(theirs, square(5))
        damage = where & (own > 2 * MARK) & (theirs < np.minimum(own // 3, 2 * MARK))
        if damage.any():
            # A mark that touches a shape may be its tip.
            edges = contrast(cv2.morphologyEx(marks.small, way, square(THIN)))
            labels = labelled(own > MARK)
            damage &= ~np.isin(labels, labels[edges > 2 * MARK])
            damage = widened(damage, 2)
        if way == cv2.MORPH_OPEN:
            # A crease that shows on the ground runs on through the drawing.
            crease = _along_creases(known & (own > MARK)) & (own > MARK) & (own > theirs)
            damage |= widened(crease, 2)
        if damage.any():
            share = resized(damage.astype(np.float32), size_of(card))
            closed = cv2.morphologyEx(card, way, square(width))
            card = cv2.blendLinear(closed, card, share, 1 - share)
    return card


def _lone_creases(marks: Marks) -> Array:
    """Thin, pale, faint and straight, right across the card and askew, as print seldom is."""
    paler = weakest(marks.small).astype(np.int16) - weakest(marks.broad)
    to_white = 255 - weakest(marks.broad).astype(np.int16)
    pale = ((paler > MARK) & (paler < 0.65 * to_white) & (marks.slopes < 2 * MARK)).astype(np.uint8)
    creases = np.zeros_like(pale)
    for distance, angle in _straight_lines(pale, 360, min(pale.shape) // 3)[:12]:
        if abs(np.sin(2 * angle)) < 0.03:
            continue
        normal = np.array([np.cos(angle), np.sin(angle)])
        along = np.arange(-2 * MARK_SIZE, 2 * MARK_SIZE)[:, None] * (-normal[1], normal[0])
        points = np.rint(normal * distance + along).astype(int)
        x, y = points[((points >= 0) & (points < size_of(pale))).all(1)].T
        shows = widened(pale, 1)[y, x]
        ends = np.array_split(shows | (to_white[y, x] < 2 * MARK), 6)
        if shows.mean() > CREASE_SHOWS and min(ends[0].mean(), ends[-1].mean()) > CREASE_SHOWS:
            creases[y, x] = 1
    # A pattern of such lines is printed.
    if creases.sum() > 6 * MARK_SIZE or pale.sum() > 3 * (pale & widened(creases, 2)).sum():
        creases[:] = 0
    found: Array = widened(creases, 2) & (paler > NOISE) & (paler < 0.8 * to_white)
    return found


def _is_witness(own: Drawing, other: Drawing) -> bool:
    return own.mismatch(other)[0] < SAME_DRAWING or own.differs_only_in_pips(other)


def mended(marks: Marks, siblings: Sequence[Marks] = ()) -> Picture:
    """The evenly lit and balanced card, mended with the help of others of its drawing."""
    alike = [
        (other, np.array(marks.drawing.shift_from(other.drawing)))
        for other in siblings
        if _is_witness(marks.drawing, other.drawing)
    ]
    card = marks.card
    if alike:
        damage, printed, unknown = _unshared(marks, alike)
        damage = widened(damage, 3) & (~printed | widened(damage, 1))
        card = _mend_drawing(marks, alike, damage, printed & ~unknown)
    else:
        damage = widened(_lone_creases(marks), 1)
    # Smoothing the plain parts as well takes out the camera's noise, and hides the patches.
    plain = narrowed(((marks.strength <= marks.noise) & (marks.slopes <= NOISE)) | damage, 2)
    size = size_of(marks.card)
    share = resized(blurred((damage | plain).astype(np.float32), 0.6), size)
    card = cv2.blendLinear(resized(marks.broad, size), card, share, 1 - share)
    scale = max(size) / COMPARED_SIZE
    others = [(shifted(other.card, shift * scale), other.ground) for other, shift in alike]
    for quarters in range(4):
        views = [(np.rot90(other, quarters), ground) for other, ground in others]
        if len(views) > 1:
            mend_corner(np.rot90(card, quarters), marks.ground, views)
    for quarters in range(4):
        mend_edge(np.rot90(card, quarters))
    return card
