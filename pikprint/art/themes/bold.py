"""Huge numerals and strong colours, for low vision."""

from __future__ import annotations

from math import ceil

from pikprint.art import decimals
from pikprint.art.face import Face, numeral, reads_upside_down
from pikprint.art.motifs import HAT, STAR, draw_motif
from pikprint.art.paths import box, circle, line
from pikprint.art.pen import CURRENT, Pen
from pikprint.art.pictures import contain
from pikprint.art.style import PITCH
from pikprint.colours import BLACK, WHITE, Colour
from pikprint.layout.geometry import Rect

BACKS = {"pik": Colour.hex("16181F"), "pi": Colour.hex("3A1470"), "custom": Colour.hex("0B3B45")}
SIGNS_ON: int | None = None

_CONTRAST = 7.6


def _fill(face: Face) -> Colour:
    base = face.suit.background
    # Yellow turns brown when dark, so it stays bright and takes black.
    return base.deepened(1.3 if base.yellowish and base.luminance > 0.4 else _CONTRAST)


def _ground(face: Face) -> Colour:
    """Fill the panel, and give the colour of all that stands on it."""
    if not face.ink.fills:
        width = 1.2 if face.ink.colour else 0.6
        face.pen.shape(box(face.inside.grown(-width / 2), 3), None, face.tones.edge, width)
        return BLACK
    face.pen.shape(box(face.inside, 3), _fill(face))
    return max(BLACK, WHITE, key=_fill(face).contrast)


def _motif(face: Face, x: float, y: float, radius: float, colour: Colour) -> None:
    shape = HAT if face.card.kind == "joker" else face.suit.motif
    if face.ink.fills:
        draw_motif(face.pen, shape, x, y, radius, colour, ground=_fill(face))
    else:
        draw_motif(face.pen, shape, x, y, radius, face.tones.bright, face.tones.accent)


def _top_line(face: Face, colour: Colour) -> Rect:
    """The index, motif and star. Gives the room left below them."""
    left, _, right, top = face.inside
    y = top - 7
    if face.card.kind == "dots":
        face.dots(left + 4 + 3 * face.card.number, y, 2.8, colour, across=True)
    else:
        words = str(face.card.number)
        width = 7 * min(2, len(words))
        numeral(face.pen, words, Rect.around(left + 2.6 + width / 2, y, width, 8), colour)
        _motif(face, right - 7.5, y, 4.6, colour)
    if face.scores:
        draw_motif(face.pen, STAR, 0, y - 0.2, 4.8, face.ink.gold if colour == WHITE else colour)
    return face.inside.grown(-2.6)._replace(top=top - 14)


def _centre(face: Face, room: Rect, colour: Colour) -> None:
    """The numeral as large as it can be, with the caption and any picture below it."""
    if face.caption:
        band = room._replace(top=room.bottom + min(13, room.height * 0.26))
        face.write(face.caption, band, 9, colour, bold=True)
        room = room._replace(bottom=band.top)
    if face.card.image:
        plate = room._replace(top=room.bottom + room.height * 0.55)
        face.pen.shape(box(plate, 2), WHITE)
        contain(face.pen, face.card.image, plate.grown(-1))
        room = room._replace(bottom=plate.top + 1)
    x, y = room.centre
    if face.card.kind == "dots":
        radius = min(room.height * 0.42, room.width / (3.2 if face.card.number == 1 else 4.9))
        face.dots(x, y, radius, colour, across=True)
    else:
        height = min(room.height * 0.78, 46)
        lift = 0.09 if reads_upside_down(str(face.card.number)) else 0.03
        figures = Rect.around(x, y + height * lift, room.width, height)
        numeral(face.pen, str(face.card.number), figures, colour)


def pik_number(face: Face) -> None:
    colour = _ground(face)
    _centre(face, _top_line(face, colour), colour)


def pik_dots(face: Face) -> None:
    colour = _ground(face)
    room = _top_line(face, colour)
    band = room._replace(top=room.bottom + room.height * 0.28)
    face.write("\u00a0 ".join(face.listed), band, 7, colour, bold=True)
    _centre(face, room._replace(bottom=band.top), colour)


def pi_digit(face: Face) -> None:
    colour = _ground(face)
    room = _top_line(face, colour)
    if face.style.wide:
        rows, room = room._replace(left=-8), room._replace(right=-10)
    else:
        rows = room._replace(top=room.bottom + 26)
        room = room._replace(bottom=rows.top + 1, top=room.top + (0 if face.card.image else 5))
    decimals.in_rows(face, rows)
    _centre(face, room, colour)


def panel(face: Face) -> tuple[Rect, Colour]:
    return face.inside.grown(-3.4), _ground(face)


def lattice(pen: Pen, area: Rect, filled: bool) -> None:
    """Broad diagonal stripes."""
    steps, far = ceil((area.right + area.top) / PITCH), area.top + PITCH
    stripes = "".join(
        line([(step * PITCH - far, -far), (step * PITCH + far, far)])
        for step in range(-steps, steps + 1)
    )
    pen.shape(stripes, stroke=CURRENT, width=PITCH * 0.35 if filled else 0.2)


def medallion(radius: float) -> str:
    return circle(0, 0, radius * 1.1)
