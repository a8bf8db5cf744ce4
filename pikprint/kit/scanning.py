"""Photos of a worn deck to a folder that builds like any other deck."""

import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pikprint.cards import Asset
from pikprint.deck.deck import Deck
from pikprint.files.folders import MOST_ASSET, DiskFolder, MemoryFolder, named_in
from pikprint.files.reading import is_yaml, read_file
from pikprint.files.saving import write_files
from pikprint.files.tree import YamlMap
from pikprint.jobs.decks import game_for, parse_deck
from pikprint.jobs.job import Job
from pikprint.jobs.settings import job_for
from pikprint.kit.decks import require_complete
from pikprint.kit.locating import locate
from pikprint.kit.opening import load_deck
from pikprint.kit.steps import Progress
from pikprint.layout.geometry import Size
from pikprint.layout.lengths import card_size
from pikprint.messages import quoted, tr
from pikprint.options import Options
from pikprint.piles.cardlist import parse_list
from pikprint.problems import PikprintError, Place, Problem, Text, at, option, refuse
from pikprint.scan.album import DECK_FILE, Album
from pikprint.scan.naming import check_count, places_of
from pikprint.scan.outlines import (
    MOST_PHOTOS,
    MOST_SCANNED,
    Outline,
    find_in,
    nothing_found,
    size_of,
)
from pikprint.scan.restoring import Scan, photo_mark, restore

__all__ = ["DECK_FILE", "Scan", "ScanOptions", "scan"]

_FINDING = 0.25
"""Its share of the time."""
_STEPS = 1000


@dataclass(frozen=True, kw_only=True)
class ScanOptions:
    deck: str | None = None
    cards: str | Path | None = None
    size: str | None = None
    clean: bool = True
    lang: str | None = None
    paper: str | None = None


def shares(progress: Progress | None, start: float = 0, end: float = 1) -> Callable[[float], None]:
    """Reports the share done of a step that runs from `start` to `end` of the whole."""

    def report(share: float) -> None:
        if progress:
            progress(round(_STEPS * (start + (end - start) * share)), _STEPS)

    return report


def typed_size(options: ScanOptions) -> Size | None:
    with at(option("size")):
        return card_size(options.size) if options.size else None


def proof_job(base: Deck | None, options: ScanOptions) -> Job:
    """A job needs a deck, so cards that belong to none borrow one for the paper and language."""
    deck = base or parse_deck(
        b"game: custom\ntitle: pikprint\ncards: [{title: a}]", "proof", MemoryFolder({}, str.encode)
    )
    return job_for(
        deck, Options(lang=options.lang, paper=options.paper, size="poker"), only=deck.cards[:1]
    )


def shipped_or_file(name: str) -> tuple[Deck, bytes]:
    with at(option("deck")):
        deck = load_deck(name)
        if not is_yaml(locate(name).name):
            raise refuse(
                tr("{name} is not a deck file", name=quoted(name)),
                tr("name a deck from `pikprint list`, or a .yaml file"),
            )
    require_complete(deck)
    return deck, read_file(locate(name))


def _photo(path: Path) -> Asset:
    if path.is_file():
        return DiskFolder(path.parent).find(Text(path.name))
    # Reading it will say what is wrong, along with the other photos' problems.
    return Asset("", path.name, partial(read_file, path))


def _find(
    files: Sequence[tuple[Asset, bool]], size: Size | None, progress: Callable[[float], None]
) -> list[Outline]:
    outlines: list[Outline] = []
    problems: list[Problem] = []
    for done, (file, back) in enumerate(files, 1):
        with at(None, problems):
            pages = list(find_in(file, size, back))
            outlines += [one for _, found in pages for one in found]
            problems += [nothing_found(shot.name) for shot, found in pages if not found]
        if len(outlines) > MOST_SCANNED:
            raise refuse(
                tr("the photos show more than the limit of {most} cards", most=MOST_SCANNED),
                tr("scan some, and then the rest into the same folder"),
            )
        progress(done / len(files))
    if problems:
        raise PikprintError(problems)
    return outlines


