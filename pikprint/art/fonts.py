"""A deck's fonts, with the shipped font behind them for the glyphs they lack."""

from __future__ import annotations

import hashlib
import io
import re
import struct
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby

from reportlab.pdfbase.ttfonts import TTFont

from pikprint.cards import Asset
from pikprint.problems import PikprintError, Problem, place_of, quoted, refuse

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


@cache
def shipped_font(bold: bool) -> TTFont:
    name = "Andika-Bold" if bold else "Andika-Regular"
    data = (files("pikprint.fonts") / f"{name}.ttf").read_bytes()
    return TTFont(f"pikprint-{name}", io.BytesIO(data), asciiReadable=False)


@lru_cache(maxsize=8)
def _own_font(asset: Asset) -> TTFont:
    data = asset.read()
    digest = hashlib.sha256(data).hexdigest()[:8]
    try:
        font = TTFont(digest, io.BytesIO(data), asciiReadable=False)
        font.face.makeSubset(list(font.face.charToGlyph)[:200])
    except Exception as error:  # ReportLab has no one error for a damaged font.
        reason = "its outlines are PostScript" if data.startswith(b"OTTO") else error
        message = f"{quoted(asset.name)} cannot be used as a font: {reason}"
        raise refuse(message, "use a TrueType font (.ttf)", asset.place) from None
    # ReportLab keeps only the first of two fonts that share a name.
    font.face.name = re.sub(rb"[^\w-]", b"", font.face.name) + b"-" + digest.encode()
    return font


class Typeface:
    """Measures are in ems."""

    def __init__(self, regular: Asset | None = None, bold: Asset | None = None) -> None:
        own = {False: regular, True: bold or regular}
        self._stacks = {
            weight: [*([_own_font(asset)] if asset else []), shipped_font(weight)]
            for weight, asset in own.items()
        }
        self._widths: dict[tuple[str, bool], float] = {}
        self.warnings = [
            Problem(
                asset.place,
                f"{quoted(asset.name)} is a variable font, and prints at its default weight",
                "if that is too thin, use one of the family's static fonts",
            )
            for asset in (regular, bold)
            if asset and "fvar" in _own_font(asset).face.table
        ]

    def _font(self, letter: str, bold: bool) -> TTFont | None:
        if letter < " ":
            return None
        return next((f for f in self._stacks[bold] if f.face.charToGlyph.get(ord(letter))), None)

    def _objections(self, words: str, weights: Iterable[bool]) -> Iterator[Problem]:
        for letter in dict.fromkeys(words.translate(_TIDY)):
            named = f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".strip()
            named = f"`{letter}` ({named})" if letter.isprintable() else named
            if unicodedata.bidirectional(letter) in ("R", "AL", "AN", "RLE", "RLO", "RLI"):
                reason = f"{named} is written right to left, which pikprint would set wrongly"
            elif any(first <= ord(letter) <= last for first, last in _SHAPED):
                reason = f"{named} needs shaping, which pikprint would set wrongly"
            elif not all(self._font(letter, bold) for bold in weights):
                hint = "replace it, or give the deck a `font` that has it"
                yield Problem(place_of(words), f"no font has {named} in {quoted(words)}", hint)
                continue
            else:
                continue
            yield Problem(place_of(words), reason, "put such text in a picture instead")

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

    def runs(self, words: str, bold: bool) -> Iterator[tuple[TTFont, str]]:
        for font, letters in groupby(words.translate(_TIDY), lambda c: self._font(c, bold)):
            if font is None:
                raise PikprintError([next(self._objections(words, [bold]))])
            yield font, "".join(letters)

    def width(self, words: str, bold: bool = False) -> float:
        if (words, bold) not in self._widths:
            widths = (font.stringWidth(run, 1) for font, run in self.runs(words, bold))
            self._widths[words, bold] = sum(widths)
        return self._widths[words, bold]

    def rise(self, words: str, bold: bool = True) -> float:
        """How far the ink reaches above the baseline, from the glyphs' own boxes."""
        tops = []
        for font, run in self.runs(words.replace(" ", ""), bold):
            face = font.face
            for letter in run:
                start = face.get_table_pos("glyf")[0] + face.glyphPos[face.charToGlyph[ord(letter)]]
                tops.append(struct.unpack(">5h", face.get_chunk(start, 10))[4] / face.unitsPerEm)
        return max([*tops, 0.4])
