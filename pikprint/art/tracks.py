"""A number's decimals on a card, with the card's own places marked."""

import cmath
from collections.abc import Sequence
from math import atan2, ceil, degrees, dist, sqrt

from pikprint.art.arrangements import coil, grid
from pikprint.art.face import Face
from pikprint.art.figures import numeral
from pikprint.colours import WHITE
from pikprint.content.sides import Track
from pikprint.drawing.paths import box, circle, line, rounded
from pikprint.layout.geometry import Point, Rect

_LEAD = 3
"""Places taken by the whole part and its arrow, and by the gap before them."""
_FEWEST_PLACES = 26
"""A few decimals do not swell to fill the track, but leave the rest of it empty."""


def _bead(face: Face, digit: int, own: bool, x: float, y: float, radius: float) -> None:
    colour = face.ink.text
    if own:
        face.pen.shape(circle(x, y, radius * 1.02), face.tones.deep)
        colour = WHITE
    size = radius * 1.7
    rise = face.pen.typeface.rise("0")
    face.pen.text(x, y - size * rise / 2, str(digit), size, colour, own, "centre")


def _along(face: Face, track: Track, places: Sequence[Point], radius: float) -> None:
    """The whole part on an arrow over the first two places, then a decimal on each."""
    (x, y), (next_x, next_y) = places[:2]
    half = dist(places[0], places[1]) / 2 + radius
    heading = degrees(atan2(next_y - y, next_x - x))
    with face.pen.at((x + next_x) / 2, (y + next_y) / 2, heading):
        neck, side = half - radius, radius * 1.05
        arrow = [(-half, -side), (neck, -side), (half, 0), (neck, side), (-half, side)]
        fill = face.ink.gold if face.ink.colour else WHITE
        face.pen.shape(rounded(arrow, [radius * 0.3] * 5), fill, face.ink.text, radius * 0.12)
        room = Rect.around(-radius * 0.2, 0, 2 * half - radius * 1.4, radius * 1.25)
        numeral(face.pen, track.lead, room, face.ink.text)
    for digit, place in zip(track.digits, places[2:], strict=False):
        _bead(face, digit, digit == track.own, *place, radius)


def on_a_ring(face: Face, track: Track, radius: float) -> float:
    """Round the origin, within `radius`. Gives the radius left free in the middle."""
    count = len(track.digits) + _LEAD
    spots = coil(max(count, _FEWEST_PLACES))
    # Turned back by half a place, the arrow sits level at the top.
    back = cmath.rect(radius, atan2(*spots.centres[1]) / 2)
    turned = (complex(*spot) * back for spot in spots.centres)
    places = [(spot.real, spot.imag) for spot in turned]
    bead = spots.radius * radius
    face.pen.shape(line(places[1 : count - 1]), stroke=face.tones.tint, width=bead * 2.1)
    _along(face, track, places, bead)
    return min(dist((0, 0), place) for place in places) - bead


def on_a_frame(face: Face, track: Track, frame: Rect) -> Rect:
    """Clockwise round the inside of `frame`, from its top left. Gives the room left within."""
    count = max(len(track.digits) + _LEAD, _FEWEST_PLACES)
    radius = min(2.2, (frame.width + frame.height) / (count + 10))
    path = frame.grown(-radius)
    steps = ceil(count / 2)
    across = max(2, round(steps * path.width / (path.width + path.height)))
    down = steps - across
    half = [(path.left + path.width * n / across, path.top) for n in range(across)]
    half += [(path.right, path.top - path.height * n / down) for n in range(down)]
    x, y = path.centre
    _along(face, track, half + [(2 * x - px, 2 * y - py) for px, py in half], radius)
    return path.grown(-radius * 1.25)


def in_rows(face: Face, track: Track, room: Rect) -> None:
    """Read like a page, on a plate that fills `room`."""
    face.pen.shape(box(room, 2), WHITE, face.tones.edge if face.look.compact else None, 0.25)
    room = room.grown(-0.8)
    count = len(track.digits) + 2
    rows = max(1, round(sqrt(count * room.height / room.width)))
    columns = max(3, ceil(count / rows))
    pitch = min(room.width / columns, room.height / rows)
    # Rows that stand apart are read along, not down.
    leading = min(pitch * 1.25, room.height / rows)
    places = grid(rows * columns, columns, (pitch, leading), room.centre)
    _along(face, track, places, pitch * 0.47)
