"""What is proved of each game from a list. It looks only at the cards as made, and at the list.

Each proof yields what is wrong. None knows how the cards were dealt.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import combinations
from math import isqrt
from typing import NamedTuple

from pikprint.cards import Card
from pikprint.messages import Message, tr
from pikprint.rules.sameness import sense

Pairs = Sequence[tuple[Card, Card]]
"""Every question of the list, with its answer."""


class Made(NamedTuple):
    cards: Sequence[Card]
    listed: Pairs
    calls: Sequence[Card]


def _answering(
    questions: Sequence[Card], answers: Sequence[Card], listed: Pairs
) -> list[list[int]]:
    """For each question, the places of all the answers that the list allows."""
    right = defaultdict[Hashable, set[Hashable]](set)
    places = defaultdict[Hashable, list[int]](list)
    for question, answer in listed:
        right[sense(question)].add(sense(answer))
    for place, answer in enumerate(answers):
        places[sense(answer)].append(place)
    return [[place for one in right[sense(asked)] for place in places[one]] for asked in questions]


def _fits(card: Card, count: int) -> Message:
    return tr("card #{card} fits {count} cards, not one", card=card.number, count=count)


def of_pairs(made: Made) -> Iterator[Message]:
    cards, listed, _ = made
    asking = [card for card in cards if card.kind == "question"]
    telling = [card for card in cards if card.kind != "question"]
    found = _answering([one.items[0] for one in asking], [one.items[0] for one in telling], listed)
    taken = Counter(place for places in found for place in places)
    counts = [*map(len, found), *(taken[place] for place in range(len(telling)))]
    yield from (_fits(card, n) for card, n in zip(asking + telling, counts, strict=True) if n != 1)


def of_ring(made: Made) -> Iterator[Message]:
    """Each card shows an answer, then a question."""
    cards, listed, _ = made
    found = _answering([one.items[1] for one in cards], [one.items[0] for one in cards], listed)
    wrong = [_fits(card, len(on)) for card, on in zip(cards, found, strict=True) if len(on) != 1]
    if wrong:
        yield from wrong
        return
    place, seen = 0, set[int]()
    while place not in seen:
        seen.add(place)
        (place,) = found[place]
    if place or len(seen) < len(cards):
        yield tr(
            "the loop ends after {count} of the {total} cards", count=len(seen), total=len(cards)
        )


def of_spot(made: Made) -> Iterator[Message]:
    shown = [(card.number, Counter(map(sense, card.items))) for card in made.cards]
    for (one, these), (other, those) in combinations(shown, 2):
        if (shared := sum(these[item] * those[item] for item in these)) != 1:
            yield tr(
                "cards #{one} and #{other} share {count} items, not one",
                one=one,
                other=other,
                count=shared,
            )


def of_families(made: Made) -> Iterator[Message]:
    """A card shows its own item, then the rest of the family that its title names."""
    families = defaultdict[str, list[Hashable]](list)
    for card in made.cards:
        families[card.title].append(sense(card.items[0]))
    if len({len(members) for members in families.values()}) > 1:
        yield tr("the families are not of one size")
    uses = Counter(member for members in families.values() for member in members)
    for card in made.cards:
        listed = Counter(map(sense, card.items))
        if listed != Counter(families[card.title]) or uses[sense(card.items[0])] > 1:
            yield tr("card #{card} does not list just its own family", card=card.number)


def first_lines(boards: Sequence[Card], calls: Sequence[Card], listed: Pairs) -> list[int]:
    """For each board, the call that first fills a row, a column or a diagonal."""
    cells = [cell for board in boards for cell in board.items]
    covered = [len(calls) + 1] * len(cells)
    for call, places in enumerate(_answering([one.items[0] for one in calls], cells, listed), 1):
        for place in places:
            covered[place] = min(covered[place], call)
    found, size = [], len(boards[0].items)
    side = isqrt(size)
    for start in range(0, len(cells), size):
        rows = [covered[first : first + side] for first in range(start, start + size, side)]
        slants = ([row[n * way - (way < 0)] for n, row in enumerate(rows)] for way in (1, -1))
        found.append(min(map(max, [*rows, *zip(*rows, strict=True), *slants])))
    return found


def of_bingo(made: Made) -> Iterator[Message]:
    boards, listed, calls = made
    held = [frozenset(map(sense, board.items)) for board in boards]
    if len(set(held)) < len(held) or any(len(one) < len(boards[0].items) for one in held):
        yield tr("two boards hold the same items, or a board holds an item twice")
    uses = Counter(item for items in held for item in items)
    if max(uses.values()) > min(uses.values()) + 1:
        yield tr("some items are on more boards than others")
    answers = list({sense(cell): cell for board in boards for cell in board.items}.values())
    called = _answering([one.items[0] for one in calls], answers, listed)
    if sorted(called) != [[place] for place in range(len(answers))]:
        yield tr("the calls and the boards' answers do not match one to one")
    lines = first_lines(boards, calls, listed)
    if lines.count(min(lines)) > 1:
        yield tr("several boards win at the same call")
