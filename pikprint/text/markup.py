"""Marks within printed text, and joining pieces of it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pikprint.problems import Text, place_of

# Markup becomes these control letters, which no user's text may hold. So a user's stars stay
# stars, even once they are filled into a language's string.
BOLD_ON, BOLD_OFF, ITALIC_ON, ITALIC_OFF = "\x02", "\x03", "\x0e", "\x0f"
_FIGURE_ON, _FIGURE_OFF, _BETWEEN = "\x04", "\x05", "\x06"
FIGURE = "\ufffc"
"""Unicode's stand-in for a picture within a line."""
# What a cell or a note holds besides letters is written out, so that it lasts through a deck file,
# a CSV and the studio's table. It is read whether markup is on or not.
WRITTEN_OUT = "⟦(?:sup|sub|ruby|tex) [^⟦⟧\0-\x1f]+⟧"
STRUCK, UNDERLINED = "\u0336", "\u0332"
"""Unicode's own marks, each after its letter."""
ITEM_GAP = "\N{EN SPACE}"
"""Between a list's number or bullet and its item. More of them, before it, indent it."""
_MARKS = (
    f"([{BOLD_ON}{BOLD_OFF}{ITALIC_ON}{ITALIC_OFF}]"
    f"|{_FIGURE_ON}[^{_FIGURE_OFF}]*{_FIGURE_OFF}|{WRITTEN_OUT})"
)


class Figure(NamedTuple):
    """Something drawn within a line, such as a fraction. `typed` is how it reads as plain text."""

    kind: str
    typed: str
    parts: tuple[str, ...]

    def __str__(self) -> str:
        return _FIGURE_ON + _BETWEEN.join([self.kind, self.typed, *self.parts]) + _FIGURE_OFF


def written_out(kind: str, words: str) -> str:
    words = " ".join(words.replace("⟦", "[").replace("⟧", "]").split())
    return f"⟦{kind} {words}⟧" if words else ""


def _read_out(written: str) -> Figure:
    kind, _, words = written[1:-1].partition(" ")
    if kind == "ruby":
        base, _, reading = words.partition("|")
        return Figure(kind, f"{base} ({reading})", (base, reading))
    return Figure(kind, {"sup": "^", "sub": "_"}.get(kind, "") + words, (words,))


def formulas_in(words: str) -> list[str]:
    return re.findall("⟦tex ([^⟦⟧]+)⟧", words)


class Emphasis(NamedTuple):
    bold: bool = False
    italic: bool = False


def emphasised(words: str, bold: bool, italic: bool) -> Text:
    """All of it, whatever its own marks say."""
    own = BOLD_OFF * bold + ITALIC_OFF * italic
    rest = words.translate(dict.fromkeys(map(ord, own)))
    return Text(BOLD_ON * bold + ITALIC_ON * italic + rest if rest else "", place_of(words))


def spans(words: str) -> Iterator[tuple[str | Figure, Emphasis]]:
    marked = Emphasis()
    for part in [words] if words.isprintable() and "⟦" not in words else re.split(_MARKS, words):
        if part in (BOLD_ON, BOLD_OFF):
            marked = marked._replace(bold=part == BOLD_ON)
        elif part in (ITALIC_ON, ITALIC_OFF):
            marked = marked._replace(italic=part == ITALIC_ON)
        elif part.startswith(_FIGURE_ON):
            kind, typed, *parts = part[1:-1].split(_BETWEEN)
            yield Figure(kind, typed, tuple(parts)), marked
        elif part.startswith("⟦") and re.fullmatch(WRITTEN_OUT, part):
            yield _read_out(part), marked
        elif part:
            yield part, marked


def plain(words: str) -> str:
    return "".join(part if isinstance(part, str) else part.typed for part, _ in spans(words))


def kept_left_to_right(words: str) -> str:
    """Unicode's override, so that groups of digits keep their order on a right-to-left page."""
    return f"\u202d{words}\u202c"


def joined(*parts: str | None, by: str = " | ") -> Text:
    """A dot would read as a times sign. The result has the line of its longest part."""
    kept = [part for part in parts if part]
    return Text(by.join(kept), place_of(max(kept, key=len, default="")))


def sentences(*parts: str | None) -> Text:
    return joined(*parts, by=" ")
