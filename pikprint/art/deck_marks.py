"""A number for each deck, from which its sets take their colours, symbols and ribbon."""

from collections.abc import Iterator
from zlib import crc32

from pikprint.cards import Asset, Card
from pikprint.deck.deck import Deck
from pikprint.deck.shipped import shipped_decks

_EDITED = "my-"
_RELEASED = {
    384045781: 945425402,
    1839554551: 4081550142,
    3038314596: 929932545,
    3320555755: 2515177517,
    2019384495: 2725762643,
}
"""The marks that the shipped games had before they had a `series`."""


def _name(deck: Deck) -> str:
    """The studio renames a shipped deck at any edit, even one that leaves its cards alone."""
    name = deck.name.casefold()
    source = name.removeprefix(_EDITED)
    return source if source != name and source in shipped_decks() else name


def _own_rules(deck: Deck) -> Iterator[str]:
    """Only those that are changed, so that a rule added by a later release changes no back."""
    usual = type(deck.rules)().on_record()
    for name, value in deck.rules.on_record().items():
        if value != usual[name]:
            yield f"{name}={value}"


def _design(deck: Deck, card: Card) -> str:
    suit = deck.suit_of(card)
    shown = (suit.motif, card.image, card.face)
    names = (one.name if isinstance(one, Asset) else one for one in shown if one)
    return " ".join((str(suit.background), *names))


def deck_mark(deck: Deck) -> int:
    """Printed cards depend on it, so it must never change for a deck that stays the same.

    A list of words grows and is corrected, so only a game's cards count. In a series, only their
    design does, as a year level changes the rules and may leave numbers out.
    """
    if deck.mark is not None:
        return deck.mark
    facts = [deck.game, deck.series.casefold() if deck.series else _name(deck), deck.title or ""]
    if deck.rules.playable:
        if deck.series:
            own = [deck.rules.title or "", *{_design(deck, card) for card in deck.in_play}]
        else:
            own = [f"{card.kind} {card.number} {_design(deck, card)}" for card in deck.in_play]
            own += _own_rules(deck)
        facts += sorted(own + ["template"] * bool(deck.template))
    mark = crc32("\n".join(facts).encode(errors="replace"))
    return _RELEASED.get(mark, mark)
