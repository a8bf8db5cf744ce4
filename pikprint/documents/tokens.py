"""Pi's lives, and a strip of the decimals to follow along."""

from __future__ import annotations

from pikprint.art.decimals import pi_rules, whole_part
from pikprint.art.extras import draw_digit
from pikprint.art.face import numeral
from pikprint.art.motifs import draw_motif
from pikprint.art.paths import box, circle, line, scalloped
from pikprint.art.pen import PT, Pen
from pikprint.art.style import Style
from pikprint.art.text import joined, write
from pikprint.colours import WHITE
from pikprint.deck.deck import SUITS
from pikprint.documents.flow import Box, together
from pikprint.documents.job import Job, Printed, finished
from pikprint.documents.page import Page, whole_words
from pikprint.layout.geometry import Rect

_TOKEN = 29.0
_PLACES = 11
"""On each length of the strip, which leaves room for a tab."""


def _life(pen: Pen, style: Style) -> None:
    tones = style.tones(SUITS["red"])
    pen.shape(box(Rect.around(0, 0, _TOKEN, _TOKEN)), None, style.ink.rule, 0.15)
    pen.shape(scalloped(16, 12, 0.9), tones.ground, tones.edge)
    pen.shape(circle(0, 0, 9.2), WHITE)
    draw_motif(pen, "heart", 0, -0.3, 6.8, tones.bright, tones.accent)


def _length(page: Page, first: int) -> Box:
    style, pitch = page.style, page.width / (_PLACES + 1.1)
    places = [None, *pi_rules(style).decimals]
    shown = places[first : first + _PLACES]
    strip = Rect(0.2, -pitch * 1.25, len(shown) * pitch, 0)

    def draw(pen: Pen) -> None:
        for index, digit in enumerate(shown):
            cell = Rect.around((index + 0.5) * pitch, strip.centre[1], pitch * 0.86, pitch)
            if digit is None:
                room = Rect.around(*cell.centre, cell.width, cell.width * 0.56)
                numeral(pen, whole_part(style), room, style.ink.text)
            else:
                draw_digit(pen, style, digit, cell)
        whole = strip
        if first + _PLACES < len(places):
            tab = strip._replace(left=strip.right, right=strip.right + pitch)
            whole = strip._replace(right=tab.right)
            pen.shape(line([tab.corners[0], tab.corners[3]]), None, style.ink.rule, 0.15, (1, 1))
            write(
                pen,
                style.lang("box.glue"),
                tab.grown(-0.6),
                8 * PT,
                style.ink.text,
                least=page.least,
            )
        pen.shape(box(whole), None, style.ink.rule, 0.15)

    return Box(strip.height + 3, draw)


def make(job: Job) -> Printed:
    style, page, rules = job.style, Page(job), pi_rules(job.style)
    setter, title = page.setter(11), job.style.lang("tokens.title")

    def life(pen: Pen, index: int, cell: Rect) -> None:
        with pen.at(cell.centre[0] + 0.2, cell.centre[1]):
            pen.stamp("life", Rect.around(0, 0, _TOKEN + 1, _TOKEN + 1), lambda p: _life(p, style))

    with whole_words("the page", setter.size):
        boxes = [page.banner(title, style.title), setter.gap(1.2)]
        boxes += setter.paragraph(style.lang("tokens.lives"))
        boxes += setter.tiles(rules.lives * rules.players[-1], Rect(0, 0, _TOKEN, _TOKEN), life)
        lengths = [_length(page, first) for first in range(0, len(rules.decimals) + 1, _PLACES)]
        boxes += [setter.gap(2), *together(setter.paragraph(style.lang("tokens.strip")) + lengths)]
    pdf = job.new_pdf(title)
    page.draw(pdf, page.pour(boxes), joined(style.title, title), copies=len(job.sets))
    return finished(pdf)
