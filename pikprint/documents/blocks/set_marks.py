"""A set's mark and number, small enough for a list or a heading."""

from pikprint.art.artist import Artist
from pikprint.art.figures import numeral
from pikprint.art.motifs import draw_motif
from pikprint.art.sets import SetMark, label_colours
from pikprint.drawing.paths import box
from pikprint.drawing.pen import Pen
from pikprint.layout.geometry import Rect


def draw_set_mark(pen: Pen, artist: Artist, set_mark: SetMark, plate: Rect) -> None:
    """`plate` is about twice as wide as it is high."""
    fill, colour = label_colours(artist, set_mark)
    (x, y), height = plate.centre, plate.height
    with pen.unmirrored(x):
        edge = set_mark.colour if artist.ink.colour else colour
        weight = 0.09 if artist.ink.colour else 0.04
        pen.shape(box(plate, height / 2), fill, edge, height * weight)
        left = plate.left + height * 0.56
        draw_motif(pen, set_mark.symbol, left, y, height * 0.29, colour, ground=fill)
        room = Rect(
            left + height * 0.38, y - height * 0.23, plate.right - height * 0.26, y + height * 0.25
        )
        numeral(pen, str(set_mark.number), room, colour, underline=False)
