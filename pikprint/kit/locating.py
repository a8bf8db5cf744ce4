"""From what a user types for a deck to its file or folder."""

import os
from collections.abc import Iterator
from contextlib import suppress
from importlib.resources.abc import Traversable
from itertools import islice
from pathlib import Path

from pikprint.deck.bare import is_spreadsheet
from pikprint.deck.shipped import shipped_decks
from pikprint.files.folders import is_clutter, is_picture
from pikprint.files.reading import is_yaml, typed_path
from pikprint.files.saving import our_end
from pikprint.messages import quoted, tr
from pikprint.problems import refuse, suggest

_SUFFIXES = ("", ".yaml", ".yml", ".csv", ".tsv", ".xlsx", ".xlsm", ".ods", ".zip")
_MOST_FILES = 20_000


def files_in(folder: Path) -> list[str]:
    """By their paths from it, without what pikprint writes there by default."""

    def walk() -> Iterator[str]:
        for inner, folders, names in os.walk(folder, followlinks=True):
            folders[:] = sorted(one for one in folders if one != "output" and not is_clutter(one))
            yield from (Path(inner, name).relative_to(folder).as_posix() for name in names)

    return [path for path in islice(walk(), _MOST_FILES) if not is_clutter(path)]


def _holds_a_deck(folder: Path) -> bool:
    """One that only holds what pikprint has made of the shipped deck does not."""
    return any(
        (is_yaml(name) or is_spreadsheet(name) or is_picture(name)) and not our_end(folder / name)
        for name in files_in(folder)
    )


def _check_no_namesake(name: str, shipped: Traversable) -> None:
    with suppress(OSError):
        for own in sorted(Path().iterdir()):
            if own.name.casefold() not in [name.casefold() + suffix for suffix in _SUFFIXES]:
                continue
            if _holds_a_deck(own) if own.is_dir() else own.suffix and own.absolute() != shipped:
                raise refuse(
                    tr(
                        "{name} is both a deck that comes with pikprint and your own {file}",
                        name=quoted(name),
                        file=quoted(own.name),
                    ),
                    tr(
                        "for yours, give {path}; for pikprint's, rename yours",
                        path=quoted(f"./{own.name}"),
                    ),
                )


def locate(name: str | Path) -> Traversable:
    """A bare name means the shipped deck; anything else is a path."""
    shipped = shipped_decks()
    if isinstance(name, str) and (file := shipped.get(name.strip().casefold())):
        _check_no_namesake(name.strip(), file)
        return file
    path = typed_path(name)
    try:
        for candidate in (path, Path(f"{path}.yaml"), Path(f"{path}.yml")):
            if candidate.is_file():
                return candidate
        if path.is_dir() and str(name).strip():
            return path
        beside = [file.name for file in path.parent.glob("*.y*ml*")]
    except (OSError, ValueError):
        beside = []
    if f"{path.name}.txt" in beside:
        hint = tr("the editor added .txt: rename the file, or give that whole name")
        raise refuse(
            tr(
                "there is no deck {name}, but there is {file}.txt",
                name=quoted(name),
                file=path.name,
            ),
            hint,
        )
    raise refuse(
        tr("there is no deck {name}", name=quoted(name)), suggest(path.name, [*shipped, *beside])
    )
