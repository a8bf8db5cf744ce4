"""A back is the same upside down, and has no frame to show up duplex drift."""

from __future__ import annotations

from functools import partial
from itertools import product
from math import ceil
from typing import NamedTuple

from pikprint.art.decimals import pi_rules
from pikprint.art.face import numeral
from pikprint.art.motifs import MOTIFS, draw_motif
from pikprint.art.paths import box, circle, line
from pikprint.art.pen import CURRENT, Pen
from pikprint.art.pictures import cover
from pikprint.art.style import PITCH, Style
from pikprint.art.text import LEAST_SIZE, write
from pikprint.colours import BLACK, CREAM, GOLD, WHITE, Colour
from pikprint.layout.geometry import Rect

# Far apart for a class's worth of sets. Eleven colours and twelve symbols pair off 132 ways.
_SET_COLOURS = "1F4FA8 B3261E 1E7A3C F2B705 6A2C91 E8701A 0B8A96 D6408F 5A3A22 8DB52A 30343F"
_MEDALLION = 19.0


class Livery(NamedTuple):
    """What one set's backs and box have in common. A lone deck has no number."""

    colour: Colour
    number: int | None = None

    @property
    def symbol(self) -> str:
        return list(MOTIFS)[((self.number or 1) - 1) % len(MOTIFS)]


def livery_of(style: Style, number: int | None) -> Livery:
    if number is None:
        return Livery(style.back_colour)
    colours = _SET_COLOURS.split()
    lap, place = divmod(number - 1, len(colours))
    colour = Colour.hex(colours[place])
    # Later laps are lighter or darker, so that no two of a school's sets are just alike.
    share = (0.38 + 0.25 * ((lap - 1) // 2 * 0.618 % 1)) if lap else 0
    return Livery(colour.towards(WHITE if lap % 2 else BLACK, share), number)


def _ornament(style: Style, step: int) -> str:
    """A sign to stroke round the origin, which reads the same upside down."""
    r = 1.35
    dots = circle(0, r * 0.85, 0.12) + circle(0, -r * 0.85, 0.12)
    level = line([(-r, 0), (r, 0)])
    if style.deck.game == "pi":
        return circle(0, 0, r * 1.15) + level if step % 2 else circle(0, 0, 0.3)
    if style.deck.game != "pik":
        return circle(0, 0, 0.7 if step % 2 else 0.25)
    d = r * 0.75
    shapes = {
        "+": level + line([(0, -r), (0, r)]),
        "−": level,
        "×": line([(-d, -d), (d, d)]) + line([(-d, d), (d, -d)]),
        "÷": level + dots,
        ":": dots,
    }
    return shapes.get(style.lang.signs[step % 4], circle(0, 0, 0.2))


def _signs(pen: Pen, style: Style, area: Rect) -> None:
    step = PITCH / 2
    columns, rows = ceil(area.right / step), ceil(area.top / step)
    for column, row in product(range(-columns, columns + 1), range(-rows, rows + 1)):
        if (column + row) % 2 == style.theme.SIGNS_ON:
            sign = _ornament(style, row % 2 + (abs(column) // 2 + abs(row) // 2) % 2 * 2)
            draw = partial(
                Pen.shape, path=sign, stroke=CURRENT, width=0.5 if style.ink.fills else 0.3
            )
            with pen.at(column * step, row * step):
                pen.stamp(sign, Rect(-3, -3, 3, 3), draw)


def draw_pattern(pen: Pen, style: Style, livery: Livery, area: Rect, signs: bool = True) -> None:
    """The ground and its pattern over `area`, which is centred on the origin."""
    ink, ground = style.ink, livery.colour
    if ink.fills:
        dark = ground.luminance < 0.3
        pen.shape(box(area), ground)
        lattice = ground.towards(WHITE, 0.16 if dark else 0.35)
        marks = GOLD.towards(WHITE, 0.35) if dark else ground.deepened(7)
    else:
        marks = ink.tones(ground).accent
        lattice = marks.towards(WHITE, 0.6) if ink.colour else marks

    pen.choose(lattice)
    pen.stamp(("lattice", area), area, lambda pen: style.theme.lattice(pen, area, ink.fills))
    if signs:
        pen.choose(marks)
        pen.stamp(("signs", area), area, lambda pen: _signs(pen, style, area))


def label_colours(style: Style, livery: Livery) -> tuple[Colour, Colour]:
    """The fill of a label on the pattern, and the colour of its words."""
    deep = livery.colour if livery.colour.contrast(WHITE) >= 8 else livery.colour.deepened(8)
    return (CREAM if style.ink.fills else WHITE), deep if style.ink.colour else BLACK


def draw_badge(pen: Pen, style: Style, livery: Livery, y: float) -> None:
    """The set's symbol and number."""
    fill, colour = label_colours(style, livery)
    digits = str(livery.number)
    plate = Rect.around(0, y, 20 + 7 * len(digits), 15)
    pen.shape(box(plate, 7.5), fill, None if style.ink.fills else colour, 0.35)
    draw_motif(pen, livery.symbol, plate.left + 8.4, y, 4.6, colour, ground=fill)
    room = Rect(plate.left + 14.6, y - 3.4, plate.right - 4.6, y + 4.6)
    numeral(pen, digits, room, colour, underline=True)


def _medallion(pen: Pen, style: Style, radius: float, fill: Colour, colour: Colour) -> None:
    def words(pen: Pen) -> None:
        pen.shape(circle(0, 0, radius * 0.85), stroke=CURRENT, width=0.3)
        pen.shape(line([(-3.5, 0), (-1.6, 0)]) + line([(1.6, 0), (3.5, 0)]), None, CURRENT, 0.35)
        pen.shape(circle(0, 0, 0.6), CURRENT)
        symbol = style.deck.game == "pi" and not style.deck.title and pi_rules(style).symbol
        for turn in (0, 180):
            with pen.at(turn=turn):
                room = Rect.around(0, radius * 0.36, radius * 1.16, radius * 0.54)
                if symbol and len(symbol) < 4:
                    numeral(pen, symbol, room.moved(0, 0.8).grown(-0.4), CURRENT)
                else:
                    least = LEAST_SIZE / max(1, style.scale)
                    write(pen, style.title, room, 14, CURRENT, True, "centre", least, "the back")

    outline = style.theme.medallion(radius)
    edge = None if style.ink.fills else CURRENT
    pen.choose(colour)
    extent = Rect.around(0, 0, 3 * radius, 3 * radius)
    pen.stamp("medallion", extent, lambda pen: pen.shape(outline, fill, edge, 0.35))
    pen.stamp("medallion words", extent, words)


def draw_ground(pen: Pen, style: Style, livery: Livery, reach: float) -> None:
    """All of the back that lies near its edges, in real millimetres."""
    if style.deck.back_image:
        cover(pen, style.deck.back_image, style.size, reach)
    else:
        with pen.at(scale=style.scale):
            draw_pattern(pen, style, livery, style.area.grown(reach / style.scale))


def draw_back(pen: Pen, style: Style, livery: Livery, reach: float = 0) -> None:
    def draw(pen: Pen) -> None:
        draw_ground(pen, style, livery, reach)
        with pen.at(scale=style.scale):
            if not style.deck.back_image:
                radius = _MEDALLION if len(style.title) < 16 else _MEDALLION + 1.5
                _medallion(pen, style, radius, *label_colours(style, livery))
            for turn in (0, 180) if livery.number else ():
                with pen.at(turn=turn + 90 * style.wide):
                    draw_badge(pen, style, livery, 31.5)

    pen.stamp(("back", livery, reach), Rect.around(0, 0, *style.size).grown(reach), draw)
