"""A pastel landscape, with the number's factors in a flower head."""

from math import ceil

from pikprint.art import compact, tracks
from pikprint.art.arrangements import LONGEST_RING, cluster, coil, grouping, ring
from pikprint.art.face import Face
from pikprint.art.figures import numeral
from pikprint.art.look import POKER
from pikprint.art.patterns import PITCH, Pattern
from pikprint.art.theme import Theme
from pikprint.colours import WHITE, Colour
from pikprint.content.sides import Choice, Count, Track
from pikprint.drawing.paths import box, circle, clock, curve, line, rounded, scalloped
from pikprint.drawing.pen import CURRENT, Pen
from pikprint.layout.geometry import Point, Rect

_BACKS = (Colour.hex("23407F"), Colour.hex("0F5F63"), Colour.hex("6B2F6F"))
_NOTCH = (9.8, 13.6)
_SPRIG = "".join(circle(*clock(n / 4, 0.72), 0.46) for n in range(4))


def _outline(face: Face, notched: bool) -> str:
    """The panel, with two corners left white for the indices."""
    left, bottom, _, top = face.inside
    if not notched:
        return box(face.inside, 3)
    x, y = left + _NOTCH[0], top - _NOTCH[1]
    half = [(left, bottom), (left, y), (x, y), (x, top)]
    return rounded(half + [(-px, -py) for px, py in half], [3, 2.4, 3.6, 2.4] * 2)


def _cloud(x: float, y: float, size: float) -> str:
    puffs = circle(x - 0.25 * size, y + 0.3 * size, 0.42 * size)
    puffs += circle(x + 0.32 * size, y + 0.2 * size, 0.3 * size)
    return puffs + box(Rect.around(x, y, 1.9 * size, 0.5 * size), size)


def _sprig(x: float, y: float, height: float) -> tuple[str, str]:
    """A stem, and its leaves."""
    leaves = ""
    for side, rise in ((-1, 0.25), (1, 0.45)):
        base, reach = y + rise * height, side * height * 0.42
        tip = (x + reach, base + height * 0.34)
        leaves += curve(
            (x, base),
            (x + reach * 0.7, base - height * 0.04, tip[0], tip[1] - height * 0.2, *tip),
            (x + reach * 0.4, tip[1], x, base + height * 0.2, x, base),
        )
    return line([(x, y), (x, y + height)]), leaves + circle(x, y + height, height * 0.15)


def _index(face: Face, x: float, top: float) -> None:
    """Small and in the suit's colour, it is not read as a part of the large numeral."""
    height, colour = 4.4, face.tones.deep
    if face.side.dots:
        face.dots(x, top - height * 1.05, height * 0.42, colour, across=False)
    else:
        numeral(face.pen, face.side.numeral, Rect.around(x, top - height / 2, 7.6, height), colour)
        face.motif(x, top - height - 4.4, 2.5)


def _landscape(face: Face, notched: bool = True) -> None:
    pen, tones = face.pen, face.tones
    left, bottom, right, top = face.inside

    def hill(start: float, end: float, swell: float) -> str:
        crest = (left / 3, bottom + start + swell, right / 3, bottom + end - swell)
        foot = (right, bottom), (left, bottom)
        return curve((left, bottom + start), (*crest, right, bottom + end), *foot)

    def draw(pen: Pen) -> None:
        outline = _outline(face, notched)
        with pen.at():
            pen.clip(outline)
            plants = tones.edge
            if ground := tones.ground:
                pen.shape(outline, ground)
                sky = _cloud(left + 4, top - 22, 6) + _cloud(right - 3.5, top - 17.5, 7)
                haze = ground.towards(WHITE, 0.4 if ground.luminance > 0.3 else 0.12)
                pen.shape(sky, haze if notched else None)
                shade = tones.bright if ground.luminance > 0.3 else WHITE
                for start, end, swell, depth in ((15, 24, -9, 0.3), (9, 6, 9, 0.62)):
                    share = depth if ground.luminance > 0.3 else depth / 4
                    pen.shape(hill(start, end, swell), ground.towards(shade, share))
                plants = ground.towards(WHITE, 0.75)
            for x, height in ((-8.5, 3.6), (-3, 4.8), (2.5, 3.4), (8, 4.2)) if notched else ():
                stem, leaves = _sprig(x, bottom + (1 if tones.ground else 0), height)
                pen.shape(stem, stroke=plants, width=0.3)
                pen.shape(leaves, plants)
        pen.shape(outline, stroke=tones.edge, width=0.6 if face.ink.colour else 0.35)

    pen.stamp(("landscape", tones, notched), face.area, draw)
    if not notched:
        return
    for _ in face.both_ends():
        _index(face, left + _NOTCH[0] / 2 - 0.7, top - 0.5)
    if face.side.star:  # Just one, as each star is a point.
        face.star(right - 6.2, top - 6.2, 4.5)


