"""What a deck says that can be read, but would print a wrong sheet."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from pikprint.cards import Card
from pikprint.deck.deck import Deck
from pikprint.deck.templates import LayerPlan, filled
from pikprint.layout.geometry import Size
from pikprint.layout.lengths import CARD_SIZES
from pikprint.messages import both, tr
from pikprint.problems import Problem
from pikprint.rules import Rules

_MOST_NAMED = 8


def _look_alikes(
    cards: Sequence[Card], plans: Sequence[LayerPlan], rules: Rules
) -> Iterator[Problem]:
    """Cards that play differently, and that a template's front does not tell apart."""
    names: dict[object, dict[object, str]] = defaultdict(dict)
    by_colour = any({"colour", "motif"} & set(plan.names) for plan in plans)
    for card in cards:
        fields = dict(card.fields)
        shown = tuple(
            tuple(filled(pattern, fields) for pattern in plan.patterns)
            if plan.shows(fields)
            else None
            for plan in plans
        )
        names[shown, card.face, card.colour if by_colour else None].setdefault(
            rules.plays_as(card), card.rank
        )
    for alike in (list(ranks.values()) for ranks in names.values() if len(ranks) > 1):
        yield Problem(
            plans[0].place if plans else None,
            tr("with this template, the cards {names} look alike", names=both(alike[:_MOST_NAMED])),
            tr("add a layer that tells them apart; PIK's dot cards have the field `dots`"),
        )
        return


def _off_the_card(plan: LayerPlan, size: Size) -> Iterator[Problem]:
    left, top, width, height = plan.area(size)
    if max(left, top) > 1 or min(left + width, top + height) < 0:
        yield Problem(
            plan.place,
            tr("this layer lies outside the card, which is {size}", size=size),
            tr("give left, top, width and height, as in [4, 4, 50%, 14]"),
        )


def mistakes(deck: Deck) -> Iterator[Problem]:
    if not (template := deck.template) or template.ready:
        return
    if template.front is not None and deck.rules.playable:
        yield from _look_alikes(deck.cards, template.front, deck.rules)
    for plan in template.layers:
        yield from _off_the_card(plan, template.size or deck.size or CARD_SIZES["poker"])
