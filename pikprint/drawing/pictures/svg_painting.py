"""Turns a safe SVG into a PNG: with resvg, or in a browser by the browser itself."""

from collections.abc import Callable, Sequence
from typing import Any

from pikprint.drawing.fonts.families import ANDIKA, Family

_GENERIC_FAMILIES = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")

stand_in: Callable[[str, int, Sequence[Family]], bytes] | None = None
"""Paints in the place of resvg, which has no wheel for a browser."""


def painted(svg: str, width: int, families: Sequence[Family]) -> bytes:
    if stand_in:
        return stand_in(svg, width, families)
    from resvg_py import svg_to_bytes

    fonts = [str(family.file(bold)) for family in families for bold in (False, True)]
    settings: dict[str, Any] = {f"{family}_family": ANDIKA.name for family in _GENERIC_FAMILIES}
    return svg_to_bytes(
        svg,
        width=width,
        dpi=96,
        skip_system_fonts=True,
        font_files=list(dict.fromkeys(fonts)),
        **settings,
    )
