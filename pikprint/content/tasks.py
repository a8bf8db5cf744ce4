"""What a game puts on its worksheets. Each task holds its answer, for the example and the key."""

from collections.abc import Sequence
from typing import NamedTuple

from pikprint.content.sides import DigitRow, Tile
from pikprint.content.suits import Suit


class PlainCard(NamedTuple):
    """Just what a puzzle needs of a card, which stays legible on a photocopy."""

    suit: Suit
    numeral: str = ""
    dots: int = 0
    star: bool = False
    caption: str = ""
    played: bool = False
    """The answer uses it."""
    stands_for: int | None = None
    """The number that the answer uses it as, where that is not its own."""


class Calculation(NamedTuple):
    left: int
    sign: str
    right: int
    result: int


class TakeTask(NamedTuple):
    """A position, with boxes for each of the answer's sums."""

    table: Sequence[PlainCard]
    hand: Sequence[PlainCard]
    sums: Sequence[Calculation]
    note: str = ""
    """For whoever marks it."""
    sign_given: bool = False


class DigitPlace(NamedTuple):
    """A place in a row of decimals. One that is `asked` may have no tile: it stays empty."""

    tile: Tile | None
    asked: bool = False


class RowTask(NamedTuple):
    """Decimals with boxes to fill in, from the `hand` if there is one."""

    lead: str
    places: Sequence[DigitPlace]
    hand: Sequence[PlainCard] = ()


Task = TakeTask | RowTask


class Exercise(NamedTuple):
    prompt: str
    tasks: Sequence[Task]


class Worksheet(NamedTuple):
    """`rules` allow no better answers than those that the tasks hold."""

    rules: Sequence[str]
    example: Exercise
    exercises: Sequence[Exercise]
    marking: str
    """How to read the key."""
    signs: Sequence[str] = ()
    """Those that may be used."""
    decimals: DigitRow | None = None
    """To look up."""

    @property
    def tasks(self) -> list[Task]:
        return [task for exercise in self.exercises for task in exercise.tasks]
