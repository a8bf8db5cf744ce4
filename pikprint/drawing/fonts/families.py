"""Opens the shipped fonts and a deck's own, each when it is first needed."""

import io
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from importlib.util import find_spec
from typing import Any, NamedTuple

from pikprint.cards import Asset
from pikprint.drawing.fonts.font import BOLD, REGULAR, Font
from pikprint.messages import Message, quoted, tr
from pikprint.problems import refuse
from pikprint.text.letters import FIRST_EAST_ASIAN, is_emoji

CAN_SHAPE = find_spec("uharfbuzz") is not None
"""HarfBuzz has no wheel for Windows on Arm."""

_USES, _RESTRICTED, _NO_SUBSET_OR_OUTLINES = 0x000E, 0x0002, 0x0300
_ITALIC, _LEAST_BOLD = 0b10, 600


class Family(NamedTuple):
    name: str
    has_bold: bool = False
    blocks: tuple[tuple[int, int], ...] = ((0, 0x10FFFF),)
    """It is not opened for a letter outside these."""
    enlargement: float = 1
    has_italic: bool = False

    def file(self, bold: bool = False, italic: bool = False) -> Traversable:
        style = "Bold" * (bold and self.has_bold) + "Italic" * italic
        return files("pikprint.fonts") / f"{self.name}-{style or 'Regular'}.ttf"

    def may_have(self, letter: str) -> bool:
        return any(first <= ord(letter) <= last for first, last in self.blocks)


ANDIKA = Family("Andika", True, has_italic=True)
SHIPPED = (
    ANDIKA,
    Family("NotoNaskhArabic", True, ((0x0600, 0x08FF), (0xFB50, 0xFEFC)), enlargement=1.16),
    Family("NotoSansSymbols2", blocks=((0x2300, 0x2BFF), (0x1F000, 0x1FBFF))),
    Family("NotoSansMath", blocks=((0x0300, 0x03FF), (0x2000, 0x2BFF), (0x1D400, 0x1D7FF))),
    Family("NotoSansSymbols", blocks=((0x2000, 0x2BFF), (0x1F100, 0x1F1AF))),
)


def _font(data: bytes, index: int, bold: bool, ligatures: bool = True) -> Font:
    weight = BOLD if bold else REGULAR
    if CAN_SHAPE:
        from pikprint.drawing.fonts.shaped import ShapedFont

        return ShapedFont(data, index, weight, ligatures)
    from pikprint.drawing.fonts.plain import PlainFont

    return PlainFont(data, index, weight)


@cache
def _shipped(family: Family, bold: bool, italic: bool) -> Font:
    # A beginning reader should see f and i as two letters.
    font = _font(family.file(bold, italic).read_bytes(), 0, bold, ligatures=family != ANDIKA)
    font.enlargement = family.enlargement
    return font


def shipped_font(family: Family, bold: bool, italic: bool = False) -> Font:
    font = _shipped(family, bold and family.has_bold, italic and family.has_italic)
    return imitation(font, False, italic and not family.has_italic)


@lru_cache(maxsize=64)
def imitation(font: Font, bold: bool, italic: bool) -> Font:
    """Of a face that it lacks."""
    return font.imitating(bold and font.weight < _LEAST_BOLD, italic)


def _checked(data: bytes, bold: bool) -> tuple[bytes, int]:
    """The file, and which of its fonts to use. HarfBuzz would print a damaged one as blanks."""
    from fontTools.ttLib import TTCollection, TTFont

    file = io.BytesIO(data)
    fonts = TTCollection(file).fonts if data.startswith(b"ttcf") else [TTFont(file)]

    def unlikeness(font: Any) -> tuple[int, int]:
        weight = font["OS/2"].usWeightClass if "OS/2" in font else REGULAR
        return font["head"].macStyle & _ITALIC, abs(weight - (BOLD if bold else REGULAR))

    font = min(fonts, key=unlikeness)
    for table in font.reader.tables:
        font.reader[table]  # Fails for a file that is cut short.
    rights = font["OS/2"].fsType if "OS/2" in font else 0
    # Of several uses that are named, the least restrictive holds.
    if rights & _USES == _RESTRICTED or rights & _NO_SUBSET_OR_OUTLINES:
        raise ValueError(tr("its licence does not allow it in a PDF"))
    if font.flavor:  # A web font is a packed one.
        font.flavor, file = None, io.BytesIO()
        font.save(file)
    return file.getvalue(), fonts.index(font)


@lru_cache(maxsize=32)
def own_font(asset: Asset, bold: bool) -> Font:
    from pikprint.drawing.fonts.embedding import check_embeddable

    data = asset.read()
    try:
        font = _font(*_checked(data, bold), bold)
        check_embeddable(font)
    except Exception as error:  # fontTools has no one error for a damaged font.
        # Only our own reasons would mean anything to the user.
        reason = next(
            (one for one in error.args if isinstance(one, Message)),
            tr("it is damaged, or another kind of file"),
        )
        message = tr(
            "{name} cannot be used as a font: {reason}", name=quoted(asset.name), reason=reason
        )
        raise refuse(message, tr("use a .ttf, .otf or .ttc file"), asset.place) from None
    return font


def free_font_for(letter: str) -> str:
    """Noto has a font for every script."""
    from fontTools.unicodedata import script, script_name

    code = script(letter)
    if code in ("Zyyy", "Zinh", "Zzzz"):  # Common, inherited and unknown.
        wide = unicodedata.east_asian_width(letter) in ("W", "F")
        if is_emoji(letter) or (wide and ord(letter) < FIRST_EAST_ASIAN):
            return "Noto Emoji"
        return "Noto Sans SC" if wide else "Noto Sans"
    east_asian = {"Hani": "SC", "Bopo": "TC", "Hira": "JP", "Kana": "JP", "Hang": "KR"}
    if code in ("Latn", "Grek", "Cyrl"):
        return "Noto Sans"
    family = "Noto Serif" if code == "Tibt" else "Noto Sans"
    return f"{family} {east_asian.get(code) or script_name(code)}"
