"""Gathers one photo's cards from all the outlines that might be one."""

from __future__ import annotations

from collections.abc import Sequence

from pikprint.scan.arrays import Array
from pikprint.scan.corners import area, extent, side_lengths
from pikprint.scan.finding.choosing import LEAST_OVERLAP, apart, choose, nearest, overlap, typical
from pikprint.scan.finding.completing import more_like
from pikprint.scan.finding.guesses import guess
from pikprint.scan.finding.sizing import (
    cut_to_size,
    of_one_size,
    of_usual_size,
    overlooked,
    with_borders,
)
from pikprint.scan.finding.tabletop import (
    CLEARLY_FOREIGN,
    LEAST_DRAWING,
    LEAST_FOREIGN,
    LEAST_SIDE_SUPPORT,
    PLAINLY_FOREIGN,
    Tabletop,
)
from pikprint.scan.finding.tracing import Traced, trace_whole

# More than the panels on one card.
SEVERAL = 5
# More outlines than this are a pattern, and not worth a search for borders.
MOST_CARDS = 120
# Each card that is found may uncover the corner of another.
ROUNDS = 2
# An outline is sure if every side has an edge along this share of it.
SURE_SUPPORT = 0.55


def _is_table(table: Tabletop, card: Traced, likely: Sequence[Traced]) -> bool:
    """Grain, checks and the frame make sides too. The worse they are, the more colour must tell."""
    unclear = card.supports[0] < SURE_SUPPORT
    if card.framed:
        least = PLAINLY_FOREIGN if unclear else CLEARLY_FOREIGN
    else:
        least = LEAST_FOREIGN * (3 if unclear else 1)
    return table.unlike_table(card, likely) < least


def _is_stray(table: Tabletop, card: Traced, usual: list[Traced], likely: list[Traced]) -> bool:
    """Whether an outline of another size is no card at all. If it may be one, it is flagged."""
    model = nearest(card, usual)
    share = card.area / model.area
    if (
        table.print_in(card, usual) < LEAST_DRAWING
        or table.stands_out(card, usual) < CLEARLY_FOREIGN
        or _is_table(table, card, likely)
    ):
        return True
    if card.framed:
        lengths = side_lengths(card.outline)
        seen = max(n for n, side in zip(lengths, card.sides, strict=True) if not side.at_frame)
        return not 0.12 < share < 1.4 or seen < 0.7 * min(extent(model.outline))
    return share < 0.4 or card.support < 0.85


def _candidates(table: Tabletop, shapes: Sequence[Array]) -> list[Traced]:
    candidates: list[Traced] = []
    sure: list[Traced] = []
    for shape in shapes:
        # Once several cards are known, much smaller shapes are only what is printed on them.
        if len(sure) >= SEVERAL and area(shape) < 0.2 * sure[SEVERAL - 1].area:
            break
        reach = max(3, min(8, round(0.02 * min(extent(shape)))))
        card = trace_whole(table.photo, shape, reach, LEAST_SIDE_SUPPORT)
        if card and table.could_be_card(card):
            candidates.append(card)
            if len(sure) < SEVERAL and not card.framed and table.is_printed(card):
                sure = [*(one for one in sure if overlap(one, card) < 0.1), card]
    return candidates


def _is_better(seen: Traced, guessed: Traced, cards: Sequence[Traced]) -> bool:
    """Whether a smaller outline, seen all round, outweighs a poor one of the expected size."""
    crowds = any(overlap(guessed, card) > LEAST_OVERLAP for card in cards)
    clearer = seen.support > guessed.support + (0 if crowds else 0.2)
    return clearer and seen.area < guessed.area and overlap(seen, guessed) > 0.5


def _with_touching(
    table: Tabletop, usual: list[Traced], others: list[Traced], corners: Sequence[Array]
) -> list[Traced]:
    """The usual cards, and those that show only by a corner."""
    cut = [card for card in others if card.framed]
    for _ in range(ROUNDS):
        more = [
            card
            for card in more_like(table, usual, cut, corners)
            if not any(_is_better(other, card, usual) for other in others)
        ]
        more = [card for card in more if not _is_table(table, card, usual + more + others)]
        if not more:
            break
        usual = usual + more
    return usual


def cards_on(table: Tabletop) -> tuple[list[Traced], list[Traced]]:
    """The cards of the usual size, and any others."""
    shapes, corners = guess(table.photo)
    candidates = _candidates(table, shapes)
    chosen = choose(table, candidates)
    if len(chosen) <= MOST_CARDS:
        chosen = with_borders(table, chosen)
    usual = typical(table, chosen)
    if not usual:
        # A lone card in a scanner's corner shows only two of its sides.
        cut = [
            one for one in chosen if one.framed and table.unlike_table(one, []) > PLAINLY_FOREIGN
        ]
        return [], [card for card in cut if card.area > 0.3 * max(one.area for one in cut)]
    others = [card for card in chosen if card not in usual]
    usual, others = cut_to_size(table, usual, usual), cut_to_size(table, usual, others)
    # What stands out at the frame is likely a card too, and no sample of the table.
    likely = usual + [card for card in others if table.stands_out(card, usual) > PLAINLY_FOREIGN]
    others = [card for card in others if not _is_stray(table, card, usual, likely)]
    # Two cards that touch are sought afresh, but a doubtful single card is kept from rivals.
    single = [
        card
        for card in others
        if not card.framed and 0.7 < card.area / nearest(card, usual).area < 1.4
    ]
    usual = of_one_size(table, usual + apart(single, usual), candidates)
    usual = _with_touching(table, usual, others, corners)
    others = apart(others, usual)
    usual = of_one_size(table, usual, candidates)
    cards = usual + others
    usual = of_usual_size(table, typical(table, usual), cards)
    cards += overlooked(table, usual, cards, candidates)
    usual = of_usual_size(table, usual, cards)
    return usual, [card for card in cards if card not in usual]
