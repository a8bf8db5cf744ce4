"""Finds the cards in a photo or a scan."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pikprint.photos import outlines
from pikprint.photos.arrays import Array, Picture, difference, reduced, rim_of, size_of, strongest
from pikprint.photos.choosing import LEAST_OVERLAP, nearest, overlap
from pikprint.photos.doubts import Doubt, picture_doubts
from pikprint.photos.gathering import SURE_SUPPORT, cards_on
from pikprint.photos.outlines import AnyCorners, Corners
from pikprint.photos.parallel import each
from pikprint.photos.rims import true_edge
from pikprint.photos.table import (
    LEAST_DRAWING,
    LEAST_SIDE_SUPPORT,
    Table,
)
from pikprint.photos.tracing import (
    RAGGED_SUPPORT,
    Traced,
    joined,
    trace,
    trace_side,
)

# The longer side at which cards are sought. Their edges are then traced in the photo itself.
WORKING_SIZE = 1200
SMALLEST_PHOTO = 32
# A card at the frame is whole if its size is within this share of the others'.
WHOLE = 0.025
# What cameras make. A picture of just this shape is a photo, not a card cut to its edges.
CAMERA_SHAPES = (3 / 4, 2 / 3, 9 / 16)


@dataclass(frozen=True)
class Found:
    corners: Corners
    """In the photo's pixels, clockwise from the top left, where the straight edges would meet."""
    doubts: tuple[Doubt, ...] = ()


def _is_one_card(photo: Picture, table: Table, cards: Sequence[Traced]) -> bool:
    """Whether the picture is itself a card, so that whatever was found is printed on it."""
    width, height = table.size
    shape = outlines.slimness(width / height)
    expected = table.aspect is not None and abs(shape / table.aspect - 1) < 0.03
    camera = any(abs(shape - made) < 0.003 for made in CAMERA_SHAPES)
    if not expected and (table.aspect or camera or not 0.55 < shape < 0.8):
        return False
    if len(cards) > 2 or table.print.mean() < LEAST_DRAWING:
        return False
    depth = max(2, round(0.012 * min(table.size)))
    rim = rim_of(photo, depth)
    colour = np.median(rim, axis=0)
    plain = np.percentile(difference(rim, colour), 80) < 14
    if cards:
        outline = max(cards, key=lambda card: card.area).outline
        centred = np.abs(outline + outline[[2, 3, 0, 1]] - table.size).max() < 0.03 * min(
            table.size
        )
        level = abs(outline[0, 1] - outline[1, 1]) < 0.006 * width
        # A white border. Round a darker margin, or a yellowed card, it would be the table.
        if centred and level:
            return bool(plain and colour.min() > 170 and len(cards) == 1)
        return bool(
            plain
            and level
            and colour.min() > 245
            and table.print_in(trace(table.photo, outlines.frame(table.size), 2), but=cards)
            > LEAST_DRAWING
        )
    small = reduced(table.photo, 60)
    symmetric = difference(small, small[::-1, ::-1]).mean() < 0.3 * small.std((0, 1)).max()
    return bool(expected or (plain and strongest(colour) > 80) or (symmetric and not plain))


def _in_photo(photo: Picture, table: Table, card: Traced) -> Array:
    """The outline traced again at the photo's own resolution."""
    outline = outlines.rescaled(card.outline, table.size, size_of(photo))
    scale = max(size_of(photo)) / WORKING_SIZE
    width = min(outlines.extent(outline))
    sides = []
    for side, start, end in zip(card.sides, outline, outline[outlines.NEXT], strict=True):
        finer = trace_side(photo, start, end, 2, max(1, scale / 2))
        if 0 < finer.support <= RAGGED_SUPPORT:
            # A side known only by the colours on each hand may lie a few pixels off its edge.
            wider = trace_side(photo, start, end, 6, max(1, scale / 2))
            finer = max(finer, wider, key=lambda one: one.support)
        sure = finer.support > 0.5
        sides.append(
            true_edge(photo, finer, width) if sure else side._replace(start=start, end=end)
        )
    finest = joined(sides).outline
    return finest if outlines.is_outline(finest) else outline


