"""A store that keeps within a size by forgetting what was used longest ago."""

from __future__ import annotations

import threading
from collections import OrderedDict
from typing import Generic, TypeVar

Item = TypeVar("Item")

_LEAST_WEIGHT = 10_000  # Or a great many tiny items would escape the limit.


class Shelf(Generic[Item]):
    def __init__(self, limit: int) -> None:
        self.limit, self.weight = limit, 0
        self._items: OrderedDict[str, tuple[Item, int]] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: str) -> Item | None:
        with self._lock:
            if key not in self._items:
                return None
            self._items.move_to_end(key)
            return self._items[key][0]

    def put(self, key: str, item: Item, weight: int) -> Item:
        with self._lock:
            if key not in self._items:
                self._items[key] = item, max(weight, _LEAST_WEIGHT)
                self.weight += self._items[key][1]
            self._items.move_to_end(key)
            while self.weight > self.limit:
                self.weight -= self._items.popitem(last=False)[1][1]
        return item
