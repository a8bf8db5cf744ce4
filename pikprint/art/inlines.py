"""Figures within a line of text, such as fractions, formulas and pies. Measures are in ems."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import product
from math import ceil

from pikprint.art.figures import SLIGHT_SIGNS, draw_sign
from pikprint.art.inks import Ink
from pikprint.art.motifs import draw_motif
from pikprint.cards import Asset
from pikprint.colours import GOLD, NIGHT, WHITE, Colour
from pikprint.content.suits import DIGIT_SUITS, SUITS
from pikprint.drawing.fonts.emoji import emoji
from pikprint.drawing.fonts.outlines import UNITS
from pikprint.drawing.fonts.paragraphs import Inline
from pikprint.drawing.fonts.typeface import Typeface
from pikprint.drawing.paths import box, circle, clock, curve, line, polygon
from pikprint.drawing.pen import Pen
from pikprint.drawing.pictures.placing import contain, contained
from pikprint.layout.geometry import Rect, Size
from pikprint.problems import PikprintError
from pikprint.text.formulas import EM, contours_of, formula, unset_formula
from pikprint.text.markup import Figure

_SMALL, _READING, _FORMULA = 0.72, 0.5, 1.1
_AXIS = 0.32
"""The height of a minus sign, and so of a fraction's line."""
_SPACE = 0.08
_EMOJI, _EM_SQUARE = 1.15, Rect(-200, -600, 1600, 1300)
_SOLID = "🍎"
"""Its line art is a black blot, so it is drawn as an outline."""
_PIE, _BAR = 0.8, Size(3.4, 0.85)
_SHADE, _SHADE_ON_DARK = Colour.hex("5B9BF0"), Colour.hex("FF9F1C")


def _fraction(typeface: Typeface, over: str, under: str, bold: bool) -> Inline:
    length = _SMALL * max(typeface.width(part, bold) for part in (over, under)) + 0.16
    height = _SMALL * typeface.rise("0", bold)
    upper, lower = _AXIS + 0.17, _AXIS - 0.16 - height

    def draw(pen: Pen, size: float, colour: Colour) -> None:
        left, right = _SPACE * size, (_SPACE + length) * size
        for part, y in ((over, upper), (under, lower)):
            pen.text((left + right) / 2, y * size, part, _SMALL * size, colour, bold, "centre")
        bar = line([(left, _AXIS * size), (right, _AXIS * size)])
        pen.shape(bar, None, colour, size * (0.07 if bold else 0.05))

    return Inline(length + 2 * _SPACE, lower - 0.14, upper + height + 0.14, draw)


def _shifted(typeface: Typeface, words: str, rise: float, bold: bool) -> Inline:
    def draw(pen: Pen, size: float, colour: Colour) -> None:
        pen.text(0.02 * size, rise * size, words, 0.62 * size, colour, bold)

    return Inline(0.62 * typeface.width(words, bold) + 0.04, min(0, 2 * rise), rise + 0.48, draw)


def _ruby(typeface: Typeface, base: str, reading: str, bold: bool) -> Inline:
    word, above = typeface.shape(base, bold), typeface.shape(reading)
    width = max(word.width, _READING * above.width + _SPACE)
    rise = max(0.72, word.reach[1]) + 0.1 - _READING * min(-0.12, above.reach[0])

    def draw(pen: Pen, size: float, colour: Colour) -> None:
        pen.line_of_text(width / 2 * size, 0, word, size, colour, "centre")
        pen.line_of_text(width / 2 * size, rise * size, above, _READING * size, colour, "centre")

    return Inline(width, word.reach[0], rise + _READING * above.reach[1] + 0.1, draw)


