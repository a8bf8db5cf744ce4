"""A number for each deck, from which its sets take their colours, symbols and ribbon."""

from __future__ import annotations

from collections.abc import Iterator
from zlib import crc32

from pikprint.cards import Asset
from pikprint.deck.deck import Deck
from pikprint.deck.shipped import shipped_decks

_EDITED = "my-"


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


def _cards(deck: Deck) -> Iterator[str]:
    for card in deck.in_play:
        suit = deck.suit_of(card)
        shown = (suit.motif, card.image, card.face)
        names = (one.name if isinstance(one, Asset) else one for one in shown if one)
        yield " ".join((card.kind, str(card.number), str(suit.background), *names))
    if deck.template:
        yield "template"


def deck_mark(deck: Deck) -> int:
    """Printed cards depend on it, so it must never change for a deck that stays the same.

    A list of words grows and is corrected, so only a game's fixed cards and rules count.
    """
    facts = [deck.game, _name(deck), deck.title or ""]
    if deck.rules.playable:
        facts += sorted([*_own_rules(deck), *_cards(deck)])
    return crc32("\n".join(facts).encode(errors="replace"))
