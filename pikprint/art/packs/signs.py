"""The signs of French, German and Latin suits, each about 2 high round the origin."""

from collections.abc import Sequence

from pikprint.art.inks import Ink
from pikprint.colours import BLACK, NIGHT, WHITE, Colour
from pikprint.drawing.paths import box, burst, circle, curve, line, mirrored, polygon
from pikprint.drawing.pen import Pen
from pikprint.layout.geometry import Rect

RED, GOLD, GREEN, BLUE = map(Colour.hex, ("D0202E", "F6BE2C", "2C8A46", "2A62B8"))
STEEL, LIME, ORANGE = map(Colour.hex, ("C9DDF2", "8CC63F", "F07F2A"))
Parts = Sequence[tuple[str, Colour | None]]
"""Shapes in the order of their painting. One with no colour is a line."""

_HEART = ((0, -1), (0.22, -0.6, 0.92, -0.12, 0.92, 0.44), (0.92, 1.06, 0.14, 1.12, 0, 0.5))
_STEM = ((0.1, -0.7, 0.2, -0.9, 0.36, -1), (0, -1))
_LEAF = ((0, 1.12), (0.2, 0.66, 0.88, 0.36, 0.88, -0.2), (0.88, -0.78, 0.2, -0.84, 0, -0.5))
FRENCH = {
    "hearts": mirrored(*_HEART),
    "diamonds": mirrored(
        (0, -1.08), (0.22, -0.68, 0.5, -0.3, 0.8, 0), (0.5, 0.3, 0.22, 0.68, 0, 1.08)
    ),
    "spades": mirrored(
        (0, 1.05),
        (0.24, 0.62, 0.86, 0.26, 0.86, -0.22),
        (0.86, -0.74, 0.22, -0.8, 0.07, -0.36),
        *_STEM,
    ),
    "clubs": circle(0, 0.56, 0.44)
    + circle(-0.5, -0.18, 0.44)
    + circle(0.5, -0.18, 0.44)
    + circle(0, 0.06, 0.26)
    + mirrored((0, -1), (0.36, -1), (0.2, -0.9, 0.08, -0.6, 0.06, 0), (0, 0)),
}
_VEINS = "".join(
    line([(-reach, y + 0.22), (0, y), (reach, y + 0.22)])
    for y, reach in ((-0.36, 0.6), (-0.02, 0.48), (0.32, 0.24))
)
_NUT = ((0, 1.1), (0.36, 0.96, 0.54, 0.5, 0.5, -0.1), (0, -0.1))
_BLADE = ((0, 1.45), (0.2, 1.1), (0.17, -0.6), (0, -0.6))
_SCALES = "".join(line([(x - 0.14, -0.16), (x, -0.42), (x + 0.14, -0.16)]) for x in (-0.3, 0, 0.3))
_FOOT = ((0, 0), (0.12, 0), (0.1, -0.6, 0.2, -0.9, 0.6, -1.02), (0.6, -1.15), (0, -1.15))
_CUDGEL = ((0, 1.42), (0.6, 1.42, 0.36, 0.5, 0.14, -1.3), (0.12, -1.44, 0.06, -1.44, 0, -1.44))
_COLOURED: dict[tuple[str, str], Parts] = {
    ("german", "hearts"): [
        (mirrored(*_HEART), RED),
        (curve(*_HEART) + "h ", Colour.hex("F0545C")),
    ],
    ("german", "leaves"): [
        (box(Rect(-0.06, -1.1, 0.06, -0.4)), GREEN),
        (mirrored(*_LEAF), GREEN),
        (curve(*_LEAF) + "h ", LIME),
        (_VEINS, None),
    ],
    ("german", "acorns"): [
        (box(Rect(-0.08, -1.12, 0.08, -0.6)), GREEN),
        (mirrored(*_NUT), GOLD),
        (curve(*_NUT) + "h ", RED),
        (mirrored((0, 0.06), (0.68, 0.02), (0.74, -0.5, 0.36, -0.76, 0, -0.76)), GREEN),
        (_SCALES, None),
    ],
    ("german", "bells"): [
        (circle(0, -0.92, 0.18), GOLD),
        (circle(0, 0.1, 0.9), GOLD),
        (mirrored((0, -0.8), (0.42, -0.8, 0.78, -0.52, 0.87, -0.12), (0, -0.12)), RED),
        (box(Rect(-0.95, -0.14, 0.95, 0.26), 0.1), GREEN),
        (line([(0, -0.78), (0, -0.5)]) + circle(0, -0.42, 0.08), None),
        (curve((-0.55, 0.48), (-0.45, 0.68, -0.3, 0.76, -0.12, 0.8)), None),
    ],
    ("latin", "coins"): [
        (circle(0, 0, 1.05), GOLD),
        (circle(0, 0, 0.82), ORANGE),
        (burst(8, 0.74, 0.36), GOLD),
        (circle(0, 0, 0.2), RED),
    ],
    ("latin", "cups"): [
        (mirrored(*_FOOT), GOLD),
        (mirrored((0, 0.95), (0.74, 0.95), (0.74, 0.2, 0.46, -0.14, 0, -0.2)), RED),
        (box(Rect(-0.82, 0.86, 0.82, 1.1), 0.1), GOLD),
        (box(Rect(-0.62, 0.3, 0.62, 0.5), 0.1), GOLD),
        (box(Rect(-0.28, -0.52, 0.28, -0.3), 0.11), GREEN),
    ],
    ("latin", "swords"): [
        (mirrored(*_BLADE), STEEL),
        (curve(*_BLADE) + "h ", BLUE),
        (box(Rect(-0.1, -1.2, 0.1, -0.7)), RED),
        (box(Rect(-0.56, -0.76, 0.56, -0.56), 0.1), GOLD),
        (circle(0, -1.27, 0.17), GOLD),
    ],
    ("latin", "clubs"): [
        (polygon([(0.1, 0.2), (0.62, 0.56), (0.5, 0.76), (0.1, 0.6)]), LIME),
        (polygon([(-0.1, -0.4), (-0.54, -0.06), (-0.42, 0.12), (-0.1, -0.02)]), LIME),
        (mirrored(*_CUDGEL), Colour.hex("A8692E")),
        (circle(-0.06, 0.92, 0.12) + circle(0.04, 0.1, 0.09) + circle(0, -0.7, 0.07), GOLD),
    ],
}
_EXTENT = Rect(-1.6, -1.6, 1.6, 1.6)


def paint(pen: Pen, ink: Ink, parts: Parts, width: float) -> None:
    """Where ink is saved, colours are paler; in black, only the outlines are left."""
    for path, colour in parts:
        if colour and not ink.fills:
            colour = colour.towards(WHITE, 0.7) if ink.colour else WHITE
        pen.shape(path, colour, NIGHT if ink.colour else BLACK, width)


def draw_sign(pen: Pen, ink: Ink, pattern: str, name: str, colour: Colour) -> None:
    """`colour` is that of a French sign. In black, the red ones are hollow."""

    def draw(pen: Pen) -> None:
        if pattern != "french":
            paint(pen, ink._replace(fills=ink.colour), _COLOURED[pattern, name], 0.06)
        elif ink.colour or name in ("clubs", "spades"):
            pen.shape(FRENCH[name], colour)
        else:
            pen.shape(FRENCH[name], WHITE, BLACK, 0.14)

    pen.stamp((pattern, name, colour), _EXTENT, draw)
