"""Where saved settings are kept: the user's own folder, or wherever a front end says."""

import os
import threading
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Protocol

from pikprint.files.reading import read_file, typed_path
from pikprint.files.saving import locked, write_files


class Storage(Protocol):
    """Small files by their names."""

    def read(self, name: str) -> bytes | None: ...

    def write(self, name: str, data: bytes) -> None: ...

    def locked(self) -> AbstractContextManager[object]:
        """Held from a read to the write that depends on it."""

    def address(self, name: str) -> str:
        """What a message calls the file."""


class ConfigFolder:
    @property
    def folder(self) -> Path:
        from platformdirs import user_config_path

        named = os.environ.get("PIKPRINT_CONFIG")
        return typed_path(named or user_config_path("pikprint", appauthor=False))

    def read(self, name: str) -> bytes | None:
        path = self.folder / name
        return read_file(path) if os.path.lexists(path) else None

    def write(self, name: str, data: bytes) -> None:
        write_files({self.folder / name: data}, over="anything")

    def locked(self) -> AbstractContextManager[object]:
        return locked(self.folder)

    def address(self, name: str) -> str:
        return str(self.folder / name)


class MemoryStorage:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self._lock = threading.Lock()

    def read(self, name: str) -> bytes | None:
        return self.files.get(name)

    def write(self, name: str, data: bytes) -> None:
        self.files[name] = data

    def locked(self) -> AbstractContextManager[object]:
        return self._lock

    def address(self, name: str) -> str:
        return name
