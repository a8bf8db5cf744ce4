"""TeX's formulas as outlines. ziamath sets them, but lets some mistakes through."""

from __future__ import annotations

import re
import warnings
from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from pikprint.messages import quoted, tr
from pikprint.problems import Problem, place_of
from pikprint.text.markup import plain

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

MEND_FORMULA = tr("check its braces and commands, or put a picture of it in its place")
EM = 1000
_LONGEST = 2_000
_ENVIRONMENT = r"[pbBvV]?matrix|smallmatrix|array|cases|split|align\*"

PathStep = tuple[float, ...]
"""Two numbers are a straight line's end, and six are a Bézier curve."""


class GlyphOutline(NamedTuple):
    path: str
    """As in an SVG, which takes a tenth of the memory."""
    stroke: float
    """The line's width, or 0 where it is filled."""


class Formula(NamedTuple):
    """In thousandths of an em, from the start of the baseline, with y downward."""

    outlines: list[GlyphOutline]
    left: float
    right: float
    bottom: float
    top: float


def contours_of(path: str) -> list[list[PathStep]]:
    """Each starts with a point."""
    contours: list[list[PathStep]] = []
    for command, typed in re.findall("([MLQC])([^MLQCZ]*)", path):
        step = tuple(map(float, typed.replace(",", " ").split()))
        if command == "M":
            contours.append([step])
        elif command in "LC":
            contours[-1].append(step)
        elif command == "Q":
            ends, middle = (*contours[-1][-1][-2:], *step[2:]), step[:2] * 2
            handles = ((end + 2 * pull) / 3 for end, pull in zip(ends, middle, strict=True))
            contours[-1].append((*handles, *step[2:]))
    return contours


def _outlines(parent: Element) -> Iterator[GlyphOutline]:
    for element in parent:
        stroke = float(element.get("stroke-width", 0))
        if "transform" in element.attrib or element.tag not in ("g", "path", "rect"):
            raise ValueError(element.tag)
        if element.tag == "g":
            yield from _outlines(element)
        elif element.tag == "path":
            yield GlyphOutline(element.attrib["d"], stroke)
        else:
            x, y, width, height = (float(element.attrib[k]) for k in ("x", "y", "width", "height"))
            right, bottom = x + width, y + height
            yield GlyphOutline(
                f"M{x} {y}L{right} {y}L{right} {bottom}L{x} {bottom}L{x} {y}", stroke
            )


def _is_well_formed(tex: str) -> bool:
    depth = 0
    for brace in re.findall("[{}]", re.sub(r"\\.", "", tex)):
        if (depth := depth + (1 if brace == "{" else -1)) < 0:
            return False
    environments = re.findall(r"\\begin\s*\{([^}]*)", tex)
    return (
        not depth
        and len(tex) <= _LONGEST
        and all(re.fullmatch(_ENVIRONMENT, one) for one in environments)
    )


def unset_formula(words: str) -> Problem:
    message = tr("the formula in {text} cannot be set", text=quoted(plain(words)))
    return Problem(place_of(words), message, MEND_FORMULA)


@lru_cache(maxsize=8192)
def formula(tex: str) -> Formula | None:
    """None if it cannot be set as it was meant."""
    from ziamath.config import config
    from ziamath.zmath import Latex

    # MathJax numbers no equations.
    tex = re.sub(r"(\\(?:begin|end)\s*)\{align(?:ed)?\}", r"\1{align*}", tex)
    if not _is_well_formed(tex):
        return None
    config.svg2 = False  # Or each glyph would be a link to a symbol.
    try:
        with warnings.catch_warnings(action="ignore"):
            made = Latex(tex, size=EM, inline=True)
            outlines = list(_outlines(made.svgxml()))
    except Exception:  # Neither ziamath nor its parser has one error for a mistake.
        return None
    # An unknown command comes through as its name, and an unknown letter as a box.
    words = " ".join(made.mathml.itertext())
    letters = (letter for letter in words if letter.isprintable() and letter != " ")
    if re.search(r"\\\w", words) or not all(map(made.font.glyphindex, letters)):
        return None
    if any("mathbackground" in one.attrib for one in made.mathml.iter()):  # All is in one ink.
        return None
    box = made.node.bbox
    return Formula(outlines, box.xmin, box.xmax, box.ymin, box.ymax)
