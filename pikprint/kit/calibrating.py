"""The printer test sheet, and saving what was read from it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace

from pikprint.documents import calibration
from pikprint.drawing.pdf import LOCK
from pikprint.jobs.decks import language_for
from pikprint.jobs.settings import Reader, read_press, saved_printer
from pikprint.kit.printers import describe_printer
from pikprint.kit.results import Build, File
from pikprint.layout.gauges import RULERS, down_correction, right_correction
from pikprint.layout.lengths import length
from pikprint.layout.press import MOST_OFFSET, Press
from pikprint.messages import tr
from pikprint.options import Options
from pikprint.printers import MOST_SCALE_ERROR, Printers
from pikprint.problems import at, option, refuse
from pikprint.storage import Storage


@dataclass(frozen=True, kw_only=True)
class Readings:
    across: str | None = None
    down: str | None = None
    ruler_across: str | None = None
    ruler_down: str | None = None


def _press(options: Options, usual: Press | None = None) -> Press:
    read = Reader(options)
    press = read_press(read, options, usual)
    read.finish()
    return press


def calibration_sheet(options: Options) -> Build:
    press, lang = _press(options), language_for(None, options.lang)
    printer = saved_printer(options)
    with LOCK:
        printed = calibration.make(press, lang, printer.name if printer else None)
    file = File(f"calibration-{lang.code}.pdf", "calibration", printed.data, printed.sides)
    return Build((file,), lang.warnings)


def save_readings(
    name: str, options: Options, readings: Readings, storage: Storage | None = None
) -> str:
    """The readings add to whatever corrections `options` had the sheet printed with.

    A printer that is saved again keeps all that is not given anew. Gives its description.
    """
    read, sheet = Reader(readings), _press(options)
    printers = Printers(storage)
    before = printers.named(name)
    press = _press(options, before.press if before else None)

    def scale(axis: int, reading: str) -> float:
        true = RULERS[axis]
        least, most = (true * (1 + way * MOST_SCALE_ERROR) / sheet.scale[axis] for way in (-1, 1))

        def measured(text: str) -> float:
            if not least <= (value := length(text, 0, 1000)) <= most:
                hint = tr("measure in mm; if it is really so, print again at 100%, not fit to page")
                raise refuse(
                    tr(
                        "{value:g} mm is too far from {true:g} mm to correct",
                        value=value,
                        true=true,
                    ),
                    hint,
                )
            return sheet.scale[axis] * value / true

        return read(reading, measured, press.scale[axis])

    def offset(axis: int, reading: str, correction: Callable[[str, str], float]) -> float:
        printed, kept = sheet.back_offset[axis], press.back_offset[axis]
        return read(reading, lambda text: printed + correction(text, press.flip), kept)

    right, down = offset(0, "across", right_correction), offset(1, "down", down_correction)
    scales = scale(0, "ruler_across"), scale(1, "ruler_down")
    read.finish()
    if max(abs(right), abs(down)) > MOST_OFFSET:
        message = tr(
            "the backs would be moved by more than the limit of {most} mm", most=MOST_OFFSET
        )
        raise refuse(message, tr("check the paper size and the tray's guides"), option("across"))
    press = replace(press, back_offset=(right, down), scale=scales)
    with at(option("save")):
        printers.save(name, press)
    return describe_printer(press)
