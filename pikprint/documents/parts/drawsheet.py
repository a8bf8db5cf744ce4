"""A page to draw on for each picture that the deck needs."""

from functools import partial

import segno

from pikprint.art.large_pictures import picture_shape
from pikprint.colours import BLACK
from pikprint.content.sides import Words
from pikprint.documents.blocks.page import Page
from pikprint.documents.blocks.stacking import Box
from pikprint.documents.drawing_codes import (
    CODES,
    Code,
    DeckMarks,
    Subject,
    frame_like,
    subjects_of,
)
from pikprint.drawing.lines import write
from pikprint.drawing.paths import box, line
from pikprint.drawing.pen import Pen
from pikprint.jobs.job import Job, Printed
from pikprint.languages.language import Language
from pikprint.layout.geometry import Rect
from pikprint.messages import tr
from pikprint.problems import option, refuse

_MOST_SHEETS = 300
_COUNTABLE = range(1, 21)
_BETWEEN_CODES = 112


def _task(lang: Language, subject: Subject) -> str:
    if isinstance(subject.front.body, Words):
        return lang("drawsheet.word", word=subject.words)
    countable = subject.key.isdecimal() and int(subject.key) in _COUNTABLE
    return lang("drawsheet.count" if countable else "drawsheet.figure", number=subject.words)


def _draw_code(pen: Pen, code: Code) -> None:
    place, rows = CODES[code.corner], segno.make_qr(code.written(), error="Q", version=1).matrix
    with pen.at(place.left, place.top, scale=place.width / len(rows)):
        squares = (
            box(Rect(x, -y - 1, x + 1, -y))
            for y, row in enumerate(rows)
            for x, dark in enumerate(row)
            if dark
        )
        pen.shape("".join(squares), BLACK)


def _draw_sheet(page: Page, marks: DeckMarks, subject: Subject, pen: Pen) -> None:
    artist, middle = page.artist, page.width / 2
    lang, text = artist.lang, artist.ink.text
    frame = frame_like(picture_shape(artist, subject.front.body, artist.theme.large_figures))
    with pen.at(middle, -page.room.height / page.scale / 2):
        with pen.unmirrored():
            for corner in range(len(CODES)):
                _draw_code(pen, Code(corner, frame, marks, subject.mark))
        pen.shape(box(Rect.around(0, 0, *frame), 3), None, text, 0.4)
        task, how = Rect.around(0, 105, _BETWEEN_CODES, 20), Rect.around(0, 89, _BETWEEN_CODES, 10)
        colour, where = artist.heading_colours.deep, tr("the page")
        write(pen, _task(lang, subject), task, 11, colour, True, least=page.least, where=where)
        write(pen, lang("drawsheet.how"), how, 3.6, text, least=page.least, where=where)
        # Far enough from the frame that no name reaches into it.
        name, left, y = lang("common.name"), -_BETWEEN_CODES / 2, CODES[-1].bottom + 2
        pen.text(left, y + 1, name, 5, text)
        start = left + 5 * pen.typeface.width(name, False) + 2
        pen.shape(line([(start, y), (-left, y)]), stroke=text, width=0.25)


def make(job: Job) -> Printed:
    page, game = Page(job), job.artist.game
    if not 0 < len(subjects := subjects_of(game)) <= _MOST_SHEETS:
        message = tr(
            "drawing sheets are for decks of 1 to {most} different words or numbers",
            most=_MOST_SHEETS,
        )
        raise refuse(message, place=option("parts"))
    marks = DeckMarks.of(game, subjects)
    pages = [[Box(page.height, partial(_draw_sheet, page, marks, one))] for one in subjects]
    return page.printed(game.lang("drawsheet.title"), pages)
