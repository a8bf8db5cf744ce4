"""What tells one set of a class from another."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from pikprint.art.look import Look
from pikprint.art.motifs import MOTIFS
from pikprint.colours import BLACK, CREAM, WHITE, Colour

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
