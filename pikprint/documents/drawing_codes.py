"""Which pictures a deck needs, and the codes on the sheets that ask for them.

Printed sheets depend on the codes and on where they lie, so neither may ever change.
"""

from __future__ import annotations

import re
from base64 import b32encode
from collections import Counter, defaultdict
from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from pikprint.content.sides import Side, Words
from pikprint.games import Game
from pikprint.layout.geometry import Rect, Size
from pikprint.text.markup import joined, plain

CODES = [Rect.around(x, y, 22, 22) for x, y in ((-74, 102), (74, 102), (74, -102), (-74, -102))]
"""Round the frame's centre, in the millimetres of A4."""
_LONGER_SIDE = 160
_STEP = 4
_WRITTEN = re.compile(r"P([0-3])([WX])([0-9A-Z])(\w{3})(\w{3})(\w{6})")
_DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_LEAST_STEPS = 5


class Subject(NamedTuple):
    """What one sheet asks for."""

    key: str
    """The same in every language."""
    words: str
    front: Side
    cards: Sequence[int]
    """The places in the deck of those that show it."""

    @property
    def mark(self) -> str:
        return _mark(self.key, 6)

    @property
    def name(self) -> str:
        return " ".join(plain(self.words).split())


def _mark(words: str, length: int) -> str:
    return b32encode(sha256(words.encode(errors="replace")).digest()).decode()[:length]


def subjects_of(game: Game) -> list[Subject]:
    """One for each number or word, in the deck's order. Dot cards and jokers keep their signs."""
    found: dict[tuple[str, str], list[int]] = defaultdict(list)
    for index, card in enumerate(game.deck.cards):
        front = game.front(card)
        if isinstance(front.body, Words):
            words, more = card.title or card.numeral or card.text, card.text
        else:
            words, more = "" if front.joker else front.numeral, ""
        if words and not card.face:
            found[words, more].append(index)
    uses, subjects = Counter(words for words, _ in found), []
    for (words, more), cards in found.items():
        named = [words, more] if uses[words] > 1 and more else [words]
        front = game.front(game.deck.cards[cards[0]])
        subjects.append(Subject(" ".join(named), joined(*map(game.worded, named)), front, cards))
    return subjects


class DeckMarks(NamedTuple):
    """While the class draws, a deck may get another title or other cards, but hardly both."""

    title: str
    cards: str

    @classmethod
    def of(cls, game: Game, subjects: Sequence[Subject]) -> DeckMarks:
        deck = game.deck
        title = deck.title or deck.rules.title or ("" if deck.rules.playable else deck.name)
        keys = sorted(one.key for one in subjects)
        return cls(_mark(f"{deck.game} {title}", 3), _mark("\n".join([deck.game, *keys]), 3))


def frame_like(shape: Size) -> Size:
    """The nearest that a code can name."""
    steps = round(_LONGER_SIDE * min(shape) / max(shape) / _STEP)
    return Size(_STEP * max(_LEAST_STEPS, steps), _LONGER_SIDE).lying_as(shape)


class Code(NamedTuple):
    """All that each of a sheet's four QR codes says. It fits the smallest, of 21 × 21 squares."""

    corner: int
    frame: Size
    deck: DeckMarks
    subject: str

    def written(self) -> str:
        way = "W" if self.frame.width > self.frame.height else "X"
        side = _DIGITS[round(min(self.frame) / _STEP) - _LEAST_STEPS]
        return f"P{self.corner}{way}{side}{''.join(self.deck)}{self.subject}"

    @classmethod
    def read(cls, text: str) -> Code | None:
        if not (found := _WRITTEN.fullmatch(text)):
            return None
        corner, way, side, title, cards, subject = found.groups()
        frame = Size(_STEP * (_DIGITS.index(side) + _LEAST_STEPS), _LONGER_SIDE)
        frame = frame.turned() if way == "W" else frame
        return cls(int(corner), frame, DeckMarks(title, cards), subject)
