"""From some of a photo's cards to all of them: whole, touching, overlapped or cut off."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

import cv2
import numpy as np

from pikprint.scan.arrays import Array, difference
from pikprint.scan.corners import (
    NEXT,
    clockwise,
    extent,
    frame,
    is_among,
    is_outline,
    mapping,
    shared_area,
    side_vectors,
)
from pikprint.scan.finding.choosing import SAME_SIZE, Family, is_holder, within
from pikprint.scan.finding.tabletop import LEAST_DRAWING, PLAINLY_FOREIGN, SAME_COLOUR, Tabletop
from pikprint.scan.finding.tracing import (
    CLEAR_SUPPORT,
    MOST_OVERLAP,
    PLACES,
    SURE_SUPPORT,
    Traced,
    apart,
    overlap,
    strip,
    trace,
)
from pikprint.scan.plane import Plane

# A border's width, as a share of the shorter side of what it surrounds.
BORDERS = np.linspace(0.03, 0.13, 21)
# The least change of level across a border's edge.
FAINTEST_BORDER = 2
# A card's rim is read this share of the way in.
RIM = 0.025
# The share by which a thing may differ from the cards in size, and still be flagged as one.
OTHER_SIZE = 0.3
# Bounds the work on a cloth that is all corners.
MOST_TRIES = 150


def _widened(plane: Plane, card: Traced, by: float) -> Array:
    """Its outline with a border of that share of a card's width."""
    flat = plane.flat(card.outline)
    ways = side_vectors(flat)
    ways /= np.hypot(*ways.T)[:, None]
    return plane.in_photo(flat + (np.roll(ways, 1, axis=0) - ways) * by * plane.size[0])


def with_border(table: Tabletop, plane: Plane, family: Family) -> Family:
    """The cards out to a faint edge that runs evenly round them, if one does.

    An edge too faint to trace shows when the profiles across all the cards' sides are stacked.
    """
    step = BORDERS[1] - BORDERS[0]
    rows = np.rint(BORDERS / step).astype(int)
    profiles = []
    for card in family:
        others = [one for one in card.near(family, 1.5) if one is not card]
        widest, beyond = (_widened(plane, card, by * BORDERS[-1]) for by in (1, 1.5))
        for n, side in enumerate(card.sides):
            ends = [n, (n + 1) % 4]
            band = np.array([*beyond[ends], side.end, side.start])
            if any(shared_area(band, one.outline) for one in others):
                continue
            length = side.end - side.start
            x, y = (widest - card.outline)[ends].mean(0)
            pixels = abs(length[0] * y - length[1] * x) / np.hypot(*length) / rows[-1]
            colours = strip(table.photo, side.start, side.end, rows[-1] + 2, pixels)
            outward = np.median(colours, axis=1)[rows[-1] + 2 :: -1]
            profiles.append(outward[rows + 1] - outward[rows - 1])
    if not profiles:
        return family
    # Grain cancels out, and a shadow falls on two sides only.
    low, high = np.percentile(profiles, [35, 65], axis=0)
    stacked = np.maximum(low, -high).max(1)
    best = int(np.argmax(stacked))
    if best == 0 or stacked[best] < FAINTEST_BORDER:
        return family
    grown = [trace(table.photo, _widened(plane, card, BORDERS[best]), 2) for card in family]
    if not all(is_outline(card.outline) for card in grown):
        return family
    held = [is_holder(table, *pair) for pair in zip(grown, family, strict=True)]
    seen = np.median([card.support for card in grown]) > SURE_SUPPORT
    return grown if seen and 2 * sum(held) <= len(held) else family


