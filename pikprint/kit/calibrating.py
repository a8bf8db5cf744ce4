"""The printer test sheet, and saving what was read from it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace

from pikprint.art.pdf import LOCK
from pikprint.documents import calibration
from pikprint.kit.decks import language_for
from pikprint.kit.results import Build, File
from pikprint.kit.settings import Reader, read_press
from pikprint.layout.gauges import RULERS, down_correction, right_correction
from pikprint.layout.lengths import length
from pikprint.layout.press import MOST_OFFSET, Press
from pikprint.options import Options
from pikprint.printers import MOST_SCALE_ERROR, printer_named, save_printer
from pikprint.problems import Place, at, refuse


@dataclass(frozen=True, kw_only=True)
class Readings:
    across: str | None = None
    down: str | None = None
    ruler_across: str | None = None
    ruler_down: str | None = None


def _press(options: Options, usual: Press | None = None) -> Press:
    read = Reader(options)
    press = read_press(read, usual)
    read.finish()
    return press


def calibration_sheet(options: Options) -> Build:
    press, lang = _press(options), language_for(None, options.lang)
    with LOCK:
        printed = calibration.make(press, lang, options.printer)
    file = File(f"calibration-{lang.code}.pdf", "calibration", printed.data, printed.sides)
    return Build((file,), lang.warnings)


def save_readings(name: str, options: Options, readings: Readings) -> Press:
    """The readings add to whatever corrections `options` had the sheet printed with.

    A printer that is saved again keeps all that is not given anew.
    """
    read, sheet = Reader(readings), _press(options)
    press = _press(options, printer_named(name))

    def scale(axis: int, option: str) -> float:
        true = RULERS[axis]
        least, most = (true * (1 + way * MOST_SCALE_ERROR) / sheet.scale[axis] for way in (-1, 1))

        def measured(text: str) -> float:
            if not least <= (value := length(text, 0, 1000)) <= most:
                hint = "measure in mm; if it is really so, print again at 100%, not fit to page"
                raise refuse(f"{value:g} mm is too far from {true:g} mm to correct", hint)
            return sheet.scale[axis] * value / true

        return read(option, measured, press.scale[axis])

    def offset(axis: int, option: str, correction: Callable[[str, str], float]) -> float:
        printed, kept = sheet.back_offset[axis], press.back_offset[axis]
        return read(option, lambda text: printed + correction(text, press.flip), kept)

    right, down = offset(0, "across", right_correction), offset(1, "down", down_correction)
    scales = scale(0, "ruler_across"), scale(1, "ruler_down")
    read.finish()
    if max(abs(right), abs(down)) > MOST_OFFSET:
        message = f"the backs would be moved by more than the limit of {MOST_OFFSET} mm"
        raise refuse(message, "check the paper size and the tray's guides", Place("--across"))
    press = replace(press, back_offset=(right, down), scale=scales)
    with at(Place("--save")):
        save_printer(name, press)
    return press
