"""A back is the same upside down, and has no frame to show up duplex drift."""

from functools import cache, lru_cache
from math import hypot
from typing import NamedTuple

from pikprint.art import ribbons, wallpaper
from pikprint.art.face import cover_card, draw_on_white
from pikprint.art.figures import numeral, reads_upside_down
from pikprint.art.look import Look
from pikprint.art.patterns import Pattern
from pikprint.art.sets import SetMark, label_colours
from pikprint.colours import BLACK, WHITE, Colour, encoded
from pikprint.content.sides import Back
from pikprint.drawing.fonts.typeface import Typeface
from pikprint.drawing.lines import fitted, write
from pikprint.drawing.paths import box, circle, line
from pikprint.drawing.pen import CURRENT, Pen
from pikprint.drawing.pictures.placing import contained
from pikprint.layout.geometry import Point, Rect, Size
from pikprint.messages import tr

_MEDALLION = 19.0
_LONG_TITLE = 16
_LONGEST_SYMBOL = 3
_BADGE_HEIGHT = 33.0
_PLAQUE = Rect.around(0, 0, 52, 44)
_AROUND_A_DRAWING = 7.0
_CLEAR = 2.6
"""Between a label and the nearest sign of the wallpaper."""
_THE_BACK = tr("the back")


def _title_room(radius: float) -> Rect:
    return Rect.around(0, radius * 0.36, radius * 1.16, radius * 0.54)


def _divider(pen: Pen) -> None:
    pen.shape(line([(-3.5, 0), (-1.6, 0)]) + line([(1.6, 0), (3.5, 0)]), None, CURRENT, 0.35)
    pen.shape(circle(0, 0, 0.6), CURRENT)


@lru_cache(maxsize=8)
def _under(centre: Point, radius: float, wide: bool, strands: ribbons.Strands) -> wallpaper.Hidden:
    """The same for all of a deck's sets."""
    x, y = centre

    @cache
    def hidden(u: float, v: float) -> bool:
        if min(hypot(u - x, v - y), hypot(u + x, v + y)) < radius + _CLEAR:
            return True
        across, along = (v, u) if wide else (u, v)
        under_badge = abs(across) < 13 and abs(abs(along) - _BADGE_HEIGHT) < 8.5
        return bool(strands) and (under_badge or ribbons.distance(strands, u, v) < 1)

    return hidden


