"""The printer test sheet. `layout/gauges.py` says how its gauges work."""

from __future__ import annotations

import re
import shlex

from pikprint.art.lettering import typeface_for
from pikprint.colours import BLACK
from pikprint.drawing.lines import LEAST_SIZE, evened, fitted, too_long, write
from pikprint.drawing.paths import box, circle, line
from pikprint.drawing.pdf import Pdf
from pikprint.drawing.pen import PT, Align, Pen
from pikprint.jobs.job import Printed, finished
from pikprint.languages import Language
from pikprint.layout.gauges import FLIP_DOT, RULERS, SMALLEST_PAPER, gauges
from pikprint.layout.geometry import Point, Rect, Size
from pikprint.layout.lengths import PAPERS
from pikprint.layout.press import Press
from pikprint.messages import tr
from pikprint.problems import option, refuse
from pikprint.text.markup import kept_left_to_right

_LADDER = (2, 3, 4, 5, 6, 7, 8, 10, 12, 13, 15)
_HALF_WIDTH = 75.0
"""Words keep within this of the centre, clear of the upright ruler."""
_CIRCLE = 8.5
_COMMAND, _BETWEEN_HYPHENS = 10.5 * PT, 0.12
_SHEET = tr("the test sheet")


def _stroke(pen: Pen, at: Point, upright: bool, *spans: tuple[float, float]) -> None:
    with pen.at(*at, 90 if upright else 0):
        path = "".join(line([(start, 0), (end, 0)]) for start, end in spans)
        pen.shape(path, None, BLACK, 0.35, soft=False)


def _ruler(pen: Pen, length: float) -> None:
    ticks = line([(-length / 2, 0), (length / 2, 0)])
    for mm in range(int(length) + 1):
        x = mm - length / 2
        ticks += line([(x, 0), (x, 2.6 if mm % 10 == 0 else 1.8 if mm % 5 == 0 else 1.1)])
        if mm % 50 == 0:
            pen.text(x, -2.8, str(mm), 6.5 * PT, align="centre")
    pen.shape(ticks, None, BLACK, 0.12, soft=False)


def _ladders(pen: Pen, paper: Size) -> None:
    """Lines at known distances from each edge. Those that the printer cannot reach are lost."""
    for turn, half in (
        (0, paper.height),
        (90, paper.width),
        (180, paper.height),
        (270, paper.width),
    ):
        for rung, mm in enumerate(_LADDER):
            x, y = (rung - len(_LADDER) / 2) * 8, mm - half / 2
            with pen.at(turn=turn):
                pen.shape(box(Rect(x, y, x + 7, y + 0.4)), BLACK)
                with pen.at(x + 3.5, y + 2.4, -turn):
                    pen.text(0, -0.9, str(mm), 7 * PT, align="centre")


def _quoted(name: str) -> str:
    """Double quotes work in every system's shell, unless the name has signs that they expand."""
    if re.fullmatch(r"[\w.-]+", name):
        return name
    return shlex.quote(name) if set(name) & set('"$`!\\') else f'"{name}"'


def _command(press: Press, printer: str | None) -> str:
    """It repeats what the sheet was made with, or that would not be saved."""
    name, usual = _quoted(printer) if printer else "NAME", Press()
    words = [f"pikprint calibrate --save {name}"]
    words += [f"--printer {name}"] if printer else []
    names = {size: name for name, size in PAPERS.items()}
    words.append("--paper " + names.get(press.paper, "{:g}x{:g}".format(*press.paper)))
    if press.layout != usual.layout:
        words.append(f"--layout {press.layout}")
    return " ".join([*words, "--across __ --down __"])


def _say(
    pen: Pen, words: str, room: Rect, points: float, bold: bool = False, align: Align = "centre"
) -> None:
    if not (lines := evened(pen.typeface, words, room, points * PT, bold=bold)):
        raise too_long(words, _SHEET)
    lines.draw_within(pen, room, BLACK, align)


