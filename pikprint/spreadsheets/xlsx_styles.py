"""What an xlsx file's styles and rich text say about a cell's words."""

import re
from typing import NamedTuple
from xml.etree.ElementTree import Element

from pikprint.spreadsheets.archive import YES, local_name
from pikprint.spreadsheets.locales import locale_of
from pikprint.spreadsheets.rich_text import LOWERED, PLAIN, RAISED, TextStyle

# ECMA-376, 18.8.30. Those for money differ from one computer to the next.
_BUILT_IN = {
    0: "General", 1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%",
    11: "0.00E+00", 12: "# ?/?", 13: "# ??/??", 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy",
    18: "h:mm AM/PM", 19: "h:mm:ss AM/PM", 20: "h:mm", 21: "h:mm:ss",
    37: "#,##0;(#,##0)", 38: "#,##0;(#,##0)", 39: "#,##0.00;(#,##0.00)", 40: "#,##0.00;(#,##0.00)",
    41: '#,##0;(#,##0);"-"', 43: '#,##0.00;(#,##0.00);"-"',
    14: "[$-x-sysdate]", 22: "[$-x-sysdate]",
    45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss.0", 48: "##0.0E+0", 49: "@",
}  # fmt: skip
_ESCAPES = re.compile("(?:_x[0-9A-Fa-f]{4}_)+")
_POSITIONS = {"superscript": RAISED, "subscript": LOWERED}

StoredRun = tuple[str, TextStyle | None]
"""One with no style takes its cell's."""


class CellStyle(NamedTuple):
    code: str | None = "General"
    """The number format, if the file holds it."""
    text: TextStyle = PLAIN


def _built_in(number: int, language: str) -> str | None:
    if 37 <= number <= 40 and locale_of(language).language != "en":
        # Only English puts these formats' negative numbers in brackets.
        return _BUILT_IN[number].replace("(", "-").replace(")", "")
    return _BUILT_IN.get(number)


def _text_style(font: Element) -> TextStyle:
    own = {local_name(part.tag): part.get("val", "true") for part in font}
    position = _POSITIONS.get(own.get("vertAlign", ""), "")
    return TextStyle(position, own.get("strike") in YES, own.get("u", "none") != "none")


def read_styles(root: Element, language: str) -> tuple[dict[str, CellStyle], dict[str, str]]:
    """By their numbers: the cells' styles, and the number formats of conditional ones."""
    codes = {
        int(code.attrib["numFmtId"]): code.get("formatCode", "")
        for code in root.iterfind("{*}numFmts/{*}numFmt")
    }
    fonts = dict(enumerate(map(_text_style, root.iterfind("{*}fonts/{*}font"))))
    styles = {}
    for index, style in enumerate(root.iterfind("{*}cellXfs/{*}xf")):
        number = int(style.get("numFmtId", 0))
        code = codes[number] if number in codes else _built_in(number, language)
        styles[str(index)] = CellStyle(code, fonts.get(int(style.get("fontId", 0)), PLAIN))
    conditional = {
        str(index): code.get("formatCode") or _BUILT_IN.get(int(code.get("numFmtId", 0)), "")
        for index, style in enumerate(root.iterfind("{*}dxfs/{*}dxf"))
        for code in style.iterfind("{*}numFmt")
    }
    return styles, conditional


def unescaped(text: str) -> str:
    """`_x000D_` is a UTF-16 unit, and an emoji takes two."""

    def signs(found: re.Match[str]) -> str:
        return bytes.fromhex(re.sub("[_x]", "", found[0])).decode("utf-16-be", "replace")

    return _ESCAPES.sub(signs, text) if "_x" in text else text


def read_runs(string: Element) -> list[StoredRun]:
    """Reading aids (`rPh`) are not the cell's text."""
    runs: list[StoredRun] = []
    for part in string:
        if part.tag.endswith("}t"):
            runs.append((unescaped(part.text or ""), None))
        elif part.tag.endswith("}r"):
            font = part.find("{*}rPr")
            style = None if font is None else _text_style(font)
            runs.append((unescaped(part.findtext("{*}t", "")), style))
    return runs
