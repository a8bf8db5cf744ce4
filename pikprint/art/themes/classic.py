"""Traditional playing cards: pips in a ruled frame."""

from collections import defaultdict
from functools import partial
from math import ceil

from pikprint.art import compact, tracks
from pikprint.art.arrangements import pips
from pikprint.art.face import Face
from pikprint.art.figures import numeral
from pikprint.art.motifs import draw_motif
from pikprint.art.patterns import PITCH, Pattern
from pikprint.art.theme import Theme
from pikprint.colours import WHITE, Colour
from pikprint.content.sides import Choice, Count, Track
from pikprint.drawing.paths import box, burst, circle, clock, curve, line, polygon
from pikprint.drawing.pen import CURRENT, Pen
from pikprint.layout.geometry import Point, Rect

_BACKS = (Colour.hex("8E1B26"), Colour.hex("1D3A6E"), Colour.hex("1F5136"))
_INDEX = 12.2
_SPRIG = polygon([(-0.8, 0), (0, 1.3), (0.8, 0), (0, -1.3)])


def _ruled(face: Face, frame: Rect) -> None:
    """A double rule with hollow corners."""
    for inset, width in ((0, 0.45), (0.9, 0.15)):
        left, bottom, right, top = frame.grown(-inset)
        r = 2.4 + inset * 0.4
        k = r * 0.55
        outline = curve(
            (left + r, bottom),
            (right - r, bottom),
            (right - r, bottom + k, right - k, bottom + r, right, bottom + r),
            (right, top - r),
            (right - k, top - r, right - r, top - k, right - r, top),
            (left + r, top),
            (left + r, top - k, left + k, top - r, left, top - r),
            (left, bottom + r),
            (left + k, bottom + r, left + r, bottom + k, left + r, bottom),
        )
        wash = face.tones.tint.towards(WHITE, 0.35) if face.tones.tint and not inset else None
        face.pen.shape(outline + "h ", wash, face.tones.accent, width)


def _frame(face: Face) -> Rect:
    frame = Rect.around(0, 0, face.area.width - 2 * _INDEX, face.area.height - 10)
    _ruled(face, frame)
    x, top = face.area.left + 6.8, face.area.top - 4.8
    for _ in face.both_ends():
        if face.side.dots:
            face.dots(x, top - 5, 2.2, face.tones.deep, across=False)
        else:
            room = Rect.around(x, top - 3.2, 7.8, 6.4)
            numeral(face.pen, face.side.numeral, room, face.tones.deep)
            _pip(face, x, top - 11, 2.7)
    if face.side.star:  # Just one, as each star is a point.
        face.star(-x, top - 3.2, 3.7)
    return frame.grown(-1.4)


def _compact_panel(face: Face) -> tuple[Rect, Colour]:
    _ruled(face, face.inside.grown(-0.2))
    room = face.inside.grown(-3)
    return room._replace(top=room.top - 0.8), face.ink.text


def _in_rows(face: Face, places: list[Point], radius: float, turn: float = 0) -> None:
    """Rows that are alike are drawn once, as a card may have 999 pips."""
    across: dict[float, list[float]] = defaultdict(list)
    for x, y in places:
        across[round(y, 3)].append(x)
    alike: dict[tuple[float, ...], list[Point]] = defaultdict(list)
    for y, xs in across.items():
        alike[tuple(xs)].append((0, y))

    def row(xs: tuple[float, ...], face: Face) -> None:
        face.repeat([(x, 0) for x in xs], radius, lambda face: _pip(face, 0, 0, radius, turn))

    for row_of, heights in alike.items():
        face.repeat(heights, max(map(abs, row_of)) + radius, partial(row, row_of))


def _pip(face: Face, x: float, y: float, radius: float, turn: float = 0) -> None:
    tones, suit = face.tones, face.suit
    draw = partial(draw_motif, face.pen, face.emblem, x, y, radius)
    if face.side.joker:
        draw(tones.motif, tones.deep)
    elif not face.ink.fills and radius >= 2.8:
        draw(WHITE, tones.accent, turn)
    elif suit.background.yellowish and face.ink.colour and not suit.accent:
        draw(tones.motif, tones.deep, turn)  # Amber alone is faint on a yellow wash.
    else:
        draw(tones.accent, None, turn)


def _wreath(face: Face, radius: float) -> None:
    face.pen.shape(circle(0, 0, radius * 0.88), WHITE, face.tones.accent, 0.2)
    beads = "".join(circle(*clock(n / 36, radius * 0.97), radius * 0.028) for n in range(36))
    face.pen.shape(beads, face.tones.accent)


def _pips_across(count: int, columns: int) -> float:
    """How many pips' widths the frame is divided into. A middle column needs more."""
    if count > 10:
        return columns + 0.9
    return 2.9 if count in (2, 3, 4, 6) else 3.3


def _picture(face: Face, room: Rect) -> None:
    """With no pips to count, the numeral stands over the picture, and any caption under it."""
    room = room.grown(-1.5)
    if face.side.caption:
        band = room._replace(top=room.bottom + 7)
        face.write(face.side.caption, band, 5, face.ink.text, bold=True)
        room = room._replace(bottom=band.top + 1)
    if face.look.wide:
        figures = Rect.around(room.left + room.width * 0.15, 1, room.width * 0.27, 14)
        room = room._replace(left=figures.right + 2)
    else:
        height = room.height * 0.22
        figures = Rect.around(0, room.top - height * 0.8, room.width * 0.8, height)
        room = room._replace(top=figures.bottom - height * 0.3)
    numeral(face.pen, face.side.numeral, figures, face.ink.text)
    face.mount(room)


