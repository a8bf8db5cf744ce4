"""Outlines to a whole deck: its cards' pictures, the lost ones rebuilt, a back and a proof."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import PurePosixPath
from typing import NamedTuple

from pikprint.cards import Asset, Card
from pikprint.documents import proof
from pikprint.documents.proof import Marked, ProofCard, ProofPhoto
from pikprint.drawing.pdf import LOCK
from pikprint.games import Game
from pikprint.jobs.job import Job
from pikprint.languages.language import Language
from pikprint.layout.geometry import Point, Size
from pikprint.messages import tr
from pikprint.problems import Problem
from pikprint.scan.album import Album
from pikprint.scan.arrays import Picture
from pikprint.scan.cards import Cleaned, card_pixels, cleaned, drawing_of, rebuilt, small
from pikprint.scan.cleaning.balancing import Tone
from pikprint.scan.naming import misnamed, off_colour
from pikprint.scan.outlines import Outline, doubts_about
from pikprint.scan.rebuilding.cards import one_back


class Scanned(NamedTuple):
    """One card that was found."""

    card: str
    picture: str
    source: str
    corners: Sequence[Point]


class Remade(NamedTuple):
    card: str
    picture: str
    sibling: str | None = None
    """Whose drawing it has, if it was rebuilt just now."""
    place: int = 0


@dataclass
class Scan:
    """Paths are from the deck's folder."""

    size: Size
    files: dict[str, bytes] = field(default_factory=dict)
    proof: str = ""
    cards: list[Scanned] = field(default_factory=list)
    rebuilt: list[Remade] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    lost: list[int] = field(default_factory=list)
    """The places in the deck of the cards that are rebuilt or missing."""
    reprint: list[str] = field(default_factory=list)
    """Those cards, as a list of cards names them."""
    yellowed: bool = False
    """Whether they can be printed in the old ones' colours."""
    shown: list[ProofCard] = field(default_factory=list)
    overviews: list[ProofPhoto] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)


def photo_mark(file: Asset) -> str:
    return hashlib.sha256(file.read()).hexdigest()[:10]


def _siblings(cards: Sequence[Card], places: Sequence[int]) -> list[list[int]]:
    groups: dict[Hashable, list[int]] = defaultdict(list)
    for index, place in enumerate(places):
        groups[drawing_of(cards[place])].append(index)
    return list(groups.values())


def _overviews(made: Cleaned, first: int) -> Iterator[ProofPhoto]:
    """The cards are numbered from `first`."""
    for shot, picture in made.shots.items():
        width, height = shot.pixels
        cards = [
            Marked(number, [(x / width, y / width) for x, y in one.corners], bool(one.doubts))
            for number, one in enumerate(made.outlines, first)
            if one.shot == shot
        ]
        # A scanner may give a page to each card.
        if len(cards) > 1 or not shot.several:
            yield ProofPhoto(shot.name, picture, height / width, cards)


def _take_fronts(
    scan: Scan, album: Album, made: Cleaned, places: Sequence[int] | None, game: Game
) -> None:
    mark = cache(photo_mark)
    strays = off_colour([album.cards[place] for place in places or ()], made.pictures)
    if strays:
        scan.warnings.append(misnamed(strays))
    scan.overviews += _overviews(made, 1)
    for index, (outline, before, picture) in enumerate(
        zip(made.outlines, made.before, made.pictures, strict=True)
    ):
        if places is None:
            path = album.add(picture, mark(outline.shot.file))
            name = label = PurePosixPath(path).stem
        else:
            path, card = album.put(places[index], picture), album.cards[places[index]]
            name, label = card.name, game.label(card)
        scan.cards.append(Scanned(name, path, outline.shot.file.name, outline.corners))
        notes = tuple(game.lang(f"proof.doubt_{doubt.name.lower()}") for doubt in outline.doubts)
        if index in strays:
            notes += (game.lang("proof.doubt_colour"),)
        scan.shown.append(
            ProofCard(index + 1, label, outline.shot.name, before, small(picture), notes)
        )


def _rebuild_lost(scan: Scan, album: Album, fresh: Mapping[int, Picture], game: Game) -> None:
    lang, cards, there = game.lang, album.cards, album.photographed
    scan.lost = [place for place in range(len(cards)) if place not in there]
    if not scan.lost:
        return
    pixels = card_pixels(scan.size)
    pictures = {n: fresh[n] if n in fresh else album.picture(n, pixels) for n in there}
    for place in scan.lost:
        card = cards[place]
        has_copies = any(cards[other].name == card.name for other in there)
        scan.reprint.append(f"#{place + 1}" if has_copies else card.name)
        if (made := rebuilt(card, cards, pictures)) is None:
            scan.missing.append(card.name)
            scan.shown.append(
                ProofCard(None, game.label(card), "", None, None, (lang("proof.missing"),))
            )
            continue
        sibling = cards[made.sibling]
        scan.rebuilt.append(
            Remade(card.name, album.put(place, made.picture, rebuilt=True), sibling.name, place)
        )
        note = lang("proof.rebuilt", card=game.label(sibling).replace(" ", "\u00a0"))
        scan.shown.append(ProofCard(None, game.label(card), "", None, small(made.picture), (note,)))
        if made.drawings_differ:
            message = tr(
                "the other copies of {name} differ in their drawing, and it has that of {sibling}",
                name=card.name,
                sibling=sibling.name,
            )
            scan.warnings.append(Problem(None, message, tr("check it on the proof")))


def _make_back(scan: Scan, album: Album, made: Cleaned, clean: bool, lang: Language) -> None:
    outlines = made.outlines
    back = one_back(made.pictures) if clean else made.pictures[0]
    album.put_back(back)
    scan.overviews += _overviews(made, len(scan.cards) + 1)
    note = lang("proof.one_back", count=len(outlines) if clean else 1)
    scan.shown.append(
        ProofCard(
            None, lang("proof.back"), outlines[0].shot.name, made.before[0], small(back), (note,)
        )
    )


def restore(
    album: Album,
    outlines: Sequence[Outline],
    places: Sequence[int] | None,
    size: Size,
    clean: bool,
    job: Job,
    progress: Callable[[float], None],
) -> Scan:
    """`places` has each front's place in the deck, if there is a deck. `job` is for the proof."""
    scan, game = Scan(size), job.artist.game
    fronts, backs = ([one for one in outlines if one.back == back] for back in (False, True))
    tone, fresh = Tone(), {}
    if fronts:
        siblings = None if places is None else _siblings(album.cards, places)
        made = cleaned(fronts, size, siblings, clean, lambda share: progress(0.9 * share))
        _take_fronts(scan, album, made, places, game)
        tone, fresh = made.tone, dict(zip(places or (), made.pictures, strict=False))
    if places is not None:
        _rebuild_lost(scan, album, fresh, game)
    if backs:
        made = cleaned(backs, size, [list(range(len(backs)))], clean, lambda share: None, tone)
        _make_back(scan, album, made, clean, game.lang)
    album.finish(size, tone)
    scan.yellowed = album.is_yellowed
    scan.proof = album.free_path("proof", ".pdf")
    remade = {one.place for one in scan.rebuilt}
    missing = [album.cards[place] for place in scan.lost if place not in remade]
    with LOCK:
        sheet = proof.make(job, scan.shown, size, scan.overviews, missing)
    scan.files = album.files | {scan.proof: sheet.data}
    scan.warnings += [*doubts_about([*fronts, *backs]), *album.warnings]
    progress(1)
    return scan
