"""Which cards share a drawing, and which lie the wrong way up."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations, compress, islice, product

import numpy as np

from pikprint.scan.arrays import Array, Picture, reduced, strongest, weakest
from pikprint.scan.cleaning.grounds import Colour, ground_colour, same_ground
from pikprint.scan.cleaning.matching import OTHER_INK, Drawing

# Only a card's likeliest few are compared closely, so the work grows with the deck and no faster.
LIKELIEST = 6
# The share of edges unmatched, and of the worst square, up to which two drawings are the same.
SAME_OVERALL = 0.04
SAME_LOCALLY = 0.055
# Siblings may differ by a suit's sign, if each is this much nearer the other than any rival.
SIMILAR_OVERALL = 0.12
CLEARLY_NEARER = 0.55
# They may differ this much if it is only in the shape of their pips, as no rival does.
SIMILAR_PIPS = 0.16
# Pale grounds that are this many levels apart are two, if the inks on them are.
OTHER_TINT = 8
# How well the lopsidedness of a deck's layout must agree, for a card to be turned by it alone.
SURE_LAYOUT = 0.3


def _likeness(first: Sequence[Drawing], second: Sequence[Drawing]) -> Array:
    """Correlations, without the frame that the whole deck shares."""
    rows, columns = (np.array([one.summary for one in side]) for side in (first, second))
    common = 0.8 * np.concatenate([rows, columns]).mean(0)
    likeness: Array = _unit(rows - common) @ _unit(columns - common).T
    return likeness


def _unit(rows: Array) -> Array:
    unit: Array = rows / np.maximum(np.linalg.norm(rows, axis=-1, keepdims=True), 1e-6)
    return unit


def _is_same(mismatch: tuple[float, float]) -> bool:
    return mismatch[0] < SAME_OVERALL and mismatch[1] < SAME_LOCALLY


def _vivid_colour(card: Picture) -> Array:
    small = reduced(card, 80)
    weights = (strongest(small) - weakest(small)).astype(np.float32) ** 2 + 1
    colour: Array = np.tensordot(weights, small, 2) / weights.sum()
    return colour


class _Comparison:
    """A deck's cards, by their indices. No pair is compared twice."""

    def __init__(self, drawings: Sequence[Drawing], grounds: Sequence[Colour]) -> None:
        self._drawings, self._grounds = drawings, grounds
        self._inks = [_vivid_colour(drawing.small) for drawing in drawings]
        self._likeness = _likeness(drawings, drawings)
        self._mismatches: dict[tuple[int, int], tuple[float, float]] = {}
        self._pips: dict[tuple[int, int], bool] = {}

    def _ranked(self, card: int) -> list[int]:
        """The other cards, likeliest first."""
        order = np.argsort(-self._likeness[card], kind="stable")
        return [other for other in map(int, order) if other != card]

    def _one_suit(self, first: int, second: int) -> bool:
        grounds = self._grounds[first], self._grounds[second]
        tinted = np.abs(np.subtract(*grounds)).max() > OTHER_TINT
        other_ink = np.abs(self._inks[first] - self._inks[second]).max() > OTHER_INK
        return same_ground(*grounds) and not (tinted and other_ink)

    def _mismatch(self, first: int, second: int) -> tuple[float, float]:
        low, high = sorted((first, second))
        if (low, high) not in self._mismatches:
            self._mismatches[low, high] = self._drawings[low].mismatch(self._drawings[high])
        return self._mismatches[low, high]

    def _same_pips(self, first: int, second: int) -> bool:
        if (first, second) not in self._pips:
            close = self._mismatch(first, second)[0] < SIMILAR_PIPS
            drawing, other = self._drawings[first], self._drawings[second]
            self._pips[first, second] = close and drawing.differs_only_in_pips(other)
        return self._pips[first, second]

    def _stands_alone(self, card: int, other: int) -> bool:
        """Whether no other card on the other's ground comes close."""
        its_suit = (n for n in self._ranked(card) if n != other and self._one_suit(n, other))
        rivals = list(islice(its_suit, 3))
        if len(rivals) < 2:
            return False
        if self._same_pips(card, other) and not any(self._same_pips(card, n) for n in rivals):
            return True
        nearest = min(self._mismatch(card, rival)[0] for rival in rivals)
        return self._mismatch(card, other)[0] < min(SIMILAR_OVERALL, CLEARLY_NEARER * nearest)

    def are_siblings(self, first: int, second: int) -> bool:
        one_suit, mismatch = self._one_suit(first, second), self._mismatch(first, second)
        if _is_same(mismatch):
            drawing, other = self._drawings[first], self._drawings[second]
            return not (one_suit and drawing.differs_in_colour(other))
        if mismatch[0] > SIMILAR_PIPS or one_suit:
            return False
        return self._stands_alone(first, second) and self._stands_alone(second, first)

    def likely_pairs(self) -> list[tuple[int, int]]:
        """The closest first."""
        for card in range(len(self._drawings)):
            ranked = self._ranked(card)
            # A card may be more like the rest of its suit than its siblings.
            strangers = (other for other in ranked if not self._one_suit(card, other))
            for other in [*ranked[:LIKELIEST], *islice(strangers, LIKELIEST)]:
                self._mismatch(card, other)
        return sorted(self._mismatches, key=lambda pair: self._mismatches[pair])


