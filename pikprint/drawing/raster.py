"""PDF pages as pixels."""

from __future__ import annotations

import io
import threading
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing

import pypdfium2
from PIL import Image

from pikprint.seals import SEAL_LENGTH, seal

Raster = Image.Image
_PNG_END = 12

_LOCK = threading.Lock()  # PDFium is not thread-safe, even on different documents.


def render_to_width(pdf: bytes, page: int, width: int) -> Raster:
    with _LOCK, closing(pypdfium2.PdfDocument(pdf)) as document:
        across, down = document.get_page_size(page)
    # A long strip of paper is held to twice that in height.
    scale = width / max(across, down / 2)
    (image,) = render(pdf, [page], (round(across * scale), round(down * scale)))
    return image


def render(
    pdf: bytes, pages: Iterable[int], size: tuple[int, int], clear: bool = False
) -> Iterator[Raster]:
    """Each page at just `size` pixels, on white unless `clear`."""
    with _LOCK:
        document = pypdfium2.PdfDocument(pdf)
    try:
        for index in pages:
            with _LOCK, closing(document[index]) as page:
                bitmap = pypdfium2.PdfBitmap.new_native(*size, pypdfium2.raw.FPDFBitmap_BGRA)
                bitmap.fill_rect((255, 255, 255, 0 if clear else 255), 0, 0, *size)
                pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, 0)
                image = bitmap.to_pil().convert("RGBA" if clear else "RGB")
                bitmap.close()
            yield image
    finally:
        with _LOCK:
            document.close()


def as_jpeg(image: Raster) -> bytes:
    file = io.BytesIO()
    image.save(file, "JPEG", quality=90, subsampling=0)
    return file.getvalue()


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
    width, height = cell
    sheet = Image.new("RGB", (columns * width, rows * height), "white")
    for slot, image in enumerate(images):
        row, column = divmod(slot, columns)
        sheet.paste(image, (column * width, row * height))
    return sheet
