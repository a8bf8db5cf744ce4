"""SVG pictures, which stay vector art unless they have to be grey."""

from __future__ import annotations

import io
import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from reportlab.graphics import renderPDF
from reportlab.graphics.shapes import String
from svglib.svglib import svg2rlg

from pikprint.cards import Asset
from pikprint.drawing.bitmaps import draw_packed, packed
from pikprint.drawing.fonts import shipped_font
from pikprint.drawing.pdf import new_canvas
from pikprint.drawing.picture import DPI, Picture
from pikprint.drawing.typeface import Typeface
from pikprint.messages import both, quoted, tr
from pikprint.problems import Problem, refuse
from pikprint.reading.files import MB, too_large

MOST_SVG = 10 * MB
_DROPPED = {
    tr("filters"): rb"<(\w+:)?filter\b",
    tr("masks"): rb"<(\w+:)?mask\b",
    tr("patterns"): rb"<(\w+:)?pattern\b",
    tr("linked pictures"): rb"<(\w+:)?image\b[^>]{0,500}href=[\"'](?!data:)",
}
_AS_PNG = tr("save it as a PNG instead")

# What svglib logs is either reported as a problem here, or of no use to our users.
logging.getLogger("svglib").addHandler(logging.NullHandler())


def _strings(node: Any) -> Iterator[String]:
    if isinstance(node, String):
        yield node
    for child in getattr(node, "contents", ()):
        yield from _strings(child)


@dataclass(frozen=True)
class Svg(Picture):
    drawing: Any = field(compare=False)
    dropped: tuple[str, ...]

    def _draw(self, canvas: Any) -> None:
        canvas.translate(-0.5, -self.aspect / 2)
        canvas.scale(1 / self.drawing.width, 1 / self.drawing.width)
        renderPDF.draw(self.drawing, canvas, 0, 0)

    def alone(self) -> bytes:
        canvas = new_canvas((100, 100 * self.aspect))
        canvas.transform(100, 0, 0, 100, 50, 50 * self.aspect)
        self._draw(canvas)
        return bytes(canvas.getpdfdata())

    def embed(self, canvas: Any, width: float, colour: bool) -> list[Problem]:
        if colour:
            self._draw(canvas)
        else:
            from pikprint.drawing.raster import render

            across = width / 25.4 * DPI
            size = max(1, round(across)), max(1, round(across * self.aspect))
            (image,) = render(self.alone(), [0], size, clear=True)
            draw_packed(canvas, packed(image, colour), self.aspect)
        if not self.dropped:
            return []
        message = tr(
            "{name} has {dropped}, which are left out",
            name=quoted(self.asset.name),
            dropped=both(self.dropped),
        )
        return [
            Problem(self.asset.place, message, tr("if it looks wrong, save it as a PNG instead"))
        ]


@lru_cache(maxsize=16)
def open_svg(asset: Asset) -> Svg:
    data = asset.read()
    if len(data) > MOST_SVG:
        raise too_large(asset.name, MOST_SVG)
    try:
        # Given bytes and no path, svglib reads no other files.
        drawing: Any = svg2rlg(io.BytesIO(data))
        if drawing is None or min(drawing.width, drawing.height) <= 0 or b"<svg" not in data:
            raise ValueError("it has no drawing with a size")
        # Its own fonts could not be embedded.
        font = drawing.initialFontName = shipped_font(False).name
        for string in _strings(drawing):
            string.fontName = font
        dropped = tuple(name for name, pattern in _DROPPED.items() if re.search(pattern, data))
        svg = Svg(asset, drawing.height / drawing.width, drawing, dropped)
        svg.alone()
    except Exception as error:  # svglib has no one error for a damaged file.
        raise refuse(
            tr("{name} cannot be read as SVG: {error}", name=quoted(asset.name), error=error),
            _AS_PNG,
        ) from None
    Typeface().check(string.text for string in _strings(drawing))
    return svg
