"""The user's folder in the worker's memory. static/store.js keeps the real one."""

import os
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any

Changed = tuple[str, float, bytes | None]
"""A file's path, its time of change in milliseconds, and its contents unless it is gone."""
_NS_PER_MS = 10**6


class Folder:
    """It is also the `Storage` of the printers and the choices."""

    def __init__(self, root: Path) -> None:
        self.root, self.decks = root, root / "decks"
        self.decks.mkdir(parents=True)

    def read(self, name: str) -> bytes | None:
        return path.read_bytes() if (path := self.root / name).exists() else None

    def write(self, name: str, data: bytes) -> None:
        """As a new file, since two changes can fall within one tick of a browser's clock."""
        (spare := self.root / ".part").write_bytes(data)
        spare.replace(self.root / name)

    def locked(self) -> AbstractContextManager[object]:
        """The store lets only one of two tabs write."""
        return nullcontext()

    def address(self, name: str) -> str:
        return name

    def take(self, files: Sequence[Sequence[Any]]) -> None:
        """Each is `Changed`."""
        for name, time, *data in files:
            path = self.root / name
            if not data:
                path.unlink(missing_ok=True)
                continue
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data[0])
            os.utime(path, ns=(int(time) * _NS_PER_MS,) * 2)
        for deck in self.decks.iterdir() if files else ():
            _follow_its_files(deck)

    def state(self) -> dict[str, tuple[int, int, int]]:
        found = {path: path.stat() for path in self.root.rglob("*") if path.is_file()}
        return {
            path.relative_to(self.root).as_posix(): (one.st_mtime_ns, one.st_size, one.st_ino)
            for path, one in found.items()
        }

    def changes(self, before: dict[str, tuple[int, int, int]]) -> Iterable[Changed]:
        now = self.state()
        yield from ((name, 0, None) for name in before.keys() - now.keys())
        for name, facts in now.items():
            if facts != before.get(name):
                yield name, round(facts[0] / _NS_PER_MS), (self.root / name).read_bytes()


def _follow_its_files(folder: Path) -> None:
    """The store has no folders. One is as new as its newest file, and goes with its last."""
    for inner in filter(Path.is_dir, list(folder.iterdir())):
        _follow_its_files(inner)
    if times := [path.stat().st_mtime_ns for path in folder.iterdir()]:
        os.utime(folder, ns=(max(times),) * 2)
    else:
        folder.rmdir()
