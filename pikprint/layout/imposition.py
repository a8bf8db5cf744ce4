"""Pieces to pages."""

from collections.abc import Callable
from functools import lru_cache
from math import ceil, copysign
from typing import NamedTuple

from pikprint.layout.geometry import Line, Rect, Size, bounds
from pikprint.layout.grid import OVERRUN, Grid, Slot, best_grid, too_big
from pikprint.layout.marks import Strip, clear_of, cut_marks, label_strip
from pikprint.layout.press import Press
from pikprint.layout.registration import room_for_cards
from pikprint.layout.stock import Stock
from pikprint.messages import tr

A_CARD = tr("a card")
FOLD_GUTTER = 3.0
"""Card stock cracks and thickens at a fold, so the cards keep this far from it."""


class SheetSide(NamedTuple):
    sheet: int
    back: bool
    slots: tuple[Slot, ...]
    marks: tuple[Line, ...] = ()
    fold: Line | None = None
    label: Strip | None = None


class Imposition(NamedTuple):
    """One set's pages, each front followed by its back."""

    paper: Size
    pages: tuple[SheetSide, ...]
    per_sheet: int
    trim_box: Rect | None = None

    @property
    def sheets(self) -> int:
        return self.pages[-1].sheet + 1


def _repeated(
    count: int, places: int, sides: Callable[[range], list[SheetSide]]
) -> tuple[SheetSide, ...]:
    """`sides` lays out the first sheet. The other full ones differ only in their pieces."""
    laid_out = {used: sides(range(used)) for used in {min(count, places), count % places} if used}
    return tuple(
        side._replace(
            sheet=sheet, slots=tuple(Slot(first + one.piece, *one[1:]) for one in side.slots)
        )
        for sheet, first in enumerate(range(0, count, places))
        for side in laid_out[min(places, count - first)]
    )


def _page(slots: list[Slot], press: Press) -> SheetSide:
    printable = press.printable
    slots = [slot._replace(reach=slot.reach.within(printable)) for slot in slots]
    fronts = [slot for slot in slots if not slot.back]
    if press.cutter:
        return SheetSide(0, not fronts, tuple(slots))
    inked = bounds([corner for slot in slots for corner in slot.reach.corners])
    label = label_strip(inked, printable)
    room = clear_of(label, inked, printable)
    marks = (
        cut_marks(tuple(one.trim for one in fronts), press.bleed, room)
        if fronts and press.marks
        else []
    )
    return SheetSide(0, not fronts, tuple(slots), tuple(marks), label=label)


def _flat(count: int, piece: Size, press: Press, what: str) -> Imposition:
    """The fronts are centred, unless their offset backs would then reach into the margin."""
    shift = press.back_shift if press.layout.two_sided else (0, 0)
    room = Size(*(side - abs(by) for side, by in zip(press.printable.size, shift, strict=True)))
    room = Size(*map(min, room, room_for_cards(press).size)) if press.cutter else room
    grid = best_grid(piece, room, press)
    if not grid.capacity:
        raise too_big(what, piece, room, press)
    x, y = (
        copysign(max(0, abs(by) - (whole - used) / 2 + press.bleed), by)
        for by, whole, used in zip(shift, press.printable.size, grid.size, strict=True)
    )
    # Along the axis that the flip mirrors, a back moves against its front.
    area = Rect.around(*press.page.centre, *grid.size)
    area = area.moved(x, -y) if press.flip == "long" else area.moved(-x, y)

    def sides(pieces: range) -> list[SheetSide]:
        fronts = grid.fronts(pieces, area)
        backs = [_page(_backs(grid, fronts), press)] if press.layout.two_sided else []
        return [_page(fronts, press), *backs]

    return Imposition(press.paper, _repeated(count, grid.capacity, sides), grid.capacity)


def _backs(grid: Grid, fronts: list[Slot]) -> list[Slot]:
    shift = grid.press.back_shift
    return [
        slot._replace(trim=slot.trim.moved(*shift), reach=slot.reach.moved(*shift))
        for slot in grid.backs(fronts, grid.press.flip)
    ]


