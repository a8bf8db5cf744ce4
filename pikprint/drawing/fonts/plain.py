"""A font set letter by letter, on a computer for which there is no HarfBuzz."""

import io
from typing import Any

from fontTools.pens.basePen import BasePen
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.ttLib import TTFont

from pikprint.drawing.fonts.font import Font, Glyph, Setting
from pikprint.text.letters import is_unseen


class _BySegments(BasePen):  # type: ignore[misc]
    """Passes curves on one at a time, as HarfBuzz does."""

    def __init__(self, pen: Any) -> None:
        super().__init__(None)
        self._moveTo, self._lineTo, self._closePath = pen.moveTo, pen.lineTo, pen.closePath
        self._curveToOne, self._qCurveToOne = pen.curveTo, pen.qCurveTo


class PlainFont(Font):
    def __init__(self, data: bytes, index: int, weight: int) -> None:
        self._font = font = TTFont(io.BytesIO(data), fontNumber=index, lazy=True)
        self._names = font.getBestCmap()
        self._outlines = font.getGlyphSet(location={"wght": weight} if "fvar" in font else None)
        self.name = font["name"].getDebugName(6) or "Font"
        self.em = font["head"].unitsPerEm
        stated = font["OS/2"].usWeightClass if "OS/2" in font else weight
        self.weight = weight if "fvar" in font else stated

    def glyph(self, letter: str) -> int | None:
        name = self._names.get(ord(letter))
        return self._font.getGlyphID(name) if name else None

    def advance(self, glyph: int) -> float:
        return float(self._outlines[self._font.getGlyphName(glyph)].width / self.em)

    def reach(self, glyph: int) -> tuple[float, float]:
        self.draw(glyph, pen := BoundsPen(None))
        _, bottom, _, top = pen.bounds or (0, 0, 0, 0)
        return bottom / self.em, top / self.em

    def draw(self, glyph: int, pen: Any) -> None:
        whole = DecomposingRecordingPen(self._outlines)
        self._outlines[self._font.getGlyphName(glyph)].draw(whole)
        whole.replay(_BySegments(pen))

    def is_coloured(self, glyph: int) -> bool:
        return any(table in self._font for table in ("COLR", "CBDT", "sbix", "SVG "))

    def shape(self, setting: Setting) -> list[Glyph]:
        seen = (one for one in setting.line[setting.start : setting.end] if not is_unseen(one))
        # A space of an unusual width is set as a usual one.
        glyphs = ((self.glyph(letter) or self.glyph(" ") or 0, letter) for letter in seen)
        return [Glyph(glyph, letter, self.advance(glyph)) for glyph, letter in glyphs]
