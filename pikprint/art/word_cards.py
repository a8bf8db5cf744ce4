"""A card of words and a picture, on a theme's panel."""

from __future__ import annotations

from pikprint.art.face import Face
from pikprint.art.figures import numeral
from pikprint.art.motifs import draw_motif
from pikprint.colours import WHITE, Colour
from pikprint.content.sides import Words
from pikprint.drawing.pictures import contain
from pikprint.drawing.text import fitted
from pikprint.layout.geometry import Rect

_BRIEF_TITLE = 24


def draw(face: Face, words: Words, room: Rect, colour: Colour) -> None:
    """From the top: number, picture, title, text. The room is shared among those present."""
    image = face.front.image
    needs = fitted(face.pen.typeface, words.text, room._replace(top=1e4), 4, face.look.least_type)
    shares = {
        "number": 2.2 if words.numeral else 0,
        "image": 5 if image else 0,
        "title": 1.5 if words.title else 0,
        "text": min(6, max(1, needs.height / 10)) if words.text and needs else bool(words.text),
    }
    brief = shares["text"] <= 1 and len(words.title) <= _BRIEF_TITLE and not words.numeral
    if not image and (brief or not (words.text and words.title)):
        # A few words leave room for the colour's motif.
        for y in (room.top - 4.5, room.bottom + 4.5):
            if colour == WHITE:  # The motif's own colour would be lost on so dark a panel.
                draw_motif(face.pen, face.suit.motif, 0, y, 3.4, WHITE)
            else:
                face.motif(0, y, 3.4)
        room = room._replace(top=room.top - 9, bottom=room.bottom + 9)
        if words.text and words.title:
            room = Rect.around(*room.centre, room.width, min(room.height, 36))
    top, unit = room.top, room.height / sum(shares.values())
    for part, share in shares.items():
        band = room._replace(top=top, bottom=top - share * unit)
        top = band.bottom
        if part == "image" and image:
            contain(face.pen, image, band.grown(-0.5))
        elif part == "number" and words.numeral.isdecimal() and len(words.numeral) < 7:
            height = min(24, band.height * 0.7)
            numeral(face.pen, words.numeral, Rect.around(*band.centre, band.width, height), colour)
        elif part == "number" and share:
            face.write(words.numeral, band, 24, colour, bold=True)
        elif part == "title" and share:
            face.write(words.title, band, 9 if image or words.text else 16, colour, bold=True)
        elif share:
            face.write(words.text, band, 5, colour)
