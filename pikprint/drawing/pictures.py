"""Opens users' pictures, and places them without distortion."""

from __future__ import annotations

from dataclasses import replace
from itertools import product

from pikprint.cards import Asset
from pikprint.drawing.paths import box
from pikprint.drawing.pen import Pen
from pikprint.drawing.picture import Picture
from pikprint.layout.geometry import Rect, Size
from pikprint.messages import quoted, tr
from pikprint.problems import Problem, at

MOST_CROP = 0.1
_OVERLAP = 0.15  # Mirrored copies tuck under the picture, so that no hairline shows between.


def open_picture(asset: Asset) -> Picture:
    with at(asset.place):
        if asset.name.casefold().endswith(".svg"):
            from pikprint.drawing.svg import open_svg

            picture: Picture = open_svg(asset)
        else:
            from pikprint.drawing.bitmaps import open_bitmap

            picture = open_bitmap(asset)
    # A remembered picture may have come under another name, from another line.
    return replace(picture, asset=asset)


def contain(pen: Pen, asset: Asset, room: Rect) -> None:
    """The whole picture, as large as `room` allows."""
    picture = open_picture(asset)
    with pen.at(*room.centre):
        pen.picture(picture, min(room.width, room.height / picture.aspect))


def cover(pen: Pen, asset: Asset, size: Size, reach: float) -> None:
    """Fill a card round the origin. Past the picture's edges, mirror images fill the bleed."""
    picture = open_picture(asset)
    width = max(size.width, size.height / picture.aspect)
    height = width * picture.aspect
    if (lost := 1 - size.width * size.height / (width * height)) > MOST_CROP:
        message = tr(
            "{lost:.0%} of {name} is cropped, as it is not the card's shape",
            lost=lost,
            name=quoted(asset.name),
        )
        hint = tr("to choose what stays, crop it to the proportions {size}", size=size)
        pen.warn(Problem(asset.place, message, hint))
    area = Rect.around(0, 0, *size).grown(reach)
    columns = (-1, 1, 0) if area.width > width + 1e-3 else (0,)
    rows = (-1, 1, 0) if area.height > height + 1e-3 else (0,)
    with pen.at():
        pen.clip(box(area))
        for column, row in product(columns, rows):
            mirror = (-1 if column else 1, -1 if row else 1)
            with pen.at(column * (width - _OVERLAP), row * (height - _OVERLAP), mirror=mirror):
                pen.picture(picture, width)
