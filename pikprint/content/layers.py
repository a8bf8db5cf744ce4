"""A side as layers, drawn in order on white. Any game may give them, and so does a template."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from pikprint.cards import Asset, Fitting, FontFiles
from pikprint.colours import Colour
from pikprint.layout.geometry import MM_PER_INCH, Point, Size
from pikprint.problems import Place

POINT = MM_PER_INCH / 72
Alignment = Literal["left", "centre", "right", "start"]
VerticalAlignment = Literal["top", "middle", "bottom"]


class Area(NamedTuple):
    """In shares of the cut card, from its top left."""

    left: float = 0
    top: float = 0
    width: float = 1
    height: float = 1

    @property
    def centre(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2


class PictureLayer(NamedTuple):
    picture: Asset
    at: Area = Area()
    fitting: Fitting = Fitting()
    radius: float = 0
    place: Place | None = None


class ShapeLayer(NamedTuple):
    shape: Literal["box", "circle", "line"]
    at: Area = Area()
    fill: Colour | None = None
    outline: Colour | None = None
    """With neither colour, it is filled with that of text."""
    line: float = 0.3
    radius: float = 0
    place: Place | None = None


class MotifLayer(NamedTuple):
    motif: str | Asset
    at: Area = Area()
    colour: Colour | None = None
    outline: Colour | None = None
    turn: float = 0
    place: Place | None = None


class TextLayer(NamedTuple):
    words: str
    at: Area = Area()
    size: float = 12 * POINT
    """The largest: it shrinks to fit."""
    bold: bool = False
    colour: Colour | None = None
    align: Alignment = "centre"
    valign: VerticalAlignment = "middle"
    turn: int = 0
    """Quarter turns within its area, in degrees."""
    place: Place | None = None
    font: FontFiles | None = None
    outline: tuple[Colour, float] | None = None
    """With its width."""


class Turned(NamedTuple):
    """Layers turned together, clockwise by any angle. They do not run on into the bleed."""

    layers: tuple[Layer, ...]
    angle: float
    about: Point = Area().centre
    place: Place | None = None


class Faded(NamedTuple):
    layers: tuple[Layer, ...]
    opacity: float
    place: Place | None = None


Layer = PictureLayer | ShapeLayer | MotifLayer | TextLayer | Turned | Faded


class Layers(NamedTuple):
    layers: tuple[Layer, ...]
    size: Size | None = None
    """The card that its millimetres are for. By default, a poker card that lies as this one."""


def flattened(layers: Iterable[Layer]) -> Iterator[Layer]:
    for layer in layers:
        yield from flattened(layer.layers) if isinstance(layer, Turned | Faded) else [layer]
