"""Bitmaps in a PDF: a JPEG as it is where that will do, else at no more pixels than print."""

import io
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import Any, cast

from cachetools import LRUCache, cached
from PIL import Image
from reportlab.lib.utils import ImageReader

from pikprint.cards import MOST_CARDS, Asset
from pikprint.colours import Colour, Yellowing
from pikprint.drawing.pictures.decoding import is_sideways, is_srgb, normalised, opened, orientation
from pikprint.drawing.pictures.jpeg import bare_jpeg
from pikprint.drawing.private import Jpeg
from pikprint.drawing.rendering import JPEG, LEAST_DPI, PNG, Encoded, Picture, Rendering
from pikprint.files.reading import MB
from pikprint.layout.geometry import MM_PER_INCH
from pikprint.messages import quoted, tr
from pikprint.problems import Problem

_MOST_SURPLUS = 1.5
"""A JPEG with up to so many times the pixels needed across is not worth compressing again."""
_LARGEST_CORNER = 0.1
"""The radius of a rounded corner, as a share of the shorter side."""
_OPAQUE = 250

remembered = cached(LRUCache[Any, Encoded](60 * MB, getsizeof=len))
"""The studio draws the same pictures again after each change."""


def _with_square_corners(image: Image.Image) -> Image.Image:
    """Clear rounded corners would leave a white star where four cards or their bleeds meet."""
    width, height = image.size
    alpha, side = image.getchannel("A"), max(2, round(min(image.size) * _LARGEST_CORNER))
    corners = list(product((0, width - side), (0, height - side)))
    rest = alpha.copy()
    for x, y in corners:
        rest.paste(255, (x, y, x + side, y + side))
    # The outermost pixels may be softened.
    if min(image.size) < 20 or any(rest.crop((2, 2, width - 2, height - 2)).histogram()[:_OPAQUE]):
        return image
    ground = image.convert("RGB")
    for x, y in corners:
        inward = [(width - 1 - n if x else n, height - 1 - n if y else n) for n in range(side + 2)]
        solid = [point for point in inward if cast(int, alpha.getpixel(point)) >= _OPAQUE]
        point = solid[1] if len(solid) > 1 else solid[0]  # The first may be a blend.
        ground.paste(cast(Any, ground.getpixel(point)), (x, y, x + side, y + side))
    ground.paste(image, mask=alpha)
    return ground


def packed(image: Image.Image, colour: bool, square_corners: bool = False) -> Encoded:
    """Photographs as JPEG; drawings, and whatever has clear parts, without loss."""
    if square_corners and image.mode == "RGBA":
        image = _with_square_corners(image)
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


def draw_packed(canvas: Any, data: Encoded, aspect: float) -> None:
    image = ImageReader(io.BytesIO(data)) if data.kind == PNG else Jpeg(data)
    canvas.drawImage(image, -0.5, -aspect / 2, 1, aspect, mask="auto")


@dataclass(frozen=True)
class Bitmap(Picture):
    ready: str | None
    """Its mode, if it is a JPEG that prints rightly as it is stored."""

    def _unchanged(self) -> Encoded | None:
        data = self.asset.read()
        with opened(self.asset, data) as image:
            # Even the smallest draft reads all of the file, and so finds any damage.
            image.draft("L", (1, 1))
            image.load()
        return Encoded(bare, JPEG) if (bare := bare_jpeg(data)) else None

    @remembered
    def prepared(self, width: int, colour: bool) -> Encoded:
        with opened(self.asset, self.asset.read()) as image:
            small = normalised(image, (width, max(1, round(width * self.aspect))))
            return packed(small, colour, self.square_corners)

    def embed(self, canvas: Any, rendering: Rendering) -> list[Problem]:
        wanted, colour = rendering.pixels, rendering.colour
        will_do = (
            self.ready in (("L", "RGB") if colour else ("L",))
            and self.pixels <= wanted * _MOST_SURPLUS
        )
        data = (will_do and self._unchanged()) or self.prepared(min(wanted, self.pixels), colour)
        if rendering.yellowing:
            data = _yellowed(data, rendering.yellowing)
        draw_packed(canvas, data, self.aspect)
        if (dpi := round(self.pixels / rendering.width * MM_PER_INCH)) >= LEAST_DPI:
            return []
        message = tr(
            "{name} prints at {dpi} dpi, and may look blurred",
            name=quoted(self.asset.name),
            dpi=dpi,
        )
        return [
            Problem(
                self.asset.place, message, tr("use a picture {pixels} pixels wide", pixels=wanted)
            )
        ]


@lru_cache(maxsize=2 * MOST_CARDS)
def _measures(asset: Asset) -> tuple[float, bool, int, str | None]:
    with opened(asset, asset.read()) as image:
        width, height = image.size[::-1] if is_sideways(image) else image.size
        ready = image.format in ("JPEG", "MPO") and orientation(image) == 1 and is_srgb(image)
        return height / width, image.has_transparency_data, width, image.mode if ready else None


def open_bitmap(asset: Asset) -> Bitmap:
    return Bitmap(asset, *_measures(asset))
