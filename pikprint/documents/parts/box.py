"""The tuck box."""

from __future__ import annotations

from pikprint.colours import BLACK, WHITE
from pikprint.documents.blocks.box_art import BoxArt
from pikprint.documents.blocks.box_back import BoxBack
from pikprint.documents.blocks.folding import draw_cuts, draw_folds, draw_legend
from pikprint.documents.parts import booklet
from pikprint.drawing.lines import write
from pikprint.drawing.paths import polygon
from pikprint.drawing.pen import PT, Pen
from pikprint.jobs.job import Job, Printed, finished
from pikprint.jobs.planning import extras_of
from pikprint.layout.geometry import Rect, Size, bounds
from pikprint.layout.tuckbox import CAPTION, BoxPiece, plan_box
from pikprint.messages import tr

SLEEVE = Size(3.5, 4.0)
SLEEVE_THICKNESS = 0.1
STAPLE = 0.6


def contents(job: Job) -> tuple[Size, float]:
    """The size and the height of the stack that goes in."""
    stock, size = job.stock, job.artist.size
    each = stock.thickness + (SLEEVE_THICKNESS if stock.sleeved else 0)
    stack = stock.stack or each * (len(job.cards) + len(extras_of(job)))
    if stock.booklet:
        stack += 2 * booklet.leaves(booklet.inner_pages(job)) * stock.thickness + STAPLE
    if stock.sleeved:
        size = Size(size.width + SLEEVE.width, size.height + SLEEVE.height)
    return size, stack


def _net(pen: Pen, job: Job, art: BoxArt, piece: BoxPiece) -> None:
    lang, fills = job.artist.lang, job.artist.ink.fills
    for panel in piece.panels:
        if panel.face:
            art.face(pen, panel)
        elif panel.tab:
            tab = bounds(list(panel.outline))
            with pen.at(*tab.centre, 90):
                words = lang(f"box.{panel.tab}")
                room = Rect.around(0, 0, tab.height - 7, tab.width - 0.5)
                write(pen, words, room, 9 * PT, BLACK, where=tr("the glue tab"))
        elif fills:
            pen.shape(polygon(panel.outline), art.set_mark.colour.towards(WHITE, 0.8))
    cuts, folds = piece.lines()
    draw_folds(pen, job.artist, folds)
    draw_cuts(pen, cuts)


def make(job: Job) -> Printed:
    pieces, pdf = plan_box(*contents(job), job.press), job.new_pdf()
    room = job.press.printable.grown(-0.5)
    backs: dict[Rect, BoxBack] = {}
    for set_mark in job.set_marks:
        for piece in pieces:
            pen, extent = pdf.page(), piece.extent
            x, y = room.centre[0], room.centre[1] + CAPTION / 2 - 0.5
            with (
                pen.at(x, y, 90 if piece.sideways else 0),
                pen.at(-extent.centre[0], -extent.centre[1]),
            ):
                _net(pen, job, BoxArt(job, set_mark, backs), piece)
            below = y - (extent.width if piece.sideways else extent.height) / 2
            band = Rect.around(x, max(room.bottom + 3, below - 10), min(room.width, 150), 6)
            draw_legend(pen, job.artist, band)
        job.step()
    return finished(pdf)
