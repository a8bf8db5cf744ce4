"""A back is the same upside down, and has no frame to show up duplex drift.

Cards that were printed by version 1.0 need replacements with the very same back, so whatever
`Back.original` draws must stay as it is.
"""

from __future__ import annotations

from math import hypot

from pikprint.art import ribbons, wallpaper
from pikprint.art.face import cover_card
from pikprint.art.figures import numeral
from pikprint.art.look import Look
from pikprint.art.patterns import REDRAWN, Pattern
from pikprint.art.sets import SetMark, draw_badge, label_colours
from pikprint.colours import WHITE, Colour, encoded
from pikprint.content.sides import Back
from pikprint.drawing.fonts.typeface import Typeface
from pikprint.drawing.lines import fitted, write
from pikprint.drawing.paths import box, circle, line
from pikprint.drawing.pen import CURRENT, Pen
from pikprint.layout.geometry import Point, Rect
from pikprint.messages import tr

_MEDALLION = 19.0
_LONG_TITLE = 16
_LONGEST_SYMBOL = 3
_BADGE_HEIGHT, _ORIGINAL_BADGE_HEIGHT = 33.0, 31.5
_PLAQUE = Rect.around(0, 0, 52, 44)
_CLEAR = 2.6
"""Between a label and the nearest sign of the wallpaper."""
_THE_BACK = tr("the back")


def _symbol(back: Back) -> str | None:
    return back.symbol if back.symbol and len(back.symbol) <= _LONGEST_SYMBOL else None


def _least_type(look: Look, back: Back) -> float:
    return look.scaled_least_type if back.original else look.least_type


def _radius(back: Back) -> float:
    return _MEDALLION if len(back.title) < _LONG_TITLE else _MEDALLION + 1.5


def _title_room(radius: float) -> Rect:
    return Rect.around(0, radius * 0.36, radius * 1.16, radius * 0.54)


def _needs_plaque(typeface: Typeface, look: Look, back: Back) -> bool:
    """The title is too long to be read in a medallion."""
    if back.original or _symbol(back):
        return False
    least = look.least_type
    return not fitted(typeface, back.title, _title_room(_radius(back)), least, least, True)


def _has_wallpaper(look: Look, back: Back, set_mark: SetMark) -> bool:
    return not back.original and bool(set_mark.number or not look.ink.colour)


def differs(typeface: Typeface, look: Look, back: Back, set_mark: SetMark) -> bool:
    """Whether this back is unlike the one that `Back.original` gives."""
    if back.original:
        return False
    if set_mark.number:
        return True
    if back.image or back.own or back.laid_out:
        return False
    redrawn = _symbol(back) or any(sign in REDRAWN for sign in back.signs)
    return bool(redrawn or not look.ink.colour or _needs_plaque(typeface, look, back))


def _divider(pen: Pen) -> None:
    pen.shape(line([(-3.5, 0), (-1.6, 0)]) + line([(1.6, 0), (3.5, 0)]), None, CURRENT, 0.35)
    pen.shape(circle(0, 0, 0.6), CURRENT)


def _label(pen: Pen, look: Look, set_mark: SetMark, outline: str) -> None:
    """An empty label. Its words take the current colour."""
    fill, colour = label_colours(look, set_mark)
    edge = None if look.ink.fills else CURRENT
    pen.choose(colour)
    pen.stamp(outline, look.area, lambda pen: pen.shape(outline, fill, edge, 0.35))


def _medallion(pen: Pen, look: Look, pattern: Pattern, back: Back, set_mark: SetMark) -> None:
    radius, plaque = _radius(back), _needs_plaque(pen.typeface, look, back)
    room = _PLAQUE.grown(-3)._replace(bottom=1.5) if plaque else _title_room(radius)

    def words(pen: Pen) -> None:
        rule = box(_PLAQUE.grown(-1.6), 3.6) if plaque else circle(0, 0, radius * 0.85)
        pen.shape(rule, stroke=CURRENT, width=0.3)
        _divider(pen)
        for turn in (0, 180):
            with pen.at(turn=turn):
                if symbol := _symbol(back):
                    numeral(pen, symbol, room.moved(0, 0.8).grown(-0.4), CURRENT)
                else:
                    least = _least_type(look, back)
                    write(pen, back.title, room, 14, CURRENT, True, least=least, where=_THE_BACK)

    _label(pen, look, set_mark, box(_PLAQUE, 5) if plaque else pattern.medallion(radius))
    pen.stamp("medallion words", look.area, words)


def _roundel(look: Look, set_mark: SetMark) -> tuple[Point, float]:
    """The centre and radius of the upright one of two."""
    away, radius = (13.2, 11.2) if set_mark.number else (18.5, 14.5)
    return ((-away, 0) if look.wide else (0, away)), radius


