"""How much ink to use, and the tones that follow for one colour."""

from functools import lru_cache
from typing import NamedTuple

from pikprint.colours import BLACK, GOLD, NIGHT, NUMERAL_CONTRAST, WHITE, Colour

_AMBER = Colour.hex("FF9F0A")


class Tones(NamedTuple):
    ground: Colour | None
    """A panel's fill."""
    tint: Colour | None
    """A pale fill, behind motifs or text."""
    bright: Colour
    """A strong fill."""
    accent: Colour
    """Lines."""
    deep: Colour
    """Text on white, and the ground for white text."""
    edge: Colour | None
    """The outline that stands in for a fill."""
    motif: Colour
    """A motif's fill. Yellow is lost on a pale ground, so it turns to amber."""


class Ink(NamedTuple):
    fills: bool
    colour: bool

    @property
    def text(self) -> Colour:
        return NIGHT if self.fills else BLACK

    @property
    def rule(self) -> Colour:
        """Hairlines. Grey would not survive a photocopier."""
        return Colour.hex("A9AFBF") if self.colour else BLACK

    @property
    def gold(self) -> Colour:
        return GOLD if self.colour else BLACK

    def tones(self, ground: Colour, accent: Colour | None = None) -> Tones:
        return _tones(self, ground, accent)


@lru_cache(maxsize=256)
def _tones(ink: Ink, ground: Colour, accent: Colour | None) -> Tones:
    if not ink.colour:
        return Tones(None, None, WHITE, BLACK, BLACK, BLACK, WHITE)
    base = accent or ground
    bright = accent or ground.deepened(1.5 if ground.yellowish else 2.7)
    line, deep = base.deepened(4.5), base.deepened(NUMERAL_CONTRAST + 0.1)
    motif = _AMBER if ground.yellowish and not accent else bright
    if not ink.fills:
        pale = bright.towards(WHITE, 0.35)
        return Tones(None, None, pale, line, deep, bright, motif.towards(WHITE, 0.35))
    tint = ground.towards(WHITE, 0.45 if ground.luminance > 0.4 else 0.85)
    return Tones(ground, tint, bright, line, deep, None, motif)


INKS = {
    "colour": Ink(fills=True, colour=True),
    "low": Ink(fills=False, colour=True),
    "mono": Ink(fills=False, colour=False),
}
