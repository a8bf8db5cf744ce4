"""What a deck says that can be read, but would print a wrong sheet."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from pikprint.cards import Card
from pikprint.deck.deck import Deck
from pikprint.deck.template_keys import AT_HINT
from pikprint.deck.templates import LayerPlan, filled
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
            plan.shows(fields) and tuple(filled(pattern, fields) for pattern in plan.patterns)
            for plan in plans
        )
        look = shown, card.face, card.colour if by_colour else None
        names[look].setdefault(rules.plays_as(card), card.rank)
    if alike := next((list(ranks.values()) for ranks in names.values() if len(ranks) > 1), None):
        yield Problem(
            plans[0].place if plans else None,
            tr("with this template, the cards {names} look alike", names=both(alike[:_MOST_NAMED])),
            tr("add a layer that tells them apart; PIK's dot cards have the field `dots`"),
        )


def mistakes(deck: Deck) -> Iterator[Problem]:
    if not (template := deck.template) or template.ready:
        return
    if template.front is not None and deck.rules.playable:
        yield from _look_alikes(deck.cards, template.front, deck.rules)
    size = template.size or deck.size or CARD_SIZES["poker"]
    for plan in template.layers:
        left, top, width, height = plan.area(size)
        if max(left, top) > 1 or min(left + width, top + height) < 0:
            message = tr("this layer lies outside the card, which is {size}", size=size)
            yield Problem(plan.place, message, AT_HINT)
