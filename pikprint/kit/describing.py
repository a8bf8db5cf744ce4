"""A deck as a person chooses from it: its parts, colours and cards, with their pictures."""

from __future__ import annotations

from dataclasses import replace
from itertools import chain, repeat
from typing import NamedTuple

from pikprint.cards import Asset
from pikprint.documents.parts import PARTS
from pikprint.games import GAMES
from pikprint.kit.editing import EditedDeck
from pikprint.kit.previews import thumbnails
from pikprint.kit.speaking import Speech
from pikprint.markup import plain
from pikprint.options import Options


class SuitView(NamedTuple):
    name: str
    label: str
    background: str
    motif: str
    """Empty for the user's own picture."""


class CardView(NamedTuple):
    name: str
    label: str
    image: bytes | None
    own: bool
    """It has a picture of the user's."""


class DeckView(NamedTuple):
    title: str
    """Before any edit."""
    parts: list[str]
    per_sheet: int
    back: CardView
    back_colour: str
    suits: list[SuitView]
    cards: list[CardView]


def describe(edited: EditedDeck, options: Options, speech: Speech) -> DeckView:
    deck, lang = edited.deck, speech.lang
    game = GAMES[deck.game](deck, lang)
    with edited.placing():
        pictures = thumbnails(deck, options)
    parts = [name for name, part in PARTS.items() if part.applies_to(game)]
    used = {card.colour or str(card.number) for card in deck.cards if not card.suit}
    suits = [
        SuitView(
            name,
            lang.spellings(name)[0],
            str(suit.background),
            "" if isinstance(suit.motif, Asset) else suit.motif,
        )
        for name, suit in deck.suits.items()
        if name in used and not name.startswith("#")
    ]
    cards = [
        CardView(card.name, game.label(card), image, bool(card.image or card.face))
        for card, image in zip(deck.cards, chain(pictures.cards, repeat(None)), strict=False)
    ]
    return DeckView(
        title=plain(replace(deck, title=edited.unedited_title).title_in(lang)),
        parts=[*parts, "worksheets"] if "worksheets" in game.parts else parts,
        per_sheet=pictures.per_sheet,
        back=CardView("", "", pictures.back, bool(deck.back_image)),
        back_colour=str(pictures.back_colour),
        suits=suits,
        cards=cards,
    )
