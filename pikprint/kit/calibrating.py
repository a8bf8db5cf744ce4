"""The printer test sheet, and saving what was read from it."""

from __future__ import annotations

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
from pikprint.printers import MOST_SCALE_ERROR, save_printer
from pikprint.problems import Place, at, refuse


@dataclass(frozen=True, kw_only=True)
class Readings:
    across: str | None = None
    down: str | None = None
    ruler_across: str | None = None
    ruler_down: str | None = None


def _press(options: Options) -> Press:
    read = Reader(options)
    press = read_press(read)
    read.finish()
    return press


def calibration_sheet(options: Options) -> Build:
    press, lang = _press(options), language_for(None, options.lang)
    with LOCK:
        printed = calibration.make(press, lang, options.printer)
    file = File(f"calibration-{lang.code}.pdf", "calibration", printed.data, printed.sides)
    return Build((file,), lang.warnings)


def save_readings(name: str, options: Options, readings: Readings) -> Press:
    """The readings add to whatever corrections `options` had the sheet printed with."""
    press, read = _press(options), Reader(readings)

    def scale(axis: int, option: str) -> float:
        true = RULERS[axis]
        least, most = (true * (1 + way * MOST_SCALE_ERROR) / press.scale[axis] for way in (-1, 1))

        def measured(text: str) -> float:
            if not least <= (value := length(text, 0, 1000)) <= most:
                hint = "measure in mm; if it is really so, print again at 100%, not fit to page"
                raise refuse(f"{value:g} mm is too far from {true:g} mm to correct", hint)
            return value

        return press.scale[axis] * read(option, measured, true) / true

    right = press.back_offset[0] + read(
        "across", lambda text: right_correction(text, press.flip), 0.0
    )
    down = press.back_offset[1] + read("down", lambda text: down_correction(text, press.flip), 0.0)
    scales = scale(0, "ruler_across"), scale(1, "ruler_down")
    read.finish()
    if max(abs(right), abs(down)) > MOST_OFFSET:
        message = f"the backs would be moved by more than the limit of {MOST_OFFSET} mm"
        raise refuse(message, "check the paper size and the tray's guides", Place("--across"))
    press = replace(press, back_offset=(right, down), scale=scales)
    with at(Place("--save")):
        save_printer(name, press)
    return press
