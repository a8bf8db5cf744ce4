"""The lines on things that are cut out and folded, and their legend."""

from collections.abc import Iterable

from pikprint.art.artist import Artist
from pikprint.colours import BLACK, WHITE
from pikprint.drawing.lines import write
from pikprint.drawing.paths import line
from pikprint.drawing.pen import PT, Pen
from pikprint.layout.geometry import Line, Rect

_DASH = (1.6, 1.2)


def draw_cuts(pen: Pen, cuts: Iterable[Line]) -> None:
    pen.shape("".join(map(line, cuts)), stroke=BLACK, width=0.3)


def draw_folds(pen: Pen, artist: Artist, folds: Iterable[Line]) -> None:
    path = "".join(map(line, folds))
    pen.shape(path, stroke=WHITE if artist.ink.fills else None, width=0.35)
    pen.shape(path, stroke=BLACK, width=0.2, dash=_DASH, soft=False)


def draw_legend(pen: Pen, artist: Artist, room: Rect) -> None:
    lang, size = artist.lang, 7 * PT

    def draw(pen: Pen) -> None:
        x, y = room.left, room.centre[1]
        for key, dash, width in (("box.cut", (), 0.3), ("box.fold", _DASH, 0.2)):
            pen.shape(line([(x, y), (x + 7.2, y)]), None, BLACK, width, dash, soft=False)
            label = room._replace(left=x + 8.5, right=x + 30)
            write(pen, lang(key), label, size, BLACK, align="left")
            x += 31
        write(pen, lang("sheet.scale"), room._replace(left=x), size, BLACK, align="right")

    with pen.in_reading_direction(room.centre[0]):
        pen.stamp(("legend", room), room.grown(1), draw)
