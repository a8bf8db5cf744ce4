"""The keys of a template, and the ready ones that a deck may name."""

import re
from functools import cache
from importlib.resources import files
from math import ceil, floor, inf
from typing import Any, ClassVar, cast

from pikprint.colours import Colour
from pikprint.content.layers import POINT
from pikprint.content.suits import MOTIF_NAMES
from pikprint.deck import values
from pikprint.deck.templates import Condition, LayerPlan, Length, Template, comparable, field_names
from pikprint.deck.values import Context, parse_colour
from pikprint.files.keys import Keys, Value, json_types, list_of, optional, with_default
from pikprint.files.scalars import FLAG, WORDS, parsed, unquoted
from pikprint.files.tree import YamlMap, read_tree, tidy_key
from pikprint.layout.lengths import LARGEST_SIDE, card_size, length, plain_signs
from pikprint.messages import template, tr
from pikprint.problems import Place, Text, choose, choose_from, place_of, refuse, unusable

MOST_LAYERS = 100
_LEAST_TYPE, _MOST_TYPE = 1, 300
_LETTERING = ("size", "bold", "italic", "font")
_TAKES = {
    "picture": ("fit", "turn", "radius", "face_bleed"),
    "shape": ("colour", "outline", "line", "radius"),
    "motif": ("colour", "outline", "turn"),
    "text": ("colour", *_LETTERING, "outline", "line", "align", "valign", "turn"),
}
_WHOLE_CARD = tuple(Length(share, True) for share in (0, 0, 1, 1))
AT_HINT = tr("give left, top, width and height, as in [4, 4, 50%, 14]")


def _length(text: str) -> Length:
    if found := re.fullmatch(r"(-?\d{1,3}(?:[.,]\d{1,9})?)\s*[%٪]", plain_signs(text)):
        return Length(float(found[1].replace(",", ".")) / 100, share=True)
    return Length(length(text, -LARGEST_SIDE, LARGEST_SIDE))


def _at(value: object, context: object) -> tuple[Length, ...]:
    parts = values.several(value)
    parts = [Text(word) for word in parts[0].split()] if len(parts) == 1 else parts
    if len(parts) != 4:
        raise refuse(tr("`at` needs four lengths"), AT_HINT)
    lengths = tuple(map(_length, parts))
    if min(lengths[2].value, lengths[3].value) < 0:
        raise refuse(tr("a width or a height cannot be less than 0"), AT_HINT)
    return lengths


def _type_size(text: str) -> float:
    """A bare number is in points, as type is."""
    if found := re.fullmatch(r"(\d{1,9}(?:[.,]\d{1,9})?)\s*(pt)?", plain_signs(text)):
        size = float(found[1].replace(",", ".")) * POINT
    else:
        size = length(text, 0, inf)
    if not _LEAST_TYPE <= size <= _MOST_TYPE:
        least, most = ceil(_LEAST_TYPE / POINT), floor(_MOST_TYPE / POINT)
        raise unusable(text, tr("give a size from {least} to {most} pt", least=least, most=most))
    return size


def _colour(value: object, context: Context) -> Colour | str:
    name = unquoted(value)
    return name if field_names(name) else parse_colour(name)


def _listed(value: object) -> list[object]:
    return list(value) if isinstance(value, list) else [value]


def _conditions(value: object, context: object) -> tuple[Condition, ...]:
    found = []
    for one in _listed(value):
        named: dict[object, object] = one if isinstance(one, dict) else {one: []}
        for name, wanted in named.items():
            values = frozenset(comparable(unquoted(each)) for each in _listed(wanted))
            found.append(Condition(_FIELD.parse(name, context), values))
    return tuple(found)


def _opacity(text: str) -> float:
    if found := re.fullmatch(r"(\d{1,3}(?:[.,]\d+)?|[.,]\d+) ?(%?)", plain_signs(text)):
        share = float(found[1].replace(",", ".")) / (100 if found[2] else 1)
        if share <= 1:
            return share
    raise unusable(text, tr("write it like {example}", example="0.5, 50%"))


