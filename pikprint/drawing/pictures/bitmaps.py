"""Bitmaps in a PDF: a JPEG as it is where that will do, else at no more pixels than print."""

import io
import zlib
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from cachetools import LRUCache, cached
from PIL import Image

from pikprint.cards import MOST_CARDS, Asset
from pikprint.colours import Colour, Yellowing
from pikprint.drawing.paths import exactly
from pikprint.drawing.pictures.decoding import (
    JPEGS,
    explained,
    is_sideways,
    is_srgb,
    normalised,
    opened,
    orientation,
)
from pikprint.drawing.pictures.edges import cropped, painted_corners, surround, with_square_corners
from pikprint.drawing.pictures.jpeg import bare_jpeg, fits_in_a_pdf, read_strictly
from pikprint.drawing.private import Document
from pikprint.drawing.rendering import JPEG, LEAST_DPI, PNG, Encoded, Framing, Picture, Rendering
from pikprint.files.reading import MB
from pikprint.layout.geometry import MM_PER_INCH
from pikprint.messages import quoted, tr
from pikprint.problems import Problem

_MOST_SURPLUS = 1.5
"""A JPEG with up to so many times the pixels needed across is not worth compressing again."""

remembered = cached(LRUCache[Any, Encoded](30 * MB, getsizeof=len))
"""The studio draws the same pictures again after each change."""


def framed(image: Image.Image, framing: Framing) -> Image.Image:
    return cropped(with_square_corners(image) if framing.square_corners else image, framing)


def packed(image: Image.Image, colour: bool) -> Encoded:
    """Photographs as JPEG; drawings, and whatever has clear parts, without loss."""
    clear = image.mode == "RGBA" and image.getchannel("A").getextrema() != (255, 255)
    if not colour:
        image = image.convert("LA" if clear else "L")
    image = image.convert("RGBA" if clear else "L" if image.mode == "L" else "RGB")
    file = io.BytesIO()
    if clear or image.getcolors(200 if image.mode == "L" else 4096):
        image.save(file, "PNG", compress_level=1)
        return Encoded(file.getvalue(), PNG)
    image.save(file, "JPEG", quality=92, subsampling=0)
    return Encoded(file.getvalue(), JPEG)


def _yellowed(data: bytes, yellowing: Yellowing) -> Encoded:
    tables = zip(*(yellowing(Colour(*[level / 255] * 3)) for level in range(256)), strict=True)
    levels = [round(255 * part) for table in tables for part in table]
    return packed(
        Image.open(io.BytesIO(data)).convert("RGBA").point([*levels, *range(256)]), colour=True
    )


@lru_cache(maxsize=1)
def _decoded(data: bytes) -> Image.Image:
    """A picture's corners are looked at, and then its edges."""
    return Image.open(io.BytesIO(data))


def draw_packed(document: Document, picture: Picture, data: Encoded, rendering: Rendering) -> str:
    framing = picture.framing
    data = _yellowed(data, rendering.yellowing) if rendering.yellowing else data
    whole = document.bitmap(_decoded(data)) if data.kind == PNG else document.jpeg(data)
    placed = [(whole, picture.part(framing.kept))]
    if framing.continues:
        edges = surround(_decoded(data), framing, picture.aspect, rendering.width)
        placed += [(document.bitmap(piece), place) for piece, place in edges]
    return "\n".join(
        f"q {exactly(at.width, 0, 0, at.height, at.left, at.bottom)} cm {image} Q"
        for image, at in placed
    )


@lru_cache(maxsize=2 * MOST_CARDS)
def _check_whole(asset: Asset) -> None:
    data = asset.read()
    with opened(asset, data, strictly=False) as image:
        if not (image.format in JPEGS and read_strictly(bare_jpeg(data) or data, image.mode)):
            image.draft("L", (1, 1))  # Even the smallest draft reads all of the file.
            image.load()


@dataclass(frozen=True)
class Bitmap(Picture):
    ready: str | None
    """Its mode, if it is a JPEG that prints rightly as it is stored."""

    def check(self) -> None:
        _check_whole(self.asset)

    def _unchanged(self) -> Encoded | None:
        bare = bare_jpeg(self.asset.read())
        if not (bare and fits_in_a_pdf(bare)):
            return None
        with explained(self.asset):
            if not read_strictly(bare, str(self.ready)):
                self.check()
        if self.framing.square_corners and painted_corners(_decoded(bare)):
            return None
        return Encoded(bare, JPEG)

    @remembered
    def prepared(self, width: int, colour: bool) -> Encoded:
        with opened(self.asset, self.asset.read()) as image:
            small = normalised(image, (width, max(1, round(width * self.aspect))))
            return packed(framed(small, self.framing), colour)

    def embed(self, document: Document, rendering: Rendering) -> str:
        wanted, colour = rendering.pixels, rendering.colour
        will_do = (
            self.ready in (("L", "RGB") if colour else ("L",))
            and self.pixels <= wanted * _MOST_SURPLUS
            and not self.framing.crops
        )
        data = (will_do and self._unchanged()) or self.prepared(min(wanted, self.pixels), colour)
        return draw_packed(document, self, data, rendering)

    def warnings(self, rendering: Rendering) -> list[Problem]:
        if (dpi := round(self.pixels / rendering.width * MM_PER_INCH)) >= LEAST_DPI:
            return []
        message = tr(
            "{name} prints at {dpi} dpi, and may look blurred",
            name=quoted(self.asset.name),
            dpi=dpi,
        )
        hint = tr("use a picture {pixels} pixels wide", pixels=rendering.pixels)
        return [Problem(self.asset.place, message, hint)]


@lru_cache(maxsize=2 * MOST_CARDS)
def _measures(asset: Asset) -> tuple[float, bool, int, int, str | None]:
    data = asset.read()
    with opened(asset, data, strictly=False) as image:
        width, height = image.size[::-1] if is_sideways(image) else image.size
        ready = image.format in JPEGS and orientation(image) == 1 and is_srgb(image)
        mode = image.mode if ready else None
        return height / width, image.has_transparency_data, width, zlib.crc32(data), mode


def open_bitmap(asset: Asset) -> Bitmap:
    return Bitmap(asset, *_measures(asset))