def _formula(tex: str, bold: bool) -> Inline:
    if not (made := formula(tex)):
        raise PikprintError([unset_formula(tex)])
    scale = _FORMULA / EM

    def draw(pen: Pen, size: float, colour: Colour) -> None:
        left = (_SPACE / 2 - made.left * scale) * size
        with pen.at(left, scale=scale * size, mirror=(1, -1)):
            for outline, stroke in made.outlines:
                path = "".join(
                    curve((start[0], start[1]), *steps) + ("" if stroke else "h ")
                    for start, *steps in contours_of(outline)
                )
                # TeX's hairlines would be lost beside bold type, so they get an edge.
                edge = stroke or (0.016 * EM if bold else 0)
                pen.shape(path, None if stroke else colour, colour if edge else None, edge)

    width = (made.right - made.left) * scale + _SPACE
    return Inline(width, made.bottom * scale - _SPACE, made.top * scale + _SPACE, draw)


def _motif(ink: Ink, name: str) -> Inline:
    suit = next((one for one in DIGIT_SUITS.values() if one.motif == name), None)

    def draw(pen: Pen, size: float, colour: Colour) -> None:
        on_dark = colour.luminance > 0.5
        fill = ink.tones(suit.background).accent if suit and not on_dark else colour
        if name in ("star", "sun") and ink.colour:
            fill = GOLD.deepened(1.8)
        ground = NIGHT if on_dark else WHITE
        draw_motif(pen, name, 0.52 * size, 0.35 * size, 0.46 * size, fill, ground=ground)

    return Inline(1.04, -0.14, 0.84, draw)


def _bright_motif(ink: Ink, name: str) -> Inline:
    """As a picture, where a motif within words has their dark tone."""
    own = (one for one in DIGIT_SUITS.values() if one.motif == name != "apple")
    tones = ink.tones(next(own, SUITS["yellow" if name in ("star", "bolt") else "red"]).background)

    def draw(pen: Pen, colour: Colour) -> None:
        with pen.at(scale=0.1):
            draw_motif(pen, name, 0, 0, 4.6, tones.motif, tones.deep)

    return _around(Size(1, 1), draw)


def _sign(ink: Ink, sign: str) -> Inline:
    """On a key. A dot or a colon stands between two boxes, or it would pass for a dot card."""
    boxed = sign in SLIGHT_SIGNS
    width = 1.9 if boxed else 1.08

    def draw(pen: Pen, size: float, colour: Colour) -> None:
        key = Rect.around((0.12 + width / 2) * size, _AXIS * size, width * size, 1.08 * size)
        pen.shape(box(key, 0.26 * size), WHITE, ink.text, 0.06 * size)
        draw_sign(pen, sign, *key.centre, (0.8 if boxed else 1.15) * size, ink.text)
        for side in (-0.5, 0.5) if boxed else ():
            blank = Rect.around(*key.centre, 0.38 * size, 0.5 * size).moved(side * size, 0)
            pen.shape(box(blank, 0.06 * size), None, ink.text, 0.05 * size)

    return Inline(width + 0.24, -0.28, 0.9, draw)


def _slice(index: int, slices: int, radius: float) -> str:
    if slices == 1:
        return circle(0, 0, radius)
    steps = ceil(120 / slices)
    return polygon(
        [(0, 0), *(clock((index + n / steps) / slices, radius) for n in range(steps + 1))]
    )


def _cell(index: int, cells: int, size: float) -> str:
    width, height = _BAR.width * size, _BAR.height * size
    return box(
        Rect(0, -height / 2, width / cells, height / 2).moved((index / cells - 0.5) * width, 0)
    )


def _picture(ink: Ink, kind: str, shaded: int, parts: int) -> Inline:
    wholes = max(1, ceil(shaded / parts))
    width, height = (2 * _PIE, 2 * _PIE) if kind == "pie" else _BAR
    step = width + 3 * _SPACE
    usual = _SHADE if ink.colour else Colour(0.55, 0.55, 0.55)

    def draw(pen: Pen, size: float, colour: Colour) -> None:
        # On a dark card blue sinks into the ground, and the white parts look like the chosen ones.
        shade = _SHADE_ON_DARK if ink.colour and colour.luminance > 0.5 else usual
        for whole, index in product(range(wholes), range(parts)):
            path = _slice(index, parts, _PIE * size) if kind == "pie" else _cell(index, parts, size)
            with pen.at((whole + 0.5) * step * size, _AXIS * size):
                fill = shade if whole * parts + index < shaded else WHITE
                pen.shape(path, fill, ink.text, size * min(0.04, 0.6 / parts))

    return Inline(wholes * step, _AXIS - height / 2 - 0.1, _AXIS + height / 2 + 0.1, draw)


