"""Cut marks, and the strip of margin that is free for a label."""

from typing import NamedTuple

from pikprint.layout.geometry import Line, Point, Rect, Size, bounds

MARK_WIDTH = 0.12
TICK = 4.0
TICK_GAP = 0.6
LABEL_HEIGHT = 3.4
SHORTEST_LABEL = 90
_USUAL_LABEL = 170
"""A label is given this length even beside a small block of cards."""


def corner_radius(card: Size) -> float:
    return min(3.0, min(card) / 15)


class Strip(NamedTuple):
    """Room for one line of text, which is turned by `turn` about `centre`."""

    centre: Point
    length: float
    turn: int


def label_strip(inked: Rect, printable: Rect) -> Strip | None:
    """A strip below the ink, else beside it, outside the ticks where there is room for both."""
    x, y = printable.centre
    for spare in (TICK + 1, 1, 0):
        below = inked.bottom - printable.bottom - LABEL_HEIGHT
        if below >= spare and printable.width >= SHORTEST_LABEL:
            middle = inked.bottom - min(below, TICK + 2) - LABEL_HEIGHT / 2
            return Strip((x, middle), min(printable.width, max(inked.width, _USUAL_LABEL)), 0)
        for edge, room, way in (
            (inked.left, inked.left - printable.left, -1),
            (inked.right, printable.right - inked.right, 1),
        ):
            if (beside := room - LABEL_HEIGHT) >= spare and printable.height >= SHORTEST_LABEL:
                middle = edge + way * (min(beside, TICK + 2) + LABEL_HEIGHT / 2)
                return Strip(
                    (middle, y), min(printable.height, max(inked.height, _USUAL_LABEL)), 90
                )
    return None


def clear_of(strip: Strip | None, inked: Rect, printable: Rect) -> Rect:
    """The printable area on the ink's side of the label's strip."""
    if strip is None:
        return printable
    (x, y), half = strip.centre, LABEL_HEIGHT / 2 + 0.3
    if not strip.turn:
        return printable._replace(bottom=min(y + half, inked.bottom))
    if x > inked.centre[0]:
        return printable._replace(right=max(x - half, inked.right))
    return printable._replace(left=min(x + half, inked.left))


def cut_marks(trims: tuple[Rect, ...], bleed: float, room: Rect) -> list[Line]:
    """Ticks round the block of cards, and a cross at every corner.

    The first cut removes ticks, but never the crosses. Their arms are short enough to stay in
    the waste that rounding a corner removes.
    """
    arm = 0.6 * corner_radius(trims[0].size)
    corners = sorted({(round(x, 6), round(y, 6)) for trim in trims for x, y in trim.corners})
    lines: list[Line] = []
    for x, y in corners:
        lines += [((x - arm, y), (x + arm, y)), ((x, y - arm), (x, y + arm))]
    block = bounds(corners)
    near, far = block.grown(bleed + TICK_GAP), block.grown(bleed + TICK)
    for x in sorted({x for x, _ in corners}):
        lines += [((x, far.bottom), (x, near.bottom)), ((x, near.top), (x, far.top))]
    for y in sorted({y for _, y in corners}):
        lines += [((far.left, y), (near.left, y)), ((near.right, y), (far.right, y))]
    kept = (Rect(*start, *end).within(room) for start, end in lines)
    return [
        ((rect.left, rect.bottom), (rect.right, rect.top))
        for rect in kept
        if min(rect.size) > -1e-5 and max(rect.size) > 0.2
    ]
