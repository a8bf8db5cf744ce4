"""A deck's fonts, with the shipped font behind them. All text is shaped and measured here."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from pikprint.cards import Asset
from pikprint.drawing.fonts import Font, own_font, shipped_font
from pikprint.messages import quoted, tr
from pikprint.problems import PikprintError, Problem, place_of

# Pasted text brings these along; they have no shape of their own.
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u2060\ufe0e\ufe0f\ufeff"))
_TIDY = _INVISIBLE | dict.fromkeys(map(ord, "\t\n\r\u00a0\u2009\u202f"), " ")
# The scripts of South and South-East Asia, Tibetan, Mongolian and loose Hangul letters.
_SHAPED = (
    (0x0900, 0x109F),
    (0x1100, 0x11FF),
    (0x1700, 0x18AF),
    (0x1900, 0x1C4F),
    (0xA800, 0xABFF),
    (0x11000, 0x11FFF),
)
_MOST_PROBLEMS = 10
_LEAST_RISE = 0.4


class Run(NamedTuple):
    font: Font
    letters: str


class Shaped(NamedTuple):
    """One line of text, ready to draw. Its `width` is in ems."""

    runs: tuple[Run, ...]
    width: float


class Typeface:
    """Measures are in ems."""

    def __init__(self, regular: Asset | None = None, bold: Asset | None = None) -> None:
        own = {False: regular, True: bold or regular}
        self._stacks = {
            weight: [*([own_font(asset)] if asset else []), shipped_font(weight)]
            for weight, asset in own.items()
        }
        self._shaped: dict[tuple[str, bool], Shaped] = {}
        self.warnings = [
            Problem(
                asset.place,
                tr(
                    "{name} is a variable font, and prints at its default weight",
                    name=quoted(asset.name),
                ),
                tr("if that is too thin, use one of the family's static fonts"),
            )
            for asset in (regular, bold)
            if asset and own_font(asset).variable
        ]

    def _font(self, letter: str, bold: bool) -> Font | None:
        return next((font for font in self._stacks[bold] if font.has(letter)), None)

    def _objections(self, words: str, weights: Iterable[bool]) -> Iterator[Problem]:
        for letter in dict.fromkeys(words.translate(_TIDY)):
            named = f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".strip()
            named = f"`{letter}` ({named})" if letter.isprintable() else named
            if unicodedata.bidirectional(letter) in ("R", "AL", "AN", "RLE", "RLO", "RLI"):
                reason = tr(
                    "{letter} is written right to left, which pikprint would set wrongly",
                    letter=named,
                )
            elif any(first <= ord(letter) <= last for first, last in _SHAPED):
                reason = tr(
                    "{letter} needs shaping, which pikprint would set wrongly", letter=named
                )
            elif not all(self._font(letter, bold) for bold in weights):
                hint = tr("replace it, or give the deck a `font` that has it")
                yield Problem(
                    place_of(words),
                    tr("no font has {letter} in {text}", letter=named, text=quoted(words)),
                    hint,
                )
                continue
            else:
                continue
            yield Problem(place_of(words), reason, tr("put such text in a picture instead"))

    def check(self, texts: Iterable[str]) -> None:
        """Refuse the first letter of each text that would not print, or would print wrongly."""
        good: set[str] = set()
        problems = []
        for words in texts:
            if good.issuperset(words):
                continue
            if problem := next(self._objections(words, (False, True)), None):
                problems.append(problem)
            else:
                good.update(words)
        if problems:
            raise PikprintError(list(dict.fromkeys(problems))[:_MOST_PROBLEMS])

    def _runs(self, words: str, bold: bool) -> Iterator[Run]:
        for font, letters in groupby(words.translate(_TIDY), lambda c: self._font(c, bold)):
            if font is None:
                raise PikprintError([next(self._objections(words, [bold]))])
            yield Run(font, "".join(letters))

    def shape(self, words: str, bold: bool = False) -> Shaped:
        if (words, bold) not in self._shaped:
            runs = tuple(self._runs(words, bold))
            width = sum(font.width(letters) for font, letters in runs)
            self._shaped[words, bold] = Shaped(runs, width)
        return self._shaped[words, bold]

    def width(self, words: str, bold: bool = False) -> float:
        return self.shape(words, bold).width

    def rise(self, words: str, bold: bool = True) -> float:
        """How far the ink reaches above the baseline."""
        runs = self.shape(words.replace(" ", ""), bold).runs
        return max(
            [_LEAST_RISE, *(font.top(letter) for font, letters in runs for letter in letters)]
        )
