"""A deck's cards are all of one size, which settles what their edges alone leave open.

These steps are our own. Each changes results in benchmarks/photo_finding.py when it is left out.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

import numpy as np

from pikprint.scan.arrays import Array, difference
from pikprint.scan.corners import is_outline, side_vectors
from pikprint.scan.finding.choosing import LEAST_OVERLAP, apart, nearest, overlap
from pikprint.scan.finding.completing import cut_up, with_border
from pikprint.scan.finding.plane import Plane
from pikprint.scan.finding.tabletop import LEAST_DRAWING, PLAINLY_FOREIGN, Tabletop
from pikprint.scan.finding.tracing import Traced, trace

# Shares by which a side is too long or too short: worth a second look, worth a doubt, too much to
# be put down to curl, and too much to be put down to a border.
SOMEWHAT_OFF = 0.018
ODD = 0.035
CURLED = 0.045
OTHER_CARD = 0.2
# The share of a side that shows if it is clear, and the sides that lying on a neighbour costs.
CLEAR_SUPPORT = 0.6
CROWDING = 10
# A card with no edges has at least this share of the others' print, and of itself in their inks.
LEAST_PRINT = 0.3
LEAST_INK = 0.004


def _plane(table: Tabletop, cards: Sequence[Traced]) -> Plane | None:
    whole = [card.outline for card in cards if not card.framed]
    return Plane(whole, table.size) if len(whole) > 1 else None


def with_borders(table: Tabletop, cards: Sequence[Traced]) -> list[Traced]:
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


def _resized(table: Tabletop, plane: Plane, card: Traced, cards: Sequence[Traced]) -> list[Traced]:
    """The card of the usual size that the edges there bear out best, if any does."""
    others = [one for one in card.near(cards, 1.2) if one is not card]
    rim = np.median([side.inside for one in others or cards for side in one.sides], axis=0)

    def merit(one: Traced) -> float:
        # A side that lies inside the border has the wrong colour within it.
        stray = sum(float(difference(side.inside, rim)) for side in one.sides) / 255
        crowding = sum(overlap(one, other) for other in others)
        return 4 * one.support - stray - CROWDING * crowding - 10 * plane.error(one.outline)

    rough: list[Array] = []
    for outline in plane.rectangles(card.outline):
        if all(np.abs(outline - other).max() > 1.5 for other in rough):
            rough.append(outline)
    tried = [trace(table.photo, outline, 2) for outline in rough]
    sound = [one for one in tried if is_outline(one.outline) and not one.framed]
    return sorted((one for one in sound if one.supports[2] > CLEAR_SUPPORT), key=merit)[-1:]


def of_one_size(
    table: Tabletop, cards: Sequence[Traced], readings: Sequence[Traced]
) -> list[Traced]:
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
            others += _resized(table, plane, card, settled)
        better = [
            other
            for other in others
            if is_outline(other.outline)
            and overlap(card, other) > 0.88
            and plane.error(other.outline) < error / 2
            # A card that curls is a little off, and its edges are still the best guide.
            and (error > CURLED or other.support > card.support - 0.01)
        ]
        settled[index] = max(
            better, key=lambda one: one.support - 8 * plane.error(one.outline), default=card
        )
    return settled


def cut_to_size(table: Tabletop, usual: Sequence[Traced], found: Sequence[Traced]) -> list[Traced]:
    """What was found, with any that is just the size of several cards cut into those."""
    plane, cards = _plane(table, usual), []
    for block in found:
        counts = 1 / plane.wanted(block.outline, upright=True) if plane else np.ones(2)
        columns, rows = whole = np.maximum(1, np.rint(counts).astype(int))
        parts = [block]
        if not block.framed and columns * rows > 1 and np.abs(counts / whole - 1).max() < 2 * ODD:
            parts = cut_up(table, block, columns, rows)
        cards += parts if all(is_outline(one.outline) for one in parts) else [block]
    return cards


def of_usual_size(
    table: Tabletop, usual: Sequence[Traced], cards: Sequence[Traced]
) -> list[Traced]:
    """Those of the cards that are as large as the `usual` ones, which may have odd ones too."""
    if (plane := _plane(table, usual)) is None:
        return list(usual)
    return [
        card
        for card in cards
        if (card in usual and card.framed)
        or (
            not card.framed and plane.error(card.outline) < (ODD if card in usual else SOMEWHAT_OFF)
        )
    ]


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
        for side in side_vectors(outline):
            yield plane.in_photo(outline + side * (1 + gap / np.hypot(*side)))


def overlooked(
    table: Tabletop, usual: Sequence[Traced], cards: Sequence[Traced], readings: Sequence[Traced]
) -> list[Traced]:
    """Cards of the table's own colour, known by their size or their place in a row."""
    whole = [card for card in usual if not card.framed]
    if (plane := _plane(table, whole)) is None:
        return []
    least = max(LEAST_DRAWING, LEAST_PRINT * float(np.median([*map(table.print_in, whole)])))
    found = [
        card
        for card in readings
        if not card.framed
        and card.supports[0] > CLEAR_SUPPORT
        and apart([card], cards)
        and plane.error(card.outline) < SOMEWHAT_OFF
        and (
            table.unlike_table(card, cards) > PLAINLY_FOREIGN
            or (
                table.print_in(card, cards) > LEAST_DRAWING
                and table.in_inks_of(card, cards) > LEAST_INK
            )
        )
    ]
    places = [
        Traced(outline, ())
        for outline in _places_beside(plane, whole)
        if is_outline(outline) and (outline >= 0).all() and (outline <= table.size).all()
    ]
    places = [
        place
        for place in places
        if sum(overlap(place, card) for card in place.near(cards)) < 0.15
        and table.print_in(place, cards) > least
    ]
    for place in places:
        # One such card must not make its ink pass for the table's.
        elsewhere = [other for other in places if overlap(place, other) < LEAST_OVERLAP]
        if table.in_inks_of(place, cards, elsewhere) < LEAST_INK:
            continue
        outline = place.outline
        card = trace(table.photo, outline, 8)
        if not is_outline(card.outline) or plane.error(card.outline) > ODD:
            card = trace(table.photo, outline, 1)
        if is_outline(card.outline) and table.stands_out(card, cards) > LEAST_INK:
            found.append(card)
    return apart(sorted(found, key=lambda card: -card.support), cards)
