"""The page that rulebooks, worksheets and the like are set on, with its banner and foot."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from pikprint.art.sets import label_colours, set_mark_of
from pikprint.colours import Colour
from pikprint.documents.blocks.column import Column
from pikprint.documents.blocks.stacking import Box, paginate, stack
from pikprint.drawing.lines import LEAST_SIZE, TooLong, fitted, too_long, write
from pikprint.drawing.paths import box
from pikprint.drawing.pdf import Pdf
from pikprint.drawing.pen import PT, Pen
from pikprint.jobs.job import Job, Printed, finished
from pikprint.layout.geometry import Rect, Size
from pikprint.messages import by_front_end, tr
from pikprint.problems import option, refuse
from pikprint.text.markup import joined

_MODEL = Size(182, 250)
_LEAST_SCALE = 0.66
_FOOT = 6.0


@contextmanager
def whole_words(where: str, size: float) -> Iterator[None]:
    try:
        yield
    except TooLong as error:
        raise too_long(error.args[0], where, size) from None


class Page:
    """Set in the millimetres of A4, and scaled evenly to any other paper."""

    def __init__(self, job: Job) -> None:
        self.job, self.artist = job, job.artist
        press = job.press
        self.room = press.page.grown(-press.paper.width * 0.065).within(press.printable.grown(-0.5))
        self.scale = min(self.room.width / _MODEL.width, self.room.height / _MODEL.height)
        if self.scale < _LEAST_SCALE:
            raise refuse(
                tr(
                    "{paper} paper is too small for pages of text, within its margins",
                    paper=press.paper,
                ),
                by_front_end(
                    tr("choose larger {--paper}, or print only {--parts cards}"),
                    tr("choose larger {--paper}, or print only the cards"),
                ),
                option("margin" if _MODEL.fits_in(press.paper) else "paper"),
            )
        self.width = self.room.width / self.scale
        self.height = self.room.height / self.scale - _FOOT
        self.least = LEAST_SIZE / min(1, self.scale)

    def column(self, points: float) -> Column:
        return Column(self.artist, self.width, points * PT)

    def _titles(
        self, pen: Pen, title: str, subtitle: str | None, room: Rect, colour: Colour
    ) -> None:
        share = 0.46 if subtitle and "\n" in subtitle else 0.38
        split = room.bottom + room.height * share if subtitle else room.bottom
        top, under = room._replace(bottom=split), room._replace(top=split)
        where = tr("the banner")
        write(pen, title, top, top.height / 1.15, colour, True, "left", self.least, where)
        if subtitle:
            size = min(4.4, under.height / 1.3)
            write(pen, subtitle, under, size, self.artist.ink.text, False, "left", self.least)

    def banner(self, title: str, subtitle: str | None, height: float = 20, fan: bool = True) -> Box:
        artist = self.artist
        set_mark = set_mark_of(artist, None)
        fill, colour = label_colours(artist, set_mark)
        area = Rect.around(0, 0, self.width - 0.4, height)
        inset = height * 0.13
        plate = area.grown(-inset)._replace(right=area.right - (height * 2.1 if fan else inset))

        def ground(pen: Pen) -> None:
            if artist.ink.fills:
                artist.draw_pattern(pen, set_mark, area, 4)
                pen.shape(box(plate, 2.5), fill)
            else:
                pen.shape(box(area, 4), None, artist.heading_colours.accent, 0.4)
            if fan:
                artist.draw_fan(pen, Rect(plate.right, area.bottom, area.right, area.top).grown(-2))

        def draw(pen: Pen) -> None:
            with pen.at(self.width / 2, -height / 2):
                pen.stamp(("banner", area, fan), area.grown(1), ground)
                room = plate.grown(-0.8)._replace(left=plate.left + 4, right=plate.right - 3)
                self._titles(pen, title, subtitle, room, colour)

        return Box(height, draw)

    def paginate(self, boxes: Iterable[Box]) -> list[list[Box]]:
        return paginate(boxes, self.height)

    @property
    def _foot(self) -> Rect:
        return Rect(0, -self.height - _FOOT, self.width - 14, -self.height - 1.5)

    def has_room_for(self, foot: str) -> bool:
        return fitted(self.artist.typeface, foot, self._foot, self.least, self.least) is not None

    def draw(self, pdf: Pdf, pages: Sequence[Sequence[Box]], foot: str, copies: int = 1) -> None:
        def draw(pen: Pen, index: int) -> None:
            with (
                pen.at(self.room.left, self.room.top, scale=self.scale),
                pen.in_reading_direction(self.width / 2),
            ):
                stack(pages[index]).draw_at(pen, 0, 0)
                band, colour = self._foot, self.artist.ink.text
                write(pen, foot, band, 7 * PT, colour, align="left", least=self.least)
                if len(pages) > 1:
                    number, y = f"{index + 1} / {len(pages)}", band.centre[1] - 0.8
                    pen.text(self.width, y, number, self.least * 1.15, colour, align="right")

        first = len(pdf.pages)
        for index in list(range(len(pages))) * copies:
            pdf.page().stamp(
                ("page", first + index), self.job.press.page, partial(draw, index=index)
            )

    def printed(self, title: str, pages: Sequence[Sequence[Box]], copies: int = 1) -> Printed:
        """A file of these pages, with the deck's title and their own at the foot."""
        pdf = self.job.new_pdf(title)
        self.draw(pdf, pages, joined(self.artist.title, title), copies)
        return finished(pdf)
