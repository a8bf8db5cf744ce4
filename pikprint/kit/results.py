"""What a build gives back."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pikprint.advice.costs import Cost, Work
from pikprint.advice.printing import seating, what_it_costs
from pikprint.files.saving import check_free, write_files
from pikprint.messages import Message, Wording
from pikprint.messages.catalogues import Translated
from pikprint.problems import Problem, at


@dataclass(frozen=True)
class File:
    """`sides` has the page, or the two pages, of each sheet. It is empty but for a PDF."""

    name: str
    part: str
    data: bytes = field(repr=False)
    sides: Sequence[tuple[int, ...]] = field(default=(), repr=False)

    @property
    def pages(self) -> int:
        return sum(map(len, self.sides))

    @property
    def sheets(self) -> int:
        return len(self.sides)


@dataclass(frozen=True)
class Build:
    """Files held in memory. Nothing is written until `save`."""

    files: tuple[File, ...]
    warnings: tuple[Problem, ...] = ()
    advice: tuple[Message, ...] = ()
    groups: tuple[tuple[str, tuple[int, ...]], ...] = ()
    """For each deck, the sizes of the groups that seat the pupils."""
    cost: Cost | None = None
    """Of all the decks together, where there are cards to cut."""

    _work: tuple[Work, ...] = field(default=(), repr=False, compare=False)

    @property
    def sheets(self) -> int:
        return sum(file.sheets for file in self.files)

    def advice_in(self, code: str, wording: Wording | None = None) -> list[str]:
        """How to print the files, in one of the shipped languages."""
        return list(map(wording or Translated(code), self.advice))

    @property
    def advice_on_cost(self) -> tuple[Message, ...]:
        """The end of `advice`, which a page may show as a table."""
        return tuple(what_it_costs(self.cost)) if self.cost else ()

    @property
    def seating(self) -> list[Message]:
        """One line for each of `groups`."""
        return [seating(sizes) for _, sizes in self.groups]

    def obstacles(self, folder: str | Path) -> list[Problem]:
        """What would stop `save`."""
        found: list[Problem] = []
        with at(None, found):
            check_free(Path(folder) / file.name for file in self.files)
        return found

    def save(self, folder: str | Path) -> list[Path]:
        """Write every file or none. Only pikprint's own unchanged files are written over."""
        files = {Path(folder) / file.name: file.data for file in self.files}
        write_files(files)
        return list(files)
