"""A deck file with the files beside it. Each change gives a new one, with its comments kept."""

from __future__ import annotations

import posixpath
import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property, partial
from itertools import groupby
from typing import Any, NamedTuple

from pikprint.cards import copy_numbers
from pikprint.deck.deck import Deck
from pikprint.deck.editing import as_plain, as_yaml, with_changes
from pikprint.deck.shipped import files_of, shipped_decks
from pikprint.files.folders import MemoryFolder
from pikprint.files.reading import MB, read_file
from pikprint.files.tree import FORMAT, YamlList, YamlMap, placed_tree, read_tree, yaml_text
from pikprint.files.zips import MOST_UNPACKED, safe_name, zipped
from pikprint.games import GAMES
from pikprint.jobs.decks import deck_from
from pikprint.kit import rows as flat_rows
from pikprint.kit.opening import deck_for
from pikprint.kit.rows import PICTURE_KEYS, PLACING_KEYS, Row, as_line, flat, nested, tidied
from pikprint.messages import quoted, template, tr
from pikprint.options import Options
from pikprint.problems import PikprintError, Problem, Text, choose, refuse
from pikprint.text.marking import is_no_file

__all__ = ["MB", "MOST_UNPACKED", "DeckFile", "Key", "Stored", "safe_name", "zipped"]

Key = tuple[str, ...]
"""The way to a value in a deck file, such as `("back", "colour")`."""

HEADER = "# Print this deck with `pikprint build FILE`, or open it in `pikprint studio`.\n"
_SHORTHANDS = {"font": "regular", "back": "colour"}
_ONE_LINE_ROW = re.compile(r"( *- +)\{.*\}(\s+#[^{}]*)?\s*")
_MOST_TRIES, _KEPT_DEALS = 5, 7


class Stored(NamedTuple):
    """Equal keys mean equal contents."""

    key: str
    read: Callable[[], bytes]


class Reading(NamedTuple):
    """A row that has a problem is stood in for, so that the other cards can still be seen."""

    deck: Deck | None
    problems: Sequence[Problem] = ()
    awaited: Sequence[tuple[int, str]] = ()
    """The rows that name a picture which is not there, each with that name."""


def _shorthand(key: Key) -> str:
    return "background" if key[0] == "colours" else _SHORTHANDS.get(key[0], "")


def _with_value(old: object, key: Key, depth: int, value: object) -> object:
    if depth == len(key):
        return value
    table = dict(old) if isinstance(old, dict) else {_shorthand(key): old}
    table[key[depth]] = _with_value(table.get(key[depth]), key, depth + 1, value)
    return {name: one for name, one in table.items() if one} or None


