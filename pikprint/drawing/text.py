"""Breaks text into lines, and shrinks it to fit. It is never clipped."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from pikprint.colours import Colour
from pikprint.drawing.pen import ALIGN, PT, Align, Pen
from pikprint.drawing.typeface import Typeface
from pikprint.layout.geometry import SLACK, Rect
from pikprint.markup import BOLD_OFF, BOLD_ON, plain
from pikprint.messages import quoted, tr
from pikprint.problems import place_of, refuse

LEAST_SIZE = 6 * PT
LEADING = 1.3
_ITS_PLACE = tr("its place")

# Lines may break after a space, after a hyphen within a word, and between Chinese or Japanese
# characters. A no-break space is none of these.
_BREAK = r"(?<= )|(?<=\w\w-)(?=\w\w\w)"
_WIDE = "\u3040-\u30ff\u3400-\u9fff"
_WIDE_BREAK = f"{_BREAK}|(?<=[\u3001\u3002{_WIDE}])(?=[{_WIDE}])"

Span = tuple[str, bool]
"""Words, and whether they are bold."""


class TooLong(Exception):
    """A word is wider than its line."""


def too_long(words: str, where: str, least: float = LEAST_SIZE) -> Exception:
    return refuse(
        tr(
            "{text} does not fit {where}, even at {size:.2g} pt",
            text=quoted(plain(words)),
            where=where,
            size=least / PT,
        ),
        tr("shorten it, or choose a larger size"),
        place_of(words),
    )


@dataclass(frozen=True)
class Lines:
    rows: tuple[tuple[tuple[Span, ...], float], ...]
    """Each line's spans, and its width."""
    size: float
    leading: float

    @property
    def height(self) -> float:
        return len(self.rows) * self.size * self.leading

    @property
    def width(self) -> float:
        return max((width for _, width in self.rows), default=0)

    def draw(self, pen: Pen, x: float, top: float, colour: Colour, align: Align = "left") -> None:
        for index, (spans, width) in enumerate(self.rows):
            # Capitals, about 0.7 em tall, sit in the middle of the line.
            y = top - self.size * (self.leading * (index + 0.5) + 0.33)
            left = x - ALIGN[align] * width
            for words, bold in spans:
                pen.text(left, y, words, self.size, colour, bold)
                left += self.size * pen.typeface.width(words, bold)


def _words(paragraph: str, bold: bool) -> Iterator[list[Span]]:
    strong = False
    breaks = _WIDE_BREAK if max(paragraph, default="") >= "\u3000" else _BREAK
    for word in re.split(breaks, re.sub("[ \t]+", " ", paragraph.strip())):
        spans = []
        for part in re.split(f"([{BOLD_ON}{BOLD_OFF}])", word):
            if part in (BOLD_ON, BOLD_OFF):
                strong = part == BOLD_ON
            elif part:
                spans.append((part, bold or strong))
        yield spans


def wrap(
    typeface: Typeface,
    words: str,
    width: float,
    size: float,
    bold: bool = False,
    leading: float = LEADING,
) -> Lines:
    def measure(spans: list[Span]) -> float:
        return size * sum(typeface.width(*span) for span in spans)

    def trimmed(spans: list[Span]) -> list[Span]:
        return [*spans[:-1], (spans[-1][0].rstrip(" "), spans[-1][1])] if spans else []

    rows: list[list[Span]] = []
    for paragraph in words.splitlines():
        rows.append([])
        used = 0.0
        for word in _words(paragraph, bold):
            needed = measure(trimmed(word))
            if needed > width + SLACK:
                raise TooLong(words)
            if used + needed > width + SLACK:
                rows.append([])
                used = 0
            rows[-1] += word
            used += measure(word)
    joined = (
        [
            ("".join(span[0] for span in spans), weight)
            for weight, spans in groupby(row, lambda r: r[1])
        ]
        for row in map(trimmed, rows)
    )
    return Lines(tuple((tuple(row), measure(row)) for row in joined), size, leading)


def sizes(largest: float, least: float) -> Iterator[float]:
    while largest > least:
        yield largest
        largest *= 0.96
    yield least


def fitted(
    typeface: Typeface, words: str, room: Rect, size: float, least: float, bold: bool = False
) -> Lines | None:
    """The text at the largest size that fits."""
    for tried in sizes(size, least):
        try:
            lines = wrap(typeface, words, room.width, tried, bold, 1.15 if bold else LEADING)
        except TooLong:
            continue
        if lines.height <= room.height + SLACK:
            return lines
    return None


def write(
    pen: Pen,
    words: str,
    room: Rect,
    size: float,
    colour: Colour,
    bold: bool = False,
    align: Align = "centre",
    least: float = LEAST_SIZE,
    where: str = _ITS_PLACE,
) -> None:
    """Set the text in the middle of `room`'s height, shrinking it as far as `least`."""
    lines = fitted(pen.typeface, words, room, size, least, bold)
    if lines is None:
        raise too_long(words, where, least * pen.zoom)
    top = room.centre[1] + lines.height / 2
    lines.draw(pen, room.left + ALIGN[align] * room.width, top, colour, align)
