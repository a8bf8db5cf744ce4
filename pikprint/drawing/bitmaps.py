"""Photographs and scans, made upright, 8-bit and sRGB, at no more pixels than print."""

from __future__ import annotations

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from PIL import ExifTags, Image, ImageCms, ImageOps, UnidentifiedImageError
from reportlab.lib.utils import ImageReader

from pikprint.cards import Asset
from pikprint.drawing.picture import DPI, LEAST_DPI, Picture
from pikprint.messages import quoted, tr
from pikprint.problems import PikprintError, Problem, refuse

MOST_PIXELS = 120_000_000
_FORMATS = ["PNG", "JPEG", "WEBP", "TIFF", "GIF", "BMP"]
_SAVE_AS = tr("save it as PNG, JPEG, WebP, TIFF or SVG")


def _too_many_pixels(asset: Asset) -> Exception:
    message = tr(
        "{name} has more than the limit of {most} megapixels",
        name=quoted(asset.name),
        most=MOST_PIXELS // 10**6,
    )
    return refuse(message, tr("scale it down; a card needs about one megapixel"), asset.place)


@cache
def _formats() -> list[str]:
    try:
        from pillow_heif import register_heif_opener
    except ImportError:
        return _FORMATS
    register_heif_opener()
    return [*_FORMATS, "HEIF"]


def _not_a_picture(asset: Asset) -> Exception:
    name = quoted(asset.name)
    if asset.name.casefold().endswith((".heic", ".heif")) and "HEIF" not in _formats():
        return refuse(
            tr("{name} is a HEIC photo, which needs pikprint's `heic` extra", name=name),
            tr("save it as JPEG, or add the extra: pipx inject pikprint pillow-heif"),
            asset.place,
        )
    return refuse(tr("{name} is not a picture", name=name), _SAVE_AS, asset.place)


@contextmanager
def _opened(asset: Asset) -> Iterator[Image.Image]:
    data = asset.read()
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(data), formats=_formats()) as image,
        ):
            if image.width * image.height > MOST_PIXELS:
                raise _too_many_pixels(asset)
            yield image
    except PikprintError:
        raise
    except Image.DecompressionBombError:
        raise _too_many_pixels(asset) from None
    except UnidentifiedImageError:
        raise _not_a_picture(asset) from None
    except Exception as error:  # Pillow has no one error for a damaged file.
        message = tr("{name} is damaged: {error}", name=quoted(asset.name), error=error)
        raise refuse(message, _SAVE_AS, asset.place) from None


def _eight_bit(image: Image.Image) -> Image.Image:
    if image.mode.startswith(("I", "F")):
        # Pillow clips deep greys, where it should scale them.
        white = 1.0 if image.mode == "F" else 65535
        return image.convert("F").point(lambda value: value * (255 / white)).convert("L")
    if image.has_transparency_data:
        return image.convert("RGBA")
    return image if image.mode in ("L", "CMYK", "LAB") else image.convert("RGB")


def _srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile and image.mode != "L":
        # A profile that does not suit its picture is common, and viewers ignore it too.
        with suppress(ImageCms.PyCMSError):
            target = ImageCms.createProfile("sRGB")
            return (
                ImageCms.profileToProfile(image, io.BytesIO(profile), target, outputMode=mode)
                or image
            )
    return image if image.mode == "L" else image.convert(mode)


def packed(image: Image.Image, colour: bool) -> bytes:
    """Photographs as JPEG; drawings, and whatever has clear parts, without loss."""
    clear = image.mode == "RGBA" and image.getchannel("A").getextrema() != (255, 255)
    if not colour:
        image = image.convert("LA" if clear else "L")
    image = image.convert("RGBA" if clear else "L" if image.mode == "L" else "RGB")
    file = io.BytesIO()
    if clear or image.getcolors(200 if image.mode == "L" else 4096):
        image.save(file, "PNG", compress_level=1)
    else:
        image.save(file, "JPEG", quality=92, subsampling=0)
    return file.getvalue()


def draw_packed(canvas: Any, data: bytes, aspect: float) -> None:
    canvas.drawImage(ImageReader(io.BytesIO(data)), -0.5, -aspect / 2, 1, aspect, mask="auto")


@lru_cache(maxsize=80)
def _prepared(bitmap: Bitmap, width: int, colour: bool) -> bytes:
    size = width, max(1, round(width * bitmap.aspect))
    with _opened(bitmap.asset) as image:
        profile = image.info.get("icc_profile")
        image.draft(None, (max(size), max(size)))
        ImageOps.exif_transpose(image, in_place=True)
        small = _eight_bit(image).resize(size, Image.Resampling.LANCZOS, reducing_gap=3)
        return packed(_srgb(small, profile), colour)


@dataclass(frozen=True)
class Bitmap(Picture):
    pixels: int
    """Across, once upright."""

    def embed(self, canvas: Any, width: float, colour: bool) -> list[Problem]:
        wanted = max(1, round(width / 25.4 * DPI))
        draw_packed(canvas, _prepared(self, min(wanted, self.pixels), colour), self.aspect)
        if (dpi := round(self.pixels / width * 25.4)) >= LEAST_DPI:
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


@lru_cache(maxsize=1024)
def open_bitmap(asset: Asset) -> Bitmap:
    with _opened(asset) as image:
        width, height = image.size
        # Pillow's TIFF reader has already turned the size.
        if image.format != "TIFF" and image.getexif().get(ExifTags.Base.Orientation) in range(5, 9):
            width, height = height, width
    return Bitmap(asset, height / width, width)
