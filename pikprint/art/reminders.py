"""Reference cards and blank spares, which look alike in every theme."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil

from pikprint.art.face import Face
from pikprint.art.figures import draw_tile, numeral
from pikprint.art.sets import SetStyle, label_colours
from pikprint.colours import WHITE
from pikprint.content.sides import STAR_SIGN, Blank, DigitRow, Reminder
from pikprint.drawing.paths import box, circle
from pikprint.layout.geometry import Rect

_TEXT, _COMPACT_TEXT = 3.7, 4.3


def _headed(face: Face, heading: str) -> Rect:
    fill, colour = label_colours(face.look, SetStyle(face.look.back_colour))
    face.pen.shape(box(face.inside, 3), fill, face.look.heading_colours.edge or colour, 0.35)
    band = face.inside.grown(-1.6)._replace(bottom=face.inside.top - 11.6)
    face.pen.shape(box(band, 2), colour if face.ink.fills else None)
    face.write(heading, band.grown(-1), 5.6, WHITE if face.ink.fills else colour, bold=True)
    margin = 1.4 if face.look.compact else 2.6
    return face.inside.grown(-margin)._replace(top=band.bottom - 1.5)


def _rows(face: Face, room: Rect, rows: Sequence[tuple[str, str]]) -> None:
    """Each row is a sign and its words, which get room by their length."""
    unit = room.height / sum(len(words) + 25 for _, words in rows)
    size = _COMPACT_TEXT if face.look.compact else _TEXT
    for sign, words in rows:
        band = room._replace(bottom=room.top - (len(words) + 25) * unit)
        room = room._replace(top=band.bottom)
        x, y = band.left + 3.6, band.centre[1]
        if sign == STAR_SIGN:
            face.star(x, y, 3.4)
        elif sign:
            deep, solid = face.look.heading_colours.deep, face.ink.fills
            face.pen.shape(circle(x, y, 3.3), deep if solid else None, deep)
            numeral(face.pen, sign, Rect.around(x, y, 4.8, 3.3), WHITE if solid else deep)
        face.write(words, band._replace(left=band.left + 8.6), size, face.ink.text, align="left")


def _digits(face: Face, room: Rect, digits: DigitRow) -> None:
    count = len(digits.tiles)
    columns = 5 if count <= 40 and not face.look.wide else 10
    rows = ceil(count / columns) + 1
    pitch = min(room.width / columns, room.height / rows)
    left, top = -columns * pitch / 2, room.centre[1] + rows * pitch / 2
    heading = Rect(left + 0.6, top - pitch, -left, top)
    face.write(digits.lead, heading, pitch * 0.8, face.ink.text, bold=True, align="left")
    for place, tile in enumerate(digits.tiles):
        row, column = divmod(place, columns)
        x, y = left + (column + 0.5) * pitch, top - (row + 1.5) * pitch
        if tile:
            draw_tile(face.pen, face.look, tile, Rect.around(x, y, pitch * 0.9, pitch * 0.9))


def draw(face: Face, reminder: Reminder) -> None:
    room = _headed(face, reminder.heading)
    if reminder.digits:
        _digits(face, room, reminder.digits)
    else:
        with face.pen.in_reading_direction():
            _rows(face, room, reminder.rows)


def draw_blank(face: Face, blank: Blank) -> None:
    face.pen.shape(box(face.inside, 3), stroke=face.ink.rule, width=0.3)
    foot = face.inside.grown(-2)._replace(top=face.inside.bottom + 7)
    face.write(blank.foot, foot, 2.8, face.ink.text)
