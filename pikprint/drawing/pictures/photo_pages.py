"""The pages of a photo or a scan, upright, with their true resolution if they have one."""

import io
from collections.abc import Iterator
from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image

from pikprint.cards import Asset
from pikprint.drawing.pictures.decoding import MOST_PIXELS, normalised, opened
from pikprint.drawing.rendering import JPEG, Encoded
from pikprint.files.seals import seal
from pikprint.messages import quoted, tr
from pikprint.problems import refuse

MOST_PAGES = 100
_LEAST_SCAN_DPI = 100
_PDF_DPI = 400
_POINTS_PER_INCH = 72

Rgb = NDArray[np.uint8]
"""Rows by columns by red, green and blue."""


class PhotoPage(NamedTuple):
    pixels: Rgb
    dpi: float | None


def _scan_dpi(image: Image.Image) -> float | None:
    """A camera writes a resolution too, which means nothing."""
    taken = image.getexif().get_ifd(ExifTags.IFD.Exif)
    if ExifTags.Base.FocalLength in taken or ExifTags.Base.ExposureTime in taken:
        return None
    across, down = map(float, image.info.get("dpi", (0, 0)))
    return across if across >= _LEAST_SCAN_DPI and abs(across - down) < 1 else None


def _wanted_pages(asset: Asset, count: int, only: int | None) -> range:
    if count > MOST_PAGES:
        message = tr(
            "{name} has more than the limit of {most} pages",
            name=quoted(asset.name),
            most=MOST_PAGES,
        )
        raise refuse(message, tr("split it in two"))
    return range(count) if only is None else range(count)[only : only + 1]


def _on_white(image: Image.Image) -> Rgb:
    if image.mode == "RGBA":
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    return np.asarray(image if image.mode == "RGB" else image.convert("RGB"))


def _pdf_pages(asset: Asset, data: bytes, only: int | None) -> Iterator[PhotoPage]:
    from pypdfium2 import PdfiumError

    from pikprint.drawing.raster import page_sizes, render

    try:
        sizes = page_sizes(data, MOST_PAGES + 1)
    except PdfiumError as error:
        raise refuse(
            tr("{name} is damaged: {error}", name=quoted(asset.name), error=error),
            tr("copy the file again, or save it anew"),
        ) from None
    for page in _wanted_pages(asset, len(sizes), only):
        width, height = sizes[page]
        scale = min(_PDF_DPI / _POINTS_PER_INCH, sqrt(MOST_PIXELS / 4 / (width * height)))
        size = max(1, round(width * scale)), max(1, round(height * scale))
        (bitmap,) = render(data, [page], size)
        yield PhotoPage(np.asarray(bitmap), scale * _POINTS_PER_INCH)


def photo_pages(
    asset: Asset, only: int | None = None, enough: int | None = None
) -> Iterator[PhotoPage]:
    """Every page, or `only` that one. A JPEG may be reduced to `enough` pixels along it."""
    data = asset.read()
    if b"%PDF-" in data[:1024]:
        yield from _pdf_pages(asset, data, only)
        return
    with opened(asset, data, strictly=False) as image:
        # A phone's further frames are previews and depth maps.
        count = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
    for page in _wanted_pages(asset, count, only):
        with opened(asset, data) as image:
            if page:
                image.seek(page)
            if enough:
                width, height = (side * enough // max(image.size) or 1 for side in image.size)
                image.draft(None, (width, height))
            dpi, pixels = _scan_dpi(image), _on_white(normalised(image))
        yield PhotoPage(pixels, dpi)


def as_printed(pixels: Rgb, turn: int, size: tuple[int, int]) -> Rgb:
    """Turned clockwise by that many degrees, and stretched to `size`."""
    return np.asarray(Image.fromarray(pixels).rotate(-turn, expand=True).resize(size))


def array_as_jpeg(pixels: Rgb, longest: int | None = None) -> Encoded:
    """With no notes. A card's own is sealed, and one that is only shown is reduced."""
    image, file = Image.fromarray(pixels), io.BytesIO()
    if longest:
        image.thumbnail((longest, longest))
        image.save(file, "JPEG", quality=85)
        return Encoded(file.getvalue(), JPEG)
    image.save(file, "JPEG", quality=95, subsampling=0)
    return Encoded(file.getvalue() + seal(file.getvalue(), 0), JPEG)
