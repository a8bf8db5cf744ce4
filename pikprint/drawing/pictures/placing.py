"""Opens users' pictures, and places them without distortion."""

from dataclasses import replace
from itertools import product

from pikprint.cards import Asset
from pikprint.drawing.paths import box
from pikprint.drawing.pen import Pen
from pikprint.drawing.rendering import Picture
from pikprint.layout.geometry import MM_PER_INCH, Rect, Size
from pikprint.messages import by_front_end, quoted, tr
from pikprint.problems import Problem, at

MOST_CROP = 0.1
_OVERLAP = 0.15  # Mirrored copies tuck under the picture, so that no hairline shows between.


def open_picture(asset: Asset) -> Picture:
    with at(asset.place):
        if asset.name.casefold().endswith(".svg"):
            from pikprint.drawing.pictures.svg import open_svg

            return open_svg(asset)
        from pikprint.drawing.pictures.bitmaps import open_bitmap

        return open_bitmap(asset)


def check_whole(asset: Asset) -> None:
    """Refuse a picture that is damaged past its first bytes."""
    open_picture(asset).prepared(16, colour=True)


def _aspect(picture: Picture, turn: int) -> float:
    return 1 / picture.aspect if turn % 180 else picture.aspect


def _draw(pen: Pen, picture: Picture, width: float, turn: int) -> None:
    """`width` is as it is seen, once it is turned clockwise."""
    with pen.at(turn=-turn):
        pen.picture(picture, width / picture.aspect if turn % 180 else width)


def contained(asset: Asset, room: Rect, turn: int = 0) -> Rect:
    """Where the whole picture lies, as large as `room` allows."""
    aspect = _aspect(open_picture(asset), turn)
    width = min(room.width, room.height / aspect)
    return Rect.around(*room.centre, width, width * aspect)


def contain(pen: Pen, asset: Asset, room: Rect, turn: int = 0) -> None:
    with pen.at(*room.centre), pen.unmirrored():
        _draw(pen, open_picture(asset), contained(asset, room, turn).width, turn)


def _warn_of_cropping(pen: Pen, asset: Asset, aspect: float, size: Size, lost: float) -> None:
    message = tr(
        "{lost:.0%} of {name} is cropped, as it is not the card's shape",
        lost=lost,
        name=quoted(asset.name),
    )
    hint = tr("to choose what stays, crop it to the proportions {size}", size=size)
    if abs(aspect * size.height / size.width - 1) <= MOST_CROP:
        hint = by_front_end(
            tr("it fits on its side: add `turn: 90`"), tr("it fits on its side: turn it")
        )
    pen.warn(Problem(asset.place, message, hint))


def cover(
    pen: Pen,
    asset: Asset,
    size: Size,
    reach: float,
    turn: int = 0,
    own_bleed: float = 0,
    warn: bool = True,
) -> None:
    """Fill `size` round the origin, and `reach` past it. `own_bleed` of the picture lies outside.

    Past the picture's edges, mirror images fill the bleed.
    """
    picture = open_picture(asset)
    picture = replace(picture, square_corners=picture.clear)
    aspect, filled = _aspect(picture, turn), Rect.around(0, 0, *size).grown(own_bleed).size
    width = max(filled.width, filled.height / aspect)
    height = width * aspect
    if warn and (lost := 1 - filled.width * filled.height / (width * height)) > MOST_CROP:
        _warn_of_cropping(pen, asset, aspect, filled, lost)
    area = Rect.around(0, 0, *size).grown(reach)
    columns = (-1, 1, 0) if area.width > width + 1e-3 else (0,)
    rows = (-1, 1, 0) if area.height > height + 1e-3 else (0,)
    with pen.unmirrored():
        pen.clip(box(area))
        for column, row in product(columns, rows):
            mirror = (-1 if column else 1, -1 if row else 1)
            with pen.at(column * (width - _OVERLAP), row * (height - _OVERLAP), mirror=mirror):
                _draw(pen, picture, width, turn)


def likely_bleed(asset: Asset, card: Size) -> str | None:
    """Print shops' templates come at 300 or 600 dpi, with one of two bleeds."""
    picture = open_picture(asset)
    for (name, bleed), dpi in product({"0.125in": 3.175, "3mm": 3}.items(), (300, 600)):
        width, height = ((side + 2 * bleed) / MM_PER_INCH * dpi for side in card)
        across, down = picture.pixels, picture.pixels * picture.aspect
        if max(abs(across - width), abs(down - height)) < dpi / 120:
            return name
    return None
