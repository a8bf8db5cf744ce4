"""Works on several cards at once, since OpenCV and NumPy let other threads run."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

Given = TypeVar("Given")
Made = TypeVar("Made")

# More would mostly wait for each other, and each holds its own working pictures.
MOST_THREADS = 4


def each(work: Callable[[Given], Made], items: Iterable[Given]) -> Iterator[Made]:
    """As `map`. A browser has no threads."""
    threads = 1 if sys.platform == "emscripten" else min(MOST_THREADS, os.cpu_count() or 1)
    if threads == 1:
        yield from map(work, items)
        return
    pool = ThreadPoolExecutor(threads)
    try:
        yield from pool.map(work, items)
    finally:
        pool.shutdown(cancel_futures=True)
