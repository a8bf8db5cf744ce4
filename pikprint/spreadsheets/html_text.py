"""What a piece of HTML shows: its words, lists and pictures."""

import re
from html.parser import HTMLParser
from typing import NamedTuple

from pikprint.spreadsheets.cells import letter
from pikprint.spreadsheets.rich_text import (
    LOWERED,
    PLAIN,
    RAISED,
    READ,
    READING,
    TextRun,
    TextStyle,
    text_of,
)
from pikprint.text.markup import ITEM_GAP

_BLOCK = re.compile("div|p|li|tr|hr|[uod]l|d[dt]|h[1-6]|blockquote|pre|table|center|figcaption")
_EMPTY = ("br", "hr", "img", "input", "source", "wbr", "col", "meta", "link")
_UNSEEN = ("style", "script", "template", "rp", "details", "audio", "video")
_POSITIONS = {"sup": RAISED, "sub": LOWERED, "ruby": READ, "rt": READING}
_NUMBERINGS = {
    "lower-alpha": "a", "lower-latin": "a", "upper-alpha": "A", "upper-latin": "A",
    "lower-roman": "i", "upper-roman": "I", "decimal": "1", "none": "",
}  # fmt: skip
_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")


def item_mark(numbering: str, number: int, depth: int = 0) -> str:
    """What starts an item of a list. `numbering` is as HTML's `type`, or a bullet."""
    mark = str(number)
    if numbering in ("a", "A") and number > 0:
        mark = letter(number - 1).lower()
    elif numbering in ("i", "I") and 0 < number < 40:
        mark = "x" * (number // 10) + _ROMAN_UNITS[number % 10]
    mark = "•" if numbering == "•" else f"{mark.upper() if numbering.isupper() else mark}."
    return f"{3 * min(depth, 4) * ITEM_GAP}{mark}{ITEM_GAP}" if numbering else ""


class _List:
    def __init__(self, numbering: str, number: int, depth: int) -> None:
        self.numbering, self.number, self.depth = numbering, number, depth


class _Open(NamedTuple):
    """An element, with what it passes on to those in it."""

    tag: str = ""
    style: TextStyle = PLAIN
    is_hidden: bool = False
    is_code: bool = False
    items: _List | None = None


def _number(typed: str, otherwise: int) -> int:
    return int(typed) if re.fullmatch(r"-?\d{1,6}", typed) else otherwise


def _opened(tag: str, attributes: dict[str, str], outer: _Open) -> _Open:
    declared = re.findall(r"([\w-]+)\s*:\s*([^;]*[^;\s])", attributes.get("style", "").lower())
    css: dict[str, str] = dict(declared)
    lines = css.get("text-decoration", "") + css.get("text-decoration-line", "")
    shift = {"super": RAISED, "sub": LOWERED}.get(css.get("vertical-align", ""))
    style = TextStyle(
        _POSITIONS.get(tag) or shift or outer.style.position,
        outer.style.struck or tag in ("s", "strike", "del") or "line-through" in lines,
        outer.style.underlined or tag == "u" or "underline" in lines,
    )
    is_hidden = (
        tag in _UNSEEN
        or "hidden" in attributes
        or css.get("display", "").startswith("none")
        or css.get("visibility", "").startswith("hidden")
        # The link that would show a hint.
        or (tag == "a" and "hint" in attributes.get("class", "").split())
    )
    items = outer.items
    if tag in ("ol", "ul"):
        usual = "•" if tag == "ul" else attributes.get("type") or "1"
        numbering = _NUMBERINGS.get(css.get("list-style-type", css.get("list-style", "")), usual)
        items = _List(
            numbering, _number(attributes.get("start", ""), 1), items.depth + 1 if items else 0
        )
    is_code = outer.is_code or tag in ("pre", "code")
    return _Open(tag, style, outer.is_hidden or is_hidden, is_code, items)


class HtmlText(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self._runs: list[TextRun] = []
        self._open = [_Open()]
        self._at_line_start = True
        self.pictures: list[str] = []
        self.has_sound = self.has_drawing = False
        self.feed(html)
        self.close()
        lines = text_of(self._runs).split("\n")
        self.text = "\n".join(line.strip(" ") for line in lines)

    def _end_line(self) -> None:
        if not self._at_line_start:
            self._runs.append(("\n", PLAIN))
        self._at_line_start = True

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value or "" for name, value in attrs}
        element = _opened(tag, attributes, self._open[-1])
        if tag not in _EMPTY:
            self._open.append(element)
        self.has_sound |= tag in ("audio", "video")
        if element.is_hidden:
            return
        self.has_drawing |= tag in ("svg", "canvas", "math")
        if tag == "br":
            self._at_line_start = False
        if tag == "br" or _BLOCK.fullmatch(tag):
            self._end_line()
        if tag == "li":
            items = element.items or _List("•", 1, 0)
            number = _number(attributes.get("value", ""), items.number)
            self._runs.append((item_mark(items.numbering, number, items.depth), PLAIN))
            items.number = number + 1
        elif tag in ("td", "th"):
            self.handle_data(" ")
        elif tag == "img" and attributes.get("src"):
            self.pictures.append(attributes["src"])
        elif tag == "anki-mathjax":
            self.handle_data("\\(")

    def handle_endtag(self, tag: str) -> None:
        if tag == "anki-mathjax":
            self.handle_data("\\)")
        for depth in reversed(range(len(self._open))):
            if self._open[depth].tag == tag:
                if _BLOCK.fullmatch(tag) and not self._open[depth].is_hidden:
                    self._end_line()
                del self._open[depth:]
                break

    def handle_data(self, data: str) -> None:
        element = self._open[-1]
        if element.is_code:  # An unseen joiner, as MathJax leaves code alone.
            data = re.sub(r"\\(?=[(\[])", "\\\\\u2060", data)
        if not (element.is_code and any(one.tag == "pre" for one in self._open)):
            # Anki's editor writes &nbsp; for many a typed space.
            data = re.sub(r"\s+", " ", data)
            data = data.lstrip() if self._at_line_start else data
        if data and not element.is_hidden:
            self._runs.append((data, element.style))
            self._at_line_start = False
