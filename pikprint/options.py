"""A user's choices as they were typed. The command line and the studio both fill one in."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, fields
from pathlib import Path

from pikprint.layout.press import Printer
from pikprint.messages import tr
from pikprint.problems import at, option, unusable


def _taken(value: object, types: str) -> object:
    """As one of the `types`, where it can only mean that."""
    if "Sequence" in types and isinstance(value, list | tuple):
        return tuple(_taken(one, "Path | bytes") for one in value) or None
    if "bool" in types:
        if value in (True, False):
            return bool(value)
        hint = tr("write `true` or `false`")
    elif types.startswith("int"):
        if re.fullmatch(r"\s*-?\d{1,18}\s*", str(value)):
            return int(str(value))
        hint = tr("this needs a whole number within its limits")
    elif isinstance(value, str) or any(
        isinstance(value, kind) and kind.__name__ in types for kind in (Path, Printer, bytes)
    ):
        return value
    elif isinstance(value, Path | int | float):
        return str(value)
    else:
        hint = tr('give it as text, as in "cards,box"')
    raise unusable(value, hint)


@dataclass(frozen=True, kw_only=True)
class Options:
    """The options of `pikprint build`, by the same names. `None` takes the default.

    `only` and `have` are card lists, or the `Path` of a file that holds one.
    """

    lang: str | None = None
    region: str | None = None
    """Such as `de_DE`, for the marks in a spreadsheet's numbers where nothing else gives them."""
    usual_paper: str | None = None
    """Where neither `paper` nor a saved printer gives one."""
    parts: str | None = None
    paper: str | None = None
    size: str | None = None
    layout: str | None = None
    flip: str | None = None
    margin: str | None = None
    bleed: str | None = None
    gap: str | None = None
    back_offset: str | None = None
    back_turn: str | None = None
    front_offset: str | None = None
    stock: str | None = None
    start_at: int | None = None
    cutter: str | None = None
    split_sides: bool = False
    reverse_backs: bool | None = None
    printer: str | Printer | None = None
    only: str | Path | None = None
    have: str | Path | None = None
    where: str | None = None
    """Such as `level=easy`; several on lines of their own."""
    changed: str | Path | bytes | Sequence[str | Path | bytes] | None = None
    """The PDF that the deck was printed from, and any of its later reprints."""
    extras: bool = True
    sets: int | None = None
    pupils: int | None = None
    set: int | None = None
    ink: str | None = None
    theme: str | None = None
    thickness: str | None = None
    stack: str | None = None
    sleeved: bool = False
    marks: bool = True
    backs: str | None = None
    hide_answers: bool = False
    yellowed: bool = False
    markup: bool = False
    markup_text: bool = False
    illustrate: bool = False
    as_: str | None = None
    seed: int | None = None
    grid: int | None = None
    share_sheets: bool = False
    columns: str | None = None
    sheet: str | None = None
    header: bool = True
    separator: str | None = None
    font: str | Path | None = None
    template: str | None = None
    drawings: bool = False
    age: int | None = None
    like: str | Path | bytes | None = None
    """A PDF that pikprint made, whose look fills in what is not given."""
    face_bleed: str | None = None

    def __post_init__(self) -> None:
        for field in fields(self):
            if (value := getattr(self, field.name)) is not None:
                with at(option(field.name.rstrip("_"))):
                    object.__setattr__(self, field.name, _taken(value, str(field.type)))

    @property
    def is_reprint(self) -> bool:
        return any(one is not None for one in (self.only, self.have, self.where, self.changed))
