"""The upper half of each court figure, in the millimetres of a frame 42 wide and 70 high."""

from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from pikprint.art.packs.signs import BLUE, GOLD, GREEN, RED, STEEL, Parts
from pikprint.colours import CREAM, NIGHT, WHITE, Colour
from pikprint.content.packs import Court
from pikprint.drawing.paths import box, burst, circle, curve, line, mirrored, polygon, scalloped
from pikprint.layout.geometry import Point, Rect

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


def _closed(start: Point, *segments: Sequence[float]) -> str:
    return curve(start, *segments) + "h "


def _beads(radius: float, *places: Point) -> str:
    """Each with its twin on the other side."""
    return _pair("".join(circle(x, y, radius) for x, y in places))


def _collar(court: Court, skin: Colour) -> Parts:
    if court == "king":
        cape = (0, 8.2), (6, 8.2, 12.4, 9, 14.4, 11.8), (11, 14.4, 7, 15.4, 4, 16), (0, 16)
        ermine = "".join(_lozenge(x, y, 0.6) for x, y in ((6, 10.6), (8.4, 12.8), (11, 11.4)))
        return [(mirrored(*cape), WHITE), (_pair(ermine), NIGHT)]
    if court == "queen":
        return [
            (mirrored((0, 7.4), (4, 8, 6.6, 11, 7.4, 15), (0, 15)), WHITE),
            (mirrored((0, 8.9), (3, 9.4, 4.8, 11.6, 5.2, 14.6), (2.2, 15.2), (0, 15.2)), skin),
            (_beads(0.55, (0, 10.6), (1.25, 10.9), (2.3, 11.7), (3, 12.8)), WHITE),
        ]
    if court == "knight":
        plate = _closed((6, 15), (11, 16, 16, 13, 16.6, 8.4), (12, 8, 8, 10, 6, 15))
        return [(_pair(plate), STEEL), (box(Rect(-5, 11.6, 5, 14.6), 1.4), STEEL)]
    ruff = [(_beads(1.75, place), WHITE) for place in ((4.9, 14), (2.6, 12.9), (0, 12.5))]
    return [*ruff, (circle(0, 6.8, 0.6) + circle(0, 9, 0.6), GOLD)]


def body(court: Court, dress: Dress) -> Parts:
    robe, lining, _, skin = dress
    sleeve = _closed((12.6, 0), (12.4, 5, 12.8, 9, 14.4, 11.3), (17.6, 9.2, 19.6, 6, 19.6, 0))
    folds = (curve((x, 0), (x, 3, x - 0.2, 5, x - 0.7, top)) for x, top in ((15, 9), (17.4, 7)))
    return [
        (mirrored((0, 15), (5, 15), (12, 13.6, 19.6, 12.5, 19.6, 0), (0, 0)), robe),
        (_pair(sleeve), lining),
        (_pair("".join(folds)), None),
        (mirrored((0, 14), (5.6, 14), (3.4, 0), (0, 0)), lining),
        (_pair(polygon([(5.6, 14.6), (8, 14.1), (5.8, 0), (3.4, 0)])), GOLD),
        (_beads(0.45, *((4.6 + 0.155 * y, y) for y in (2.2, 4.6, 7, 9.4))), robe),
        (_pair("".join(_lozenge(9.4 + 0.08 * y, y, 1.15) for y in (2.2, 5.4, 8.6))), CREAM),
        (box(Rect(-2.2, 12.5, 2.2, 17)), skin),
        *_collar(court, skin),
    ]