def _files_to_copy(deck: Deck, kept: Callable[[str], bytes | None]) -> dict[str, bytes]:
    """The deck's own pictures and fonts, by their paths in the folder."""
    files = {}
    for name, asset in deck.files.items():
        path, data = named_in("", name), asset.read()
        outside = re.match(r"\.\./|/|\w:", path)
        if outside or kept(path) not in (None, data):
            raise refuse(
                tr("{name} cannot be copied into the folder", name=quoted(name)),
                tr("put it beside the deck, and scan into an empty folder"),
            )
        files[path] = data
    return files


def _opened(folder: Path, options: ScanOptions) -> tuple[Deck | None, Album, Size | None]:
    """The deck that names the cards, if any does; the folder; and the size that either has."""

    def kept(name: str) -> bytes | None:
        return read_file(folder / name, MOST_ASSET) if os.path.lexists(folder / name) else None

    given, text = shipped_or_file(options.deck) if options.deck else (None, None)
    if (written := kept(DECK_FILE)) is None:
        album = Album(given, text, kept)
        if given:
            album.files |= _files_to_copy(given, kept)
        return given, album, given.size if given else None
    # A picture that was deleted is to be scanned again, so `pictures` is not followed here.
    earlier = parse_deck(
        written, str(folder / DECK_FILE), DiskFolder(folder), YamlMap({"pictures": Text("")})
    )
    only_photos = any("photo" in dict(card.fields) for card in earlier.cards)
    if given and (only_photos or given.game != earlier.game):
        raise refuse(
            tr("{name} holds another deck", name=quoted(folder)),
            tr("scan into another folder"),
            option("deck"),
        )
    base = None if only_photos else earlier
    return base, Album(base, written, kept), earlier.size


def _places(base: Deck, album: Album, fronts: Sequence[Outline], options: ScanOptions) -> list[int]:
    if options.cards is not None:
        items = parse_list(options.cards, game_for(base, options.lang), "cards")
        check_count(fronts, len(items), listed=True)
        return places_of(base, items, album.photographed)
    photographed = set(album.photographed)
    lacking = [place for place in range(len(base.cards)) if place not in photographed]
    if len(fronts) in (0, len(lacking)):
        return lacking[: len(fronts)]
    check_count(fronts, len(base.cards), listed=False)
    return list(range(len(base.cards)))


def _write(files: Mapping[str, bytes], folder: Path, photos: Iterable[Path]) -> None:
    """Over anything but the photos themselves."""
    protected = {path.resolve() for path in photos}
    written = {folder / name: data for name, data in files.items()}
    for path in written:
        if path.resolve() in protected:
            raise refuse(
                tr("{file} already exists, and is left as it is", file=path),
                tr("scan into another folder"),
            )
    write_files(written, over="anything")


def scan(
    pictures: Sequence[Path],
    backs: Sequence[Path],
    folder: Path,
    options: ScanOptions,
    progress: Progress | None = None,
) -> Scan:
    """Writes the folder, or adds to it. The photos are only read."""
    if not (pictures or backs) or len(pictures) + len(backs) > MOST_PHOTOS:
        raise refuse(tr("give from 1 to {most} photos", most=MOST_PHOTOS))
    base, album, usual_size = _opened(folder, options)
    if options.cards is not None and base is None:
        raise refuse(tr("these cards belong to no deck"), tr("add {--deck}"), option("cards"))
    size, job, warnings = typed_size(options), proof_job(base, options), list[Problem]()
    files = []
    for file in map(_photo, dict.fromkeys(pictures)):
        if base is None and album.has_photo(photo_mark(file)):
            message = tr("its cards are in the deck already, and stay as they are")
            warnings.append(Problem(Place(file.name), message))
        else:
            files.append((file, False))
    files += [(_photo(path), True) for path in dict.fromkeys(backs)]
    outlines = _find(files, size or usual_size, shares(progress, 0, _FINDING))
    fronts = [one for one in outlines if not one.back]
    if not (fronts or base or album.listed):
        raise refuse(tr("the deck has no cards"), tr("give photos of the fronts too"))
    places = _places(base, album, fronts, options) if base else None
    settled = usual_size if (folder / DECK_FILE).exists() else None
    size = size or settled or size_of(outlines, usual_size, warnings, upright=base is not None)
    made = restore(album, outlines, places, size, options.clean, job, shares(progress, _FINDING))
    made.warnings[:0] = warnings
    _write(made.files, folder, [*pictures, *backs])
    return made
