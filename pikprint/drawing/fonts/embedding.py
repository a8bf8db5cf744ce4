"""Puts the glyphs that a PDF uses into it, and writes its lines of text."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import ShapeData, ShapedStr

from pikprint.drawing.fonts.font import Font, Glyph
from pikprint.drawing.private import Coded, GlyphFont

_FIRST_SPARE_CODE = 0x10000


class Embedded:
    """ReportLab takes letters, not glyphs. So each glyph gets a letter's code."""

    def __init__(self, font: Font, glyphs: Iterable[Glyph], number: int) -> None:
        self.font = font
        self.codes: dict[tuple[int, str], str] = {}
        for key in dict.fromkeys(glyph[:2] for glyph in glyphs):
            usual = key == (font.glyph(" "), " ")
            self.codes[key] = " " if usual else chr(_FIRST_SPARE_CODE + len(self.codes))
        data, renumbered = font.subset(sorted({glyph for glyph, _ in self.codes}))
        coded = {
            ord(code): Coded(renumbered[glyph], 1000 * font.advance(glyph), text)
            for (glyph, text), code in self.codes.items()
        }
        self.truetype = GlyphFont(f"font {number}", data, coded, number)

    def letters(self, glyphs: Sequence[Glyph]) -> str:
        letters = "".join([self.codes[glyph[:2]] for glyph in glyphs])
        widths = [self.font.advance(glyph.id) for glyph in glyphs]
        if all(glyph[2:] == (width, 0, 0) for glyph, width in zip(glyphs, widths, strict=True)):
            return letters
        places = [
            ShapeData(0, 1000 * glyph.advance, 0, 1000 * glyph.x, 1000 * glyph.y, 1000 * width)
            for glyph, width in zip(glyphs, widths, strict=True)
        ]
        return ShapedStr(letters, places)  # type: ignore[arg-type]


def check_embeddable(font: Font) -> None:
    Embedded(font, [Glyph(font.glyph("a") or 0, "a", 0)], 0).truetype.try_out()


@contextmanager
def embedded(runs: Iterable[tuple[Font, Sequence[Glyph]]]) -> Iterator[dict[Font, Embedded]]:
    used: dict[Font, list[Glyph]] = {}
    for font, glyphs in runs:
        used.setdefault(font, []).extend(glyphs)
    fonts = {font: Embedded(font, used[font], number) for number, font in enumerate(used)}
    try:
        for one in fonts.values():
            pdfmetrics.registerFont(one.truetype)
        yield fonts
    finally:
        for one in fonts.values():
            one.truetype.unregister()
