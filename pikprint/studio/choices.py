"""What is chosen but is in no deck file: the person's paper and printer, and each deck's sets."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field

from pikprint.files.storage import Storage
from pikprint.studio.parsing import Malformed, parse

_FILE = "choices.json"


@dataclass
class DeckChoices:
    values: dict[str, str] = field(default_factory=dict)
    """By the names of their fields."""
    lost: list[str] = field(default_factory=list)
    aside: list[dict[str, str]] = field(default_factory=list)
    """The pictures of cards that its year level lacks."""


@dataclass
class Choices:
    format: int = 1
    person: dict[str, str] = field(default_factory=dict)
    decks: dict[str, DeckChoices] = field(default_factory=dict)
    moved: list[str] = field(default_factory=list)
    """A mark for each piece of work that has come from a browser, so that none comes twice."""

    def of(self, deck: str) -> DeckChoices:
        return self.decks.setdefault(deck, DeckChoices())


def stored_choices(storage: Storage) -> Choices:
    """A damaged file must not keep anyone from their decks."""
    with suppress(Malformed):
        return parse(Choices, storage.read(_FILE) or b"{}")
    return Choices()


@contextmanager
def changing(storage: Storage) -> Iterator[Choices]:
    """Decks too are written only in here, so that two tabs or two studios take turns."""
    with storage.locked():
        choices = stored_choices(storage)
        before = asdict(choices)
        yield choices
        choices.decks = {name: one for name, one in choices.decks.items() if one != DeckChoices()}
        if (after := asdict(choices)) != before:
            storage.write(_FILE, json.dumps(after, indent=1).encode())
