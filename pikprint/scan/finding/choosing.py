"""Tells cards from the frames printed on them, what they lie in, and the things around them.

A deck's cards are of one size, so the rectangles in a photo are sorted into families by their
size on the table, and it is a family that is chosen: the consensus of Fischler and Bolles,
"Random sample consensus", 1981, with the likeliest rectangles as the samples.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from pikprint.scan.arrays import difference
from pikprint.scan.corners import NEXT, frame
from pikprint.scan.finding.tabletop import LEAST_DRAWING, PLAINLY_FOREIGN, SAME_COLOUR, Tabletop
from pikprint.scan.finding.tracing import CLEAR_SUPPORT, Traced, apart, overlap
from pikprint.scan.plane import Plane

Family = list[Traced]

# The share by which two cards of a deck may seem to differ in size.
SAME_SIZE = 0.035
SAMPLES = 5
# The shorter side over the longer. A domino is 0.5, and what is squarer may be a tile or a check.
SLIMMEST, SQUAREST = 0.45, 0.85
# Of the photo, for all its cards together.
LEAST_COVER = 0.015
# The share of the way to white that clear plastic may take the table's colour.
THICKEST_VEIL = 0.4


def _is_plain_card(table: Tabletop, plane: Plane, card: Traced) -> bool:
    """Whether it is an oblong of one colour. A hollow is only a shade of what is round it."""
    inside, outside = card.rim, card.surround + 1
    shade = min(1, inside @ outside / (outside @ outside))
    return bool(
        plane.shape(card.outline) < SQUAREST
        and difference(inside, shade * outside) > SAME_COLOUR
        and table.stands_out(card) > PLAINLY_FOREIGN
    )


def _weight(family: Family) -> float:
    """About the length of edge that it accounts for."""
    return sum(card.area**0.5 * card.support**2 for card in family)


def _plane_of_most(table: Tabletop, oblongs: Sequence[Traced]) -> Plane:
    """Any four sides are a rectangle from somewhere, but true ones are so from the same place."""
    seen = np.array([card.outline for card in oblongs])
    weights = np.array([card.area * card.supports[0] ** 4 for card in oblongs])
    planes = (Plane([seen[n]], table.size, table.focal) for n in np.argsort(-weights)[:SAMPLES])
    agreeing = max((plane.skew(seen) < SAME_SIZE for plane in planes), key=weights.dot)
    return Plane(list(seen[agreeing] if agreeing.any() else seen), table.size, table.focal, False)


def _families(plane: Plane, oblongs: Sequence[Traced]) -> Iterator[Family]:
    left = sorted(oblongs, key=lambda card: float(plane.skew(card.outline)) - card.support)
    while left:
        sizes = np.log(plane.sizes(np.array([card.outline for card in left])))
        alike = np.abs(sizes - sizes[:, None]).max(2) < SAME_SIZE
        centres = np.array([complex(*card.centre) for card in left])
        together = np.abs(centres - centres[:, None]) < [card.radius / 2 for card in left]
        # Several readings of one card share its vote.
        votes = [_weight([card]) for card in left] / (alike & together).sum(1)
        members = alike[np.argmax(alike @ votes)]
        yield apart([card for card, member in zip(left, members, strict=True) if member])
        left = [card for card, member in zip(left, members, strict=True) if not member]


def within(outer: Traced, family: Family) -> Family:
    return [
        one for one in outer.near(family) if one.area < outer.area and overlap(one, outer) > 0.95
    ]


def is_holder(table: Tabletop, outer: Traced, card: Traced) -> bool:
    """Whether the table shows between the two, so that this is no border of the card's."""
    inner = np.roll(card.outline, -np.hypot(*(card.outline - outer.outline[0]).T).argmin(), axis=0)
    gaps = outer.outline - inner
    widest = np.hypot(*(gaps + gaps[NEXT]).T).argmax()
    band = np.median(table.colours_along(inner + gaps / 2)[widest], axis=0)
    around = np.median(table.colours_along(outer.grown(0.03)), axis=1)
    # Clear plastic takes the table's colour part of the way to white.
    to_white = 256 - around
    veils = np.clip(((band - around) * to_white).sum(1) / (to_white**2).sum(1), 0, THICKEST_VEIL)
    veiled = around + veils[:, None] * to_white
    if difference(veiled, band).min() > SAME_COLOUR:
        return False
    # A border may be of the table's colour too, and have any one of these by chance.
    paler = (band - around[widest]).max() > SAME_COLOUR
    slid = np.hypot(*gaps.mean(0)) > 0.02 * card.radius
    return sum([bool(paler), bool(slid), table.is_rounded(card)]) > 1


