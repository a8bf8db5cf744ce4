"""Colour profiles for a browser, whose Pillow has no colour management. PDFium has."""

from functools import lru_cache
from itertools import product

from PIL import Image, ImageFilter

from pikprint.drawing.raster import render

_LEVELS = range(0, 256, 5)
_PAGE = b"""%%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Count 1/Kids[3 0 R]>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 1 1]/Contents 4 0 R
/Resources<</XObject<</I 5 0 R>>>>>> endobj
4 0 obj <</Length 5>> stream\n/I Do\nendstream endobj
5 0 obj <</Subtype/Image/Width %d/Height %d/BitsPerComponent 8/ColorSpace[/ICCBased 6 0 R]
/Length %d>> stream\n%b\nendstream endobj
6 0 obj <</N %d/Length %d>> stream\n%b\nendstream endobj
trailer <</Root 1 0 R>>
"""


def _shown(image: Image.Image, profile: bytes) -> Image.Image:
    data, bands = image.tobytes(), len(image.getbands())
    pdf = _PAGE % (*image.size, len(data), data, bands, len(profile), profile)
    (shown,) = render(pdf, [0], image.size)
    return shown


@lru_cache(maxsize=2)
def _table(profile: bytes) -> ImageFilter.Color3DLUT:
    """PDFium rounds the colours of a large RGB picture, so it converts only a grid of them."""
    steps = len(_LEVELS)
    grid = b"".join(bytes(colour[::-1]) for colour in product(_LEVELS, repeat=3))
    shown = _shown(Image.frombytes("RGB", (steps**2, steps), grid), profile)
    return ImageFilter.Color3DLUT(steps, [level / 255 for level in shown.tobytes()])


def in_srgb(image: Image.Image, profile: bytes) -> Image.Image:
    """`image` is RGB, RGBA or CMYK. A profile that does not suit it is ignored."""
    return _shown(image, profile) if image.mode == "CMYK" else image.filter(_table(profile))
