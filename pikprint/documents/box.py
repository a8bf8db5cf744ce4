"""The tuck box."""

from __future__ import annotations

from functools import partial

from pikprint.art.figures import numeral
from pikprint.art.motifs import draw_motif
from pikprint.art.sets import SetStyle, draw_badge, label_colours
from pikprint.colours import BLACK, WHITE
from pikprint.documents import booklet
from pikprint.documents.cards import extras_of
from pikprint.documents.job import Job, Printed, finished
from pikprint.drawing.paths import box, line, polygon
from pikprint.drawing.pen import PT, Pen
from pikprint.drawing.text import fitted, write
from pikprint.layout.geometry import Rect, Size, bounds
from pikprint.layout.tuckbox import CAPTION, Panel, Piece, plan_box
from pikprint.markup import joined
from pikprint.messages import tr

SLEEVE = Size(3.5, 4.0)
SLEEVE_THICKNESS = 0.1
STAPLE = 0.6
_FOLD = (1.6, 1.2)


def contents(job: Job) -> tuple[Size, float]:
    """The size and the height of the stack that goes in."""
    stock, size = job.stock, job.style.size
    each = stock.thickness + (SLEEVE_THICKNESS if stock.sleeved else 0)
    stack = stock.stack or each * (len(job.cards) + len(extras_of(job)))
    if stock.booklet:
        stack += 2 * booklet.leaves(booklet.inner_pages(job.style)) * stock.thickness + STAPLE
    if stock.sleeved:
        size = Size(size.width + SLEEVE.width, size.height + SLEEVE.height)
    return size, stack


def _within(plate: Rect) -> Rect:
    room = plate.grown(-min(1.5, plate.height / 12))
    return room._replace(left=plate.left + 3, right=plate.right - 3)


class _Art:
    """Each face is drawn upright round the origin, in the units of the cards' art."""

    def __init__(self, job: Job, set_style: SetStyle) -> None:
        self.style, self.set_style = job.style, set_style
        self.fill, self.colour = label_colours(job.style, set_style)
        self.least = job.style.least_type
        self.count = job.style.lang("common.cards", count=len(job.cards))
        self.facts = joined(job.style.game.players, job.style.game.ages) or self.count

    def label(self, pen: Pen, plate: Rect, *rows: tuple[str | None, float, bool]) -> None:
        """Rows of (words, size, bold), which share the plate by their sizes."""
        edge = None if self.style.ink.fills else self.colour
        pen.shape(box(plate, 3), self.fill, edge)
        room = _within(plate)
        unit = room.height / sum(size for words, size, _ in rows if words)
        for words, size, bold in rows:
            if words:
                band = room._replace(bottom=room.top - size * unit)
                room = room._replace(top=band.bottom)
                write(
                    pen, words, band, size, self.colour, bold, least=self.least, where=tr("the box")
                )

    def front(self, pen: Pen, area: Rect) -> None:
        room = area.grown(-5)
        top = room._replace(top=area.top - 10.5, bottom=area.top - 10.5 - area.height * 0.24)
        foot = room._replace(top=room.bottom + 8)
        self.label(pen, top, (self.style.title, 17, True))
        self.label(pen, foot, (self.facts, 3.8, True))
        self.style.draw_fan(pen, Rect(area.left + 2, foot.top + 1, area.right - 2, top.bottom - 1))

    def back(self, pen: Pen, area: Rect) -> None:
        plate = area.grown(-6)
        if self.set_style.number:
            draw_badge(pen, self.style, self.set_style, plate.bottom + 6.5)
            plate = plate._replace(bottom=plate.bottom + 17)
        plate = Rect.around(*plate.centre, plate.width, min(plate.height, 54))
        words = self.style.game.tagline
        self.label(
            pen, plate, (self.style.title, 10, True), (words, 4.6, False), (self.count, 3.8, True)
        )

    def end(self, pen: Pen, area: Rect, words: str, size: float) -> None:
        """A thin box may have no room here for words that its front has anyway."""
        height = min(13, max(area.height - 6, area.height * 0.72))
        plate = Rect.around(0, 0, area.width - 10, height)
        if fitted(self.style.typeface, words, _within(plate), self.least, self.least, True):
            self.label(pen, plate, (words, size, True))

    def lid(self, pen: Pen, area: Rect) -> None:
        number = self.set_style.number and self.style.lang(
            "common.set", number=self.set_style.number
        )
        self.end(pen, area, joined(self.style.title, number or None), 8)

    def base(self, pen: Pen, area: Rect) -> None:
        self.end(pen, area, self.facts, 3.8)

    def side(self, pen: Pen, area: Rect) -> None:
        """Too narrow for a title that stands upright, so it has the set's mark or the motifs."""
        step = min(13, area.width * 0.72, area.height / 5.5)
        suits = list(dict.fromkeys(map(self.style.deck.suit_of, self.style.deck.cards)))[:4]
        rows = 2 if self.set_style.number else len(suits)
        plate = Rect.around(0, 0, step, step * (rows + 0.3))
        pen.shape(box(plate, step / 2), self.fill, None if self.style.ink.fills else self.colour)
        if self.set_style.number:
            draw_motif(
                pen, self.set_style.symbol, 0, step / 2, step * 0.34, self.colour, ground=self.fill
            )
            room = Rect.around(0, -step * 0.42, step * 0.74, step * 0.55)
            numeral(pen, str(self.set_style.number), room, self.colour, underline=True)
            return
        for row, suit in enumerate(suits):
            tones, y = self.style.tones(suit), ((rows - 1) / 2 - row) * step
            draw_motif(pen, suit.motif, 0, y, step * 0.34, tones.bright, tones.accent)

    def face(self, pen: Pen, panel: Panel) -> None:
        assert panel.face
        scale = self.style.scale
        area = Rect.around(0, 0, panel.face.width / scale, panel.face.height / scale)
        draw = {"front": self.front, "back": self.back, "lid": self.lid, "base": self.base}
        with pen.at():
            pen.clip(polygon(panel.outline))
            with pen.at(*panel.face.centre, panel.turn, scale):
                if self.style.ink.fills or panel.name == "back":
                    self.style.draw_pattern(pen, self.set_style, area)
                draw.get(panel.name, self.side)(pen, area)


