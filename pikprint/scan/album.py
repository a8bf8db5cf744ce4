"""The folder that a scan writes: a deck file, and the pictures that it names.

A folder that is scanned into again keeps all that its owner has changed.
"""

import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import PurePosixPath
from typing import Any

from pikprint.cards import Asset, Card, copy_numbers
from pikprint.colours import Colour
from pikprint.deck.deck import Deck
from pikprint.deck.editing import as_plain, with_changes
from pikprint.deck.schema import ChosenPictureKeys
from pikprint.drawing.pictures.photo_pages import array_as_jpeg, as_printed, photo_pages
from pikprint.files.keys import Keys, list_of, required, validate
from pikprint.files.reading import decoded
from pikprint.files.seals import is_ours
from pikprint.files.tree import FORMAT, YamlMap, read_tree
from pikprint.files.zips import safe_name
from pikprint.layout.geometry import Size
from pikprint.layout.lengths import card_size
from pikprint.messages import tr
from pikprint.problems import Place, Problem
from pikprint.scan.arrays import Picture
from pikprint.scan.cleaning.balancing import Tone

DECK_FILE = "deck.yaml"
_REBUILT = "-rebuilt"
_NOTES = """\
# Cards from photos. Check them on the proof sheet, then print them with `pikprint build FILE`.
# If a card is upside down, add `turn: 180` to its line.
"""
_OWN_DECK = f"format: {FORMAT}\ngame: custom\n"

_Which = tuple[str, int]
"""A card's name in lower case, and which copy of it."""


class _PicturesKeys(Keys):
    pictures = required(list_of(ChosenPictureKeys.value()))


def _chosen_pictures(tree: YamlMap) -> list[tuple[ChosenPictureKeys, dict[str, str]]]:
    """Each entry under `pictures`, as it is understood and as it is written."""
    if not (entries := tree.get("pictures")):
        return []
    chosen = validate(_PicturesKeys, YamlMap({"pictures": entries}), []).pictures
    return list(zip(chosen, as_plain(entries), strict=True))


class Album:
    """`kept` reads a file of the folder, or gives `None` if there is none."""

    def __init__(
        self, base: Deck | None, text: bytes | None, kept: Callable[[str], bytes | None]
    ) -> None:
        """`base` and its `text` are the deck that the cards belong to, if they belong to one."""
        self._kept = kept
        self.files: dict[str, bytes] = {}
        self.warnings: list[Problem] = []
        self.text = (
            kept(DECK_FILE)
            or _NOTES.encode() + decoded(text or _OWN_DECK.encode(), DECK_FILE).encode()
        )
        tree = read_tree(self.text, DECK_FILE, [])
        self._tree = as_plain(tree)
        self._changes: dict[str, object] = {}
        self.cards: Sequence[Card] = base.cards if base else ()
        self._copies = copy_numbers(self.cards)
        self._entries: dict[_Which, dict[str, str]] = {}
        self._turns: dict[_Which, int] = {}
        for keys, entry in _chosen_pictures(tree):
            which = keys.card.casefold(), keys.copy
            self._entries[which], self._turns[which] = entry, keys.turn

    def _which(self, place: int) -> _Which:
        return self.cards[place].name.casefold(), self._copies[place]

    def _entry(self, place: int) -> dict[str, str]:
        return self._entries.get(self._which(place), {})

    def path_of(self, place: int) -> str | None:
        return self._entry(place).get("face")

    def is_rebuilt(self, place: int) -> bool:
        return PurePosixPath(self.path_of(place) or "").stem.endswith(_REBUILT)

    @property
    def photographed(self) -> list[int]:
        return [n for n in range(len(self.cards)) if self.path_of(n) and not self.is_rebuilt(n)]

    def _data(self, path: str) -> bytes:
        return self.files.get(path) or self._kept(path) or b""

    def picture(self, place: int, pixels: tuple[int, int]) -> Picture:
        """As it prints."""
        path = self.path_of(place) or ""
        (page,) = photo_pages(Asset(path, path, partial(self._data, path)), 0)
        return as_printed(page.pixels, self._turns.get(self._which(place), 0), pixels)

    def _is_theirs(self, path: str) -> bool:
        return (data := self._kept(path)) is not None and not is_ours(data)

    def free_path(self, stem: str, suffix: str, replacing: bool = False) -> str:
        """With `replacing`, a file that we wrote and nobody changed is not in the way."""
        path, number = stem + suffix, 1
        while path in self.files or (
            self._is_theirs(path) if replacing else self._kept(path) is not None
        ):
            number += 1
            path = f"{stem}-{number}{suffix}"
        return path

    def _keeps_theirs(self, path: str | None) -> bool:
        if not (path and self._is_theirs(path)):
            return False
        self.warnings.append(
            Problem(
                Place(path),
                tr("you have changed this picture, so it stays"),
                tr("to use the new photo, delete it and scan again"),
            )
        )
        return True

    def put(self, place: int, picture: Picture, rebuilt: bool = False) -> str:
        """Gives the path of the card's picture."""
        card, copy, path = self.cards[place], self._copies[place], self.path_of(place)
        if path and self._keeps_theirs(path):
            return path
        entry = self._entry(place)
        if not path or self.is_rebuilt(place) != rebuilt:
            stem = "-".join(re.findall(r"\w+", card.name) + ([str(copy)] if copy > 1 else []))
            path = self.free_path(
                f"cards/{safe_name(stem)}", f"{_REBUILT}.jpg" if rebuilt else ".jpg"
            )
            entry = {}
        self.files[path] = array_as_jpeg(picture)
        named = {"card": card.name} | ({"copy": str(copy)} if copy > 1 else {})
        self._entries[self._which(place)] = named | entry | {"face": path}
        self._changes["pictures"] = list(self._entries.values())
        return path

    @property
    def listed(self) -> list[dict[str, Any]]:
        """The entries of a deck that is nothing but its photos."""
        cards = self._changes.get("cards") or self._tree.get("cards") or []
        return list(cards) if isinstance(cards, list) else []

    def has_photo(self, mark: str) -> bool:
        return any(one.get("fields", {}).get("photo") == mark for one in self.listed)

    def add(self, picture: Picture, mark: str) -> str:
        """A card that belongs to no known deck. `mark` tells its photo from any other."""
        path = self.free_path(f"cards/{len(self.listed) + 1:02}", ".jpg")
        self.files[path] = array_as_jpeg(picture)
        self._changes["cards"] = [*self.listed, {"face": path, "fields": {"photo": mark}}]
        return path

    def put_back(self, picture: Picture) -> None:
        back = self._tree.get("back") or {}
        if not self._keeps_theirs(back.get("image")):
            path = self.free_path("back", ".jpg", replacing=True)
            self.files[path] = array_as_jpeg(picture)
            self._changes["back"] = back | {"image": path}

    @property
    def is_yellowed(self) -> bool:
        """Whether the deck says how its old cards have yellowed."""
        return "yellowed" in self._tree or "yellowed" in self._changes

    def finish(self, size: Size, tone: Tone) -> None:
        written = self._tree.get("size")
        if not written or card_size(written) != size:
            self._changes["size"] = "{:g}x{:g}mm".format(*size)
        if tone != Tone() and "yellowed" not in self._tree:
            white = (offset + 255 * gain for gain, offset in zip(*tone, strict=True))
            ends = {"paper": white, "ink": tone.offset}
            self._changes["yellowed"] = {
                key: str(Colour(*(min(1, max(0, part / 255)) for part in end)))
                for key, end in ends.items()
            }
        self.files[DECK_FILE] = with_changes(self.text, DECK_FILE, self._changes)
