"""Which of the deck's cards each photographed card is."""

import colorsys
from collections import Counter
from collections.abc import Collection, Sequence

import numpy as np

from pikprint.cards import Card
from pikprint.deck.deck import Deck
from pikprint.messages import tr, trn
from pikprint.piles.cardlist import Item
from pikprint.problems import Problem, option, refuse
from pikprint.scan.arrays import Picture
from pikprint.scan.cleaning.grounds import ground_colour
from pikprint.scan.outlines import Outline, in_runs

_LEAST_SATURATION = 0.12
_OTHER_GROUND = 55
"""Levels that fading and poor light do not account for."""


def places_of(deck: Deck, items: Sequence[Item], photographed: Collection[int] = ()) -> list[int]:
    """Each item's place in the deck. Copies that have no photo yet are taken first."""
    free = sorted(range(len(deck.cards)), key=lambda index: index in photographed)
    places = [0] * len(items)
    # A card with no colour given takes what the others leave.
    for number, item in sorted(
        enumerate(items), key=lambda pair: (pair[1].position is None, pair[1].colour is None)
    ):
        fits = (
            n
            for n in free
            if deck.cards[n].rank == item.rank
            and item.colour in (None, deck.cards[n].colour)
            and item.position in (None, n)
        )
        if (place := next(fits, None)) is None:
            name = f"{item.rank}:{item.colour}" if item.colour else item.rank
            message = tr(
                "card {number} is named {name}, but the deck has no more of those",
                number=number + 1,
                name=name,
            )
            raise refuse(
                message, tr("check the names, and that no card is in two photos"), option("cards")
            )
        free.remove(place)
        places[number] = place
    return places


def check_count(outlines: Sequence[Outline], named: int, listed: bool) -> None:
    if len(outlines) == named:
        return
    counts = ", ".join(
        f"{name}: {count}" for name, count in Counter(one.shot.name for one in outlines).items()
    )
    values = {"found": len(outlines), "counts": counts, "named": named}
    message = (
        tr("the photos show {found} cards ({counts}), but {named} are named", **values)
        if listed
        else tr("the photos show {found} cards ({counts}), but the deck has {named}", **values)
    )
    hint = tr(
        "name each card with {--cards}, in reading order. If a photo's count is wrong, take it "
        "again on a plain table, with gaps between the cards"
    )
    raise refuse(message, hint, option("cards"))


def off_colour(cards: Sequence[Card], pictures: Sequence[Picture]) -> list[int]:
    """The pictures whose ground is far from that of the others named as of their colour."""
    grounds = np.array([ground_colour(one) for one in pictures[: len(cards)]])
    strays: list[int] = []
    for colour in {card.colour for card in cards if card.name != card.rank}:
        named = [n for n, card in enumerate(cards) if card.colour == colour]
        apart = np.abs(grounds[named] - np.median(grounds[named], axis=0)).max(1)
        if len(named) > 2:
            strays += [n for n, gap in zip(named, apart, strict=True) if gap > _OTHER_GROUND]
    return sorted(strays)


def misnamed(indices: Sequence[int]) -> Problem:
    message = trn(
        "card {numbers} is not of the colour that its name says",
        "cards {numbers} are not of the colours that their names say",
        len(indices),
        numbers=in_runs([index + 1 for index in indices]),
    )
    hint = tr("check the names on the proof, and give {--cards} in the order that the cards lie")
    return Problem(option("cards"), message, hint)


def _hue(colour: Sequence[float]) -> float:
    return colorsys.rgb_to_hsv(*colour)[0]


def likely_colours(deck: Deck, pictures: Sequence[Picture]) -> list[str | None]:
    """For each picture, the deck's colour that is nearest in hue to its ground."""
    found: list[str | None] = []
    for picture in pictures:
        hue, saturation, _ = colorsys.rgb_to_hsv(*ground_colour(picture))
        apart = {
            name: abs((_hue(deck.suits[name].background) - hue + 0.5) % 1 - 0.5)
            for name in deck.colours
        }
        found.append(
            min(apart, key=apart.__getitem__) if apart and saturation > _LEAST_SATURATION else None
        )
    return found
