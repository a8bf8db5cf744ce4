"""What a build gives back."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from pikprint.advice.costs import Cost, Work
from pikprint.advice.savings import what_it_costs
from pikprint.files.reading import typed_path
from pikprint.files.saving import check_free, our_end, place_for_earlier, write_files
from pikprint.messages import Message, Wording, tr
from pikprint.messages.catalogues import Translated
from pikprint.problems import Problem, at


@dataclass(frozen=True)
class File:
    """`sides` has the page, or the two pages, of each sheet. It is empty but for a PDF."""

    name: str
    part: str
    data: bytes = field(repr=False)
    sides: Sequence[tuple[int, ...]] = field(default=(), repr=False)

    on_backs: bool = False
    """It goes on the backs of another file's sheets."""

    @property
    def pages(self) -> int:
        return sum(map(len, self.sides))

    @property
    def sheets(self) -> int:
        """Of paper. Slides are not printed."""
        return 0 if self.part == "slides" or self.on_backs else len(self.sides)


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

    _note: str = field(default="", repr=False, compare=False)
    """What its cards' PDF carries for `changed`."""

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
        return [
            tr("Group sizes: {sizes}.", sizes=", ".join(map(str, one))) for _, one in self.groups
        ]

    def _files_in(self, folder: str | Path) -> dict[Path, bytes]:
        return {typed_path(folder) / file.name: file.data for file in self.files}

    def paths(self, folder: str | Path) -> list[Path]:
        """Where `save` would write the files."""
        return list(self._files_in(folder))

    def moves(self, folder: str | Path) -> dict[Path, Path]:
        """The PDFs of other cards that `save` would move, and where to."""
        files = self._files_in(folder).items()
        return {path: to for path, data in files if (to := place_for_earlier(path, data))}

    def obstacles(self, folder: str | Path) -> list[Problem]:
        """What would stop `save`."""
        found: list[Problem] = []
        with at(None, found):
            check_free(self._files_in(folder))
        return found

    def save(self, folder: str | Path) -> list[Path]:
        """Write every file or none. Only pikprint's own unchanged files are written over.

        A PDF that held other cards is moved to `earlier/`. A PNG export's last pictures go.
        """
        files = self._files_in(folder)
        write_files(files)
        for path in leftovers(self.files, folder):
            with suppress(OSError):
                if our_end(path):
                    path.unlink()
        return list(files)


def leftovers(files: Sequence[File], folder: str | Path) -> list[Path]:
    """The other pictures in a PNG export's own folder."""
    fresh = [typed_path(folder) / file.name for file in files if file.part == "png"]
    # Windows and macOS take `01-Cat.png` for an older `01-cat.png`.
    names = {path.name.casefold(): path for path in fresh}
    return sorted(
        path
        for path in (fresh[0].parent.glob("*.png") if fresh else ())
        if not ((new := names.get(path.name.casefold())) and new.exists() and new.samefile(path))
    )
