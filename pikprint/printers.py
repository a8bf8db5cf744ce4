"""Saved printers: what each needs to put a back behind its front."""

from __future__ import annotations

import os
import threading
from pathlib import Path
from typing import Annotated

import yaml

from pikprint.layout.geometry import Point, Size
from pikprint.layout.imposition import LAYOUTS
from pikprint.layout.lengths import PAPERS, length, lengths, paper_size
from pikprint.layout.press import FLIPS, MOST_MARGIN, MOST_OFFSET, Press
from pikprint.problems import Problem, choose, quoted, refuse, suggest
from pikprint.reading.files import read_file
from pikprint.reading.models import Model, parsed, unquoted, validate
from pikprint.reading.tree import FORMAT, read_tree
from pikprint.saving import write_files

MOST_SCALE_ERROR = 0.05
_LOCK = threading.Lock()


def parse_layout(text: str) -> str:
    return choose(text, LAYOUTS, "layout")


def parse_margin(text: str) -> Point:
    found = lengths(text, 0, MOST_MARGIN)
    return found[0], found[-1]


def parse_offset(text: str) -> Point:
    found = lengths(text, -MOST_OFFSET, MOST_OFFSET)
    if len(found) != 2:
        raise refuse(
            f"{quoted(text)} is one length, not two", "give right and down, as in 1.5,-0.5"
        )
    return found[0], found[1]


def _scale(text: str) -> float:
    return length(text, 1 - MOST_SCALE_ERROR, 1 + MOST_SCALE_ERROR)


class _Printer(Model):
    name: Annotated[str, parsed(str)]
    paper: Annotated[Size, parsed(paper_size)] = PAPERS["a4"]
    layout: Annotated[str, parsed(parse_layout)] = "duplex"
    flip: Annotated[str, parsed(lambda text: choose(text, FLIPS, "flip"))] = "long"
    margin: Annotated[Point, parsed(parse_margin)] = (5, 5)
    back_offset: Annotated[Point, parsed(parse_offset)] = (0, 0)
    scale_across: Annotated[float, parsed(_scale)] = 1
    scale_down: Annotated[float, parsed(_scale)] = 1


class _Printers(Model):
    printers: list[_Printer]


def printers_file() -> Path:
    from platformdirs import user_config_path

    folder = os.environ.get("PIKPRINT_CONFIG") or user_config_path("pikprint", appauthor=False)
    return Path(folder) / "printers.yaml"


def saved_printers() -> dict[str, Press]:
    path = printers_file()
    if not os.path.lexists(path):
        return {}
    problems: list[Problem] = []
    tree = read_tree(read_file(path), str(path), problems)
    return {
        one.name: Press(
            one.paper,
            *one.margin,
            layout=one.layout,
            flip=one.flip,
            back_offset=one.back_offset,
            scale=(one.scale_across, one.scale_down),
        )
        for one in validate(_Printers, tree, problems).printers
    }


def _folded(name: str) -> str:
    return " ".join(name.casefold().split())


def printer_named(name: str) -> Press | None:
    saved = saved_printers()
    return next((saved[known] for known in saved if _folded(known) == _folded(name)), None)


def find_printer(name: str) -> Press:
    if press := printer_named(name):
        return press
    saved = saved_printers()
    hint = suggest(name, saved) if saved else "`pikprint calibrate` shows how to save one"
    raise refuse(f"there is no saved printer {quoted(name)}", hint)


def save_printer(name: str, press: Press) -> None:
    """In place of any printer of that name."""
    name = unquoted(" ".join(name.split()))
    if not (0 < len(name) <= 40 and name.isprintable()):
        raise refuse("the printer needs a name of 1 to 40 letters", "call it home, say")
    with _LOCK:
        kept = {key: old for key, old in saved_printers().items() if _folded(key) != _folded(name)}
        entries = [
            {
                "name": str(key),
                "paper": "{:g}x{:g}mm".format(*one.paper),
                "layout": one.layout,
                "flip": one.flip,
                "margin": f"{one.ends:g},{one.sides:g}",
                "back_offset": "{:g},{:g}".format(*one.back_offset),
                "scale_across": round(one.scale[0], 5),
                "scale_down": round(one.scale[1], 5),
            }
            for key, one in (kept | {name: press}).items()
        ]
        tree = {"format": FORMAT, "printers": entries}
        data = yaml.safe_dump(tree, sort_keys=False, allow_unicode=True, encoding="utf-8")
        write_files({printers_file(): data}, over="anything")
