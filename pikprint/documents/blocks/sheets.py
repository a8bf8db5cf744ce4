"""Draws an imposition: pieces in their slots, cut marks and the label."""

from cmath import rect
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from math import fsum, radians
from typing import NamedTuple

from pikprint.art.sets import SetMark
from pikprint.colours import BLACK, WHITE, Yellowing
from pikprint.drawing.lines import LEAST_SIZE
from pikprint.drawing.paths import box, line
from pikprint.drawing.pen import Pen
from pikprint.jobs.job import Job, Printed, finished
from pikprint.layout.geometry import Rect
from pikprint.layout.grid import Slot
from pikprint.layout.imposition import Imposition, SheetSide, feed_order
from pikprint.layout.marks import MARK_WIDTH
from pikprint.layout.press import Press
from pikprint.layout.registration import registration_marks
from pikprint.text.markup import joined

_BAR = 50
"""The length of the ruler that shows whether the printer has scaled the page."""
_HALO = 0.6
_BETWEEN = "\u00a0|\u00a0"
_DROP_ORDER = ("note", "title", "flip", "scale", "sheet")


class Pieces(NamedTuple):
    """How to draw each piece round the origin. Backs of one `kind` are alike within a set."""

    front: Callable[[Pen, int], None]
    back: Callable[[Pen, int, SetMark], None]
    kind: Callable[[int], Hashable]
    note: str | None = None
    yellowing: Yellowing | None = None
    to_the_cut: bool = False
    """Fronts have ink at their corners, where a black mark might not be seen."""


def for_the_printer(pen: Pen, press: Press, back: bool) -> AbstractContextManager[None]:
    """Undoes what a printer does that is off centre, or feeds askew."""
    (right, up), turn = press.placing(back)
    if not (right or up or turn):
        return nullcontext()
    x, y = press.page.moved(*press.back_shift).centre
    turned = complex(x, y) * rect(1, radians(turn))
    return pen.at(x + right - turned.real, y + up - turned.imag, turn)


def _place(pen: Pen, slots: list[Slot], draw: Callable[[Pen, int], None]) -> None:
    for slot in slots:
        with pen.at():
            pen.clip(box(slot.reach))
            with pen.at(*slot.trim.centre, slot.turn):
                draw(pen, slot.piece)


class _MarginLabel:
    """The line in the margin. What there is no room for is left out, least useful first."""

    def __init__(self, job: Job, plan: Imposition, page: SheetSide, note: str | None) -> None:
        assert page.label
        lang, self.strip, self.job = job.artist.lang, page.label, job
        sheet = lang("sheet.number", number=page.sheet + 1, total=plan.sheets)
        flip = lang(f"sheet.flip_{job.press.flip}") if job.press.layout.two_sided else None
        parts = {
            "title": job.artist.title,
            "sheet": joined(sheet, lang("sheet.backs") if page.back else None, by=lang.comma),
            "scale": lang("sheet.scale"),
            "flip": lang("sheet.fold") if page.fold else flip,
            "note": note,
        }
        room = self.strip.length - 1
        if job.sets[-1]:
            room -= self._width(lang("common.set", number=job.sets[-1]), bold=True) + 4
        bar = _BAR + self._width(lang("sheet.bar")) + 4
        length = self._length(parts.values())
        for name in _DROP_ORDER:
            # Only the note gives way to the bar.
            if length > (room - bar if name == "note" else room):
                del parts[name]
                length = self._length(parts.values())
        self.parts, self.bar = list(filter(None, parts.values())), length <= room - bar
        self._after_words = length + 3 - self.strip.length / 2

    def _length(self, parts: Iterable[str | None]) -> float:
        widths = [self._width(part) for part in parts if part]
        return fsum(widths) + len(widths[1:]) * self._width(_BETWEEN)

    def _width(self, words: str, bold: bool = False) -> float:
        return LEAST_SIZE * self.job.artist.typeface.width(words, bold)

    def draw(self, pen: Pen) -> None:
        end = self.strip.length / 2 - 0.5
        with pen.at(*self.strip.centre, self.strip.turn), pen.in_reading_direction():
            x = -end
            # Part by part, as all but the sheet's number is then shaped once for all sheets.
            for words in [one for part in self.parts for one in (_BETWEEN, part)][1:]:
                pen.text(x, -0.7, words, LEAST_SIZE)
                x += self._width(words)
            if self.bar:
                self._draw_bar(pen, end)

    def _draw_bar(self, pen: Pen, end: float) -> None:
        ticks = (line([(end - x, -0.8), (end - x, 0.8)]) for x in range(0, _BAR + 1, 10))
        pen.shape(line([(end - _BAR, 0), (end, 0)]) + "".join(ticks), None, BLACK, 0.15, soft=False)
        words = self.job.artist.lang("sheet.bar")
        pen.text(end - _BAR - 1.5, -0.7, words, LEAST_SIZE, align="right")

    def draw_set(self, pen: Pen, name: str, paper: Rect) -> None:
        def draw(pen: Pen) -> None:
            with pen.at(*self.strip.centre, self.strip.turn), pen.in_reading_direction():
                pen.text(self._after_words, -0.7, name, LEAST_SIZE, bold=True)

        pen.stamp((name, self.strip, self._after_words), paper, draw)


