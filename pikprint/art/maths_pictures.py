"""Pictures of numbers, as a textbook draws them. Each is made round its middle, in ems."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple

from pikprint.art.arrangements import grid
from pikprint.art.figures import centred
from pikprint.art.inks import Ink
from pikprint.colours import WHITE, Colour
from pikprint.drawing.paths import box, circle, clock, line, polygon
from pikprint.drawing.pen import Pen
from pikprint.layout.geometry import Point, Rect, Size

_RED, _BLUE, _GREEN, _YELLOW = map(Colour.hex, ("E5484D", "3E8BF0", "3DB572", "FFC933"))
_LINE = 0.035
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
"""Places in a grid of three by three, row by row."""
_ROWS = {3: (1, 2), 5: (2, 1, 2), 7: (2, 3, 2), 8: (3, 2, 3), 10: (3, 4, 3)}
"""Where a group is seen at a glance in other than full rows."""


class Diagram(NamedTuple):
    size: Size
    draw: Callable[[Pen, Colour], None]
    """Is given the colour of the text round it."""


def _paint(ink: Ink, colour: Colour) -> Colour:
    """Black on a copier, where a counter in outline would read as an empty place."""
    return colour if ink.colour else ink.text


def places_to_count(count: int) -> tuple[list[Point], Size]:
    """For things one unit across. Past ten they stand in fives, with a gap after each ten."""
    if count <= 10:
        across = 2 if count in (2, 4, 6) else min(count, 3)
        rows = _ROWS.get(count, (across,) * (count // across))
        places = [
            (n - (length - 1) / 2, -float(row))
            for row, length in enumerate(rows)
            for n in range(length)
        ]
    else:
        blocks = 1 if count <= 30 else 2
        down = ceil(count / 10 / blocks)
        places = [
            (n % 5 + n // 10 // down * 5.5, -(n % 10 // 5 + n // 10 % down * 2.35))
            for n in range(count)
        ]
    xs, ys = zip(*places, strict=True)
    x, y = (max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2
    return [(u - x, v - y) for u, v in places], Size(max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)


def _tenframe(ink: Ink, count: int) -> Diagram:
    cell, frames = 0.7, 1 if count <= 10 else 2

    def draw(pen: Pen, colour: Colour) -> None:
        for frame, (_, middle) in enumerate(grid(frames, 1, (0, 2.4 * cell))):
            for number, (x, y) in enumerate(grid(10, 5, (cell, cell), (0, middle)), 10 * frame):
                pen.shape(box(Rect.around(x, y, cell, cell)), WHITE, ink.text, _LINE)
                if number < count:
                    pen.shape(circle(x, y, 0.36 * cell), _paint(ink, (_RED, _BLUE)[frame]))
            pen.shape(box(Rect.around(0, middle, 5 * cell, 2 * cell)), None, ink.text, 2 * _LINE)

    return Diagram(Size(5.2 * cell, (2.4 * frames - 0.2) * cell), draw)


def _dice(ink: Ink, count: int) -> Diagram:
    def draw(pen: Pen, colour: Colour) -> None:
        pen.shape(box(Rect.around(0, 0, 1.5, 1.5), 0.27), WHITE, ink.text, 1.5 * _LINE)
        for place in _PIPS[count]:
            pen.shape(circle(*grid(9, 3, (0.41, 0.41))[int(place)], 0.14), ink.text)

    return Diagram(Size(1.75, 1.75), draw)


def _tally(ink: Ink, count: int) -> Diagram:
    gates = ceil(count / 5)
    across = min(gates, 2 if gates <= 4 else 3 if gates <= 9 else 5)
    down = ceil(gates / across)

    def draw(pen: Pen, colour: Colour) -> None:
        for gate, (x, y) in enumerate(grid(across * down, across, (1.4, 1.4))[:gates]):
            marks = min(5, count - 5 * gate)
            left = x - 0.125 * (min(marks, 4) - 1 if gates == 1 else 3)
            strokes = [
                [(left + 0.25 * n, y + end) for end in (-0.5, 0.5)] for n in range(min(marks, 4))
            ]
            strokes += [[(x - 0.56, y - 0.32), (x + 0.56, y + 0.32)]] * (marks == 5)
            pen.shape("".join(map(line, strokes)), None, colour, 0.075)

    return Diagram(Size(1.4 * across, 1.4 * down), draw)


def _clock(ink: Ink, hours: int, minutes: int) -> Diagram:
    radius = 1.4

    def draw(pen: Pen, colour: Colour) -> None:
        pen.shape(circle(0, 0, radius), WHITE, _paint(ink, _BLUE), 0.1)
        for every, inner, width in ((1, 0.9, 0.014), (5, 0.865, 0.035)):
            ticks = (
                line([clock(n / 60, inner * radius), clock(n / 60, 0.95 * radius)])
                for n in range(0, 60, every)
            )
            pen.shape("".join(ticks), None, ink.text, width, soft=False)
        for hour in range(1, 13):
            centred(pen, str(hour), *clock(hour / 12, 0.72 * radius), 0.3, ink.text)
        hands = (
            (minutes / 60, 0.86, 0.045, ink.text),
            ((hours + minutes / 60) / 12, 0.48, 0.11, _paint(ink, _RED)),
        )
        for turns, length, width, paint in hands:
            pen.shape(line([(0, 0), clock(turns, length * radius)]), None, paint, width)
        pen.shape(circle(0, 0, 0.085), ink.text)

    return Diagram(Size(2 * radius + 0.2, 2 * radius + 0.2), draw)


def _blocks(ink: Ink, number: int) -> Diagram:
    """Flats of a hundred above, then rods of ten beside the ones. A gap follows each five."""
    unit, gap = 0.13, 0.11
    hundreds, tens, ones = number // 100, number // 10 % 10, number % 10
    flat, across = 10 * unit + gap, 2 if hundreds in (2, 4) else 3
    pieces = [(n % across * flat, n // across * flat, 10, 10, _BLUE) for n in range(hundreds)]
    top = ceil(hundreds / across) * flat
    pieces += [(n * (unit + gap) + n // 5 * gap, top, 1, 10, _GREEN) for n in range(tens)]
    left = tens * (unit + gap) + (tens > 5) * gap + gap * bool(tens)
    step = 9 * unit / 4
    pieces += [(left + n // 5 * step, top + (4 - n % 5) * step, 1, 1, _YELLOW) for n in range(ones)]
    first = min(y for _, y, *_ in pieces)
    width = max(x + columns * unit for x, _, columns, _, _ in pieces)
    height = max(y + rows * unit for _, y, _, rows, _ in pieces) - first

    def draw(pen: Pen, colour: Colour) -> None:
        for x, y, columns, rows, paint in pieces:
            x, y = x - width / 2, height / 2 - (y - first)
            piece = Rect(x, y - rows * unit, x + columns * unit, y)
            pen.shape(box(piece), paint.towards(WHITE, 0.35) if ink.fills else WHITE)
            cuts = [[(x + n * unit, y), (x + n * unit, piece.bottom)] for n in range(1, columns)]
            cuts += [[(x, y - n * unit), (piece.right, y - n * unit)] for n in range(1, rows)]
            edge = _paint(ink, paint.deepened(4.5))
            pen.shape("".join(map(line, cuts)) or "0 0 m ", None, edge, 0.009, soft=False)
            pen.shape(box(piece), None, edge, 0.02)

    # A cube is as large on every card with up to two flats, so that sizes can be compared.
    return Diagram(Size(max(width + gap, 2 * flat), height + gap), draw)


def _array(ink: Ink, rows: int, columns: int) -> Diagram:
    pitch = 0.5

    def draw(pen: Pen, colour: Colour) -> None:
        for x, y in grid(rows * columns, columns, (pitch, pitch)):
            pen.shape(circle(x, y, 0.38 * pitch), _paint(ink, _BLUE))

    return Diagram(Size(columns * pitch, rows * pitch), draw)


def _line(ink: Ink, first: int, last: int, step: int, *marked: int) -> Diagram:
    """A marked line has numbers at its ends and middle only, so that the place has to be read."""
    length, steps = 4.4, (last - first) // step

    def place(number: float) -> float:
        return ((number - first) / (last - first) - 0.5) * length

    def draw(pen: Pen, colour: Colour) -> None:
        pen.shape(line([(-length / 2 - 0.2, 0), (length / 2 + 0.2, 0)]), None, colour, 0.045)
        for index, number in enumerate(range(first, last + 1, step)):
            main = 2 * index % steps == 0
            reach = 0.2 if main else 0.12
            pen.shape(line([(place(number), -reach), (place(number), reach)]), None, colour, _LINE)
            if main or (not marked and steps <= 10 and last - first <= 20):
                size = 0.46 if marked else 0.3
                centred(pen, str(number).replace("-", "−"), place(number), -0.55, size, colour)
        for x in map(place, marked):
            paint = _paint(ink, _RED)
            pen.shape(polygon([(x, 0.24), (x - 0.2, 0.62), (x + 0.2, 0.62)]), paint)
            pen.shape(circle(x, 0, 0.09), paint)

    return Diagram(Size(length + 0.9, 1.7), draw)


_DIAGRAMS: dict[str, Callable[..., Diagram]] = {
    "tenframe": _tenframe,
    "dice": _dice,
    "tally": _tally,
    "clock": _clock,
    "blocks": _blocks,
    "array": _array,
    "line": _line,
}


def diagram(ink: Ink, kind: str, numbers: Sequence[str]) -> Diagram:
    return _DIAGRAMS[kind](ink, *map(int, numbers))
