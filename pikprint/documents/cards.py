"""The card sheets."""

from __future__ import annotations

from pikprint.art.backs import Livery, draw_back
from pikprint.art.extras import REFERENCES, Extra, blank_spare, draw_extra, draw_reference_back
from pikprint.art.fronts import draw_front
from pikprint.art.pen import Pen
from pikprint.documents.job import Job, Printed
from pikprint.documents.sheets import Pieces, print_sheets
from pikprint.layout.imposition import art_reach, impose


def extras_of(job: Job) -> list[Extra]:
    """They fill the last sheet, and never add one."""
    if not job.extras:
        return []
    free = -len(job.cards) % impose(1, job.style.size, job.press).per_sheet
    return [*REFERENCES.get(job.style.deck.game, ()), *[blank_spare] * free][:free]


def make(job: Job) -> Printed:
    style, count, extras = job.style, len(job.cards), extras_of(job)

    def is_reference(piece: int) -> bool:
        return piece >= count and extras[piece - count] is not blank_spare

    def front(pen: Pen, piece: int) -> None:
        if piece < count:
            draw_front(pen, style, job.cards[piece], job.press.bleed)
        else:
            draw_extra(pen, style, extras[piece - count])

    def back(pen: Pen, piece: int, livery: Livery) -> None:
        draw = draw_reference_back if is_reference(piece) else draw_back
        draw(pen, style, livery, art_reach(job.press))

    plan = impose(count + len(extras), style.size, job.press)
    return print_sheets(job, plan, Pieces(front, back, is_reference))