class _SheetSideArt:
    """One side of a sheet. All but its backs and its set's number is drawn once for all sets."""

    def __init__(
        self,
        job: Job,
        plan: Imposition,
        page: SheetSide,
        pieces: Pieces,
        drawings: dict[Hashable, int],
    ) -> None:
        self.page, self.pieces, self.paper = page, pieces, Rect(0, 0, *plan.paper)
        self.label = _MarginLabel(job, plan, page, pieces.note) if page.label else None
        self.registration = registration_marks(job.press) if job.press.cutter else []
        self.backs = [slot for slot in page.slots if slot.back]
        # Sheets whose backs lie and look alike share one drawing of them.
        alike = tuple((slot._replace(piece=0), pieces.kind(slot.piece)) for slot in self.backs)
        self.backs_key = drawings.setdefault(alike, len(drawings))

    def _shared(self, pen: Pen) -> None:
        _place(pen, [slot for slot in self.page.slots if not slot.back], self.pieces.front)
        if self.page.marks:
            marks = "".join(map(line, self.page.marks))
            if self.pieces.to_the_cut:
                pen.shape(marks, None, WHITE, _HALO, soft=False)
            pen.shape(marks, None, BLACK, MARK_WIDTH, soft=False)
        if self.registration and not self.page.back:
            pen.shape("".join(map(box, self.registration)), BLACK)
        if self.page.fold:
            pen.shape(line(self.page.fold), None, BLACK, 0.2, (3, 2), soft=False)
        if self.label:
            self.label.draw(pen)

    def draw(self, pen: Pen, set_mark: SetMark, set_name: str) -> None:
        if self.backs:
            draw = partial(
                _place, slots=self.backs, draw=lambda p, n: self.pieces.back(p, n, set_mark)
            )
            pen.stamp(("backs", set_mark, self.backs_key), self.paper, draw)
        if self.label or not self.page.back:
            pen.stamp(self, self.paper, self._shared)
        if self.label and set_mark.number:
            self.label.draw_set(pen, set_name, self.paper)


def _printed(
    job: Job, plan: Imposition, pieces: Pieces, subject: str | None, pages: Sequence[SheetSide]
) -> Printed:
    pdf, press = job.new_pdf(subject, plan.paper), job.press
    pdf.trim = plan.trim_box
    pdf.yellow(pieces.yellowing)
    drawings: dict[Hashable, int] = {}
    sides = [_SheetSideArt(job, plan, page, pieces, drawings) for page in pages]
    for set_mark in job.set_marks:
        name = job.artist.lang("common.set", number=set_mark.number) if set_mark.number else ""
        for side in sides:
            with for_the_printer(pen := pdf.page(), press, side.page.back):
                side.draw(pen, set_mark, name)
        job.step()
    order = feed_order([page.back for page in pages] * len(job.sets), press)
    pdf.pages = [pdf.pages[index] for index in order]
    printed_at = {page: position for position, page in enumerate(order)}
    per_sheet = len(pages) // plan.sheets
    sheets = [
        tuple(printed_at[page] for page in range(first, first + per_sheet))
        for first in range(0, len(order), per_sheet)
    ]
    return finished(pdf, press.flip if press.layout.duplexer and per_sheet > 1 else None, sheets)


def print_sheets(job: Job, plan: Imposition, pieces: Pieces, subject: str | None = None) -> Printed:
    printed = partial(_printed, job, plan, pieces, subject)
    if not (job.press.split_sides and (backs := [page for page in plan.pages if page.back])):
        return printed(plan.pages)
    return printed([page for page in plan.pages if not page.back])._replace(backs=printed(backs))
