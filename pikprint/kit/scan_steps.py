"""A scan one step at a time, for a page on which the owner corrects each step."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pikprint.cards import Asset
from pikprint.deck.deck import Deck
from pikprint.deck.shipped import shipped_decks
from pikprint.drawing.pictures.photo_pages import array_as_jpeg
from pikprint.jobs.decks import game_for
from pikprint.kit.scanning import ScanOptions, proof_job, shares, shipped_or_file, typed_size
from pikprint.kit.steps import Progress
from pikprint.layout.geometry import Size
from pikprint.messages import template, tr
from pikprint.piles.cardlist import parse_list
from pikprint.problems import Problem, choose, refuse
from pikprint.scan.album import DECK_FILE, Album
from pikprint.scan.cards import cleaned, small
from pikprint.scan.corners import is_outline
from pikprint.scan.finding.cards import judge
from pikprint.scan.finding.doubts import Doubt
from pikprint.scan.naming import check_count, likely_colours, places_of
from pikprint.scan.outlines import MOST_SCANNED, Outline, Shot, find_in, size_of
from pikprint.scan.restoring import Scan, restore

__all__ = ["DECK_FILE", "MOST_SCANNED", "Doubt", "Outline", "Scan", "ScanOptions", "Shot"]

_PHOTO_SHOWN = 1600


def find_cards(
    name: str, key: str, read: Callable[[], bytes], options: ScanOptions
) -> list[tuple[Shot, list[Outline]]]:
    return list(find_in(Asset(key, name, read), typed_size(options)))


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


def _check_shapes(outlines: Sequence[Outline]) -> None:
    for number, outline in enumerate(outlines, 1):
        if not is_outline(outline.corners):
            raise refuse(
                tr("the corners of card {number} cross over", number=number),
                tr("move them back to the card's own corners"),
            )


def judged(shot: Shot, outlines: Sequence[Outline]) -> list[tuple[Doubt, ...]]:
    """The doubts about one photo's outlines, once they have been moved."""
    _check_shapes(outlines)
    photo = shot.picture()
    return [
        judge(photo, one.corners, [other.corners for other in outlines if other is not one])
        for one in outlines
    ]


def _base(options: ScanOptions) -> tuple[Deck | None, bytes | None]:
    if not options.deck:
        return None, None
    return shipped_or_file(
        choose(options.deck, shipped_decks(), template("{word} is not a known deck"))
    )


def _size(
    outlines: Sequence[Outline], base: Deck | None, options: ScanOptions, warnings: list[Problem]
) -> Size:
    _check_shapes(outlines)
    if all(one.back for one in outlines):
        raise refuse(tr("the deck has no cards"), tr("give photos of the fronts too"))
    return typed_size(options) or size_of(outlines, None, warnings, upright=base is not None)


class Sorted(NamedTuple):
    """The fronts, for their owner to name."""

    outlines: list[Outline]
    pictures: list[bytes]
    groups: list[list[int]]
    """Those of one drawing."""
    colours: list[str | None]
    ranks: dict[str, str]
    """What the deck's cards can be, with their labels."""
    suits: dict[str, str]
    plain: list[str]
    """The ranks that have no colour."""


def sort_cards(
    outlines: Sequence[Outline], options: ScanOptions, progress: Progress | None
) -> Sorted:
    base, _ = _base(options)
    size = _size(outlines, base, options, [])
    made = cleaned(
        [one for one in outlines if not one.back], size, None, options.clean, shares(progress)
    )
    pictures = list(map(small, made.pictures))
    if base is None:
        return Sorted(made.outlines, pictures, made.groups, [None] * len(pictures), {}, {}, [])
    spelt = game_for(base, options.lang).lang.spellings
    ranks = {card.rank: spelt(card.rank)[0] for card in base.cards}
    plain = list(dict.fromkeys(card.rank for card in base.cards if card.name == card.rank))
    suits = {name: spelt(name)[0] for name in base.colours}
    return Sorted(
        made.outlines,
        pictures,
        made.groups,
        likely_colours(base, made.pictures),
        ranks,
        suits,
        plain,
    )


def make_deck(outlines: Sequence[Outline], options: ScanOptions, progress: Progress | None) -> Scan:
    base, text = _base(options)
    warnings: list[Problem] = []
    size, places = _size(outlines, base, options, warnings), None
    if base:
        items = parse_list(options.cards or "", game_for(base), "cards")
        check_count([one for one in outlines if not one.back], len(items), listed=True)
        places = places_of(base, items)
    album = Album(base, text, lambda name: None)
    made = restore(
        album, outlines, places, size, options.clean, proof_job(base, options), shares(progress)
    )
    made.warnings[:0] = warnings
    return made
