"""Outlines to a whole deck: its cards' pictures, the lost ones rebuilt, a back and a proof."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import PurePosixPath
from typing import NamedTuple

from pikprint.cards import Card
from pikprint.documents import proof
from pikprint.documents.proof import Marked, ProofCard, ProofPhoto
from pikprint.drawing.pdf import LOCK
from pikprint.games import Game
from pikprint.jobs.job import Job
from pikprint.layout.geometry import Point, Size
from pikprint.messages import in_runs, quoted, tr, trn
from pikprint.piles.cardlist import Item
from pikprint.problems import PikprintError, Place, Problem, option, refuse
from pikprint.scan.album import Album, Source, photo_mark
from pikprint.scan.arrays import Picture, size_of
from pikprint.scan.cards import Cut, card_pixels, cleaned, correct, is_spoilt, rebuilt, small
from pikprint.scan.naming import misnamed, places_of, read_colour, with_colours
from pikprint.scan.outlines import Outline, Shot, doubts_about
from pikprint.scan.rebuilding.backs import is_another_design, one_back
from pikprint.scan.rebuilding.pips import from_pips
from pikprint.scan.retakes import Taken, retaken
from pikprint.scan.sizes import CardSize, estimate_warning


class Scanned(NamedTuple):
    """One card that was found."""

    card: str
    picture: str
    source: str
    corners: Sequence[Point]


class Remade(NamedTuple):
    card: str
    picture: str
    sibling: str
    """Whose drawing it has."""


@dataclass
class Scan:
    """Paths are from the deck's folder."""

    size: Size
    estimated: bool
    """Nobody has measured a card."""
    files: dict[str, bytes] = field(default_factory=dict)
    proof: str = ""
    cards: list[Scanned] = field(default_factory=list)
    rebuilt: list[Remade] = field(default_factory=list)
    missing: list[Card] = field(default_factory=list)
    lost: list[int] = field(default_factory=list)
    """The places in the deck of the cards that are rebuilt or missing."""
    reprint: list[str] = field(default_factory=list)
    """Those cards, as a list of cards names them."""
    yellowed: bool = False
    """Whether they can be printed in the old ones' colours."""
    shown: list[ProofCard] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)


class Wishes(NamedTuple):
    """What the owner has said of the cards."""

    names: Sequence[Item]
    """Of the fronts, if they belong to a deck."""
    size: CardSize
    clean: bool
    whiten: bool
    checked: bool
    """The owner saw each card while naming it, so a name outranks the photo's colour."""


def _overviews(shots: Mapping[Shot, bytes], cards: Sequence[Cut]) -> Iterator[ProofPhoto]:
    for shot, picture in shots.items():
        width, height = shot.pixels
        marked = [
            Marked(number, [(x / width, y / width) for x, y in one.corners], bool(one.doubts))
            for number, (one, *_) in enumerate(cards, 1)
            if one.shot == shot
        ]
        # A scanner may give a page to each card.
        if len(marked) > 1 or not shot.several:
            yield ProofPhoto(shot.name, picture, height / width, marked)


def _named_places(album: Album, items: Sequence[Item], marks: Sequence[str]) -> list[int]:
    """Copies that have no photo come first, unless the photo is one of them over again."""
    assert album.deck
    earlier: dict[str, list[int]] = {}
    for place in album.places:
        for mark in filter(None, album.source(place).photos):
            earlier.setdefault(mark, []).append(place)
    shown = [
        Counter(item.name for item, one in zip(items, marks, strict=True) if one == mark)
        for mark in set(marks)
    ]
    again = {
        place
        for mark, places in earlier.items()
        if mark in marks
        or (
            Counter(album.cards[place].name for place in places) in shown
            and any(album.source(place).spoilt for place in places)
        )
        for place in places
    }

    def order(place: int) -> int:
        if place in again or not album.is_photographed(place):
            return int(place not in again)
        return 2 if album.source(place).spoilt else 3

    return places_of(album.deck, items, order)


