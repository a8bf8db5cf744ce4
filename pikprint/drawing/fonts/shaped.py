"""A font read and shaped by HarfBuzz."""

from functools import lru_cache
from itertools import pairwise
from typing import Any

import uharfbuzz as harfbuzz

from pikprint.drawing.fonts.font import REGULAR, Font, Glyph, Setting
from pikprint.layout.geometry import Rect

_POSTSCRIPT_NAME = 6
_CONTEXT = 5
"""HarfBuzz looks at so many letters on each side of those that it shapes."""
_NOT_DRAWN = (b"GSUB", b"GPOS", b"GDEF")


@lru_cache(maxsize=8192)
def _placed(glyph: int, text: str, position: tuple[int, int, int, int], em: int) -> Glyph:
    x, y, advance, _ = position
    return Glyph(glyph, text, advance / em, x / em, y / em)


class ShapedFont(Font):
    """`index` chooses from a collection, and `weight` from a variable font."""

    def __init__(self, data: bytes, index: int, weight: int, ligatures: bool = True) -> None:
        self._face = harfbuzz.Face(data, index)
        self._font = harfbuzz.Font(self._face)
        self._font.set_variations({"wght": weight})
        self._features = {} if ligatures else {"liga": False}
        self._reaches: dict[int, tuple[float, float]] = {}
        self.name = self._face.get_name(_POSTSCRIPT_NAME) or "Font"
        self.em = self._face.upem
        varies = any(axis.tag == "wght" for axis in self._face.axis_infos)
        stated = self._face.reference_table("OS/2").data[4:6]
        self.weight = weight if varies else int.from_bytes(stated) or REGULAR

    def glyph(self, letter: str) -> int | None:
        return self._font.get_nominal_glyph(ord(letter)) or None

    def advance(self, glyph: int) -> float:
        return float(self._font.get_glyph_h_advance(glyph) / self.em)

    def reach(self, glyph: int) -> tuple[float, float]:
        if glyph not in self._reaches:
            _, top, _, height = self._font.get_glyph_extents(glyph) or (0, 0, 0, 0)
            self._reaches[glyph] = (top + height) / self.em, top / self.em
        return self._reaches[glyph]

    def draw(self, glyph: int, pen: Any) -> None:
        self._font.draw_glyph_with_pen(glyph, pen)

    def paint(self, glyph: int, callbacks: Any) -> None:
        self._font.paint_glyph(glyph, callbacks)

    def extent(self, glyph: int) -> Rect:
        left, top, width, height = self._font.get_glyph_extents(glyph) or (0, 0, 0, 0)
        return Rect(*(edge / self.em for edge in (left, top + height, left + width, top)))

    def is_coloured(self, glyph: int) -> bool:
        face = self._face
        in_pictures = face.has_color_png or face.has_color_svg
        return bool(
            in_pictures or face.glyph_has_color_paint(glyph) or face.get_glyph_color_layers(glyph)
        )

    def shape(self, setting: Setting) -> list[Glyph]:
        line, start, end, rtl, language = setting
        # A long paragraph has many stretches, so each passes on no more of it than is looked at.
        first = max(0, start - _CONTEXT)
        line, start, end = line[first : end + _CONTEXT], start - first, end - first
        buffer = harfbuzz.Buffer()
        buffer.add_codepoints(list(map(ord, line)), start, end - start)
        buffer.direction, buffer.language = "rtl" if rtl else "ltr", language
        buffer.cluster_level = harfbuzz.BufferClusterLevel.MONOTONE_CHARACTERS
        buffer.guess_segment_properties()
        harfbuzz.shape(self._font, buffer, self._features)
        infos = buffer.glyph_infos
        starts = sorted({info.cluster for info in infos})
        texts = {at: line[at:until] for at, until in pairwise([*starts, end])}
        return [
            _placed(info.codepoint, texts.pop(info.cluster, ""), at.position, self.em)
            for info, at in zip(infos, buffer.glyph_positions or (), strict=True)
        ]

    def subset(self, glyphs: list[int]) -> tuple[bytes, dict[int, int]]:
        """HarfBuzz is much the quicker, where the outlines can stay as they are."""
        if self._face.has_var_data or "glyf" not in self._face.table_tags or not self.glyph(" "):
            return super().subset(glyphs)
        wanted = harfbuzz.SubsetInput()
        wanted.glyph_set.update(glyphs)
        wanted.unicode_set.add(ord(" "))
        wanted.drop_table_tag_set.update(int.from_bytes(tag) for tag in _NOT_DRAWN)
        wanted.name_lang_id_set.add_range(0, 0xFFFF)
        plan = harfbuzz.SubsetPlan(self._face, wanted)
        return plan.execute().blob.data, dict(plan.old_to_new_glyph_mapping.items())
