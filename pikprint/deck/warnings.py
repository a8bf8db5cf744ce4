"""What a deck says that is allowed, but is unlikely to be what was meant."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

from pikprint.cards import Card
from pikprint.deck.deck import Deck
from pikprint.deck.templates import LayerPlan, filled
from pikprint.files.folders import is_picture
from pikprint.layout.geometry import Size
from pikprint.layout.lengths import CARD_SIZES
from pikprint.messages import both, quoted, tr
from pikprint.problems import Problem, place_of

_MOST_NAMED = 8
_NO = ("false", "no")


def _pictures_as_words(cards: Sequence[Card]) -> Iterator[Problem]:
    for card in cards:
        for name in filter(is_picture, (card.title, card.back.title if card.back else "")):
            yield Problem(
                place_of(name),
                tr("{name} is printed as words, not as a picture", name=quoted(name)),
                tr("name a picture under `image`, or under `face` to fill the card"),
            )


def _look_alikes(cards: Sequence[Card], layers: Sequence[LayerPlan]) -> Iterator[Problem]:
    """Cards that play differently, and that a template's front does not tell apart."""
    ranks: dict[object, dict[str, None]] = defaultdict(dict)
    for card in cards:
        fields = dict(card.fields)
        shown = tuple(filled(one.what, fields) if one.shows(fields) else None for one in layers)
        ranks[shown, card.face][card.rank] = None
    for alike in (list(names)[:_MOST_NAMED] for names in ranks.values() if len(names) > 1):
        yield Problem(
            layers[0].place if layers else None,
            tr("with this template, the cards {names} look alike", names=both(alike)),
            tr("add a layer that tells them apart; PIK's dot cards have the field `dots`"),
        )


def _off_the_card(layer: LayerPlan, size: Size) -> Iterator[Problem]:
    left, top, width, height = layer.area(size)
    if max(left, top) > 1 or min(left + width, top + height) < 0:
        yield Problem(
            layer.place,
            tr("this layer lies outside the card, which is {size}", size=size),
            tr("give left, top, width and height, as in [4, 4, 50%, 14]"),
        )


def _noes(layer: LayerPlan, cards: Sequence[Card]) -> Iterator[Problem]:
    """A spreadsheet's unticked box is FALSE, and not empty."""
    for name in (*layer.when, *layer.unless):
        for card in cards:
            if (value := dict(card.fields).get(name, "")).casefold() in _NO:
                message = tr(
                    "{value} in {name} counts as yes, since it is not empty",
                    value=quoted(value),
                    name=quoted(name),
                )
                yield Problem(card.place, message, tr("for no, leave it empty"))


def doubts(deck: Deck) -> Iterator[Problem]:
    """The first of each kind."""
    if not (template := deck.template):  # A template may use a picture's name in a path.
        yield from islice(_pictures_as_words(deck.cards), 1)
    elif not template.ready:
        if template.front is not None and deck.rules.playable:
            yield from islice(_look_alikes(deck.cards, template.front), 1)
        for layer in template.layers:
            yield from _off_the_card(layer, template.size or deck.size or CARD_SIZES["poker"])
            yield from islice(_noes(layer, deck.cards), 1)
