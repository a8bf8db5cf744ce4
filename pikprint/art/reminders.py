"""Reference cards and blank spares, which look alike in every theme."""

from collections.abc import Sequence
from math import ceil, fsum

from pikprint.art.face import Face
from pikprint.art.figures import draw_tile, numeral
from pikprint.art.sets import SetMark, label_colours
from pikprint.colours import WHITE
from pikprint.content.sides import ARROW_SIGN, STAR_SIGN, Blank, DigitRow, Reminder
from pikprint.drawing.lines import Lines, fitted, sizes, too_long
from pikprint.drawing.paths import box, circle, line
from pikprint.layout.geometry import Rect
from pikprint.messages import tr

_TEXT, _COMPACT_TEXT = 4.2, 4.6
_SIGN, _AIR = 7.0, 0.5


def _headed(face: Face, heading: str) -> Rect:
    fill, colour = label_colours(face.look, SetMark(face.look.back_colour))
    face.pen.shape(box(face.inside, 3), fill, face.look.heading_colours.edge or colour, 0.35)
    band = face.inside.grown(-1.6)._replace(bottom=face.inside.top - 11.6)
    face.pen.shape(box(band, 2), colour if face.ink.fills else None)
    face.write(heading, band.grown(-1), 5.6, WHITE if face.ink.fills else colour, bold=True)
    margin = 1.4 if face.look.compact else 2.6
    return face.inside.grown(-margin)._replace(top=band.bottom - 1.5)


def _sign(face: Face, sign: str, x: float, y: float) -> None:
    if sign == STAR_SIGN:
        face.star(x, y, 3.4)
        return
    deep, solid = face.look.heading_colours.deep, face.ink.fills
    colour = WHITE if solid else deep
    face.pen.shape(circle(x, y, 3.3), deep if solid else None, deep)
    if sign == ARROW_SIGN:  # Drawn, so that it turns round with a right-to-left card.
        head = line([(x + 0.3, y + 1.4), (x + 1.7, y), (x + 0.3, y - 1.4)])
        face.pen.shape(line([(x - 1.7, y), (x + 1.7, y)]) + head, None, colour, 0.65)
    else:
        numeral(face.pen, sign, Rect.around(x, y, 4.8, 3.3), colour)


def _texts(face: Face, room: Rect, texts: Sequence[str]) -> list[Lines]:
    """All in one size: the largest that leaves room between them."""
    least = face.look.least_type
    for size in sizes(_COMPACT_TEXT if face.look.compact else _TEXT, least):
        found = [fitted(face.pen.typeface, one, room, size, size, tied=True) for one in texts]
        fitting = [lines for lines in found if lines]
        needed = fsum(max(_SIGN, lines.height + size * _AIR * (size > least)) for lines in fitting)
        if len(fitting) == len(texts) and needed <= room.height:
            return fitting
    raise too_long(max(texts, key=len), tr("its card"), least * face.pen.zoom)


def _rows(face: Face, room: Rect, rows: Sequence[tuple[str, str]]) -> None:
    """Each row is a sign and its words, with even space round it."""
    column = room._replace(left=room.left + 8.6)
    texts = _texts(face, column, [words for _, words in rows])
    heights = [max(_SIGN, lines.height) for lines in texts]
    air = (room.height - fsum(heights)) / len(rows)
    top = room.top - air / 2
    for (sign, _), lines, height in zip(rows, texts, heights, strict=True):
        y, top = top - height / 2, top - height - air
        if sign:
            _sign(face, sign, room.left + 3.6, y)
        lines.draw(face.pen, column.left, y + lines.height / 2, face.ink.text)


def _digits(face: Face, room: Rect, digits: DigitRow) -> None:
    count = len(digits.tiles)
    columns = 5 if count <= 40 and not face.look.wide else 10
    rows = ceil(count / columns) + 1
    pitch = min(room.width / (columns + 0.7 * digits.endless), room.height / rows)
    left = -(columns + 0.35 * digits.endless) * pitch / 2
    top = room.centre[1] + rows * pitch / 2
    heading = Rect(left + 0.6, top - pitch, -left, top)
    face.write(digits.lead, heading, pitch * 0.8, face.ink.text, bold=True, align="left")
    for place, tile in enumerate(digits.tiles):
        row, column = divmod(place, columns)
        x, y = left + (column + 0.5) * pitch, top - (row + 1.5) * pitch
        draw_tile(face.pen, face.look, tile, Rect.around(x, y, pitch * 0.9, pitch * 0.9))
    if digits.endless:
        face.pen.text(x + pitch / 2, y - pitch / 4, "…", pitch * 0.5, face.ink.text, bold=True)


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
