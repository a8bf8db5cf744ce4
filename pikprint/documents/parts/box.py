"""The tuck box."""

from pikprint.art.artist import Artist
from pikprint.colours import BLACK, WHITE, Colour
from pikprint.documents.blocks.box_art import BoxArt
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
    stock, size = job.box, job.artist.size
    each = stock.thickness + (SLEEVE_THICKNESS if stock.sleeved else 0)
    stack = stock.stack or each * (len(job.cards) + len(extras_of(job)))
    if stock.booklet:
        stack += 2 * booklet.leaves(booklet.inner_pages(job)) * stock.thickness + STAPLE
    if stock.sleeved:
        size = Size(size.width + SLEEVE.width, size.height + SLEEVE.height)
    return size, stack


def _flap_colour(art: BoxArt) -> Colour:
    return art.set_mark.colour.towards(WHITE, 0.8)


def _art(pen: Pen, art: BoxArt, piece: BoxPiece) -> None:
    """Glue tabs stay bare, as glue does not hold on ink."""
    for panel in piece.panels:
        if panel.face:
            art.face(pen, panel)
        elif art.artist.ink.fills and not panel.tab:
            pen.shape(polygon(panel.outline), _flap_colour(art))


def _lines(pen: Pen, artist: Artist, piece: BoxPiece) -> None:
    """Where to cut, fold and glue."""
    for panel in (one for one in piece.panels if one.tab):
        tab = bounds(list(panel.outline))
        with pen.at(*tab.centre, 90):
            words = artist.lang(f"box.{panel.tab}")
            room = Rect.around(0, 0, tab.height - 7, tab.width - 0.5)
            write(pen, words, room, 9 * PT, BLACK, where=tr("the glue tab"))
    cuts, folds = piece.lines()
    draw_folds(pen, artist, folds)
    draw_cuts(pen, cuts)


def _bleed(pen: Pen, art: BoxArt, piece: BoxPiece, reach: float) -> None:
    """Under the art, each panel's ground runs on past its edges."""
    for panel in sorted(piece.panels, key=lambda panel: bool(panel.face)):
        if art.artist.ink.fills and not panel.tab:
            ground = art.set_mark.colour if panel.face else _flap_colour(art)
            pen.shape(polygon(panel.outline), ground, ground, 2 * reach)


def _for_a_shop(job: Job, piece: BoxPiece) -> Printed:
    """A page of art for each set, then one of lines that lies exactly over them."""
    extent, edge = piece.extent, job.press.bleed + CAPTION
    paper = extent.grown(edge).size
    pdf, shift = job.new_pdf(paper=paper), (edge - extent.left, edge - extent.bottom)
    pdf.trim = extent.moved(*shift)
    for set_mark in job.set_marks:
        pen, art = pdf.page(), BoxArt(job, set_mark)
        with pen.at(*shift):
            _bleed(pen, art, piece, job.press.bleed)
            _art(pen, art, piece)
        job.step()
    pen = pdf.page()
    with pen.at(*shift):
        _lines(pen, job.artist, piece)
    draw_legend(pen, job.artist, Rect.around(paper.width / 2, 4.5, min(paper.width - 8, 150), 6))
    return finished(pdf)


def make(job: Job) -> Printed:
    pieces = plan_box(*contents(job), job.press)
    if not job.press.layout.on_paper:
        return _for_a_shop(job, *pieces)
    pdf, room = job.new_pdf(), job.press.printable.grown(-0.5)
    for set_mark in job.set_marks:
        for piece in pieces:
            pen, extent = pdf.page(), piece.extent
            x, y = room.centre[0], room.centre[1] + CAPTION / 2 - 0.5
            with (
                pen.at(x, y, 90 if piece.sideways else 0),
                pen.at(-extent.centre[0], -extent.centre[1]),
            ):
                _art(pen, BoxArt(job, set_mark), piece)
                _lines(pen, job.artist, piece)
            below = y - (extent.width if piece.sideways else extent.height) / 2
            band = Rect.around(x, max(room.bottom + 3, below - 10), min(room.width, 150), 6)
            draw_legend(pen, job.artist, band)
        job.step()
    return finished(pdf)
