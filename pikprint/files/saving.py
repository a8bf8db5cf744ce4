"""Writes files whole or not at all, and never over a file that someone else made."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Literal

from pikprint.files.reading import typed_path
from pikprint.files.seals import Holding, sealed_end
from pikprint.messages import tr
from pikprint.problems import refuse

_HELD = tr("if it is open in a viewer, close it and try again")
_ELSEWHERE = tr("choose a folder that you may write to")
Over = Literal["nothing", "ours", "anything"]


@contextmanager
def writing_to(path: Path, hint: str) -> Iterator[None]:
    try:
        yield
    except (OSError, UnicodeError) as error:
        reason = getattr(error, "strerror", None) or error
        raise refuse(tr("cannot write {file}: {error}", file=path, error=reason), hint) from None


def our_end(path: Path) -> bytes | None:
    """The last bytes of a file that is just as pikprint wrote it."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return sealed_end(file)
    return None


def place_for_earlier(path: Path, data: bytes) -> Path | None:
    """Where our file at `path` is to go, if it holds other cards than `data` does."""
    if not ((new := Holding.read(data)) and (end := our_end(path))):
        return None
    if (old := Holding.read(end)) and new.follows(old):
        return None
    stems = (f"{path.stem}-{number}" if number > 1 else path.stem for number in count(1))
    places = (path.parent / "earlier" / f"{stem}{path.suffix}" for stem in stems)
    return next(one for one in places if not os.path.lexists(one) or our_end(one) == end)


def _check_free(path: Path, over: Over) -> None:
    if not os.path.lexists(path):
        return
    if over == "nothing" or not path.is_file() or (over == "ours" and not our_end(path)):
        message = (
            tr("{file} already exists, and is left as it is", file=path)
            if over == "nothing"
            else tr("{file} already exists, and was changed or not made by pikprint", file=path)
        )
        raise refuse(message, tr("move it, or choose another name"))
    # Windows locks a PDF that a viewer has open. Find out before any file is changed.
    path.open("r+b").close()


def _spare_name(folder: Path) -> Path:
    """Only the name: a temporary file itself could be read by no other user."""
    with NamedTemporaryFile(dir=folder, prefix=".", suffix=".part") as file:
        return Path(file.name)


def check_free(paths: Iterable[Path], over: Over = "ours") -> None:
    """`over` says which files that are already there may give way."""
    for path in map(typed_path, paths):
        with writing_to(path, _HELD):
            _check_free(path, over)


def write_files(files: Mapping[Path, bytes], over: Over = "ours") -> None:
    files = {typed_path(path): data for path, data in files.items()}
    check_free(files, over)
    staged: dict[Path, Path] = {}
    try:
        for path, data in files.items():
            with writing_to(path.parent, _ELSEWHERE):
                path.parent.mkdir(parents=True, exist_ok=True)
                staged[path] = _spare_name(path.parent)
                staged[path].write_bytes(data)
        for path, data in files.items():
            if earlier := place_for_earlier(path, data):
                with writing_to(earlier, _HELD):
                    earlier.parent.mkdir(exist_ok=True)
                    path.replace(earlier)
        for path, part in staged.items():
            with writing_to(path, _HELD):
                part.replace(path)
    finally:
        for part in staged.values():
            with suppress(OSError):
                part.unlink(missing_ok=True)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Makes the folder, and keeps other runs of pikprint from changing it."""
    from filelock import FileLock

    with ExitStack() as held:
        with writing_to(folder, _ELSEWHERE):
            folder.mkdir(parents=True, exist_ok=True)
            held.enter_context(FileLock(folder / ".lock", timeout=60))
        yield