def _around(size: Size, draw: Callable[[Pen, Colour], None]) -> Inline:
    """For what is drawn round its middle. It stays as it is on a mirrored page."""

    def placed(pen: Pen, em: float, colour: Colour) -> None:
        with pen.at((size.width + _SPACE) / 2 * em, _AXIS * em, scale=em), pen.unmirrored():
            draw(pen, colour)

    return Inline(size.width + _SPACE, _AXIS - size.height / 2, _AXIS + size.height / 2, placed)


def _emoji(ink: Ink, cluster: str) -> Inline:
    drawing, extent = emoji(cluster, ink.fills)
    scale = _EMOJI / max(*extent.size, 1)

    def draw(pen: Pen, colour: Colour) -> None:
        x, y = (-scale * middle for middle in extent.centre)
        with pen.at(x, y, scale=scale / UNITS):
            if isinstance(drawing, str):
                pen.stamp(drawing, _EM_SQUARE, partial(_line_art, ink, cluster, drawing))
            else:
                pen.artwork(drawing)

    return _around(Size(scale * extent.width, _EMOJI), draw)


def _line_art(ink: Ink, cluster: str, path: str, pen: Pen) -> None:
    if cluster[0] in _SOLID:
        pen.shape(path, WHITE, ink.text, 50)
    else:
        pen.shape(path, ink.text)


def _icon(picture: Asset) -> Inline:
    size = contained(picture, Rect.around(0, 0, 2 * _EMOJI, _EMOJI)).size
    return _around(size, lambda pen, colour: contain(pen, picture, Rect.around(0, 0, *size)))


def _counted(thing: Inline, count: int) -> Inline:
    from pikprint.art.maths_pictures import places_to_count

    places, size = places_to_count(count)
    scale = 0.94 / max(thing.width, thing.top - thing.bottom)

    def draw(pen: Pen, colour: Colour) -> None:
        for x, y in places:
            with pen.at(x - scale * thing.width / 2, y - scale * (thing.top + thing.bottom) / 2):
                thing.draw(pen, scale, colour)

    return _around(size, draw)


def inline(
    typeface: Typeface, ink: Ink, icons: Mapping[str, Asset], figure: Figure, bold: bool
) -> Inline:
    match figure.kind, figure.parts:
        case "emoji", (cluster,):
            return _emoji(ink, cluster)
        case "icon", (name,):
            return _icon(icons[name])
        case "count", (count, "motif", name):
            return _counted(_bright_motif(ink, name), int(count))
        case "count", (count, kind, name):
            thing = inline(typeface, ink, icons, Figure(kind, "", (name,)), bold)
            return _counted(thing, int(count))
        case "fraction", (over, under):
            return _fraction(typeface, over, under, bold)
        case "power" | "sup" | "sub", (words,):
            return _shifted(typeface, words, -0.16 if figure.kind == "sub" else 0.42, bold)
        case "ruby", (base, reading):
            return _ruby(typeface, base, reading, bold)
        case "tex", (tex,):
            return _formula(tex, bold)
        case "sign", (sign,):
            return _sign(ink, sign)
        case "motif", (name,):
            return _motif(ink, name)
        case "pie" | "bar", amount:
            return _picture(ink, figure.kind, *map(int, amount))
    from pikprint.art.maths_pictures import diagram

    return _around(*diagram(ink, figure.kind, figure.parts))
