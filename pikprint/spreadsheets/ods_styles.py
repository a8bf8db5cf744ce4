"""What an ods file's styles say about words, rows, columns and pictures."""

import re
from xml.etree.ElementTree import Element

from pikprint.spreadsheets.archive import local_name
from pikprint.spreadsheets.rich_text import LOWERED, PLAIN, RAISED, TextStyle

OFFICE, STYLE, TABLE, TEXT, DRAW, SVG = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "style", "table", "text", "drawing", "svg-compatible")
)
_POINTS = {"pt": 1, "pc": 12, "px": 0.75, "in": 72, "cm": 72 / 2.54, "mm": 72 / 25.4}


def points(length: str | None) -> float:
    return float(length[:-2]) * _POINTS[length[-2:]] if length else 0


class OdsStyles:
    def __init__(self) -> None:
        self._properties: dict[str | None, dict[str, str]] = {}
        self.numberings: dict[str | None, str] = {}
        """Of lists, as HTML's `type`."""

    def add(self, style: Element) -> None:
        name = style.get(STYLE + "name", "")
        if style.tag == TEXT + "list-style":
            self.numberings[name] = (
                next((one.get(STYLE + "num-format") for one in style), "") or "•"
            )
            return
        own = {local_name(key): value for part in style for key, value in part.items()}
        self._properties[name] = self.of(style.get(STYLE + "parent-style-name")) | own

    def of(self, name: str | None) -> dict[str, str]:
        return self._properties.get(name, {})

    def text(self, name: str | None, outer: TextStyle = PLAIN) -> TextStyle:
        if not (own := self.of(name)):
            return outer
        position = outer.position
        if shift := own.get("text-position", "").partition(" ")[0]:
            position = (
                "" if shift == "0%" else LOWERED if shift.startswith(("sub", "-")) else RAISED
            )
        # For a part of a cell, LibreOffice may write only the line's type.
        struck = own.get("text-line-through-style") or own.get("text-line-through-type")
        underlined = own.get("text-underline-style")
        return TextStyle(
            position,
            struck != "none" if struck else outer.struck,
            underlined != "none" if underlined else outer.underlined,
        )

    def changes_picture(self, frame: Element) -> bool:
        """Whether it is cropped, flipped or turned."""
        own = self.of(frame.get(DRAW + "style-name"))
        is_cropped = any(
            abs(points(one)) > 1 for one in re.findall(r"[\d.]+[a-z]{2}", own.get("clip", ""))
        )
        return (
            is_cropped or own.get("mirror", "none") != "none" or DRAW + "transform" in frame.attrib
        )
