"""A theme draws what a card shows, on both sides, and knows no game."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

from pikprint.art import backs, own_backs, reminders, word_cards
from pikprint.art.face import Face, cover_card
from pikprint.art.look import Look
from pikprint.art.patterns import Pattern
from pikprint.art.sets import SetMark
from pikprint.colours import WHITE, Colour
from pikprint.content.sides import Back, Blank, Choice, Count, Front, Reminder, Track, Words
from pikprint.drawing.pen import Pen
from pikprint.layout.geometry import Rect


@dataclass(frozen=True, eq=False)
class Theme:
    """Its parts draw round the origin, in the millimetres of a poker card."""

    about: str
    count: Callable[[Face, Count], None]
    choice: Callable[[Face, Choice], None]
    track: Callable[[Face, Track], None]
    panel: Callable[[Face], tuple[Rect, Colour]]
    """Draws an empty card. Gives the room for its words, and their colour."""
    pattern: Pattern
    shows_factors: bool = field(default=False, kw_only=True)
    """A number's picture is its equal groups."""
    only_indexes: bool = field(default=False, kw_only=True)
    """A card has its number in the corners alone."""

    def fills_card(self, front: Front) -> bool:
        """Its ink runs to the cut, and on into the bleed."""
        return bool(front.face)

    def draw_front(self, pen: Pen, look: Look, front: Front, bleed: float) -> None:
        if front.face:
            cover_card(pen, look, front.face, front.fitting, bleed)
            return
        face = Face(pen, look, front)
        with pen.at(scale=look.scale):
            match front.body:
                case Count() as count:
                    self.count(face, count)
                case Choice() as choice:
                    self.choice(face, choice)
                case Track() as track:
                    self.track(face, track)
                case Words() as words:
                    room, colour = self.panel(face)
                    if look.hide_answers and colour != WHITE:
                        own_backs.draw_veil(pen, look.ink, room.grown(1.5))
                    word_cards.draw(face, words, room, colour)
                case Reminder() as reminder:
                    reminders.draw(face, reminder)
                case Blank() as blank:
                    reminders.draw_blank(face, blank)

    def draw_back(self, pen: Pen, look: Look, back: Back, set_mark: SetMark, reach: float) -> None:
        if back.own:
            own_backs.draw_own_back(pen, look, back.own, set_mark, reach)
        else:
            backs.draw(pen, look, self.pattern, back, set_mark, reach)
