"""The folder that a scan writes: a deck file, and the pictures that it names.

A folder that is scanned into again keeps all that its owner has changed.
"""

import hashlib
import json
import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from pikprint.cards import Asset, Card, copy_numbers
from pikprint.colours import Colour
from pikprint.deck.deck import Deck
from pikprint.deck.editing import as_plain, with_changes
from pikprint.deck.schema import ChosenPictureKeys
from pikprint.drawing.pictures.photo_pages import array_as_jpeg, as_printed, photo_pages
from pikprint.files.folders import is_svg
from pikprint.files.keys import Keys, list_of, required, validate
from pikprint.files.reading import decoded
from pikprint.files.seals import is_ours
from pikprint.files.tree import FORMAT, YamlMap, read_tree
from pikprint.files.zips import safe_name
from pikprint.messages import tr
from pikprint.problems import Place, Problem
from pikprint.scan.arrays import Picture, Pixels, size_of, turned
from pikprint.scan.cleaning.balancing import Tone
from pikprint.scan.cleaning.matching import Drawing
from pikprint.scan.cleaning.siblings import is_reversed
from pikprint.scan.sizes import CardSize

DECK_FILE = "deck.yaml"
_SOURCES = "photos.json"
_REBUILT = "-rebuilt"
_MARK = re.compile(r"[0-9a-f]{10}")
"""As `photo_mark` gives it. An owner's own deck may have a field called `photo` too."""
_NOTES = """\
# Cards from photos. Check them on the proof sheet, then print them with `pikprint build FILE`.
# If a card is upside down, add `turn: 180` to its line.
"""
_OWN_DECK = f"format: {FORMAT}\ngame: custom\n"

_Which = tuple[str, int]
"""A card's name in lower case, and which copy of it."""


class Source(NamedTuple):
    """Where a picture came from, by which a retake is known."""

    photos: Sequence[str] = ()
    """The marks of the photos that the card has been in."""
    spoilt: bool | None = None


def photo_mark(file: Asset) -> str:
    return hashlib.sha256(file.read()).hexdigest()[:10]


def _sources(data: bytes | None) -> dict[str, Source]:
    """A folder does without them if they are lost or damaged, or older than they are."""
    try:
        noted = json.loads(data or "{}").items()
        return {path: Source([*map(str, photos)], bool(spoilt)) for path, (photos, spoilt) in noted}
    except (ValueError, TypeError, AttributeError):
        return {}


class _PicturesKeys(Keys):
    pictures = required(list_of(ChosenPictureKeys.value()))


