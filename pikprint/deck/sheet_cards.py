"""A deck's `cards` from a spreadsheet."""

import hashlib
import posixpath
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, partial
from typing import NamedTuple

from pikprint.cards import Asset
from pikprint.deck import values
from pikprint.deck.bare import is_spreadsheet
from pikprint.deck.templates import field_names
from pikprint.deck.values import Context
from pikprint.files.keys import Keys, by_name, optional, required, with_default
from pikprint.files.scalars import FLAG, WORDS
from pikprint.files.tree import YamlMap, tidy_key
from pikprint.messages import both, quoted, tr, trn
from pikprint.problems import PikprintError, Place, Problem, Text, did_you_mean, place_of

_FOR_EVERY_ROW = ("image", "face", "fit", "turn", "face_bleed", "colour")
_BACK_KEYS = {"back": "title", "back_text": "text", "back_image": "image", "back_face": "face"}
_OTHER_NAMES = {"front": "title"}
_MISSPELT = 0.75
"""A heading that is less like a key than this is another word, as `Page` beside `spare`."""
_ANKIS_OWN = ("guid", "tags", "deck", "notetype")


class SheetKeys(Keys):
    shorthand = "file"
    file = required(values.FILE)
    sheet = optional(WORDS)
    header = optional(FLAG)
    separator = optional(WORDS)
    region = optional(WORDS)
    columns = with_default(by_name(WORDS), {})
    # For the rows that have none of their own.
    image = optional(WORDS)
    face = optional(WORDS)
    fit = optional(WORDS)
    turn = optional(WORDS)
    face_bleed = optional(WORDS)
    colour = optional(WORDS)


class CleanSheet(NamedTuple):
    """A CSV of only the rows and columns that a deck prints."""

    replaces: str
    """Among the deck's `files`."""
    name: str
    data: bytes
    cards: dict[str, object]
    """The deck's key, for this file."""


@dataclass(frozen=True, kw_only=True)
class SheetFile(Asset):
    cleaned: Callable[[], CleanSheet] = field(compare=False, repr=False)


def as_entry(row: YamlMap, shared: Mapping[str, str] | None = None) -> YamlMap:
    """With what all rows share, and with its back's keys under `back`."""
    from pikprint.spreadsheets import COLUMNS

    entry = YamlMap(row)
    entry.place = row.place
    if isinstance(fields := entry.pop("fields"), YamlMap):
        entry["fields"] = YamlMap({name: fields[name] for name in fields if name not in COLUMNS})
    for key, value in (shared or {}).items():
        entry.setdefault(Text(key, place_of(value)), value)
    if back := {inner: entry.pop(key) for key, inner in _BACK_KEYS.items() if key in entry}:
        fitting = {key: entry[key] for key in ("fit", "face_bleed") if key in entry}
        entry["back"] = YamlMap(back | fitting)
    return entry


def _has_file(context: Context, path: str) -> bool:
    with suppress(PikprintError):
        return bool(context.folder.find(Text(path)))
    return False


class SheetCards:
    """`wanted` are the fields that the deck's template and its game name."""

    def __init__(
        self, written: object, context: Context, wanted: set[str], has_template: bool
    ) -> None:
        from pikprint.spreadsheets import SheetOptions, read_cards

        keys = SheetKeys.read(written, context)
        self._context, file = context, keys.file
        self._path = next(name for name, one in context.files.items() if one is file)
        self._shared = {key: value for key, value in keys.given.items() if key in _FOR_EVERY_ROW}
        wanted = wanted.union(*map(field_names, self._shared.values()))
        request = SheetOptions(
            sheet=keys.sheet,
            columns={_OTHER_NAMES.get(key, key): name for key, name in keys.columns.items()},
            header=keys.header,
            language=context.code,
            wanted=wanted,
            is_deck=bool(file.place and is_spreadsheet(file.place.source)),
            separator=keys.separator,
            region=keys.region,
            has_design=bool(has_template or wanted or keys.image or keys.face),
            path=self._path,
            has_file=cache(partial(_has_file, context)),
        )
        self._warnings: list[Problem] = []
        self._rows, self._unmapped, self.headings, pictures = read_cards(
            file.read(), file.name, request, self._warnings
        )
        self.entries = [as_entry(row, self._shared) for row in self._rows]
        for name, data in pictures.items():
            key = hashlib.sha256(data).hexdigest()
            context.files[name] = Asset(key, name, partial(bytes, data), Place(file.name))

    def _cleaned(self, used: set[str]) -> CleanSheet:
        from pikprint.spreadsheets import as_csv

        data, columns = as_csv(self._rows, used.intersection(self.headings))
        name = posixpath.splitext(self._path.replace("\\", "/"))[0] + ".csv"
        said = {"file": name, "separator": "comma", "header": "true", "columns": columns}
        return CleanSheet(self._path, name, data, said | self._shared)

    def finish(self, used: set[str]) -> None:
        """`used` are the fields that the deck prints. One warning names the other columns."""
        from pikprint.spreadsheets import COLUMNS

        files, warnings = self._context.files, self._context.warnings
        file, cleaned = files[self._path], partial(self._cleaned, used)
        files[self._path] = SheetFile(file.key, file.name, file.read, file.place, cleaned=cleaned)
        warnings += self._warnings
        if left := [one for one in self._unmapped if tidy_key(one) not in (*used, *_ANKIS_OWN)]:
            message = trn(
                "nothing prints the column {names}",
                "nothing prints the columns {names}",
                len(left),
                names=both(map(quoted, left[:20])),
            )
            hint = did_you_mean(left[0], COLUMNS, _MISSPELT) or tr(
                "to print one, name it under `columns` or in a template"
            )
            warnings.append(Problem(left[0].place, message, hint))
