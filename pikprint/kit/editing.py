"""A deck held in memory with changes made to it: opened, described and saved again."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import PurePosixPath

from pikprint.deck.editing import Edits, edited
from pikprint.deck.shipped import shipped_decks
from pikprint.jobs.decks import game_for, parse_deck
from pikprint.messages import template, tr
from pikprint.problems import PikprintError, Problem, at, choose, option, refuse
from pikprint.reading.files import MB, read_file, too_large
from pikprint.reading.folders import MemoryFolder
from pikprint.reading.zips import MOST_FILES, MOST_UNPACKED, safe_name, unpack_deck, zipped

__all__ = [
    "MB",
    "MOST_FILES",
    "MOST_UNPACKED",
    "EditedDeck",
    "Edits",
    "safe_name",
    "unpack_deck",
    "zipped",
]

_FIELDS: dict[str | None, str] = {
    "title": "title",
    "colours": "colours",
    "back": "back",
    "cards": "pictures",
}


class EditedDeck:
    """A shipped deck by its `name`, or the deck file of that name among `files`.

    `files` has a key for each file's contents, and `read` gives the contents for a key.
    """

    def __init__(
        self, name: str, files: Mapping[str, str], read: Callable[[str], bytes], edits: Edits
    ) -> None:
        if sum(len(read(key)) for key in set(files.values())) > MOST_UNPACKED:
            with at(option("pictures")):
                raise too_large(name, MOST_UNPACKED)
        if name in files:
            self.name, original = safe_name(name), read(files[name])
        else:
            shipped = choose(name, shipped_decks(), template("{word} is not a known deck"))
            self.name = f"{shipped}.yaml" if edits == Edits() else f"my-{shipped}.yaml"
            original = read_file(shipped_decks()[shipped])
        folder = MemoryFolder(files, read)
        self.original = parse_deck(original, self.name, folder)
        self.text = edited(original, game_for(self.original), edits)
        self._edited = self.text is not original
        with self.placing():
            self.deck = parse_deck(self.text, self.name, folder) if self._edited else self.original

    def _placed(self, problem: Problem) -> Problem:
        place = problem.place
        if not (self._edited and place and place.source == self.name and place.line):
            return problem
        return replace(
            problem, place=replace(place, line=None, option=_FIELDS.get(place.key, "deck"))
        )

    @contextmanager
    def placing(self) -> Iterator[None]:
        """The lines of an edited deck mean nothing to its user, but their keys name the edits."""
        try:
            yield
        except PikprintError as error:
            raise PikprintError(map(self._placed, error.problems), error.exit_code) from None

    def saved(self) -> tuple[str, bytes]:
        """The deck file, or a zip of it with all that it names; and a name for that."""
        files = {self.name: self.text}
        for name, asset in self.deck.files.items():
            path = posixpath.normpath(name.replace("\\", "/"))
            if re.match(r"\.\./|/|\w:", path):
                message = tr("{name} is outside the deck's folder", name=name)
                raise refuse(message, tr("put it beside the deck"))
            files[path] = asset.read()
        if len(files) == 1:
            return self.name, self.text
        return f"{PurePosixPath(self.name).stem}.zip", zipped(files)
