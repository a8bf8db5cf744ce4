"""Words and a picture, sharing the room that a card gives them."""

from collections.abc import Sequence
from math import fsum, sqrt
from typing import NamedTuple

from pikprint.art.face import Face
from pikprint.art.figures import numeral
from pikprint.art.motifs import draw_motif
from pikprint.colours import WHITE, Colour
from pikprint.content.sides import Words
from pikprint.drawing.lines import ANY_HEIGHT, fitted, sizes
from pikprint.drawing.pictures.placing import contained
from pikprint.layout.geometry import Rect
from pikprint.text.markup import FIGURE, Figure, spans

_LARGEST_TITLE, _TITLE_WITH_OTHERS, _LARGEST_TEXT = 16, 11, 5.2
_LONE_FIGURE, _LEAST_SHRUNK = 26, 0.7
_LONE_PICTURE = 44
_SMALL_FIGURES = ("fraction", "pie", "bar", "motif", "tex", "power", "sup", "sub", "ruby")
_GAP = 2.5
_LEAST_PICTURE = 0.42
"""Its share of the room, however long the words are."""
_MOTIF = 2.6
_MOST_LARGE_DIGITS = 6


class _Text(NamedTuple):
    words: str
    size: float
    bold: bool


def _heights(face: Face, parts: Sequence[_Text], room: Rect) -> list[float]:
    """What each part would like; where that is too much, all give way together."""
    typeface, least = face.pen.typeface, face.look.least_type

    def needs(part: _Text, size: float) -> float:
        lines = fitted(
            typeface, part.words, room._replace(top=ANY_HEIGHT), max(least, size), least, part.bold
        )
        return lines.height if lines else room.height

    # Large type gives way first.
    for scale in sizes(1, 0.1, step=0.88):
        heights = [
            needs(part, max(part.size * scale, min(part.size, 4) * sqrt(scale))) for part in parts
        ]
        if fsum(heights) <= room.height:
            return heights
    return [height * room.height / fsum(heights) for height in heights]


def _title_size(face: Face, title: str, room: Rect, alone: bool) -> float:
    """A fraction or a pie by itself is the card's picture. Words shrink a little to save a line."""
    size = _LARGEST_TITLE if alone else _TITLE_WITH_OTHERS
    paragraphs = face.pen.typeface.paragraphs(title, True)
    if len(paragraphs) != 1 or not paragraphs[0].whole.width:
        return size
    if alone and paragraphs[0].text == FIGURE:
        ((figure, _), *_) = spans(title)
        is_small = isinstance(figure, Figure) and figure.kind in _SMALL_FIGURES
        return _LONE_FIGURE if is_small else _LONE_PICTURE
    on_one_line = room.width / paragraphs[0].whole.width
    return min(size, on_one_line) if on_one_line >= _LEAST_SHRUNK * size else size


def _motif(face: Face, room: Rect, colour: Colour) -> Rect:
    """At the top. Gives the room below."""
    x, y = room.centre[0], room.top - _MOTIF
    if colour == WHITE:  # The motif's own colour would be lost on so dark a panel.
        draw_motif(face.pen, face.suit.motif, x, y, _MOTIF, WHITE)
    else:
        face.motif(x, y, _MOTIF)
    return room._replace(top=room.top - 2 * _MOTIF - 1)


def draw(face: Face, words: Words, room: Rect, colour: Colour) -> None:
    """From the top: number, picture, title, text. On a wide card the picture is beside them."""
    if words.motif or (words.colour_matters and not face.look.ink.colour):
        room = _motif(face, room, colour)
    image = face.side.image
    alone = not (image or words.text or words.numeral)
    wanted = [
        _Text(words.numeral, 16 if image else 30, True),
        _Text(words.title, _title_size(face, words.title, room, alone), True),
        _Text(words.text, _LARGEST_TEXT if words.title or words.numeral or image else 7, False),
    ]
    parts = [part for part in wanted if part.words]
    if image and (face.look.wide or not parts):
        half = room.width * 0.46 if parts else room.width
        face.picture(room._replace(right=room.left + half))
        room, image = room._replace(left=room.left + half + _GAP), None
    if not parts:
        return
    gaps = _GAP * (len(parts) if image else len(parts) - 1)
    for_words = room.height * (1 - _LEAST_PICTURE if image else 1) - gaps
    heights = _heights(face, parts, room._replace(top=room.bottom + for_words))
    rows: list[tuple[_Text | None, float]] = list(zip(parts, heights, strict=True))
    if image:
        free = Rect(0, 0, room.width, room.height - gaps - fsum(heights))
        fill, turn, _ = face.side.fitting
        picture = free if fill or image.drawing else contained(image, free, turn)
        rows.insert(1 if words.numeral else 0, (None, picture.height))
    top = room.centre[1] + (fsum(height for _, height in rows) + gaps) / 2
    for part, height in rows:
        band, top = room._replace(top=top, bottom=top - height), top - height - _GAP
        if part is None:
            face.picture(band)
        elif part is wanted[0] and part.words.isdecimal() and len(part.words) <= _MOST_LARGE_DIGITS:
            figures = Rect.around(*band.centre, band.width, band.height * 0.66)
            numeral(face.pen, part.words, figures, colour)
        else:
            face.write(part.words, band, part.size, colour, part.bold)
