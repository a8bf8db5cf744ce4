"""The printer test sheet. `layout/gauges.py` says how its gauges work."""

from pikprint.art.lettering import typeface_for
from pikprint.colours import BLACK
from pikprint.documents.blocks.sheets import for_the_printer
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
from pikprint.messages.commands import argument
from pikprint.problems import option, refuse

_LADDER = (2, 3, 4, 5, 6, 7, 8, 10, 12, 13, 15)
_HALF_WIDTH = 75.0
"""Words keep within this of the centre, clear of the upright ruler."""
_CIRCLE, _REACH = 8.5, 6.5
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
    for turn in (0, 90, 180, 270):
        side = paper.width if turn % 180 else paper.height
        for rung, mm in enumerate(_LADDER):
            x, y = (rung - len(_LADDER) / 2) * 8, mm - side / 2
            with pen.at(turn=turn):
                pen.shape(box(Rect(x, y, x + 7, y + 0.4)), BLACK)
                with pen.at(x + 3.5, y + 2.4, -turn):
                    pen.text(0, -0.9, str(mm), 7 * PT, align="centre")


def _command(press: Press, printer: str | None) -> str:
    """It repeats what the sheet was made with, or that would not be saved."""
    name, usual = argument(printer) if printer else "NAME", Press()
    words = [f"pikprint calibrate --save {name}"]
    words += [f"--printer {name}"] if printer else []
    names = {size: name for name, size in PAPERS.items()}
    words.append("--paper " + names.get(press.paper, "{:g}x{:g}".format(*press.paper)))
    if press.layout != usual.layout:
        words.append(f"--layout {press.layout}")
    return " ".join([*words, "--across __ --down __ --bottom __"])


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


def _gauges(pen: Pen) -> None:
    for gauge in gauges():
        x, y = gauge.at
        _stroke(pen, gauge.at, gauge.upright, (-_REACH, -2.5), (2.5, _REACH))
        place = (x, y - 10.4) if gauge.upright else (x - 10, y - 1.3)
        pen.text(*place, gauge.label, 10.5 * PT, bold=True, align="centre")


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


def _step(pen: Pen, number: int, question: str, frame: Rect, upright: bool) -> None:
    """One thing to read: its question and a box for the answer, over its own lines."""
    pen.shape(box(frame, 3), None, BLACK, 0.4)
    y = frame.top - 5
    pen.shape(circle(frame.left + 5.5, y, 3.4), None, BLACK, 0.5)
    pen.text(frame.left + 5.5, y - 1.5, str(number), 12 * PT, bold=True, align="centre")
    _say(pen, question, Rect(frame.left + 11, y - 4, frame.right - 45, y + 4), 12, align="left")
    for place, straight in enumerate((True, False)):
        with pen.at(frame.right - 38 + 11 * place, y + (0 if upright else 1), scale=0.7):
            _sample(pen, 0, 0, upright, straight)
    pen.shape(
        box(Rect(frame.right - 18, y - 3.6, frame.right - 2, y + 3.6), 1.5), None, BLACK, 0.25
    )


def _blank(pen: Pen, x: float, y: float, upright: bool) -> None:
    """A line for a length, after an arrow that says which way it is measured."""
    head = [(1, 0.7), (1.8, 0), (1, -0.7)]
    arrow = line([(-1.8, 0), (1.8, 0)]) + line(head) + line([(-u, v) for u, v in head])
    with pen.at(x + 1.8, y + 1.5, 90 if upright else 0):
        pen.shape(arrow, None, BLACK, 0.2)
    pen.shape(line([(x + 4.6, y), (x + 19, y)]), None, BLACK, 0.12)


def _checks(pen: Pen, lang: Language) -> None:
    """Beside the two circles."""
    for y, key in ((FLIP_DOT, "long"), (-FLIP_DOT, "short")):
        pen.shape(circle(0, y, _CIRCLE), None, BLACK, 0.35)
        _say(pen, lang(f"calibrate.{key}"), Rect.around(0, y, 1.7 * _CIRCLE, 9), 7.5)
    _say(pen, lang("calibrate.flip"), Rect(-_HALF_WIDTH, 34, -12, 50), 10, align="left")
    for key, left, blanks in (("margin", -_HALF_WIDTH, (1, 0)), ("rulers", 12, (0, 1))):
        _say(pen, lang(f"calibrate.{key}"), Rect(left, -42, left + 63, -22), 9, align="left")
        for place, upright in enumerate(blanks):
            _blank(pen, left + 23 * place, -47, bool(upright))


def _front(pen: Pen, lang: Language, press: Press, printer: str | None, command: bool) -> None:
    _say(pen, lang("calibrate.title"), _row(117.4, 7), 15, bold=True)
    _say(pen, lang("calibrate.print"), _row(109.4, 9), 9.5)
    steps = (("across", 54.5, 104), ("down", -19.5, 30), ("bottom", -99.2, -51.4))
    with pen.in_reading_direction():
        for number, (key, bottom, top) in enumerate(steps, 1):
            frame = Rect(-_HALF_WIDTH - 1.5, bottom, _HALF_WIDTH + 1.5, top)
            _step(pen, number, lang(f"calibrate.{key}"), frame, upright=key != "down")
        _checks(pen, lang)
        if printer:
            words = lang("calibrate.corrected", printer=printer)
            _say(pen, words, Rect(12, 33, _HALF_WIDTH, 51), 9, bold=True, align="left")
    _gauges(pen)
    if command:
        _say(
            pen, lang("calibrate.save_again" if printer else "calibrate.save"), _row(-102.6, 6.2), 9
        )
        _draw_command(pen, _command(press, printer), _row(-108.7, 6.2))
    with pen.at(0, -115.6):
        _ruler(pen, RULERS[0])
    with pen.at(-81.5, 0, -90):
        _ruler(pen, RULERS[1])
    _ladders(pen, press.paper)


def _back(pen: Pen, lang: Language) -> None:
    for gauge in gauges():
        _stroke(pen, gauge.behind, gauge.upright, (-_REACH, _REACH))
    pen.shape(circle(0, FLIP_DOT, 3.5), BLACK)
    # Sideways in the margin, where it shows through behind nothing that has to be read.
    with pen.at(88, 106, 90):
        write(pen, lang("calibrate.back"), Rect.around(0, 0, 40, 12), 8 * PT, BLACK)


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
    with for_the_printer(front, press, False), front.at(*press.page.centre):
        _front(front, lang, press, printer, command)
    with for_the_printer(back, press, True), back.at(*press.page.moved(*press.back_shift).centre):
        _back(back, lang)
    return finished(pdf, None if press.layout.by_hand else press.flip, [(0, 1)])
