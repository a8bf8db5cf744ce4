"""Writes files whole or not at all, and never over a file that someone else made."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal

from pikprint.files.seals import is_ours
from pikprint.messages import tr
from pikprint.problems import refuse

_PART = r"\.[0-9a-f]{12}\.part"
_HELD = tr("if it is open in a viewer, close it and try again")
Over = Literal["nothing", "ours", "anything"]


@contextmanager
def writing_to(path: Path, hint: str) -> Iterator[None]:
    try:
        yield
    except (OSError, UnicodeError) as error:
        reason = getattr(error, "strerror", None) or error
        raise refuse(tr("cannot write {file}: {error}", file=path, error=reason), hint) from None


def _check_free(path: Path, over: Over) -> None:
    if not os.path.lexists(path):
        return
    if (
        over == "nothing"
        or not path.is_file()
        or (over == "ours" and not is_ours(path.read_bytes()))
    ):
        message = (
            tr("{file} already exists, and is left as it is", file=path)
            if over == "nothing"
            else tr("{file} already exists, and was changed or not made by pikprint", file=path)
        )
        raise refuse(message, tr("move it, or choose another name"))
    # Windows locks a PDF that a viewer has open. Find out before any file is changed.
    path.open("r+b").close()


def _clear_leftovers(folder: Path) -> None:
    """Of a run that was killed."""
    for path in folder.glob(".*.part"):
        if re.fullmatch(_PART, path.name):
            with suppress(OSError):
                path.unlink()


def _put_in_place(part: Path, path: Path, data: bytes) -> None:
    while True:
        try:
            part.replace(path)
            return
        except FileNotFoundError:  # Another run took it for a leftover.
            part.write_bytes(data)


def check_free(paths: Iterable[Path], over: Over = "ours") -> None:
    """`over` says which files that are already there may give way."""
    for path in paths:
        with writing_to(path, _HELD):
            _check_free(path, over)


def write_files(files: Mapping[Path, bytes], over: Over = "ours") -> None:
    elsewhere = tr("choose a folder that you may write to")
    check_free(files, over)
    for folder in {path.parent for path in files}:
        with writing_to(folder, elsewhere):
            _clear_leftovers(folder)
    staged: dict[Path, Path] = {}
    try:
        for path, data in files.items():
            with writing_to(path.parent, elsewhere):
                path.parent.mkdir(parents=True, exist_ok=True)
                staged[path] = path.with_name(f".{os.urandom(6).hex()}.part")
                staged[path].write_bytes(data)
        for path, part in staged.items():
            with writing_to(path, _HELD):
                _put_in_place(part, path, files[path])
    finally:
        for part in staged.values():
            with suppress(OSError):
                part.unlink(missing_ok=True)