def _features(court: Court, hair: Colour) -> Parts:
    """The mouth, and any hair that lies over the face."""
    if court == "king":
        beard = mirrored((0, 8.8), (3, 10, 5.4, 14, 4.6, 19.6), (3.8, 18, 2, 17.6, 0, 17.8))
        strand = curve((2.4, 15), (2.4, 13.6, 1.8, 12.4, 1.2, 11.6))
        moustache = _closed((0, 18.2), (1.4, 18.8, 2.4, 17, 4, 17.4), (3, 15.8, 1, 16.4, 0, 17.2))
        return [
            (beard, hair),
            (_pair(strand) + line([(0, 14.6), (0, 11)]), None),
            (circle(0, 16.6, 0.75), _LIPS),
            (_pair(moustache), hair),
        ]
    if court == "queen":
        lips = mirrored((0, 16.2), (0.8, 16.2, 1.2, 16.8, 1.4, 17.2), (0.6, 17.5), (0, 17.3))
        fringe = _closed((0, 26), (0.6, 24, 3, 23.4, 4.8, 21.6), (5.4, 24, 4, 26.4, 0, 26))
        return [(lips, _LIPS), (_pair(fringe), hair)]
    return [(curve((-1.6, 17.3), (-0.8, 16.3, 0.8, 16.3, 1.6, 17.3)), None)]


def head(court: Court, dress: Dress) -> Parts:
    hair = _SILVER if court == "king" else dress.hair
    long = (0, 27), (8, 27, 6.4, 20, 9.4, 15.4), (11, 11.4, 6, 10.6, 4.6, 14), (3, 17), (0, 17)
    short = (0, 27), (6.4, 27, 6.4, 22, 7.2, 18), (7.8, 15, 4.6, 14.8, 3, 16.4), (0, 16.4)
    eye = curve((1, 21), (1.6, 21.8, 2.7, 21.8, 3.3, 21), (2.7, 20.4, 1.6, 20.4, 1, 21))
    nose = (-0.3, 21), (-0.5, 19.8, -1, 19.2, -0.9, 18.8), (-0.5, 18.4, 0.2, 18.5, 0.6, 18.7)
    return [
        (mirrored(*long) if court == "queen" else mirrored(*short), hair),
        (_pair(curve((5.4, 22), (5.6, 20, 6.4, 18.6, 5.6, 16.8))), None),
        (mirrored((0, 26), (4, 26, 4.7, 23, 4.6, 20), (4.5, 16.6, 2.4, 14.4, 0, 14.4)), dress.skin),
        (_pair(eye), WHITE),
        (circle(-2.3, 21.1, 0.36) + circle(2, 21.1, 0.36), NIGHT),
        (_pair(curve((0.9, 22.5), (1.7, 23, 2.8, 23, 3.5, 22.3))), None),
        (curve(*nose), None),
        *_features(court, hair),
    ]


