"""A game's card that is mostly its picture. All that play needs is in a heading above it."""

from pikprint.art import tracks
from pikprint.art.face import Face
from pikprint.art.figures import numeral, reads_upside_down
from pikprint.art.look import Look
from pikprint.colours import WHITE, Colour
from pikprint.content.sides import Body, Choice, Track, Words
from pikprint.drawing.paths import circle
from pikprint.layout.geometry import Rect, Size

_FIGURES, _LARGE_FIGURES = 12.0, 17.0
_UNDER = 0.26
"""The room for an underline, as a share of the figures' height."""
_GAP = 1.2
_TRACK, _CHOICES = 0.3, 0.16
"""Their shares of the room under the heading."""
_BESIDE = 0.27
"""The heading's share of a wide card."""
_PANEL_EDGE = 5.4


def _figures(look: Look, large: bool) -> float:
    return _LARGE_FIGURES if (large or look.compact) and not look.wide else _FIGURES


def _divided(look: Look, body: Body, room: Rect, figures: float) -> tuple[Rect, Rect, Rect]:
    """The heading, the picture and the foot."""
    if look.wide:
        heading = room._replace(right=room.left + room.width * _BESIDE)
        rest = room._replace(left=heading.right + _GAP)
    else:
        heading = room._replace(bottom=room.top - 0.6 - figures * (1 + _UNDER))
        rest = room._replace(top=heading.bottom)
    share = _TRACK if isinstance(body, Track) else _CHOICES if isinstance(body, Choice) else 0
    foot = rest._replace(top=rest.bottom + rest.height * share)
    return heading, rest._replace(bottom=foot.top + (_GAP if share else 0)), foot


def picture_shape(look: Look, body: Body, large_figures: bool) -> Size:
    """Of the room that a drawing gets. Themes and long words change it a little."""
    room = look.area.grown(-_PANEL_EDGE)
    if isinstance(body, Words):
        across, down = (0.46, 1) if look.wide else (1, 0.78)
        return Size(room.width * across, room.height * down)
    return _divided(look, body, room, _figures(look, large_figures))[1].size


def _emblem(face: Face, x: float, y: float, radius: float) -> None:
    face.pen.shape(circle(x, y, radius), WHITE if face.ink.fills else None)
    face.motif(x, y, radius * 0.74)


def _number(face: Face, room: Rect, colour: Colour) -> None:
    if face.side.dots:
        radius = min(room.height * 0.4, room.width / (2.5 * face.side.dots))
        face.dots(*room.centre, radius, colour, across=True)
    else:
        # With no line under them, figures stand in the middle of the heading.
        drop = 0 if reads_upside_down(face.side.numeral) else room.height * _UNDER / 4
        numeral(face.pen, face.side.numeral, room.moved(0, -drop), colour)


def _above(face: Face, room: Rect, colour: Colour, height: float) -> None:
    """The number is in the corner that shows in a fanned hand."""
    side, typeface, radius = face.side, face.pen.typeface, height * 0.2 + 2.6
    x, y = room.right - radius - 0.4, room.centre[1] + 0.6
    for draw in [_emblem] * (not side.dots) + [Face.star] * side.star:
        draw(face, x, y, radius)
        x -= 2 * radius + _GAP
    left, right = room.left + 1, x + radius
    natural = height * (side.dots or typeface.width(side.numeral, True) / typeface.rise("0"))
    width = min(natural, (right - left) * (0.45 if side.caption else 1))
    _number(face, Rect(left, room.top - 0.6 - height, left + width, room.top - 0.6), colour)
    if not side.caption:
        return
    band = Rect(left + width + 0.6, y - 3.7, right, y + 3.7)
    if side.dots:
        words = room._replace(left=band.left + 0.6, right=band.right - 0.6)
        face.write(side.caption, words, 5, colour, True)
    else:
        face.ribbon(side.caption, band, 5)


def _beside(face: Face, room: Rect, colour: Colour, height: float) -> None:
    side, x, radius = face.side, room.centre[0], 5.0
    _number(face, Rect.around(x, room.top - 1 - height / 2, room.width - 2, height), colour)
    y = room.bottom + radius
    for draw in [_emblem] * (not side.dots) + [Face.star] * side.star:
        draw(face, x, y, radius)
        y += 2 * radius + _GAP
    band = room._replace(bottom=y - radius, top=room.top - height * (1 + _UNDER) - 1)
    if side.caption and side.dots:
        face.write(side.caption, band, 5, colour, True)
    elif side.caption:
        face.ribbon(side.caption, band._replace(bottom=band.top - 7.4), 5)


def draw(face: Face, room: Rect, colour: Colour, large_figures: bool) -> None:
    body, figures = face.side.body, _figures(face.look, large_figures)
    heading, picture, foot = _divided(face.look, body, room, figures)
    if face.look.compact and (caption := face.side.caption):  # The heading has no room for it.
        band = picture._replace(top=picture.bottom + 9)
        face.ribbon(caption, band, 6)
        face = face._replace(side=face.side._replace(caption=None))
        picture = picture._replace(bottom=band.top + _GAP)
    (_beside if face.look.wide else _above)(face, heading, colour, figures)
    face.mount(picture)
    if isinstance(body, Track):
        tracks.in_rows(face, body, foot)
    elif isinstance(body, Choice):
        face.write("\u00a0 ".join(body.numbers), foot, 5, colour, bold=True)
