"""The layout of small cards: one large numeral, in the corner that shows in a fanned hand."""

from math import ceil, sqrt

from pikprint.art import tracks
from pikprint.art.arrangements import grid
from pikprint.art.face import Face
from pikprint.art.figures import numeral
from pikprint.colours import WHITE, Colour
from pikprint.content.sides import Choice, Count, Track
from pikprint.drawing.paths import box, circle
from pikprint.layout.geometry import Rect

_FIGURES = 21.0
_UNDERLINE = 5.6
_EMBLEM = 6.2
_CAPTION = 8.6


def _heading(face: Face, room: Rect, colour: Colour) -> Rect:
    """The numeral, with the star or motif and any caption beside it. Gives the room below."""
    words = face.side.numeral
    natural = _FIGURES * face.pen.typeface.width(words, True) / face.pen.typeface.rise("0")
    width = min(natural, room.width - 2 * _EMBLEM - 2.5)
    figures = Rect(room.left, room.top - 1 - _FIGURES, room.left + width, room.top - 1)
    numeral(face.pen, words, figures, colour)
    x, y = room.right - _EMBLEM, room.top - _EMBLEM - 0.5
    if face.side.star:
        face.star(x, y, _EMBLEM)
        # A caption lies under the star, but only beside a narrow numeral.
        x, y = (x - 2 * _EMBLEM - 1, y) if face.side.caption else (x, y - 2 * _EMBLEM - 1)
    # Beside motifs that are there to be counted, it would be counted too.
    if face.side.image or not isinstance(face.side.body, Count):
        face.pen.shape(circle(x, y, _EMBLEM), WHITE if face.ink.fills else None)
        face.motif(x, y, _EMBLEM * 0.72)
    below = room._replace(top=figures.bottom - _UNDERLINE)
    if face.side.caption:
        band = Rect(figures.right + 3, below.top + 2.5, room.right, below.top + 2.5 + _CAPTION)
        face.ribbon(face.side.caption, band, 5.6)
    return below


def _beside_picture(face: Face, room: Rect) -> Rect:
    """A card's own picture takes the top of `room`. Gives the rest."""
    if not face.side.image:
        return room
    rest = room._replace(top=room.bottom + room.height * 0.58)
    face.mount(room._replace(bottom=rest.top + 1.5))
    return rest


def count(face: Face, room: Rect, colour: Colour) -> Rect | None:
    """Gives the room for the theme's motifs, unless the card's own picture has taken it."""
    room = _heading(face, room, colour)
    if not face.side.image:
        return room
    face.mount(room)
    return None


def track(face: Face, track: Track, room: Rect, colour: Colour) -> None:
    """Rows of decimals can be half as large again as a ring of them."""
    tracks.in_rows(face, track, _beside_picture(face, _heading(face, room, colour)))


def choice(face: Face, choice: Choice, room: Rect, colour: Colour) -> None:
    radius = 7.5
    x = room.left + 1 + radius * (1 + 1.25 * (face.side.dots - 1))
    face.dots(x, room.top - radius - 1, radius, colour, across=True)
    room = room._replace(top=room.top - 2 * radius - 3)
    caption = room._replace(bottom=room.top - 13)
    face.write(face.side.caption or "", caption, 6, colour, bold=True)
    plate = _beside_picture(face, room._replace(top=caption.bottom - 1))
    face.pen.shape(box(plate, 3), WHITE)
    room, total = plate.grown(-1.2), max(1, len(choice.numbers))
    rows = max(1, round(sqrt(total * room.height / room.width)))
    columns = ceil(total / rows)
    pitch = min(room.width / columns, room.height / rows)
    across = min(pitch * 1.15, room.width / columns)
    places = grid(len(choice.numbers), columns, (across, pitch), room.centre)
    for words, (x, y) in zip(choice.numbers, places, strict=True):
        face.pen.shape(circle(x, y, pitch * 0.47), face.tones.tint, face.tones.edge, 0.3)
        figures = Rect.around(x, y, pitch * 0.68, pitch * 0.42)
        numeral(face.pen, words, figures, face.ink.text, underline=False)
