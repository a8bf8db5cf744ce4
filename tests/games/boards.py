"""Boards of 4 × 4, drawn from a list."""

from random import Random

from pikprint.cards import Card
from pikprint.content.layers import Area, Layers, PictureLayer, ShapeLayer, TextLayer
from pikprint.deck.list_keys import ListKeys
from pikprint.files.keys import with_default
from pikprint.files.scalars import between, parsed
from pikprint.games import Game
from pikprint.layout.geometry import Size
from pikprint.layout.lengths import card_size

SIZE = Size(90, 90)


class BoardKeys(ListKeys):
    size = with_default(parsed(card_size), SIZE)
    boards = with_default(between(1, 30), 3)

    def dealt(self, listed, rules, warnings):
        rng = Random(1)
        return [
            Card(
                name,
                colour="green",
                items=tuple(sorted(listed, key=lambda _: rng.random())[:16]),
            )
            for name in (f"board {n}" for n in range(1, self.boards + 1))
        ], rules


class Boards(Game):
    keys = BoardKeys
    named_by_words = True

    def front(self, card):
        layers = [ShapeLayer("box", fill=self.deck.suit_of(card).background)]
        for place, item in enumerate(card.items):
            cell = Area(0.06 + place % 4 * 0.22, 0.06 + place // 4 * 0.22, 0.22, 0.22)
            shown = PictureLayer(item.image, cell) if item.image else TextLayer(item.title, cell)
            layers += [shown, ShapeLayer("box", cell, outline=self.deck.suit_of(item).background)]
        return self.showing(card, Layers(tuple(layers), SIZE))


GAME = Boards
