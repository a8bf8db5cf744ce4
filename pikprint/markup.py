"""Marks within printed text, and joining pieces of it."""

from __future__ import annotations

from pikprint.problems import Text, place_of

# A language's stars become these before its placeholders are filled, so users' stars stay stars.
BOLD_ON, BOLD_OFF = "\x02", "\x03"


def plain(words: str) -> str:
    return words.replace(BOLD_ON, "").replace(BOLD_OFF, "")


def joined(*parts: str | None, by: str = " | ") -> Text:
    """A dot would read as a times sign. The result has the line of its longest part."""
    kept = [part for part in parts if part]
    return Text(by.join(kept), place_of(max(kept, key=len, default="")))


def sentences(*parts: str | None) -> Text:
    return joined(*parts, by=" ")
