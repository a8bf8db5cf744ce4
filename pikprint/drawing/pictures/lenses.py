"""What a photo's notes say of the lens that took it."""

from math import hypot

from PIL.ExifTags import IFD, Base

from pikprint.cards import Asset
from pikprint.drawing.pictures.decoding import opened

_FILM_DIAGONAL = hypot(36, 24)
"""Cameras state their focal length as if for 35 mm film."""


def focal_length(asset: Asset) -> float | None:
    """As a share of the photo's longer side."""
    with opened(asset, asset.read(), strictly=False) as image:
        stated = image.getexif().get_ifd(IFD.Exif).get(Base.FocalLengthIn35mmFilm)
        if not isinstance(stated, int) or stated <= 0:
            return None
        return stated / _FILM_DIAGONAL * hypot(*image.size) / max(image.size)
