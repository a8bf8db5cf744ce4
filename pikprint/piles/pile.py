"""Matches a card list to the deck's own cards."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import cycle
from typing import NamedTuple

from pikprint.cards import Card
from pikprint.deck.deck import Deck
from pikprint.messages import either, tr
from pikprint.piles.cardlist import Item
from pikprint.problems import Problem
from pikprint.rules import Verdict

_MOST_NAMED = 12


class Pile(NamedTuple):
    verdict: Verdict
    lacking: tuple[Card, ...]
    """Cards that fill the gap. Where the list gave no colours, these may be a guess."""
    guesses: tuple[Problem, ...] = ()

    @property
    def gap(self) -> list[tuple[str, int]]:
        return list(Counter(card.name for card in self.lacking).items())


def _by_rank(deck: Deck) -> dict[str, list[Card]]:
    ranks = defaultdict(list)
    for card in deck.cards:
        ranks[card.rank].append(card)
    return ranks


def select(deck: Deck, items: list[Item]) -> list[Card]:
    """The cards named. Where any copy will do, those not named otherwise are taken in turn."""
    ranks, named = _by_rank(deck), {item.name for item in items}
    supplies = {}
    for item in set(items):
        copies = [card for card in ranks[item.rank] if item.suit in (None, card.suit)]
        copies = copies if item.position is None else [deck.cards[item.position]]
        supplies[item] = cycle(sorted(copies, key=lambda card: card.name in named))
    return [next(supplies[item]) for item in items]


def exact_names(deck: Deck) -> list[str]:
    """For each card, what a list must say to get just that one."""
    looks: dict[str, set[object]] = defaultdict(set)
    for card in deck.cards:
        looks[card.name].add((card.image, card.face, card.back, card.fitting))
    return [
        card.name if len(looks[card.name]) == 1 else f"#{n}" for n, card in enumerate(deck.cards, 1)
    ]


def unlike_copies(deck: Deck, chosen: Iterable[Card]) -> Iterator[Problem]:
    """For cards that were chosen by a name that several different cards have."""
    if deck.yellowed:
        return  # A scan's copies are photos of the same design.
    places: dict[str, list[str]] = defaultdict(list)
    for card, name in zip(deck.cards, exact_names(deck), strict=True):
        if name != card.name:
            places[card.name].append(name)
    for name, count in Counter(card.name for card in chosen).items():
        if count < len(places[name]):
            message = tr("the deck's copies of {name} have different pictures", name=name)
            hint = tr("to choose one, write {places}", places=either(places[name][:_MOST_NAMED]))
            yield Problem(None, message, hint)


def _which_colour(rank: str, copies: list[Card]) -> Problem:
    message = tr(
        "the list does not say which colour of {rank} is missing: {colours}",
        rank=rank,
        colours=either(dict.fromkeys(str(card.suit) for card in copies)),
    )
    hint = tr(
        "name the colours that you have, as in {rank}:{colour}", rank=rank, colour=copies[0].suit
    )
    return Problem(None, message, hint)


def compare(deck: Deck, items: Iterable[Item]) -> Pile:
    left = _by_rank(deck)
    extra: Counter[str] = Counter()
    uncoloured: Counter[str] = Counter()
    total = spares = 0
    for item in items:
        total += 1
        if item.suit is None:
            uncoloured[item.rank] += 1
        elif card := next((c for c in left[item.rank] if c.suit == item.suit), None):
            left[item.rank].remove(card)
            spares += card.spare
        else:
            extra[item.name] += 1

    missing: Counter[str] = Counter()
    lacking, guesses = [], []
    for rank, copies in left.items():
        copies.sort(key=lambda card: card.spare)
        held, gap = copies[: uncoloured[rank]], copies[uncoloured[rank] :]
        spares += sum(card.spare for card in held)
        extra[rank] += uncoloured[rank] - len(held)
        lacking += gap
        if gap and held and len({card.name for card in copies}) > 1:
            missing[rank] = len(gap)
            guesses.append(_which_colour(rank, copies))
        else:
            missing.update(card.name for card in gap)
    warnings = list(guesses)
    counted_only = any(uncoloured[rank] > 1 for rank in left if rank.isdecimal())
    if counted_only and deck.colours and not guesses:
        message = tr("where the list gives no colours, only the count of each number was checked")
        warnings.append(Problem(None, message))
    verdict = Verdict(
        total - spares, tuple(missing.items()), tuple((+extra).items()), warnings=tuple(warnings)
    )
    return Pile(verdict, tuple(lacking), tuple(guesses))


def _with_count(name: str, count: int) -> str:
    if count == 1:
        return name
    return f"{name} x{count}" if " " in name else f"{name}x{count}"


def as_list(counts: Iterable[tuple[str, int]]) -> str:
    return ", ".join(_with_count(name, count) for name, count in counts)
