"""The teacher's key to a game from a list."""

from pikprint.art.artist import Artist
from pikprint.content.pages import KeyEntry, Shown
from pikprint.documents.blocks.page import Page, whole_words
from pikprint.drawing.lines import fitted
from pikprint.drawing.paths import box
from pikprint.drawing.pen import Pen
from pikprint.drawing.pictures.placing import contain
from pikprint.jobs.job import Job, Printed
from pikprint.layout.geometry import Rect
from pikprint.messages import tr
from pikprint.text.markup import joined, kept_left_to_right, plain

_COLUMNS, _HEIGHT, _LABEL, _LEAST = 4, 17.5, 4.0, 2.2


def _write(pen: Pen, artist: Artist, words: str, room: Rect, size: float, bold: bool) -> None:
    """The card has the whole text, so here its start will do."""
    while not (lines := fitted(artist.typeface, words, room, size, _LEAST, bold)):
        words = plain(words)[: 2 * len(plain(words)) // 3].rstrip("…") + "…"
    lines.draw_within(pen, room, artist.ink.text, "centre")


def _side(pen: Pen, artist: Artist, shown: Shown, room: Rect) -> None:
    if shown.image:
        split = room.bottom + room.height * (0.36 if shown.words else 0)
        contain(pen, shown.image, room._replace(bottom=split), shown.turn)
        room = room._replace(top=split)
    if shown.words:
        _write(pen, artist, shown.words, room, 4.6, True)


def _entry(pen: Pen, artist: Artist, entry: KeyEntry, cell: Rect) -> None:
    pen.shape(box(frame := cell.grown(-0.7), 1.6), None, artist.ink.rule, 0.2)
    head = frame._replace(bottom=frame.top - _LABEL)
    _write(pen, artist, kept_left_to_right(entry.label), head, 2.7, False)
    body, width = frame._replace(top=head.bottom + 0.5), frame.width / len(entry.sides)
    for place, shown in enumerate(entry.sides):
        room = body._replace(right=body.left + width).moved(place * width, 0)
        _side(pen, artist, shown, room.grown(-0.8))


def make(job: Job) -> Printed:
    artist, page = job.artist, Page(job)
    column, title, entries = page.column(10), artist.lang("key.title"), artist.game.key()
    with whole_words(tr("the page"), column.size):
        boxes = [page.banner(title, joined(artist.title, artist.game.tagline), fan=False)]
        boxes.append(column.gap(1))
        boxes += [row for note in artist.game.key_notes() for row in column.paragraph(note)]
    cell = Rect(0, 0, page.width / _COLUMNS, _HEIGHT)
    boxes += column.tiles(
        len(entries), cell, lambda pen, n, at: _entry(pen, artist, entries[n], at)
    )
    return page.printed(title, page.paginate(boxes))
