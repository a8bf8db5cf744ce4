"""What an xlsx file's styles and rich text say about a cell's words."""

from __future__ import annotations

import re
from typing import NamedTuple
from xml.etree.ElementTree import Element

from pikprint.spreadsheets import flaws
from pikprint.spreadsheets.cells import Flaw
from pikprint.spreadsheets.scripts import Run

_SYSTEM_DATES = (14, 22)
_SYSTEM_MONEY = (5, 6, 7, 8, 42, 44)
# Only English puts these formats' negative numbers in brackets.
_WITH_A_MINUS = dict.fromkeys((37, 38), "#,##0;-#,##0") | dict.fromkeys(
    (39, 40), "#,##0.00;-#,##0.00"
)
_ESCAPES = re.compile("(?:_x[0-9A-Fa-f]{4}_)+")
_OWN_FONT = "baseline"


class CellStyle(NamedTuple):
    code: str | Flaw = "General"
    """The number format, or why the file does not hold it."""
    position: str | None = None


def _built_in(number: int, language: str) -> str | Flaw:
    if number == 0:  # Most sheets need no other, and openpyxl is slow to import.
        return "General"
    if number in _SYSTEM_DATES:
        return flaws.SYSTEM_DATE
    if number in _SYSTEM_MONEY:
        return flaws.UNKNOWN_LOOK
    if number in _WITH_A_MINUS and not language.lower().startswith("en"):
        return _WITH_A_MINUS[number]
    from openpyxl.styles.numbers import BUILTIN_FORMATS

    # openpyxl's table lacks the colon that Excel shows in this one.
    return "mm:ss.0" if number == 47 else BUILTIN_FORMATS.get(number, flaws.UNKNOWN_LOOK)


def _position(font: Element) -> str:
    found = font.find("{*}vertAlign")
    return _OWN_FONT if found is None else found.get("val", _OWN_FONT)


def read_styles(root: Element, language: str) -> list[CellStyle]:
    codes = {
        int(code.attrib["numFmtId"]): code.get("formatCode", "")
        for code in root.iterfind("{*}numFmts/{*}numFmt")
    }
    positions = dict(enumerate(map(_position, root.iterfind("{*}fonts/{*}font"))))
    styles = []
    for style in root.iterfind("{*}cellXfs/{*}xf"):
        number = int(style.get("numFmtId", 0))
        code = codes[number] if number in codes else _built_in(number, language)
        styles.append(CellStyle(code, positions.get(int(style.get("fontId", 0)))))
    return styles


def conditional_formats(root: Element) -> set[str]:
    """The numbers of the conditional styles that change a cell's words and not only its colours."""
    styles = enumerate(root.iterfind("{*}dxfs/{*}dxf"))
    return {str(number) for number, style in styles if style.find("{*}numFmt") is not None}


def unescaped(text: str) -> str:
    """`_x000D_` is a UTF-16 unit, and an emoji takes two."""

    def signs(found: re.Match[str]) -> str:
        return bytes.fromhex(re.sub("[_x]", "", found[0])).decode("utf-16-be", "replace")

    return _ESCAPES.sub(signs, text) if "_x" in text else text


def read_runs(string: Element) -> list[Run]:
    """A run with no position takes its cell's. Reading aids (`rPh`) are not the cell's text."""
    runs: list[Run] = []
    for part in string:
        if part.tag.endswith("}t"):
            runs.append((unescaped(part.text or ""), None))
        elif part.tag.endswith("}r"):
            font = part.find("{*}rPr")
            position = None if font is None else _position(font)
            runs.append((unescaped(part.findtext("{*}t", "")), position))
    return runs
