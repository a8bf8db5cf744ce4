"""Tokens for lives, and a strip of the decimals to follow along."""

from pikprint.art.artist import Artist
from pikprint.art.figures import draw_tile, numeral
from pikprint.art.motifs import draw_motif
from pikprint.colours import WHITE
from pikprint.content.sides import DigitRow
from pikprint.content.suits import SUITS
from pikprint.documents.blocks.page import Page, whole_words
from pikprint.documents.blocks.stacking import Box, together, unmirrored
from pikprint.drawing.lines import write
from pikprint.drawing.paths import box, circle, line, scalloped
from pikprint.drawing.pen import PT, Pen
from pikprint.jobs.job import Job, Printed
from pikprint.layout.geometry import Rect
from pikprint.messages import tr

_TOKEN = 29.0
_PLACES = 11
"""On each length of the strip, which leaves room for a tab."""


def _life(pen: Pen, artist: Artist) -> None:
    tones = artist.tones(SUITS["red"])
    pen.shape(box(Rect.around(0, 0, _TOKEN, _TOKEN)), None, artist.ink.rule, 0.15)
    pen.shape(scalloped(16, 12, 0.9), tones.ground, tones.edge)
    pen.shape(circle(0, 0, 9.2), WHITE)
    draw_motif(pen, "heart", 0, -0.3, 6.8, tones.bright, tones.accent)


def _length(page: Page, digits: DigitRow, first: int) -> Box:
    artist, pitch = page.artist, page.width / (_PLACES + 1.1)
    places = [None, *digits.tiles]
    shown = places[first : first + _PLACES]
    strip = Rect(0.2, -pitch * 1.25, len(shown) * pitch, 0)

    def draw(pen: Pen) -> None:
        for index, tile in enumerate(shown):
            cell = Rect.around((index + 0.5) * pitch, strip.centre[1], pitch * 0.86, pitch)
            if tile is None:
                room = Rect.around(*cell.centre, cell.width, cell.width * 0.56)
                numeral(pen, digits.lead, room, artist.ink.text)
            else:
                draw_tile(pen, artist, tile, cell)
        whole = strip
        if first + _PLACES < len(places):
            tab = strip._replace(left=strip.right, right=strip.right + pitch)
            whole = strip._replace(right=tab.right)
            pen.shape(line([tab.corners[0], tab.corners[3]]), None, artist.ink.rule, 0.15, (1, 1))
            glue = artist.lang("box.glue")
            write(pen, glue, tab.grown(-0.6), 8 * PT, artist.ink.text, least=page.least)
        pen.shape(box(whole), None, artist.ink.rule, 0.15)

    return unmirrored(Box(strip.height + 3, draw), page.width)


def make(job: Job) -> Printed:
    artist, page, (lives, strip) = job.artist, Page(job), job.artist.game.tokens()
    column, title = page.column(11), job.artist.lang("tokens.title")

    def life(pen: Pen, index: int, cell: Rect) -> None:
        with pen.at(cell.centre[0] + 0.2, cell.centre[1]):
            pen.stamp("life", Rect.around(0, 0, _TOKEN + 1, _TOKEN + 1), lambda p: _life(p, artist))

    with whole_words(tr("the page"), column.size):
        boxes = [page.banner(title, artist.title), column.gap(1.2)]
        boxes += column.paragraph(artist.lang("tokens.lives"))
        boxes += column.tiles(lives, Rect(0, 0, _TOKEN, _TOKEN), life)
        lengths = [_length(page, strip, first) for first in range(0, len(strip.tiles) + 1, _PLACES)]
        boxes += [column.gap(2), *together(column.paragraph(artist.lang("tokens.strip")) + lengths)]
    return page.printed(title, page.paginate(boxes), copies=len(job.sets))
