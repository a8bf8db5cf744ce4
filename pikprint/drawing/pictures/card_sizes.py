"""What a finished picture's pixels say of the card that it was made for."""

from collections.abc import Iterable
from itertools import product

from pikprint.drawing.rendering import Picture
from pikprint.layout.geometry import MM_PER_INCH, Size
from pikprint.layout.lengths import CARD_SIZES, SMALLEST_SIDE
from pikprint.messages import by_front_end, quoted, tr
from pikprint.problems import refuse

_POKER = CARD_SIZES["poker"]
_US_TAROT = Size(69.85, 120.65)
_USUAL = [one for size in (*CARD_SIZES.values(), _US_TAROT) for one in (size, size.turned())]
_BLEEDS = {"0.125in": 3.175, "3mm": 3}
_SAME_SHAPE = 0.03


def _made_for(picture: Picture, bleed: float, sizes: Iterable[Size]) -> Size | None:
    """Print shops' templates come at 300 or 600 dpi."""
    across, down = picture.pixels, picture.pixels * picture.aspect
    for size, dpi in product(sizes, (300, 600)):
        width, height = ((side + 2 * bleed) / MM_PER_INCH * dpi for side in size)
        if max(abs(across - width), abs(down - height)) < dpi / 120:
            return size
    return None


def check_bleed(picture: Picture, card: Size) -> None:
    """Ask about a picture that seems to have bleed, which would otherwise print on the card."""
    if _made_for(picture, 0, [card]):
        return
    for bleed, length in _BLEEDS.items():
        if _made_for(picture, length, [card, card.turned(), *_USUAL]):
            name, place = quoted(picture.asset.name), picture.asset.place
            hint = by_front_end(
                tr(
                    "if its edge is meant to be cut off, give {--face-bleed} {bleed}, or "
                    "`face_bleed: {bleed}` in a deck file; if not, give 0",
                    bleed=bleed,
                ),
                tr(
                    "if its edge is meant to be cut off, set {--face-bleed} to {bleed}; if not, "
                    "to 0",
                    bleed=bleed,
                ),
            )
            raise refuse(tr("{name} has the size of a card with bleed", name=name), hint, place)


def size_for(picture: Picture, bleed: float, asked: Size | None) -> Size:
    """A card of the picture's shape: poker, that `asked` for, a usual one, or as long as poker."""
    for size in filter(None, (_POKER, _POKER.turned(), asked)):
        aspect = (size.height + 2 * bleed) / (size.width + 2 * bleed)
        if abs(picture.aspect / aspect - 1) < _SAME_SHAPE:
            return size
    if usual := _made_for(picture, bleed, _USUAL):
        return usual
    short = (_POKER.height + 2 * bleed) * min(picture.aspect, 1 / picture.aspect) - 2 * bleed
    upright = Size(max(SMALLEST_SIDE, round(short, 1)), _POKER.height)
    return upright if picture.aspect >= 1 else upright.turned()
