"""A game in a theme: all that a document needs to draw its cards."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING

from pikprint.art import own_backs
from pikprint.art.backs import BackArt
from pikprint.art.deck_marks import deck_mark
from pikprint.art.face import Face
from pikprint.art.figures import numeral
from pikprint.art.inks import Ink
from pikprint.art.inlines import inline
from pikprint.art.lettering import typeface_for
from pikprint.art.look import POKER, Look
from pikprint.art.original_backs import OriginalBackArt, could_be_so_old, has_changed
from pikprint.art.sets import SetMark, set_mark_of
from pikprint.art.theme import Theme
from pikprint.cards import Card
from pikprint.colours import WHITE
from pikprint.content.sides import Back, Side, Words
from pikprint.deck.deck import Deck
from pikprint.drawing.fonts.typeface import Typeface
from pikprint.drawing.paths import box, circle
from pikprint.drawing.pen import Pen
from pikprint.games import Game
from pikprint.languages.language import Language
from pikprint.layout.geometry import Rect, Size
from pikprint.layout.marks import corner_radius
from pikprint.problems import at

if TYPE_CHECKING:
    from pikprint.content.pages import Section

_FAN = 3


@dataclass(frozen=True, eq=False, repr=False)
class Artist(Look):
    game: Game
    theme: Theme
    typeface: Typeface

    @classmethod
    def of(
        cls, game: Game, theme: Theme, ink: Ink, size: Size, hide_answers: bool = False
    ) -> Artist:
        back = game.shared_back
        colour = back.colour or theme.pattern.colours[back.shade]
        deck = game.deck
        typeface = typeface_for(game.lang, deck.fonts)
        typeface.figure = partial(inline, typeface, ink, deck.icons)
        own_size, hide_answers = deck.size or POKER, hide_answers or deck.hide_answers
        return cls(ink, size, colour, own_size, hide_answers, game, theme, typeface)

    @property
    def deck(self) -> Deck:
        return self.game.deck

    @property
    def lang(self) -> Language:
        return self.game.lang

    @property
    def title(self) -> str:
        return self.game.title

    @property
    def back(self) -> Back:
        return self.game.shared_back

    @cached_property
    def deck_mark(self) -> int | None:
        return None if self.back.original else deck_mark(self.deck)

    def back_art(self, set_mark: SetMark, back: Back | None = None) -> BackArt:
        design = OriginalBackArt if self.back.original else BackArt
        return design(self, self.theme.pattern, back or self.back, set_mark)

    def back_differs(self, number: int | None = None) -> bool:
        """Whether version 1.0 may have printed this set, or a lone deck, with another back."""
        if self.back.original or not could_be_so_old(self.deck, self.lang):
            return False
        return has_changed(self.back_art(set_mark_of(self, number)), self.typeface)

    def showcase(self, count: int) -> list[Card]:
        """Cards to show on a cover. Where only some have the user's own faces, it is those."""
        chosen = self.game.showcase(count)
        own = list(dict.fromkeys(card for card in self.deck.in_play if card.face))
        if not own or all(card.face for card in chosen):
            return list(dict.fromkeys(chosen)) if self.game.named_by_words else chosen
        return own[:: max(1, len(own) // count)][:count]

    def shown(self, sections: Iterable[Section]) -> list[Section]:
        """With the blocks that are true of this theme's pictures."""
        factors = self.theme.shows_factors
        chosen = ((one, (factors and one.with_factors) or one.blocks) for one in sections)
        return [
            one._replace(blocks=blocks) for one, blocks in chosen if blocks or not one.with_factors
        ]

    def draw_front(self, pen: Pen, front: Side, bleed: float = 0) -> None:
        """Round the origin, as is all that follows."""
        reach = bleed if front.fills_card else 0
        draw = partial(self.theme.draw, look=self, side=front, reach=reach)
        pen.stamp((front, reach), self.trim.grown(reach), draw)

    def draw_card(self, pen: Pen, card: Card, bleed: float = 0) -> None:
        with at(card.place):
            self.draw_front(pen, self.game.front_of(card), bleed)

    def draw_back(self, pen: Pen, back: Back | Side, set_mark: SetMark, reach: float) -> None:
        def draw(pen: Pen) -> None:
            if isinstance(back, Back):
                self.back_art(set_mark, back).draw(pen, reach)
                return
            if isinstance(back.body, Words):
                own_backs.draw_words(Face(pen, self, back), back.body, set_mark, reach)
            else:
                self.theme.draw(pen, self, back, reach)
            own_backs.draw_set_mark(pen, self, set_mark)

        pen.stamp((back, set_mark, reach), self.trim.grown(reach), draw)

    def draw_pattern(
        self, pen: Pen, set_mark: SetMark, area: Rect, radius: float, signs: bool = False
    ) -> None:
        """The back's ground over `area`, with corners of that `radius`."""
        back = self.back if signs else self.back._replace(signs=())
        with pen.at(*area.centre):
            pen.clip(box(ground := Rect.around(0, 0, *area.size), radius))
            self.back_art(set_mark, back).draw_ground(pen, ground)

    def draw_miniature(
        self, pen: Pen, card: Card, x: float, y: float, width: float, turn: float = 0
    ) -> None:
        """A picture of the card as it looks once cut out."""
        scale = width / self.size.width
        outline = box(self.trim, corner_radius(self.size) * 1.3)
        with pen.at(x, y, turn, scale), pen.unmirrored():
            pen.shape(outline, WHITE)
            with pen.at():
                pen.clip(outline)
                self.draw_card(pen, card)
            pen.shape(outline, stroke=self.ink.rule, width=0.18 / scale)

    def draw_legible(self, pen: Pen, card: Card, x: float, y: float, width: float) -> None:
        """A miniature whose number has to be read. An index is too small, so it gets a label."""
        self.draw_miniature(pen, card, x, y, width)
        if not self.theme.only_indexes or self.compact:
            return
        front, side = self.game.front_of(card), width * min(1, self.aspect)
        if front.numeral and not (front.image or front.joker):
            pen.shape(circle(x, y, side * 0.3), WHITE, self.ink.text, side * 0.015)
            room = Rect.around(x, y, side * 0.44, side * 0.28)
            numeral(pen, front.numeral, room, self.ink.text, underline=False)

    def draw_fan(self, pen: Pen, room: Rect) -> None:
        """A hand of the deck's own cards, as large as `room` allows."""
        cards, aspect = self.showcase(_FAN), self.aspect
        width = min(room.width / (2.35 + 0.2 * aspect), room.height / (1.04 * aspect + 0.2))
        x, y = room.centre
        hand = list(enumerate(cards))
        if self.game.named_by_words:  # Words have no corner index, so the middle card lies on top.
            hand.sort(key=lambda pair: pair[0] % 2)
        for index, card in hand:
            step = index - (len(cards) - 1) / 2
            drop = width * (0.04 - 0.08 * abs(step))
            with pen.unmirrored(x):
                self.draw_miniature(pen, card, x + step * width * 0.68, y + drop, width, -11 * step)
