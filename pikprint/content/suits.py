"""The colours and motifs that cards come in."""

from typing import NamedTuple

from pikprint.cards import Asset
from pikprint.colours import Colour

MOTIF_NAMES = (
    "heart", "sun", "leaf", "drop", "flower", "moon", "diamond", "club", "spade", "fish", "apple",
    "bolt",
)  # fmt: skip


class Suit(NamedTuple):
    """One entry of `colours`. With no `accent`, the art derives one from the background."""

    background: Colour
    motif: str | Asset = "flower"
    accent: Colour | None = None


def _suit(background: str, motif: str) -> Suit:
    return Suit(Colour.hex(background), motif)


# Lightness differs as well as hue, so that the four stay apart for colour-blind players.
SUITS = {
    "red": _suit("F9A594", "heart"),
    "yellow": _suit("FFE583", "sun"),
    "green": _suit("B5E8D2", "leaf"),
    "blue": _suit("9CC3F7", "drop"),
}
NO_SUIT = _suit("D9C8F5", "flower")
"""For a card that belongs to none of the deck's colours."""
PLAIN_SUIT = _suit("DDE3EE", "flower")
"""For a card that is not in play."""
DIGIT_SUITS = {
    "0": _suit("D5DAE3", "moon"),
    "1": _suit("F9A594", "heart"),
    "2": _suit("FFC68A", "apple"),
    "3": _suit("FFE583", "sun"),
    "4": _suit("CBE88F", "leaf"),
    "5": _suit("93DDBB", "club"),
    "6": _suit("A3E4EE", "fish"),
    "7": _suit("9CC3F7", "drop"),
    "8": _suit("CDB8F5", "diamond"),
    "9": _suit("F9BCDC", "flower"),
}