def _unnamed_places(
    album: Album, cards: Sequence[Cut], marks: Sequence[str], anew: bool
) -> dict[int, int]:
    """By index, the place of each card that is new to the deck, or that replaces a picture.

    A photo that was scanned before only brings back deleted pictures, unless it is cleaned `anew`.
    """
    pixels, earlier = size_of(cards[0].balanced), [n for n in album.places if album.path_of(n)]
    old = [Taken(album.picture(album.path_of(n), pixels), *album.source(n)) for n in earlier]
    places: dict[int, int] = {}
    for mark, group in groupby(range(len(cards)), marks.__getitem__):
        indices = list(group)
        new = [Taken(cards[n].balanced, [mark], is_spoilt(cards[n].outline)) for n in indices]
        found, is_known = retaken(new, old), any(mark in one.photos for one in old)
        for number, index in enumerate(indices):
            if (other := found.get(number)) is None:
                places |= {} if is_known else {index: album.add(mark)}
            # A sound picture does not give way to a spoilt one.
            elif old[other].picture is None or not (
                (is_known and not anew) or (new[number].spoilt and not old[other].spoilt)
            ):
                places[index] = earlier[other]
        if found and not is_known:
            message = trn(
                "card {numbers} is in the deck already, so it counts as a retake",
                "cards {numbers} are in the deck already, so they count as retakes",
                len(found),
                numbers=in_runs([indices[number] + 1 for number in sorted(found)]),
            )
            hint = tr("if the deck has two of a card, add `count: 2` to its line")
            album.warnings.append(
                Problem(Place(cards[indices[0]].outline.shot.name), message, hint)
            )
    return places


def _take_fronts(
    scan: Scan,
    album: Album,
    cards: list[Cut],
    wishes: Wishes,
    game: Game,
    progress: Callable[[float], None],
) -> dict[int, Picture]:
    """Gives the new pictures by their places."""
    files = {file: photo_mark(file) for file in {card.outline.shot.file for card in cards}}
    marks, strays = [files[card.outline.shot.file] for card in cards], {}
    if deck := album.deck:
        seen = [read_colour(deck, card.balanced) for card in cards]
        if (strays := misnamed(wishes.names, seen)) and not wishes.checked:
            raise PikprintError(strays.values())
        scan.warnings += strays.values()
        places = dict(
            enumerate(_named_places(album, with_colours(deck, wishes.names, seen), marks))
        )
        named = [deck.cards[place] for place in places.values()]
        named = [Card(card.name) for card in named] if deck.rules.signed else named
        correct(cards, named, wishes.clean, progress)
    else:
        places = _unnamed_places(album, cards, marks, wishes.whiten)
    for index, place in places.items():
        outline, before, _, picture, _ = cards[index]
        photos = [*filter(None, album.source(place).photos), marks[index]]
        path = album.put(place, picture, Source(list(dict.fromkeys(photos)), is_spoilt(outline)))
        name = deck.cards[place].name if deck else PurePosixPath(path).stem
        label = game.label(deck.cards[place]) if deck else name
        corners = [(round(x, 1), round(y, 1)) for x, y in outline.corners]
        scan.cards.append(Scanned(name, path, outline.shot.file.name, corners))
        doubts = [doubt.name.lower() for doubt in outline.doubts] + ["colour"] * (index in strays)
        notes = tuple(game.lang(f"proof.doubt_{doubt}") for doubt in doubts)
        scan.shown.append(
            ProofCard(index + 1, label, outline.shot.name, small(before), small(picture), notes)
        )
    return {place: cards[index].picture for index, place in places.items()}


