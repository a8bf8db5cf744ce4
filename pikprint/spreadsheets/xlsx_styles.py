"""What an xlsx file's styles and rich text say about a cell's words."""

from __future__ import annotations

import re
from typing import NamedTuple
from xml.etree.ElementTree import Element

from pikprint.spreadsheets import cell_problems
from pikprint.spreadsheets.cells import CellProblem
from pikprint.spreadsheets.locales import locale_of
from pikprint.spreadsheets.scripts import Run

_SYSTEM_DATES = (14, 22)
# ECMA-376, 18.8.30. Those for money differ from one computer to the next.
_BUILT_IN = {
    0: "General", 1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%",
    11: "0.00E+00", 12: "# ?/?", 13: "# ??/??", 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy",
    18: "h:mm AM/PM", 19: "h:mm:ss AM/PM", 20: "h:mm", 21: "h:mm:ss",
    37: "#,##0;(#,##0)", 38: "#,##0;(#,##0)", 39: "#,##0.00;(#,##0.00)", 40: "#,##0.00;(#,##0.00)",
    41: '#,##0;(#,##0);"-"', 43: '#,##0.00;(#,##0.00);"-"',
    45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss.0", 48: "##0.0E+0", 49: "@",
}  # fmt: skip
_ESCAPES = re.compile("(?:_x[0-9A-Fa-f]{4}_)+")
_OWN_FONT = "baseline"


class CellStyle(NamedTuple):
    code: str | CellProblem = "General"
    """The number format, or why the file does not hold it."""
    position: str | None = None


def _built_in(number: int, language: str) -> str | CellProblem:
    if number in _SYSTEM_DATES:
        return cell_problems.SYSTEM_DATE
    if 37 <= number <= 40 and locale_of(language).language != "en":
        # Only English puts these formats' negative numbers in brackets.
        return _BUILT_IN[number].replace("(", "-").replace(")", "")
    return _BUILT_IN.get(number, cell_problems.UNKNOWN_LOOK)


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
