"""One font file: the glyphs that it has, and how it sets them."""

import io
from copy import copy
from typing import Any, NamedTuple

REGULAR, BOLD = 400, 700
_SLANT, _THICKENING = 0.2, 0.035


class Glyph(NamedTuple):
    """Measures are in ems. Of the glyphs that draw one cluster, the first has all its `text`."""

    id: int
    text: str
    advance: float
    x: float = 0
    y: float = 0


class Setting(NamedTuple):
    """A stretch of one line, whose neighbours decide how its ends are joined."""

    line: str
    start: int
    end: int
    rtl: bool
    language: str


class Font:
    """Measures are in ems."""

    name: str
    """Its PostScript name."""
    em: int
    enlargement = 1.0
    """It is set so much larger than the type's size, to look as large as its neighbours."""
    weight: int
    slant = 0.0
    """It is sheared by so much, for want of an italic."""
    thickening = 0.0
    """Its glyphs get an edge so wide, for want of a bold."""

    def imitating(self, bold: bool, italic: bool) -> "Font":
        if not (bold or italic):
            return self
        other = copy(self)
        other.slant, other.thickening = _SLANT * italic, _THICKENING * bold
        return other

    def glyph(self, letter: str) -> int | None:
        raise NotImplementedError

    def advance(self, glyph: int) -> float:
        raise NotImplementedError

    def reach(self, glyph: int) -> tuple[float, float]:
        """The bottom and the top of the glyph's ink."""
        raise NotImplementedError

    def draw(self, glyph: int, pen: Any) -> None:
        """The outline, onto a fontTools pen."""
        raise NotImplementedError

    def is_coloured(self, glyph: int) -> bool:
        return False

    def shape(self, setting: Setting) -> list[Glyph]:
        """From left to right."""
        raise NotImplementedError

    def subset(self, glyphs: list[int]) -> tuple[bytes, dict[int, int]]:
        """A TrueType font of just these glyphs, and the number that each has there."""
        from fontTools.fontBuilder import FontBuilder
        from fontTools.pens.cu2quPen import Cu2QuPen
        from fontTools.pens.ttGlyphPen import TTGlyphPen

        names = {glyph: f"g{glyph}" for glyph in (0, *glyphs)}
        outlines = {}
        for glyph, name in names.items():
            pen = TTGlyphPen(None)
            self.draw(glyph, Cu2QuPen(pen, max_err=self.em / 2000))
            outlines[name] = pen.glyph()
        builder = FontBuilder(self.em)
        builder.updateHead(created=2**31, modified=2**31)  # The same bytes on every day.
        builder.setupGlyphOrder(list(outlines))
        builder.setupCharacterMap({ord(" "): names[glyphs[0]]})
        builder.setupGlyf(outlines)
        builder.setupHorizontalMetrics(
            {
                name: (round(self.advance(glyph) * self.em), outlines[name].xMin)
                for glyph, name in names.items()
            }
        )
        builder.setupHorizontalHeader(ascent=self.em * 4 // 5, descent=-self.em // 5)
        builder.setupNameTable({"familyName": self.name, "psName": self.name})
        builder.setupPost(keepGlyphNames=False)
        file = io.BytesIO()
        builder.save(file)
        return file.getvalue(), {glyph: index for index, glyph in enumerate(names)}
