"""The upper half of each court figure, in the millimetres of a frame 42 wide and 70 high."""

from itertools import cycle
from typing import NamedTuple

from pikprint.art.packs.signs import BLUE, GOLD, GREEN, RED, STEEL, Parts
from pikprint.colours import CREAM, NIGHT, WHITE, Colour
from pikprint.content.packs import Court
from pikprint.drawing.paths import box, burst, circle, curve, line, mirrored, polygon, scalloped
from pikprint.layout.geometry import Rect

_SILVER, _LIPS = Colour.hex("E4E6EC"), Colour.hex("C8414B")


class Dress(NamedTuple):
    robe: Colour
    lining: Colour
    hair: Colour
    skin: Colour


def _dress(*codes: str) -> Dress:
    return Dress(*map(Colour.hex, codes))


DRESSES = {
    "red": _dress("D0202E", "2A62B8", "E0A030", "FBDCC0"),
    "gold": _dress("F08A24", "B3202C", "8A3F1C", "F0C49C"),
    "green": _dress("2C8A46", "D0202E", "3B2A22", "C98F62"),
    "blue": _dress("27418C", "58A6D8", "5E4028", "F7D5B8"),
}


def _moved(path: str, up: float = 0, across: int = 1) -> str:
    """Every other number of a path is an x."""
    changes = cycle(((across, 0.0), (1, up)))

    def changed(number: str) -> str:
        times, plus = next(changes)
        return f"{times * float(number) + plus:.3f}"

    return "".join(f"{one if one.isalpha() else changed(one)} " for one in path.split())


def _pair(path: str) -> str:
    return path + _moved(path, across=-1)


def _lozenge(x: float, y: float, size: float) -> str:
    return polygon([(x, y + size), (x + 0.7 * size, y), (x, y - size), (x - 0.7 * size, y)])


def body(court: Court, dress: Dress) -> Parts:
    robe, lining, _, skin = dress
    parts: list[tuple[str, Colour | None]] = [
        (mirrored((0, 15), (5, 15), (12, 13.6, 19.6, 12.5, 19.6, 0), (0, 0)), robe),
        (
            _pair(
                curve((12.6, 0), (12.4, 5, 12.8, 9, 14.4, 11.3), (17.6, 9.2, 19.6, 6, 19.6, 0))
                + "h "
            ),
            lining,
        ),
        (
            _pair(
                "".join(
                    curve((x, 0), (x, 3, x - 0.2, 5, x - 0.7, top))
                    for x, top in ((15, 9), (17.4, 7))
                )
            ),
            None,
        ),
        (mirrored((0, 14), (5.6, 14), (3.4, 0), (0, 0)), lining),
        (_pair(polygon([(5.6, 14.6), (8, 14.1), (5.8, 0), (3.4, 0)])), GOLD),
        (_pair("".join(circle(4.6 + 0.155 * y, y, 0.45) for y in (2.2, 4.6, 7, 9.4))), robe),
        (_pair("".join(_lozenge(9.4 + 0.08 * y, y, 1.15) for y in (2.2, 5.4, 8.6))), CREAM),
        (box(Rect(-2.2, 12.5, 2.2, 17)), skin),
    ]
    if court == "king":
        parts += [
            (
                mirrored(
                    (0, 8.2), (6, 8.2, 12.4, 9, 14.4, 11.8), (11, 14.4, 7, 15.4, 4, 16), (0, 16)
                ),
                WHITE,
            ),
            (
                _pair(
                    "".join(_lozenge(x, y, 0.6) for x, y in ((6, 10.6), (8.4, 12.8), (11, 11.4)))
                ),
                NIGHT,
            ),
        ]
    elif court == "queen":
        pearls = ((0, 10.6), (1.25, 10.9), (2.3, 11.7), (3, 12.8))
        parts += [
            (mirrored((0, 7.4), (4, 8, 6.6, 11, 7.4, 15), (0, 15)), WHITE),
            (mirrored((0, 8.9), (3, 9.4, 4.8, 11.6, 5.2, 14.6), (2.2, 15.2), (0, 15.2)), skin),
            (_pair("".join(circle(x, y, 0.55) for x, y in pearls)), WHITE),
        ]
    elif court == "knight":
        plate = curve((6, 15), (11, 16, 16, 13, 16.6, 8.4), (12, 8, 8, 10, 6, 15))
        parts += [(_pair(plate + "h "), STEEL), (box(Rect(-5, 11.6, 5, 14.6), 1.4), STEEL)]
    else:
        ruff = ((4.9, 14), (2.6, 12.9), (0, 12.5))
        parts += [(_pair(circle(x, y, 1.75)), WHITE) for x, y in ruff]
        parts += [("".join(circle(0, y, 0.6) for y in (6.8, 9)), GOLD)]
    return parts


