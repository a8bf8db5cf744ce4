"""Score sheets: PIK's rounds with their rotating start, and Pi's lives."""

from __future__ import annotations

from collections.abc import Iterator

from pikprint.art.decimals import pi_rules
from pikprint.art.motifs import STAR, draw_motif
from pikprint.art.paths import box, line, rounded
from pikprint.art.pen import PT, Pen
from pikprint.art.text import joined, write
from pikprint.colours import WHITE
from pikprint.deck.deck import SUITS
from pikprint.documents.flow import Box
from pikprint.documents.job import Job, Printed, finished
from pikprint.documents.page import Page, whole_words
from pikprint.layout.geometry import Rect

_STUB = 24.0
_ARROW = [(0, -1.7), (2.8, 0), (0, 1.7)]


def _cell(pen: Pen, page: Page, cell: Rect, words: str = "", head: bool = False) -> None:
    pen.shape(box(cell), page.style.house.tint if head else None, page.style.ink.rule, 0.2)
    if words:
        size, colour = (10 if head else 8) * PT, page.style.ink.text
        write(pen, words, cell.grown(-0.5), size, colour, head, least=page.least, where="its cell")


def _match(page: Page, seats: int, row: float) -> Box:
    """A round for each seat. Each seat has columns for its stars, its PIKs and their sum."""
    style, lang = page.style, page.style.lang
    across, head = (page.width - _STUB - 0.4) / seats, row + 6
    table = Rect(0.2, -head - row * (seats + 1), page.width - 0.2, 0)
    keys = ("stars", "piks", "sum") if seats <= 4 else ("sum",)

    def draw(pen: Pen) -> None:
        _cell(pen, page, Rect(0.2, -head, _STUB + 0.2, 0), lang("scoresheet.round"), head=True)
        for turn in range(seats + 1):
            words = str(turn + 1) if turn < seats else lang("scoresheet.total")
            _cell(
                pen, page, Rect(0.2, -row, _STUB + 0.2, 0).moved(0, -head - turn * row), words, True
            )
        for seat in range(seats):
            left, part = _STUB + 0.2 + seat * across, across / len(keys)
            name = Rect(left, -row, left + across, 0)
            _cell(pen, page, name)
            corner = Rect(left + 1, -4, left + across - 0.5, 0)
            write(
                pen,
                lang("common.name"),
                corner,
                7 * PT,
                style.ink.text,
                align="left",
                least=page.least,
            )
            for column, key in enumerate(keys):
                top = Rect(left + column * part, -head, left + (column + 1) * part, -row)
                _cell(pen, page, top, "" if key == "stars" else lang(f"scoresheet.{key}"))
                if key == "stars":
                    draw_motif(pen, STAR, *top.centre, 2, style.ink.gold, style.ink.text)
                for turn in range(seats):
                    _cell(
                        pen, page, top._replace(bottom=-head - row, top=-head).moved(0, -turn * row)
                    )
            _cell(pen, page, name._replace(bottom=table.bottom, top=table.bottom + row), head=True)
            with pen.at(left, -head - (seat + 0.5) * row):
                pen.shape(rounded(_ARROW, [0.3] * 3), style.house.deep)
            pen.shape(line([(left, 0), (left, table.bottom)]), stroke=style.house.deep, width=0.35)
        pen.shape(box(table), None, style.house.deep, 0.4)

    return Box(table.height, draw)


def _pik(page: Page, room: float) -> Iterator[Box]:
    counts = page.style.deck.rules.players or range(0)
    setter = page.setter(11)
    fixed = len(counts) * (6 + setter.size * 3.2)
    row = max(9, min(13, (room - fixed) / sum(seats + 2 for seats in counts)))
    for seats in counts:
        yield from setter.heading(page.style.lang("common.players", range=seats))
        yield _match(page, seats, row)
        yield setter.gap(1.2)


def _pi(page: Page, room: float) -> Iterator[Box]:
    style, rules = page.style, pi_rules(page.style)
    seats, heart = rules.players[-1], style.tones(SUITS["red"])
    width, row = page.width / 2 - 4, 9.4
    step = min(8.5, width * 0.55 / rules.lives)
    height = (seats + 1) * row + 6

    def game(pen: Pen, index: int, cell: Rect) -> None:
        left = cell.left + (0.2 if index % 2 == 0 else 3.8)
        top = Rect(left, -row, left + width, 0)
        _cell(pen, page, top, style.lang("scoresheet.game", number=index + 1), head=True)
        for seat in range(1, seats + 1):
            _cell(pen, page, top.moved(0, -seat * row))
            for life in range(rules.lives):
                x, y = top.right - 1 - (life + 0.5) * step, -(seat + 0.5) * row
                draw_motif(pen, "heart", x, y, step * 0.36, WHITE, heart.accent)
        pen.shape(box(top._replace(bottom=-(seats + 1) * row)), None, style.house.deep, 0.4)

    games = 2 * max(1, int(room // height))
    yield from page.setter(11).tiles(games, Rect(0, 0, page.width / 2, height), game)


def make(job: Job) -> Printed:
    style, page = job.style, Page(job)
    setter, title = page.setter(11), style.lang("scoresheet.title")
    with whole_words("the page", setter.size):
        boxes = [page.banner(title, style.title), setter.gap(1)]
        boxes += setter.paragraph(style.lang(f"scoresheet.{style.deck.game}_how"))
        tables = {"pik": _pik, "pi": _pi}[style.deck.game]
        boxes += tables(page, page.height - sum(part.height for part in boxes))
    pdf = job.new_pdf(title)
    page.draw(pdf, page.pour(boxes), joined(style.title, title), copies=len(job.sets))
    return finished(pdf)
