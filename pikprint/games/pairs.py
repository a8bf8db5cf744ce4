"""Pairs: a card for each question, and one for each answer."""

from collections.abc import Iterable, Sequence
from random import Random

from pikprint.cards import Card
from pikprint.colours import WHITE, Colour
from pikprint.content.layers import MotifLayer
from pikprint.content.pages import KeyEntry
from pikprint.content.sides import Side
from pikprint.games._lists import Canvas, ListGame
from pikprint.games._lists.dealing import (
    FEWEST_ITEMS,
    Deal,
    DealKeys,
    Item,
    mixed,
    too_short,
)
from pikprint.layout.geometry import Size
from pikprint.messages import Message, tr
from pikprint.rules import proofs
from pikprint.rules.sameness import sense

_SIZE = Size(63, 63)
_ASKING, _TELLING = Colour.hex("2F62C4"), Colour.hex("FFC93C")


class _Deal(Deal):
    proved = tr("Each card has exactly one partner.")

    def faults(self, cards: Sequence[Card]) -> Iterable[Message]:
        return proofs.of_pairs(cards, self.listed)


class _Keys(DealKeys):
    kind, usual_size = _Deal, _SIZE

    def deal(self, items: list[Item], rules: Deal, rng: Random) -> tuple[list[Card], Deal]:
        if len(items) < FEWEST_ITEMS:
            raise too_short(len(items), FEWEST_ITEMS)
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
        canvas, asks = Canvas(_SIZE), card.kind == "question"
        # On a copier, the frames still differ by their shapes.
        canvas.box(canvas.inset(3), _ASKING if asks else _TELLING, 3)
        canvas.plate(
            canvas.inset(5.5), _ASKING if asks else _TELLING.deepened(2), 1.5 if asks else 13
        )
        for left, top in () if asks else ((4, 4), (54.6, 4), (4, 54.6), (54.6, 54.6)):
            canvas.layers.append(MotifLayer("star", canvas.area(left, top, 4.4, 4.4), WHITE))
        canvas.show(self.shown(card.items[0]), canvas.area(9, 10, 45, 42), 17)
        canvas.number(card, 26.5, 53.6)
        return canvas.side(card)

    def _partners(self) -> list[tuple[Card, Card]]:
        cards = {(card.kind, sense(card.items[0])): card for card in self.deck.cards}
        found = (
            (cards.get(("question", sense(question))), cards.get(("answer", sense(answer))))
            for question, answer in self.deal.listed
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
