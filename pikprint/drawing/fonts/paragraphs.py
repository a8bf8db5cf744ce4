"""A paragraph's letters with their fonts and directions, shaped a line at a time."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate, groupby, pairwise
from math import fsum
from typing import Any, NamedTuple

from pikprint.colours import Colour
from pikprint.drawing.fonts.font import Font, Glyph, Setting
from pikprint.drawing.paths import line
from pikprint.text.breaks import line_breaks, ties
from pikprint.text.direction import first_strong, kinds_of, left_to_right, levels_of, of_most_words
from pikprint.text.letters import RIGHT_TO_LEFT
from pikprint.text.markup import ITEM_GAP, STRUCK, UNDERLINED
from pikprint.text.sums import grouped_numbers, sums_in

_SOFT_HYPHEN, _FIRST_GREEK = "\u00ad", "\u0370"
# They have done their work once lines are broken and directions are known.
_DROPPED = dict.fromkeys(
    [0xAD, 0x61C, 0x200B, 0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2060, 0x206A), 0xFEFF]
)
_AS_SET = _DROPPED | dict.fromkeys([0xA0, 0x2009, 0x202F], " ")
_DIRECTION_MARK = "^[\u061c\u200e\u200f]|[\u202a-\u202e\u2066-\u2069]"
_SENTENCE_END = r"[.!?؟…][)\]»”’\"']*(?: +|$)"
_ITEM = re.compile(rf"{ITEM_GAP}*(?:•|\w{{1,8}}\.){ITEM_GAP}")
_RULE_HEIGHTS = {STRUCK: 0.28, UNDERLINED: -0.13}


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


def _directed(text: str, rtl: bool) -> tuple[int, list[int]]:
    """The paragraph's level, and each letter's. A sentence goes the way of most of its words.

    `rtl` is the language's direction, which headings and labels in its script take.
    """
    if text.isascii() or RIGHT_TO_LEFT.isdisjoint(kinds := kinds_of(text)):
        return 0, [0] * len(text)
    for one in (*sums_in(text), *grouped_numbers(text)):
        # A sum in Arabic's or Persian's own digits reads from the right.
        digits = "".join(text[at] for at in one if text[at] != " ")
        if digits.isdecimal() or all(sign.isascii() for sign in digits if sign.isdecimal()):
            kinds[one.start : one.stop] = ["EN"] * len(one)
    base = int(rtl) or first_strong(kinds)
    if re.search(_DIRECTION_MARK, text) or (rtl and not re.search(_SENTENCE_END, text)):
        return base, levels_of(text, kinds, base)

    def side(start: int, end: int) -> int:
        most = of_most_words(text[start:end], kinds[start:end])
        return base if most is None else most

    base = side(0, len(text))
    ends = dict.fromkeys([0, *(end.end() for end in re.finditer(_SENTENCE_END, text)), len(text)])
    levels: list[int] = []
    for own, group in groupby(pairwise(ends), lambda sentence: side(*sentence)):
        start, end = len(levels), list(group)[-1][1]
        last = start + len(text[start:end].rstrip())
        levels += levels_of(text[start:last], kinds[start:last], base + (own != base))
        levels += [base] * (end - last)
    return base, levels


def _rule(width: float, height: float) -> Inline:
    """A line through or under the letters that follow it."""

    def draw(pen: Any, size: float, colour: Colour) -> None:
        ends = [(0, height * size), (width * size, height * size)]
        pen.shape(line(ends), None, colour, 0.06 * size, soft=False)

    return Inline(0, height, height, draw)


class StyledText:
    """`sources` has the font, or the picture, for each letter of `text`.

    `rules` has, for each letter, the marks that strike or underline it.
    """

    def __init__(
        self,
        text: str,
        sources: Sequence[Font | Inline],
        rules: Sequence[str],
        language: str,
        rtl: bool,
    ) -> None:
        self.text, self._sources, self._rules, self._language = text, sources, rules, language
        base, self._levels = _directed(text, rtl)
        self.rtl = bool(base)
        self._lines: dict[tuple[int, int], Shaped] = {}
        self._words: dict[tuple[bool, bool], list[Word]] = {}

    @cached_property
    def _stretches(self) -> list[int]:
        """Where the font, the direction or the script changes."""
        starts, before, script = [], None, ""
        for index, letter in enumerate(self.text):
            own, source = _script_of(letter), self._sources[index]
            # PDFium copies right-to-left words in their order only if each is drawn by itself.
            level = self._levels[index]
            now = source, level, letter == " " and level % 2 == 1, self._rules[index]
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
            source, left = self._sources[stretches[index][0]], shaped.width
            if isinstance(source, Inline):
                shaped.inlines.append((shaped.width, source))
                shaped.width += source.width
            elif pieces[index]:
                rtl = levels[index] % 2 == 1
                setting = Setting(
                    shaped.text, offsets[index], offsets[index + 1], rtl, self._language
                )
                shaped.add(source, source.shape(setting), rtl)
            for mark in self._rules[stretches[index][0]]:
                shaped.inlines.append((left, _rule(shaped.width - left, _RULE_HEIGHTS[mark])))
        return shaped

    @cached_property
    def whole(self) -> Shaped:
        return self._shape(0, len(self.text), False)

    @cached_property
    def hang(self) -> float:
        """In an item of a list, the width of its number, which its further lines keep clear."""
        number = _ITEM.match(self.text)
        return self._shape(0, number.end(), False).width if number else 0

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
            whole = [*grouped_numbers(self.text, with_units=whole_sums)]
            whole += sums_in(self.text) if whole_sums else ()
            barred |= {at for one in whole for at in one[1:]}
            if number := _ITEM.match(self.text):
                barred |= set(range(number.end() + 1))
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