def _pips(face: Face, count: int, room: Rect) -> None:
    """Round the origin, in a space the size of `room`."""
    if count == 0:
        numeral(
            face.pen, "0", Rect.around(0, 0, room.width * 0.7, room.height / 3), face.tones.deep
        )
    elif count == 1 or face.side.joker:
        radius = min(room.width * 0.45, room.height * (0.27 if face.side.caption else 0.45))
        _wreath(face, radius)
        _pip(face, 0, 0, radius * 0.62)
    else:
        places, columns, rows = pips(count)
        short, long = sorted(room.size)
        crowd = _pips_across(count, columns)
        radius = min(short / crowd, long / (rows + 1)) / 2
        across, down = short / 2 - radius * 1.3, long / 2 - radius * 1.3 - short / 14
        across = min(across, radius * 1.4 * (columns - 1))
        if room.width > room.height:
            _in_rows(face, [(y * down, x * across) for x, y in places], radius)
        else:
            for turn in (0, 180):
                half = [(x * across, y * down) for x, y in places if (y < -1e-9) == bool(turn)]
                _in_rows(face, half, radius, turn)


def _close_pips(face: Face, count: int, room: Rect) -> None:
    """As large as a small card's squat room allows, round the origin."""
    if count <= 1:
        _wreath(face, min(room.size) / 2 - 1)
        if count:
            _pip(face, 0, 0, min(room.size) * 0.29)
        return
    places, columns, rows = pips(count)
    if rows > 3:  # Tall arrangements lie on their side.
        places, columns, rows = [(y, x) for x, y in places], rows, columns
    radius = min(room.width / columns, room.height / rows) * 0.43
    spacing = 1.2 if count > 6 or count == 5 else 0.85  # Two columns alone stand closer.
    across = min(room.width / 2 - radius * 1.15, radius * spacing * (columns - 1))
    down = min(room.height / 2 - radius * 1.15, radius * 1.5 * (rows - 1))
    _in_rows(face, [(x * across, y * down) for x, y in places], radius)


def _middle(face: Face, count: int, room: Rect, caption_size: float) -> None:
    if face.side.image:
        _picture(face, room)
        return
    _pips(face, count, room)
    if face.side.caption:
        band = Rect.around(0, room.top - room.height * 0.13, room.width - 3, room.height * 0.16)
        for _ in face.both_ends():
            face.write(face.side.caption, band, caption_size, face.ink.text, bold=True)


def _count(face: Face, count: Count) -> None:
    if not face.look.compact:
        _middle(face, count.number, _frame(face), 6.4)
    elif room := compact.count(face, *_compact_panel(face)):
        with face.pen.at(*room.centre):
            _close_pips(face, count.number, room)


def _choice(face: Face, choice: Choice) -> None:
    room = _frame(face)
    radius = min(room.width * 0.45, room.height * 0.24)
    if face.side.image:
        face.mount(Rect.around(0, 0, room.width - 3, 2 * radius))
    else:
        _wreath(face, radius)
        face.dots(0, 0, radius * (0.45 if face.side.dots == 1 else 0.3), face.tones.deep, True)
    above = room._replace(bottom=radius).grown(-2)
    face.write(face.side.caption or "", above, 4.6, face.ink.text, bold=True)
    below = room._replace(top=-radius).grown(-2)
    face.write("\u00a0 ".join(choice.numbers), below, 4.6, face.ink.text, bold=True)


def _track(face: Face, track: Track) -> None:
    room = tracks.on_a_frame(face, track, _frame(face).grown(-0.9))
    face.pen.shape(box(room, 1.5), WHITE, face.tones.accent, 0.15)
    _middle(face, track.own, room, 5)


def _panel(face: Face) -> tuple[Rect, Colour]:
    frame = face.inside.grown(-0.3)
    _ruled(face, frame)
    return frame.grown(-3.4), face.ink.text


def _lattice(pen: Pen, area: Rect, filled: bool) -> None:
    """A diagonal trellis of double lines."""
    steps, far = ceil((area.right + area.top) / PITCH), area.top + 1
    for offsets, width in (((-0.9, 0.9), 0.55), ((0,), 0.13)) if filled else (((0,), 0.13),):
        starts = [(n + 0.5) * PITCH + by for n in range(-steps - 1, steps + 1) for by in offsets]
        bars = (line([(x - lean, -far), (x + lean, far)]) for x in starts for lean in (-far, far))
        pen.shape("".join(bars), stroke=CURRENT, width=width)


def _medallion(radius: float) -> str:
    return burst(48, radius, radius * 0.94)


THEME = Theme(
    about=str(__doc__),
    number=_count,
    choice=_choice,
    track=_track,
    panel=_panel,
    compact_panel=_compact_panel,
    pattern=Pattern(_BACKS, _lattice, _medallion, signs_on=0, sprig=_SPRIG),
    only_indexes=True,
)
