"""Finds the sums in a text: they read left to right in every language, and keep to one line."""

import re
from collections.abc import Iterator

_FRACTION = r" (?:[0-9]{1,3}[/⁄][0-9]{1,3}(?![0-9/])|[¼-¾⅐-⅞])"
_NUMBER = rf"[0-9][0-9.,/]{{0,30}}(?<![.,])(?:{_FRACTION}|[%°²³a-z¼-¾⅐-⅞])?"
_UNKNOWN = r"[?_□…\ufffc]{1,20}|[a-zπ]"
_TERM = rf"[(\[]{{0,4}}[-−√]?(?:{_NUMBER}|{_UNKNOWN})\ufffc?[)\]]{{0,4}}"
# A hyphen, a colon and the like are signs only with a space on each side.
_SIGNS, _SPACED_SIGNS = "[+−×÷=≠≈<>≤≥·⋅]", r"\s[-–:/*x]\s"
_SIGN = rf"(?:\s{{0,40}}+{_SIGNS}\s{{0,40}}+|{_SPACED_SIGNS})"
_SUM = rf"(?<![0-9A-Za-z]){_TERM}(?:{_SIGN}{{1,2}}{_TERM}(?![^\W\d_]))+(?:\s?=)?"
_WITH_FIGURE = rf"(?:[-−]?(?:{_NUMBER}|[a-z])|\({_TERM}\))\ufffc"
_JOINED = rf"(?<![0-9A-Za-z.,/])(?:[0-9]{{1,9}}{_FRACTION}|{_WITH_FIGURE})"
_EASTERN_DIGITS = {zero + digit: str(digit) for zero in (0x660, 0x6F0) for digit in range(10)}


def sums_in(text: str) -> Iterator[range]:
    """A mixed number is one too, and so is a number with its power."""
    if re.search(f"{_SIGNS}|{_SPACED_SIGNS}|{_FRACTION}|\ufffc", text):
        yield from (range(*found.span()) for found in re.finditer(f"{_SUM}|{_JOINED}", text))


def in_western_digits(text: str) -> str:
    """Sums in Arabic's and Persian's own digits keep to one line too, but read from the right."""
    return text.translate(_EASTERN_DIGITS)
