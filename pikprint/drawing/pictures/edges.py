"""A picture's edges: cropped to what shows, squared at the corners, and continued past the cut."""

from collections.abc import Iterator
from itertools import product
from math import sqrt
from typing import Any, cast

from PIL import Image, ImageChops, ImageDraw, ImageStat

from pikprint.drawing.rendering import Framing
from pikprint.layout.geometry import Rect

_LARGEST_CORNER = 0.1
"""The radius of a rounded corner, as a share of the shorter side."""
_OPAQUE = 250
_NOISE = 40
"""Of 255: as far as a JPEG strays from a flat colour beside a sharp edge."""
_RIM = 0.3
"""So many mm of an edge are lost in any cut. Exports often leave a light line there."""


def _rounded(size: tuple[int, int], radius: float, grown: int = 0) -> Image.Image:
    mask = Image.new("L", size)
    box = (-grown, -grown, size[0] - 1 + grown, size[1] - 1 + grown)
    ImageDraw.Draw(mask).rounded_rectangle(box, round(radius) + grown, 255)
    return mask


def painted_corners(image: Image.Image) -> float | None:
    """Their radius, if all four are rounded off with the white or black of a file with no alpha."""
    side = round(min(image.size) * _LARGEST_CORNER)
    corner = image.crop((0, 0, 1, 1)).convert("L").tobytes()[0]
    if side < 10 or _NOISE < corner < 255 - _NOISE:
        return None
    ground = Image.new("RGB", (side, side), (corner,) * 3)
    depths, unlike = [], []
    for right, low in product((False, True), repeat=2):
        x, y = right * (image.width - side), low * (image.height - side)
        patch = image.crop((x, y, x + side, y + side)).convert("RGB")
        patch = patch.transpose(Image.Transpose.FLIP_LEFT_RIGHT) if right else patch
        patch = patch.transpose(Image.Transpose.FLIP_TOP_BOTTOM) if low else patch
        unlike.append(ImageChops.difference(patch, ground).convert("L"))
        diagonal = unlike[-1].tobytes()[:: side + 1]
        depths.append(next((n for n, level in enumerate(diagonal) if level > _NOISE), side))
    radius = max(depths) / (1 - sqrt(0.5))
    if min(depths) < max(2, max(depths) - 2) or radius > side:
        return None
    # An even border of that colour would go on along the sides, where a round corner ends.
    rim = min(depths) // 2
    outside = ImageChops.invert(_rounded((2 * side, 2 * side), radius, 2).crop((0, 0, side, side)))
    for patch in unlike:
        on_the_side = cast(int, patch.getpixel((side - 1, rim)))
        if on_the_side <= _NOISE or any(patch.histogram(outside)[2 * _NOISE :]):
            return None
    return radius


def with_square_corners(image: Image.Image) -> Image.Image:
    """Rounded corners would leave a star where four cards or their bleeds meet."""
    width, height = image.size
    side = max(2, round(min(image.size) * _LARGEST_CORNER))
    if image.mode == "RGBA" and image.getchannel("A").getextrema() != (255, 255):
        alpha = image.getchannel("A")
    elif radius := painted_corners(image):
        alpha = _rounded(image.size, min(side, radius + 2), -2)  # Less the arc's soft fringe.
    else:
        return image
    corners = list(product((0, width - side), (0, height - side)))
    rest = alpha.copy()
    for x, y in corners:
        rest.paste(255, (x, y, x + side, y + side))
    # The outermost pixels may be softened.
    if min(image.size) < 20 or any(rest.crop((2, 2, width - 2, height - 2)).histogram()[:_OPAQUE]):
        return image
    ground = image.convert("L" if image.mode == "L" else "RGB")
    for x, y in corners:
        inward = [(width - 1 - n if x else n, height - 1 - n if y else n) for n in range(side + 2)]
        solid = [point for point in inward if cast(int, alpha.getpixel(point)) >= _OPAQUE]
        point = solid[1] if len(solid) > 1 else solid[0]  # The first may be a blend.
        ground.paste(cast(Any, ground.getpixel(point)), (x, y, x + side, y + side))
    ground.paste(image, mask=alpha)
    return ground


def cropped(image: Image.Image, framing: Framing) -> Image.Image:
    """What is cut away, at the sides or by round corners, is gone from the pixels."""
    if not framing.crops:
        return image
    width, height = (side * share for side, share in zip(image.size, framing.kept, strict=True))
    box = Rect.around(image.width / 2, image.height / 2, width, height)
    part = image.resize((max(1, round(width)), max(1, round(height))), box=box)
    if framing.radius:
        outside = ImageChops.invert(_rounded(part.size, framing.radius * image.width, 2))
        part.paste("white", mask=outside)
    return part


def _one_colour(strip: Image.Image) -> Image.Image:
    return Image.new(strip.mode, (1, 1), tuple(ImageStat.Stat(strip).median))


def surround(
    image: Image.Image, framing: Framing, aspect: float, width: float
) -> Iterator[tuple[Image.Image, Rect]]:
    """Lines of pixels from just inside the edge, each with the place that it is stretched over.

    `image` is the part that is kept of a picture one unit wide, which prints `width` mm wide.
    """
    tuck, spans = _RIM / width, []
    sides = zip(image.size, framing.kept, framing.filled, (1, aspect), strict=True)
    for pixels, kept, filled, length in sides:
        edge, end = kept * length / 2, filled * length / 2
        rim = min(round(tuck * pixels / (2 * edge)), pixels // 2)
        spans.append({0: (0, pixels, -edge, edge)})
        if filled > kept:
            spans[-1][-1] = (rim, rim + 1, -end, tuck - edge)
            spans[-1][1] = (pixels - rim - 1, pixels - rim, edge - tuck, end)
    columns, rows = spans
    # The corners come last, to cover the rim at the ends of the lines.
    for column, row in sorted(product(columns, rows), key=lambda cell: -cell.count(0))[1:]:
        (x0, x1, left, right), (y0, y1, top, bottom) = columns[column], rows[row]
        if column and framing.margins[0]:
            piece = _one_colour(image.crop((x0, 0, x1, image.height)))
        elif row and framing.margins[1]:
            piece = _one_colour(image.crop((0, y0, image.width, y1)))
        else:
            piece = image.crop((x0, y0, x1, y1))
        if piece.getbbox() or not piece.has_transparency_data:
            yield piece, Rect(left, -bottom, right, -top)
