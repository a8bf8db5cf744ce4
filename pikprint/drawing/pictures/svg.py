"""SVG pictures, drawn as a browser shows them."""

import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache

from PIL import Image

from pikprint.cards import MOST_CARDS, Asset
from pikprint.drawing.fonts.families import SHIPPED
from pikprint.drawing.fonts.typeface import Typeface
from pikprint.drawing.pictures.bitmaps import draw_packed, framed, packed, remembered
from pikprint.drawing.pictures.svg_painting import painted
from pikprint.drawing.pictures.svg_source import SvgSource
from pikprint.drawing.private import Document
from pikprint.drawing.rendering import Encoded, Picture, Rendering
from pikprint.files.folders import MOST_SVG
from pikprint.files.reading import too_large
from pikprint.messages import both, quoted, tr
from pikprint.problems import PikprintError, Problem, refuse
from pikprint.text.letters import clusters, named

LINE_ART_DPI = 600
"""At this, the steps of a thin line cannot be seen on paper."""
_MOST_ASPECT = 200
_MOST_SIDE = 6000


@contextmanager
def explained(asset: Asset) -> Iterator[None]:
    try:
        yield
    except (PikprintError, KeyboardInterrupt):
        raise
    except BaseException as error:  # A panic in resvg is no Exception.
        reason = error.args[0] if error.args and isinstance(error.args[0], str) else error
        message = tr("{name} cannot be read as SVG: {error}", name=quoted(asset.name), error=reason)
        raise refuse(message, tr("save it as a PNG instead"), asset.place) from None


def _drawn(source: SvgSource, width: int) -> Image.Image:
    """Its text is set in the shipped fonts, so that it is the same on every computer."""
    letters = set("".join(source.words))
    families = [family for family in SHIPPED if any(map(family.may_have, letters))]
    png = painted(source.text, width, families)
    return Image.open(io.BytesIO(png)).convert("RGBA")


@dataclass(frozen=True)
class Svg(Picture):
    @remembered
    def prepared(self, width: int, colour: bool) -> Encoded:
        with explained(self.asset):
            image = _drawn(SvgSource(self.asset, self.asset.read()), width)
            return packed(framed(image, self.framing), colour)

    def check(self) -> None:
        self.prepared(16, colour=True)

    def embed(self, document: Document, rendering: Rendering) -> str:
        wanted = rendering._replace(dpi=max(rendering.dpi, LINE_ART_DPI)).pixels
        width = min(wanted, round(_MOST_SIDE / max(1, self.aspect)))
        return draw_packed(document, self, self.prepared(width, rendering.colour), rendering)


@lru_cache(maxsize=2 * MOST_CARDS)
def _measures(asset: Asset) -> tuple[float, int]:
    data = asset.read()
    if len(data) > MOST_SVG:
        raise too_large(asset.name, MOST_SVG)
    with explained(asset):
        source = SvgSource(asset, data)
        width, height = source.size or _drawn(source, 1000).size
        if min(width, height) * _MOST_ASPECT <= max(width, height):
            raise ValueError(tr("it has no drawing with a size"))
    left_out, typeface = list(source.left_out), Typeface()
    letters = dict.fromkeys(
        one for words in source.words for one in clusters(" ".join(words.split()))
    )
    if lacking := [one for one in letters if not typeface.font_for(one, False)]:
        left_out.append(tr("letters such as {letter}", letter=named(lacking[0])))
    if left_out:
        message = tr(
            "{name} has {parts}, which pikprint cannot draw",
            name=quoted(asset.name),
            parts=both(left_out),
        )
        problem = Problem(asset.place, message, tr("save it as a PNG instead"))
        raise PikprintError([problem.naming_its_card()])
    return height / width, zlib.crc32(data)


def open_svg(asset: Asset) -> Svg:
    aspect, checksum = _measures(asset)
    return Svg(asset, aspect, clear=True, pixels=0, checksum=checksum)
