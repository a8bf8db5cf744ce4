"""A deck held in memory with changes made to it: opened, described and saved again."""

import io
import posixpath
import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain
from pathlib import PurePosixPath
from typing import Any

from pikprint.cards import Card, copy_numbers
from pikprint.deck.bare import folder_deck, is_spreadsheet, sheet_deck
from pikprint.deck.deck import Deck
from pikprint.deck.editing import as_plain, as_yaml, with_changes
from pikprint.deck.shipped import shipped_decks
from pikprint.files.folders import MemoryFolder
from pikprint.files.reading import MB, read_file
from pikprint.files.tree import FORMAT, YamlMap, read_tree
from pikprint.files.zips import MOST_FILES, MOST_UNPACKED, DeckZip, safe_name, zipped
from pikprint.games.pik.years import YEAR_LEVELS, pik_keys
from pikprint.jobs.decks import parse_deck
from pikprint.messages import template, tr
from pikprint.problems import PikprintError, Problem, Text, at, choose, option, refuse

__all__ = [
    "MB",
    "MOST_FILES",
    "MOST_UNPACKED",
    "EditedDeck",
    "Edits",
    "safe_name",
    "unpacked",
    "zipped",
]

NEW_DECK = "cards"
"""The name of a deck that has nothing but its edits."""
_HEADER = "# Print this deck with `pikprint build FILE`, or open it in `pikprint studio`.\n"
_NEW_TEXT = f"{_HEADER}format: {FORMAT}\ngame: custom\nmarkup: true\n"
_SHORTHANDS = {"back": "colour", "font": "regular"}
_FIELDS = {
    "cards": "rows",
    "rules": "year",
    "theme": "deck",
    "language": "deck",
    "game": "deck",
    "format": "deck",
    "text": "deck",
}


@dataclass(frozen=True)
class Edits:
    """Values as a deck file would have them. An empty one removes the key."""

    settings: Mapping[str, str] = field(default_factory=dict)
    groups: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """Keys under `back`, `box` or `font`."""
    colours: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    pictures: Mapping[int, Mapping[str, str]] = field(default_factory=dict)
    """An `image` or `face` in place of any that a card had. It goes by its `card` and `copy`,
    or else by its place in the deck."""
    rows: Sequence[Mapping[str, object]] | None = None
    """In place of all the entries under `cards`."""
    year: Mapping[str, str] = field(default_factory=dict)
    """For PIK: a `level` of `YEAR_LEVELS`, and other `numbers` than that has."""


def _merged(old: object, new: Mapping[str, object], shorthand: str) -> dict[str, object]:
    kept = dict(old) if isinstance(old, dict) else {shorthand: old or ""}
    return {key: value for key, value in (kept | dict(new)).items() if value != ""}


def _colours(old: object, deck: Deck, edits: Edits) -> dict[str, object]:
    given = old if isinstance(old, dict) else {}
    # Naming one of PIK's colours drops the others, so all that are in use are named.
    return {
        name: {"background": str(suit.background)}
        | _merged(given.get(name), edits.colours.get(name, {}), "background")
        for name, suit in deck.suits.items()
        if name in (*deck.colours, *given, *edits.colours)
    }


def _chosen_pictures(old: Any, cards: Sequence[Card], edits: Edits) -> list[object]:
    chosen = {(one["card"].casefold(), int(one.get("copy", 1))): one for one in old or ()}
    named = {
        (one["card"], one.get("copy", "1")): one for one in edits.pictures.values() if "card" in one
    }
    placed = {index: one for index, one in edits.pictures.items() if "card" not in one}
    for index, (card, copy) in enumerate(zip(cards, copy_numbers(cards), strict=True)):
        if (keys := named.get((card.name, str(copy)), placed.get(index))) is not None:
            which = {"card": card.name} | ({"copy": str(copy)} if copy > 1 else {})
            chosen[card.name.casefold(), copy] = which | _merged({}, keys, "")
    return list(chosen.values())


def _year_keys(year: Mapping[str, str]) -> Mapping[str, object]:
    levels = {level.name: level for level in YEAR_LEVELS}
    name = year.get("level") or YEAR_LEVELS[-1].name
    with at(option("year")):
        level = levels[choose(name, levels, template("{word} cannot be used here"))]
        return pik_keys(level.signs, level.steps, year.get("numbers") or level.numbers)


def _changed_keys(old: Mapping[str, object], edits: Edits) -> dict[str, object]:
    """All but `colours` and `pictures`, which depend on the deck that the others make."""
    changes: dict[str, object] = dict(edits.settings)
    for key, new in edits.groups.items():
        changes[key] = _merged(old.get(key), new, _SHORTHANDS.get(key, ""))
    layout = changes.get("template", old.get("template"))
    if "size" in changes and isinstance(layout, dict):
        # Its lengths were written for the size that the deck had.
        changes["template"] = {"size": old.get("size") or "poker"} | layout
    if any(edits.year.values()):
        changes |= _year_keys(edits.year)
    if edits.rows is not None:
        changes |= {"cards": list(edits.rows), "pictures": None}
    return changes


