"""The straight cuts that part an imposition's pieces."""

from typing import NamedTuple

from pikprint.layout.imposition import Imposition, SheetSide

LAYERS_AT_A_TIME = 4
"""Of card, which an office guillotine cuts cleanly."""


class Cuts(NamedTuple):
    """Where each cut runs right across one sheet."""

    down: tuple[float, ...]
    across: tuple[float, ...]

    @property
    def total(self) -> int:
        return len(self.down) + len(self.across)


def cuts_of(page: SheetSide) -> Cuts:
    """Pieces that touch share a cut. Cutting round the fronts cuts the backs too."""
    corners = [corner for slot in page.slots if not slot.back for corner in slot.trim.corners]
    down, across = ({round(corner[axis], 3) for corner in corners} for axis in (0, 1))
    return Cuts(tuple(sorted(down)), tuple(sorted(across, reverse=True)))


def sheets_at_a_time(plan: Imposition) -> int:
    """A folded sheet is two layers."""
    return min(plan.sheets, LAYERS_AT_A_TIME // (2 if plan.pages[0].fold else 1))


def count_cuts(plan: Imposition, at_a_time: int = 1) -> int:
    """A stack is cut by the marks of its top sheet, which is its fullest.

    Strips are cut across while they lie side by side, so that each line is one cut.
    """
    if plan.trim_box:  # A print shop does the cutting.
        return 0
    tops = [page for page in plan.pages if not page.back][::at_a_time]
    # All sheets but the last are full, and so alike.
    return cuts_of(tops[0]).total * (len(tops) - 1) + cuts_of(tops[-1]).total
