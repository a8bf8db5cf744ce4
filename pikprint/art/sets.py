"""What tells one set of a class from another."""

from __future__ import annotations

from functools import lru_cache
from random import Random
from typing import NamedTuple

from pikprint.art.figures import numeral, reads_upside_down
from pikprint.art.look import Look
from pikprint.art.motifs import MOTIFS, draw_motif
from pikprint.colours import BLACK, CREAM, WHITE, Colour
from pikprint.drawing.paths import box
from pikprint.drawing.pen import CURRENT, Pen
from pikprint.layout.geometry import Rect, Size

_GOLDEN = 0.618
_SALT = 19759
"""With it, no two shipped decks share a first colour, a first symbol or a ribbon's course."""
# Far apart for a class's worth of sets. Eleven colours and twelve symbols pair off 132 ways.
_SET_COLOURS = "1F4FA8 B3261E 1E7A3C F2B705 6A2C91 E8701A 0B8A96 D6408F 5A3A22 8DB52A 30343F"


class SetMark(NamedTuple):
    """What one set's backs and box have in common. A lone deck has no number."""

    colour: Colour
    number: int | None = None
    deck_mark: int | None = None
    """Tells this deck's sets from another's. The original backs have none."""

    def choice(self, of: str, among: int) -> int:
        """The deck's own choice of one part of the design."""
        return _choice(self.deck_mark, of, among)

    @property
    def symbol(self) -> str:
        place = (self.number or 1) - 1 + self.choice("symbol", len(MOTIFS))
        return list(MOTIFS)[place % len(MOTIFS)]


@lru_cache(maxsize=256)
def _choice(deck_mark: int | None, of: str, among: int) -> int:
    # Only `random` itself is sure to give the same in every version of Python.
    return 0 if deck_mark is None else int(Random(f"{of} {deck_mark} {_SALT}").random() * among)


def set_mark_of(look: Look, number: int | None) -> SetMark:
    if number is None:
        return SetMark(look.back_colour)
    colours, mark = _SET_COLOURS.split(), look.deck_mark
    lap, place = divmod(number - 1, len(colours))
    colour = Colour.hex(colours[(place + _choice(mark, "colour", len(colours))) % len(colours)])
    if not lap:
        return SetMark(colour, number, mark)
    # Later laps are lighter and darker in turn. Steps of the golden ratio keep each pair of laps
    # unlike those before, so that no two of a school's sets are just alike.
    pair = (lap - 1) // 2
    share = 0.38 + 0.25 * (pair * _GOLDEN % 1)
    return SetMark(colour.towards(WHITE if lap % 2 else BLACK, share), number, mark)


def label_colours(look: Look, set_mark: SetMark) -> tuple[Colour, Colour]:
    """The fill of a label on the pattern, and the colour of its words."""
    deep = set_mark.colour if set_mark.colour.contrast(WHITE) >= 8 else set_mark.colour.deepened(8)
    return (CREAM if look.ink.fills else WHITE), deep if look.ink.colour else BLACK


def _original_badge(pen: Pen, look: Look, set_mark: SetMark, y: float) -> None:
    fill, colour = label_colours(look, set_mark)
    digits = str(set_mark.number)
    plate = Rect.around(0, y, 20 + 7 * len(digits), 15)
    pen.shape(box(plate, 7.5), fill, None if look.ink.fills else colour, 0.35)
    draw_motif(pen, set_mark.symbol, plate.left + 8.4, y, 4.6, colour, ground=fill)
    room = Rect(plate.left + 14.6, y - 3.4, plate.right - 4.6, y + 4.6)
    numeral(pen, digits, room, colour, underline=True)


def badge_size(set_mark: SetMark) -> Size:
    digits = len(str(set_mark.number))
    return Size(20 + 7 * digits, 15) if set_mark.deck_mark is None else Size(19 + 5 * digits, 13)


def draw_badge(pen: Pen, look: Look, set_mark: SetMark, y: float) -> None:
    """The set's number beside a pack of cards. Beside a motif, it would read as a card's value."""
    if set_mark.deck_mark is None:
        _original_badge(pen, look, set_mark, y)
        return
    fill, colour = label_colours(look, set_mark)
    plate = Rect.around(0, y, *badge_size(set_mark))

    def empty(pen: Pen) -> None:
        with pen.at():
            pen.shape(box(plate, 2.4), fill, CURRENT, 0.5)
        for step in (1, 0, -1):
            card = Rect.around(plate.left + 6.8 + step * 1.15, y + step * 0.85, 4.8, 6.6)
            with pen.at():
                pen.shape(box(card, 0.8), fill if step >= 0 else CURRENT, CURRENT, 0.45)

    pen.choose(colour)
    pen.stamp(("badge", plate), plate.grown(1), empty)
    digits = str(set_mark.number)
    middle = y + 0.6 * reads_upside_down(digits)
    numeral(
        pen, digits, Rect(plate.left + 12.6, middle - 3.4, plate.right - 2.6, middle + 3.4), colour
    )
