"""What the games that are dealt from a list have in common. This package is no game itself."""

from collections.abc import Collection, Iterable, Sequence

from pikprint.cards import Asset, Card, Fitting
from pikprint.colours import WHITE, Colour
from pikprint.content.layers import (
    Area,
    Layer,
    Layers,
    MotifLayer,
    PictureLayer,
    ShapeLayer,
    TextLayer,
)
from pikprint.content.pages import Gallery, KeyEntry, Paragraph, Points, Section, Shown
from pikprint.content.sides import Side
from pikprint.games import Game
from pikprint.games._lists.dealing import Deal
from pikprint.layout.geometry import Size
from pikprint.problems import place_of
from pikprint.rules.sameness import sense
from pikprint.text.markup import Figure, joined, kept_left_to_right, spans

_NUMBER = 2.3
"""The size of a card's own number."""
_GREY = Colour.hex("5A6175")


class Canvas:
    """Layers that are placed in millimetres, from the top left of a card of `size`."""

    def __init__(self, size: Size) -> None:
        self.size, self.layers = size, list[Layer]()

    def area(self, left: float, top: float, width: float, height: float) -> Area:
        across, down = self.size
        return Area(left / across, top / down, width / across, height / down)

    def inset(self, by: float) -> Area:
        return self.area(by, by, self.size.width - 2 * by, self.size.height - 2 * by)

    def box(self, at: Area, fill: Colour, radius: float) -> None:
        self.layers.append(ShapeLayer("box", at, fill, radius=radius))

    def plate(self, at: Area, edge: Colour, radius: float = 2, fill: Colour = WHITE) -> None:
        """With an edge that remains when fills are saved."""
        self.layers.append(ShapeLayer("box", at, fill, edge, 0.3, radius))

    def motif(self, name: str, left: float, top: float, size: float, ink: Colour = WHITE) -> None:
        self.layers.append(MotifLayer(name, self.area(left, top, size, size), ink))

    def heading(self, words: str, at: Area, size: float) -> None:
        self.layers.append(TextLayer(words, at, size, True, WHITE))

    def number(self, card: Card, left: float, top: float, colour: Colour = _GREY) -> None:
        at = self.area(left, top, 10, 1.4 * _NUMBER)
        words = kept_left_to_right(f"#{card.number}")
        self.layers.append(TextLayer(words, at, _NUMBER, colour=colour))

    def show(self, shown: Shown, at: Area, size: float) -> None:
        self.layers += layers_of(shown, at, size)

    def side(self, card: Card) -> Side:
        return Side(Layers(tuple(self.layers), self.size), name=f"#{card.number}")


def layers_of(shown: Shown, at: Area, size: float) -> Iterable[Layer]:
    """A picture over its words. Words alone are at most of `size`."""
    share = 1 if not shown.image else 0.3 if shown.words else 0
    above = at.height * (1 - share)
    if shown.image:
        yield PictureLayer(shown.image, at._replace(height=above), Fitting(turn=shown.turn), 1)
    if shown.words:
        below = at._replace(top=at.top + above, height=at.height - above)
        size *= 0.7 if shown.image else 1
        yield TextLayer(shown.words, below, size, True, place=place_of(shown.words))


class ListGame(Game):
    usual_parts = ("cards", "calls", "rulebook", "key", "band")
    rules: Deal

    @property
    def parts(self) -> Collection[str]:
        return ["rulebook", "rulecard", "key", *(["calls"] if self.rules.calls else [])]

    @property
    def tagline(self) -> str | None:
        return self._string("title") if self.deck.title else None

    @property
    def credits(self) -> str | None:
        return self.deck.credits

    def shown(self, side: Card) -> Shown:
        words = joined(*map(self.worded, (side.numeral, side.title, side.text)), by="\n")
        if not side.image and len(parts := list(spans(words))) == 1:
            figure = parts[0][0]
            if isinstance(figure, Figure) and figure.kind not in ("fraction", "tex", "ruby"):
                return Shown("", Asset.of(figure))
        return Shown(words, side.image, side.fitting.turn)

    def label(self, card: Card) -> str:
        return f"#{card.number}"

    def rule_card(self) -> list[Section]:
        lang, game = self.lang, self.deck.game
        steps = [lang(f"{game}.step_{number}") for number in (1, 2, 3)]
        return [
            Section(None, [Paragraph(lang(f"{game}.goal"))]),
            Section(lang("rulebook.setup"), [Paragraph(lang(f"{game}.setup"))]),
            Section(lang("rulebook.title"), [Points(steps, numbered=True)]),
            Section(lang("key.end"), [Paragraph(lang(f"{game}.end"))]),
        ]

    def rulebook(self) -> list[Section]:
        example = Section(self.lang("rulebook.example"), [Gallery(self.example())])
        return [*self.rule_card(), example]

    def example(self) -> Sequence[Card]:
        """Cards that go together."""
        return self.deck.cards[:2]

    def key_notes(self) -> list[str]:
        deal = self.rules
        given = {"as": self.deck.game, "seed": deal.seed, "grid": deal.grid}
        given |= {"pupils": deal.pupils if deal.for_a_class else None}
        flags = (f"--{name}\xa0{value}" for name, value in given.items() if value is not None)
        options = kept_left_to_right("\xa0".join(flags))
        return [self.lang("key.reprint", seed=deal.seed, options=options)]


class RingGame(ListGame):
    """Each card shows an answer, and then the question that leads to the next card."""

    def _in_play_order(self) -> list[Card]:
        by_answer = {sense(card.items[0]): card for card in self.deck.cards}
        after = {
            sense(one): by_answer[sense(two)]
            for one, two in self.rules.listed
            if sense(two) in by_answer
        }
        order = [self.deck.cards[0]]
        while len(order) < len(self.deck.cards):
            order.append(after[sense(order[-1].items[1])])
        return order

    def example(self) -> Sequence[Card]:
        return self._in_play_order()[:3]

    def key(self) -> list[KeyEntry]:
        order = self._in_play_order()
        return [
            KeyEntry(
                f"#{card.number} – #{following.number}",
                (self.shown(card.items[1]), self.shown(following.items[0])),
            )
            for card, following in zip(order, [*order[1:], order[0]], strict=True)
        ]
