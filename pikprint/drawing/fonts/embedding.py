"""Puts the glyphs that a PDF uses into it, and writes its lines of text."""

from collections.abc import Iterable, Sequence

from pikprint.drawing.fonts.font import Font, Glyph
from pikprint.drawing.private import Coded, Document, GlyphFont

_FIRST_SPARE_CODE = 0x10000


def _lettered(
    font: Font, glyphs: Iterable[Glyph], number: int
) -> tuple[GlyphFont, dict[tuple[int, str], str]]:
    """ReportLab takes letters, not glyphs. So each glyph, with its text, gets a letter."""
    letters: dict[tuple[int, str], str] = {}
    for key in dict.fromkeys([glyph[:2] for glyph in glyphs]):
        usual = key == (font.glyph(" "), " ")
        letters[key] = " " if usual else chr(_FIRST_SPARE_CODE + len(letters))
    data, renumbered = font.subset(sorted({glyph for glyph, _ in letters}))
    coded = {
        ord(letter): Coded(renumbered[glyph], 1000 * font.advance(glyph), text)
        for (glyph, text), letter in letters.items()
    }
    return GlyphFont(data, coded, number), letters


def check_embeddable(font: Font) -> None:
    _lettered(font, [Glyph(font.glyph("a") or 0, "a", 0)], 0)[0].try_out()


class Embedded:
    def __init__(
        self, document: Document, font: Font, glyphs: Iterable[Glyph], number: int
    ) -> None:
        self._font = font
        truetype, letters = _lettered(font, glyphs, number)
        self._codes = {
            key: (*document.code_of(truetype, letter), font.advance(key[0]))
            for key, letter in letters.items()
        }

    def operators(self, glyphs: Sequence[Glyph], left: float, size: float) -> str:
        """Draw the glyphs from `left` on the baseline."""
        size *= self._font.enlargement
        parts, subset, rise = [], "", 0.0
        for glyph, text, advance, x, y in glyphs:
            name, code, width = self._codes[glyph, text]
            if name != subset:
                parts.append(f">] TJ {name} {size:.4f} Tf [<")
            if y != rise:
                parts.append(f">] TJ {y * size:.4f} Ts [<")
            if x:
                parts.append(f"> {-1000 * x:.2f} <")
            parts.append(code)
            if x or advance != width:
                parts.append(f"> {1000 * (width - advance + x):.2f} <")
            subset, rise = name, y
        shown = f"[<{''.join(parts)}>] TJ".replace("<>", "").replace("[] TJ", "")
        return f"BT 1 0 {self._font.slant:g} 1 {left:.4f} 0 Tm {shown}{' 0 Ts' * bool(rise)} ET"
