"""Opens photographs and scans, and makes them upright, 8-bit and sRGB."""

import io
import operator
import warnings
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from functools import cache, lru_cache
from itertools import chain, product
from typing import Any

from PIL import ExifTags, Image, ImageFilter, ImageOps, UnidentifiedImageError, features

from pikprint.cards import Asset
from pikprint.colours import encoded, linear
from pikprint.drawing.pictures.jpeg import bare_jpeg, read_strictly
from pikprint.messages import by_front_end, quoted, tr
from pikprint.problems import PikprintError, refuse

MOST_PIXELS = 120_000_000
_FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "GIF", "BMP", "AVIF")
JPEGS = ("JPEG", "MPO")
_SAME_COLOUR = 2
"""Of 255. Makers' sRGB profiles differ by so much."""
_SAVE_AS = tr("save it as PNG, JPEG, WebP, TIFF or SVG")
# From linear light with the primaries that a HEIC photo names by number, to linear sRGB.
_PRIMARIES = {
    12: ((1.2249, -0.2249, 0), (-0.0421, 1.0421, 0), (-0.0196, -0.0786, 1.0983)),  # Display P3
    9: (
        (1.6605, -0.5876, -0.0728),
        (-0.1246, 1.1329, -0.0083),
        (-0.0182, -0.1006, 1.1187),
    ),  # BT.2020
}

stand_in: Callable[[bytes], bytes] | None = None
"""A browser's own decoder, for the formats its Pillow lacks. Gives a PNG, a JPEG or nothing."""


def _too_many_pixels(asset: Asset) -> Exception:
    message = tr(
        "{name} has more than the limit of {most} megapixels",
        name=quoted(asset.name),
        most=MOST_PIXELS // 10**6,
    )
    return refuse(message, tr("scale it down; a card needs about one megapixel"), asset.place)


def _heic(asset: Asset, data: bytes) -> Image.Image:
    if stand_in and (decoded := stand_in(data)):
        return Image.open(io.BytesIO(decoded))
    name = quoted(asset.name)
    try:
        from pillow_heif import register_heif_opener
    except ImportError:
        if not asset.name.casefold().endswith((".heic", ".heif")):
            raise UnidentifiedImageError from None
        hint = tr(
            "save it as JPEG, or install pikprint again with `uv tool install`, adding `--with "
            "pillow-heif`"
        )
        message = tr("{name} is a HEIC photo, which needs pikprint's `heic` extra", name=name)
        raise refuse(message, by_front_end(hint, tr("save it as JPEG")), asset.place) from None
    register_heif_opener()
    return Image.open(io.BytesIO(data), formats=["HEIF"])


@contextmanager
def explained(asset: Asset) -> Iterator[None]:
    """Whatever goes wrong with the picture inside the `with` block becomes a problem."""
    try:
        yield
    except PikprintError:
        raise
    except Image.DecompressionBombError:
        raise _too_many_pixels(asset) from None
    except UnidentifiedImageError:
        raise refuse(
            tr("{name} is not a picture", name=quoted(asset.name)), _SAVE_AS, asset.place
        ) from None
    except Exception as error:  # Pillow has no one error for a damaged file.
        message = tr("{name} is damaged: {error}", name=quoted(asset.name), error=error)
        raise refuse(message, tr("copy the file again, or save it anew"), asset.place) from None


@contextmanager
def opened(asset: Asset, data: bytes, strictly: bool = True) -> Iterator[Image.Image]:
    with explained(asset), warnings.catch_warnings(action="ignore"):
        try:
            image: Image.Image = Image.open(io.BytesIO(data), formats=_FORMATS)
        except UnidentifiedImageError:
            image = _heic(asset, data)
        if image.width * image.height > MOST_PIXELS:
            raise _too_many_pixels(asset)
        if strictly and image.format in JPEGS:
            read_strictly(bare_jpeg(data) or data, image.mode)
        with closing(image):
            yield image


def _eight_bit(image: Image.Image) -> Image.Image:
    if image.mode.startswith(("I", "F")):
        # Pillow clips deep greys, where it should scale them.
        white = 1.0 if image.mode == "F" else 65535
        return image.convert("F").point(lambda value: value * (255 / white)).convert("L")
    if image.has_transparency_data:
        return image.convert("RGBA")
    return image if image.mode in ("L", "CMYK", "LAB", "RGB") else image.convert("RGB")


@cache
def _to_srgb(primaries: int) -> ImageFilter.Color3DLUT:
    def convert(*colour: float) -> tuple[float, ...]:
        light = [linear(part) for part in colour]
        mixed = (sum(map(operator.mul, row, light)) for row in _PRIMARIES[primaries])
        return tuple(encoded(min(1, max(0, part))) for part in mixed)

    return ImageFilter.Color3DLUT.generate(33, convert)


def _srgb(image: Image.Image, notes: Mapping[Any, Any]) -> Image.Image:
    mode = image.mode if image.mode in ("L", "RGBA") else "RGB"
    # A browser's Pillow has no colour management.
    if (profile := notes.get("icc_profile")) and features.check_module("littlecms2"):
        from PIL import ImageCms

        # A profile that does not suit its picture is common, and viewers ignore it too.
        with suppress(ImageCms.PyCMSError):
            target = ImageCms.createProfile("sRGB")
            colours = "RGBA" if mode == "RGBA" else "RGB"
            true = ImageCms.profileToProfile(image, io.BytesIO(profile), target, outputMode=colours)
            return (true or image).convert("L") if mode == "L" else true or image
    elif profile and image.mode not in ("L", "LAB"):
        from pikprint.drawing.pictures.profiles import in_srgb

        return in_srgb(image, profile)
    primaries = (notes.get("nclx_profile") or {}).get("color_primaries")
    image = image if image.mode == mode else image.convert(mode)
    return image.filter(_to_srgb(primaries)) if primaries in _PRIMARIES and mode != "L" else image


@lru_cache(maxsize=16)
def _changes_nothing(profile: bytes, mode: str) -> bool:
    levels = bytes(chain(*product(range(0, 256, 51), repeat=3)))
    trial = Image.frombytes("RGB", (len(levels) // 3, 1), levels).convert(mode)
    converted = _srgb(trial, {"icc_profile": profile}).tobytes()
    return all(abs(a - b) <= _SAME_COLOUR for a, b in zip(trial.tobytes(), converted, strict=True))


def is_srgb(image: Image.Image) -> bool:
    """By what its profile does to colours. Many that are not sRGB have that in their names."""
    profile = image.info.get("icc_profile")
    return image.mode in ("L", "RGB") and (not profile or _changes_nothing(profile, image.mode))


def normalised(image: Image.Image, size: tuple[int, int] | None = None) -> Image.Image:
    """`size` is the upright one. Without it, the result may be `image` itself."""
    notes = dict(image.info)
    if size:
        image.draft(None, size[::-1] if is_sideways(image) else size)
    ImageOps.exif_transpose(image, in_place=True)
    plain = _eight_bit(image)
    if size:
        plain = plain.resize(size, Image.Resampling.LANCZOS, reducing_gap=3)
    result = _srgb(plain, notes)
    result.info = {}
    return result


def orientation(image: Image.Image) -> int:
    """As EXIF numbers it."""
    return int(image.getexif().get(ExifTags.Base.Orientation) or 1)


def is_sideways(image: Image.Image) -> bool:
    # Pillow's TIFF reader has already turned the size.
    return image.format != "TIFF" and orientation(image) in range(5, 9)
