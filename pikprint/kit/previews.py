"""Pictures of what will be printed, rendered from the real PDFs."""

from collections.abc import Callable, Sequence

from pikprint.cards import Asset, Card
from pikprint.deck.deck import Deck
from pikprint.drawing.fonts.families import own_font
from pikprint.drawing.pdf import LOCK
from pikprint.drawing.pictures.placing import check_whole
from pikprint.drawing.raster import for_screen, render_to_width
from pikprint.drawing.rendering import Encoded
from pikprint.exports.png import Sides
from pikprint.files.reading import MB, too_large
from pikprint.jobs.settings import job_for
from pikprint.kit.drawings import redrawn, with_clean_drawings
from pikprint.kit.results import File
from pikprint.options import Options
from pikprint.problems import PikprintError

__all__ = ["MOST_PICTURE", "Encoded"]

MOST_PICTURE = 100 * MB


def sheet_sides(file: File, sheet: int, width: int) -> list[bytes]:
    return [for_screen(render_to_width(file.data, page, width)) for page in file.sides[sheet]]


def _sides(deck: Deck, options: Options, cards: Sequence[Card], longest: int) -> Sides:
    """With `longest` pixels along a card."""
    deck, cards = with_clean_drawings(deck, options), [redrawn(one, options) for one in cards]
    with LOCK:
        job = job_for(deck, options, cards)._replace(cards=tuple(cards))
        width, height = (round(side * longest / max(job.artist.size)) for side in job.artist.size)
        return Sides(job, (width, height))


def fronts(deck: Deck, options: Options, cards: Sequence[Card], longest: int) -> list[bytes | None]:
    """A card that cannot be drawn has none, and takes no other card's with it."""
    if not cards:
        return []
    try:
        return list(map(for_screen, _sides(deck, options, cards, longest).fronts()))
    except PikprintError:
        if len(cards) == 1:
            return [None]
    return [image for card in cards for image in fronts(deck, options, [card], longest)]


def both_sides(deck: Deck, options: Options, card: Card, longest: int) -> list[bytes]:
    sides = _sides(deck, options, [card], longest)
    return [for_screen(image) for image in (*sides.fronts(), *sides.backs([0]))]


def check_file(name: str, key: str, read: Callable[[], bytes], font: bool = False) -> None:
    """Refuse a picture, or a font, that cannot be printed. Equal keys mean equal contents."""
    if len(read()) > MOST_PICTURE:
        raise too_large(name, MOST_PICTURE)
    with LOCK:
        if font:
            own_font(Asset(key, name, read), bold=False)
        else:
            check_whole(Asset(key, name, read))