def _roundels(pen: Pen, look: Look, pattern: Pattern, symbol: str, set_mark: SetMark) -> None:
    """A symbol and its inverted twin read as one sign unless each has a frame of its own."""
    centre, radius = _roundel(look, set_mark)

    def words(pen: Pen) -> None:
        pen.shape(circle(0, 0, radius * 0.82), stroke=CURRENT, width=0.3)
        numeral(pen, symbol, Rect.around(0, 0, radius * 1.2, radius * 0.86), CURRENT)

    for turn in (0, 180):
        with pen.at(turn=turn), pen.at(*centre):
            _label(pen, look, set_mark, pattern.medallion(radius))
            pen.stamp(("roundel", radius), look.area, words)


def _notice(pen: Pen, look: Look, back: Back, notice: tuple[str, str], set_mark: SetMark) -> None:
    """The deck's own ground stays at the edges, so that drift marks no neighbour."""
    plate, (heading, line_below) = look.area.grown(-6), notice

    def words(pen: Pen) -> None:
        pen.shape(box(plate, 3), WHITE, look.ink.text, 0.35)
        eighth = (plate.height - (20 if set_mark.number else 0)) / 8
        least = _least_type(look, back)

        def row(text: str, middle: float, height: float, size: float, bold: bool) -> None:
            room = Rect.around(0, plate.top - middle * eighth, plate.width - 6, height * eighth)
            write(pen, text, room, size, look.ink.text, bold, least=least, where=_THE_BACK)

        row(back.title, middle=1.6, height=2.2, size=11, bold=True)
        row(heading, middle=4.2, height=2.4, size=6, bold=True)
        row(line_below, middle=6.5, height=1.8, size=4.2, bold=False)

    pen.stamp((notice, bool(set_mark.number)), look.area, words)
    if set_mark.number:
        draw_badge(pen, look, set_mark, plate.bottom + 11)


def draw_ground(
    pen: Pen,
    look: Look,
    pattern: Pattern,
    back: Back,
    set_mark: SetMark,
    area: Rect,
    hidden: wallpaper.Hidden | None = None,
) -> None:
    """The colour and pattern over `area`, which is centred on the origin."""
    if _has_wallpaper(look, back, set_mark):
        wallpaper.draw(pen, look, pattern, set_mark, area, back.signs, hidden)
    else:
        signs = back.signs if back.original else [REDRAWN.get(one, one) for one in back.signs]
        pattern.draw(pen, look.ink, set_mark.colour, area, signs)


def _under_labels(look: Look, back: Back, set_mark: SetMark) -> wallpaper.Hidden:
    (x, y), radius = _roundel(look, set_mark) if _symbol(back) else ((0, 0), _radius(back))
    ribbon = ribbons.distance(look, set_mark) if set_mark.number else None

    def hidden(u: float, v: float) -> bool:
        if min(hypot(u - x, v - y), hypot(u + x, v + y)) < radius + _CLEAR:
            return True
        across, along = (v, u) if look.wide else (u, v)
        under_badge = abs(across) < 13 and abs(abs(along) - _BADGE_HEIGHT) < 8.5
        return ribbon is not None and (under_badge or ribbon(u, v) < 1)

    return hidden


def _badges(pen: Pen, look: Look, back: Back, set_mark: SetMark) -> None:
    away = _ORIGINAL_BADGE_HEIGHT if back.original else _BADGE_HEIGHT
    for turn in (90, 270) if look.wide else (0, 180):
        with pen.at(turn=turn):
            if back.image and not back.original:  # A whole ribbon would spoil the picture.
                with pen.at(0, away):
                    ribbons.draw_strand(pen, look, set_mark, 50)
            draw_badge(pen, look, set_mark, away)


def draw(
    pen: Pen, look: Look, pattern: Pattern, back: Back, set_mark: SetMark, reach: float
) -> None:
    """The ground runs `reach` past the trim."""
    if back.image:
        if back.colour:  # It shows through a picture's clear parts.
            grey = encoded(set_mark.colour.luminance)
            pen.shape(
                box(look.trim.grown(reach)),
                set_mark.colour if look.ink.colour else Colour(grey, grey, grey),
            )
        cover_card(pen, look, back.image, back.fitting, reach)
    with pen.at(scale=look.scale):
        if not back.image:
            area = look.area.grown(reach / look.scale)
            hidden = _under_labels(look, back, set_mark)
            draw_ground(pen, look, pattern, back, set_mark, area, hidden)
            if set_mark.number and not back.original:
                ribbons.draw(pen, look, set_mark, area)
        if back.notice:
            _notice(pen, look, back, back.notice, set_mark)
            return
        if not back.image:
            if not back.original and (symbol := _symbol(back)):
                _roundels(pen, look, pattern, symbol, set_mark)
            else:
                _medallion(pen, look, pattern, back, set_mark)
        if set_mark.number:
            _badges(pen, look, back, set_mark)
