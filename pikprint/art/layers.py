"""Draws a side that is made of layers. It looks alike in every theme."""

import operator
from collections.abc import Iterable
from math import cos, radians, sin
from typing import assert_never

from pikprint.art import own_backs
from pikprint.art.look import POKER, Look
from pikprint.art.motifs import draw_motif
from pikprint.colours import BLACK, GOLD, WHITE, Colour
from pikprint.content.layers import (
    Area,
    Faded,
    Layer,
    Layers,
    MotifLayer,
    PictureLayer,
    ShapeLayer,
    TextLayer,
    Turned,
)
from pikprint.content.sides import Side
from pikprint.drawing.lines import LEAST_SIZE, balanced, fitted, too_long
from pikprint.drawing.paths import box, circle, line
from pikprint.drawing.pen import ALIGN, Align, Pen
from pikprint.drawing.pictures.placing import contained, cover
from pikprint.layout.geometry import Point, Rect, bounds
from pikprint.messages import quoted, tr
from pikprint.problems import Problem, Text, at, refuse
from pikprint.text.markup import plain

_SAFE = 2.0
"""A home-made cut may be this far out."""
_REACHES = 0.05
"""A side this near the trim counts as reaching it."""
_LEAST_CONTRAST = 3
_NEARLY_WHITE = 1.1
_VALIGN = {"top": 0, "middle": 0.5, "bottom": 1}


def _turned(rect: Rect, angle: float, about: Point) -> Rect:
    """The bounds of `rect`, once it is turned clockwise."""
    c, s = cos(radians(angle)), sin(radians(angle))
    corners = rect.moved(-about[0], -about[1]).corners
    return bounds([(x * c + y * s, y * c - x * s) for x, y in corners]).moved(*about)


def _outline(shape: str, rect: Rect, shown: Rect, radius: float) -> str:
    """`shown` is `rect`, run on into the bleed."""
    x, y = rect.centre
    if shape == "circle":
        return circle(x, y, min(rect.size) / 2)
    if shape != "line":
        return box(shown, radius)
    if rect.width >= rect.height:
        return line([(shown.left, y), (shown.right, y)])
    return line([(x, shown.bottom), (x, shown.top)])


