"""The cards of ordinary packs: their suits' signs, their courts, and where their pips stand."""

from typing import Literal, NamedTuple

from pikprint.layout.geometry import Point

Pattern = Literal["french", "german", "latin", ""]
"""Empty for suits that are plain colours."""
Court = Literal["king", "queen", "jack", "over", "under", "knight", "joker", ""]
SUITS_OF: dict[Pattern, tuple[str, ...]] = {
    "french": ("hearts", "diamonds", "clubs", "spades"),
    "german": ("acorns", "leaves", "hearts", "bells"),
    "latin": ("coins", "cups", "swords", "clubs"),
}
MOST_PIPS = 10


class PackCard(NamedTuple):
    """With neither pips nor a court, it shows its `corner` large."""

    corner: str
    pattern: Pattern = ""
    sign: str = ""
    """Its suit's name."""
    pips: int = 0
    court: Court = ""


# The heights of the outer columns' pips and of the middle column's, from 1 down to -1.
TRADITIONAL: dict[int, tuple[int, tuple[float, ...]]] = {
    0: (0, ()),
    1: (0, (0,)),
    2: (0, (1, -1)),
    3: (0, (1, 0, -1)),
    4: (2, ()),
    5: (2, (0,)),
    6: (3, ()),
    7: (3, (0.5,)),
    8: (3, (0.5, -0.5)),
    9: (4, (0,)),
    10: (4, (2 / 3, -2 / 3)),
    11: (4, (2 / 3, 0, -2 / 3)),
    12: (4, (1, 1 / 3, -1 / 3, -1)),
    13: (5, (0.75, 0, -0.75)),
    14: (5, (0.75, 0.25, -0.25, -0.75)),
    15: (5, (1, 0.5, 0, -0.5, -1)),
    16: (6, (0.8, 0.4, -0.4, -0.8)),
    17: (6, (0.8, 0.4, 0, -0.4, -0.8)),
}


def spread(count: int) -> list[float]:
    return [1 - 2 * n / (count - 1) if count > 1 else 0 for n in range(count)]


def pip_places(count: int, pattern: Pattern = "french") -> list[Point]:
    """From -1 to 1 both ways. Those below the middle stand on their heads."""
    rows, middle = TRADITIONAL[count]
    if pattern == "german" and rows:
        rows, middle = count // 2, (1 - 1 / (count // 2 - 1),) * (count % 2)
    return [*((x, y) for y in spread(rows) for x in (-1.0, 1.0)), *((0.0, y) for y in middle)]
