"""Rewrites the newer CSS of today's drawing programs in the older forms that resvg reads.

resvg paints a colour that it cannot read black.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping

NEWER_COLOUR = r"\b(?:oklch|oklab|lab|lch|color|color-mix|hwb|light-dark)\("

_ARGUMENT = r"(?:[^(),]|\([^()]*\))*"
_DARK_MODE = r"@media[^{}]{0,80}scheme\s*:\s*dark[^{}]*\{(?:[^{}]|\{[^{}]*\})*\}"
_VARIABLE = rf"var\(\s*(--[\w-]+)\s*(?:,\s*({_ARGUMENT}))?\)"
_WITH_FALLBACK = rf"((?<![\w-])([\w-]+)\s*:[^;{{}}]{{0,80}});\s*\2\s*:\s*{NEWER_COLOUR}[^;}}]*"
_MOST_NESTING = 3
_LONGEST_VALUE = 80


def _filled(style: str, variables: Mapping[str, str | None]) -> str:
    return re.sub(_VARIABLE, lambda found: variables.get(found[1], found[2]) or found[0], style)


def variables_in(styles: Iterable[str]) -> dict[str, str | None]:
    """`None` for one whose value depends on where it is used."""
    found: dict[str, set[str]] = defaultdict(set)
    for style in styles:
        for name, value in re.findall(
            r"(?<![\w-])(--[\w-]+)\s*:([^;{}]*)", re.sub(_DARK_MODE, "", style)
        ):
            found[name].add(value.strip())
    known = {name: min(values) for name, values in found.items() if len(values) == 1}
    for _ in range(_MOST_NESTING):
        short = {name: value for name, value in known.items() if len(value) <= _LONGEST_VALUE}
        variables = dict.fromkeys(found) | short
        known = {name: _filled(value, variables) for name, value in short.items()}
    return variables


def _with_commas(found: re.Match[str]) -> str:
    parts = found[2].replace("/", " ").replace("deg", "").split()
    if len(parts) == 4 and re.fullmatch(r"[0-9]*\.?[0-9]+%", parts[3]):
        parts[3] = f"{float(parts[3][:-1]) / 100:g}"
    return f"{found[1]}{'a' * (len(parts) == 4)}({','.join(parts)})"


def in_older_css(style: str, variables: Mapping[str, str | None]) -> str:
    """A style sheet, or the value of one attribute."""
    style = re.sub(r"(?<![\w#.-])[A-Z][A-Za-z-]*(?=\s*:)", lambda name: name[0].lower(), style)
    style = _filled(re.sub(_DARK_MODE, "", style), variables)
    style = re.sub(rf"light-dark\(({_ARGUMENT}),{_ARGUMENT}\)", r"\1", style)
    style = re.sub(_WITH_FALLBACK, r"\1", style)
    style = re.sub(r"\b(rgb|hsl)a?\(([^(),]*)\)", _with_commas, style)
    return re.sub(r"(?<![\w-])background\s*:", "background-color:", style)


def without_units(style: str) -> str:
    """resvg reads a transform in CSS only as the attribute writes it."""
    return re.sub(
        r"transform\s*:[^;}]*", lambda found: re.sub(r"(?<=[0-9])(px|deg)", "", found[0]), style
    )