class Album:
    """`kept` reads a file of the folder, or gives `None` if there is none.

    A card's place is in the deck that names it. With no such deck, it is among the entries.
    """

    def __init__(
        self, deck: Deck | None, text: bytes | None, kept: Callable[[str], bytes | None]
    ) -> None:
        """`deck` is the folder's own, or the one with that `text` that its cards belong to."""
        self._kept = kept
        self.files: dict[str, bytes] = {}
        self.warnings: list[Problem] = []
        written = kept(DECK_FILE)
        self.is_new = written is None
        self._text = written or (_NOTES + decoded(text or _OWN_DECK.encode(), DECK_FILE)).encode()
        tree = read_tree(self._text, DECK_FILE, [])
        self.tree = as_plain(tree)
        self.changes: dict[str, Any] = {}
        self._sources = _sources(kept(_SOURCES))
        self.size = CardSize(deck.size, deck.size_is_estimate) if deck and deck.size else None
        only_photos = deck is None or any(
            _MARK.fullmatch(dict(card.fields).get("photo", "")) for card in deck.cards
        )
        self.deck = None if only_photos else deck
        self.cards: Sequence[Card] = self.deck.cards if self.deck else ()
        self._copies = copy_numbers(self.cards)
        self._listed: list[dict[str, Any]] = list(self.tree.get("cards", [])) if only_photos else []
        self._chosen: dict[_Which, dict[str, Any]] = {}
        self._turns: dict[str | None, int] = {}
        if entries := tree.get("pictures"):
            chosen = validate(_PicturesKeys, YamlMap({"pictures": entries}), []).pictures
            for keys, entry in zip(chosen, as_plain(entries), strict=True):
                self._chosen[keys.card.casefold(), keys.copy] = entry
                self._turns[entry.get("face")] = keys.turn

    @property
    def places(self) -> range:
        return range(len(self.cards or self._listed))

    def _which(self, place: int) -> _Which:
        return self.cards[place].name.casefold(), self._copies[place]

    def _entry(self, place: int) -> dict[str, Any]:
        return self._chosen.get(self._which(place), {}) if self.deck else self._listed[place]

    def path_of(self, place: int) -> str:
        return str(self._entry(place).get("face", ""))

    def _data(self, path: str) -> bytes:
        return self.files.get(path) or (self._kept(path) if path else None) or b""

    def _is_rebuilt(self, place: int) -> bool:
        return PurePosixPath(self.path_of(place)).stem.endswith(_REBUILT)

    def is_photographed(self, place: int) -> bool:
        return bool(self._data(self.path_of(place))) and not self._is_rebuilt(place)

    def source_of(self, path: str) -> Source:
        return self._sources.get(path, Source())

    def source(self, place: int) -> Source:
        mark = (self._entry(place).get("fields") or {}).get("photo", "")
        return self._sources.get(self.path_of(place), Source([mark]))

    def picture(self, path: str, pixels: Pixels) -> Picture | None:
        """As it prints. An SVG of the owner's has no pixels to compare or to copy."""
        if is_svg(path) or not (data := self._data(path)):
            return None
        (page,) = photo_pages(Asset(path, path, partial(bytes, data)), 0)
        return as_printed(page.pixels, self._turns.get(path, 0), pixels)

    def is_theirs(self, path: str) -> bool:
        return bool(path) and (data := self._kept(path)) is not None and not is_ours(data)

    def free_path(self, stem: str, suffix: str) -> str:
        """One that no file has, and that no entry is waiting for."""
        named = set(map(self.path_of, self.places))
        path, number = stem + suffix, 1
        while path in self.files or path in named or self._kept(path) is not None:
            number += 1
            path = f"{stem}-{number}{suffix}"
        return path

    def _store(self, path: str, picture: Picture, source: Source, entry: dict[str, Any]) -> None:
        if self.is_theirs(path):
            message = tr("you have changed this picture, so it stays")
            hint = tr("to use the new photo, delete it and scan again")
            self.warnings.append(Problem(Place(path), message, hint))
            return
        if entry.get("turn") == "180" and (old := self.picture(path, size_of(picture))) is not None:
            # The owner's turn was for the old picture, so the new one has to lie as that did.
            old = turned(old, self._turns.get(path, 0) // 90)
            picture = turned(picture, 2 * is_reversed(picture, Drawing(old)))
        self.files[path] = array_as_jpeg(picture)
        self._sources[path] = source

    def put(self, place: int, picture: Picture, source: Source | None) -> str:
        """Gives the path of the card's picture. With no `source`, it was rebuilt."""
        path, entry = self.path_of(place), self._entry(place)
        if self.deck and not self.is_theirs(path):
            card, copy = self.cards[place], self._copies[place]
            if not path or self._is_rebuilt(place) != (source is None):
                stem = "-".join(re.findall(r"\w+", card.name) + ([str(copy)] if copy > 1 else []))
                suffix = ".jpg" if source else f"{_REBUILT}.jpg"
                path = self.free_path(f"cards/{safe_name(stem)}", suffix)
                entry = {"card": card.name} | ({"copy": str(copy)} if copy > 1 else {})
            self._chosen[self._which(place)] = entry | {"face": path}
            self.changes["pictures"] = list(self._chosen.values())
        self._store(path, picture, source or Source(), entry)
        return path

    def forget(self, place: int) -> None:
        """A named card whose picture was deleted has none."""
        if self.path_of(place) and not self._data(self.path_of(place)):
            del self._chosen[self._which(place)]
            self.changes["pictures"] = list(self._chosen.values()) or None

    def add(self, mark: str) -> int:
        """A place for a card that belongs to no known deck, from the photo with that `mark`."""
        path = self.free_path(f"cards/{len(self._listed) + 1:02}", ".jpg")
        self._listed.append({"face": path, "fields": {"photo": mark}})
        self.changes["cards"] = self._listed
        return len(self._listed) - 1

    @property
    def back_path(self) -> str:
        return str((self.changes.get("back") or self.tree.get("back") or {}).get("image", ""))

    def put_back(self, picture: Picture, source: Source) -> None:
        back = self.tree.get("back") or {}
        path = (
            self.back_path if self.back_path and not self.is_new else self.free_path("back", ".jpg")
        )
        self._store(path, picture, source, back)
        self.changes["back"] = back | {"image": path}

    def finish(self, size: CardSize, aged: Tone) -> None:
        if size != self.size:
            key = "estimated_size" if size.estimated else "size"
            self.changes |= {"estimated_size": None, key: "{:g}x{:g}mm".format(*size.size)}
        if aged != Tone() and "yellowed" not in self.tree:
            white = (offset + 255 * gain for gain, offset in zip(*aged, strict=True))
            self.changes["yellowed"] = {
                key: str(Colour(*(min(1, max(0, part / 255)) for part in end)))
                for key, end in {"paper": white, "ink": aged.offset}.items()
            }
        self.files[_SOURCES] = json.dumps(self._sources).encode()
        self.files[DECK_FILE] = with_changes(self._text, DECK_FILE, self.changes)
