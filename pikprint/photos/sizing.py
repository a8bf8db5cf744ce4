"""A deck's cards are all of one size, which settles what their edges alone leave open."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

import numpy as np

from pikprint.photos import outlines
from pikprint.photos.arrays import Array
from pikprint.photos.choosing import LEAST_DRAWING, LEAST_OVERLAP, Table, apart, nearest, overlap
from pikprint.photos.completing import with_border
from pikprint.photos.plane import Plane
from pikprint.photos.tracing import Side, Traced, joined, trace, trace_side

# Shares by which a width or a height is off: worth a second look, worth a doubt, and too much to
# be put down to a border.
SOMEWHAT_OFF = 0.018
ODD = 0.035
OTHER_CARD = 0.2
# The share of a side that shows, where the size says that it should be.
EXPECTED_SUPPORT = 0.3
# A card with no edges has at least this share of the others' print, and of itself in their inks.
LEAST_PRINT = 0.3
LEAST_INK = 0.015


def _plane(table: Table, cards: Sequence[Traced]) -> Plane | None:
    whole = [card.outline for card in cards if not card.framed]
    return Plane(whole, table.size) if len(whole) > 1 else None


def with_borders(table: Table, cards: Sequence[Traced]) -> list[Traced]:
    """Faint borders are taken in if most cards have one, or if that makes a card like the rest."""
    grown = [with_border(table, card, cards) for card in cards]
    settled = []
    for card, wider in zip(cards, grown, strict=True):
        # Scraps of the table's pattern have no vote.
        voters = [n for n, other in enumerate(cards) if 0.5 < other.area / card.area < 2]
        same = [cards[n] for n in voters if cards[n] is grown[n]]
        if 2 * len(same) > len(voters):
            usual = nearest(card, same).area
            wider = min(card, wider, key=lambda one: abs(math.log(one.area / usual)))
        settled.append(wider)
    return settled


def _resized(table: Table, plane: Plane, card: Traced, cards: Sequence[Traced]) -> Traced:
    """Opposite sides set the usual distance apart, by moving either or both onto an edge."""
    others = [one for one in card.near(cards, 1.2) if one is not card]
    sides = list(card.sides)
    for axis, wanted in enumerate(plane.wanted(card.outline)):
        if abs(wanted - 1) < SOMEWHAT_OFF:
            continue
        tried: list[tuple[float, dict[int, Side]]] = []
        for share in (0.5, 0, 1):
            box = [0.0, 0.0, 1.0, 1.0]
            box[axis], box[axis + 2] = share * (1 - wanted), share + (1 - share) * wanted
            rough = Traced(outlines.part(card.outline, *box), card.sides)
            ends = rough.outline, rough.outline[outlines.NEXT]
            pair = {
                n: trace_side(table.photo, ends[0][n], ends[1][n], 2) for n in (1 - axis, 3 - axis)
            }
            crowding = sum(max(0, overlap(rough, one) - LEAST_OVERLAP / 2) for one in others)
            supports = [side.support for side in pair.values()]
            if min(supports) > EXPECTED_SUPPORT or (wanted > 1 and max(supports) > 0.6):
                # A border is as wide on both sides.
                tried.append((sum(supports) - 20 * crowding + 0.3 * (share == 0.5), pair))
        for n, side in max(tried, key=lambda one: one[0], default=(0, {}))[1].items():
            sides[n] = side
    return joined(sides)


def of_one_size(table: Table, cards: Sequence[Traced], readings: Sequence[Traced]) -> list[Traced]:
    """Each card, or another reading of it that is much nearer the size of the rest."""
    settled = list(cards)
    if (plane := _plane(table, cards)) is None:
        return settled
    for index, card in enumerate(cards):
        error = plane.error(card.outline)
        if card.framed or not SOMEWHAT_OFF < error < OTHER_CARD:
            continue
        others = [*card.near(readings, 0.5), with_border(table, card, settled)]
        if (plane.wanted(card.outline) > 1 - SOMEWHAT_OFF).any():
            others.append(_resized(table, plane, card, settled))
        better = [
            other
            for other in others
            if outlines.is_outline(other.outline)
            and overlap(card, other) > 0.9
            and plane.error(other.outline) < error / 2
        ]
        settled[index] = max(
            better, key=lambda one: one.support - 8 * plane.error(one.outline), default=card
        )
    return settled


def odd_sized(table: Table, cards: Sequence[Traced]) -> list[Traced]:
    plane = _plane(table, cards)
    return [card for card in cards if plane and not card.framed and plane.error(card.outline) > ODD]


def _places_beside(plane: Plane, cards: Sequence[Traced]) -> Iterator[Array]:
    """Where the next card would lie on each side of each, with the gap that the others have."""
    flat = np.array([plane.flat(card.outline) for card in cards])
    centres = flat.mean(1)
    gaps = []
    for outline, centre in zip(flat, centres, strict=True):
        step = centres[np.argsort(np.hypot(*(centres - centre).T))[1]] - centre
        sides = outline[1:3] - outline[:2]
        lengths = np.hypot(*sides.T)
        gaps.append((np.abs(sides @ step) / lengths - lengths).max())
    gap = max(0, float(np.median(gaps)))
    for outline in flat:
        for side in outline[outlines.NEXT] - outline:
            yield plane.in_photo(outline + side * (1 + gap / np.hypot(*side)))


def in_the_rows(table: Table, usual: Sequence[Traced], cards: Sequence[Traced]) -> list[Traced]:
    """Cards of the table's own colour, known by a drawing in the next place of a row."""
    whole = [card for card in usual if not card.framed]
    if (plane := _plane(table, whole)) is None:
        return []
    least = max(LEAST_DRAWING, LEAST_PRINT * float(np.median([*map(table.print_in, whole)])))
    found = []
    for outline in _places_beside(plane, whole):
        if not outlines.is_outline(outline) or (outline < 0).any() or (outline > table.size).any():
            continue
        rough = Traced(outline, ())
        if sum(overlap(rough, card) for card in rough.near(cards)) > 0.15:
            continue
        if table.print_in(rough, cards) < least or table.in_inks_of(rough, cards) < LEAST_INK:
            continue
        card = trace(table.photo, outline, 8)
        if not outlines.is_outline(card.outline) or plane.error(card.outline) > ODD:
            card = trace(table.photo, outline, 1)
        if outlines.is_outline(card.outline) and table.stands_out(card, cards) > LEAST_INK:
            found.append(card)
    return apart(sorted(found, key=lambda card: -card.support), cards)
