"""Breaks text into lines, and shrinks it to fit. It is never clipped."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import TYPE_CHECKING

from pikprint.art.pen import ALIGN, PT, Align, Pen
from pikprint.colours import Colour
from pikprint.languages import BOLD_OFF, BOLD_ON, plain
from pikprint.layout.geometry import SLACK, Rect
from pikprint.problems import Text, place_of, quoted, refuse

if TYPE_CHECKING:
    from pikprint.art.fonts import Typeface

LEAST_SIZE = 6 * PT
LEADING = 1.3

# Lines may break after a space, after a hyphen within a word, and between Chinese or Japanese
# characters. A no-break space is none of these.
_BREAK = r"(?<= )|(?<=\w\w-)(?=\w\w\w)"
_WIDE = "\u3040-\u30ff\u3400-\u9fff"
_WIDE_BREAK = f"{_BREAK}|(?<=[\u3001\u3002{_WIDE}])(?=[{_WIDE}])"

Run = tuple[str, bool]


class TooLong(Exception):
    """A word is wider than its line."""


def too_long(words: str, where: str, least: float = LEAST_SIZE) -> Exception:
    return refuse(
        f"{quoted(plain(words))} does not fit {where}, even at {least / PT:.2g} pt",
        "shorten it, or choose a larger size",
        place_of(words),
    )


@dataclass(frozen=True)
class Lines:
    rows: tuple[tuple[tuple[Run, ...], float], ...]
    """Each line's runs, and its width."""
    size: float
    leading: float

    @property
    def height(self) -> float:
        return len(self.rows) * self.size * self.leading

    @property
    def width(self) -> float:
        return max((width for _, width in self.rows), default=0)

    def draw(self, pen: Pen, x: float, top: float, colour: Colour, align: Align = "left") -> None:
        for index, (runs, width) in enumerate(self.rows):
            # Capitals, about 0.7 em tall, sit in the middle of the line.
            y = top - self.size * (self.leading * (index + 0.5) + 0.33)
            left = x - ALIGN[align] * width
            for words, bold in runs:
                pen.text(left, y, words, self.size, colour, bold)
                left += self.size * pen.pdf.typeface.width(words, bold)


def _words(paragraph: str, bold: bool) -> Iterator[list[Run]]:
    strong = False
    breaks = _WIDE_BREAK if max(paragraph, default="") >= "\u3000" else _BREAK
    for word in re.split(breaks, re.sub("[ \t]+", " ", paragraph.strip())):
        runs = []
        for part in re.split(f"([{BOLD_ON}{BOLD_OFF}])", word):
            if part in (BOLD_ON, BOLD_OFF):
                strong = part == BOLD_ON
            elif part:
                runs.append((part, bold or strong))
        yield runs


def wrap(
    typeface: Typeface,
    words: str,
    width: float,
    size: float,
    bold: bool = False,
    leading: float = LEADING,
) -> Lines:
    def measure(runs: list[Run]) -> float:
        return size * sum(typeface.width(*run) for run in runs)

    def trimmed(runs: list[Run]) -> list[Run]:
        return [*runs[:-1], (runs[-1][0].rstrip(" "), runs[-1][1])] if runs else []

    rows: list[list[Run]] = []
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
        [("".join(run[0] for run in runs), weight) for weight, runs in groupby(row, lambda r: r[1])]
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
    where: str = "its place",
) -> None:
    """Set the text in the middle of `room`'s height, shrinking it as far as `least`."""
    lines = fitted(pen.pdf.typeface, words, room, size, least, bold)
    if lines is None:
        raise too_long(words, where, least * pen.zoom)
    top = room.centre[1] + lines.height / 2
    lines.draw(pen, room.left + ALIGN[align] * room.width, top, colour, align)


def joined(*parts: str | None, by: str = " | ") -> Text:
    """A dot would read as a times sign. The result has the line of its longest part."""
    kept = [part for part in parts if part]
    return Text(by.join(kept), place_of(max(kept, key=len, default="")))
