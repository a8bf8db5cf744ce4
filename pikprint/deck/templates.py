"""A user's own layout: plans of layers, whose `{braces}` are filled from each card's fields."""

import re
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Literal, NamedTuple

from pikprint.cards import Asset
from pikprint.colours import Colour
from pikprint.content.layers import POINT, Alignment, Area, VerticalAlignment
from pikprint.files.tree import tidy_key
from pikprint.layout.geometry import Size
from pikprint.problems import Place

_BRACES = re.compile(r"\{\{|\}\}|\{([^{}]+)\}")


def field_names(pattern: str) -> list[str]:
    return [tidy_key(found[1]) for found in _BRACES.finditer(pattern) if found[1]]


def filled(pattern: str, fields: Mapping[str, str]) -> str:
    """A field is only ever text: its own braces are not filled again."""
    return _BRACES.sub(
        lambda found: fields.get(tidy_key(found[1]), "") if found[1] else found[0][0], pattern
    )


class Length(NamedTuple):
    """Millimetres at the deck's own size, or a share of the card's side."""

    value: float
    share: bool = False

    def of(self, side: float) -> float:
        """As a share of a card's `side`."""
        return self.value if self.share else self.value / side


def comparable(value: str) -> str:
    return " ".join(value.casefold().split())


class Condition(NamedTuple):
    """A field has one of the `values`; or, with none given, any."""

    name: str
    values: frozenset[str] = frozenset()


class LayerPlan(NamedTuple):
    kind: Literal["picture", "shape", "motif", "text"]
    what: str
    at: tuple[Length, ...]
    """Left, top, width and height."""
    place: Place | None = None
    when: tuple[Condition, ...] = ()
    """Those that a card must all meet."""
    unless: tuple[Condition, ...] = ()
    """Those of which it may meet none."""
    colour: Colour | str | None = None
    """A string is a pattern."""
    outline: Colour | str | None = None
    line: float = 0.3
    radius: float = 0
    size: float = 12 * POINT
    bold: bool = False
    italic: bool = False
    font: str = ""
    opacity: float = 1
    align: Alignment = "centre"
    valign: VerticalAlignment = "middle"
    fill: bool = False
    drawing: bool = False
    turn: int = 0
    face_bleed: float = 0

    unticked: frozenset[tuple[str, str]] = frozenset()
    """The deck's fields with values that mean no."""

    @property
    def patterns(self) -> list[str]:
        return [one for one in (self.what, self.colour, self.outline) if isinstance(one, str)]

    @property
    def names(self) -> list[str]:
        named = [name for pattern in self.patterns for name in field_names(pattern)]
        return [*named, *(one.name for one in (*self.when, *self.unless))]

    def area(self, size: Size) -> Area:
        """On a card of the `size` that its lengths are for."""
        return Area(*(one.of(side) for one, side in zip(self.at, size * 2, strict=True)))

    def shows(self, fields: Mapping[str, str]) -> bool:
        def holds(condition: Condition) -> bool:
            name, values = condition
            if values:
                return comparable(fields.get(name, "")) in values
            return bool(value := fields.get(name)) and (name, value) not in self.unticked

        paths = field_names(self.what) if self.kind in ("picture", "motif") else ()
        return (
            all(map(holds, self.when))
            and not any(map(holds, self.unless))
            and all(map(fields.get, paths))
        )


class Template(NamedTuple):
    front: Sequence[LayerPlan] | None = None
    back: Sequence[LayerPlan] | None = None
    pictures: Mapping[str, Asset] = MappingProxyType({})
    """By their paths, once those are filled in."""
    size: Size | None = None
    """What its lengths are for, if not the deck's size."""
    ready: bool = False
    """One of pikprint's own, which has a place for more than any one deck has."""

    @property
    def layers(self) -> list[LayerPlan]:
        return [*(self.front or ()), *(self.back or ())]
