"""A paragraph's letters with their fonts and directions, shaped a line at a time."""

import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise
from math import fsum
from typing import Any, NamedTuple

from pikprint.colours import Colour
from pikprint.drawing.fonts.font import Font, Glyph, Setting
from pikprint.text.breaks import line_breaks, ties
from pikprint.text.direction import first_strong, kinds_of, left_to_right, levels_of
from pikprint.text.letters import RIGHT_TO_LEFT
from pikprint.text.sums import sums_in

_SOFT_HYPHEN, _FIRST_GREEK = "\u00ad", "\u0370"
# They have done their work once lines are broken and directions are known.
_DROPPED = dict.fromkeys(
    [0xAD, 0x61C, 0x200B, 0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2060, 0x206A), 0xFEFF]
)
_AS_SET = _DROPPED | dict.fromkeys([0xA0, 0x2009, 0x202F], " ")


class Inline(NamedTuple):
    """A picture within a line, in ems. `draw` is given a pen, the type's size and its colour."""

    width: float
    bottom: float
    top: float
    draw: Callable[[Any, float, Colour], None]


class GlyphRun(NamedTuple):
    left: float
    font: Font
    glyphs: list[Glyph]
    rtl: bool


class Shaped:
    """One line, ready to draw from left to right. Measures are in ems."""

    def __init__(self) -> None:
        self.width = 0.0
        self.runs: list[GlyphRun] = []
        self.inlines: list[tuple[float, Inline]] = []
        self.text = ""
        """As it was typed."""
        self.reordered = False

    def add(self, font: Font, glyphs: list[Glyph], rtl: bool) -> None:
        self.runs.append(GlyphRun(self.width, font, glyphs, rtl))
        # `sum` rounds otherwise from Python 3.12 on, and the PDF would differ in last digits.
        self.width += font.enlargement * fsum([glyph.advance for glyph in glyphs])

    def spaced_within(self, pair: str, ems: float) -> "Shaped":
        """The same line of plain text, with space between those two letters."""
        spaced = Shaped()
        spaced.text, spaced.reordered = self.text, self.reordered
        for _, font, glyphs, rtl in self.runs:
            wider = [
                one._replace(advance=one.advance + ems) if one.text + after.text == pair else one
                for one, after in pairwise(glyphs)
            ]
            spaced.add(font, [*wider, *glyphs[-1:]], rtl)
        return spaced

    @cached_property
    def reach(self) -> tuple[float, float]:
        """The bottom and the top of its ink."""
        heights = [
            font.enlargement * (glyph.y + edge)
            for _, font, glyphs, _ in self.runs
            for glyph in glyphs
            for edge in font.reach(glyph.id)
        ]
        heights += [edge for _, inline in self.inlines for edge in (inline.bottom, inline.top)]
        return min(heights, default=0), max(heights, default=0)


class Word(NamedTuple):
    """From one place where the line may break to the next."""

    start: int
    end: int
    width: float
    last_width: float
    """At the end of a line: without its spaces, and with any hyphen."""


@lru_cache(maxsize=4096)
def _script_of(letter: str) -> str:
    """Signs, marks and figures belong to none."""
    if unicodedata.category(letter) not in ("Lu", "Ll", "Lo"):
        return ""
    if letter < _FIRST_GREEK:  # Most builds need no more, and fontTools is slow to import.
        return "Latn"
    from fontTools.unicodedata import script

    return str(script(letter))


def _levels(text: str, rtl: bool) -> list[int]:
    """`rtl` is the language's direction, which text in its script takes."""
    if text.isascii() or RIGHT_TO_LEFT.isdisjoint(kinds := kinds_of(text)):
        return [0] * len(text)
    for one in sums_in(text):
        # A sum in Arabic's or Persian's own digits reads from the right.
        if all(text[at].isascii() for at in one if text[at].isdecimal()):
            kinds[one.start : one.stop] = ["EN"] * len(one)
    return levels_of(text, kinds, int(rtl) or first_strong(kinds))


class StyledText:
    """`sources` has the font, or the picture, for each letter of `text`."""

    def __init__(
        self, text: str, sources: Sequence[Font | Inline], language: str, rtl: bool
    ) -> None:
        self.text, self._sources, self._language = text, sources, language
        self._levels = _levels(text, rtl)
        self._lines: dict[tuple[int, int], Shaped] = {}
        self._words: dict[tuple[bool, bool], list[Word]] = {}

    @cached_property
    def _stretches(self) -> list[int]:
        """Where the font, the direction or the script changes."""
        starts, before, script = [], None, ""
        for index, letter in enumerate(self.text):
            own, source = _script_of(letter), self._sources[index]
            # PDFium copies right-to-left words in their order only if each is drawn by itself.
            now = source, self._levels[index], letter == " " and self._levels[index] % 2 == 1
            if now != before or isinstance(source, Inline) or (own and script and own != script):
                starts.append(index)
                script = ""
            before, script = now, own or script
        return [*starts, len(self.text)]

    def _shape(self, start: int, end: int, hyphen: bool) -> Shaped:
        edges = self._stretches
        inner = edges[bisect_right(edges, start) : bisect_left(edges, end)]
        stretches = list(pairwise([start, *inner, end])) if start < end else []
        pieces = [self.text[first:last].translate(_AS_SET) for first, last in stretches]
        if hyphen:
            pieces[-1] += "-"
        shaped, offsets = Shaped(), list(accumulate(map(len, pieces), initial=0))
        shaped.text = "".join(pieces)
        levels = [self._levels[first] for first, _ in stretches]
        shaped.reordered = any(levels)
        for index in left_to_right(levels):
            source = self._sources[stretches[index][0]]
            if isinstance(source, Inline):
                shaped.inlines.append((shaped.width, source))
                shaped.width += source.width
            elif pieces[index]:
                rtl = levels[index] % 2 == 1
                setting = Setting(
                    shaped.text, offsets[index], offsets[index + 1], rtl, self._language
                )
                shaped.add(source, source.shape(setting), rtl)
        return shaped

    @cached_property
    def whole(self) -> Shaped:
        return self._shape(0, len(self.text), False)

    def line(self, start: int, end: int) -> Shaped:
        """As a line of its own."""
        if (start, end) == (0, len(self.text)):
            return self.whole
        if (start, end) not in self._lines:
            kept = self.text[start:end].rstrip(" ")
            hyphen = kept.endswith(_SOFT_HYPHEN) and end < len(self.text)
            self._lines[start, end] = self._shape(start, start + len(kept), hyphen)
        return self._lines[start, end]

    def words(self, whole_sums: bool, tied: bool = False) -> list[Word]:
        """Where `tied`, words that belong together are one."""
        if (whole_sums, tied) not in self._words:
            barred = ties(self.text) if tied else set()
            if whole_sums:
                barred |= {at for one in sums_in(self.text) for at in one[1:]}
            breaks = [at for at in line_breaks(self.text) if at not in barred]
            self._words[whole_sums, tied] = [
                self._word(*span) for span in pairwise([0, *breaks, len(self.text)])
            ]
        return self._words[whole_sums, tied]

    def _word(self, start: int, end: int) -> Word:
        typed, last = self.text[start:end], self.line(start, end).width
        source = self._sources[end - 1]
        spaces = len(typed) - len(typed.rstrip(" "))
        if spaces and isinstance(source, Font):
            return Word(start, end, last + spaces * source.advance(source.glyph(" ") or 0), last)
        width = self._shape(start, end, False).width if typed.endswith(_SOFT_HYPHEN) else last
        return Word(start, end, width, last)