def head(court: Court, dress: Dress) -> Parts:
    hair = _SILVER if court == "king" else dress.hair
    long = mirrored(
        (0, 27), (8, 27, 6.4, 20, 9.4, 15.4), (11, 11.4, 6, 10.6, 4.6, 14), (3, 17), (0, 17)
    )
    short = mirrored((0, 27), (6.4, 27, 6.4, 22, 7.2, 18), (7.8, 15, 4.6, 14.8, 3, 16.4), (0, 16.4))
    parts: list[tuple[str, Colour | None]] = [
        (long if court == "queen" else short, hair),
        (_pair(curve((5.4, 22), (5.6, 20, 6.4, 18.6, 5.6, 16.8))), None),
        (mirrored((0, 26), (4, 26, 4.7, 23, 4.6, 20), (4.5, 16.6, 2.4, 14.4, 0, 14.4)), dress.skin),
        (
            _pair(curve((1, 21), (1.6, 21.8, 2.7, 21.8, 3.3, 21), (2.7, 20.4, 1.6, 20.4, 1, 21))),
            WHITE,
        ),
        (circle(-2.3, 21.1, 0.36) + circle(2, 21.1, 0.36), NIGHT),
        (_pair(curve((0.9, 22.5), (1.7, 23, 2.8, 23, 3.5, 22.3))), None),
        (
            curve(
                (-0.3, 21), (-0.5, 19.8, -1, 19.2, -0.9, 18.8), (-0.5, 18.4, 0.2, 18.5, 0.6, 18.7)
            ),
            None,
        ),
    ]
    if court == "king":
        beard = (0, 8.8), (3, 10, 5.4, 14, 4.6, 19.6), (3.8, 18, 2, 17.6, 0, 17.8)
        parts += [
            (mirrored(*beard), hair),
            (
                _pair(curve((2.4, 15), (2.4, 13.6, 1.8, 12.4, 1.2, 11.6)))
                + line([(0, 14.6), (0, 11)]),
                None,
            ),
            (circle(0, 16.6, 0.75), _LIPS),
            (
                _pair(
                    curve((0, 18.2), (1.4, 18.8, 2.4, 17, 4, 17.4), (3, 15.8, 1, 16.4, 0, 17.2))
                    + "h "
                ),
                hair,
            ),
        ]
    elif court == "queen":
        parts += [
            (mirrored((0, 16.2), (0.8, 16.2, 1.2, 16.8, 1.4, 17.2), (0.6, 17.5), (0, 17.3)), _LIPS),
            (
                _pair(
                    curve((0, 26), (0.6, 24, 3, 23.4, 4.8, 21.6), (5.4, 24, 4, 26.4, 0, 26)) + "h "
                ),
                hair,
            ),
        ]
    else:
        parts += [(curve((-1.6, 17.3), (-0.8, 16.3, 0.8, 16.3, 1.6, 17.3)), None)]
    return parts


