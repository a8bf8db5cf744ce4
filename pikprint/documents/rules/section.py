"""The unit that a rulebook and a booklet are both made of."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pikprint.art.style import Style
from pikprint.cards import Card
from pikprint.documents.flow import Box


class Section(NamedTuple):
    """`cards` illustrate it, where the page has room beside the text."""

    heading: str | None
    boxes: list[Box]
    cards: Sequence[Card] = ()


def players(style: Style) -> str | None:
    if not (seats := style.deck.rules.players):
        return None
    span = f"{seats[0]}–{seats[-1]}" if len(seats) > 1 else str(seats[0])
    return style.lang("common.players", range=span)


def ages(style: Style) -> str | None:
    return None if style.deck.game == "custom" else style.lang(f"{style.deck.game}.ages")


def tagline(style: Style) -> str | None:
    return None if style.deck.game == "custom" else style.lang(f"{style.deck.game}.tagline")


def spares(style: Style, count: int) -> list[str]:
    return [style.lang("rulebook.spares", count=count)] if count else []
