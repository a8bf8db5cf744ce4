"""The size that scanned cards print at, and whether anyone has measured it."""

from collections.abc import Sequence
from itertools import groupby
from math import log
from typing import NamedTuple

from pikprint.layout.geometry import Size
from pikprint.layout.lengths import SMALLEST_SIDE
from pikprint.messages import in_runs, tr, trn
from pikprint.problems import Place, Problem, option, refuse
from pikprint.scan.corners import lies_sideways
from pikprint.scan.finding.doubts import Doubt
from pikprint.scan.outlines import Outline, measured_size, shape_of

_USUAL_LENGTH = 88.0
"""Of a poker card, in millimetres."""
_SAME_SHAPE = 0.07
"""The share by which a photo's cards may miss their shape. Poker and bridge differ by 0.11."""
_ODD_CARD = 0.17
"""One card alone shows its shape less surely."""


class CardSize(NamedTuple):
    size: Size
    estimated: bool = False


def _differs(shape: float, size: Size, share: float = _SAME_SHAPE) -> bool:
    return abs(log(shape * max(size) / min(size))) > share


def settled(
    outlines: Sequence[Outline], typed: Size | None, known: CardSize | None, upright: bool
) -> CardSize:
    """What is typed, else what the deck has `known`, else a scanner's measure, else an estimate.

    A size never turns the cards: they lie as the deck's do, or else as most of the outlines do.
    """
    sure = known.size if known and not known.estimated else None
    size = typed or sure or measured_size(outlines)
    if size is None and known:
        return known
    sides = sorted(size or (round(2 * _USUAL_LENGTH * shape_of(outlines)) / 2, _USUAL_LENGTH))
    lying = sum(lies_sideways(one.corners, one.shot.pixels) for one in outlines)
    wide = (
        known.size.width > known.size.height if known else 2 * lying > len(outlines) and not upright
    )
    standing = Size(max(SMALLEST_SIDE, sides[0]), sides[1])
    return CardSize(standing.turned() if wide else standing, size is None)


def check_shapes(outlines: Sequence[Outline], size: Size, stored: Size | None) -> None:
    """No card is stretched, nor are the pictures that the folder has `stored`."""
    hint = tr("check the measurement, and keep cards of another shape in a deck of their own")
    if stored and _differs(min(size) / max(size), stored):
        message = tr("the deck's cards are {old}, and {new} is another shape", old=stored, new=size)
        raise refuse(message, hint, option("size"))
    whole = [
        (number, one)
        for number, one in enumerate(outlines, 1)
        if not {Doubt.CUT_OFF, Doubt.OVERLAPPED} & set(one.doubts)
    ]
    for shot, group in groupby(whole, lambda pair: pair[1].shot):
        cards = dict(group)
        if not _differs(shape_of(list(cards.values()), size), size):
            cards = {
                n: one for n, one in cards.items() if _differs(shape_of([one]), size, _ODD_CARD)
            }
        if cards:
            message = trn(
                "card {numbers} is not of the shape of {size}",
                "cards {numbers} are not of the shape of {size}",
                len(cards),
                numbers=in_runs(list(cards)),
                size=size,
            )
            raise refuse(message, hint, Place(shot.name, option="size"))


def estimate_warning(size: Size) -> Problem:
    message = tr(
        "a photo does not show the cards' size, so {size} is an estimate from their shape",
        size=size,
    )
    hint = tr("for cards that go among the old ones, measure one and give its {--size}")
    return Problem(option("size"), message, hint)