class DeckFile:
    def __init__(self, name: str, text: bytes, files: Mapping[str, Stored] = {}) -> None:
        self.name, self.text, self.files = name, text, files
        self._deals: dict[Options, Deck] = {}

    @staticmethod
    def shipped_names() -> list[str]:
        return list(shipped_decks())

    @classmethod
    def shipped(cls, name: str) -> DeckFile:
        known = choose(name, shipped_decks(), template("{word} is not a known deck"))
        files = {path: Stored(path, partial(read_file, file)) for path, file in files_of(known)}
        return cls(f"{known}.yaml", read_file(shipped_decks()[known]), files)

    @classmethod
    def of(cls, name: str, keys: Mapping[str, Any]) -> DeckFile:
        head = as_yaml({"format": FORMAT} | {k: v for k, v in keys.items() if k != "cards"})
        return cls(name, (HEADER + head).encode()).with_rows(list(map(flat, keys["cards"])))

    @classmethod
    def new(cls, name: str) -> DeckFile:
        return cls(name, f"{HEADER}format: {FORMAT}\ngame: custom\n".encode())

    # What it says

    @cached_property
    def _read(self) -> tuple[YamlMap, list[Problem]]:
        problems: list[Problem] = []
        try:
            return read_tree(self.text, self.name, problems), problems
        except PikprintError as error:
            return YamlMap(), list(error.problems)

    @cached_property
    def keys(self) -> dict[str, Any]:
        plain: dict[str, Any] = as_plain(self._read[0])
        return plain

    def value(self, *key: str) -> str:
        found: object = self.keys
        for name in key:
            table = found if isinstance(found, dict) else {_shorthand(key): found}
            found = table.get(name, "")
        return found if isinstance(found, str) else ""

    @cached_property
    def has_rows(self) -> bool:
        """Its cards are the user's own words, and not those that a game's rules call for."""
        game = GAMES.get(self.value("game").casefold())
        return bool(game and game.keys.takes_spreadsheet)

    @property
    def _entries(self) -> list[Any]:
        return listed if isinstance(listed := self._read[0].get("cards"), list) else []

    @cached_property
    def rows(self) -> list[Row]:
        if not self.has_rows:
            return []
        if self._is_listed or not (deck := self.reading.deck):
            return list(map(flat, self._entries))
        return [flat_rows.row_of(card, len(list(same))) for card, same in groupby(deck.listed)]

    @property
    def _is_listed(self) -> bool:
        """Its entries say all that there is to know of its cards."""
        return bool(self._entries) and not self.keys.get("pictures")

    @cached_property
    def folder(self) -> MemoryFolder:
        by_key = {one.key: one.read for one in self.files.values()}
        keys = {path: one.key for path, one in self.files.items()}
        return MemoryFolder(keys, lambda key: by_key[key]())

    def _lacks(self, name: str) -> bool:
        with suppress(PikprintError):
            return "{" not in name and not is_no_file(name) and not self.folder.find(Text(name))
        return True

    def _deck_with(self, stand_ins: Mapping[int, Row]) -> Deck:
        tree = self._read[0]
        if stand_ins:
            entries = list(self._entries)
            for index, row in stand_ins.items():
                entries[index] = placed_tree(nested(row), entries[index].place)
            tree = YamlMap({**tree, "cards": YamlList(entries)})
        return deck_from(tree, self.name, self.folder, None, self._read[1])

    @cached_property
    def reading(self) -> Reading:
        if not self._read[0] and self._read[1]:
            return Reading(None, self._read[1])
        rows = self.rows if self.has_rows and self._is_listed else []
        stand_ins, awaited, problems = dict[int, Row](), [], list[Problem]()
        for index, row in enumerate(rows):
            if lacking := [key for key in PICTURE_KEYS if key in row and self._lacks(row[key])]:
                awaited += [(index, row[key]) for key in lacking]
                rest = {key: value for key, value in row.items() if key not in lacking}
                stand_ins[index] = {"title": "?"} | rest if flat_rows.is_empty(rest) else rest
        for _ in range(_MOST_TRIES):
            try:
                return Reading(self._deck_with(stand_ins), problems, awaited)
            except PikprintError as error:
                problems += (found := list(map(self.placed, error.problems)))
                wrong = [one.place.row if one.place else None for one in found]
                if None in wrong or not rows:
                    break
                stand_ins |= {
                    row: {"title": rows[row].get("title", "?")} for row in wrong if row is not None
                }
        return Reading(None, list(dict.fromkeys(problems)), awaited)

    @property
    def deck(self) -> Deck:
        """Only one that is fit to print."""
        deck, problems, awaited = self.reading
        if deck is None or problems:
            raise PikprintError(problems)
        if awaited:
            raise refuse(tr("there is no file {name}", name=quoted(awaited[0][1])))
        return deck

    def dealt(self, options: Options) -> Deck:
        """As a game from its list. The last few are kept."""
        if options not in self._deals:
            self._deals = dict([*self._deals.items()][-_KEPT_DEALS:])
            self._deals[options] = deck_for(self.deck, options)
        return self._deals[options]

    def placed(self, problem: Problem) -> Problem:
        """A line of the file means nothing to the user of a page, but its row does."""
        place = problem.place
        if not (place and place.source == self.name and place.line and place.key == "cards"):
            return problem
        if not (self.has_rows and self._is_listed):
            return problem
        row = bisect_right(self._entries, place.line, key=lambda entry: entry.place.line) - 1
        return replace(problem, place=replace(place, row=row)) if row >= 0 else problem

    @contextmanager
    def placing(self) -> Iterator[None]:
        try:
            yield
        except PikprintError as error:
            raise PikprintError(map(self.placed, error.problems), error.exit_code) from None

    # Changes

    def with_keys(self, changes: Mapping[Key, object]) -> DeckFile:
        """An empty value removes its key."""
        new: dict[str, object] = {}
        for key, value in changes.items():
            old = new.get(key[0], self.keys.get(key[0]))
            if key[0] == "colours" and not old:
                old = self._colours_in_use()
            new[key[0]] = _with_value(old, key, 1, value) or None
        if "size" in new and isinstance(layout := self.keys.get("template"), dict):
            # Its lengths were written for the size that the deck had.
            new.setdefault("template", {"size": self.value("size") or "poker"} | layout)
        return DeckFile(self.name, with_changes(self.text, self.name, new), self.files)

    def in_place(self, keys: Mapping[str, object]) -> DeckFile:
        """For a look at other values of its outermost keys. It is not for saving."""
        kept = {key: value for key, value in (self.keys | dict(keys)).items() if value}
        return DeckFile(self.name, as_yaml(kept).encode(), self.files)

    def _colours_in_use(self) -> dict[str, object]:
        """Naming one of PIK's colours drops the others."""
        if not (deck := self.reading.deck):
            return {}
        return {name: {"background": str(deck.suits[name].background)} for name in deck.colours}

    def with_files(self, files: Mapping[str, Stored | None]) -> DeckFile:
        kept = {path: one for path, one in {**self.files, **files}.items() if one}
        return DeckFile(self.name, self.text, kept)

    def with_upload(self, name: str, upload: Stored, folder: str = "") -> tuple[DeckFile, str]:
        """And its path, which is no other file's."""
        stem, suffix = posixpath.splitext(safe_name(name))
        taken = {path.casefold(): path for path in (*self.files, self.name)}
        for mark in ("", f"-{upload.key[:6]}"):
            path = posixpath.join(folder, stem + mark + (suffix or ".png"))
            if path.casefold() not in taken:
                break
            if path in self.files and self.files[path].read() == upload.read():
                return self, path
        return self.with_files({path: upload}), path

    def with_rows(self, rows: Sequence[Row]) -> DeckFile:
        """Only the lines of the rows that differ are written, where each row has one line."""
        rows = [row for row in map(tidied, rows) if not flat_rows.is_empty(row)]
        if not rows:
            raise refuse(tr("the deck has no cards"))
        if (spliced := self._spliced(rows)) and spliced._is_listed and spliced.rows == rows:
            return spliced
        head = with_changes(self.text, self.name, {"cards": None, "pictures": None})
        lines = "".join(f"  - {as_line(nested(row))}\n" for row in rows)
        text = f"{yaml_text(head, self.name).rstrip()}\n\ncards:\n{lines}".encode()
        read_tree(text, self.name, [])  # It may have grown past the limit.
        # A workbook's own pictures are in no file yet.
        named = self.reading.deck.files if self.reading.deck else {}
        inside = {
            name: Stored(one.key, one.read) for name, one in named.items() if self._lacks(name)
        }
        return DeckFile(self.name, text, {**self.files, **inside})

    def _spliced(self, rows: Sequence[Row]) -> DeckFile | None:
        if not self._is_listed:
            return None
        old, lines = self.rows, yaml_text(self.text, self.name).split("\n")
        at = [entry.place.line - 1 for entry in self._entries]
        if not all(_ONE_LINE_ROW.fullmatch(lines[line]) for line in at):
            return None
        pairs = list(zip(old, rows, strict=False))
        start = next((n for n, (one, other) in enumerate(pairs) if one != other), len(pairs))
        end = 0
        while start + end < len(pairs) and old[-1 - end] == rows[-1 - end]:
            end += 1
        lead = lines[at[0]].partition("{")[0]
        new = [lead + as_line(nested(row)) for row in rows[start : len(rows) - end]]
        for line in reversed(at[start : len(old) - end]):
            del lines[line]
        first = at[start] if start < len(at) else at[-1] + 1
        lines[first:first] = new
        return DeckFile(self.name, "\n".join(lines).encode(), self.files)

    def with_pictures(self, chosen: Mapping[int, Row]) -> DeckFile:
        """For the cards at those places, where a game's rules give the cards."""
        which = picture_entries(self.deck)
        entries = {picture_name(one): one for one in self.keys.get("pictures") or ()}
        for index, row in chosen.items():
            placing = {key: value for key, value in row.items() if value and key in PLACING_KEYS}
            entries[picture_name(which[index])] = which[index] | placing
        return self.with_keys({("pictures",): list(entries.values())})

    def without_unused(self, before: DeckFile, folder: str) -> DeckFile:
        """Less the files in that folder which `before` named, and which nothing names now."""
        gone = {path for path in self.files if path.startswith(f"{folder}/")}
        if gone:
            gone &= set(_values(before.keys)) - set(_values(self.keys))
        return self.with_files(dict.fromkeys(gone)) if gone else self


def picture_entries(deck: Deck) -> list[Row]:
    """For each card, how an entry under `pictures` names it."""
    return [
        {"card": card.name} | ({"copy": str(copy)} if copy > 1 else {})
        for card, copy in zip(deck.cards, copy_numbers(deck.cards), strict=True)
    ]


def picture_name(entry: Mapping[str, str]) -> tuple[str, str]:
    """Which card an entry under `pictures` is for."""
    return entry.get("card", "").casefold(), entry.get("copy", "1")


def _values(tree: object) -> Iterator[str]:
    if isinstance(tree, dict | list):
        for one in tree.values() if isinstance(tree, dict) else tree:
            yield from _values(one)
    else:
        yield str(tree)
