"""Pages for a projector: a position, and then the same with its answers."""

from pikprint.content.pages import Slide, Spread
from pikprint.documents.blocks.column import Column
from pikprint.documents.blocks.page import whole_words
from pikprint.documents.blocks.stacking import Box, in_rows, stack
from pikprint.drawing.lines import sizes, write
from pikprint.drawing.paths import line
from pikprint.drawing.pen import Pen
from pikprint.jobs.job import Job, Printed, finished
from pikprint.layout.geometry import Rect, Size
from pikprint.messages import tr

_SCREEN = Size(320, 180)
_ROOM = Rect(14, 8, 306, 171)
_HEAD, _TYPE = 20.0, 8.0
_ASKING, _ANSWERING = 92.0, 52.0
"""The height of a card on the two pages."""


def _position(column: Column, slide: Slide, solved: bool) -> Box:
    def shown(cards: Spread) -> Spread:
        return cards if solved else cards._replace(lit=())

    height = _ANSWERING if solved else _ASKING
    return column.position(shown(slide.laid), shown(slide.held), height)


def _answers(column: Column, slide: Slide, room: float) -> Box:
    """In two columns where there are several, in the largest type that fits."""
    across = 2 if len(slide.answers) > 2 else 1
    deep, width = column.artist.heading_colours.deep, column.width / across
    for size in sizes(_TYPE * 1.25, 3):
        one = Column(column.artist, width - 8, size)
        cells = [
            stack([*one.lines(lead, 0.85), *one.lines(sums, 1, True, deep), one.gap(0.5)])
            for lead, sums in slide.answers
        ]
        rows = in_rows(cells, across, width)
        if (all_of_them := stack([*rows, *one.lines(slide.note, 0.7)])).height <= room:
            break
    return all_of_them


def _draw(pen: Pen, job: Job, slide: Slide, number: str, solved: bool) -> None:
    artist, width = job.artist, _ROOM.width
    column, colours = Column(artist, width, _TYPE), artist.heading_colours
    position, room = _position(column, slide, solved), _ROOM.height - _HEAD
    above = Box(0 if solved else (room - position.height) * 0.4)
    below = [Box(5), _answers(column, slide, room - position.height - 5)] if solved else []
    title = artist.lang("worksheets.answers") if solved else slide.prompt
    with pen.at(_ROOM.left, _ROOM.top), pen.in_reading_direction(width / 2):
        head = Rect(0, 5 - _HEAD, width - 30, 0)
        write(pen, title, head, 11, colours.deep, True, "left", where=tr("the page"))
        pen.text(width, 10 - _HEAD, number, 6, artist.ink.text, align="right")
        pen.shape(line([(0, 4 - _HEAD), (width, 4 - _HEAD)]), None, colours.accent, 1)
        stack([above, position, *below]).draw_at(pen, 0, -_HEAD)


def make(job: Job) -> Printed:
    pdf, slides = job.new_pdf(job.artist.lang("slides.title"), _SCREEN), job.artist.game.slides()
    pdf.printer_scale = (1, 1)
    with whole_words(tr("the page"), _TYPE):
        for number, slide in enumerate(slides, 1):
            for solved in (False, True):
                _draw(pdf.page(), job, slide, f"{number} / {len(slides)}", solved)
    return finished(pdf)