def _rebuild_lost(scan: Scan, album: Album, fresh: Mapping[int, Picture], game: Game) -> None:
    lang, cards = game.lang, album.cards
    there = [place for place in album.places if album.is_photographed(place)]
    scan.lost = [place for place in album.places if place not in there]
    if not scan.lost:
        return
    pixels = card_pixels(scan.size)
    stored = (
        (n, fresh[n] if n in fresh else album.picture(album.path_of(n), pixels)) for n in there
    )
    pictures = {place: picture for place, picture in stored if picture is not None}
    sound = {n: picture for n, picture in pictures.items() if not album.source(n).spoilt}
    remake = from_pips if game.deck.rules.signed else rebuilt
    for place in scan.lost:
        card = cards[place]
        if (made := remake(card, cards, sound) or remake(card, cards, pictures)) is None:
            album.forget(place)
            scan.missing.append(card)
            scan.shown.append(
                ProofCard(None, game.label(card), "", None, None, (lang("proof.missing"),))
            )
            continue
        sibling = cards[made.sibling]
        scan.rebuilt.append(Remade(card.name, album.put(place, made.picture, None), sibling.name))
        note = lang("proof.rebuilt", card=game.label(sibling).replace(" ", "\u00a0"))
        scan.shown.append(ProofCard(None, game.label(card), "", None, small(made.picture), (note,)))
        if made.drawings_differ:
            message = tr(
                "the other copies of {name} differ in their drawing, and it has that of {sibling}",
                name=card.name,
                sibling=sibling.name,
            )
            scan.warnings.append(Problem(None, message, tr("check it on the proof")))
    # A list counts a custom deck's kinds of card, and any other deck's cards.
    looks = [(card.name, album.path_of(place)) for place, card in enumerate(cards)]
    kinds, names = list(dict.fromkeys(looks)), {cards[place].name for place in there}
    for place in scan.lost:
        number = 1 + (kinds.index(looks[place]) if game.named_by_words else place)
        scan.reprint.append(f"#{number}" if cards[place].name in names else cards[place].name)


def _make_back(scan: Scan, album: Album, cards: list[Cut], clean: bool, game: Game) -> None:
    correct(cards, [Card("back")] * len(cards), False, lambda share: None)
    sound = [card for card in cards if not is_spoilt(card.outline)]
    first = (sound or cards)[0]
    for card in sound[1:]:
        if is_another_design(card.balanced, first.balanced):
            hint = tr(
                "a deck has one back, so scan the cards of each design as a deck of their own"
            )
            message = tr("the backs are of more than one design")
            raise refuse(message, hint, Place(card.outline.shot.name))
    path = album.back_path
    if sound and not (album.is_new or album.is_theirs(path) or album.source_of(path).spoilt):
        old = album.picture(path, size_of(first.balanced))
        if old is not None and all(
            is_another_design(one, old) for one in (first.balanced, first.before)
        ):
            message = tr("the deck has another back, {name}", name=quoted(path))
            hint = tr("to use the new photo, delete it and scan again")
            raise refuse(message, hint, Place(first.outline.shot.name))
    used = sound if clean and sound else [first]
    back = one_back([card.picture for card in used])
    album.put_back(back, Source((), not sound))
    name, note = game.lang("proof.back"), game.lang("proof.one_back", count=len(used))
    scan.shown.append(
        ProofCard(None, name, first.outline.shot.name, small(first.before), small(back), (note,))
    )


def restore(
    album: Album,
    outlines: Sequence[Outline],
    wishes: Wishes,
    job: Job,
    progress: Callable[[float], None],
) -> Scan:
    """The fronts come before the backs. `job` is for the proof."""
    scan, game = Scan(*wishes.size), job.artist.game
    if scan.estimated:
        scan.warnings.append(estimate_warning(scan.size))
    cards, aged, cream, shots = cleaned(
        outlines, scan.size, wishes.clean, wishes.whiten, lambda share: progress(0.6 * share)
    )
    fronts, backs = ([one for one in cards if one.outline.back == back] for back in (False, True))
    fresh = {}
    if fronts:
        fresh = _take_fronts(
            scan, album, fronts, wishes, game, lambda share: progress(0.6 + 0.3 * share)
        )
    if album.deck and any(map(album.is_photographed, album.places)):
        _rebuild_lost(scan, album, fresh, game)
    if backs:
        _make_back(scan, album, backs, wishes.clean, game)
    if cream:
        message = tr("the paper looks cream, and stays so")
        hint = tr("if it was white when new, scan again with {--whiten}")
        scan.warnings.append(Problem(option("whiten"), message, hint))
    if scan.lost and not album.back_path:
        message = tr("no photo shows the backs, so a new card will have another back than the old")
        scan.warnings.append(Problem(None, message, tr("give a photo of some backs too")))
    album.finish(wishes.size, aged)
    scan.yellowed = "yellowed" in album.tree | album.changes
    scan.proof = album.free_path("proof", ".pdf")
    overviews = list(_overviews(shots, [*fronts, *backs]))
    with LOCK:
        sheet = proof.make(job, scan.shown, scan.size, overviews, scan.missing)
    scan.files = {scan.proof: sheet.data} | album.files
    scan.warnings += [*doubts_about(outlines), *album.warnings]
    progress(1)
    return scan
