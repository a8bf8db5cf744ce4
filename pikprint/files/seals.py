"""Tells a file that is just as pikprint wrote it from one that is now its owner's."""

from __future__ import annotations

import io
import re
import zlib
from collections.abc import Iterable
from typing import BinaryIO, NamedTuple

MAKER = "pikprint"
_SEAL = f"Made by {MAKER} #".encode()
SEAL_LENGTH = len(_SEAL) + 12  # Hex digits: eight of checksum, and four of length.
_END = 1024
"""A seal, and all that it says, lies within so many bytes of the file's end."""
_BLOCK = 1 << 20
_SAMPLE = 32


def _digest(description: str) -> str:
    return f"{zlib.crc32(description.encode(errors='replace')):08x}"


class Holding(NamedTuple):
    """What a PDF holds, in checksums too few and too short to give away a card's words."""

    choice: str
    """Of which sets, lost cards or puzzles were asked for."""
    cards: tuple[str, ...]
    """The lowest of the checksums of the deck's cards: a sample that edits hardly change."""

    @classmethod
    def of(cls, choice: str, cards: Iterable[str]) -> Holding:
        return cls(_digest(choice), tuple(sorted({_digest(one)[:4] for one in cards})[:_SAMPLE]))

    @classmethod
    def read(cls, end: bytes) -> Holding | None:
        """From a file's last bytes. A later version may add further `name=value` words."""
        found = re.search(rb"% choice=(\w+) cards=([\w,]*) ", end[-_END:])
        return cls(found[1].decode(), tuple(found[2].decode().split(","))) if found else None

    def written(self) -> bytes:
        return f"choice={self.choice} cards={','.join(self.cards)} ".encode()

    def follows(self, earlier: Holding) -> bool:
        """Whether it is the same choice from the same deck, which keeps at least half its cards."""
        reach = self.cards[-1] if len(self.cards) == _SAMPLE else "ffff"
        stays = [card in self.cards for card in earlier.cards if card <= reach]
        return self.choice == earlier.choice and 2 * sum(stays) >= len(stays) > 0


def seal(before: bytes | memoryview, after: int) -> bytes:
    """The words to put between the bytes `before` and so many `after`."""
    return _words(zlib.crc32(before), after)


def _words(checksum: int, after: int) -> bytes:
    return b"%s%08x%04x" % (_SEAL, checksum, after)


def sealed(before: str, after: str) -> bytes:
    head, tail = before.encode(), after.encode()
    return head + seal(head, len(tail)) + tail


def sealed_end(file: BinaryIO) -> bytes | None:
    """The last bytes of a file whose seal is unbroken."""
    offset = file.seek(max(0, file.seek(0, io.SEEK_END) - _END))
    end = file.read()
    if (start := end.rfind(_SEAL)) < 0:
        return None
    checksum, length = file.seek(0), offset + start
    for done in range(0, length, _BLOCK):
        checksum = zlib.crc32(file.read(min(_BLOCK, length - done)), checksum)
    return end if end.startswith(_words(checksum, len(end) - start - SEAL_LENGTH), start) else None


def is_ours(data: bytes) -> bool:
    return sealed_end(io.BytesIO(data)) is not None
