"""Tells a file that is just as pikprint wrote it from one that is now its owner's."""

import zlib

MAKER = "pikprint"
_SEAL = f"Made by {MAKER} #".encode()
SEAL_LENGTH = len(_SEAL) + 12  # Hex digits: eight of checksum, and four of length.


def seal(before: bytes | memoryview, after: int) -> bytes:
    """The words to put between the bytes `before` and so many `after`."""
    return b"%s%08x%04x" % (_SEAL, zlib.crc32(before), after)


def sealed(before: str, after: str) -> bytes:
    head, tail = before.encode(), after.encode()
    return head + seal(head, len(tail)) + tail


def is_ours(data: bytes) -> bool:
    start = data.rfind(_SEAL)
    after = len(data) - start - SEAL_LENGTH
    return start >= 0 and data.startswith(seal(memoryview(data)[:start], after), start)
