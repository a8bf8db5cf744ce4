"""Pi's cards and digits as they lie on a page."""

from collections.abc import Iterable

from pikprint.cards import Card
from pikprint.content.sides import DigitRow, Tile
from pikprint.games import Game
from pikprint.games.pi.engine.rules import JOKER, PiRules


class PiTable(Game):
    """What its pages are written from."""

    rules: PiRules

    @property
    def lead(self) -> str:
        """The whole part, and the language's decimal mark."""
        return self.rules.whole + self.lang.decimal_mark

    def tile(self, digit: int) -> Tile:
        return Tile(digit, self.deck.suits[str(digit)])

    def digits(self) -> DigitRow:
        return DigitRow(self.lead, tuple(map(self.tile, self.rules.decimals)))

    def cards(self, digits: Iterable[int]) -> list[Card]:
        """A card for each digit, none of them twice, and jokers last."""
        left = sorted(self.deck.in_play, key=lambda card: card.kind == JOKER)
        return [left.pop([card.number for card in left].index(digit)) for digit in digits]
