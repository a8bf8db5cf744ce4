"""Finds the sums in a text: they read left to right in every language, and keep to one line."""

import re
from collections.abc import Iterator

_FRACTION = r" (?:\d{1,3}[/⁄]\d{1,3}(?![\d/])|[¼-¾⅐-⅞])"
_NUMBER = rf"\d[\d.,/]{{0,30}}(?<![.,])(?:{_FRACTION}|[%°²³a-z¼-¾⅐-⅞])?"
_UNKNOWN = r"[?_□…\ufffc]{1,20}|[a-zπ]"
_TERM = rf"[(\[]{{0,4}}[-−√]?(?:{_NUMBER}|{_UNKNOWN})\ufffc?[)\]]{{0,4}}"
# A hyphen, a colon and the like are signs only with a space on each side.
_SIGNS, _SPACED_SIGNS = "[+−×÷=≠≈<>≤≥·⋅]", r"\s[-–:/*x]\s"
_SIGN = rf"(?:\s{{0,40}}+{_SIGNS}\s{{0,40}}+|{_SPACED_SIGNS})"
_SUM = rf"(?<![\dA-Za-z]){_TERM}(?:{_SIGN}{{1,2}}{_TERM}(?![^\W\d_]))+(?:\s?=)?"
_WITH_FIGURE = rf"(?:[-−]?(?:{_NUMBER}|[a-z])|\({_TERM}\))\ufffc"
_JOINED = rf"(?<![\dA-Za-z.,/])(?:\d{{1,9}}{_FRACTION}|{_WITH_FIGURE})"
_GROUP_GAP = "[ \u00a0\u2009\u202f]"
_GROUPED = rf"(?<![\w.,])\d{{1,3}}(?:{_GROUP_GAP}\d{{3}}){{1,5}}(?!\d)"
_UNIT = rf"(?:[.,]\d+)?{_GROUP_GAP}(?:[^\W\d]{{1,3}}(?:/\w{{1,3}})?|[%‰°$€£¥₽₴])(?!\w)"


def grouped_numbers(text: str, with_units: bool = False) -> Iterator[range]:
    """Such as 40 000, or 40 000 km."""
    pattern = f"{_GROUPED}(?:{_UNIT})?" if with_units else _GROUPED
    return (range(*found.span()) for found in re.finditer(pattern, text))


def sums_in(text: str) -> Iterator[range]:
    """A mixed number is one too, and so is a number with its power."""
    if re.search(f"{_SIGNS}|{_SPACED_SIGNS}|{_FRACTION}|\ufffc", text):
        yield from (range(*found.span()) for found in re.finditer(f"{_SUM}|{_JOINED}", text))
