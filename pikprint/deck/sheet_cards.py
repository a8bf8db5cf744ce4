"""A deck's `cards` from a spreadsheet."""

from collections.abc import Collection, Iterable, Mapping

from pikprint.deck import values
from pikprint.deck.bare import is_spreadsheet
from pikprint.deck.templates import field_names
from pikprint.deck.values import Context
from pikprint.files.keys import Keys, by_name, optional, required, with_default
from pikprint.files.scalars import FLAG, WORDS
from pikprint.files.tree import YamlMap, tidy_key
from pikprint.messages import both, quoted, tr, trn
from pikprint.problems import Problem, Text, did_you_mean, place_of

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
    columns = with_default(by_name(WORDS), {})
    # For the rows that have none of their own.
    image = optional(WORDS)
    face = optional(WORDS)
    fit = optional(WORDS)
    turn = optional(WORDS)
    face_bleed = optional(WORDS)
    colour = optional(WORDS)


def _complete(entry: YamlMap, shared: Mapping[str, str], card_keys: Collection[str]) -> None:
    """Gives a row's entry what all rows share, and puts its back's keys under `back`."""
    if isinstance(fields := entry.pop("fields"), YamlMap):
        entry["fields"] = YamlMap({name: fields[name] for name in fields if name not in card_keys})
    for key, value in shared.items():
        entry.setdefault(Text(key, place_of(value)), value)
    if back := {inner: entry.pop(key) for key, inner in _BACK_KEYS.items() if key in entry}:
        fitting = {key: entry[key] for key in ("fit", "face_bleed") if key in entry}
        entry["back"] = YamlMap(back | fitting)


class SheetCards:
    """`wanted` are the fields that the deck's template names."""

    def __init__(
        self,
        written: object,
        context: Context,
        wanted: Iterable[str],
        problems: list[Problem],
    ) -> None:
        from pikprint.spreadsheets import COLUMNS, SheetOptions, read_cards

        keys = SheetKeys.read(written, context)
        shared = {key: value for key, value in keys.given.items() if key in _FOR_EVERY_ROW}
        wanted = {*wanted, *(name for value in shared.values() for name in field_names(value))}
        language = context.language.code if context.language else "en"
        is_deck = bool(keys.file.place and is_spreadsheet(keys.file.place.source))
        columns = {_OTHER_NAMES.get(key, key): name for key, name in keys.columns.items()}
        request = SheetOptions(keys.sheet, columns, keys.header, language, wanted, is_deck)
        self.warnings: list[Problem] = []
        self.entries, self._unmapped, self.headings = read_cards(
            keys.file.read(), keys.file.name, request, problems, self.warnings
        )
        self._keys = COLUMNS
        for entry in self.entries:
            _complete(entry, shared, COLUMNS)

    def unprinted(self, used: Collection[str]) -> list[Problem]:
        """One warning for the columns that nothing prints."""
        left = [one for one in self._unmapped if tidy_key(one) not in (*used, *_ANKIS_OWN)]
        if not left:
            return []
        message = trn(
            "nothing prints the column {names}",
            "nothing prints the columns {names}",
            len(left),
            names=both(map(quoted, left[:20])),
        )
        hint = did_you_mean(left[0], self._keys, _MISSPELT) or tr(
            "to print one, name it under `columns` or in a template"
        )
        return [Problem(left[0].place, message, hint)]
