"""What the page may ask for, and its translation into the kit's terms."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from pikprint.deck.deck import Deck
from pikprint.deck.folders import MemoryFolder
from pikprint.deck.shipped import shipped_decks
from pikprint.kit.decks import parse_deck
from pikprint.kit.editing import Edits, edited
from pikprint.languages import shipped_languages
from pikprint.options import Options
from pikprint.problems import PikprintError, Place, Problem, at, choose, quoted, refuse
from pikprint.reading.files import read_file, too_large
from pikprint.studio.uploads import MOST_FILES, MOST_UPLOAD, Uploads, safe_name

_COUNTS = ("sets", "pupils", "set")
_FIELDS = {"title": "title", "colours": "colours", "back": "back", "cards": "pictures"}


class _Form(BaseModel):
    model_config = ConfigDict(extra="forbid", str_max_length=100_000)


class Source(_Form):
    """A shipped deck by its name, or a deck file among `files`; and the changes made to it."""

    name: str = "pik"
    files: dict[str, str] = Field(default={}, max_length=MOST_FILES)
    settings: dict[Literal["title", "theme", "language"], str] = {}
    colours: dict[str, dict[Literal["background", "motif"], str]] = {}
    back: dict[Literal["colour", "image"], str] = {}
    pictures: dict[int, dict[Literal["image", "face"], str]] = {}


Option = Literal[
    "lang", "paper", "size", "layout", "flip", "margin", "bleed", "gap", "printer",
    "only", "sets", "pupils", "set", "ink", "theme", "reverse_backs", "level", "count", "seed",
]  # fmt: skip


class Order(_Form):
    speak: str = "en"
    """The language of the page."""
    deck: Source = Source()
    options: dict[Option, str] = {}
    parts: list[str] = Field(["cards"], min_length=1, max_length=16)
    part: str = "cards"
    sheet: int = Field(0, ge=0)
    back: bool = False
    width: int = Field(900, ge=100, le=1800)
    readings: dict[Literal["name", "across", "down", "ruler_across", "ruler_down"], str] = {}

    def number(self, name: Option, default: int) -> int:
        """Also as people write it: `4.` for the fourth, or `25 pupils`. The kit has the limits."""
        typed = self.options.get(name, "").strip() or str(default)
        if not (found := re.fullmatch(r"([0-9]{1,9})\.?(\s+[^\W\d]+)?", typed)):
            raise refuse(
                f"{quoted(typed)} is not a whole number",
                "write just the number",
                Place(f"--{name}"),
            )
        return int(found[1])

    def kit_options(self) -> Options:
        typed: dict[str, Any] = {
            name: value.strip()
            for name, value in self.options.items()
            if value.strip() and name not in ("level", "count", "seed")
        }
        if "lang" in typed:
            # A language may be a path on the command line, but never here.
            with at(Place("--lang")):
                typed["lang"] = choose(typed["lang"], shipped_languages(), "language")
        typed |= {name: self.number(name, 1) for name in _COUNTS if name in typed}  # type: ignore[arg-type]
        typed["reverse_backs"] = "reverse_backs" in typed
        return Options(**typed)


def _beside_its_field(problem: Problem, text: bytes, source: str) -> Problem:
    """The lines of an edited deck mean nothing to the page, but their keys name its fields."""
    if not (problem.place and problem.place.source == source and problem.place.line):
        return problem
    above = b"\n".join(text.splitlines()[: problem.place.line]).decode()
    key = (re.findall(r"^(\w+):", above, re.MULTILINE) or [""])[-1]
    return replace(problem, place=Place(f"--{_FIELDS.get(key, 'deck')}"))


class Opened:
    """The deck that an order is for, with its file's text."""

    def __init__(self, source: Source, uploads: Uploads) -> None:
        if sum(len(uploads.read(digest)) for digest in set(source.files.values())) > MOST_UPLOAD:
            with at(Place("--pictures")):
                raise too_large("the deck with its pictures", MOST_UPLOAD)
        edits = Edits(source.settings, source.colours, source.back, source.pictures)  # type: ignore[arg-type]
        if source.name in source.files:
            self.name, original = safe_name(source.name), uploads.read(source.files[source.name])
        else:
            shipped = choose(source.name, shipped_decks(), "deck")
            self.name = f"{shipped}.yaml" if edits == Edits() else f"my-{shipped}.yaml"
            original = read_file(shipped_decks()[shipped])
        folder = MemoryFolder(source.files, uploads.read)
        self.original: Deck = parse_deck(original, self.name, folder)
        self.text = edited(original, self.original, edits)
        self._edited = self.text is not original
        with self.fields():
            self.deck = parse_deck(self.text, self.name, folder) if self._edited else self.original

    @contextmanager
    def fields(self) -> Iterator[None]:
        try:
            yield
        except PikprintError as error:
            if not self._edited:
                raise
            placed = (_beside_its_field(one, self.text, self.name) for one in error.problems)
            raise PikprintError(placed, error.exit_code) from None

    def files(self) -> dict[str, bytes]:
        """The deck file and all that it names."""
        files = {self.name: self.text}
        for name, asset in self.deck.files.items():
            path = posixpath.normpath(name.replace("\\", "/"))
            if re.match(r"\.\./|/|\w:", path):
                raise refuse(f"{name} is outside the deck's folder", "put it beside the deck")
            files[path] = asset.read()
        return files
