"""The printer test sheet. `layout/gauges.py` says how its gauges work."""

from __future__ import annotations

from pikprint.art.lettering import typeface_for
from pikprint.colours import BLACK
from pikprint.documents.job import Printed, finished
from pikprint.drawing.paths import box, circle, line
from pikprint.drawing.pdf import Pdf
from pikprint.drawing.pen import PT, Pen
from pikprint.drawing.text import write
from pikprint.languages import Language
from pikprint.layout.gauges import FLIP_DOT, RULERS, SMALLEST_PAPER, gauges
from pikprint.layout.geometry import Point, Rect, Size
from pikprint.layout.lengths import PAPERS
from pikprint.layout.press import Press
from pikprint.messages import tr
from pikprint.problems import option, refuse

_LADDER = (2, 3, 4, 5, 6, 7, 8, 10, 12, 13, 15)
_BLANK = "______"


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
            pen.text(x, -3, str(mm), 7 * PT, align="centre")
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


def _command(press: Press, printer: str | None) -> str:
    """It repeats what the sheet was made with, or that would not be saved."""
    words, usual = ["pikprint calibrate --save NAME"], Press()
    words += ["--printer NAME"] if printer else []
    if press.paper != usual.paper:
        names = {size: name for name, size in PAPERS.items()}
        words.append("--paper " + names.get(press.paper, "{:g}x{:g}".format(*press.paper)))
    if press.layout != usual.layout:
        words.append(f"--layout {press.layout}")
    return " ".join(words)


def _front(pen: Pen, lang: Language, press: Press, printer: str | None) -> None:
    def say(words: str, y: float, height: float, points: float = 10.5, bold: bool = False) -> None:
        write(pen, words, Rect.around(3, y, 112, height), points * PT, BLACK, bold)

    for gauge in gauges():
        x, y = gauge.at
        _stroke(
            pen,
            gauge.at,
            gauge.upright,
            *(((-9, -3.5), (3.5, 9)) if gauge.upright else ((-7, -2.5), (2.5, 7))),
        )
        place = (x, y - 13.6) if gauge.upright else (x + (10 if x < 0 else -10), y - 1.2)
        pen.text(*place, gauge.label, 10 * PT, bold=True, align="centre")

    def ask(number: int, key: str, top: float, height: float, answer: str) -> None:
        say(f"{number}. {lang(f'calibrate.{key}')}", top - height / 2, height, 9.5)
        say(answer.replace("_", _BLANK), top - height - 2.4, 4.6, 9.5, bold=True)

    say(lang("calibrate.title"), 115, 8, 17, bold=True)
    say(lang("calibrate.print"), 104.8, 12, 9.5)
    ask(1, "flip", 97.5, 5, "--flip _")
    for y, key in ((FLIP_DOT, "long"), (-FLIP_DOT, "short")):
        pen.shape(circle(0, y, 8.5), None, BLACK, 0.35)
        words = f"{lang(f'calibrate.{key}')}\n--flip {key}"
        write(pen, words, Rect(11, y - 6, 60, y + 6), 10 * PT, BLACK, align="left")
    ask(2, "across", 68, 9, "--across _")
    ask(3, "down", 52.5, 8, "--down _")
    ask(4, "margin", -44.5, 13, "--margin _ , _")
    if printer:
        say(lang("calibrate.corrected", printer=printer), -66, 6, 8.5)
    ask(5, "rulers", -87.5, 8, "--ruler-across _   --ruler-down _")
    say(lang("calibrate.save"), -104.5, 7, 8.5)
    say(_command(press, printer), -110, 4.4, 9.5, True)
    with pen.at(0, -115.5):
        _ruler(pen, RULERS[0])
    with pen.at(-60.5, 0, 90):
        _ruler(pen, RULERS[1])
    _ladders(pen, press.paper)


def _back(pen: Pen, lang: Language) -> None:
    for gauge in gauges():
        reach = 9 if gauge.upright else 7
        _stroke(pen, gauge.behind, gauge.upright, (-reach, reach))
    pen.shape(circle(0, FLIP_DOT, 3.5), BLACK)
    # Sideways in the margin, where it shows through behind nothing that has to be read.
    with pen.at(80, 100, 90):
        write(pen, lang("calibrate.back"), Rect.around(0, 0, 44, 18), 9 * PT, BLACK)


def make(press: Press, lang: Language, printer: str | None) -> Printed:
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
        _front(front, lang, press, printer)
    with back.at(*press.page.moved(*press.back_shift).centre):
        _back(back, lang)
    return finished(pdf, None if press.layout.by_hand else press.flip, [(0, 1)])