class BackArt(NamedTuple):
    """One set's back, whose ground and badge its box and its pages share."""

    look: Look
    pattern: Pattern
    back: Back
    set_mark: SetMark

    @property
    def symbol(self) -> str | None:
        symbol = self.back.symbol
        return symbol if symbol and len(symbol) <= _LONGEST_SYMBOL else None

    @property
    def radius(self) -> float:
        return _MEDALLION if len(self.back.title) < _LONG_TITLE else _MEDALLION + 1.5

    @property
    def least_type(self) -> float:
        return self.look.least_type

    @property
    def has_wallpaper(self) -> bool:
        return bool(self.set_mark.number or not self.look.ink.colour)

    @property
    def badge_size(self) -> Size:
        return Size(19 + 5 * len(str(self.set_mark.number)), 13)

    def needs_plaque(self, typeface: Typeface) -> bool:
        """The title is too long to be read in a medallion."""
        room, least = _title_room(self.radius), self.least_type
        return not (self.symbol or fitted(typeface, self.back.title, room, least, least, True))

    def _label(self, pen: Pen, outline: str) -> None:
        """An empty label. Its words take the current colour."""
        fill, colour = label_colours(self.look, self.set_mark)
        edge = None if self.look.ink.fills else CURRENT
        pen.choose(colour)
        pen.stamp(outline, self.look.area, lambda pen: pen.shape(outline, fill, edge, 0.35))

    def draw_medallion(self, pen: Pen, plaque: bool = False) -> None:
        radius, title, least = self.radius, self.back.title, self.least_type
        room = _PLAQUE.grown(-3)._replace(bottom=1.5) if plaque else _title_room(radius)

        def words(pen: Pen) -> None:
            rule = box(_PLAQUE.grown(-1.6), 3.6) if plaque else circle(0, 0, radius * 0.85)
            pen.shape(rule, stroke=CURRENT, width=0.3)
            _divider(pen)
            for turn in (0, 180):
                with pen.at(turn=turn):
                    if self.symbol:
                        numeral(pen, self.symbol, room.moved(0, 0.8).grown(-0.4), CURRENT)
                    else:
                        write(pen, title, room, 14, CURRENT, True, least=least, where=_THE_BACK)

        self._label(pen, box(_PLAQUE, 5) if plaque else self.pattern.medallion(radius))
        pen.stamp("medallion words", self.look.area, words)

    def _roundel(self) -> tuple[Point, float]:
        """The centre and radius of the upright one of two."""
        away, radius = (13.2, 11.2) if self.set_mark.number else (18.5, 14.5)
        return ((-away, 0) if self.look.wide else (0, away)), radius

    def _roundels(self, pen: Pen, symbol: str) -> None:
        """A symbol and its inverted twin read as one sign unless each has a frame of its own."""
        centre, radius = self._roundel()

        def words(pen: Pen) -> None:
            pen.shape(circle(0, 0, radius * 0.82), stroke=CURRENT, width=0.3)
            numeral(pen, symbol, Rect.around(0, 0, radius * 1.2, radius * 0.86), CURRENT)

        for turn in (0, 180):
            with pen.at(turn=turn), pen.at(*centre):
                self._label(pen, self.pattern.medallion(radius))
                pen.stamp(("roundel", radius), self.look.area, words)

    def _notice(self, pen: Pen, notice: tuple[str, str]) -> None:
        """The deck's own ground stays at the edges, so that drift marks no neighbour."""
        look, numbered, least = self.look, bool(self.set_mark.number), self.least_type
        plate, (heading, line_below) = look.area.grown(-6), notice

        def words(pen: Pen) -> None:
            pen.shape(box(plate, 3), WHITE, look.ink.text, 0.35)
            eighth = (plate.height - (20 if numbered else 0)) / 8

            def row(text: str, middle: float, height: float, size: float, bold: bool) -> None:
                room = Rect.around(0, plate.top - middle * eighth, plate.width - 6, height * eighth)
                write(pen, text, room, size, look.ink.text, bold, least=least, where=_THE_BACK)

            row(self.back.title, middle=1.6, height=2.2, size=11, bold=True)
            row(heading, middle=4.2, height=2.4, size=6, bold=True)
            row(line_below, middle=6.5, height=1.8, size=4.2, bold=False)

        pen.stamp((notice, numbered), look.area, words)
        if numbered:
            self.draw_badge(pen, plate.bottom + 11)

    def _under_labels(self) -> wallpaper.Hidden:
        strands = ribbons.strands(self.look, self.set_mark) if self.set_mark.number else ()
        label = self._roundel() if self.symbol else ((0, 0), self.radius)
        return _under(*label, self.look.wide, strands)

    def draw_ground(self, pen: Pen, area: Rect, hidden: wallpaper.Hidden | None = None) -> None:
        """The colour and pattern over `area`, which is centred on the origin."""
        look, signs = self.look, self.back.signs
        if self.has_wallpaper:
            wallpaper.draw(pen, look, self.pattern, self.set_mark, area, signs, hidden)
        else:
            self.pattern.draw(pen, look.ink, self.set_mark.colour, area, signs)

    def draw_ribbon(self, pen: Pen, area: Rect) -> None:
        ribbons.draw(pen, self.look, self.set_mark, area)

    def draw_title(self, pen: Pen) -> None:
        if self.symbol:
            self._roundels(pen, self.symbol)
        else:
            self.draw_medallion(pen, self.needs_plaque(pen.typeface))

    def draw_badge(self, pen: Pen, y: float) -> None:
        """The set's number beside a pack. Beside a motif, it would read as a card's value."""
        fill, colour = label_colours(self.look, self.set_mark)
        plate = Rect.around(0, y, *self.badge_size)

        def empty(pen: Pen) -> None:
            with pen.at():
                pen.shape(box(plate, 2.4), fill, CURRENT, 0.5)
            for step in (1, 0, -1):
                card = Rect.around(plate.left + 6.8 + step * 1.15, y + step * 0.85, 4.8, 6.6)
                with pen.at():
                    pen.shape(box(card, 0.8), fill if step >= 0 else CURRENT, CURRENT, 0.45)

        pen.choose(colour)
        pen.stamp(("badge", plate), plate.grown(1), empty)
        digits = str(self.set_mark.number)
        middle = y + 0.6 * reads_upside_down(digits)
        room = Rect(plate.left + 12.6, middle - 3.4, plate.right - 2.6, middle + 3.4)
        numeral(pen, digits, room, colour)

    def draw_end(self, pen: Pen) -> None:
        """The upper end of a numbered set's back."""
        if self.back.covered:  # A whole ribbon would spoil the picture.
            with pen.at(0, _BADGE_HEIGHT):
                ribbons.draw_strand(pen, self.look, self.set_mark, 50)
        self.draw_badge(pen, _BADGE_HEIGHT)

    def _drawing_room(self) -> Rect:
        """Of the drawing's own shape, well inside the cut, and clear of a set's badges."""
        assert self.back.image
        room = self.look.area.grown(-_AROUND_A_DRAWING)
        if self.set_mark.number:
            between = Size(2 * _BADGE_HEIGHT - 16, min(room.size))
            room = Rect.around(0, 0, *(between if self.look.wide else between.turned()))
        return contained(self.back.image, room.grown(-2), self.back.fitting.turn).grown(2)

    def draw(self, pen: Pen, reach: float) -> None:
        """The ground runs `reach` past the trim."""
        look, back, set_mark = self.look, self.back, self.set_mark
        if back.image and back.covered:
            if back.colour:  # It shows through a picture's clear parts.
                grey = encoded(set_mark.colour.luminance)
                ground = set_mark.colour if look.ink.colour else Colour(grey, grey, grey)
                pen.shape(box(look.trim.grown(reach)), ground)
            fitting = back.fitting._replace(fill=True) if back.original else back.fitting
            cover_card(pen, look, back.image, fitting, reach, back=True)
        with pen.at(scale=look.scale):
            if not back.covered:
                area = look.area.grown(reach / look.scale)
                self.draw_ground(pen, area, self._under_labels())
                if set_mark.number:
                    self.draw_ribbon(pen, area)
            if back.notice:
                self._notice(pen, back.notice)
                return
            if not back.image:
                self.draw_title(pen)
            elif not back.covered:
                edge = None if look.ink.fills else set_mark.colour if look.ink.colour else BLACK
                draw_on_white(pen, back.image, self._drawing_room(), back.fitting.turn, edge)
            for turn in ((90, 270) if look.wide else (0, 180)) if set_mark.number else ():
                with pen.at(turn=turn):
                    self.draw_end(pen)