def hat(court: Court, dress: Dress) -> Parts:
    robe, lining = dress.robe, dress.lining
    if court == "king":
        crown = (0, 31.4), (1.8, 27.4), (3.9, 30.8), (4.7, 27.2), (7.6, 30), (5.4, 24.4), (0, 24.4)
        return [
            (mirrored((0, 30.4), (4, 30.4, 5.6, 28, 5, 25), (0, 25)), robe),
            (mirrored(*crown), GOLD),
            (_beads(0.75, (0, 31.4), (3.9, 30.8), (7.6, 30)), WHITE),
            (box(Rect(-5.8, 23.9, 5.8, 26), 0.8), GOLD),
            ("".join(_lozenge(x, 24.95, 0.85) for x in (-3.4, 0, 3.4)), lining),
        ]
    if court == "queen":
        arches = (0.6, 28, 2.6, 27.4, 3.1, 29.6), (3.2, 27.4, 4.4, 27, 5.6, 28.2)
        pearls = circle(0, 31.2, 0.65) + circle(3.1, 29.8, 0.55) + circle(5.7, 28.4, 0.5)
        return [
            (mirrored((0, 31), *arches, (4.4, 25.2), (0, 25.9)), GOLD),
            (_pair(pearls), WHITE),
            (_lozenge(0, 27.5, 1), robe),
        ]
    if court == "knight":
        return [
            (_closed((0, 29), (-2, 34, 7, 34, 9.6, 27), (7, 29.4, 4, 30.4, 0, 29)), robe),
            (mirrored((0, 30.2), (4.4, 30, 6.2, 27, 6, 23.6), (0, 23.6)), STEEL),
            (mirrored((0, 26), (7.4, 24), (6.8, 22.8), (0, 24.2)), GOLD),
            (line([(0, 26), (0, 30)]), None),
        ]
    if court == "joker":
        horn = _closed((0, 25), (2, 31, 9, 33, 11.4, 26.4), (9, 28, 6, 27, 5.4, 24))
        return [
            (_pair(horn), robe),
            (mirrored((0, 32), (2.4, 30, 3, 27, 2.4, 24.6), (0, 24.6)), lining),
            (circle(0, 32.4, 1) + _beads(1, (11.4, 25.6)), GOLD),
            (box(Rect(-5.7, 23.8, 5.7, 25.6), 0.8), GOLD),
        ]
    return [
        (_closed((2, 27), (2, 32, 7, 33.6, 11, 32.4), (10, 29, 6, 27, 2, 27)), WHITE),
        (curve((3, 27.6), (5, 30, 7.6, 31.4, 10, 32)), None),
        (_closed((-5, 25), (-11, 26, -7.4, 30.4, -1, 30), (5, 29.8, 8.6, 27, 5, 25)), robe),
        (box(Rect(-5.5, 23.9, 5.5, 25.8), 0.8), lining),
        (circle(3.4, 25.6, 1), GOLD),
    ]


def _token(court: Court, dress: Dress) -> Parts:
    """A sword, a rose, a lance, a wand or a halberd."""
    if court == "king":
        return [
            (mirrored((0, 33), (1.3, 30.4), (1.1, 10), (0, 10)), STEEL),
            (line([(0, 11), (0, 30)]), None),
            (box(Rect(-3.4, 8.8, 3.4, 10.3), 0.7) + circle(0, 3, 1.1), GOLD),
        ]
    if court == "queen":
        leaf = _closed((0, 14), (0.4, 17, 2, 18.4, 3.6, 18.4), (3.4, 16, 2, 14.4, 0, 14))
        return [
            (box(Rect(-0.3, 2, 0.3, 22)), GREEN),
            (_pair(leaf), GREEN),
            (_moved(scalloped(6, 3.7, 1.5), 23.6), RED if dress.robe != RED else BLUE),
            (_moved(scalloped(6, 2.1, 0.8), 23.6), CREAM),
            (circle(0, 23.6, 0.8), GOLD),
        ]
    if court == "joker":
        star = _moved(burst(5, 3.6, 1.6), 19)
        return [(box(Rect(-0.4, 2, 0.4, 19)), dress.lining), (star, GOLD)]
    shaft = box(Rect(-0.45, 0, 0.45, 27))
    if court == "knight":
        pennant = polygon([(0, 27), (-5.4, 25.6), (-3, 24.2), (-5.4, 22.6), (0, 21.6)])
        return [(pennant, dress.lining), (shaft, GOLD), (_lozenge(0, 30, 3.2), STEEL)]
    edge = (5, 26, 5, 23, 3.4, 20.6)
    axe = _closed((0, 26.4), (2, 26.6, 3, 27.6, 3.4, 28.4), edge, (3, 21.6, 2, 22.6, 0, 22.8))
    return [(axe, STEEL), (shaft, GOLD), (mirrored((0, 33), (1.1, 28.4), (0, 27)), STEEL)]


def held(court: Court, dress: Dress) -> Parts:
    """In the hand, round the origin of its own upright line."""
    hand = box(Rect(-2, 4.4, 2, 8.4), 1.5)
    fingers = "".join(line([(-2, y), (0.4, y)]) for y in (5.4, 6.4, 7.4))
    return [*_token(court, dress), (hand, dress.skin), (fingers, None)]
