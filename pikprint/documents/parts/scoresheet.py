"""Score sheets: rounds with their rotating start, or lives to cross out."""

from collections.abc import Iterator, Sequence

from pikprint.art.motifs import STAR, draw_motif
from pikprint.colours import WHITE
from pikprint.content.pages import Lives, Rounds
from pikprint.content.sides import STAR_SIGN
from pikprint.content.suits import SUITS
from pikprint.documents.blocks.page import Page, whole_words
from pikprint.documents.blocks.stacking import Box, stack
from pikprint.drawing.lines import write
from pikprint.drawing.paths import box, line, rounded
from pikprint.drawing.pen import PT, Pen
from pikprint.jobs.job import Job, Printed
from pikprint.layout.geometry import Rect
from pikprint.messages import tr

_STUB = 24.0
"""The width of the first column, which numbers the rounds."""
_MOST_WITH_COLUMNS = 4
_ARROW = [(0, -1.7), (2.8, 0), (0, 1.7)]


def _cell(pen: Pen, page: Page, cell: Rect, words: str = "", head: bool = False) -> None:
    pen.shape(
        box(cell), page.artist.heading_colours.tint if head else None, page.artist.ink.rule, 0.2
    )
    if words:
        size, colour = (10 if head else 8) * PT, page.artist.ink.text
        write(
            pen, words, cell.grown(-0.5), size, colour, head, least=page.least, where=tr("its cell")
        )


def _name(pen: Pen, page: Page, corner: Rect) -> None:
    words, colour = page.artist.lang("common.name"), page.artist.ink.text
    write(pen, words, corner, 7 * PT, colour, align="left", least=page.least)


def _match(page: Page, seats: int, columns: Sequence[str], row: float) -> Box:
    """A round for each seat, with an arrow at the seat that starts it."""
    artist, lang, deep = page.artist, page.artist.lang, page.artist.heading_colours.deep
    across, head = (page.width - _STUB - 0.4) / seats, row + 6
    table = Rect(0.2, -head - row * (seats + 1), page.width - 0.2, 0)
    columns = columns if seats <= _MOST_WITH_COLUMNS else columns[-1:]

    def draw_stub(pen: Pen) -> None:
        _cell(pen, page, Rect(0.2, -head, _STUB + 0.2, 0), lang("scoresheet.round"), head=True)
        cell = Rect(0.2, -row, _STUB + 0.2, 0)
        for turn in range(seats + 1):
            words = str(turn + 1) if turn < seats else lang("scoresheet.total")
            _cell(pen, page, cell.moved(0, -head - turn * row), words, head=True)

    def draw_column(pen: Pen, heading: str, top: Rect) -> None:
        _cell(pen, page, top, "" if heading == STAR_SIGN else heading)
        if heading == STAR_SIGN:
            draw_motif(pen, STAR, *top.centre, 2, artist.ink.gold, artist.ink.text)
        for turn in range(seats):
            _cell(pen, page, top._replace(bottom=-head - row, top=-head).moved(0, -turn * row))

    def draw_seat(pen: Pen, seat: int) -> None:
        left, part = _STUB + 0.2 + seat * across, across / len(columns)
        name = Rect(left, -row, left + across, 0)
        _cell(pen, page, name)
        _name(pen, page, Rect(left + 1, -4, left + across - 0.5, 0))
        for column, heading in enumerate(columns):
            top = Rect(left + column * part, -head, left + (column + 1) * part, -row)
            draw_column(pen, heading, top)
        _cell(pen, page, name._replace(bottom=table.bottom, top=table.bottom + row), head=True)
        with pen.at(left, -head - (seat + 0.5) * row):
            pen.shape(rounded(_ARROW, [0.3] * 3), deep)
        pen.shape(line([(left, 0), (left, table.bottom)]), stroke=deep, width=0.35)

    def draw(pen: Pen) -> None:
        draw_stub(pen)
        for seat in range(seats):
            draw_seat(pen, seat)
        pen.shape(box(table), None, deep, 0.4)

    return Box(table.height, draw)


def _rounds(page: Page, rounds: Rounds, room: float) -> Iterator[Box]:
    counts = rounds.players
    column = page.column(11)
    fixed = len(counts) * (6 + column.size * 3.2)
    row = max(9, min(13, (room - fixed) / sum(seats + 2 for seats in counts)))
    for seats in counts:
        yield from column.heading(page.artist.lang("common.players", range=seats))
        yield _match(page, seats, rounds.columns, row)
        yield column.gap(1.2)


def _lives(page: Page, table: Lives, room: float) -> Iterator[Box]:
    artist = page.artist
    seats, heart = table.players, artist.tones(SUITS["red"])
    width, row = page.width / 2 - 4, 9.4
    step = min(8.5, width * 0.55 / table.lives)
    height = (seats + 1) * row + 6

    def game(pen: Pen, index: int, cell: Rect) -> None:
        left = cell.left + (0.2 if index % 2 == 0 else 3.8)
        top = Rect(left, -row, left + width, 0)
        _cell(pen, page, top, artist.lang("scoresheet.game", number=index + 1), head=True)
        for seat in range(1, seats + 1):
            _cell(pen, page, top.moved(0, -seat * row))
            for life in range(table.lives):
                x, y = top.right - 1 - (life + 0.5) * step, -(seat + 0.5) * row
                draw_motif(pen, "heart", x, y, step * 0.36, WHITE, heart.accent)
        _name(pen, page, Rect(left + 1, -row - 4, left + width * 0.4, -row))
        pen.shape(
            box(top._replace(bottom=-(seats + 1) * row)), None, artist.heading_colours.deep, 0.4
        )

    games = 2 * max(1, int(room // height))
    yield from page.column(11).tiles(games, Rect(0, 0, page.width / 2, height), game)


def make(job: Job) -> Printed:
    artist, page = job.artist, Page(job)
    column, title = page.column(11), artist.lang("scoresheet.title")
    with whole_words(tr("the page"), column.size):
        boxes = [page.banner(title, artist.title), column.gap(1)]
        how, table = artist.game.score_sheet()
        boxes += column.paragraph(how)
        room = page.height - stack(boxes).height
        boxes += (
            _rounds(page, table, room) if isinstance(table, Rounds) else _lives(page, table, room)
        )
    return page.printed(title, page.paginate(boxes), copies=len(job.sets))
