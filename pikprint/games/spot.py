"""Find the match: any two cards share exactly one item."""

from math import ceil
from random import Random

from pikprint.cards import Card
from pikprint.colours import WHITE, Colour
from pikprint.content.layers import ShapeLayer, Turned
from pikprint.content.pages import KeyEntry
from pikprint.content.sides import Side
from pikprint.games._lists import Canvas, ListGame, layers_of
from pikprint.games._lists.dealing import Deal, DealKeys, Item, front_of, require_items
from pikprint.layout.geometry import Size
from pikprint.layout.scattering import scattered
from pikprint.messages import tr
from pikprint.rules import proofs
from pikprint.rules.chance import shuffled
from pikprint.text.markup import plain

_SIZE, _MARGIN = Size(84, 84), 5.6
_FRAME = Colour.hex("0B8A96")
_STEPS = {
    73: (0, 1, 3, 7, 15, 31, 36, 54, 63),
    57: (0, 1, 3, 13, 32, 36, 43, 52),
    31: (0, 1, 3, 8, 12, 18),
    21: (0, 1, 4, 14, 16),
    13: (0, 1, 3, 9),
    7: (0, 1, 3),
}
"""Perfect difference sets (Singer, 1938): each difference occurs once, so two shifts meet once."""


def _aspect(words: str) -> float:
    """Height over width, such that the longest word has a line to itself."""
    lengths = list(map(len, plain(words).split())) or [1]
    return min(0.7, max(0.2, 2.4 * ceil(sum(lengths) / max(lengths)) / max(lengths)))


class _Keys(DealKeys):
    usual_size = _SIZE
    usual_rules = Deal(proofs.of_spot, tr("Any two cards share exactly one item."))

    def sides(self, row: Card) -> tuple[Card, Card]:
        side = front_of(row)
        side = Card(image=side.image, fitting=side.fitting) if side.image else side
        return side, side

    def deal(self, items: list[Item], rules: Deal, rng: Random) -> tuple[list[Card], Deal]:
        require_items(len(items), min(_STEPS))
        count = max(one for one in _STEPS if one <= len(items))
        return [
            Card(items=tuple(items[(first + step) % count].question for step in _STEPS[count]))
            for first in shuffled(rng, range(count))
        ], rules


class Spot(ListGame):
    keys, shade = _Keys, 1

    def front(self, card: Card) -> Side:
        canvas, room = Canvas(_SIZE), _SIZE.width - 2 * _MARGIN
        canvas.layers.append(ShapeLayer("box", canvas.inset(3.6), None, _FRAME, 1.2, 4))
        shown = [self.shown(item) for item in card.items]
        shapes = [(1.0 if one.image else _aspect(one.words), 4) for one in shown]
        patches = scattered(Random(f"{self.rules.seed} {card.number}"), shapes)
        for one, (x, y, across, down, angle) in zip(shown, patches, strict=True):
            left, top = _MARGIN + (x - across) * room, _MARGIN + (y - down) * room
            width, height = 2 * across * room, 2 * down * room
            at = canvas.area(left, top, width, height)
            if one.image:
                layers = [*layers_of(one, at, height)]
            else:
                # The frame parts neighbours, and its thick foot tells a 6 from a 9.
                foot = canvas.area(left + 1.5, top + height - 0.4, width - 3, 0)
                inner = canvas.area(left + 1, top + 0.3, width - 2, height - 1.1)
                layers = [
                    ShapeLayer("box", at, None, _FRAME, 0.2, 1.5),
                    ShapeLayer("line", foot, _FRAME, line=0.8),
                    *layers_of(one, inner, height),
                ]
            canvas.layers.append(Turned(tuple(layers), angle, at.centre))
        canvas.box(canvas.area(37.5, 78.4, 9, 3.6), WHITE, 1)
        canvas.number(card, 37, 78.5)
        return canvas.side(card)

    def key(self) -> list[KeyEntry]:
        holders: dict[Card, list[str]] = {}
        for card in self.deck.cards:
            for item in card.items:
                holders.setdefault(item, []).append(self.label(card))
        return [KeyEntry(" ".join(cards), [self.shown(item)]) for item, cards in holders.items()]


GAME = Spot
