"""Breaks text into lines, and shrinks it to fit. It is never clipped."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from math import fsum
from operator import attrgetter
from typing import NamedTuple

from pikprint.colours import Colour
from pikprint.drawing.fonts.paragraphs import Shaped, StyledText, Word
from pikprint.drawing.fonts.typeface import Typeface
from pikprint.drawing.pen import ALIGN, PT, Align, Pen
from pikprint.layout.geometry import SLACK, Rect
from pikprint.messages import quoted, tr
from pikprint.problems import place_of, refuse
from pikprint.text.markup import plain

LEAST_SIZE = 6 * PT
LEADING, _BOLD_LEADING = 1.3, 1.15
ANY_HEIGHT = 1e4
"""For a room that limits only the width."""
_ITS_PLACE = tr("its place")
_MIDDLE = 0.33
"""Capitals, about 0.7 em tall, sit in the middle of the line."""
_OVERHANG = 0.09
"""How far ink may reach into the next line's room before lines are set further apart."""
_HALVINGS = 4
_LEAST_WHOLE_SUM = 4.0
"""A sum shrinks this far to keep to one line."""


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


class TextLine(NamedTuple):
    """`above` and `below` are the room that it takes on either side of its baseline, in ems."""

    paragraph: StyledText
    start: int
    end: int
    above: float
    below: float

    @property
    def shaped(self) -> Shaped:
        return self.paragraph.line(self.start, self.end)

    @property
    def indent(self) -> float:
        return self.paragraph.hang if self.start else 0


class Lines(NamedTuple):
    rows: Sequence[TextLine]
    size: float

    @property
    def height(self) -> float:
        return self.size * fsum([row.above + row.below for row in self.rows])

    @property
    def width(self) -> float:
        return self.size * max((row.indent + row.shaped.width for row in self.rows), default=0)

    def top_within(self, room: Rect) -> float:
        """Where to draw them, to be in the middle of the room's height."""
        top = room.centre[1] + self.height / 2
        if len(self.rows) != 1 or not self.rows[0].shaped.reordered:
            return top
        # Arabic hangs far below its baseline, so a lone line is centred by its ink.
        return room.centre[1] + self.size * (
            self.rows[0].above - fsum(self.rows[0].shaped.reach) / 2
        )

    def draw(self, pen: Pen, x: float, top: float, colour: Colour, align: Align = "left") -> None:
        # The items of a list start under one another, however the list as a whole is aligned.
        items = [row.indent + row.shaped.width for row in self.rows if row.paragraph.hang]
        for row in self.rows:
            left = x
            if row.paragraph.hang:
                spare = max(items) - row.shaped.width
                start = spare - row.indent if row.paragraph.rtl != pen.right_to_left else row.indent
                left += self.size * (start - ALIGN[align] * spare)
            y = top - self.size * row.above
            pen.line_of_text(left, y, row.shaped, self.size, colour, align)
            top -= self.size * (row.above + row.below)

    def draw_within(self, pen: Pen, room: Rect, colour: Colour, align: Align = "centre") -> None:
        self.draw(pen, room.left + ALIGN[align] * room.width, self.top_within(room), colour, align)


def _loosened(tied: Iterable[Word], loose: Sequence[Word], room: float) -> Iterator[Word]:
    """Only those ties give way that are wider than the line."""
    for word in tied:
        if word.last_width <= room:
            yield word
        else:
            first = bisect_left(loose, word.start, key=attrgetter("start"))
            yield from loose[first : bisect_left(loose, word.end, key=attrgetter("start"))]


def _broken(paragraph: StyledText, room: float, whole_sums: bool, tied: bool) -> list[int] | None:
    """Where each line starts, and the last ends. `room` is in ems."""
    starts, used = [0], 0.0
    words = paragraph.words(whole_sums, tied) if paragraph.whole.width > room else []
    if tied and any(word.last_width > room for word in words):
        words = list(_loosened(words, paragraph.words(whole_sums), room))
    for word in words:
        if word.last_width > room:
            return None
        if used + word.last_width > room:
            starts.append(word.start)
            used = paragraph.hang
            if used + word.last_width > room:
                return None
        used += word.width
    return [*starts, len(paragraph.text)]


def _wrapped(
    paragraphs: Iterable[StyledText],
    width: float,
    size: float,
    leading: float,
    part_sums: bool,
    tied: bool,
) -> Lines | None:
    rows, room = [], (width + SLACK) / size
    for paragraph in paragraphs:
        edges = _broken(paragraph, room, True, tied) or (
            part_sums and _broken(paragraph, room, False, tied)
        )
        if not edges:
            return None
        bottom, top = (0, 0) if paragraph.text.isascii() else paragraph.whole.reach
        overhang = 0 if paragraph.whole.inlines else _OVERHANG
        above = max(leading / 2 + _MIDDLE, top - overhang)
        below = max(leading / 2 - _MIDDLE, -bottom - overhang)
        rows += [TextLine(paragraph, start, end, above, below) for start, end in pairwise(edges)]
    return Lines(rows, size)


def wrap(typeface: Typeface, words: str, width: float, size: float, bold: bool = False) -> Lines:
    """Running text. Words that belong together keep to one line, if that is wide enough."""
    paragraphs = typeface.paragraphs(words, bold)
    lines = _wrapped(paragraphs, width, size, LEADING, part_sums=True, tied=True)
    if lines is None:
        raise TooLong(words)
    return lines


def balanced(lines: Lines, width: float, tied: bool = False) -> Lines:
    """Lines that were set `width` wide, in about the least width that takes no more of them."""
    rows: list[TextLine] = []
    for paragraph, group in groupby(lines.rows, attrgetter("paragraph")):
        best, enough = list(group), width / lines.size
        if len(best) == 1:
            rows += best
            continue
        widest = max(word.last_width for word in paragraph.words(True, tied))
        too_little = min(enough, max(enough / 2, widest))
        for _ in range(_HALVINGS):
            room = (enough + too_little) / 2
            edges = _broken(paragraph, room, True, tied)
            if edges and len(edges) - 1 == len(best):
                best, enough = [best[0]._replace(start=a, end=b) for a, b in pairwise(edges)], room
            else:
                too_little = room
        rows += best
    return Lines(rows, lines.size)


def sizes(largest: float, least: float, step: float = 0.96) -> Iterator[float]:
    while largest > least:
        yield largest
        largest *= step
    yield least


def fitted(
    typeface: Typeface,
    words: str,
    room: Rect,
    size: float,
    least: float,
    bold: bool = False,
    tied: bool = False,
) -> Lines | None:
    """The text at the largest size that fits. Where `tied`, it breaks as in `wrap`."""
    paragraphs, width, height = typeface.paragraphs(words, bold), room.width, room.height + SLACK
    leading = _BOLD_LEADING if bold else LEADING
    least_with_whole_sums = max(least, min(size, _LEAST_WHOLE_SUM))
    for smallest, part_sums in ((least_with_whole_sums, False), (least, True)):
        for tried in sizes(size, smallest):
            lines = _wrapped(paragraphs, width, tried, leading, part_sums, tied)
            if lines and lines.height <= height:
                return lines
    return None


def evened(
    typeface: Typeface,
    words: str,
    room: Rect,
    size: float,
    least: float = LEAST_SIZE,
    bold: bool = False,
) -> Lines | None:
    """Fitted, in lines of about one length, so that no word is left alone on the last."""
    lines = fitted(typeface, words, room, size, least, bold, tied=True)
    return lines and balanced(lines, room.width, tied=True)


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
    lines.draw_within(pen, room, colour, align)
