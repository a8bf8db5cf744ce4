"""A paper band for each set, in place of a box."""

from pikprint.art.figures import numeral
from pikprint.art.motifs import draw_motif
from pikprint.colours import BLACK
from pikprint.documents.blocks.folding import draw_cuts, draw_folds, draw_legend
from pikprint.documents.blocks.wrapper_art import WrapperArt
from pikprint.documents.parts.box import contents
from pikprint.drawing.lines import write
from pikprint.drawing.paths import box
from pikprint.drawing.pen import PT, Pen
from pikprint.jobs.job import Job, Printed, finished
from pikprint.layout.bands import Bands, plan_bands, room_for_bands
from pikprint.layout.geometry import Rect
from pikprint.messages import tr
from pikprint.text.markup import joined

_NARROWEST_SIDE = 5.0


class _BandArt(WrapperArt):
    """Each panel is drawn round the origin."""

    def _mark(self, pen: Pen, room: Rect) -> None:
        """The set's number, the symbol that its backs are strewn with, and a short title."""
        foot = room._replace(top=room.bottom + 3.6)
        if self.fits(self.artist.title, foot):
            self.say(pen, self.artist.title, foot, 8 * PT)
            room = room._replace(bottom=foot.top)
        (x, y), height = room.centre, min(room.height, room.width * 2.2)
        figures = Rect.around(x, y + height * 0.25, room.width, height * 0.4)
        numeral(pen, str(self.set_mark.number), figures, self.colour)
        radius = min(height * 0.17, room.width * 0.45)
        symbol = self.set_mark.symbol
        draw_motif(pen, symbol, x, y - height * 0.27, radius, self.colour, ground=self.fill)

    def front(self, pen: Pen, area: Rect) -> None:
        room = self.plate(pen, area.grown(-2.2))
        split = room.bottom + room.height * 0.34
        title, under = room._replace(bottom=split), room._replace(top=split)
        if not self.fits(self.artist.title, title):
            title, under = room, room._replace(top=room.bottom)
        self.title(pen, title, 11, tr("the band"))
        self.say(pen, joined(self.set_name, self.count), under, 11 * PT)

    def back(self, pen: Pen, area: Rect) -> None:
        """What to check when the set is handed back."""
        room = self.plate(pen, area.grown(-2.2))
        room = Rect.around(0, 0, min(room.width, 44), room.height)
        if not self.set_name:
            self.say(pen, self.count, room, 14 * PT)
            return
        radius = min(room.height * 0.26, room.width * 0.13)
        symbol, x = self.set_mark.symbol, room.left + radius * 1.1
        room = room._replace(left=room.left + radius * 2.5)
        split = room.bottom + room.height * 0.4
        with pen.in_reading_direction():
            with pen.unmirrored(x):
                draw_motif(pen, symbol, x, 0, radius, self.colour, ground=self.fill)
            self.say(pen, self.set_name, room._replace(bottom=split), 22 * PT)
            self.say(pen, self.count, room._replace(top=split), 10 * PT, bold=False)

    def side(self, pen: Pen, area: Rect) -> None:
        """All that shows of a set that stands in a drawer."""
        if area.width < _NARROWEST_SIDE:
            return
        plate = Rect.around(
            0, 0, min(20, max(area.width - 4.4, area.width * 0.78)), area.height - 4.4
        )
        if self.set_name:
            self._mark(pen, self.plate(pen, plate))
            return
        with pen.at(turn=-90):
            self.strip(pen, Rect.around(0, 0, area.height, area.width), [self.artist.title], 7)

    def tab(self, pen: Pen, area: Rect) -> None:
        with pen.at(turn=90):
            room = Rect.around(0, 0, area.height - 2, area.width - 2)
            write(pen, self.artist.lang("box.glue"), room, 9 * PT, BLACK, where=tr("the glue tab"))

    def draw(self, pen: Pen, plan: Bands) -> None:
        art = {"tab": self.tab, "side": self.side, "front": self.front, "back": self.back}
        panels = plan.panels()
        for name, panel in panels:
            area = Rect.around(0, 0, *panel.size)
            with pen.at(*panel.centre):
                pen.clip(box(area))
                if self.artist.ink.fills and name != "tab":
                    pen.shape(box(area), self.set_mark.colour)
                art[name](pen, area)
        folds = [((panel.left, 0), (panel.left, plan.height)) for _, panel in panels[1:]]
        draw_folds(pen, self.artist, folds)
        corners = Rect(0, 0, plan.length, plan.height).corners
        draw_cuts(pen, zip(corners, (*corners[1:], corners[0]), strict=True))


def make(job: Job) -> Printed:
    plan, pdf = plan_bands(*contents(job), job.press), job.new_pdf()
    room, set_marks = room_for_bands(job.press), job.set_marks
    left, top = -plan.columns * plan.length / 2, plan.rows * plan.height / 2
    for first in range(0, len(set_marks), plan.per_sheet):
        pen = pdf.page()
        with pen.at(*room.centre, 90 if plan.sideways else 0):
            for place, set_mark in enumerate(set_marks[first : first + plan.per_sheet]):
                # Neighbours share a cut.
                row, column = divmod(place, plan.columns)
                with pen.at(left + column * plan.length, top - (row + 1) * plan.height):
                    _BandArt(job, set_mark).draw(pen, plan)
                job.step()
        foot = Rect.around(room.centre[0], room.bottom - 4.5, min(room.width, 170), 6)
        write(pen, job.artist.lang("band.how"), foot, 8 * PT, BLACK)
        draw_legend(pen, job.artist, foot.moved(0, -5.4))
    return finished(pdf)