_FIELD = parsed(lambda text: tidy_key(text.strip("{}")))
_COLOUR = Value(_colour, values.COLOUR.schema)
_SMALL_LENGTH = parsed(lambda text: length(text, 0, 100), "number")


class _LayerKeys(Keys):
    other_names: ClassVar = {"image": "picture", "fill": "colour", "when": "if"}

    picture = optional(parsed(lambda text: text))
    shape = optional(values.one_of("box", "circle", "line", rectangle="box", rect="box"))
    motif = optional(parsed(lambda text: text))
    text = optional(WORDS)
    at = with_default(Value(_at, json_types("array", "string")), _WHOLE_CARD)
    unless = optional(Value(_conditions, json_types("array", "string", "object")))
    colour = optional(_COLOUR)
    outline = optional(_COLOUR)
    line = optional(_SMALL_LENGTH)
    radius = optional(_SMALL_LENGTH)
    size = optional(parsed(_type_size, "number"))
    bold = optional(FLAG)
    italic = optional(FLAG)
    font = optional(parsed(tidy_key))
    opacity = optional(parsed(_opacity, "number"))
    align = optional(values.one_of("left", "centre", "right", "start", center="centre"))
    valign = optional(values.one_of("top", "middle", "bottom", centre="middle", center="middle"))
    fit = optional(values.FIT)
    turn = optional(values.TURN)
    face_bleed = optional(values.BLEED)

    def layer(self, place: Place | None) -> LayerPlan:
        given, kind = dict(self.given), self.one_of(*_TAKES)
        for key in given:
            if key not in (kind, "at", "if", "unless", "opacity", *_TAKES[kind]):
                message = tr("`{key}` has no effect on `{kind}`", key=key, kind=kind)
                raise refuse(message, choose_from(_TAKES[kind]))
        what = given.pop(kind)
        if kind != "shape" and not all(side.value for side in self.at[2:]):
            raise refuse(tr("this layer has no width or no height"), AT_HINT)
        if kind == "motif" and not field_names(what):
            what = choose(what, [*MOTIF_NAMES, "star"], template("{word} is not a known motif"))
        when, fit = given.pop("if", ()), given.pop("fit", None)
        given |= {"at": self.at, "fill": fit == "fill", "drawing": fit == "drawing"}
        return LayerPlan(cast(Any, kind), what, place=place, when=when, **given)


# Python keeps the word for itself.
_LayerKeys.known["if"] = _LayerKeys.known["unless"]


def _layer(tree: object, context: object) -> LayerPlan:
    return _LayerKeys.read(tree, context).layer(getattr(tree, "place", None))


def _layers(value: object, context: object) -> list[LayerPlan]:
    if isinstance(value, list) and len(value) > MOST_LAYERS:
        raise refuse(
            tr("a side has more than the limit of {most} layers", most=MOST_LAYERS), tr("use fewer")
        )
    return _LAYER_LIST.parse(value, context)


_LAYER_LIST = list_of(Value(_layer, _LayerKeys.value().schema))


class _TemplateKeys(Keys):
    size = optional(parsed(card_size))
    front = optional(Value(_layers, _LAYER_LIST.schema))
    back = optional(Value(_layers, _LAYER_LIST.schema))


@cache
def ready_templates() -> YamlMap:
    return read_tree((files(__package__) / "templates.yaml").read_bytes(), "templates.yaml", [])


def _template(value: object, context: object) -> Template:
    if not isinstance(value, str):
        return Template(**_TemplateKeys.read(value, context).given)
    name = choose(value, ready_templates(), template("{word} is not a ready template"))
    sides = _TemplateKeys.read(ready_templates()[name], context).given
    front, back = (
        [one._replace(place=place_of(value)) for one in sides[side]] for side in ("front", "back")
    )
    return Template(front, back, ready=True)


TEMPLATE = Value(_template, _TemplateKeys.value().schema | json_types("object", "string"))