def _draw_command(pen: Pen, command: str, room: Rect) -> None:
    """In a frame, with its hyphens set apart: in our type, two of them look like one dash."""
    spare = _BETWEEN_HYPHENS * _COMMAND * command.count("--") + 2
    narrower = room._replace(right=room.right - spare)
    if not (lines := fitted(pen.typeface, command, narrower, _COMMAND, LEAST_SIZE)):
        raise too_long(command, _SHEET)
    pen.shape(box(room, 1.5), None, BLACK, 0.12)
    top = room.centre[1] + lines.height / 2
    for row in lines.rows:
        spaced = row.shaped.spaced_within("--", _BETWEEN_HYPHENS)
        pen.line_of_text(0, top - lines.size * row.above, spaced, lines.size, BLACK, "centre")
        top -= lines.size * (row.above + row.below)


def _row(middle: float, height: float) -> Rect:
    return Rect.around(0, middle, 2 * _HALF_WIDTH, height)


def _gauges(pen: Pen, lang: Language) -> None:
    for gauge in gauges():
        x, y = gauge.at
        spans = ((-9, -3.5), (3.5, 9)) if gauge.upright else ((-7, -2.5), (2.5, 7))
        _stroke(pen, gauge.at, gauge.upright, *spans)
        place = (x, y - 13.3) if gauge.upright else (x + (10.4 if x < 0 else -10.4), y - 1.5)
        pen.text(*place, gauge.label, 12 * PT, bold=True, align="centre")
    # A frame round each row shows which line a letter belongs to.
    for y in sorted({gauge.at[1] for gauge in gauges() if gauge.upright}):
        pen.shape(box(Rect(-52, y - 15, 52, y + 10.6), 2.5), None, BLACK, 0.12)
    for y, key in ((FLIP_DOT, "long"), (-FLIP_DOT, "short")):
        pen.shape(circle(0, y, _CIRCLE), None, BLACK, 0.35)
        with pen.in_reading_direction():
            room = Rect(_CIRCLE + 2, y - 5, 50, y + 5)
            _say(pen, lang(f"calibrate.{key}"), room, 9.5, align="left")


def _sample(pen: Pen, x: float, y: float, upright: bool, straight: bool) -> None:
    """A gauge as it looks against the light, with a tick or a cross."""
    with pen.at(x, y, 90 if upright else 0):
        bars = [Rect(-5, -0.2, -1.7, 0.2), Rect(1.7, -0.2, 5, 0.2)]
        bars.append(Rect(-1.7, -0.2, 1.7, 0.2).moved(0, 0 if straight else 1.2))
        pen.shape("".join(map(box, bars)), BLACK)
    tick = line([(-1.5, 0), (-0.4, -1.2), (1.6, 1.4)])
    cross = line([(-1, -1), (1, 1)]) + line([(-1, 1), (1, -1)])
    with pen.at(*((x + 4.4, y) if upright else (x, y - 3.6))), pen.unmirrored():
        pen.shape(tick if straight else cross, None, BLACK, 0.6 if straight else 0.3)


def _reading(pen: Pen, question: str, card: Rect, upright: bool) -> None:
    """One of the two questions that matter, with a box for its answer."""
    pen.shape(box(card, 3), None, BLACK, 0.5)
    answer = Rect.around(card.right - 12.6, card.centre[1], 19, card.height - 6.4)
    pen.shape(box(answer, 2), None, BLACK, 0.25)
    labels = [gauge.label for gauge in gauges() if gauge.upright == upright]
    span = answer._replace(top=answer.bottom + 4.6)
    _say(pen, kept_left_to_right(f"{labels[0]}–{labels[-1]}"), span, 7.5)
    room = Rect(card.left + 4.5, card.top - 13.6, answer.left - 2, card.top - 1.6)
    _say(pen, question, room, 13.5, align="left")
    y = card.bottom + (7.2 if upright else 9)
    for place, straight in enumerate((True, False)):
        _sample(pen, room.left + (2 if upright else 5.4) + 17 * place, y, upright, straight)


