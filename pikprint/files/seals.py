"""Tells a file that is just as pikprint wrote it from one that is now its owner's."""

import re
import zlib

MAKER = "pikprint"
_MARK = f"Made by {MAKER}".encode()
_SEAL = _MARK + b" #"
SEAL_LENGTH = len(_SEAL) + 12  # Hex digits: eight of checksum, and four of length.

# Version 1.0 sealed nothing. An editor either rewrites a PDF's ends, or adds a second ending.
_UNSEALED_START = b"%PDF-1.7\n%\x93\x8c\x8b\x9e ReportLab"
_UNSEALED_END = (
    rb"digest \(opensource\)\n\n/Info \d+ 0 R\n/Root \d+ 0 R\n/Size \d+\n>>\n"
    rb"startxref\n(\d+)\n%%EOF\n\Z"
)


def seal(before: bytes | memoryview, after: int) -> bytes:
    """The words to put between the bytes `before` and so many `after`."""
    return b"%s%08x%04x" % (_SEAL, zlib.crc32(before), after)


def sealed(before: str, after: str) -> bytes:
    head, tail = before.encode(), after.encode()
    return head + seal(head, len(tail)) + tail


def is_ours(data: bytes) -> bool:
    if (start := data.rfind(_SEAL)) >= 0:
        after = len(data) - start - SEAL_LENGTH
        return data.startswith(seal(memoryview(data)[:start], after), start)
    if not data.startswith(b"%PDF"):
        return _MARK in data
    end = re.search(_UNSEALED_END, data[-300:])
    return bool(
        end
        and data.startswith(_UNSEALED_START)
        and data.startswith(b"xref\n", int(end[1]))
        and f"/Creator ({MAKER})".encode() in data
    )
