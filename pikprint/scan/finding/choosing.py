"""Tells cards from the frames printed on them, the mat under them and the pattern around them."""

from __future__ import annotations

import math
from collections.abc import Sequence

from pikprint.scan.arrays import Array
from pikprint.scan.corners import shared_area
from pikprint.scan.finding.tabletop import (
    CLEARLY_FOREIGN,
    LEAST_DRAWING,
    LEAST_FOREIGN,
    PLAINLY_FOREIGN,
    Tabletop,
)
from pikprint.scan.finding.tracing import Traced

# Every side has this much where little else speaks for a card.
CLEAR_EDGE = 0.84
# Cards that share more of the smaller one's area are two readings of one card.
MOST_OVERLAP = 0.35
# Cards that merely touch share less of their area than this.
LEAST_OVERLAP = 0.012
# The shorter side over the longer. A blank shape that is squarer than this is a tile or a check.
SQUAREST = 0.85
# More blank rectangles than this are tiles or checks, not plain backs.
MOST_BLANK = 12
# Of the photo. A smaller blank rectangle is a label, or a block of a JPEG.
LEAST_BLANK = 0.01


def overlap(first: Traced, second: Traced) -> float:
    return shared_area(first.outline, second.outline) / min(first.area, second.area)


def apart(ranked: Sequence[Traced], taken: Sequence[Traced] = ()) -> list[Traced]:
    """Each outline that is not another reading of one before it, or of one already taken."""
    kept = list(taken)
    for card in ranked:
        if all(overlap(card, other) < MOST_OVERLAP for other in card.near(kept, 0.7)):
            kept.append(card)
    return [card for card in ranked if card in kept and card not in taken]


def peers(table: Tabletop, card: Traced, cards: Sequence[Traced], slack: float = 1) -> int:
    return sum(other is not card and table.alike(card, other, slack) for other in cards)


def _is_mat(table: Tabletop, outer: Traced, ranked: Sequence[Traced], chosen: list[Traced]) -> bool:
    """Whether it is a sheet, a tray or a block of cards, rather than a card with panels."""
    within = [
        card
        for card in outer.near(ranked, 0.7)
        if card.area < 0.6 * outer.area and overlap(card, outer) > 0.9
    ]
    others = [
        card for card in chosen if card is not outer and not card.framed and table.is_printed(card)
    ]
    # With nothing else of its size, it may hold smaller blocks of cards in turn.
    inner = apart(within) if peers(table, outer, others) else choose(table, within)
    held = [card for card in inner if table.print_in(card) > LEAST_DRAWING]
    if not held:
        return False
    best = max(held, key=lambda card: (peers(table, card, held) + 1) * card.area)
    alike = [card for card in held if card is best or table.alike(best, card)]
    filled = sum(card.area for card in alike) / outer.area
    if peers(table, best, others) > peers(table, outer, others):
        return True
    if len(alike) > 1 and filled > 0.85:
        return True
    if not table.is_printed(outer) or outer.framed:
        return not peers(table, outer, others, 3) and (len(alike) > 1 or not best.framed)
    if peers(table, outer, others) > 1:
        return False
    blank = table.print_in(outer, but=held) < LEAST_DRAWING
    # The cells of a back's pattern are many and alike too, but square, or small among the rest.
    oblong = 0.5 < table.shape(best)[0] < 0.88 and filled > 0.3
    return (len(alike) > 3 and oblong) or (blank and (len(alike) > 1 or filled < 0.25))


def choose(table: Tabletop, candidates: Sequence[Traced]) -> list[Traced]:
    ranked = sorted(candidates, key=table.merit, reverse=True)
    cleared: set[Traced] = set()
    while True:
        chosen = apart(ranked)
        mats = [one for one in chosen if one not in cleared and _is_mat(table, one, ranked, chosen)]
        if not mats:
            return chosen
        cleared.update(chosen)
        ranked = [card for card in ranked if card not in mats]


def _is_solid(table: Tabletop, card: Traced, cards: Sequence[Traced]) -> bool:
    """Whether it is a clear oblong in a colour of its own, as a card of one flat colour is."""
    clear = card.supports[0] > CLEAR_EDGE and table.shape(card)[0] < SQUAREST
    return clear and table.unlike_table(card, cards) > PLAINLY_FOREIGN


def _is_marked(table: Tabletop, card: Traced) -> bool:
    """Whether it has clear edges and the least of drawings, such as one pip."""
    drawn = card.supports[0] > CLEAR_EDGE and table.print_in(card) > LEAST_DRAWING
    return drawn and table.stands_out(card) > LEAST_FOREIGN / 3


def typical(table: Tabletop, chosen: Sequence[Traced]) -> list[Traced]:
    """The outlines of the size that covers most of the table. A pattern's are small or blank."""
    whole = [card for card in chosen if not card.framed]
    printed = [card for card in whole if table.is_printed(card)]
    blank = [
        card for card in whole if card not in printed and card.area > LEAST_BLANK * table.print.size
    ]
    solid = [card for card in blank if _is_solid(table, card, whole)]
    if len(solid) > 2 * len(printed):
        printed += solid
    # With no drawing anywhere, a few oblongs may be plain backs.
    plain = [card for card in blank if len(whole) <= MOST_BLANK and table.shape(card)[0] < SQUAREST]
    weight = {
        card: card.area * card.support**2 * (0.3 + table.stands_out(card))
        for card in printed or plain
    }
    if not weight:
        return []
    families = [[other for other in weight if table.alike(card, other)] for card in weight]
    family = max(families, key=lambda cards: sum(weight[card] for card in cards))
    rest = [
        card
        for card in whole
        if card in weight
        or card in solid
        or table.stands_out(card) > CLEARLY_FOREIGN
        or _is_marked(table, card)
    ]
    return [card for card in rest if card in family or table.alike(card, nearest(card, family))]


def nearest(card: Traced, cards: Sequence[Traced]) -> Traced:
    return nearest_to(card.centre, cards)


def nearest_to(point: Array | tuple[float, float], cards: Sequence[Traced]) -> Traced:
    return min(cards, key=lambda other: math.dist(other.centre, point))