def _compact_panel(face: Face) -> tuple[Rect, Colour]:
    _landscape(face, notched=False)
    room = face.inside.grown(-2.4)
    return room, face.plate(room.grown(1), face.tones.ground)


def _head(face: Face, radius: float) -> None:
    face.pen.shape(scalloped(24, radius, 1.2), WHITE, face.tones.edge, 0.25)


def _factors(face: Face, number: int, radius: float) -> None:
    """Equal groups; a prime has none, and is one unbroken ring."""
    pen, tones = face.pen, face.tones
    if not number:
        return
    groups, size = grouping(number)
    if number == 1:
        pen.shape(circle(0, 0, radius * 0.72), tones.tint)
        face.motif(0, 0, radius * 0.52)
    elif groups == 1:
        spots = coil(size)
        # Two or three would swell until they hid their ring.
        bead = min(spots.radius, 0.38) * radius
        orbit = (radius - bead) / (1 - spots.radius)
        places = [(x * orbit, y * orbit) for x, y in spots.centres]
        track = circle(0, 0, radius - bead) if size <= LONGEST_RING else line(places)
        band = min(bead * 1.5, 6.5) if tones.tint else 0.3
        pen.shape(track, stroke=tones.tint or tones.edge, width=band)
        face.repeat(places, bead, lambda face: face.motif(0, 0, bead * 0.86))
    else:
        outer, inner = cluster(groups), cluster(size)
        bed = outer.radius * radius * 0.95
        # Level pairs would line up with their neighbours, so that 6 looked like 2 over 4.
        places = [(y, x) for x, y in inner.centres] if size == 2 else inner.centres
        rim = tones.edge or tones.bright

        def group(face: Face) -> None:
            face.pen.shape(circle(0, 0, bed), tones.tint, rim, min(0.3, bed / 20))
            for dx, dy in places:
                face.motif(dx * bed * 0.93, dy * bed * 0.93, inner.radius * bed * 0.82)

        face.repeat([(x * radius, y * radius) for x, y in outer.centres], bed, group)


def _flower(face: Face, count: Count, centre: Point, radius: float) -> None:
    with face.pen.at(*centre):
        _head(face, radius)
        _factors(face, count.number, radius - 2.2)


def _count(face: Face, count: Count) -> None:
    if face.look.compact:
        if room := compact.count(face, *_compact_panel(face)):
            _flower(face, count, room.centre, min(room.size) / 2 + 0.5)
        return
    _landscape(face)
    inside = face.inside
    if face.look.wide:
        spare = face.area.width - POKER.height
        figures = Rect.around(-26 - spare / 4, -3, 22 + spare / 4, 14 + spare / 8)
        centre, radius = (8.5 + spare / 12, 2.5), 22.0
    else:
        # The numeral starts below the index, so that the two are not on one line.
        spare = face.area.height - POKER.height
        figures = Rect.around(0, 27 + spare / 5, 25.5, 15.5)
        centre, radius = (0, -9 - spare / 12), min(23.6 + spare / 8, inside.right - 3.5)
    colour = face.plate(figures.grown(1.6)._replace(bottom=figures.bottom - 3.4), face.tones.ground)
    numeral(face.pen, face.side.numeral, figures, colour)
    caption = Rect.around(centre[0], centre[1] + radius - 1.6, 34, 7.6)
    if face.side.image:
        room = Rect(inside.left + 3, inside.bottom + _NOTCH[1] + 1.5, inside.right - 3, caption.top)
        if face.look.wide:
            room = Rect(figures.right + 2, inside.bottom + 6, inside.right - 12, caption.top)
        face.mount(room._replace(top=caption.bottom - 1 if face.side.caption else room.top - 2))
    else:
        _flower(face, count, centre, radius)
    if face.side.caption:
        face.ribbon(face.side.caption, caption, 5.4)


