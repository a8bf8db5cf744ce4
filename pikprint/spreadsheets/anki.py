"""Anki's text export: settings in the first lines, then notes that may be HTML."""

from __future__ import annotations

import csv
import re
from html.parser import HTMLParser

from pikprint.spreadsheets import cell_problems
from pikprint.spreadsheets.cells import (
    Cell,
    CellProblem,
    Row,
    Sheet,
    letter,
    tidy_text,
    used_columns,
)
from pikprint.spreadsheets.header import strength_of
from pikprint.spreadsheets.scripts import LOWERED, RAISED, Run, cell_of

_SETTING = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|if matches|(?:notetype|deck|tags|guid) column)"
    r":(.*)",
    re.IGNORECASE,
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_BLOCKS = ("div", "p", "li", "tr", "hr", "ul", "ol", "h1", "h2", "h3")
_SOUND = re.compile(r"\[sound:[^\]]*\]")


def take_settings(lines: list[str]) -> dict[str, str]:
    """The settings, whose lines are emptied."""
    settings = {}
    for index, line in enumerate(lines):
        if found := _SETTING.fullmatch(line):
            settings[found[1].lower()] = found[2]
            lines[index] = ""
        elif line.strip():
            break
    return settings


def declared_separator(settings: dict[str, str]) -> str | None:
    name = settings.get("separator", "")
    if name in _SEPARATORS.values():
        return name
    return _SEPARATORS.get(name.strip("\t,; ").lower())


class _Html(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.runs: list[Run] = []
        self.position: str | None = None
        self.is_code = False
        self.problem: CellProblem | None = None

    def _end_line(self) -> None:
        if self.runs and self.runs[-1][0] != "\n":
            self.runs.append(("\n", None))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "br":
            self.runs.append(("\n", None))
        elif tag in _BLOCKS:
            self._end_line()
        elif tag in ("td", "th"):
            self.runs.append((" ", None))
        elif tag in ("sup", "sub"):
            self.position = RAISED if tag == "sup" else LOWERED
        elif tag in ("img", "audio", "video"):
            self.problem = cell_problems.MEDIA
        self.is_code = tag in ("style", "script")

    def handle_endtag(self, tag: str) -> None:
        self.is_code = False
        if tag in _BLOCKS:
            self._end_line()
        elif tag in ("sup", "sub"):
            self.position = None

    def handle_data(self, data: str) -> None:
        if not self.is_code:
            # Anki's editor writes &nbsp; for many a typed space.
            self.runs.append((re.sub(r"\s+", " ", data), self.position))


def _note_field(text: str, is_html: bool) -> Cell:
    text, sounds = _SOUND.subn("", text)
    cell = Cell(tidy_text(text))
    if is_html and ("<" in text or "&" in text):
        html = _Html()
        try:
            html.feed(text)
            html.close()
        except AssertionError:  # How html.parser refuses a broken `<![`.
            return Cell("", problem=cell_problems.UNKNOWN_LOOK)
        cell = cell_of(html.runs)
        cell = Cell(
            "\n".join(map(str.strip, cell.text.split("\n"))), problem=cell.problem or html.problem
        )
    if re.search(r"\{\{c\d+::", text):
        return cell._replace(problem=cell.problem or cell_problems.CLOZE)
    return cell._replace(problem=cell.problem or (cell_problems.MEDIA if sounds else None))


def as_notes(sheet: Sheet, settings: dict[str, str]) -> Sheet:
    is_html = settings.get("html", "").strip("\t,; ").lower() == "true"
    rows = []
    for row in sheet.rows:
        fields = {column: _note_field(cell.text, is_html) for column, cell in row.cells.items()}
        if cells := {column: cell for column, cell in fields.items() if cell.is_filled}:
            rows.append(row._replace(cells=cells))
    if not rows or strength_of(rows[0]).known == len(rows[0].cells) > 1:
        return sheet._replace(rows=rows)  # Somebody has added headings.
    about_notes = {
        int(found[0]) - 1: key.removesuffix(" column")
        for key, value in settings.items()
        if key.endswith(" column") and (found := re.search(r"\d{1,3}", value))
    }
    used = used_columns(rows)
    sides = [column for column in used if column not in about_notes][:2]
    headings = {column: letter(column) for column in used} | about_notes
    headings.update(zip(sides, ("Front", "Back"), strict=False))
    for names in csv.reader(
        [settings.get("columns", "")[:10_000]], delimiter=sheet.separator or ","
    ):
        headings.update((column, name) for column, name in enumerate(names) if name.strip())
    declared = Row(1, {column: Cell(tidy_text(headings[column])) for column in used})
    return sheet._replace(rows=rows, headings=declared, sides=sides)
