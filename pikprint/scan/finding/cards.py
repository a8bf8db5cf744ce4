"""Finds the cards in a photo or a scan."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from pikprint.scan.arrays import Array, Picture, difference, reduced, size_of
from pikprint.scan.corners import (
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
from pikprint.scan.finding.choosing import SAME_SIZE, Family, choose
from pikprint.scan.finding.completing import completed, with_border
from pikprint.scan.finding.doubts import Doubt, follows_the_table, picture_doubts
from pikprint.scan.finding.guesses import guess
from pikprint.scan.finding.rims import true_edge
from pikprint.scan.finding.tabletop import LEAST_DRAWING, WORKING_SIZE, Tabletop
from pikprint.scan.finding.tracing import (
    RAGGED_SUPPORT,
    SURE_SUPPORT,
    Traced,
    joined,
    overlap,
    trace,
    trace_side,
    trace_whole,
)
from pikprint.scan.parallel import each
from pikprint.scan.plane import Plane, is_uncropped

SMALLEST_PHOTO = 32
# More than the panels on one card.
SEVERAL = 5
# Cards that merely touch share less of their area than this.
LEAST_OVERLAP = 0.012


class Found(NamedTuple):
    corners: Corners
    """In the photo's pixels, clockwise from the top left, where the straight edges would meet."""
    doubts: tuple[Doubt, ...] = ()


def _oblongs(table: Tabletop, shapes: Sequence[Array]) -> Iterator[Traced]:
    """The shapes whose sides lie on straight edges, or on the picture's own."""
    printed: Family = []
    for shape in shapes:
        # Once there are several, much smaller shapes are only what is printed on them.
        if len(printed) == SEVERAL and area(shape) < printed[-1].area / SEVERAL:
            return
        card = trace_whole(table.photo, shape, max(3, min(8, round(0.02 * min(extent(shape))))))
        if card and card.framed < 3 and is_outline(card.outline):
            yield card
            if len(printed) < SEVERAL and not card.framed and table.is_printed(card):
                printed = [*(one for one in printed if overlap(one, card) < 0.1), card]


def _is_one_card(table: Tabletop, family: Family, aspect: float | None) -> bool:
    """Whether the picture is itself a card, so that whatever was found is printed on it."""
    shape = slimness(table.size[0] / table.size[1])
    shaped = abs(shape / slimness(aspect) - 1) < SAME_SIZE if aspect else 0.55 < shape < 0.8
    if (
        is_uncropped(table.size)
        or not shaped
        or len(family) > 2
        or table.print.mean() < LEAST_DRAWING
    ):
        return False
    rim = np.concatenate([np.rot90(table.photo, turn)[min(table.size) // 80] for turn in range(4)])
    colour = np.median(rim, axis=0)
    plain = np.percentile(difference(rim, colour), 80) < 14
    if not family:
        # A back whose pattern runs to its edges is the same both ways up.
        small = reduced(table.photo, 60)
        turns = difference(small, small[::-1, ::-1]).mean() < 0.3 * small.std((0, 1)).max()
        return bool(aspect or turns or (plain and colour.max() > 80))
    outline = family[0].outline
    if not plain or abs(outline[0, 1] - outline[1, 1]) > 0.006 * table.size[0]:
        return False
    # Round a darker margin, or a yellowed card, the border would be the table.
    if np.abs(outline[:2] + outline[2:] - table.size).max() < SAME_SIZE * min(table.size):
        return bool(colour.min() > 170)
    whole = Traced(frame(table.size), ())
    return bool(colour.min() > 245) and table.print_in(whole, but=family) > LEAST_DRAWING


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
        if finer.support > SURE_SUPPORT:
            sides.append(true_edge(photo, finer, width))
        else:
            sides.append(side._replace(start=start, end=end))
    finest = joined(sides).outline
    return finest if is_outline(finest) else outline


def _in_order(doubts: set[Doubt]) -> tuple[Doubt, ...]:
    return tuple(doubt for doubt in Doubt if doubt in doubts)


def _plane_of(table: Tabletop, cards: Family) -> Plane:
    return Plane([card.outline for card in cards], table.size, table.focal)


def find_cards(
    photo: Picture, aspect: float | None = None, focal: float | None = None
) -> list[Found]:
    """The cards in reading order.

    `aspect` is one side over the other, and only tells whether a card at the frame is whole.
    `focal` is the camera's focal length over the photo's longer side.
    """
    if min(size_of(photo)) < SMALLEST_PHOTO:
        return []
    table = Tabletop(photo, focal)
    shapes, corners = guess(table.photo)
    oblongs = list(_oblongs(table, shapes))
    family = choose(table, oblongs)
    if _is_one_card(table, family, aspect):
        outline = frame(size_of(photo))
        doubts = picture_doubts(photo, outline)
        if not (family or aspect):
            doubts.add(Doubt.UNSURE)
        return [Found(as_corners(outline), _in_order(doubts))]
    if not family:
        return []
    family = with_border(table, _plane_of(table, family), family)
    cards = completed(table, _plane_of(table, family), family, oblongs, corners)
    plane = _plane_of(table, cards)

    def is_whole(card: Traced) -> bool:
        """Whether its size can be checked, as that of one in the corner of a scanner must be."""
        shaped = aspect and abs(plane.shape(card.outline) / slimness(aspect) - 1) < SAME_SIZE
        return bool(shaped) or not all(other.framed for other in cards)

    def examined(card: Traced) -> Found:
        outline = clockwise(_in_photo(photo, table, card))
        doubts = picture_doubts(photo, outline)
        odd = plane.error(card.outline) > SAME_SIZE
        if card.framed and (odd or not is_whole(card)):
            doubts.add(Doubt.CUT_OFF)
        if any(other is not card and overlap(card, other) > LEAST_OVERLAP for other in cards):
            doubts.add(Doubt.OVERLAPPED)
        elif Doubt.CUT_OFF not in doubts and (
            odd or card.supports[0] < SURE_SUPPORT or follows_the_table(table.photo, card, cards)
        ):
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
