"""Finds the sums in a text: they read left to right in every language, and keep to one line."""

import re
from collections.abc import Iterator

_NUMBER = r"[0-9][0-9.,/]{0,30}(?<![.,])[%°²³a-z]?"
_UNKNOWN = r"[?_□…\ufffc]{1,20}|[a-zπ]"
_TERM = rf"[(\[]{{0,4}}[-−√]?(?:{_NUMBER}|{_UNKNOWN})\ufffc?[)\]]{{0,4}}"
# A hyphen, a colon and the like are signs only with a space on each side.
_SIGNS, _SPACED_SIGNS = "[+−×÷=≠≈<>≤≥·⋅]", r"\s[-–:/*x]\s"
_SIGN = rf"(?:\s{{0,40}}+{_SIGNS}\s{{0,40}}+|{_SPACED_SIGNS})"
_SUM = rf"(?<![0-9A-Za-z]){_TERM}(?:{_SIGN}{{1,2}}{_TERM}(?![^\W\d_]))+(?:\s?=)?"


def sums_in(text: str) -> Iterator[range]:
    if re.search(f"{_SIGNS}|{_SPACED_SIGNS}", text):
        yield from (range(*found.span()) for found in re.finditer(_SUM, text))
