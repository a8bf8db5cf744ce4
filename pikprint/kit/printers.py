"""The saved printers."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from pikprint.layout.lengths import PAPERS, paper_name
from pikprint.layout.press import Press
from pikprint.options import Options
from pikprint.printers import Printers
from pikprint.problems import at, option
from pikprint.storage import Storage


def describe_printer(press: Press) -> str:
    right, down = press.back_offset
    layout = "" if press.layout == Press().layout else f"{press.layout} layout, "
    words = (
        f"{paper_name(press.paper)}, {layout}{press.flip}-edge flip, "
        f"margin {press.ends:g},{press.sides:g}, "
        f"backs moved {abs(right):g} mm {'left' if right < 0 else 'right'} "
        f"and {abs(down):g} mm {'up' if down < 0 else 'down'}"
    )
    scale = "{:.1%} across and {:.1%} down".format(*press.scale)
    return words if press.scale == (1, 1) else f"{words}, corrected for printing at {scale}"


class Saved(NamedTuple):
    """A printer's settings, by the names that the options take."""

    name: str
    layout: str
    flip: str
    paper: str
    about: str


def saved_printers(storage: Storage | None = None) -> list[Saved]:
    papers = {size: name for name, size in PAPERS.items()}
    with at(option("printer")):
        printers = Printers(storage).all()
    return [
        Saved(
            name,
            press.layout.name,
            press.flip,
            papers.get(press.paper, str(press.paper)),
            describe_printer(press),
        )
        for name, press in printers
    ]


def with_printer(options: Options, storage: Storage) -> Options:
    """Look the printer up in `storage`, where a build would look in the user's own folder."""
    if options.printer is None:
        return options
    with at(option("printer")):
        return replace(options, printer=Printers(storage).find(options.printer))
