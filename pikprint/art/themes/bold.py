"""Huge numerals and strong colours, for low vision."""

from math import ceil

from pikprint.art import tracks
from pikprint.art.face import Face
from pikprint.art.figures import numeral, reads_upside_down
from pikprint.art.motifs import STAR, draw_motif
from pikprint.art.patterns import PITCH, Pattern
from pikprint.art.theme import Theme
from pikprint.colours import BLACK, WHITE, Colour
from pikprint.content.sides import Choice, Count, Track
from pikprint.drawing.paths import box, circle, line, polygon
from pikprint.drawing.pen import CURRENT, Pen
from pikprint.layout.geometry import Rect

_BACKS = (Colour.hex("16181F"), Colour.hex("3A1470"), Colour.hex("0B3B45"))
_CONTRAST = 7.6
_SPRIG = polygon([(-1.3, -0.7), (0.7, 1.3), (1.3, 0.7), (-0.7, -1.3)])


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
    shape = face.emblem
    if face.ink.fills:
        draw_motif(face.pen, shape, x, y, radius, colour, ground=_fill(face))
    else:
        draw_motif(face.pen, shape, x, y, radius, face.tones.motif, face.tones.accent)


def _top_line(face: Face, colour: Colour) -> Rect:
    """The index, motif and star. Gives the room left below them."""
    left, _, right, top = face.inside
    y = top - 7
    if face.side.dots:
        face.dots(left + 4 + 3 * face.side.dots, y, 2.8, colour, across=True)
    else:
        words = face.side.numeral
        width = 7 * min(2, len(words))
        numeral(face.pen, words, Rect.around(left + 2.6 + width / 2, y, width, 8), colour)
        _motif(face, right - 7.5, y, 4.6, colour)
    if face.side.star:
        draw_motif(face.pen, STAR, 0, y - 0.2, 4.8, face.ink.gold if colour == WHITE else colour)
    return face.inside.grown(-2.6)._replace(top=top - 14)


def _centre(face: Face, room: Rect, colour: Colour) -> None:
    """The numeral as large as it can be, with the caption and any picture below it."""
    if face.side.caption:
        band = room._replace(top=room.bottom + min(13, room.height * 0.26))
        face.write(face.side.caption, band, 9, colour, bold=True)
        room = room._replace(bottom=band.top)
    if face.side.image and room.width > 1.6 * room.height and face.look.wide:
        plate = room._replace(left=room.left + room.width * 0.45)
        face.mount(plate)
        room = room._replace(right=plate.left - 2)
    elif face.side.image:
        plate = room._replace(top=room.bottom + room.height * 0.55)
        face.mount(plate)
        room = room._replace(bottom=plate.top + 1)
    x, y = room.centre
    if face.side.dots:
        radius = min(room.height * 0.42, room.width / (3.2 if face.side.dots == 1 else 4.9))
        face.dots(x, y, radius, colour, across=True)
    else:
        height = min(room.height * 0.78, 46)
        lift = 0.09 if reads_upside_down(face.side.numeral) else 0.03
        figures = Rect.around(x, y + height * lift, room.width, height)
        numeral(face.pen, face.side.numeral, figures, colour)


def _count(face: Face, count: Count) -> None:
    colour = _ground(face)
    _centre(face, _top_line(face, colour), colour)


def _choice(face: Face, choice: Choice) -> None:
    colour = _ground(face)
    room = _top_line(face, colour)
    band = room._replace(top=room.bottom + room.height * 0.28)
    face.write("\u00a0 ".join(choice.numbers), band, 7, colour, bold=True)
    _centre(face, room._replace(bottom=band.top), colour)


def _track(face: Face, track: Track) -> None:
    colour = _ground(face)
    room = _top_line(face, colour)
    if face.look.wide:
        rows, room = room._replace(left=-8), room._replace(right=-10)
    else:
        rows = room._replace(top=room.bottom + 26)
        room = room._replace(bottom=rows.top + 1, top=room.top + (0 if face.side.image else 5))
    tracks.in_rows(face, track, rows)
    _centre(face, room, colour)


def _panel(face: Face) -> tuple[Rect, Colour]:
    return face.inside.grown(-3.4), _ground(face)


def _compact_panel(face: Face) -> tuple[Rect, Colour]:
    return face.inside.grown(-2.6), _ground(face)


def _lattice(pen: Pen, area: Rect, filled: bool) -> None:
    """Broad diagonal stripes."""
    steps, far = ceil((area.right + area.top) / PITCH), area.top + PITCH
    stripes = "".join(
        line([(step * PITCH - far, -far), (step * PITCH + far, far)])
        for step in range(-steps, steps + 1)
    )
    pen.shape(stripes, stroke=CURRENT, width=PITCH * 0.35 if filled else 0.2)


def _medallion(radius: float) -> str:
    return circle(0, 0, radius * 1.1)


THEME = Theme(
    about=str(__doc__),
    number=_count,
    choice=_choice,
    track=_track,
    panel=_panel,
    compact_panel=_compact_panel,
    pattern=Pattern(_BACKS, _lattice, _medallion, signs_on=None, sprig=_SPRIG),
    large_figures=True,
)