def _on_stock(count: int, piece: Size, press: Press, stock: Stock) -> Imposition:
    """Every place is laid out, so that no back runs over into one that stays free."""
    across, down = (
        max(0, pitch - side) for pitch, side in zip(stock.pitch, stock.card, strict=True)
    )
    spaced = press._replace(bleed=0, gap=across, gap_down=down)
    turn = 0 if stock.card.lying_as(piece) == stock.card else 90
    grid, first = Grid(stock.columns, stock.rows, stock.card, turn, spaced), 1 - press.start_at
    pages = []
    for sheet, start in enumerate(range(first, count, stock.places)):
        fronts = grid.fronts(range(start, start + stock.places), stock.area)
        for slots in [fronts, _backs(grid, fronts)] if press.layout.two_sided else [fronts]:
            used = tuple(slot for slot in slots if 0 <= slot.piece < count)
            pages.append(SheetSide(sheet, slots is not fronts, used))
    return Imposition(press.paper, tuple(pages), stock.places)


def _fold(count: int, piece: Size, press: Press, what: str) -> Imposition:
    """Fronts on one half and backs on the other: folding mirrors them as turning over would."""
    room, (x, y) = press.printable, press.page.centre
    rooms = {
        "long": Size(room.width / 2 - FOLD_GUTTER, room.height),
        "short": Size(room.width, room.height / 2 - FOLD_GUTTER),
    }
    grids: dict[str, Grid] = {flip: best_grid(piece, half, press) for flip, half in rooms.items()}
    flip = max(grids, key=lambda name: grids[name].capacity)
    grid = grids[flip]
    if not grid.capacity:
        raise too_big(what, piece, rooms["short"], press)
    (width, height), clear = grid.size, FOLD_GUTTER + press.bleed
    if flip == "long":
        area = Rect.around(x - clear - width / 2, y, width, height)
    else:
        area = Rect.around(x, y + clear + height / 2, width, height)

    def sides(pieces: range) -> list[SheetSide]:
        fronts = grid.fronts(pieces, area)
        page = _page(fronts + grid.backs(fronts, flip), press)
        free = clear_of(page.label, fronts[0].trim, room)
        fold = (
            ((x, free.bottom), (x, free.top))
            if flip == "long"
            else ((free.left, y), (free.right, y))
        )
        return [page._replace(fold=fold)]

    return Imposition(press.paper, _repeated(count, grid.capacity, sides), grid.capacity)


def _singly(count: int, piece: Size, press: Press) -> Imposition:
    trim = Rect(0, 0, *piece).moved(press.bleed, press.bleed)
    page = trim.grown(press.bleed)
    pages = tuple(
        SheetSide(index, back, (Slot(index, back, trim, 0, page),))
        for index in range(count)
        for back in (False, True)
    )
    return Imposition(page.size, pages, 1, trim_box=trim)


@lru_cache(maxsize=16)
def impose(count: int, piece: Size, press: Press, what: str = A_CARD) -> Imposition:
    """`what` is a piece's name in a message."""
    if not press.layout.on_paper:
        return _singly(count, piece, press)
    if press.stock:
        return _on_stock(count, piece, press, press.stock)
    return (_fold if press.layout.folded else _flat)(count, piece, press, what)


def sheets_for(count: int, piece: Size, press: Press) -> int:
    """With none of them laid out."""
    return ceil((count + press.start_at - 1) / impose(1, piece, press).per_sheet)


def art_reach(press: Press) -> float:
    """How far past the trim a piece's art has to be drawn."""
    return max(OVERRUN, press.bleed)


def feed_order(backs: list[bool], press: Press) -> list[int]:
    """The order to print pages in, given which of them are backs."""
    order = list(range(len(backs)))
    if not press.layout.by_hand:
        return order
    later = sorted((page for page in order if backs[page]), reverse=press.reverse_backs)
    return [page for page in order if not backs[page]] + later


def saddle_stitch(pages: int) -> list[tuple[int, int]]:
    """The (left, right) pages of each side of each leaf, from 1, padded to a multiple of four."""
    last = ceil(pages / 4) * 4
    return [
        (last - side, side + 1) if side % 2 == 0 else (side + 1, last - side)
        for side in range(last // 2)
    ]
