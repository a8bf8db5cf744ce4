"""Finds the cards in a photo or a scan."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pikprint.scan.arrays import Array, Picture, difference, reduced, rim_of, size_of, strongest
from pikprint.scan.corners import (
    OPPOSITE,
    AnyCorners,
    Corners,
    area,
    as_array,
    as_corners,
    clockwise,
    extent,
    frame,
    is_outline,
    reading_order,
    rescaled,
    shared_area,
    side_ends,
    slimness,
)
from pikprint.scan.finding.choosing import LEAST_OVERLAP, nearest, overlap
from pikprint.scan.finding.doubts import Doubt, follows_the_table, picture_doubts
from pikprint.scan.finding.gathering import SURE_SUPPORT, cards_on
from pikprint.scan.finding.rims import true_edge
from pikprint.scan.finding.tabletop import LEAST_DRAWING, LEAST_SIDE_SUPPORT, Tabletop
from pikprint.scan.finding.tracing import RAGGED_SUPPORT, Traced, joined, trace, trace_side
from pikprint.scan.parallel import each

# The longer side at which cards are sought. Their edges are then traced in the photo itself.
WORKING_SIZE = 1200
SMALLEST_PHOTO = 32
# A card at the frame is whole if its size is within this share of the others'.
WHOLE = 0.025
# What cameras make. A picture of just this shape is a photo, not a card cut to its edges.
CAMERA_SHAPES = (3 / 4, 2 / 3, 9 / 16)
CARD_SHAPES = (0.55, 0.8)
# Shares by which a shape may miss the one that was asked for: to be it, and to go unflagged.
SAME_ASPECT = 0.03
MISSHAPEN = 0.12
# Shares of the picture: where its rim is read, and by how much a printed panel may be askew.
RIM_DEPTH = 0.012
LEVEL = 0.006
CENTRED = 0.03
# Levels of that rim: how much a plain one varies, and how bright it is.
PLAIN_RIM = 14
DARK_TABLE = 80
PALE_BORDER = 170
WHITE_BORDER = 245


@dataclass(frozen=True)
class Found:
    corners: Corners
    """In the photo's pixels, clockwise from the top left, where the straight edges would meet."""
    doubts: tuple[Doubt, ...] = ()


def _is_shaped_like_a_card(table: Tabletop) -> bool:
    shape = slimness(table.size[0] / table.size[1])
    if table.aspect:
        return abs(shape / table.aspect - 1) < SAME_ASPECT
    camera = any(abs(shape - made) < 0.003 for made in CAMERA_SHAPES)
    return not camera and CARD_SHAPES[0] < shape < CARD_SHAPES[1]


def _are_panels(table: Tabletop, found: Sequence[Traced], border: Array) -> bool:
    """Whether what was found is printed on a card that has a plain border of that colour."""
    outline = max(found, key=lambda card: card.area).outline
    if abs(outline[0, 1] - outline[1, 1]) >= LEVEL * table.size[0]:
        return False
    off_centre = np.abs(outline + outline[OPPOSITE] - table.size).max()
    if off_centre < CENTRED * min(table.size):
        # Round a darker margin, or a yellowed card, the border would be the table.
        return bool(border.min() > PALE_BORDER and len(found) == 1)
    if border.min() <= WHITE_BORDER:
        return False
    whole = trace(table.photo, frame(table.size), 2)
    return table.print_in(whole, but=found) > LEAST_DRAWING


def _is_one_card(photo: Picture, table: Tabletop, cards: Sequence[Traced]) -> bool:
    """Whether the picture is itself a card, so that whatever was found is printed on it."""
    if not _is_shaped_like_a_card(table) or len(cards) > 2 or table.print.mean() < LEAST_DRAWING:
        return False
    rim = rim_of(photo, max(2, round(RIM_DEPTH * min(table.size))))
    colour = np.median(rim, axis=0)
    plain = np.percentile(difference(rim, colour), 80) < PLAIN_RIM
    if cards:
        return bool(plain) and _are_panels(table, cards, colour)
    if table.aspect:
        return True
    if plain:
        return bool(strongest(colour) > DARK_TABLE)
    # A back whose pattern runs to its edges is the same both ways up.
    small = reduced(table.photo, 60)
    return bool(difference(small, small[::-1, ::-1]).mean() < 0.3 * small.std((0, 1)).max())


