"""What a deck says about its spreadsheet."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from types import MappingProxyType
from typing import NamedTuple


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