def hat(court: Court, dress: Dress) -> Parts:
    robe, lining = dress.robe, dress.lining
    if court == "king":
        tips = ((0, 31.4), (3.9, 30.8), (7.6, 30))
        return [
            (mirrored((0, 30.4), (4, 30.4, 5.6, 28, 5, 25), (0, 25)), robe),
            (
                mirrored(
                    (0, 31.4),
                    (1.8, 27.4),
                    (3.9, 30.8),
                    (4.7, 27.2),
                    (7.6, 30),
                    (5.4, 24.4),
                    (0, 24.4),
                ),
                GOLD,
            ),
            (_pair("".join(circle(x, y, 0.75) for x, y in tips)), WHITE),
            (box(Rect(-5.8, 23.9, 5.8, 26), 0.8), GOLD),
            ("".join(_lozenge(x, 24.95, 0.85) for x in (-3.4, 0, 3.4)), lining),
        ]
    if court == "queen":
        arches = (
            (0, 31),
            (0.6, 28, 2.6, 27.4, 3.1, 29.6),
            (3.2, 27.4, 4.4, 27, 5.6, 28.2),
            (4.4, 25.2),
            (0, 25.9),
        )
        return [
            (mirrored(*arches), GOLD),
            (
                _pair(circle(0, 31.2, 0.65) + circle(3.1, 29.8, 0.55) + circle(5.7, 28.4, 0.5)),
                WHITE,
            ),
            (_lozenge(0, 27.5, 1), robe),
        ]
    if court == "knight":
        return [
            (curve((0, 29), (-2, 34, 7, 34, 9.6, 27), (7, 29.4, 4, 30.4, 0, 29)) + "h ", robe),
            (mirrored((0, 30.2), (4.4, 30, 6.2, 27, 6, 23.6), (0, 23.6)), STEEL),
            (mirrored((0, 26), (7.4, 24), (6.8, 22.8), (0, 24.2)), GOLD),
            (line([(0, 26), (0, 30)]), None),
        ]
    if court == "joker":
        horn = curve((0, 25), (2, 31, 9, 33, 11.4, 26.4), (9, 28, 6, 27, 5.4, 24)) + "h "
        return [
            (_pair(horn), robe),
            (mirrored((0, 32), (2.4, 30, 3, 27, 2.4, 24.6), (0, 24.6)), lining),
            (circle(0, 32.4, 1) + _pair(circle(11.4, 25.6, 1)), GOLD),
            (box(Rect(-5.7, 23.8, 5.7, 25.6), 0.8), GOLD),
        ]
    return [
        (curve((2, 27), (2, 32, 7, 33.6, 11, 32.4), (10, 29, 6, 27, 2, 27)) + "h ", WHITE),
        (curve((3, 27.6), (5, 30, 7.6, 31.4, 10, 32)), None),
        (curve((-5, 25), (-11, 26, -7.4, 30.4, -1, 30), (5, 29.8, 8.6, 27, 5, 25)) + "h ", robe),
        (box(Rect(-5.5, 23.9, 5.5, 25.8), 0.8), lining),
        (circle(3.4, 25.6, 1), GOLD),
    ]


def held(court: Court, dress: Dress) -> Parts:
    """In the hand, round the origin of its own upright line."""
    shaft = box(Rect(-0.45, 0, 0.45, 27))
    things: dict[str, Parts] = {
        "king": [
            (mirrored((0, 33), (1.3, 30.4), (1.1, 10), (0, 10)), STEEL),
            (line([(0, 11), (0, 30)]), None),
            (box(Rect(-3.4, 8.8, 3.4, 10.3), 0.7) + circle(0, 3, 1.1), GOLD),
        ],
        "queen": [
            (box(Rect(-0.3, 2, 0.3, 22)), GREEN),
            (
                _pair(
                    curve((0, 14), (0.4, 17, 2, 18.4, 3.6, 18.4), (3.4, 16, 2, 14.4, 0, 14)) + "h "
                ),
                GREEN,
            ),
            (_moved(scalloped(6, 3.7, 1.5), 23.6), RED if dress.robe != RED else BLUE),
            (_moved(scalloped(6, 2.1, 0.8), 23.6), CREAM),
            (circle(0, 23.6, 0.8), GOLD),
        ],
        "knight": [
            (polygon([(0, 27), (-5.4, 25.6), (-3, 24.2), (-5.4, 22.6), (0, 21.6)]), dress.lining),
            (shaft, GOLD),
            (_lozenge(0, 30, 3.2), STEEL),
        ],
        "joker": [
            (box(Rect(-0.4, 2, 0.4, 19)), dress.lining),
            (_moved(burst(5, 3.6, 1.6), 19), GOLD),
        ],
    }
    axe = curve(
        (0, 26.4),
        (2, 26.6, 3, 27.6, 3.4, 28.4),
        (5, 26, 5, 23, 3.4, 20.6),
        (3, 21.6, 2, 22.6, 0, 22.8),
    )
    halberd = [(axe + "h ", STEEL), (shaft, GOLD), (mirrored((0, 33), (1.1, 28.4), (0, 27)), STEEL)]
    fingers = "".join(line([(-2, y), (0.4, y)]) for y in (5.4, 6.4, 7.4))
    return [
        *things.get(court, halberd),
        (box(Rect(-2, 4.4, 2, 8.4), 1.5), dress.skin),
        (fingers, None),
    ]
