"""Draws an imposition: pieces in their slots, cut marks and the label."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

from pikprint.art.backs import Livery
from pikprint.art.paths import box, line
from pikprint.art.pen import Pen
from pikprint.art.text import LEAST_SIZE, joined
from pikprint.colours import BLACK
from pikprint.documents.job import Job, Printed, finished
from pikprint.layout.geometry import Rect
from pikprint.layout.grid import Slot
from pikprint.layout.imposition import LAYOUTS, Page, Plan, feed_order
from pikprint.layout.marks import MARK_WIDTH

_BAR = 50


class Pieces(NamedTuple):
    """How to draw each piece round the origin. Backs of one `kind` are alike within a set."""

    front: Callable[[Pen, int], None]
    back: Callable[[Pen, int, Livery], None]
    kind: Callable[[int], Hashable]
    note: str | None = None


def _place(pen: Pen, slots: list[Slot], draw: Callable[[Pen, int], None]) -> None:
    for slot in slots:
        with pen.at():
            pen.clip(box(slot.reach))
            with pen.at(*slot.trim.centre, slot.turn):
                draw(pen, slot.piece)


class _Label:
    """The line in the margin. What there is no room for is left out, least useful first."""

    def __init__(self, job: Job, plan: Plan, page: Page, note: str | None) -> None:
        assert page.label
        lang, self.strip, self.job = job.style.lang, page.label, job
        layout = job.press.layout
        how = lang(f"sheet.flip_{job.press.flip}") if LAYOUTS[layout].two_sided else None
        sheet = lang("sheet.number", number=page.sheet + 1, total=plan.sheets)
        parts = [
            job.style.title,
            joined(sheet, lang("sheet.backs") if page.back else None, by=", "),
            lang("sheet.scale"),
            lang("sheet.fold") if page.fold else how,
            note,
        ]
        room = self.strip.length - 1
        if job.sets[-1]:
            room -= self._width(self._set(job.sets[-1]), bold=True) + 4
        bar = _BAR + self._width(lang("sheet.bar")) + 4
        for dropped in ((), (4,), (4, 0), (4, 0, 3), (4, 0, 3, 2), range(5)):
            self.words = joined(*(part for n, part in enumerate(parts) if n not in dropped))
            if self._width(self.words) <= room - bar * (not dropped):
                break
        self.bar = self._width(self.words) <= room - bar

    def _width(self, words: str, bold: bool = False) -> float:
        return LEAST_SIZE * self.job.style.typeface.width(words, bold)

    def _set(self, number: int) -> str:
        return self.job.style.lang("common.set", number=number)

    def draw(self, pen: Pen) -> None:
        end = self.strip.length / 2 - 0.5
        with pen.at(*self.strip.centre, self.strip.turn):
            pen.text(-end, -0.7, self.words, LEAST_SIZE)
            if self.bar:
                ticks = (line([(end - x, -0.8), (end - x, 0.8)]) for x in range(0, _BAR + 1, 10))
                pen.shape(
                    line([(end - _BAR, 0), (end, 0)]) + "".join(ticks),
                    None,
                    BLACK,
                    0.15,
                    soft=False,
                )
                pen.text(
                    end - _BAR - 1.5,
                    -0.7,
                    self.job.style.lang("sheet.bar"),
                    LEAST_SIZE,
                    align="right",
                )

    def draw_set(self, pen: Pen, number: int) -> None:
        with pen.at(*self.strip.centre, self.strip.turn):
            x = self._width(self.words) + 3 - self.strip.length / 2
            pen.text(x, -0.7, self._set(number), LEAST_SIZE, bold=True)


class _Side:
    """One side of a sheet. All but its backs and its set's number is drawn once for all sets."""

    def __init__(self, job: Job, plan: Plan, page: Page, pieces: Pieces) -> None:
        self.page, self.pieces, self.paper = page, pieces, Rect(0, 0, *plan.paper)
        self.label = _Label(job, plan, page, pieces.note) if page.label else None
        self.backs = [slot for slot in page.slots if slot.back]
        self.look = tuple((slot[1:], pieces.kind(slot.piece)) for slot in self.backs)

    def _shared(self, pen: Pen) -> None:
        _place(pen, [slot for slot in self.page.slots if not slot.back], self.pieces.front)
        if self.page.marks:
            pen.shape("".join(map(line, self.page.marks)), None, BLACK, MARK_WIDTH, soft=False)
        if self.page.fold:
            pen.shape(line(self.page.fold), None, BLACK, 0.2, (3, 2), soft=False)
        if self.label:
            self.label.draw(pen)

    def draw(self, pen: Pen, livery: Livery) -> None:
        if self.backs:
            draw = partial(
                _place, slots=self.backs, draw=lambda p, n: self.pieces.back(p, n, livery)
            )
            pen.stamp((livery, self.look), self.paper, draw)
        if self.label or not self.page.back:
            pen.stamp(self, self.paper, self._shared)
        if self.label and livery.number:
            self.label.draw_set(pen, livery.number)


def print_sheets(job: Job, plan: Plan, pieces: Pieces, subject: str | None = None) -> Printed:
    pdf = job.new_pdf(subject, plan.paper)
    if plan.trim_box:
        pdf.trim_to(plan.trim_box)
    sides = [_Side(job, plan, page, pieces) for page in plan.pages]
    for livery in job.liveries:
        for side in sides:
            side.draw(pdf.page(), livery)
        job.step()
    order = feed_order([page.back for page in plan.pages] * len(job.sets), job.press)
    pdf.pages = [pdf.pages[index] for index in order]
    flip = job.press.flip if job.press.layout == "duplex" else None
    place = sorted(range(len(order)), key=order.__getitem__)
    step = len(plan.pages) // plan.sheets
    return finished(pdf, flip, [tuple(place[n : n + step]) for n in range(0, len(place), step)])
