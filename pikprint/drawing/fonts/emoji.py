"""The two fonts of emoji: one in colour, and one of line art. Each is opened when first needed."""

from functools import cache, lru_cache
from importlib.resources import files
from typing import TYPE_CHECKING, NamedTuple

from pikprint.drawing.fonts import families
from pikprint.drawing.fonts.font import REGULAR, Setting
from pikprint.drawing.fonts.outlines import outline_of
from pikprint.drawing.paths import Artwork
from pikprint.layout.geometry import Rect
from pikprint.text.letters import AS_EMOJI, is_unseen

if TYPE_CHECKING:
    from pikprint.drawing.fonts.shaped import ShapedFont

_COLOUR, _LINES = "Noto-COLRv1-noflags.ttf", "NotoEmoji-Regular.ttf"
_SKIN_TONES = dict.fromkeys(range(0x1F3FB, 0x1F400))


class Emoji(NamedTuple):
    """In ems."""

    drawing: Artwork | str
    """A string is the path of its lines."""
    extent: Rect


@cache
def _font(name: str) -> "ShapedFont":
    from pikprint.drawing.fonts.shaped import ShapedFont

    return ShapedFont((files("pikprint.fonts") / name).read_bytes(), 0, REGULAR)


def _glyph(name: str, cluster: str) -> int | None:
    font, cluster = _font(name), cluster.replace(AS_EMOJI, "")
    shaped = font.shape(Setting(cluster, 0, len(cluster), False, "en"))
    glyphs = [glyph.id for glyph in shaped if glyph.advance or not all(map(is_unseen, glyph.text))]
    return glyphs[0] or None if len(glyphs) == 1 else None


@lru_cache(maxsize=4096)
def has_emoji(cluster: str) -> bool:
    """Digits are in the font only for its keycaps."""
    if cluster.replace(AS_EMOJI, "").isascii() or not families.CAN_SHAPE:
        return False
    return bool((glyph := _glyph(_COLOUR, cluster)) and _font(_COLOUR).is_coloured(glyph))


@lru_cache(maxsize=512)
def emoji(cluster: str, in_colour: bool) -> Emoji:
    """For one that `has_emoji`. Line art has no skin tones."""
    if in_colour:
        from pikprint.drawing.fonts.painting import painted

        font, glyph = _font(_COLOUR), _glyph(_COLOUR, cluster) or 0
        return Emoji(*painted(font, glyph))
    spellings = cluster, cluster.translate(_SKIN_TONES), cluster[0]
    font, glyph = _font(_LINES), next(filter(None, (_glyph(_LINES, one) for one in spellings)), 0)
    return Emoji(outline_of(font, glyph), font.extent(glyph))
