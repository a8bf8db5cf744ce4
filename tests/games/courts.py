"""Cards named by a rank and a suit."""

from pikprint.cards import Card
from pikprint.colours import WHITE
from pikprint.content.layers import POINT, Area, Layers, MotifLayer, TextLayer, Turned
from pikprint.content.suits import Suit
from pikprint.deck import values
from pikprint.deck.schema import DeckKeys, EntryKeys
from pikprint.files.keys import list_of, required
from pikprint.files.scalars import WORDS
from pikprint.games import Game

SUITS = {"hearts": Suit(WHITE, "heart"), "spades": Suit(WHITE, "spade")}


class Entry(EntryKeys):
    rank = required(WORDS)
    colours = required(values.SUIT_NAMES)

    def kinds(self):
        return (Card(rank, suit) for rank in values.several(self.rank) for suit in self.colours)


class CourtKeys(DeckKeys):
    standard_suits = SUITS
    cards = required(list_of(Entry.value()))


class Courts(Game):
    keys = CourtKeys

    def front(self, card):
        corner = (
            TextLayer(card.rank, Area(0.06, 0.05, 0.24, 0.14), 24 * POINT, bold=True),
            MotifLayer(self.deck.suit_of(card).motif, Area(0.1, 0.2, 0.16, 0.12)),
        )
        sash = Turned((TextLayer(card.suit, Area(0.1, 0.4, 0.8, 0.2), 20 * POINT),), 30)
        return self.showing(card, Layers((*corner, Turned(corner, 180), sash)))

    def other_names(self, card):
        return [card.rank + card.suit[0], f"{card.rank} of {card.suit}"]


GAME = Courts
