"""A user's template, drawn as one more theme. What it leaves out is the usual theme's."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from pikprint.art import own_backs
from pikprint.art.look import POKER, Look
from pikprint.art.motifs import MOTIFS, draw_motif
from pikprint.art.sets import SetMark
from pikprint.art.theme import Theme
from pikprint.colours import BLACK, GOLD, WHITE, Colour
from pikprint.content.sides import Back, Front
from pikprint.content.templates import Layer, Template, field_names, filled
from pikprint.deck.values import parse_colour
from pikprint.drawing.lines import LEAST_SIZE, balanced, fitted, too_long
from pikprint.drawing.paths import box, circle, line
from pikprint.drawing.pen import ALIGN, PT, Align, Pen
from pikprint.drawing.pictures.placing import contained, cover
from pikprint.games import Game
from pikprint.layout.geometry import Rect
from pikprint.messages import template, tr
from pikprint.problems import Problem, Text, at, choose

_SAFE = 2.0
"""A home-made cut may be this far out."""
_REACHES = 0.05
"""A side this near the trim counts as reaching it."""
_TEXT_SIZE = 12 * PT
_LEAST_CONTRAST = 3
_NEARLY_WHITE = 1.1
_VALIGN = {"top": 0, "middle": 0.5, "bottom": 1}


def _turned(rect: Rect, turn: int) -> Rect:
    """Clockwise about the origin, by a multiple of 90 degrees."""
    for _ in range(turn // 90 % 4):
        rect = Rect(rect.bottom, -rect.right, rect.top, -rect.left)
    return rect


def _outline(layer: Layer, rect: Rect, shown: Rect, radius: float) -> str:
    """`shown` is `rect`, run on into the bleed."""
    x, y = rect.centre
    if layer.what == "circle":
        return circle(x, y, min(rect.size) / 2)
    if layer.what != "line":
        return box(shown, radius)
    if rect.width >= rect.height:
        return line([(shown.left, y), (shown.right, y)])
    return line([(x, shown.bottom), (x, shown.top)])


class _Side:
    """One side of one card."""

    def __init__(
        self,
        pen: Pen,
        look: Look,
        game: Game,
        front: Front,
        template: Template,
        reach: float,
    ) -> None:
        self.pen, self.look, self.game, self.front, self.reach = pen, look, game, front, reach
        motif = front.suit.motif
        self.fields = dict(front.fields or ()) | {
            "motif": motif if isinstance(motif, str) else motif.name
        }
        self.pictures = template.pictures
        poker = POKER.turned() if look.wide else POKER
        self.measured_for = poker if template.ready else template.size or look.own_size
        self.enlargement = min(map(operator.truediv, look.size, self.measured_for))
        self.drawn: list[tuple[Rect, str]] = []
        """Where each picture and filled shape lies so far, with its kind."""

    def _rect(self, layer: Layer) -> Rect:
        (width, height), own = self.look.size, self.measured_for
        left, top, across, down = (
            length.of(side) for length, side in zip(layer.at, (*own, *own), strict=True)
        )
        x, y = (left - 0.5) * width, (0.5 - top) * height
        return Rect(x, y - down * height, x + across * width, y)

    def _run_on(self, rect: Rect, by: float) -> Rect:
        """Each side that reaches the trim goes on into the bleed."""
        trim, far = self.look.trim.grown(-_REACHES), self.look.trim.grown(by)
        return Rect(
            far.left if rect.left <= trim.left else rect.left,
            far.bottom if rect.bottom <= trim.bottom else rect.bottom,
            far.right if rect.right >= trim.right else rect.right,
            far.top if rect.top >= trim.top else rect.top,
        )

    def _colour(self, wanted: Colour | str | None, default: Colour) -> Colour:
        if not isinstance(wanted, str):
            return wanted or default
        if field_names(wanted) == ["colour"]:
            return self.front.suit.background
        name = filled(wanted, self.fields).strip()
        suit = self.game.deck.suits.get(name.casefold())
        return suit.background if suit else parse_colour(name) if name else default

    def _mark(self, layer: Layer, rect: Rect, default: Colour) -> Colour:
        """For text and motifs. With less ink, a shape that they stood on has become white."""
        colour, ink = self._colour(layer.colour, default), self.look.ink
        if ink.fills:
            return colour
        spot = Rect.around(*rect.centre, 0, 0)
        under = next((kind for area, kind in reversed(self.drawn) if area.holds(spot)), None)
        contrast = colour.contrast(WHITE)
        if under == "picture":
            return colour if ink.colour else min(BLACK, WHITE, key=colour.contrast)
        if not ink.colour or contrast < _NEARLY_WHITE:
            return BLACK
        return colour if contrast >= _LEAST_CONTRAST else colour.deepened(_LEAST_CONTRAST)

    def picture(self, layer: Layer, rect: Rect) -> None:
        asset = self.pictures[filled(layer.what, self.fields)]
        own_turn = self.front.fitting.turn if layer.what in ("{image}", "{face}") else 0
        turn = (layer.turn + own_turn) % 360
        if not (layer.fill or layer.face_bleed):
            rect = contained(asset, rect, turn)
        shown, enlargement = self._run_on(rect, self.reach), self.enlargement
        self.drawn.append((rect, "picture"))
        with self.pen.at():
            self.pen.clip(box(shown, layer.radius * enlargement))
            with self.pen.at(*rect.centre):
                reach = self.reach + _REACHES if shown != rect else 0
                own_bleed = layer.face_bleed * enlargement
                cover(self.pen, asset, rect.size, reach, turn, own_bleed, warn=False)

    def shape(self, layer: Layer, rect: Rect) -> None:
        ink, enlargement = self.look.ink, self.enlargement
        radius, width = layer.radius * enlargement, layer.line * enlargement
        fill = self._colour(layer.colour, ink.text) if layer.colour or not layer.outline else None
        outline = self._colour(layer.outline, ink.text) if layer.outline else None
        shown = self._run_on(rect, self.reach + width + radius)
        path = _outline(layer, rect, shown, radius)
        if layer.what == "line":
            fill, outline = None, outline or fill
        if fill and not ink.fills:
            fill, outline = WHITE, outline or (fill.deepened(2) if fill != WHITE else None)
        self.pen.shape(path, fill, outline if ink.colour or not outline else BLACK, width)
        if fill:
            self.drawn.append((rect, "shape"))

    def motif(self, layer: Layer, rect: Rect) -> None:
        name = self.front.suit.motif
        if field_names(layer.what) != ["motif"]:
            typed = filled(layer.what, self.fields)
            name = choose(typed, [*MOTIFS, "star"], template("{word} is not a known motif"))
        default = GOLD.deepened(1.8) if name == "star" else self.look.tones(self.front.suit).accent
        colour = self._mark(layer, rect, default)
        ground = self.front.suit.background if colour == WHITE and self.look.ink.colour else WHITE
        outline = None
        if layer.outline:
            outline = self._mark(layer._replace(colour=layer.outline), rect, BLACK)
        radius = min(rect.size) / 2.1
        draw_motif(self.pen, name, *rect.centre, radius, colour, outline, -layer.turn, ground)

    def text(self, layer: Layer, rect: Rect) -> None:
        words = Text(self.game.worded(filled(layer.what, self.fields)), layer.place)
        room = Rect.around(0, 0, *(rect.size.turned() if layer.turn % 180 else rect.size))
        size = (layer.size or _TEXT_SIZE) * self.enlargement
        least = min(size, LEAST_SIZE * min(1, self.enlargement))
        lines = fitted(self.pen.typeface, words, room, size, least, layer.bold)
        if lines is None:
            raise too_long(words, tr("the card {name}", name=self.front.name), least)
        if not lines.rows:
            return
        if layer.align == "centre":
            lines = balanced(lines, room.width)
        top = room.top - (room.height - lines.height) * _VALIGN[layer.valign]
        start: Align = "right" if lines.rows[0].shaped.reordered else "left"
        align = start if layer.align == "start" else layer.align
        x = room.left + ALIGN[align] * room.width
        colour = self._mark(layer, rect, self.look.ink.text)
        with self.pen.at(*rect.centre, -layer.turn):
            lines.draw(self.pen, x, top, colour, align)
        left = x - ALIGN[align] * lines.width
        inked = Rect(
            left, top - lines.height + 0.25 * lines.size, left + lines.width, top - 0.2 * lines.size
        )
        self._warn_near_cut(layer, _turned(inked, layer.turn).moved(*rect.centre))

    def _warn_near_cut(self, layer: Layer, inked: Rect) -> None:
        if not self.look.trim.grown(-_SAFE).holds(inked):
            message = tr("this text comes within {safe:g} mm of the cut", safe=_SAFE)
            hint = tr("move it inwards, or a cut that is a little out will clip it")
            self.pen.warn(Problem(layer.place, message, hint))

    def draw(self, layers: Sequence[Layer]) -> None:
        drawers = {
            "picture": self.picture,
            "shape": self.shape,
            "motif": self.motif,
            "text": self.text,
        }
        needs_veil = self.look.hide_answers
        for layer in (one for one in layers if one.shows(self.fields)):
            # The veil goes under the first text, unless it would spoil a picture.
            has_picture = any(kind == "picture" for _, kind in self.drawn)
            if needs_veil and layer.kind == "text" and not has_picture:
                own_backs.draw_veil(self.pen, self.look.ink, self.look.trim.grown(self.reach))
                needs_veil = False
            with at(layer.place):
                drawers[layer.kind](layer, self._rect(layer))


@dataclass(frozen=True, eq=False)
class TemplateTheme(Theme):
    game: Game
    template: Template

    @classmethod
    def over(cls, theme: Theme, game: Game, template: Template) -> Self:
        return cls(**vars(theme), game=game, template=template)

    def _lays_out(self, front: Front) -> bool:
        """A finished `face` needs no layout, unless the template has a place for it."""
        layers = self.template.front
        if layers is None or front.fields is None:
            return False
        return not front.face or any(layer.what == "{face}" for layer in layers)

    def fills_card(self, front: Front) -> bool:
        return self._lays_out(front) or super().fills_card(front)

    def draw_front(self, pen: Pen, look: Look, front: Front, bleed: float) -> None:
        if self._lays_out(front):
            _Side(pen, look, self.game, front, self.template, bleed).draw(self.template.front or ())
        else:
            super().draw_front(pen, look, front, bleed)

    def draw_back(self, pen: Pen, look: Look, back: Back, set_mark: SetMark, reach: float) -> None:
        if (front := back.laid_out) is None:
            super().draw_back(pen, look, back, set_mark, reach)
            return
        _Side(pen, look, self.game, front, self.template, reach).draw(self.template.back or ())
        own_backs.draw_set_mark(pen, look, set_mark)