def _net(pen: Pen, job: Job, art: _Art, piece: Piece) -> None:
    lang, fills = job.style.lang, job.style.ink.fills
    for panel in piece.panels:
        if panel.face:
            art.face(pen, panel)
        elif panel.glued:
            tab = bounds(list(panel.outline))
            with pen.at(*tab.centre, 90):
                words = lang("box.join" if panel.joins else "box.glue")
                room = Rect.around(0, 0, tab.height - 7, tab.width - 0.5)
                write(pen, words, room, 9 * PT, BLACK, where=tr("the glue tab"))
        elif fills:
            pen.shape(polygon(panel.outline), art.set_style.colour.towards(WHITE, 0.8))
    cuts, folds = piece.lines()
    dashes = "".join(map(line, folds))
    pen.shape(dashes, stroke=WHITE if fills else None, width=0.35)
    pen.shape(dashes, stroke=BLACK, width=0.2, dash=_FOLD, soft=False)
    pen.shape("".join(map(line, cuts)), stroke=BLACK, width=0.3)


def _legend(pen: Pen, job: Job, room: Rect) -> None:
    lang, size = job.style.lang, 7 * PT
    x, y = room.left, room.centre[1]
    for key, dash, width in (("box.cut", (), 0.3), ("box.fold", _FOLD, 0.2)):
        pen.shape(line([(x, y), (x + 7.2, y)]), None, BLACK, width, dash, soft=False)
        write(
            pen, lang(key), Rect(x + 8.5, room.bottom, x + 30, room.top), size, BLACK, align="left"
        )
        x += 31
    write(pen, lang("sheet.scale"), room._replace(left=x), size, BLACK, align="right")


def make(job: Job) -> Printed:
    pieces, pdf = plan_box(*contents(job), job.press), job.new_pdf()
    room = job.press.printable.grown(-0.5)
    for set_style in job.set_styles:
        for piece in pieces:
            pen, extent = pdf.page(), piece.extent
            x, y = room.centre[0], room.centre[1] + CAPTION / 2 - 0.5
            with (
                pen.at(x, y, 90 if piece.sideways else 0),
                pen.at(-extent.centre[0], -extent.centre[1]),
            ):
                _net(pen, job, _Art(job, set_style), piece)
            below = y - (extent.width if piece.sideways else extent.height) / 2
            band = Rect.around(x, max(room.bottom + 3, below - 10), min(room.width, 150), 6)
            with pen.in_reading_direction(x):
                pen.stamp(("legend", band), band.grown(1), partial(_legend, job=job, room=band))
        job.step()
    return finished(pdf)