def _grouped(drawings: Sequence[Drawing], grounds: Sequence[Colour]) -> list[list[int]]:
    deck = _Comparison(drawings, grounds)
    group_of = [[card] for card in range(len(drawings))]
    for first, second in deck.likely_pairs():
        one, another = group_of[first], group_of[second]
        if one is not another and all(deck.are_siblings(*pair) for pair in product(one, another)):
            one += another
            for card in another:
                group_of[card] = one
    return [sorted(group) for card, group in enumerate(group_of) if card == min(group)]


def find_groups(cards: Sequence[Picture]) -> list[list[int]]:
    """Every card's index, with those of one drawing together. The cards are clean and upright."""
    if not cards:
        return []
    return _grouped([Drawing(card) for card in cards], [ground_colour(card) for card in cards])


def _against_layout(drawings: Sequence[Drawing], families: Sequence[Sequence[int]]) -> list[bool]:
    """For each family, whether it is heavy at the end where the rest of the deck is light."""
    summaries = np.array([np.mean([drawings[n].summary for n in one], axis=0) for one in families])
    lopsided = summaries - summaries[:, ::-1]
    marked = np.linalg.norm(lopsided, axis=1) > 0.25 * np.linalg.norm(summaries, axis=1)
    lopsided = _unit(lopsided) * marked[:, None]
    weighed = lopsided * np.array([len(family) for family in families])[:, None]
    agreement = (lopsided * _unit(weighed.sum(0) - weighed)).sum(1)
    if len(families) < 4 or np.median(agreement) < SURE_LAYOUT:
        return [False] * len(families)
    return [bool(one < -max(SURE_LAYOUT, 0.6 * np.median(agreement))) for one in agreement]


def find_turns(cards: Sequence[Picture]) -> list[int]:
    """Clockwise quarter turns for the cards that surely lie otherwise than the rest."""
    return turns_and_groups(cards)[0]


def turns_and_groups(cards: Sequence[Picture]) -> tuple[list[int], list[list[int]]]:
    """With the groups of the cards as they lie, which hold unless any is turned."""
    if not cards:
        return [], []
    drawings, grounds = [Drawing(card) for card in cards], [ground_colour(card) for card in cards]
    families = _grouped(drawings, grounds)
    heads = [drawings[family[0]] for family in families]
    quarters = [0] * len(cards)
    joined = {index: list(family) for index, family in enumerate(families)}
    is_square = cards[0].shape[0] == cards[0].shape[1]
    for turn in (2, 1, 3) if is_square else (2,):
        turned = [head.turned(turn) for head in heads]
        for index, model in _likeliest_pairs(turned, heads):
            few, many = joined.get(index), joined.get(model)
            if not (few and many and len(few) < len(many) and _are_one_family(few, many, grounds)):
                continue
            upright, after = (one[index].mismatch(heads[model]) for one in (heads, turned))
            # A card that looks the same both ways stays as it lies.
            if _is_same(after) and upright[0] > SAME_OVERALL + after[0]:
                for card in few:
                    quarters[card], drawings[card] = turn, drawings[card].turned(turn)
                many += joined.pop(index)
    settled = list(joined.values())
    for family in compress(settled, _against_layout(drawings, settled)):
        for card in family:
            quarters[card] = (quarters[card] + 2) % 4
    return quarters, families


def _likeliest_pairs(
    drawings: Sequence[Drawing], models: Sequence[Drawing]
) -> Iterator[tuple[int, int]]:
    """The index of each drawing, with that of each of the three models that are most like it."""
    for index, row in enumerate(_likeness(drawings, models)):
        for model in np.argsort(-row, kind="stable")[:3]:
            yield index, int(model)


def _are_one_family(few: Sequence[int], many: Sequence[int], grounds: Sequence[Colour]) -> bool:
    """A 6 upside down may be a 9. It is a card of its own if the 9s have its colour already."""
    if not any(same_ground(grounds[one], grounds[other]) for one, other in product(few, many)):
        return True
    copies = all(same_ground(grounds[one], grounds[other]) for one, other in combinations(many, 2))
    return copies and len(few) == 1
