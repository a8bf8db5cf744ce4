"""PDF pages as pixels."""

from __future__ import annotations

import io
import struct
import sys
import threading
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from typing import TYPE_CHECKING, NamedTuple, cast

from pikprint.drawing.rendering import JPEG, PNG, Encoded
from pikprint.files.seals import SEAL_LENGTH, seal

if TYPE_CHECKING:
    import pypdfium2
    from PIL.Image import Image as Raster
else:
    Raster = object

__all__ = [
    "Raster",
    "as_png",
    "for_screen",
    "page_sizes",
    "render",
    "render_to_width",
    "tiled",
]

_PNG_START = b"\x89PNG\r\n\x1a\n"
_PNG_END = 12

_LOCK = threading.Lock()  # PDFium is not thread-safe, even on different documents.


class _Pixels(NamedTuple):
    """As much of Pillow's image as a preview needs. Each row is RGB."""

    rows: list[bytes]

    def crop(self, box: tuple[int, int, int, int]) -> _Pixels:
        left, top, right, bottom = box
        return _Pixels([row[3 * left : 3 * right] for row in self.rows[top:bottom]])

    def as_png(self) -> bytes:
        chunks = (
            b"IHDR" + struct.pack(">II5B", len(self.rows[0]) // 3, len(self.rows), 8, 2, 0, 0, 0),
            b"IDAT" + zlib.compress(b"\0".join([b"", *self.rows]), level=1),
            b"IEND",
        )
        return _PNG_START + b"".join(
            (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) for chunk in chunks
        )


def _has_pillow() -> bool:
    """A browser loads it only for the user's first picture, and may have none."""
    return sys.platform != "emscripten" or "PIL.Image" in sys.modules


def _document(pdf: bytes) -> pypdfium2.PdfDocument:
    import pypdfium2  # A browser fetches it only once a picture is wanted.

    return pypdfium2.PdfDocument(pdf)


def _image(page: pypdfium2.PdfPage, size: tuple[int, int]) -> Raster:
    import pypdfium2

    with closing(pypdfium2.PdfBitmap.new_native(*size, pypdfium2.raw.FPDFBitmap_BGRA)) as bitmap:
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, *size)
        pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, 0)
        return cast(Raster, bitmap.to_pil().convert("RGB"))


def _pixels(page: pypdfium2.PdfPage, size: tuple[int, int]) -> Raster:
    import pypdfium2

    raw = pypdfium2.raw
    with closing(pypdfium2.PdfBitmap.new_native(*size, raw.FPDFBitmap_BGR)) as bitmap:
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, *size)
        raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, raw.FPDF_REVERSE_BYTE_ORDER)
        data, stride = bytes(bitmap.buffer), bitmap.stride
    rows = [data[start : start + 3 * size[0]] for start in range(0, len(data), stride)]
    return cast(Raster, _Pixels(rows))


def keywords_of(pdf: bytes) -> str | None:
    """None if it cannot be read as a PDF."""
    from pypdfium2 import PdfiumError

    with _LOCK, suppress(PdfiumError), closing(_document(pdf)) as document:
        return str(document.get_metadata_value("Keywords"))
    return None


def page_sizes(pdf: bytes, most: int) -> list[tuple[float, float]]:
    """Of the first `most` pages, in points."""
    with _LOCK, closing(_document(pdf)) as document:
        return [document.get_page_size(page) for page in range(min(most, len(document)))]


def render_to_width(pdf: bytes, page: int, width: int) -> Raster:
    with _LOCK, closing(_document(pdf)) as document:
        across, down = document.get_page_size(page)
    # A long strip of paper is held to twice that in height.
    scale = width / max(across, down / 2)
    (image,) = render(pdf, [page], (round(across * scale), round(down * scale)))
    return image


def render(pdf: bytes, pages: Iterable[int], size: tuple[int, int]) -> Iterator[Raster]:
    """Each page at just `size` pixels, on white."""
    with _LOCK:
        document = _document(pdf)
    try:
        for index in pages:
            with _LOCK, closing(document[index]) as page:
                image = _image(page, size) if _has_pillow() else _pixels(page, size)
            yield image
    finally:
        with _LOCK:
            document.close()


def for_screen(image: Raster) -> Encoded:
    """A JPEG; or with no Pillow to make one, a PNG."""
    if isinstance(image, _Pixels):
        return Encoded(image.as_png(), PNG)
    file = io.BytesIO()
    image.save(file, "JPEG", quality=90, subsampling=0)
    return Encoded(file.getvalue(), JPEG)


def as_png(image: Raster, dpi: float) -> bytes:
    """Sealed, in a comment just before its end."""
    file = io.BytesIO()
    image.save(file, "PNG", dpi=(dpi, dpi), compress_level=4)
    head, end = file.getvalue()[:-_PNG_END], file.getvalue()[-_PNG_END:]
    kind = b"tEXtComment\0"
    length = len(kind) - 4 + SEAL_LENGTH
    head += length.to_bytes(4) + kind
    mark = seal(head, 4 + _PNG_END)
    return head + mark + zlib.crc32(kind + mark).to_bytes(4) + end


def tiled(images: Iterable[Raster], cell: tuple[int, int], columns: int, rows: int) -> Raster:
    """In reading order, with no gaps."""
    from PIL import Image

    width, height = cell
    sheet = Image.new("RGB", (columns * width, rows * height), "white")
    for slot, image in enumerate(images):
        row, column = divmod(slot, columns)
        sheet.paste(image, (column * width, row * height))
    return sheet
