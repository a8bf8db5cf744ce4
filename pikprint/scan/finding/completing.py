"""What plain shapes miss: borders of the table's colour, and cards that touch or overlap."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import product

import cv2
import numpy as np

from pikprint.scan.arrays import Array, difference
from pikprint.scan.corners import clockwise, extent, is_among, is_outline, part, shared_area
from pikprint.scan.finding.choosing import MOST_OVERLAP, apart, nearest_to, overlap
from pikprint.scan.finding.tabletop import (
    CLEARLY_FOREIGN,
    LEAST_DRAWING,
    LEAST_FOREIGN,
    PLAINLY_FOREIGN,
    Tabletop,
)
from pikprint.scan.finding.tracing import Side, Traced, joined, moved, trace, trace_side

# A border's width, as a share of the shorter side of what it surrounds.
NARROWEST_BORDER = 0.025
WIDEST_BORDER = 0.13
BORDER_SUPPORT = 0.6
# With its size known, a card may be half hidden.
HIDDEN_SUPPORT = 0.58
# Bounds the work on a cloth that is all corners.
MOST_CORNERS = 150


def _outer_edge(
    table: Tabletop, side: Side, width: float, room: float
) -> tuple[float, Side] | None:
    """The nearest straight edge beyond a side, and how far out it is."""
    for out in np.arange(max(4.0, NARROWEST_BORDER * width), min(room, WIDEST_BORDER * width), 2.5):
        edge = trace_side(table.photo, *moved(side.start, side.end, -out), 2, ragged=False)
        shift = (edge.start + edge.end - side.start - side.end) / 2
        distance = float(np.hypot(*shift))
        if edge.support >= BORDER_SUPPORT and max(3.5, NARROWEST_BORDER * width) < distance < room:
            return distance, edge
    return None


def _room(side: Side, others: Sequence[Traced], most: float) -> float:
    """How far a border could reach: a little over half way to a neighbour, which has one too."""
    polygons = [other.outline.astype(np.float32) for other in others]
    outward = moved(side.start, side.end, -1)[0] - side.start
    points = [side.start + (side.end - side.start) * share for share in (0.25, 0.75)]
    for out in np.arange(2, 2 * most, 2.0) if others else ():
        for point, polygon in product([(one + out * outward).tolist() for one in points], polygons):
            if cv2.pointPolygonTest(polygon, point, False) > 0:
                return float(0.62 * out)
    return most


def with_border(table: Tabletop, card: Traced, cards: Sequence[Traced]) -> Traced:
    """The card out to a faint edge that runs evenly round it. A shadow falls on two sides only."""
    width = min(extent(card.outline))
    most = WIDEST_BORDER * width
    wider = part(card.outline, -0.3, -0.3, 1.3, 1.3)
    others = [
        one for one in card.near(cards, 1.6) if one is not card and shared_area(wider, one.outline)
    ]
    edges: list[tuple[float, Side] | None] = []
    for side in card.sides:
        room = 0 if side.at_frame else _room(side, others, most)
        edges.append(_outer_edge(table, side, width, room))
        if sum(edge is None for edge in edges) > 1:
            return card
    usual = float(np.median([edge[0] for edge in edges if edge]))
    even = [edge[1] if edge and 0.55 < edge[0] / usual < 1.8 else None for edge in edges]
    if sum(edge is None for edge in even) > 1:
        return card
    grown = joined(
        [
            edge or trace_side(table.photo, *moved(side.start, side.end, -usual), 2)
            for edge, side in zip(even, card.sides, strict=True)
        ]
    )
    return grown if is_outline(grown.outline) else card


def _from_corner(corner: Array, model: Traced) -> Iterator[Array]:
    """A card of the model's size in a corner, lying either way."""
    point, first, second = corner
    width, height = extent(model.outline)
    for along, across in ((width, height), (height, width)):
        one, other = first * along, second * across
        yield clockwise(np.array([point, point + one, point + one + other, point + other]))


def _free_corners(
    table: Tabletop, cards: Sequence[Traced], corners: Sequence[Array], width: float
) -> Iterator[Array]:
    """The corners that open onto no known card."""
    taken = np.zeros(table.photo.shape[:2], np.uint8)
    for card in cards:
        cv2.fillConvexPoly(taken, card.outline.astype(np.int32), (1,))
    for corner in corners:
        point, first, second = corner
        x, y = (point + (first + second) * 0.3 * width).astype(int)
        if 0 <= x < table.size[0] and 0 <= y < table.size[1] and not taken[y, x]:
            yield corner


def _is_worth_tracing(table: Tabletop, rough: Traced, cards: Sequence[Traced]) -> bool:
    return (
        sum(overlap(rough, card) for card in rough.near(cards)) <= MOST_OVERLAP
        and table.stands_out(rough, cards) >= LEAST_FOREIGN
        and table.print_in(rough, but=cards) >= LEAST_DRAWING
    )


def more_like(
    table: Tabletop, whole: Sequence[Traced], cut: Sequence[Traced], corners: Sequence[Array]
) -> list[Traced]:
    """Further cards of the size of the whole ones, each from one corner that shows.

    Huttenlocher and Ullman, "Recognizing solid objects by alignment with an image", 1990.
    """
    cards = [*whole, *cut]
    width = float(np.median([min(extent(card.outline)) for card in whole]))
    reach = max(3, min(12, round(0.07 * width)))
    free = _free_corners(table, cards, corners, width)
    pairs = [(corner, nearest_to(corner[0], whole)) for corner in free]
    pairs.sort(key=lambda pair: math.dist(pair[0][0], pair[1].centre))
    found: list[Traced] = []
    guessed = np.empty((0, 4, 2))
    for corner, model in pairs[:MOST_CORNERS]:
        for outline in _from_corner(corner, model):
            if is_among(outline, guessed, 0.03 * width):
                continue
            guessed = np.concatenate([guessed, outline[None]])
            if not _is_worth_tracing(table, Traced(outline, model.sides), cards):
                continue
            card = trace(table.photo, outline, reach)
            if not is_outline(card.outline):
                continue
            card = trace(table.photo, card.outline, 2)
            if _fits(table, card, model, cards):
                found.append(card)
    return apart(sorted(found, key=lambda card: -card.support), cards)


def _fits(table: Tabletop, card: Traced, model: Traced, cards: Sequence[Traced]) -> bool:
    if card.framed > 1 or card.support < HIDDEN_SUPPORT or not is_outline(card.outline):
        return False
    if card.supports[-2] < 0.65 or not table.alike(card, model, 2.5 if card.support > 0.9 else 1.5):
        return False
    foreign = table.stands_out(card, cards)
    if card.framed:
        foreign = min(foreign, table.unlike_table(card, cards))
    if foreign < (LEAST_FOREIGN if card.support > 0.85 and not card.framed else CLEARLY_FOREIGN):
        return False
    # The gap between cards has their edges too, but with the table inside them.
    inside, outside = np.median([(side.inside, side.outside) for side in model.sides], axis=0)
    rim = np.median([side.inside for side in card.sides], axis=0)
    return foreign > PLAINLY_FOREIGN or bool(difference(rim, inside) <= difference(rim, outside))


def cut_up(table: Tabletop, block: Traced, columns: int, rows: int) -> list[Traced]:
    parts = (
        part(block.outline, x / columns, y / rows, (x + 1) / columns, (y + 1) / rows)
        for x, y in product(range(columns), range(rows))
    )
    return [trace(table.photo, one, 3) for one in parts]