def _in_corners(plane: Plane, corners: Array) -> Iterator[Array]:
    """A card in each corner that is square on the table and long enough, lying either way."""
    for at, *ends in plane.flat(corners) if len(corners) else ():
        lengths = [math.dist(end, at) for end in ends]
        one, other = ((end - at) / length for end, length in zip(ends, lengths, strict=True))
        if min(lengths) > plane.size[0] / 3 and abs(one @ other) < 2 * SAME_SIZE:
            for along, across in (plane.size, plane.size[::-1]):
                rectangle = [(0, 0), one * along, one * along + other * across, other * across]
                yield plane.in_photo(at + np.array(rectangle))


def _beside(plane: Plane, cards: Family, gap: float = 0) -> Iterator[Array]:
    for card in cards:
        flat = plane.flat(card.outline)
        for side in side_vectors(flat):
            yield plane.in_photo(flat + side * (1 + gap / np.hypot(*side)))


def _is_free(card: Traced, cards: Family) -> bool:
    return sum(overlap(card, other) for other in card.near(cards)) < MOST_OVERLAP


def _hidden(table: Tabletop, outline: Array, cards: Family) -> Array:
    """For each side, which of its stations are out of the photo, or under or on a card."""
    points = outline[:, None] + side_vectors(outline)[:, None] * PLACES[:, None]
    hidden: Array = np.any([points < 0, points > np.subtract(table.size, 1)], axis=(0, 3))
    for card in cards:
        flat = cv2.perspectiveTransform(points, mapping(card.grown(0.01), frame((1, 1))))
        hidden |= np.abs(flat).max(2) < 0.5
    return hidden


def _has_their_rim(table: Tabletop, card: Traced, cards: Family) -> bool:
    """Whether the others' colour runs all round inside it, with no bare table."""
    rims = np.array([side.inside for other in cards for side in other.sides])
    bare = np.median([other.surround for other in cards], axis=0)
    rim = card.grown(-RIM)
    colours = table.colours_along(rim)[~_hidden(table, rim, card.near(cards))]
    allowed = np.minimum(difference(colours, bare), SAME_COLOUR) + SAME_COLOUR / 2
    theirs = difference(colours[:, None], rims).min(1) < allowed
    return bool(theirs.sum() > CLEAR_SUPPORT * len(theirs))


def _is_card(table: Tabletop, card: Traced, cards: Family) -> bool:
    """Gaps between cards have their edges too, and things at the frame have some of them."""
    if not _is_free(card, cards):
        return False
    if card.supports[0] > CLEAR_SUPPORT and not card.framed:
        plain = not any(map(table.is_printed, cards))
        return table.is_printed(card, cards) or (plain and table.stands_out(card) > PLAINLY_FOREIGN)
    hidden = _hidden(table, card.outline, card.near(cards)).mean(1)
    worst, *rest = sorted(hidden + [side.support + side.at_frame for side in card.sides])
    # One side may be lost on a neighbour of its colour that is not known yet.
    bounded = worst > SURE_SUPPORT or (rest[0] > CLEAR_SUPPORT and not card.framed)
    return bounded and _has_their_rim(table, card, cards) and table.is_printed(card, cards)


def _settled(table: Tabletop, plane: Plane, rough: Array) -> Traced:
    """On its edges, unless those that it finds are some other thing's."""
    for reach in (max(2, round(0.06 * min(extent(rough)))), 2):
        card = trace(table.photo, rough, reach)
        if is_outline(card.outline) and plane.error(card.outline) < SAME_SIZE:
            return card
    return Traced(rough, card.sides)


def _open_places(table: Tabletop, roughs: Iterable[Array], cards: Family) -> Iterator[Traced]:
    """Those that show some print which no known card accounts for, each of them once."""
    taken, tried = np.zeros(table.print.shape, np.uint8), np.empty((0, 4, 2))
    for card in cards:
        cv2.fillConvexPoly(taken, card.outline.astype(np.int32), (1,))
    for rough in roughs:
        x, y = np.clip(rough.mean(0), 0, np.subtract(table.size, 1)).astype(int)
        if taken[y, x] or not is_outline((place := Traced(clockwise(rough), ())).outline):
            continue
        if not is_among(place.outline, tried, 0.02 * place.radius):
            tried = np.concatenate([tried, place.outline[None]])
            shown = shared_area(place.outline, frame(table.size)) > MOST_OVERLAP * place.area
            if shown and _is_free(place, cards) and table.is_printed(place, cards):
                yield place