def _in_photo(photo: Picture, table: Tabletop, card: Traced) -> Array:
    """The outline traced again at the photo's own resolution."""
    outline = rescaled(card.outline, table.size, size_of(photo))
    step = max(1, max(size_of(photo)) / WORKING_SIZE / 2)
    width = min(extent(outline))
    sides = []
    for side, (start, end) in zip(card.sides, side_ends(outline), strict=True):
        finer = trace_side(photo, start, end, 2, step)
        if 0 < finer.support <= RAGGED_SUPPORT:
            # A side known only by the colours on each hand may lie a few pixels off its edge.
            wider = trace_side(photo, start, end, 6, step)
            finer = max(finer, wider, key=lambda one: one.support)
        if finer.support > 0.5:
            sides.append(true_edge(photo, finer, width))
        else:
            sides.append(side._replace(start=start, end=end))
    finest = joined(sides).outline
    return finest if is_outline(finest) else outline


def _is_whole(table: Tabletop, card: Traced, usual: Sequence[Traced]) -> bool:
    """Whether a card at the picture's edge is all there, as in the corner of a scanner."""
    whole = [other for other in usual if not other.framed]
    if card.supports[0] < LEAST_SIDE_SUPPORT:
        return False
    if whole:
        sizes = np.sort([extent(one.outline) for one in (card, nearest(card, whole))])
        return bool(np.abs(sizes[0] / sizes[1] - 1).max() < WHOLE)
    return table.aspect is not None and abs(table.shape(card)[0] / table.aspect - 1) < WHOLE


def _in_order(doubts: set[Doubt]) -> tuple[Doubt, ...]:
    return tuple(doubt for doubt in Doubt if doubt in doubts)


def find_cards(photo: Picture, aspect: float | None = None) -> list[Found]:
    """The cards in reading order. `aspect`, if known, is one side over the other."""
    if min(size_of(photo)) < SMALLEST_PHOTO:
        return []
    small = reduced(photo, WORKING_SIZE)
    table = Tabletop(small, aspect)
    usual, others = cards_on(table)
    cards = usual + others
    if _is_one_card(small, table, cards):
        outline = frame(size_of(photo))
        doubts = picture_doubts(photo, outline)
        if not (cards or aspect):
            doubts.add(Doubt.UNSURE)
        return [Found(as_corners(outline), _in_order(doubts))]

    def examined(card: Traced) -> Found:
        outline = clockwise(_in_photo(photo, table, card))
        doubts = picture_doubts(photo, outline)
        misshapen = table.aspect and abs(math.log(table.shape(card)[0] / table.aspect)) > MISSHAPEN
        if card.framed:
            if not _is_whole(table, card, usual):
                doubts.add(Doubt.CUT_OFF)
        elif card in others or misshapen:
            doubts.add(Doubt.UNSURE)
        if any(other is not card and overlap(card, other) > LEAST_OVERLAP for other in cards):
            doubts.add(Doubt.OVERLAPPED)
        elif card.supports[0] < SURE_SUPPORT or follows_the_table(table.photo, card, cards):
            doubts.add(Doubt.UNSURE)
        return Found(as_corners(outline), _in_order(doubts))

    order = reading_order([card.outline for card in cards])
    return list(each(examined, [cards[index] for index in order]))


def judge(
    photo: Picture, corners: AnyCorners, others: Sequence[AnyCorners] = ()
) -> tuple[Doubt, ...]:
    """The doubts about an outline that the user drew or moved. `others` are its neighbours."""
    if not is_outline(corners):
        return (Doubt.UNSURE,)
    outline = as_array(corners)
    doubts = picture_doubts(photo, outline)
    step = max(1, max(size_of(photo)) / WORKING_SIZE)
    reach = round(0.01 * min(extent(outline)) / step)
    card = trace(photo, outline, max(2, min(20, reach)), step)
    shared = (shared_area(outline, as_array(other)) for other in others)
    if any(one > LEAST_OVERLAP * area(outline) for one in shared):
        doubts.add(Doubt.OVERLAPPED)
    elif card.framed < 4 and card.supports[0] < SURE_SUPPORT:
        doubts.add(Doubt.UNSURE)
    return _in_order(doubts)
