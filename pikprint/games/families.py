"""Happy families: each card lists the rest of its family."""

from collections.abc import Sequence
from random import Random

from pikprint.cards import Card
from pikprint.colours import Colour
from pikprint.content.layers import Alignment, TextLayer
from pikprint.content.pages import KeyEntry
from pikprint.content.sides import Side
from pikprint.content.suits import MOTIF_NAMES
from pikprint.games._lists import Canvas, ListGame
from pikprint.games._lists.dealing import Deal, DealKeys, Item, front_of, mixed, require_items
from pikprint.layout.lengths import CARD_SIZES
from pikprint.messages import tr
from pikprint.problems import refuse
from pikprint.rules import proofs
from pikprint.rules.sameness import sense

_SIZE, _LARGEST_FAMILY = CARD_SIZES["poker"], 6
_COLOURS = "B3261E 1F4FA8 1E7A3C 6A2C91 B8560F 0B7580 B02A72 5A3A22 55700F 30343F"
_HEADINGS = ("family", "familie", "famille", "familia", "család", "семья", "родина", "عائلة")


def _family(row: Card) -> str:
    return next((value for name, value in row.fields if name in _HEADINGS), "")


class _Keys(DealKeys):
    usual_size, reads = _SIZE, _HEADINGS
    usual_rules = Deal(
        proofs.of_families, tr("The families are of one size, and each card lists its own.")
    )

    def sides(self, row: Card) -> tuple[Card, Card]:
        return (side := front_of(row)), side

    def deal(self, items: list[Item], rules: Deal, rng: Random) -> tuple[list[Card], Deal]:
        grouped: dict[object, list[Item]] = {}
        for item in (one for one in items if _family(one.row)):
            grouped.setdefault(sense(Card(title=_family(item.row))), []).append(item)
        if not grouped:
            hint = tr("give each row its family, in a column headed `family`")
            raise refuse(tr("the list names no families"), hint)
        sizes = sorted((0, *map(len, grouped.values())), reverse=True)
        # Two families of two.
        require_items(min(2, sizes[0]) + min(2, sizes[1]), 4)
        # The size that keeps the most rows.
        size = max(
            range(min(sizes[1], _LARGEST_FAMILY), 1, -1),
            key=lambda size: size * sum(one >= size for one in sizes),
        )
        families = [members[:size] for members in grouped.values() if len(members) >= size]
        cards = [
            Card(
                title=min(_family(one.row) for one in members),
                kind=str(place),
                items=tuple(one.question for one in (*members[n:], *members[:n])),
            )
            for place, members in enumerate(families)
            for n in range(size)
        ]
        return mixed(rng, cards, lambda one, other: one.kind == other.kind), rules


class Families(ListGame):
    keys, shade = _Keys, 0

    def front(self, card: Card) -> Side:
        canvas, place, colours = Canvas(_SIZE), int(card.kind), _COLOURS.split()
        colour = Colour.hex(colours[place % len(colours)])
        own, *rest = map(self.shown, card.items)
        canvas.box(canvas.inset(3), colour, 3)
        for left in (5.5, 52):
            canvas.motif(MOTIF_NAMES[place % len(MOTIF_NAMES)], left, 5.2, 5.5)
        canvas.heading(self.worded(card.title), canvas.area(12, 3.6, 39, 8.8), 5.6)
        line = min(7.0, 27 / len(rest))
        foot = 83.5 - line * len(rest) - 2
        canvas.plate(canvas.area(4.5, 13, 54, foot - 14.2), colour)
        canvas.show(own, canvas.area(7, 15, 49, foot - 19), 12)
        canvas.number(card, 49, foot - 4.6)
        canvas.plate(canvas.area(4.5, foot, 54, 83.5 - foot), colour)
        for row, other in enumerate(rest):
            top, indent = foot + 1 + row * line, line + 1 if other.image else 0
            if not other.words:
                width = 50 / len(rest)
                at = canvas.area(7 + row * width, foot + 1, width - 1, 81.5 - foot)
                canvas.show(other, at, 0)
                continue
            left = 56 - line if self.lang.rtl else 7
            canvas.show(other._replace(words=""), canvas.area(left, top + 0.3, line, line - 0.6), 0)
            at = canvas.area(7 + (0 if self.lang.rtl else indent), top, 49 - indent, line)
            align: Alignment = "right" if self.lang.rtl else "left"
            canvas.layers.append(TextLayer(other.words, at, 4.2, align=align))
        return canvas.side(card)

    def example(self) -> Sequence[Card]:
        return [card for card in self.deck.cards if card.kind == "0"]

    def key(self) -> list[KeyEntry]:
        return [
            KeyEntry(
                self.label(card), [self.shown(Card(title=card.title)), self.shown(card.items[0])]
            )
            for card in sorted(self.deck.cards, key=lambda card: int(card.kind))
        ]


GAME = Families
