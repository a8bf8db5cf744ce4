"""A template's plans to the layers of one card's side."""

from collections.abc import Callable, Iterable
from typing import Any, cast

from pikprint.cards import Card, Fitting
from pikprint.colours import NIGHT, Colour
from pikprint.content.layers import (
    Faded,
    Layer,
    Layers,
    MotifLayer,
    PictureLayer,
    ShapeLayer,
    TextLayer,
)
from pikprint.content.sides import Side
from pikprint.content.suits import MOTIF_NAMES
from pikprint.deck.deck import Deck
from pikprint.deck.templates import LayerPlan, Template, field_names, filled
from pikprint.deck.values import parse_colour
from pikprint.layout.lengths import CARD_SIZES
from pikprint.messages import template
from pikprint.problems import Text, at, choose
from pikprint.text.markup import emphasised


def lay_out(
    plans: Iterable[LayerPlan],
    layout: Template,
    deck: Deck,
    card: Card,
    worded: Callable[[str], str],
) -> Side:
    """`worded` gives a user's words as they print."""
    suit, size = deck.suit_of(card), layout.size or deck.size or CARD_SIZES["poker"]
    motif = suit.motif if isinstance(suit.motif, str) else suit.motif.name
    fields = dict(card.fields) | {"motif": motif}

    def colour(wanted: Colour | str | None) -> Colour | None:
        if not isinstance(wanted, str):
            return wanted
        if field_names(wanted) == ["colour"]:
            return suit.background
        name = filled(wanted, fields).strip()
        named = deck.suits.get(name.casefold())
        return named.background if named else parse_colour(name) if name else None

    def layer(plan: LayerPlan) -> Layer:
        what, area, place = filled(plan.what, fields), plan.area(size), plan.place
        fill, outline = colour(plan.colour), colour(plan.outline)
        outline = outline or (NIGHT if plan.outline else None)  # A card may lack the field.
        match plan.kind:
            case "picture":
                own_turn = card.fitting.turn if plan.what in ("{image}", "{face}") else 0
                fitting = Fitting(plan.fill, (plan.turn + own_turn) % 360, plan.face_bleed)
                return PictureLayer(layout.pictures[what], area, fitting, plan.radius, place)
            case "shape":
                shape, fill = cast(Any, what), fill or (NIGHT if plan.colour else None)
                return ShapeLayer(shape, area, fill, outline, plan.line, plan.radius, place)
            case "motif" if field_names(plan.what) == ["motif"]:
                return MotifLayer(suit.motif, area, fill, outline, plan.turn, place)
            case "motif":
                name = choose(what, [*MOTIF_NAMES, "star"], template("{word} is not a known motif"))
                return MotifLayer(name, area, fill, outline, plan.turn, place)
            case "text":
                words = worded(Text(what, card.place if field_names(plan.what) else place))
                if plan.italic or (plan.bold and not layout.ready):
                    words = emphasised(words, plan.bold, plan.italic)
                aligned, font = (plan.align, plan.valign), deck.named_fonts.get(plan.font)
                edge = (outline, plan.line) if outline else None
                return TextLayer(
                    words, area, plan.size, plan.bold, fill, *aligned, plan.turn, place, font, edge
                )

    layers: list[Layer] = []
    for plan in (one for one in plans if one.shows(fields)):
        with at(plan.place):
            layers.append(Faded((layer(plan),), plan.opacity) if plan.opacity < 1 else layer(plan))
    return Side(Layers(tuple(layers), None if layout.ready else size), suit, card.name)
