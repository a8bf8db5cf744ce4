"""The printer test sheet, and saving what was read from it."""

from dataclasses import dataclass
from typing import NamedTuple

from pikprint.advice.printing import how_to_print_the_test
from pikprint.documents import calibration
from pikprint.drawing.pdf import LOCK
from pikprint.files.storage import Storage
from pikprint.jobs.decks import language_for
from pikprint.jobs.settings import Reader, read_press, saved_printer
from pikprint.kit.printers import describe_printer
from pikprint.kit.results import Build, File
from pikprint.layout.gauges import (
    RULERS,
    Gauge,
    bottom_gauges,
    corrections,
    gauge_read,
    middle_gauges,
    top_gauges,
)
from pikprint.layout.geometry import Point
from pikprint.layout.lengths import length
from pikprint.layout.press import MOST_OFFSET, MOST_TURN, Press
from pikprint.messages import tr
from pikprint.options import Options
from pikprint.printers import MOST_SCALE_ERROR, Printers
from pikprint.problems import Problem, option, refuse


@dataclass(frozen=True, kw_only=True)
class Readings:
    across: str | None = None
    down: str | None = None
    bottom: str | None = None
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
    back_turn: float = 0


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
    carried = carried or Correction(sheet.back_offset, sheet.scale, sheet.back_turn)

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

    def gauge(reading: str, among: list[Gauge]) -> Gauge | None:
        return read(reading, lambda text: gauge_read(text, among) if text else None, None)

    rows = {"across": top_gauges(), "down": middle_gauges(), "bottom": bottom_gauges()}
    top, middle, bottom = (gauge(*row) for row in rows.items())
    if bottom and not top:
        read.problems.append(Problem(option("bottom"), tr("has no effect without {--across}")))
    right, down, turn = (
        kept if getattr(read.options, name) is None else printed + found
        for name, kept, printed, found in zip(
            rows,
            (*press.back_offset, press.back_turn),
            (*carried.back_offset, carried.back_turn),
            corrections(top, middle, bottom, press.flip),
            strict=True,
        )
    )
    scales = scale(0, "ruler_across"), scale(1, "ruler_down")
    read.finish()
    if max(abs(right), abs(down)) > MOST_OFFSET:
        message = tr(
            "the backs would be moved by more than the limit of {most} mm", most=MOST_OFFSET
        )
        raise refuse(message, tr("check the paper size and the tray's guides"), option("across"))
    if abs(turn) > MOST_TURN:
        message = tr("the backs would be turned by more than the limit of {most}°", most=MOST_TURN)
        raise refuse(message, tr("check the paper size and the tray's guides"), option("bottom"))
    return press._replace(back_offset=(right, down), scale=scales, back_turn=turn)
