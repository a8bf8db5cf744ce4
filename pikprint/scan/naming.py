"""Which of the deck's cards each photographed card is. Its colour is read from the photo."""

from collections import Counter
from collections.abc import Callable, Sequence

import cv2
import numpy as np

from pikprint.deck.deck import Deck
from pikprint.messages import in_runs, tr, trn
from pikprint.piles.cardlist import Item
from pikprint.problems import Problem, option, refuse
from pikprint.scan.arrays import Array, Picture, reduced
from pikprint.scan.cleaning.grounds import ground_colour
from pikprint.scan.outlines import Outline

_LEAST_CHROMA = 14
"""In CIELAB. Anything paler may be white paper in coloured light."""
_CLEARLY_NEARER = 0.6
_FARTHEST_HUE = np.radians(45)


def _chroma(colours: Array) -> Array:
    """For each colour in shares of 1, a complex number whose angle is its hue in CIELAB."""
    lab = cv2.cvtColor(np.reshape(colours, (1, -1, 3)).astype(np.float32), cv2.COLOR_RGB2Lab)[0]
    chroma: Array = lab[:, 1] + 1j * lab[:, 2]
    return chroma


def read_colour(deck: Deck, picture: Picture) -> str | None:
    """The deck's colour that the ground has, or on white the ink, if it clearly is one of them."""
    inks = _chroma(ground_colour(picture) / 255)
    if abs(inks[0]) < _LEAST_CHROMA:
        inks = _chroma(reduced(picture, 120) / 255)
        inks = inks[abs(inks) > _LEAST_CHROMA]
    if (
        not deck.colours
        or deck.rules.signed
        or len(inks) == 0
        or abs(inks.sum()) < 0.9 * abs(inks).sum()
    ):
        return None
    suits = _chroma(np.array([deck.suits[name].background for name in deck.colours]))
    apart = np.where(abs(suits) > _LEAST_CHROMA, abs(np.angle(suits / inks.sum())), np.pi)
    nearest, second, *_ = sorted([*apart, np.pi])
    is_clear = nearest < min(_FARTHEST_HUE, _CLEARLY_NEARER * second)
    return deck.colours[int(np.argmin(apart))] if is_clear else None


def check_count(outlines: Sequence[Outline], named: int) -> None:
    if len(outlines) == named:
        return
    counts = ", ".join(
        f"{name}: {count}" for name, count in Counter(one.shot.name for one in outlines).items()
    )
    values = {"found": len(outlines), "counts": counts, "named": named}
    hint = tr(
        "name each card with {--cards}, in reading order. If a photo's count is wrong, take it "
        "again on a plain table, with gaps between the cards"
    )
    if not named:
        message = tr("the photos show {found} cards ({counts}), and none is named", **values)
    else:
        message = tr("the photos show {found} cards ({counts}), but {named} are named", **values)
    raise refuse(message, hint, option("cards"))


def misnamed(items: Sequence[Item], seen: Sequence[str | None]) -> dict[int, Problem]:
    """By index, the cards that are clearly of another colour than their names say."""
    hint = tr("give {--cards} in the order that the cards lie, or leave the colours out")
    return {
        index: Problem(
            option("cards"),
            tr(
                "card {number} is named {name}, but it looks {colour}",
                number=index + 1,
                name=item.name,
                colour=colour,
            ),
            hint,
        )
        for index, (item, colour) in enumerate(zip(items, seen, strict=True))
        if item.suit and colour not in (None, item.suit) and item.position is None
    }


def with_colours(deck: Deck, items: Sequence[Item], seen: Sequence[str | None]) -> list[Item]:
    """A card with no colour named has the one `seen`, or else the only one that is left."""
    names = Counter(Item(card.rank, card.suit) for card in deck.cards)
    read = [
        Item(item.rank, colour) if not item.suit and Item(item.rank, colour) in names else item
        for item, colour in zip(items, seen, strict=True)
    ]
    left, unsure = names - Counter(Item(item.rank, item.suit) for item in read), []
    for index, item in enumerate(read):
        if Item(item.rank, item.suit) not in names:
            choices = [one for one in left if one.rank == item.rank]
            read[index] = choices[0] if choices else item
            unsure += [index + 1] * (len(choices) > 1)
    if unsure:
        message = trn(
            "the photo does not show the colour of card {numbers} clearly",
            "the photo does not show the colours of cards {numbers} clearly",
            len(unsure),
            numbers=in_runs(unsure),
        )
        hint = tr("name each with its colour, as in {name}", name=read[unsure[0] - 1].name)
        raise refuse(message, hint, option("cards"))
    return read


def places_of(deck: Deck, items: Sequence[Item], order: Callable[[int], int]) -> list[int]:
    """Each item's place in the deck. Of several copies, the first in that `order` is taken."""
    free, places = sorted(range(len(deck.cards)), key=order), [0] * len(items)
    for number, item in sorted(enumerate(items), key=lambda pair: pair[1].position is None):
        fits = (n for n in free if deck.cards[n].name == item.name and item.position in (None, n))
        if (place := next(fits, None)) is None:
            message = tr(
                "card {number} is named {name}, but the deck has no more of those",
                number=number + 1,
                name=item.name,
            )
            raise refuse(
                message, tr("check the names, and that no card is in two photos"), option("cards")
            )
        free.remove(place)
        places[number] = place
    return places
