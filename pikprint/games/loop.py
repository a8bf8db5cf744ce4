"""I have, who has: one loop of questions and answers through the whole class."""

from random import Random

from pikprint.cards import Card
from pikprint.colours import Colour
from pikprint.content.sides import Side
from pikprint.games._lists import Canvas, RingGame
from pikprint.games._lists.dealing import FEWEST_ITEMS, Deal, DealKeys, Item, require_items, ring
from pikprint.layout.lengths import CARD_SIZES
from pikprint.messages import tr
from pikprint.rules import proofs

_SIZE = CARD_SIZES["poker"]
_HAVE, _ASK = Colour.hex("14785A"), Colour.hex("C8501A")


class _Keys(DealKeys):
    usual_size = _SIZE
    usual_rules = Deal(
        proofs.of_ring,
        tr("One loop runs through every card, and only one card answers each question."),
        for_a_class=True,
    )

    def deal(self, items: list[Item], rules: Deal, rng: Random) -> tuple[list[Card], Deal]:
        wanted = max(FEWEST_ITEMS, rules.pupils or len(items))
        require_items(len(items), wanted)
        return ring(items[:wanted], rng), rules


class Loop(RingGame):
    keys, shade = _Keys, 1

    def front(self, card: Card) -> Side:
        canvas = Canvas(_SIZE)
        halves = zip(card.items, ("have", "who"), (_HAVE, _ASK), (3, 44.8), strict=True)
        for side, words, colour, top in halves:
            canvas.box(canvas.area(3, top, 57, 40.2), colour, 3)
            canvas.heading(self.lang(f"loop.{words}"), canvas.area(6, top + 0.6, 51, 7.4), 5)
            canvas.plate(canvas.area(4.5, top + 8.4, 54, 30.3), colour)
            canvas.show(self.shown(side), canvas.area(7, top + 10, 49, 26), 14)
        canvas.number(card, 49, 80)
        return canvas.side(card)


GAME = Loop