def _with_odd_ones(table: Tabletop, plane: Plane, known: Family, oblongs: Family) -> Family:
    """The cards, and the clear oblongs of nearly their size that look like them."""
    cards, clear = list(known), [one for one in oblongs if one.supports[0] > CLEAR_SUPPORT]
    frames = [plane.sizes(one.outline) for card in cards for one in within(card, clear)]
    for one in clear:
        if not _is_card(table, one, cards):
            continue
        size = plane.sizes(one.outline)
        # What touches a card may be the part that shows of one under it.
        alone = not _hidden(table, one.grown(RIM), one.near(cards)).any()
        if alone and _has_their_rim(table, one, cards):
            cards.append(one)
        elif any(np.allclose(size, other, SAME_SIZE) for other in frames):
            # Such a frame is printed on the others, so this one's border is lost on the table.
            border = (plane.size - size).mean() / 2 / plane.size[0]
            cards.append(_settled(table, plane, _widened(plane, one, border)))
    return cards


def _next_in_row(table: Tabletop, plane: Plane, cards: Family) -> Iterator[Traced]:
    """A card of just the table's colour shows as a drawing where the next card would lie."""
    flat = plane.flat(np.array([card.outline for card in cards]))
    middles = (flat + flat[:, NEXT]) / 2
    across = np.linalg.norm(middles[:, None, :2] - middles[:, 2:], axis=-1)
    gaps = np.minimum(across.min((1, 2)), across.min((0, 2)))
    least = np.median([table.print_in(card) for card in cards]) / 2
    for place in _open_places(table, _beside(plane, cards, float(np.median(gaps))), cards):
        drawing, around = (Traced(place.grown(by), ()) for by in (-0.1, 0.25))
        alone = table.print_in(around, but=[*cards, drawing]) < LEAST_DRAWING
        whole = not _hidden(table, place.outline, []).any()
        if alone and whole and table.print_in(place, cards) > least:
            yield _settled(table, plane, place.outline)


def completed(
    table: Tabletop, plane: Plane, family: Family, oblongs: Sequence[Traced], corners: Array
) -> Family:
    """A card of the family's size is laid in every free corner, and kept if the photo bears it out.

    Huttenlocher and Ullman, "Recognizing solid objects by alignment with an image", 1990.
    """
    errors = {card: plane.error(card.outline) for card in (*family, *oblongs)}

    def merit(card: Traced) -> float:
        return card.support - 5 * errors[card] - 0.1 * card.framed

    readings = sorted((one for one in errors if errors[one] < 2 * SAME_SIZE), key=merit)[::-1]
    sure = [
        card
        for card in readings
        if errors[card] < SAME_SIZE
        and card.supports[0] > SURE_SUPPORT
        and any(overlap(card, one) > 0.9 for one in card.near(family))
    ]
    cards = apart(sure) or family[:1]
    cards = _with_odd_ones(
        table, plane, cards, [one for one in oblongs if errors[one] < OTHER_SIZE]
    )
    places = [*_beside(plane, cards), *_in_corners(plane, corners)]
    while places:
        for place in islice(_open_places(table, places, cards), MOST_TRIES):
            readings.append(card := _settled(table, plane, place.outline))
            errors[card] = plane.error(card.outline)
        known = len(cards)
        for card in sorted(readings, key=merit, reverse=True):
            if _is_free(card, cards) and (card in family or _is_card(table, card, cards)):
                cards.append(card)
        places = list(_beside(plane, cards[known:]))
    return apart([*cards, *_next_in_row(table, plane, cards)]) if len(cards) > 1 else cards
