"""A scan one step at a time, for a page on which the owner corrects each step."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from pikprint.cards import Asset
from pikprint.deck.shipped import shipped_decks
from pikprint.drawing.pictures.photo_pages import array_as_jpeg
from pikprint.jobs.decks import game_for
from pikprint.kit.opening import shipped
from pikprint.kit.scanning import (
    ScanOptions,
    is_game,
    made_into,
    shares,
    shipped_or_file,
    size_for,
    typed_size,
)
from pikprint.kit.steps import Progress
from pikprint.messages import template, tr
from pikprint.problems import PikprintError, choose, refuse
from pikprint.scan.album import DECK_FILE, Album
from pikprint.scan.cards import cleaned, small
from pikprint.scan.cleaning.siblings import find_groups
from pikprint.scan.corners import is_outline
from pikprint.scan.finding.cards import judge
from pikprint.scan.finding.doubts import Doubt
from pikprint.scan.naming import read_colour
from pikprint.scan.outlines import MOST_SCANNED, Outline, Shot, find_in
from pikprint.scan.restoring import Scan

__all__ = [
    "DECK_FILE",
    "MOST_SCANNED",
    "Doubt",
    "Outline",
    "Scan",
    "ScanOptions",
    "Shot",
]

_PHOTO_SHOWN = 1600


def find_cards(
    name: str, key: str, read: Callable[[], bytes], options: ScanOptions
) -> list[tuple[Shot, list[Outline]]]:
    size = None
    # The size is only a help here, and a slip in it should cost no photo.
    with suppress(PikprintError):
        size = typed_size(options)
    return list(find_in(Asset(key, name, read), size))


def shot_of(
    name: str,
    key: str,
    read: Callable[[], bytes],
    page: int,
    pixels: tuple[int, int],
    dpi: float | None,
) -> Shot:
    return Shot(Asset(key, name, read), page, pixels, dpi, several=page > 0)


def photo_to_show(shot: Shot) -> bytes:
    return array_as_jpeg(shot.picture(), _PHOTO_SHOWN)


def crossed(outlines: Sequence[Outline]) -> list[int]:
    """The indices of those whose corners cross over."""
    return [index for index, one in enumerate(outlines) if not is_outline(one.corners)]


def judged(shot: Shot, outlines: Sequence[Outline]) -> list[tuple[Doubt, ...]]:
    """The doubts about one photo's outlines, once they have been moved."""
    photo, sound = shot.picture(), [one for one in outlines if is_outline(one.corners)]
    return [
        judge(photo, one.corners, [other.corners for other in sound if other is not one])
        for one in outlines
    ]


def _album(outlines: Sequence[Outline], options: ScanOptions) -> Album:
    """A new one, for outlines that can make a deck."""
    if wrong := crossed(outlines):
        raise refuse(
            tr("the corners of card {number} cross over", number=wrong[0] + 1),
            tr("move them back to the card's own corners"),
        )
    if all(one.back for one in outlines) and not (outlines and options.deck):
        raise refuse(tr("the deck has no cards"), tr("give photos of the fronts too"))
    if not options.deck:
        return Album(None, None, lambda name: None)
    name = choose(options.deck, shipped_decks(), template("{word} is not a known deck"))
    return Album(*shipped_or_file(shipped(name)), lambda name: None)


class Sorted(NamedTuple):
    """The fronts, for their owner to name."""

    outlines: list[Outline]
    pictures: list[bytes]
    groups: list[list[int]]
    """Those of one name, and of the rest those of one drawing."""
    colours: list[str | None]
    """As the photo shows them, where it does so clearly."""
    suits: dict[str, str]
    """The deck's colours, with their labels."""
    plain: list[str]
    """The ranks that have no colour."""


def sort_cards(
    outlines: Sequence[Outline],
    options: ScanOptions,
    progress: Progress | None,
    named: Sequence[str] = (),
) -> Sorted:
    """`named` has each front's rank, if its owner has given one. No other card joins its row."""
    album = _album(outlines, options)
    fronts = [one for one in outlines if not one.back]
    size = size_for(album, outlines, options).size
    whiten = options.whiten or is_game(album)
    cards = cleaned(fronts, size, options.clean, whiten, shares(progress)).cards if fronts else []
    ranks = named or [""] * len(cards)
    rows = {
        rank: [n for n, one in enumerate(ranks) if one == rank] for rank in dict.fromkeys(ranks)
    }
    rest = rows.pop("", [])
    alike = [[rest[n] for n in group] for group in find_groups([cards[n].balanced for n in rest])]
    shown = (
        [card.outline for card in cards],
        [small(card.picture) for card in cards],
        sorted([*rows.values(), *alike]),
    )
    if (deck := album.deck) is None:
        return Sorted(*shown, [None] * len(cards), {}, [])
    spelt = game_for(deck, options.lang).spellings
    return Sorted(
        *shown,
        [read_colour(deck, card.balanced) for card in cards],
        {name: spelt(name)[0] for name in deck.colours},
        list(dict.fromkeys(card.rank for card in deck.cards if not card.suit)),
    )


def make_deck(outlines: Sequence[Outline], options: ScanOptions, progress: Progress | None) -> Scan:
    return made_into(_album(outlines, options), outlines, options, shares(progress), checked=True)
