"""The pages of a photo or a scan, upright, with their true resolution if they have one."""

import io
from collections.abc import Iterator
from contextlib import closing
from math import sqrt
from typing import Any, NamedTuple

from PIL import ExifTags, Image

from pikprint.cards import Asset
from pikprint.drawing.decoding import MOST_PIXELS, normalised, opened
from pikprint.drawing.raster import render
from pikprint.messages import quoted, tr
from pikprint.problems import refuse
from pikprint.seals import seal

MOST_PAGES = 100
_LEAST_SCAN_DPI = 100
_PDF_DPI = 400


class PhotoPage(NamedTuple):
    image: Image.Image
    dpi: float | None


def _too_many(asset: Asset) -> Exception:
    return refuse(
        tr(
            "{name} has more than the limit of {most} pages",
            name=quoted(asset.name),
            most=MOST_PAGES,
        ),
        tr("split it in two"),
    )


def _scan_dpi(image: Image.Image) -> float | None:
    """A camera writes a resolution too, which means nothing."""
    taken = image.getexif().get_ifd(ExifTags.IFD.Exif)
    across, down = map(float, image.info.get("dpi", (0, 0)))
    by_a_camera = ExifTags.Base.FocalLength in taken or ExifTags.Base.ExposureTime in taken
    return (
        across if across >= _LEAST_SCAN_DPI and abs(across - down) < 1 and not by_a_camera else None
    )


def _pdf_pages(asset: Asset, data: bytes, only: int | None) -> Iterator[PhotoPage]:
    import pypdfium2

    try:
        with closing(pypdfium2.PdfDocument(data)) as document:
            if len(document) > MOST_PAGES:
                raise _too_many(asset)
            sizes = [document.get_page_size(page) for page in range(len(document))]
    except pypdfium2.PdfiumError as error:
        raise refuse(
            tr("{name} is damaged: {error}", name=quoted(asset.name), error=error),
            tr("copy the file again, or save it anew"),
        ) from None
    for page, (width, height) in list(enumerate(sizes))[only : None if only is None else only + 1]:
        scale = min(_PDF_DPI / 72, sqrt(MOST_PIXELS / 4 / (width * height)))
        (bitmap,) = render(
            data, [page], (max(1, round(width * scale)), max(1, round(height * scale)))
        )
        yield PhotoPage(bitmap, scale * 72)


def photo_pages(asset: Asset, only: int | None = None) -> Iterator[PhotoPage]:
    """Every page, or `only` that one."""
    data = asset.read()
    if b"%PDF-" in data[:1024]:
        yield from _pdf_pages(asset, data, only)
        return
    with opened(asset, data) as image:
        # A phone's further frames are previews and depth maps.
        count = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
    if count > MOST_PAGES:
        raise _too_many(asset)
    for page in range(count)[only : None if only is None else only + 1]:
        with opened(asset, data) as image:
            if page:
                image.seek(page)
            dpi, upright = _scan_dpi(image), normalised(image)
        if upright.mode == "RGBA":
            upright = Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright)
        yield PhotoPage(upright if upright.mode == "RGB" else upright.convert("RGB"), dpi)


def array_as_jpeg(pixels: Any, longest: int | None = None) -> bytes:
    """With no notes. A card's own is sealed, and one that is only shown is reduced."""
    image, file = Image.fromarray(pixels), io.BytesIO()
    if longest:
        image.thumbnail((longest, longest))
        image.save(file, "JPEG", quality=85)
        return file.getvalue()
    image.save(file, "JPEG", quality=95, subsampling=0)
    return file.getvalue() + seal(file.getvalue(), 0)
