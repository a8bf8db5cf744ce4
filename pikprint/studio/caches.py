"""What the studio holds in memory. Each forgets what was used longest ago."""

from __future__ import annotations

import hashlib
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Generic, TypeVar

from cachetools import LRUCache

from pikprint.kit.editing import MB

_LEAST_WEIGHT = 10_000  # Or a great many tiny items would escape the limit.

Kept = TypeVar("Kept")


class Cache(Generic[Kept]):
    """Keeps within `limit` bytes, and is safe between threads."""

    def __init__(self, limit: int, weigh: Callable[[Kept], int]) -> None:
        self._items = LRUCache[str, Kept](limit, lambda item: max(weigh(item), _LEAST_WEIGHT))
        self._lock = threading.Lock()

    def get(self, key: str) -> Kept | None:
        with self._lock:
            return self._items.get(key)

    def put(self, key: str, item: Kept) -> None:
        with self._lock, suppress(ValueError):  # An item larger than the limit is not kept.
            self._items[key] = item


class Forgotten(Exception):
    """The page has to send its files again."""


class Uploads:
    """Files that the page sent, under their digests."""

    def __init__(self, limit: int = 300 * MB) -> None:
        self._files = Cache[bytes](limit, len)

    def add(self, data: bytes) -> str:
        digest = hashlib.sha256(data).hexdigest()
        self._files.put(digest, data)
        return digest

    def read(self, digest: str) -> bytes:
        if (data := self._files.get(digest)) is None:
            raise Forgotten
        return data
