"""A back with a card's own words or picture. Like every back it has no frame to show up drift."""

from itertools import product
from math import ceil
from random import Random

from pikprint.art import word_cards
from pikprint.art.face import Face
from pikprint.art.figures import numeral
from pikprint.art.inks import Ink
from pikprint.art.look import Look
from pikprint.art.motifs import draw_motif
from pikprint.art.sets import SetMark, label_colours
from pikprint.colours import WHITE, Colour
from pikprint.content.sides import Words
from pikprint.drawing.paths import box, curve
from pikprint.drawing.pen import CURRENT, Pen
from pikprint.layout.geometry import Rect

_MARGIN = 6.5
_TILE = 21.0
_VEIL = Colour.hex("C3CAD9")


def draw_veil(pen: Pen, ink: Ink, area: Rect) -> None:
    """Pale strokes the size of letters, among which an answer cannot be read through the paper."""

    def tile(pen: Pen) -> None:
        rng, strokes = Random(0), ""
        for column, row in product(range(10), repeat=2):
            x, y = ((n + rng.random()) * _TILE / 10 - _TILE / 2 for n in (column, row))
            points = [(x + rng.uniform(-2.2, 2.2), y + rng.uniform(-2.2, 2.2)) for _ in range(4)]
            strokes += curve(points[0], [part for point in points[1:] for part in point])
        pen.shape(strokes, stroke=CURRENT, width=0.5)

    def tiles(pen: Pen) -> None:
        columns, rows = ceil(area.width / _TILE / 2), ceil(area.height / _TILE / 2)
        for column, row in product(range(-columns, columns + 1), range(-rows, rows + 1)):
            with pen.at(area.centre[0] + column * _TILE, area.centre[1] + row * _TILE):
                pen.stamp("veil", Rect.around(0, 0, _TILE + 6, _TILE + 6), tile)

    pen.choose(_VEIL if ink.colour else Colour(0.78, 0.78, 0.78))
    pen.stamp(("veil", area), area, tiles)


def draw_set_mark(pen: Pen, look: Look, set_mark: SetMark) -> None:
    """Small, at the foot of a back that has no room for a badge."""
    if not set_mark.number:
        return

    def draw(pen: Pen) -> None:
        fill, colour = label_colours(look, set_mark)
        digits = str(set_mark.number)
        plate = Rect.around(0, look.area.bottom + 7, 9 + 3 * len(digits), 6.4)
        ink, ground, edge = (WHITE, colour, None) if look.ink.fills else (colour, fill, colour)
        pen.shape(box(plate, 3.2), ground, edge)
        x, y = plate.left + 3.8, plate.centre[1]
        draw_motif(pen, set_mark.symbol, x, y, 2.1, ink, ground=ground)
        room = Rect(plate.left + 6.6, plate.bottom + 1.5, plate.right - 2, plate.top - 1.5)
        numeral(pen, digits, room, ink, underline=False)

    with pen.at(scale=look.scale):
        pen.stamp(("set mark", set_mark), look.area, draw)


def draw_words(face: Face, words: Words, set_mark: SetMark, reach: float) -> None:
    pen, look = face.pen, face.look
    if not (words.title or words.text or face.side.image):
        return
    with pen.at(scale=look.scale):
        ground = look.area.grown(reach / look.scale)
        if look.hide_answers:
            draw_veil(pen, look.ink, ground)
        elif tint := face.tones.tint:
            pen.shape(box(ground), tint.towards(WHITE, 0.55))
        room = look.area.grown(-_MARGIN)
        if set_mark.number:
            room = room._replace(bottom=room.bottom + 5, top=room.top - 2)
        word_cards.draw(face, words, room, look.ink.text)
