"""Dominoes: tiles that close into one ring."""

from random import Random

from pikprint.cards import Card
from pikprint.colours import WHITE, Colour
from pikprint.content.layers import ShapeLayer
from pikprint.content.sides import Side
from pikprint.games._lists import Canvas, RingGame
from pikprint.games._lists.dealing import Deal, DealKeys, Item, ring
from pikprint.layout.geometry import Size
from pikprint.messages import tr
from pikprint.rules import proofs

_SIZE = Size(88, 44)
_FRAME, _ANSWER = Colour.hex("5B3FA3"), Colour.hex("FFF1C2")


class _Keys(DealKeys):
    usual_size = _SIZE
    usual_rules = Deal(proofs.of_ring, tr("One ring uses every tile, and no other tile fits."))

    def deal(self, items: list[Item], rules: Deal, rng: Random) -> tuple[list[Card], Deal]:
        return ring(items, rng), rules


class Dominoes(RingGame):
    keys = _Keys

    def front(self, card: Card) -> Side:
        canvas = Canvas(_SIZE)
        canvas.box(canvas.inset(3), _FRAME, 3.5)
        lefts = (44.8, 4.5) if self.lang.rtl else (4.5, 44.8)
        for side, left, ground in zip(card.items, lefts, (_ANSWER, WHITE), strict=True):
            canvas.plate(canvas.area(left, 4.5, 38.7, 35), _FRAME, 2.2, ground)
            canvas.show(self.shown(side), canvas.area(left + 2.5, 7, 33.7, 29), 14)
        spinner = canvas.area(42.3, 20.3, 3.4, 3.4)
        canvas.layers.append(ShapeLayer("circle", spinner, _ANSWER, _FRAME))
        canvas.number(card, lefts[1] + 14.4, 36)
        return canvas.side(card)


GAME = Dominoes
