"""Opens users' pictures, and places them without distortion."""

from dataclasses import replace
from math import pi

from pikprint.cards import Asset, Fitting
from pikprint.colours import BLACK
from pikprint.drawing.paths import box
from pikprint.drawing.pen import Pen
from pikprint.drawing.pictures.card_sizes import check_bleed
from pikprint.drawing.rendering import Framing, Picture
from pikprint.files.folders import is_svg
from pikprint.layout.geometry import Rect, Size
from pikprint.messages import by_front_end, quoted, tr
from pikprint.problems import Problem, at
from pikprint.text.markup import Figure

MOST_CROP = 0.1
_SLIVER = 0.02
"""So small a share of a picture is only hidden. To crop it would compress a JPEG again."""


def open_picture(asset: Asset) -> Picture:
    with at(asset.place):
        if is_svg(asset.name):
            from pikprint.drawing.pictures.svg import open_svg

            return open_svg(asset)
        from pikprint.drawing.pictures.bitmaps import open_bitmap

        return open_bitmap(asset)


def check_whole(asset: Asset) -> None:
    """Refuse a picture that is damaged past its first bytes."""
    open_picture(asset).check()


def _upright(size: Size, turn: int) -> Size:
    """A place's size, as the picture that is turned into it sees it."""
    return size.turned() if turn % 180 else size


def contained(asset: Asset, room: Rect, turn: int = 0) -> Rect:
    """Where the whole picture lies, as large as `room` allows."""
    if asset.figure:  # Its shape is known only when it is drawn.
        return room
    aspect, size = open_picture(asset).aspect, _upright(room.size, turn)
    width = min(size.width, size.height / aspect)
    return Rect.around(*room.centre, *_upright(Size(width, width * aspect), turn))


def _figure(pen: Pen, figure: Figure, room: Size) -> None:
    width, bottom, top, draw = pen.typeface.figure(figure, True)
    size = min(room.width / width, room.height / (top - bottom))
    with pen.at(-size * width / 2, -size * (top + bottom) / 2):
        draw(pen, size, BLACK)


def contain(pen: Pen, asset: Asset, room: Rect, turn: int = 0) -> None:
    if asset.figure:
        with pen.at(*room.centre), pen.unmirrored(), pen.at(turn=-turn):
            return _figure(pen, asset.figure, _upright(room.size, turn))
    width = _upright(contained(asset, room, turn).size, turn).width
    with pen.at(*room.centre), pen.unmirrored(), pen.at(turn=-turn):
        pen.picture(open_picture(asset), width)


def _grown(size: Size, by: float) -> Size:
    return Size(size.width + 2 * by, size.height + 2 * by)


def _draw(pen: Pen, picture: Picture, width: float, area: Size, turn: int) -> None:
    """`area` is all that shows, as the picture sees it."""
    with pen.unmirrored(), pen.at(turn=-turn):
        pen.clip(box(Rect.around(0, 0, *area)))
        pen.picture(picture, width)


def _framing(shown: Size, area: Size, radius: float = 0) -> Framing:
    """For a picture of the size `shown`, of which `area` is to be filled."""
    across, down = (round(wanted / side, 4) for wanted, side in zip(area, shown, strict=True))
    kept = tuple(share if share < 1 - _SLIVER else 1 for share in (across, down))
    corners = (4 - pi) * radius**2 / (shown.width * shown.height)
    return Framing(
        (kept[0], kept[1]), (across, down), radius / shown.width if corners > _SLIVER else 0
    )


def cover(
    pen: Pen,
    asset: Asset,
    size: Size,
    reach: float,
    turn: int = 0,
    own_bleed: float = 0,
    radius: float = 0,
) -> None:
    """Fill `size` round the origin, and `reach` past it. `own_bleed` of the picture lies outside.

    `radius` is that of the corners to which the caller clips it.
    """
    if asset.figure:  # No part of one of our own pictures is ever cut off.
        return contain(pen, asset, Rect.around(0, 0, *size), turn)
    picture, size = open_picture(asset), _upright(size, turn)
    filled, area = _grown(size, own_bleed), _grown(size, reach)
    width = max(filled.width, filled.height / picture.aspect)
    framing = _framing(Size(width, width * picture.aspect), area, radius)
    framing = framing._replace(square_corners=picture.clear or framing.continues)
    _draw(pen, replace(picture, framing=framing), width, area, turn)


def _loss(picture: Picture, size: Size, turn: int) -> float:
    """The share of it that would be cut off if it filled `size`."""
    width, height = _upright(size, turn)
    ratio = picture.aspect * width / height
    return 1 - min(ratio, 1 / ratio)


def _with_margins(
    pen: Pen, picture: Picture, size: Size, reach: float, turn: int, own_bleed: float
) -> None:
    filled, area = (_grown(_upright(size, turn), by) for by in (own_bleed, reach))
    width = min(filled.width, filled.height / picture.aspect)
    shown, narrow = Size(width, width * picture.aspect), width < filled.width
    framing = _framing(shown, area)
    across, down = framing.kept
    # Its own bleed is to be cut off, also where no knife comes.
    inner = 1 - 2 * own_bleed / (shown.width if narrow else shown.height)
    inner = inner if inner > 0 else 1
    framing = framing._replace(
        kept=(inner, down) if narrow else (across, inner),
        margins=(narrow, not narrow),
        square_corners=True,
    )
    _draw(pen, replace(picture, framing=framing), width, area, turn)


def whole_side(
    pen: Pen, asset: Asset, fitting: Fitting, size: Size, reach: float, scale: float, back: bool
) -> None:
    """A picture as a card's side. `scale` is the card's size over that which the deck has.

    A picture that fits only on its side is turned: a back the other way, so that it has its
    front's top edge.
    """
    picture, (fill, turn, bleed) = open_picture(asset), fitting
    if bleed is None:
        check_bleed(picture, _upright(size, turn))
    own_bleed = (bleed or 0) * scale
    filled = _grown(size, own_bleed)
    if not (fill or turn) and _loss(picture, filled, 90) <= MOST_CROP < _loss(picture, filled, 0):
        turn = 270 if back else 90
    if fill or _loss(picture, filled, turn) <= MOST_CROP:
        cover(pen, asset, size, reach, turn, own_bleed)
        return
    _with_margins(pen, picture, size, reach, turn, own_bleed)
    message = tr(
        "{name} is not the card's shape, so it is printed whole, with margins",
        name=quoted(asset.name),
    )
    hint = by_front_end(
        tr("crop it to the proportions {size}, or add `fit: fill`", size=filled),
        tr("to choose what stays, crop it to the proportions {size}", size=filled),
    )
    pen.warn(Problem(asset.place, message, hint))
