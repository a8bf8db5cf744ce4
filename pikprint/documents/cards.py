"""The card sheets."""

from __future__ import annotations

from math import ceil

from pikprint.art.sets import SetStyle
from pikprint.colours import WHITE
from pikprint.content.sides import Blank, Front, Reminder
from pikprint.documents.job import Job, Printed
from pikprint.documents.sheets import Pieces, print_sheets
from pikprint.drawing.paths import box
from pikprint.drawing.pen import Pen
from pikprint.layout.imposition import Plan, art_reach, impose
from pikprint.problems import at


def extras_of(job: Job) -> list[Reminder | Blank]:
    """Reference cards, then blank spares. They fill the last sheet, and never add one."""
    if not job.extras:
        return []
    per_sheet = impose(1, job.style.size, job.press).per_sheet
    free = ceil(len(job.cards) / per_sheet) * per_sheet - len(job.cards)
    blanks = [Blank(job.style.lang("card.spare"))] * free
    extras: list[Reminder | Blank] = [*job.style.game.reminders(), *blanks]
    return extras[:free]


def card_plan(job: Job) -> Plan:
    """One set's card sheets."""
    return impose(len(job.cards) + len(extras_of(job)), job.style.size, job.press)


def make(job: Job) -> Printed:
    style, count, extras = job.style, len(job.cards), extras_of(job)
    notice = style.lang("card.reminder"), style.lang("card.not_in_play")
    out_of_play = style.back._replace(notice=notice)
    backs = [style.game.back_of(card, style.back) for card in job.cards]
    spare = style.game.back_of(None, style.back)
    backs += [out_of_play if isinstance(extra, Reminder) else spare for extra in extras]

    def paper(pen: Pen, reach: float) -> None:
        if job.yellowing:
            pen.shape(box(style.trim.grown(reach)), WHITE)

    def front(pen: Pen, piece: int) -> None:
        paper(pen, job.press.bleed)
        if piece < count:
            style.draw_card(pen, job.cards[piece], job.press.bleed)
        else:
            style.draw_front(pen, Front(extras[piece - count]))

    def back(pen: Pen, piece: int, set_style: SetStyle) -> None:
        paper(pen, art_reach(job.press))
        with at(job.cards[piece].place if piece < count else None):
            style.draw_back(pen, backs[piece], set_style, art_reach(job.press))

    to_the_cut = any(
        style.theme.fills_card(style.game.front(card))
        for card in dict.fromkeys(job.cards)
        if card.face or style.deck.template
    )
    return print_sheets(
        job,
        card_plan(job),
        Pieces(front, back, backs.__getitem__, yellowing=job.yellowing, to_the_cut=to_the_cut),
    )