class _Layering:
    def __init__(self, pen: Pen, look: Look, side: Side, body: Layers, reach: float) -> None:
        self.pen, self.look, self.side, self.reach = pen, look, side, reach
        measured_for = body.size or (POKER.turned() if look.wide else POKER)
        self.enlargement = min(map(operator.truediv, look.size, measured_for))
        self.needs_veil = look.hide_answers
        self.turns: list[tuple[float, Point]] = []
        """Those in force, the outermost first."""
        self.grounds: list[tuple[Rect, bool]] = []
        """Where each filled shape and picture lies so far, and whether it is a picture."""

    def _rect(self, area: Area) -> Rect:
        width, height = self.look.size
        x, y = (area.left - 0.5) * width, (0.5 - area.top) * height
        return Rect(x, y - area.height * height, x + area.width * width, y)

    def _on_card(self, rect: Rect) -> Rect:
        for angle, about in reversed(self.turns):
            rect = _turned(rect, angle, about)
        return rect

    def _run_on(self, rect: Rect, by: float) -> Rect:
        """Each side that reaches the trim goes on into the bleed."""
        if self.turns:
            return rect
        trim, far = self.look.trim.grown(-_REACHES), self.look.trim.grown(by)
        return Rect(
            far.left if rect.left <= trim.left else rect.left,
            far.bottom if rect.bottom <= trim.bottom else rect.bottom,
            far.right if rect.right >= trim.right else rect.right,
            far.top if rect.top >= trim.top else rect.top,
        )

    def _inked(self, colour: Colour, rect: Rect) -> Colour:
        """For text and motifs. With less ink, a shape that they stood on has become white."""
        ink = self.look.ink
        if ink.fills:
            return colour
        spot = self._on_card(Rect.around(*rect.centre, 0, 0))
        if next((picture for area, picture in reversed(self.grounds) if area.holds(spot)), False):
            return colour if ink.colour else min(BLACK, WHITE, key=colour.contrast)
        contrast = colour.contrast(WHITE)
        if not ink.colour or contrast < _NEARLY_WHITE:
            return BLACK
        return colour if contrast >= _LEAST_CONTRAST else colour.deepened(_LEAST_CONTRAST)

    def picture(self, layer: PictureLayer) -> None:
        rect, (fill, turn, bleed) = self._rect(layer.at), layer.fitting
        if not (fill or bleed):
            rect = contained(layer.picture, rect, turn)
        shown, enlargement = self._run_on(rect, self.reach), self.enlargement
        self.grounds.append((self._on_card(rect), True))
        self.needs_veil = False  # It would spoil the picture.
        with self.pen.at():
            self.pen.clip(box(shown, radius := layer.radius * enlargement))
            with self.pen.at(*rect.centre):
                reach = self.reach + _REACHES if shown != rect else 0
                own_bleed = (bleed or 0) * enlargement
                cover(self.pen, layer.picture, rect.size, reach, turn, own_bleed, radius)

    def shape(self, layer: ShapeLayer) -> None:
        rect, ink, outline = self._rect(layer.at), self.look.ink, layer.outline
        radius, width = layer.radius * self.enlargement, layer.line * self.enlargement
        fill = layer.fill or (None if outline else ink.text)
        path = _outline(layer.shape, rect, self._run_on(rect, self.reach + width + radius), radius)
        if layer.shape == "line":
            fill, outline = None, outline or fill
        if fill and not ink.fills:
            fill, outline = WHITE, outline or (fill.deepened(2) if fill != WHITE else None)
        self.pen.shape(path, fill, outline if ink.colour or not outline else BLACK, width)
        if fill:
            self.grounds.append((self._on_card(rect), False))

    def motif(self, layer: MotifLayer) -> None:
        rect, suit = self._rect(layer.at), self.side.suit
        usual = GOLD.deepened(1.8) if layer.motif == "star" else self.look.tones(suit).accent
        colour = self._inked(layer.colour or usual, rect)
        ground = suit.background if colour == WHITE and self.look.ink.colour else WHITE
        outline = self._inked(layer.outline, rect) if layer.outline else None
        radius = min(rect.size) / 2.1
        draw_motif(
            self.pen, layer.motif, *rect.centre, radius, colour, outline, -layer.turn, ground
        )

    def text(self, layer: TextLayer) -> None:
        if self.needs_veil:  # It goes under the first text.
            own_backs.draw_veil(self.pen, self.look.ink, self.look.trim.grown(self.reach))
            self.needs_veil = False
        rect = self._rect(layer.at)
        room = Rect.around(0, 0, *(rect.size.turned() if layer.turn % 180 else rect.size))
        size = layer.size * self.enlargement
        least = min(size, LEAST_SIZE * min(1, self.enlargement))
        lines = fitted(
            self.pen.typeface.led_by(layer.font), layer.words, room, size, least, layer.bold
        )
        if lines is None:
            words = Text(layer.words, layer.place)
            raise too_long(words, tr("the card {name}", name=self.side.name), least)
        if not lines.rows:
            return
        if layer.align == "centre":
            lines = balanced(lines, room.width)
        top = room.top - (room.height - lines.height) * _VALIGN[layer.valign]
        start: Align = "right" if lines.rows[0].paragraph.rtl else "left"
        align = start if layer.align == "start" else layer.align
        x = room.left + ALIGN[align] * room.width
        colour = self._inked(layer.colour or self.look.ink.text, rect)
        if layer.outline:
            edge, width = layer.outline
            edge = edge if self.look.ink.fills else max(BLACK, WHITE, key=colour.contrast)
            self.pen.text_edge = edge, width * self.enlargement
        with self.pen.at(*rect.centre, -layer.turn):
            lines.draw(self.pen, x, top, colour, align)
        self.pen.text_edge = None
        left = x - ALIGN[align] * lines.width
        inked = Rect(
            left, top - lines.height + 0.25 * lines.size, left + lines.width, top - 0.2 * lines.size
        )
        inked = self._on_card(_turned(inked, layer.turn, (0, 0)).moved(*rect.centre))
        if not self.look.trim.holds(inked):
            message = tr(
                "{text} would be cut through, as it runs off the card",
                text=quoted(plain(layer.words)),
            )
            raise refuse(message, tr("give left, top, width and height, as in [4, 4, 50%, 14]"))
        if not self.look.trim.grown(-_SAFE).holds(inked):
            message = tr("this text comes within {safe:g} mm of the cut", safe=_SAFE)
            hint = tr("move it inwards, or a cut that is a little out will clip it")
            self.pen.warn(Problem(layer.place, message, hint))

    def turned(self, group: Turned) -> None:
        x, y = self._rect(Area(*group.about, 0, 0)).centre
        self.turns.append((group.angle, (x, y)))
        with self.pen.at(x, y, -group.angle), self.pen.at(-x, -y):
            self.draw(group.layers)
        self.turns.pop()

    def faded(self, group: Faded) -> None:
        outer = self.pen

        def draw(pen: Pen) -> None:
            self.pen = pen
            self.draw(group.layers)

        outer.faded(group.opacity, self.look.trim.grown(self.reach), draw)
        self.pen = outer

    def draw(self, layers: Iterable[Layer]) -> None:
        for layer in layers:
            with at(layer.place):
                match layer:
                    case PictureLayer():
                        self.picture(layer)
                    case ShapeLayer():
                        self.shape(layer)
                    case MotifLayer():
                        self.motif(layer)
                    case TextLayer():
                        self.text(layer)
                    case Turned():
                        self.turned(layer)
                    case Faded():
                        self.faded(layer)
                    case _:
                        assert_never(layer)


def draw(pen: Pen, look: Look, side: Side, body: Layers, reach: float) -> None:
    """What reaches the trim runs on for `reach`."""
    _Layering(pen, look, side, body, reach).draw(body.layers)
