"""What a deck says about its spreadsheet."""

from collections.abc import Callable, Collection, Mapping
from types import MappingProxyType
from typing import NamedTuple

from pikprint.problems import Place
from pikprint.spreadsheets.vocabulary import comparable

PASTED = "pasted.txt"
"""What a list is called that came from no file."""


class SheetOptions(NamedTuple):
    """Names that are `Text` get their mistakes reported on their own lines."""

    sheet: str | None = None
    """A sheet's name in any case, or its number among the visible ones."""
    columns: Mapping[str, str] = MappingProxyType({})
    """A card's key to a heading, a column's letter or number, or "" for no column at all."""
    header: bool | None = None
    """Whether there is a row of headings, if the user has said."""
    language: str = "en"
    wanted: Collection[str] = ()
    """The fields that the deck's template or path patterns use."""
    is_deck: bool = False
    """The spreadsheet is itself the deck, so there is no file in which to write a line."""
    separator: str | None = None
    """As it was typed: a sign, or a name such as `tab`."""
    region: str | None = None
    """Whose decimal mark and months a workbook shows, if not the language's."""
    has_design: bool = False
    """A template, or a picture for every row, says what a card shows."""
    path: str = ""
    """The spreadsheet's, in the deck's folder."""
    has_file: Callable[[str], bool] = frozenset[str]().__contains__
    """Whether the deck's folder holds that path."""
    source: str = ""
    """The file's name, as messages give it."""

    @property
    def locale(self) -> str:
        return self.region or self.language

    @property
    def is_list(self) -> bool:
        return self.source.casefold().endswith(".txt")

    def wants(self, heading: str) -> bool:
        return comparable(heading) in map(comparable, self.wanted)

    def place(self, line: int | None = None) -> Place:
        return Place(self.source, line)