def _lies_under(table: Tabletop, plane: Plane, outers: Family, cards: Family) -> bool:
    """Whether they are holders, mats or blocks of the cards, rather than cards with panels."""
    votes = []
    for outer in outers:
        if not (held := within(outer, cards)):
            continue
        filled = sum(card.area for card in held) / outer.area
        blank = table.print_in(outer, but=held) < LEAST_DRAWING
        if np.abs(outer.outline - held[0].outline).max(1).min() < 0.03 * outer.radius:
            # They share a corner, as cards that touch do, and two readings of one card.
            votes.append(_weight(cards) > _weight(outers))
        elif len(held) == 1 and filled > 0.55:
            votes.append(is_holder(table, outer, held[0]))
        elif len(held) == 1:
            lone = len(outers) == 1 and blank and not table.is_rounded(outer)
            votes.append(lone and table.is_rounded(held[0]))
        else:
            # The cells of a back's pattern are many and alike too, but square.
            many = len(held) > 3 or blank or len(cards) > len(held) * len(outers)
            oblong = plane.shape(held[0].outline) < SQUAREST
            panels = table.is_rounded(outer) and not table.is_rounded(held[0])
            votes.append(filled > 0.85 or (len(outers) < 3 and many and oblong and not panels))
    return 2 * sum(votes) >= len(outers)


def choose(table: Tabletop, oblongs: Sequence[Traced]) -> Family:
    """Some cards of the photo's, enough to give their size, or none if it shows no clear one."""
    whole = [card for card in oblongs if not card.framed]
    # A lone card in a scanner's corner shows only two of its sides.
    cut = [card for card in oblongs if card.framed and card.supports[0] > 0.9]
    if family := _chosen(table, whole):
        return family
    family = _chosen(table, cut)
    bare = table.print_in(Traced(frame(table.size), ()), but=family) < 5 * LEAST_DRAWING
    return family if bare else []


def _chosen(table: Tabletop, oblongs: Sequence[Traced]) -> Family:
    if not oblongs:
        return []
    printed = [card for card in oblongs if table.is_printed(card)]
    plane = _plane_of_most(table, printed or oblongs)
    likely = [
        card
        for card in oblongs
        if plane.skew(card.outline) < 2 * SAME_SIZE
        and plane.shape(card.outline) > SLIMMEST
        and (card in printed or _is_plain_card(table, plane, card))
    ]
    families = [
        family
        for family in _families(plane, likely)
        if max(card.supports[0] for card in family) > CLEAR_SUPPORT
        and sum(card.area for card in family) > LEAST_COVER * table.print.size
    ]
    drawn = [one for one in families if set(one) & set(printed) or table.is_rounded(one[0])]
    tops: list[Family] = []
    for family in sorted(families, key=lambda one: -plane.sizes(one[0].outline).prod()):
        inside = {card for top in tops for outer in top for card in within(outer, family)}
        if 2 * len(inside) <= len(family) and not any(
            _lies_under(table, plane, family, other) for other in drawn if other is not family
        ):
            tops.append(family)

    def merit(family: Family) -> float:
        # Most cards have round corners, as most boxes, pads and frames have not.
        return _weight(family) * (1 + table.is_rounded(family[0]))

    return max(tops, key=merit, default=[])
