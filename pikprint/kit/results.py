"""What a build gives back."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pikprint.languages import Language, plain
from pikprint.problems import Problem
from pikprint.saving import write_files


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


class Advice(NamedTuple):
    """One of a language's `advice` strings, with the values to fill it."""

    key: str
    values: tuple[tuple[str, object], ...] = ()

    def say(self, lang: Language) -> str:
        values = {key: lang.decimal(v) if isinstance(v, float) else v for key, v in self.values}
        return plain(lang(f"advice.{self.key}", **values))


@dataclass(frozen=True)
class Build:
    """Files held in memory. Nothing is written until `save`."""

    files: tuple[File, ...]
    warnings: tuple[Problem, ...] = ()
    advice: tuple[Advice, ...] = ()
    groups: tuple[tuple[str, tuple[int, ...]], ...] = ()
    """For each deck, the sizes of the groups that seat the pupils."""

    @property
    def sheets(self) -> int:
        return sum(file.sheets for file in self.files)

    def save(self, folder: str | Path) -> list[Path]:
        """Write every file or none. Only pikprint's own earlier files are written over."""
        files = {Path(folder) / file.name: file.data for file in self.files}
        write_files(files)
        return list(files)
