"""A user's choices as they were typed. The command line and the studio both fill one in."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from pikprint.layout.press import Printer


@dataclass(frozen=True, kw_only=True)
class Options:
    """The options of `pikprint build`, by the same names. `None` takes the default.

    `only` and `have` are card lists, or the `Path` of a file that holds one.
    """

    lang: str | None = None
    region: str | None = None
    """Such as `de_DE`, for the paper and the marks in numbers where nothing else gives them."""
    parts: str | None = None
    paper: str | None = None
    size: str | None = None
    layout: str | None = None
    flip: str | None = None
    margin: str | None = None
    bleed: str | None = None
    gap: str | None = None
    back_offset: str | None = None
    reverse_backs: bool | None = None
    printer: str | Printer | None = None
    only: str | Path | None = None
    have: str | Path | None = None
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
    columns: str | None = None
    sheet: str | None = None
    header: bool = True
    separator: str | None = None
    font: str | Path | None = None
    template: str | None = None
    face_bleed: str | None = None

    @property
    def is_reprint(self) -> bool:
        return self.only is not None or self.have is not None
