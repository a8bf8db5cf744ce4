"""Font files: the shipped ones, and a deck's own."""

from __future__ import annotations

import hashlib
import io
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from pikprint.cards import Asset
from pikprint.drawing.private import make_name_unique
from pikprint.messages import quoted, tr
from pikprint.problems import refuse

try:
    import uharfbuzz
except ImportError:  # It has no wheel for Windows on Arm.
    uharfbuzz = None


class Font:
    """One font file, known to ReportLab as `name`. Measures are in ems."""

    def __init__(self, data: bytes, name: str | None = None) -> None:
        self.name, self._data = name or hashlib.sha256(data).hexdigest()[:8], data
        self._font = TTFont(self.name, io.BytesIO(data), asciiReadable=False)
        if not name:
            make_name_unique(self._font, self.name)
        pdfmetrics.registerFont(self._font)

    def has(self, letter: str) -> bool:
        return letter >= " " and bool(self._font.face.charToGlyph.get(ord(letter)))

    def width(self, words: str) -> float:
        return float(self._font.stringWidth(words, 1))

    @property
    def variable(self) -> bool:
        return "fvar" in self._font.face.table

    def check(self) -> None:
        """Fail now if the font is too damaged to embed."""
        self._font.face.makeSubset(list(self._font.face.charToGlyph)[:200])

    @cached_property
    def _outlines(self) -> Any:
        if uharfbuzz:
            return uharfbuzz.Font(uharfbuzz.Face(self._data))
        from fontTools import ttLib

        return ttLib.TTFont(io.BytesIO(self._data), lazy=True)

    def top(self, letter: str) -> float:
        """How far the letter's ink reaches above the baseline."""
        face, outlines = self._font.face, self._outlines
        glyph = face.charToGlyph[ord(letter)]
        if uharfbuzz:
            top = outlines.get_glyph_extents(glyph).y_bearing
        else:
            top = getattr(outlines["glyf"][outlines.getGlyphName(glyph)], "yMax", 0)
        return float(top / face.unitsPerEm)


def shipped_font_file(name: str) -> bytes:
    return (files("pikprint.fonts") / f"{name}.ttf").read_bytes()


@cache
def shipped_font(bold: bool) -> Font:
    name = "Andika-Bold" if bold else "Andika-Regular"
    return Font(shipped_font_file(name), name)


@lru_cache(maxsize=8)
def own_font(asset: Asset) -> Font:
    data = asset.read()
    try:
        font = Font(data)
        font.check()
    except Exception as error:  # ReportLab has no one error for a damaged font.
        reason = tr("its outlines are PostScript") if data.startswith(b"OTTO") else error
        message = tr(
            "{name} cannot be used as a font: {reason}", name=quoted(asset.name), reason=reason
        )
        raise refuse(message, tr("use a TrueType font (.ttf)"), asset.place) from None
    return font
