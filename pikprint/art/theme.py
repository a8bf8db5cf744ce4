"""A theme draws what a side of a card shows, and knows no game."""

from collections.abc import Callable
from contextlib import nullcontext
from typing import NamedTuple, assert_never

from pikprint.art import compact, large_pictures, layers, own_backs, reminders, word_cards
from pikprint.art.face import Face, cover_card
from pikprint.art.look import Look
from pikprint.art.patterns import Pattern
from pikprint.colours import WHITE, Colour
from pikprint.content.layers import Layers
from pikprint.content.packs import PackCard
from pikprint.content.sides import (
    Blank,
    Choice,
    Count,
    Reminder,
    Side,
    Track,
    WholePicture,
    Words,
)
from pikprint.drawing.pen import Pen
from pikprint.layout.geometry import Rect


class Theme(NamedTuple):
    """Its parts draw round the origin, in the millimetres of a poker card."""

    about: str
    number: Callable[[Face, Count], None]
    choice: Callable[[Face, Choice], None]
    track: Callable[[Face, Track], None]
    panel: Callable[[Face], tuple[Rect, Colour]]
    """Draws an empty card. Gives the room for its words, and their colour."""
    compact_panel: Callable[[Face], tuple[Rect, Colour]]
    """The same for a small card, where every theme sets a choice or a track alike."""
    pattern: Pattern
    shows_factors: bool = False
    """A number's picture is its equal groups."""
    only_indexes: bool = False
    """A card has its number in the corners alone."""
    large_figures: bool = False
    """Its numbers stay large, even beside a drawing."""

    def _words(self, face: Face, words: Words) -> None:
        room, colour = self.panel(face)
        if face.look.hide_answers and colour != WHITE:
            own_backs.draw_veil(face.pen, face.ink, room.grown(1.5))
        word_cards.draw(face, words, room, colour)

    def draw(self, pen: Pen, look: Look, side: Side, reach: float) -> None:
        """A side that fills its card runs `reach` past the trim."""
        face, body = Face(pen, look, side), side.body
        with nullcontext() if side.fills_card else pen.at(scale=look.scale):
            match body:
                case Count() | Choice() | Track() if side.image and side.image.large:
                    room, colour = self.compact_panel(face)
                    colour = face.tones.deep if self.only_indexes else colour
                    large_pictures.draw(face, room, colour, self.large_figures)
                case Count():
                    self.number(face, body)
                case Choice() if look.compact:
                    compact.choice(face, body, *self.compact_panel(face))
                case Choice():
                    self.choice(face, body)
                case Track() if look.compact:
                    compact.track(face, body, *self.compact_panel(face))
                case Track():
                    self.track(face, body)
                case Words():
                    self._words(face, body)
                case PackCard():
                    from pikprint.art.packs import faces

                    faces.draw(face, body, self.large_figures)
                case Reminder():
                    reminders.draw(face, body)
                case Blank():
                    reminders.draw_blank(face, body)
                case WholePicture():
                    cover_card(pen, look, body.picture, body.fitting, reach, body.back)
                case Layers():
                    layers.draw(pen, look, side, body, reach)
                case _:
                    assert_never(body)