def _blank(pen: Pen, x: float, y: float, upright: bool) -> None:
    """A line for a length, after an arrow that says which way it is measured."""
    head = [(1, 0.7), (1.8, 0), (1, -0.7)]
    arrow = line([(-1.8, 0), (1.8, 0)]) + line(head) + line([(-u, v) for u, v in head])
    with pen.at(x + 1.8, y + 1.5, 90 if upright else 0):
        pen.shape(arrow, None, BLACK, 0.2)
    pen.shape(line([(x + 4.6, y), (x + 19, y)]), None, BLACK, 0.12)


def _checks(pen: Pen, lang: Language) -> None:
    top, foot = -75.2, -98.0
    _say(pen, lang("calibrate.checks"), _row(top + 3, 5.4), 10.5, bold=True, align="left")
    pen.shape(box(_row(top, 0.15)), BLACK)
    left = -_HALF_WIDTH
    for key, width, blanks in (("flip", 28, ()), ("margin", 64, (1, 0)), ("rulers", 50, (0, 1))):
        room = Rect(left, foot + 4.2, left + width, top - 1.2)
        if not (lines := evened(pen.typeface, words := lang(f"calibrate.{key}"), room, 9.5 * PT)):
            raise too_long(words, _SHEET)
        lines.draw(pen, left, room.top, BLACK)
        for place, upright in enumerate(blanks):
            _blank(pen, left + 23 * place, foot, bool(upright))
        if not blanks:
            pen.shape(line([(left, foot), (left + 25, foot)]), None, BLACK, 0.12)
        left += width + 4


def _front(pen: Pen, lang: Language, press: Press, printer: str | None, command: bool) -> None:
    _say(pen, lang("calibrate.title"), _row(114.4, 8), 18, bold=True)
    _say(pen, lang("calibrate.print"), _row(105.2, 10.4), 9.5)
    with pen.in_reading_direction():
        card = Rect(-_HALF_WIDTH, 71.5, -2, 98.5)
        _reading(pen, lang("calibrate.across"), card, upright=True)
        _reading(pen, lang("calibrate.down"), card.moved(_HALF_WIDTH + 2, 0), upright=False)
        _checks(pen, lang)
    _gauges(pen, lang)
    if printer:
        room = Rect.around(0, 67.5, 106, 7.4)
        _say(pen, lang("calibrate.corrected", printer=printer), room, 8.5, bold=True)
    if command:
        _say(
            pen, lang("calibrate.save_again" if printer else "calibrate.save"), _row(-102.6, 6.2), 9
        )
        _draw_command(pen, _command(press, printer), _row(-108.7, 6.2))
    with pen.at(0, -115.6):
        _ruler(pen, RULERS[0])
    with pen.at(-79.6, 0, -90):
        _ruler(pen, RULERS[1])
    _ladders(pen, press.paper)


def _back(pen: Pen, lang: Language) -> None:
    for gauge in gauges():
        reach = 9 if gauge.upright else 7
        _stroke(pen, gauge.behind, gauge.upright, (-reach, reach))
    pen.shape(circle(0, FLIP_DOT, 3.5), BLACK)
    # Sideways in the margin, where it shows through behind nothing that has to be read.
    with pen.at(86, 92, 90):
        write(pen, lang("calibrate.back"), Rect.around(0, 0, 56, 9), 8 * PT, BLACK)


def make(press: Press, lang: Language, printer: str | None, command: bool) -> Printed:
    if not SMALLEST_PAPER.fits_in(press.paper):
        message = tr(
            "the test sheet needs paper of at least {smallest_paper}, not {paper}",
            smallest_paper=SMALLEST_PAPER,
            paper=press.paper,
        )
        raise refuse(message, tr("use A4 or Letter"), option("paper"))
    pdf = Pdf(press.paper, typeface_for(lang), lang("calibrate.title"), colour=False)
    pdf.printer_scale = press.scale
    front, back = pdf.page(), pdf.page()
    with front.at(*press.page.centre):
        _front(front, lang, press, printer, command)
    with back.at(*press.page.moved(*press.back_shift).centre):
        _back(back, lang)
    return finished(pdf, None if press.layout.by_hand else press.flip, [(0, 1)])
