"""Pairs: a card for each question, and one for each answer."""

from collections.abc import Sequence
from itertools import product
from random import Random

from pikprint.cards import Card
from pikprint.colours import Colour
from pikprint.content.pages import KeyEntry
from pikprint.content.sides import Side
from pikprint.games._lists import Canvas, ListGame
from pikprint.games._lists.dealing import Deal, DealKeys, Item, mixed, require_items
from pikprint.layout.geometry import Size
from pikprint.messages import tr
from pikprint.rules import proofs
from pikprint.rules.sameness import sense

_SIZE = Size(63, 63)
_ASKING, _TELLING = Colour.hex("2F62C4"), Colour.hex("FFC93C")


class _Keys(DealKeys):
    usual_size = _SIZE
    usual_rules = Deal(proofs.of_pairs, tr("Each card has exactly one partner."))

    def deal(self, items: list[Item], rules: Deal, rng: Random) -> tuple[list[Card], Deal]:
        require_items(len(items))
        cards = [
            Card(kind=kind, items=(side,))
            for item in items
            for kind, side in (("question", item.question), ("answer", item.answer))
        ]
        order = mixed(rng, range(len(cards)), lambda one, other: one // 2 == other // 2)
        return [cards[place] for place in order], rules


class Pairs(ListGame):
    keys, shade = _Keys, 0

    def front(self, card: Card) -> Side:
        canvas = Canvas(_SIZE)
        # On a copier, the frames still differ by their shapes.
        if card.kind == "question":
            canvas.box(canvas.inset(3), _ASKING, 3)
            canvas.plate(canvas.inset(5.5), _ASKING, 1.5)
        else:
            canvas.box(canvas.inset(3), _TELLING, 3)
            canvas.plate(canvas.inset(5.5), _TELLING.deepened(2), 13)
            for top, left in product((4, 54.6), repeat=2):
                canvas.motif("star", left, top, 4.4)
        canvas.show(self.shown(card.items[0]), canvas.area(9, 10, 45, 42), 17)
        canvas.number(card, 26.5, 53.6)
        return canvas.side(card)

    def _partners(self) -> list[tuple[Card, Card]]:
        cards = {(card.kind, sense(card.items[0])): card for card in self.deck.cards}
        found = (
            (cards.get(("question", sense(question))), cards.get(("answer", sense(answer))))
            for question, answer in self.rules.listed
        )
        return list(dict.fromkeys((one, other) for one, other in found if one and other))

    def example(self) -> Sequence[Card]:
        return self._partners()[0]

    def key(self) -> list[KeyEntry]:
        return [
            KeyEntry(" – ".join(map(self.label, pair)), [self.shown(one.items[0]) for one in pair])
            for pair in self._partners()
        ]


GAME = Pairs