def _middle(face: Face) -> tuple[Point, float, Rect]:
    """The centre and radius of a head that has the card to itself, and the room for a caption."""
    if face.look.wide:
        return (7, 2.2), 23.4, Rect.around(-28.5, -4, 22, 10)
    return (0, -0.6), 25.6, Rect.around(0, 33.4 + (face.area.height - POKER.height) / 4, 31, 8.6)


def _choice(face: Face, choice: Choice) -> None:
    _landscape(face)
    centre, radius, caption = _middle(face)
    face.ribbon(face.side.caption or "", caption, 3.8)
    count = max(1, len(choice.numbers))
    bead = min(4.3, ring(count).radius * (radius - 2.6) * 0.94)
    with face.pen.at(*centre):
        _head(face, radius)
        for index, words in enumerate(choice.numbers):
            x, y = clock(index / count, radius - 3 - bead)
            face.pen.shape(circle(x, y, bead), face.tones.tint, face.tones.edge, 0.25)
            room = Rect.around(x, y, bead * 1.45, bead * 0.85)
            numeral(face.pen, words, room, face.ink.text, underline=False)
        if face.side.image:
            face.picture_in_circle(radius - 4 - 2 * bead)
        else:
            face.dots(0, 0, radius * (0.3 if face.side.dots == 1 else 0.19), face.ink.text, True)


def _track(face: Face, track: Track) -> None:
    _landscape(face)
    centre, radius, caption = _middle(face)
    digit = face.side.numeral
    with face.pen.at(*centre):
        _head(face, radius)
        free = tracks.on_a_ring(face, track, radius - 1.9)
        if face.side.image:
            face.picture_in_circle(free - 0.6)
        elif face.side.joker:
            face.motif(0, free * 0.42, free * 0.52)
            numeral(face.pen, digit, Rect.around(0, -free * 0.42, free, free * 0.7), face.ink.text)
        else:
            numeral(face.pen, digit, Rect.around(0, 0, free * 1.2, free * 1.14), face.ink.text)
    if face.side.caption:
        face.ribbon(face.side.caption, caption, 5)
    elif face.side.image:
        figures = Rect.around(*caption.centre, 12, 9)
        numeral(face.pen, digit, figures, face.plate(figures.grown(2), face.tones.ground))
    else:
        face.motif(*caption.centre, 5)


def _panel(face: Face) -> tuple[Rect, Colour]:
    """A plain mount in the card's colour: scenery has nothing to say about a word."""
    tones, plate = face.tones, face.inside.grown(-2.2)
    if tones.ground:
        face.pen.shape(box(face.inside, 3.4), tones.ground)
        face.pen.shape(box(plate, 1.8), WHITE)
    else:
        face.pen.shape(box(face.inside.grown(-0.3), 3), None, tones.edge, 0.6)
        face.pen.shape(box(face.inside.grown(-1.4), 2), None, tones.edge, 0.18)
    return plate.grown(-1.8), face.ink.text


def _lattice(pen: Pen, area: Rect, filled: bool) -> None:
    """Overlapping circles, whose overlaps are petals."""
    half, bow = PITCH / 2, PITCH * 0.276
    petal = curve((0, 0), (bow, 0, half, half - bow, half, half), (half - bow, half, 0, bow, 0, 0))

    def flower(pen: Pen) -> None:
        for turn in (0, 90, 180, 270):
            with pen.at(turn=turn):
                pen.shape(petal, CURRENT if filled else None, None if filled else CURRENT, 0.13)

    def row(pen: Pen) -> None:
        for column in range(-columns, columns + 1):
            with pen.at(column * PITCH):
                pen.stamp(("petals", filled), Rect.around(0, 0, PITCH + 1, PITCH + 1), flower)

    columns, rows = ceil(area.right / PITCH), ceil(area.top / PITCH)
    for step in range(-rows, rows + 1):
        with pen.at(0, step * PITCH):
            pen.stamp(("petal row", columns, filled), area._replace(top=PITCH, bottom=-PITCH), row)


def _medallion(radius: float) -> str:
    return scalloped(20, radius, radius * 0.07)


THEME = Theme(
    about=str(__doc__),
    number=_count,
    choice=_choice,
    track=_track,
    panel=_panel,
    compact_panel=_compact_panel,
    pattern=Pattern(_BACKS, _lattice, _medallion, signs_on=1, sprig=_SPRIG),
    shows_factors=True,
)
