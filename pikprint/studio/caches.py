"""What the studio holds for a while, and may forget."""

import hashlib
import os
import tempfile
import threading
import weakref
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property
from typing import IO, Generic, TypeVar

from cachetools import LRUCache

from pikprint.kit.editing import MB
from pikprint.kit.results import Build
from pikprint.messages import tr
from pikprint.problems import refuse

LEAST_WEIGHT = 10_000  # Or a great many tiny items would escape the limit.
_MOST_UPLOADED = 3_000 * MB

Kept = TypeVar("Kept")


class Cache(Generic[Kept]):
    """Keeps within `limit` bytes, and is safe between threads."""

    def __init__(self, limit: int, weigh: Callable[[Kept], int]) -> None:
        self._items = LRUCache[str, Kept](limit, lambda item: max(weigh(item), LEAST_WEIGHT))
        self._lock = threading.Lock()

    def get(self, key: str) -> Kept | None:
        with self._lock:
            return self._items.get(key)

    def put(self, key: str, item: Kept) -> None:
        with self._lock, suppress(ValueError):  # An item larger than the limit is not kept.
            self._items[key] = item


def weight_of(made: Build) -> int:
    return sum(len(file.data) for file in made.files)


class Forgotten(Exception):
    """The page has to send these files again."""

    def __init__(self, digests: list[str]) -> None:
        super().__init__()
        self.digests = digests


class Uploads:
    """Files that the page has sent and no deck holds yet, under their digests.

    They lie in one file with no name, which the system removes however the studio ends.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._places: dict[str, tuple[int, int]] = {}

    @cached_property
    def _file(self) -> IO[bytes]:
        file = tempfile.TemporaryFile()  # noqa: SIM115 (it lasts as long as the studio)
        weakref.finalize(self, file.close)
        return file

    def add(self, data: bytes) -> str:
        digest = hashlib.sha256(data).hexdigest()
        with self._lock:
            if digest not in self._places:
                if self._file.seek(0, os.SEEK_END) + len(data) > _MOST_UPLOADED:
                    self._places.clear()
                    self._file.truncate(self._file.seek(0))
                try:
                    start = self._file.tell()
                    self._file.write(data)
                    self._file.flush()
                except OSError as error:
                    raise refuse(
                        tr("there is no room for this file: {error}", error=error.strerror),
                        tr("free some space on the disk"),
                    ) from None
                self._places[digest] = start, len(data)
        return digest

    def require(self, digests: Iterable[str]) -> None:
        if missing := [digest for digest in digests if digest not in self._places]:
            raise Forgotten(missing)

    def read(self, digest: str) -> bytes:
        with self._lock:
            self.require([digest])
            start, size = self._places[digest]
            self._file.seek(start)
            return self._file.read(size)
