"""Photos of a worn deck to a folder that builds like any other deck."""

import os
import re
import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

from pikprint.cards import Asset
from pikprint.deck.deck import Deck
from pikprint.files.folders import MOST_ASSET, DiskFolder, MemoryFolder, named_in
from pikprint.files.reading import is_yaml, read_file, typed_path
from pikprint.files.saving import locked, write_files
from pikprint.files.tree import YamlMap
from pikprint.jobs.decks import game_for, parse_deck
from pikprint.jobs.job import Job
from pikprint.jobs.settings import job_for
from pikprint.kit.decks import require_complete
from pikprint.kit.drawn_sheets import are_sheets
from pikprint.kit.locating import locate
from pikprint.kit.opening import load_deck
from pikprint.kit.scanning_sheets import Drawings, scan_sheets
from pikprint.kit.steps import Progress
from pikprint.layout.geometry import Size
from pikprint.layout.lengths import card_size
from pikprint.messages import quoted, tr
from pikprint.options import Options
from pikprint.piles.cardlist import parse_list
from pikprint.problems import PikprintError, Place, Problem, Text, at, option, refuse
from pikprint.scan.album import DECK_FILE, Album, photo_mark
from pikprint.scan.naming import check_count
from pikprint.scan.outlines import MOST_PHOTOS, MOST_SCANNED, Outline, Shot, find_in, nothing_found
from pikprint.scan.restoring import Scan, Wishes, restore
from pikprint.scan.sizes import CardSize, check_shapes, settled

__all__ = ["DECK_FILE", "Drawings", "Scan", "ScanOptions", "scan"]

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
    title: str | None = None
    """Of a new deck that belongs to no game."""
    whiten: bool = False
    """The paper was white when new, as a game's is."""


def shares(progress: Progress | None, start: float = 0, end: float = 1) -> Callable[[float], None]:
    """Reports the share done of a step that runs from `start` to `end` of the whole."""

    def report(share: float) -> None:
        if progress:
            progress(round(_STEPS * (start + (end - start) * share)), _STEPS)

    return report


def typed_size(options: ScanOptions) -> Size | None:
    with at(option("size")):
        return card_size(options.size) if options.size else None


def _proof_job(base: Deck | None, options: ScanOptions) -> Job:
    """A job needs a deck, so cards that belong to none borrow one for the paper and language."""
    deck = base or parse_deck(
        b"game: custom\ntitle: pikprint\ncards: [{title: a}]", "proof", MemoryFolder({}, str.encode)
    )
    return job_for(
        deck, Options(lang=options.lang, paper=options.paper, size="poker"), only=deck.cards[:1]
    )


def shipped_or_file(name: str | Path) -> tuple[Deck, bytes]:
    with at(option("deck")):
        deck = load_deck(name)
        if not is_yaml(locate(name).name):
            raise refuse(
                tr("{name} is not a deck file", name=quoted(name)),
                tr("name a deck from `pikprint list`, or a .yaml file"),
            )
    require_complete(deck)
    return deck, read_file(locate(name))


def is_game(album: Album) -> bool:
    """A game's cards stand upright, and their paper was white."""
    return album.deck is not None and album.deck.game != "custom"


def size_for(album: Album, outlines: Sequence[Outline], options: ScanOptions) -> CardSize:
    return settled(outlines, typed_size(options), album.size, upright=is_game(album))


def _name_deck(album: Album, title: str | None, job: Job) -> None:
    """Its file is `deck.yaml`, which is no name to print on its backs."""
    if deck := album.deck:
        title = deck.name if not deck.title and job.artist.title == deck.name else None
    else:
        try:
            job.artist.typeface.check([title or ""])
        except PikprintError:
            title = None
        title = title or job.artist.lang("proof.title")
    if title:
        album.changes["title"] = title


def made_into(
    album: Album,
    outlines: Sequence[Outline],
    options: ScanOptions,
    progress: Callable[[float], None],
    checked: bool = False,
) -> Scan:
    """With `checked`, the owner saw each card while naming it."""
    outlines = sorted(outlines, key=lambda one: one.back)
    fronts, names = [one for one in outlines if not one.back], []
    if not (fronts or album.places):
        raise refuse(tr("the deck has no cards"), tr("give photos of the fronts too"))
    if album.deck:
        names = parse_list(options.cards or "", game_for(album.deck, options.lang), "cards")
        check_count(fronts, len(names))
    size, job = size_for(album, outlines, options), _proof_job(album.deck, options)
    has_pictures = not album.is_new and any(map(album.is_photographed, album.places))
    check_shapes(outlines, size.size, album.size.size if album.size and has_pictures else None)
    if album.is_new:
        _name_deck(album, options.title, job)
    wishes = Wishes(names, size, options.clean, options.whiten or is_game(album), checked)
    return restore(album, outlines, wishes, job, progress)


def _photo(path: Path) -> Asset:
    if path.is_file():
        return DiskFolder(path.parent).find(Text(path.name))
    # Reading it will say what is wrong, along with the other photos' problems.
    return Asset(str(path), path.name, partial(read_file, path))