def unpacked(name: str, data: bytes) -> tuple[str, Iterator[tuple[str, bytes]]]:
    """The deck file's name, and each file with its path. What has no deck file gets one."""
    made = f"{PurePosixPath(name).stem}.yaml"
    keys: dict[str, object] = sheet_deck(name)
    files: Iterator[tuple[str, bytes]] = iter([(name, data)])
    if name.casefold().endswith(".zip"):
        archive = DeckZip(name, io.BytesIO(data))
        files = ((path, archive.read(inner)) for path, inner in archive.files.items())
        if archive.deck:
            return archive.deck, files
        keys, _ = folder_deck(archive.files, name)
    elif not is_spreadsheet(name):
        return name, files
    return made, chain(files, [(made, (_HEADER + as_yaml({"format": FORMAT} | keys)).encode())])


class EditedDeck:
    """A shipped deck by its `name`, or the deck file of that name among `files`.

    `files` has a key for each file's contents, and `read` gives the contents for a key.
    """

    def __init__(
        self, name: str, files: Mapping[str, str], read: Callable[[str], bytes], edits: Edits
    ) -> None:
        if name in files:
            self.name, self._original = safe_name(name), read(files[name])
        elif name == NEW_DECK:
            self.name, self._original = "my-cards.yaml", _NEW_TEXT.encode()
        else:
            shipped = choose(name, shipped_decks(), template("{word} is not a known deck"))
            self.name = f"{shipped}.yaml" if edits == Edits() else f"my-{shipped}.yaml"
            self._original = read_file(shipped_decks()[shipped])
        self._folder, self.text = MemoryFolder(files, read), self._original
        self._old = as_plain(read_tree(self._original, self.name, []))
        with self.placing():
            self._apply(edits)
            self.deck = parse_deck(self.text, self.name, self._folder)

    def _change(self, changes: Mapping[str, object]) -> None:
        if changes:
            self.text = with_changes(
                self.text, self.name, {key: value or None for key, value in changes.items()}
            )

    def _apply(self, edits: Edits) -> None:
        self._change(_changed_keys(self._old, edits))
        if not (edits.colours or edits.pictures):
            return
        # Chosen pictures go by the names that cards have without them.
        bare = parse_deck(self.text, self.name, self._folder, YamlMap({"pictures": Text("")}))
        changes: dict[str, object] = {}
        if edits.colours:
            changes["colours"] = _colours(self._old.get("colours"), bare, edits)
        if edits.pictures:
            kept = self._old.get("pictures") if edits.rows is None else ()
            changes["pictures"] = _chosen_pictures(kept, bare.cards, edits)
        self._change(changes)

    @property
    def unedited_title(self) -> str | None:
        return self._old.get("title") or None

    @property
    def template_name(self) -> str | None:
        """Empty for a template of the deck's own."""
        if not (written := self._tree.get("template")):
            return None
        return written.casefold() if isinstance(written, str) else ""

    @cached_property
    def _tree(self) -> YamlMap:
        """Of the edited text. It is read once, as every row may have a problem."""
        return read_tree(self.text, self.name, [])

    def _row_at(self, line: int) -> int | None:
        rows = self._tree.get("cards")
        if not isinstance(rows, list):
            return None
        return bisect_right(rows, line, key=lambda row: row.place.line) - 1

    def placed(self, problem: Problem) -> Problem:
        """The lines of an edited deck mean nothing to its user, but their keys name the edits."""
        place = problem.place
        if self.text is self._original or not (place and place.source == self.name and place.line):
            return problem
        key = place.key or "deck"
        row = self._row_at(place.line) if key == "cards" else None
        return replace(
            problem, place=replace(place, line=None, option=_FIELDS.get(key, key), row=row)
        )

    @contextmanager
    def placing(self) -> Iterator[None]:
        try:
            yield
        except PikprintError as error:
            raise PikprintError(map(self.placed, error.problems), error.exit_code) from None

    def saved(self) -> tuple[str, bytes]:
        """The deck file, or a zip of it with all that it names; and a name for that."""
        files = {self.name: self.text}
        for name, asset in self.deck.files.items():
            path = posixpath.normpath(name.replace("\\", "/"))
            if re.match(r"\.\./|/|\w:", path):
                raise refuse(
                    tr("{name} is outside the deck's folder", name=name),
                    tr("put it beside the deck"),
                )
            files[path] = asset.read()
        if len(files) == 1:
            return self.name, self.text
        return f"{PurePosixPath(self.name).stem}.zip", zipped(files)
