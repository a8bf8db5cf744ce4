"""The card sheets."""

from collections.abc import Sequence
from itertools import zip_longest

from pikprint.art.sets import SetMark, set_mark_of
from pikprint.colours import WHITE
from pikprint.content.sides import Blank, Reminder, Side
from pikprint.documents.blocks.sheets import Pieces, print_sheets
from pikprint.drawing.paths import box
from pikprint.drawing.pen import Pen
from pikprint.files.keys import in_line_order
from pikprint.jobs.job import Job, Printed
from pikprint.jobs.planning import extras_of, in_one_run
from pikprint.layout.imposition import art_reach, impose
from pikprint.problems import Problem, at

CARDS_A_STEP = 20
"""Progress is told so often, and a front end may then break the work off."""


def make(job: Job) -> Printed:
    job = in_one_run(job)
    return with_extras(job, extras_of(job))


def with_extras(job: Job, extras: Sequence[Reminder | Blank]) -> Printed:
    artist, count = job.artist, len(job.cards)
    notice = artist.lang("card.reminder"), artist.lang("card.not_in_play")
    out_of_play = artist.back._replace(notice=notice)
    backs = [artist.game.back_of(card) for card in job.cards]
    spare = artist.game.spare_back
    backs += [out_of_play if isinstance(extra, Reminder) else spare for extra in extras]

    own_marks = [set_mark_of(artist, number) for number in job.card_sets]
    problems: list[Problem] = []

    def paper(pen: Pen, reach: float) -> None:
        if job.yellowing:
            pen.shape(box(artist.trim.grown(reach)), WHITE)

    def front(pen: Pen, piece: int) -> None:
        paper(pen, job.press.bleed)
        if piece % CARDS_A_STEP == CARDS_A_STEP - 1:
            job.step()
        if piece < count:
            with at(None, problems):
                artist.draw_card(pen, job.cards[piece], job.press.bleed)
        else:
            artist.draw_front(pen, Side(extras[piece - count]))

    def back(pen: Pen, piece: int, set_mark: SetMark) -> None:
        paper(pen, art_reach(job.press))
        set_mark = own_marks[piece] if own_marks else set_mark
        own = piece < count and isinstance(backs[piece], Side)
        with at(job.cards[piece].place if own else None, problems):
            artist.draw_back(pen, backs[piece], set_mark, art_reach(job.press))

    to_the_cut = any(artist.game.front_of(card).fills_card for card in job.cards)

    def step() -> None:
        """Once a set is drawn, every card that could not be is known."""
        if problems:
            raise in_line_order(problems)
        job.step()

    kinds = list(zip_longest(backs, job.card_sets))
    pieces = Pieces(front, back, kinds.__getitem__, yellowing=job.yellowing, to_the_cut=to_the_cut)
    return print_sheets(
        job._replace(step=step), impose(count + len(extras), artist.size, job.press), pieces
    )