def _is_whole(table: Table, card: Traced, usual: Sequence[Traced]) -> bool:
    """Whether a card at the picture's edge is all there, as in the corner of a scanner."""
    whole = [other for other in usual if not other.framed]
    if card.supports[0] < LEAST_SIDE_SUPPORT:
        return False
    if whole:
        sizes = np.sort([outlines.extent(one.outline) for one in (card, nearest(card, whole))])
        return bool(np.abs(sizes[0] / sizes[1] - 1).max() < WHOLE)
    return table.aspect is not None and abs(table.shape(card)[0] / table.aspect - 1) < WHOLE


def _in_order(doubts: set[Doubt]) -> tuple[Doubt, ...]:
    return tuple(doubt for doubt in Doubt if doubt in doubts)


def find_cards(photo: Picture, aspect: float | None = None) -> list[Found]:
    """The cards in reading order. `aspect`, if known, is one side over the other."""
    if min(size_of(photo)) < SMALLEST_PHOTO:
        return []
    small = reduced(photo, WORKING_SIZE)
    table = Table(small, aspect)
    usual, others = cards_on(table)
    cards = usual + others
    if _is_one_card(small, table, cards):
        outline = outlines.frame(size_of(photo))
        doubts = picture_doubts(photo, outline) | (set() if cards or aspect else {Doubt.UNSURE})
        return [Found(outlines.as_corners(outline), _in_order(doubts))]

    def examined(card: Traced) -> Found:
        outline = outlines.clockwise(_in_photo(photo, table, card))
        doubts = picture_doubts(photo, outline)
        misshapen = table.aspect and abs(math.log(table.shape(card)[0] / table.aspect)) > 0.12
        if card.framed:
            doubts |= set() if _is_whole(table, card, usual) else {Doubt.CUT_OFF}
        elif card in others or misshapen:
            doubts.add(Doubt.UNSURE)
        if any(other is not card and overlap(card, other) > LEAST_OVERLAP for other in cards):
            doubts.add(Doubt.OVERLAPPED)
        elif card.supports[0] < SURE_SUPPORT:
            doubts.add(Doubt.UNSURE)
        return Found(outlines.as_corners(outline), _in_order(doubts))

    order = outlines.reading_order([card.outline for card in cards])
    return list(each(examined, [cards[index] for index in order]))


def _traced(photo: Picture, corners: AnyCorners, share: float) -> Traced:
    outline = outlines.as_array(corners)
    step = max(1, max(size_of(photo)) / WORKING_SIZE)
    reach = round(share * min(outlines.extent(outline)) / step)
    return trace(photo, outline, max(2, min(20, reach)), step)


def snap(photo: Picture, corners: AnyCorners) -> Corners:
    """An outline drawn by hand, with each side moved onto a straight edge within about 3 mm."""
    outline = outlines.as_array(corners)
    for share in (0.05, 0.0):
        if outlines.is_outline(outline):
            card = _traced(photo, outline, share)
            ends = zip(card.sides, outline, outline[outlines.NEXT], strict=True)
            sides = [
                side if side.support > 0.5 else side._replace(start=start, end=end)
                for side, start, end in ends
            ]
            outline = joined(sides).outline
    return outlines.as_corners(
        outline if outlines.is_outline(outline) else outlines.as_array(corners)
    )


def judge(
    photo: Picture, corners: AnyCorners, others: Sequence[AnyCorners] = ()
) -> tuple[Doubt, ...]:
    """The doubts about an outline that the user drew or moved. `others` are its neighbours."""
    if not outlines.is_outline(corners):
        return (Doubt.UNSURE,)
    outline = outlines.as_array(corners)
    doubts = picture_doubts(photo, outline)
    card = _traced(photo, outline, 0.01)
    shared = (outlines.shared_area(outline, outlines.as_array(other)) for other in others)
    if any(area > LEAST_OVERLAP * outlines.area(outline) for area in shared):
        doubts.add(Doubt.OVERLAPPED)
    elif card.framed < 4 and card.supports[0] < SURE_SUPPORT:
        doubts.add(Doubt.UNSURE)
    return _in_order(doubts)
