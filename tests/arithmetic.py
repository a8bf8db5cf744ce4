"""PIK by brute force, sharing nothing with the solver. Cards are named as in a card list."""

import json
from itertools import permutations, product

import pikprint
from pikprint.kit.playing import pik_keys

USUAL = (*range(1, 11), *range(12, 18))


def deck_of(write, signs, steps, numbers="1-10, 12-17"):
    keys = {"format": 1, "game": "pik", **pik_keys(signs, steps, numbers)}
    return pikprint.load_deck(write(json.dumps(keys)))


def readings(card, numbers=USUAL, eleven=True):
    if card in ("odd", "even"):
        return [number for number in numbers if number % 2 == (card == "odd")]
    return [1, 11] if card == "1" and eleven else [int(card)]


def outcomes(left, sign, right):
    """Either way round: whole numbers, and none below 0."""
    for a, b in ((left, right), (right, left)):
        if sign == "÷":
            yield from [a // b] if b and a % b == 0 else []
        elif (result := {"+": a + b, "−": a - b, "×": a * b}[sign]) >= 0:
            yield result


def calculations(table, hand, signs, steps, read=readings):
    """Each hand card, with the sorted table cards of a chain that makes it."""
    found = set()
    for size in range(2, steps + 2):
        for cards, order in product(set(permutations(table, size)), permutations(signs, size - 1)):
            results = set(read(cards[0]))
            for sign, card in zip(order, cards[1:], strict=True):
                results = {r for a in results for b in read(card) for r in outcomes(a, sign, b)}
            found |= {(held, tuple(sorted(cards))) for held in hand if results & set(read(held))}
    return found