def _find(
    photos: Sequence[tuple[Asset, bool]],
    pages_of: Callable[[Asset, bool], list[tuple[Shot, list[Outline]]]],
    progress: Callable[[float], None],
) -> list[Outline]:
    outlines: list[Outline] = []
    problems: list[Problem] = []
    for done, (file, back) in enumerate(photos, 1):
        with at(None, problems):
            pages = pages_of(file, back)
            outlines += [one for _, found in pages for one in found]
            problems += [nothing_found(shot.name) for shot, found in pages if not found]
        if len(outlines) > MOST_SCANNED:
            raise refuse(
                tr("the photos show more than the limit of {most} cards", most=MOST_SCANNED),
                tr("scan some, and then the rest into the same folder"),
            )
        progress(done / len(photos))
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


class _ScanFolder(DiskFolder):
    """Notes what is read from it, and writes only if all of that is still the same."""

    def __init__(self, base: Path) -> None:
        super().__init__(base)
        self._seen: dict[str, int | None] = {}

    def find(self, name: Text) -> Asset:
        # A picture that was deleted is about to be scanned again.
        if "{" in name or os.path.lexists(self.base / name):
            return super().find(name)
        with suppress(PikprintError):
            return super().find(name)
        return Asset(name, Path(name).name, partial(read_file, self.base / name), name.place)

    def _read(self, name: str) -> tuple[bytes | None, int | None]:
        if not os.path.lexists(self.base / name):
            return None, None
        data = read_file(self.base / name, MOST_ASSET)
        return data, zlib.crc32(data)

    def kept(self, name: str) -> bytes | None:
        data, checksum = self._read(name)
        self._seen.setdefault(name, checksum)
        return data

    def write(self, files: Mapping[str, bytes], photos: Iterable[Path]) -> bool:
        """Over anything but the photos. Gives whether it could."""

        protected = {path.resolve() for path in photos}
        written = {self.base / name: data for name, data in files.items()}
        for path in written:
            if path.resolve() in protected:
                raise refuse(
                    tr("{file} already exists, and is left as it is", file=path),
                    tr("scan into another folder"),
                )
        with locked(self.base):
            if any(self._read(name)[1] != seen for name, seen in self._seen.items()):
                return False
            write_files(written, over="anything")
        return True


def _opened(folder: _ScanFolder, options: ScanOptions) -> Album:
    given, text = shipped_or_file(options.deck) if options.deck else (None, None)
    if (written := folder.kept(DECK_FILE)) is None:
        album = Album(given, text, folder.kept)
        album.files |= _files_to_copy(given, folder.kept) if given else {}
    else:
        # The proof shows a lost card in our own design, so `pictures` is not followed here.
        source, bare = str(folder.base / DECK_FILE), YamlMap({"pictures": Text("")})
        album = Album(parse_deck(written, source, folder, bare), written, folder.kept)
    if given and (album.deck is None or given.game != album.deck.game):
        raise refuse(
            tr("{name} holds another deck", name=quoted(folder.base)),
            tr("scan into another folder"),
            option("deck"),
        )
    if options.cards is not None and album.deck is None:
        raise refuse(tr("these cards belong to no deck"), tr("add {--deck}"), option("cards"))
    return album


def _is_all_there(album: Album, photo: Asset) -> bool:
    mark = photo_mark(photo)
    places = [place for place in album.places if mark in album.source(place).photos]
    return bool(places) and all(map(album.is_photographed, places))


def scan(
    pictures: Sequence[Path],
    backs: Sequence[Path],
    folder: Path,
    options: ScanOptions,
    progress: Progress | None = None,
) -> Scan | Drawings:
    """Writes the folder, or adds to it. The photos are only read."""
    if not (pictures or backs) or len(pictures) + len(backs) > MOST_PHOTOS:
        raise refuse(tr("give from 1 to {most} photos", most=MOST_PHOTOS))
    folder = typed_path(folder)
    pictures, backs = ([*map(typed_path, paths)] for paths in (pictures, backs))
    photographed = list(map(_photo, pictures))
    if options.cards is None and not backs and are_sheets(photographed):
        return scan_sheets(photographed, folder, options.deck, shares(progress))
    options = replace(options, title=options.title or folder.resolve().name)
    size = typed_size(options)
    pages_of = cache(lambda file, back: list(find_in(file, size, back)))
    # If another scan or the owner changes the folder meanwhile, this one starts from that.
    while True:
        album = _opened(disk := _ScanFolder(folder), options)
        fronts = list(map(_photo, dict.fromkeys(pictures)))
        # Photos that were scanned before are passed over, unless there is more to learn from them.
        afresh = album.deck or options.whiten or not (size or album.size)
        known = [] if afresh else [one for one in fronts if _is_all_there(album, one)]
        photos = [(one, False) for one in fronts if one not in known]
        photos += [(_photo(path), True) for path in dict.fromkeys(backs)]
        outlines = _find(photos, pages_of, shares(progress, 0, _FINDING))
        made = made_into(album, outlines, options, shares(progress, _FINDING))
        message = tr("its cards are in the deck already, and stay as they are")
        made.warnings += [Problem(Place(one.name), message) for one in known]
        if disk.write(made.files, [*pictures, *backs]):
            return made
