"""Where the cards go on one sheet, and where their backs go."""

from typing import NamedTuple

from pikprint.layout.geometry import SLACK, Point, Rect, Size
from pikprint.layout.press import NARROW_MARGIN, Press
from pikprint.messages import template, tr
from pikprint.problems import option, refuse

OVERRUN = 2.0
"""How far a back's ground runs past an outer cut, so that duplex drift shows no white."""


class Slot(NamedTuple):
    """Piece number `piece`, turned anticlockwise by `turn`. Its ink may reach `reach`."""

    piece: int
    back: bool
    trim: Rect
    turn: int
    reach: Rect


class Grid(NamedTuple):
    columns: int
    rows: int
    cell: Size
    turn: int
    press: Press

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def gutters(self) -> Point:
        """Across, and down."""
        across, down = (2 * self.press.bleed + gap for gap in self.press.gaps)
        return across, down

    @property
    def size(self) -> Size:
        """From the first cut to the last."""
        across, down = self.gutters
        return Size(
            self.columns * (self.cell.width + across) - across,
            self.rows * (self.cell.height + down) - down,
        )

    def fronts(self, pieces: range, area: Rect) -> list[Slot]:
        """Fill the grid from the top left, with `area` as its outer cuts."""
        slots = []
        for index, piece in enumerate(pieces):
            row, column = divmod(index, self.columns)
            left = area.left + column * (self.cell.width + self.gutters[0])
            top = area.top - row * (self.cell.height + self.gutters[1])
            trim = Rect(left, top - self.cell.height, left + self.cell.width, top)
            slots.append(Slot(piece, False, trim, self.turn, trim.grown(self.press.bleed)))
        return slots

    def backs(self, fronts: list[Slot], flip: str) -> list[Slot]:
        """Mirror `fronts` in the line that the sheet turns or folds about."""
        outer = max(OVERRUN, self.press.bleed)
        across, down = (min(outer, gutter / 2) for gutter in self.gutters)
        slots = []
        for index, front in enumerate(fronts):
            row, column = divmod(index, self.columns)
            beside = column + 1 < self.columns and index + 1 < len(fronts)
            below = index + self.columns < len(fronts)
            reach = Rect(
                front.trim.left - (across if column else outer),
                front.trim.bottom - (down if below else outer),
                front.trim.right + (across if beside else outer),
                front.trim.top + (down if row else outer),
            )
            # The card's top edge is mirrored with it.
            turn = (-front.turn if flip == "long" else 180 - front.turn) % 360
            trim, reach = (_mirrored(rect, self.press.paper, flip) for rect in (front.trim, reach))
            slots.append(Slot(front.piece, True, trim, turn, reach))
        return slots


def _mirrored(rect: Rect, paper: Size, flip: str) -> Rect:
    if flip == "long":
        return rect._replace(left=paper.width - rect.right, right=paper.width - rect.left)
    return rect._replace(bottom=paper.height - rect.top, top=paper.height - rect.bottom)


def best_grid(piece: Size, room: Size, press: Press) -> Grid:
    """The rotation that fits most; upright on a tie. It may hold nothing."""

    def fit(cell: Size) -> tuple[int, int]:
        columns, rows = (
            max(0, int((space + gap + SLACK) // (side + 2 * press.bleed + gap)))
            for space, side, gap in zip(room, cell, press.gaps, strict=True)
        )
        return columns, rows

    upright = Grid(*fit(piece), piece, 0, press)
    turned = Grid(*fit(piece.turned()), piece.turned(), 90, press)
    return max(upright, turned, key=lambda grid: grid.capacity)


def _culprit(piece: Size, room: Size, press: Press) -> str:
    """The option to change: the first whose least usual value would make room."""
    usual = Press()
    spare = Size(2 * (press.sides - NARROW_MARGIN), 2 * (press.ends - NARROW_MARGIN))
    if best_grid(piece, Size(room.width + spare.width, room.height + spare.height), press).capacity:
        return "margin"
    if best_grid(piece, room, press._replace(bleed=0)).capacity:
        return "bleed"
    if press.layout.folded and best_grid(piece, press.printable.size, press).capacity:
        return "layout"
    return "size" if usual.paper.width <= press.paper.width else "paper"


def too_big(what: str, piece: Size, room: Size, press: Press) -> Exception:
    place = option(_culprit(piece, room, press))
    room = Size(max(0, room.width), max(0, room.height))
    size = (
        tr("{size} plus {bleed:g} mm of bleed", size=piece, bleed=press.bleed)
        if press.bleed
        else piece
    )
    message = (
        template("{what} of {size} does not fit: half of {paper} paper has room for {room}")
        if press.layout.folded
        else template("{what} of {size} does not fit: {paper} paper has room for {room}")
    )
    return refuse(
        tr(message, what=what, size=size, paper=press.paper, room=room),
        tr(
            "nothing is shrunk to fit; choose larger {--paper}, or a smaller {--size}, {--margin} "
            "or {--bleed}"
        ),
        place,
    )
