"""The printer test sheet, and saving what was read from it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from pikprint.advice.printing import how_to_print_the_test
from pikprint.documents import calibration
from pikprint.drawing.pdf import LOCK
from pikprint.files.storage import Storage
from pikprint.jobs.decks import language_for
from pikprint.jobs.settings import Reader, read_press, saved_printer
from pikprint.kit.printers import describe_printer
from pikprint.kit.results import Build, File
from pikprint.layout.gauges import RULERS, down_correction, right_correction
from pikprint.layout.geometry import Point
from pikprint.layout.lengths import length
from pikprint.layout.press import MOST_OFFSET, Press
from pikprint.messages import tr
from pikprint.options import Options
from pikprint.printers import MOST_SCALE_ERROR, Printers
from pikprint.problems import option, refuse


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


def calibration_sheet(options: Options, command: bool = True) -> Build:
    """`command` is the line to type in a terminal."""
    press, lang = _press(options), language_for(None, options.lang)
    printer = saved_printer(options)
    with LOCK:
        printed = calibration.make(press, lang, printer.name if printer else None, command)
    file = File(f"calibration-{lang.code}.pdf", "calibration", printed.data, printed.sides)
    return Build((file,), lang.warnings, tuple(how_to_print_the_test(press)))


class Correction(NamedTuple):
    """What a test sheet was printed with."""

    back_offset: Point
    scale: Point


def save_readings(
    name: str,
    options: Options,
    readings: Readings,
    storage: Storage | None = None,
    carried: Correction | None = None,
) -> str:
    """The readings add to what the sheet `carried`, which by default is what `options` give it.

    A printer that is saved again keeps all that is not given anew. An empty reading is one that
    found nothing to correct. Gives the printer's description.
    """
    sheet = _press(options)
    carried = carried or Correction(sheet.back_offset, sheet.scale)

    def settings(before: Press | None) -> Press:
        return _corrected(_press(options, before), carried, Reader(readings))

    return describe_printer(Printers(storage).save(name, settings))


def _corrected(press: Press, carried: Correction, read: Reader) -> Press:
    def scale(axis: int, reading: str) -> float:
        true, printed = RULERS[axis], carried.scale[axis]
        least, most = (true * (1 + way * MOST_SCALE_ERROR) / printed for way in (-1, 1))

        def measured(text: str) -> float:
            if not least <= (value := length(text, 0, 1000) if text else true) <= most:
                hint = tr("measure in mm; if it is really so, print again at 100%, not fit to page")
                raise refuse(
                    tr(
                        "{value:g} mm is too far from {true:g} mm to correct",
                        value=value,
                        true=true,
                    ),
                    hint,
                )
            return printed * value / true

        return read(reading, measured, press.scale[axis])

    def offset(axis: int, reading: str, correction: Callable[[str, str], float]) -> float:
        printed, kept = carried.back_offset[axis], press.back_offset[axis]
        return read(
            reading, lambda text: printed + (correction(text, press.flip) if text else 0), kept
        )

    right, down = offset(0, "across", right_correction), offset(1, "down", down_correction)
    scales = scale(0, "ruler_across"), scale(1, "ruler_down")
    read.finish()
    if max(abs(right), abs(down)) > MOST_OFFSET:
        message = tr(
            "the backs would be moved by more than the limit of {most} mm", most=MOST_OFFSET
        )
        raise refuse(message, tr("check the paper size and the tray's guides"), option("across"))
    return replace(press, back_offset=(right, down), scale=scales)
