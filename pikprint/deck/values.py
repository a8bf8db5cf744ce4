"""The values of a deck file, each parsed from what a person would type."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Annotated

from pydantic import PlainValidator

from pikprint.cards import Asset
from pikprint.colours import Colour
from pikprint.deck.folders import Folder
from pikprint.games.pi.constants import MOST_DECIMALS
from pikprint.languages import Language, load_language, read_language
from pikprint.languages.language import Entry
from pikprint.languages.loading import is_language_file, read_entries
from pikprint.layout.geometry import Size
from pikprint.layout.lengths import card_size
from pikprint.problems import Problem, Text, at, choose, quoted, refuse, suggest
from pikprint.reading.models import (
    in_context,
    in_line_order,
    parsed,
    sentence,
    unquoted,
    whole_number,
    words,
    yes_or_no,
)

LARGEST_NUMBER = 999
MOST_PLAYERS = 12
DASHES = "-‐‑‒–—−"


@dataclass
class Context:
    """What the values of one file are checked against."""

    folder: Folder
    themes: Collection[str]
    motifs: Collection[str]
    colours: Collection[str] = ()
    files: dict[str, Asset] = field(default_factory=dict)

    def find(self, value: object) -> Asset:
        name = unquoted(value)
        if name not in self.files:
            self.files[name] = self.folder.find(name)
        return self.files[name]


def parse_colour(text: str) -> Colour:
    if digits := re.fullmatch(r"#?([0-9a-fA-F]{6}|[0-9a-fA-F]{3})", text):
        short = len(digits[1]) == 3
        return Colour.hex("".join(2 * digit for digit in digits[1]) if short else digits[1])
    from PIL import ImageColor

    name = re.sub(r"[\s_-]", "", text.casefold())
    if name in ImageColor.colormap:
        return Colour(*(part / 255 for part in ImageColor.getrgb(name)[:3]))
    hint = suggest(name, ImageColor.colormap)
    if not hint.startswith("did"):
        hint = 'write it in quotes like "#FBC9BC", or use a name such as salmon'
    raise refuse(f"{quoted(text)} is not a colour" if text else "the colour is missing", hint)


def several(value: object) -> list[Text]:
    """A list, whether in brackets or just between commas."""
    texts = map(unquoted, value if isinstance(value, list) else [value])
    return [
        unquoted(Text(part, text.place))
        for text in texts
        for part in re.split("[,;]", text)
        if part.strip()
    ]


def parse_numbers(value: object, least: int = 1, most: int = LARGEST_NUMBER) -> tuple[int, ...]:
    numbers: dict[int, None] = {}
    for text in several(value):
        for item in re.sub(rf"\s*(?:[{DASHES}]|\.\.+|\bto\b)\s*", "-", text).split():
            first, dash, last = item.partition("-")
            if dash and not (first and last):
                raise refuse(
                    f"{quoted(item)} is not a number or a range", "write it like 7 or 1-10"
                )
            start, end = (whole_number(side, least, most) for side in (first, last or first))
            if start > end:
                raise refuse(f"{quoted(item)} runs backwards", f"write {end}-{start}")
            for number in range(start, end + 1):
                if number in numbers:
                    raise refuse(f"{number} is named twice in {quoted(value)}", "name it once")
                numbers[number] = None
    if not numbers:
        raise refuse("the number is missing", 'write one like 7, or ranges like "1-10, 12-17"')
    return tuple(numbers)


def _players(value: object) -> range:
    counts = parse_numbers(value, 2, MOST_PLAYERS)
    if max(counts) - min(counts) >= len(counts):
        raise refuse(f"{quoted(value)} skips a number of players", "write a range such as 2-4")
    return range(min(counts), max(counts) + 1)


def _decimal(text: str) -> str:
    number = re.sub(r"\s", "", text).rstrip(".…").replace(",", ".")
    if not re.fullmatch(r"[0-9]{1,4}\.[0-9]+", number):
        raise refuse(f"{quoted(text)} is not a number with decimals", 'write it like "2.71828"')
    decimals = len(number.partition(".")[2])
    if not 4 <= decimals <= MOST_DECIMALS:
        hint = f"give from 4 to {MOST_DECIMALS}"
        raise refuse(f"{quoted(text)} has {decimals} decimals, which a card cannot carry", hint)
    return f"{Decimal(number):f}"


def _suit_names(value: object, context: Context) -> tuple[str, ...]:
    problems: list[Problem] = []
    names = [name for text in several(value) for name in _split_names(text, context)]
    for name in names:
        if name.casefold() not in context.colours:
            message = f"{quoted(name)} is not one of the deck's `colours`"
            problems.append(Problem(name.place, message, suggest(name, context.colours)))
    if problems:
        raise in_line_order(problems)
    if not names:
        raise refuse("no colour is named", "list them like [red, yellow]")
    return tuple(name.casefold() for name in names)


def _split_names(text: Text, context: Context) -> list[Text]:
    if text.casefold() in context.colours:
        return [text]
    return [Text(word, text.place) for word in text.split()]


def _any_colour(value: object, context: Context) -> str | Colour:
    name = unquoted(value)
    return name.casefold() if name.casefold() in context.colours else parse_colour(name)


def _motif(value: object, context: Context) -> str | Asset:
    name = unquoted(value)
    return context.find(name) if "." in name else choose(name, context.motifs, "motif")


def _language(value: object, context: Context) -> Language:
    name = unquoted(value)
    if is_language_file(name):
        return read_language(context.find(name).read(), name, load_language("en"))
    return load_language(name)


def _overrides(value: object) -> dict[str, Entry]:
    problems: list[Problem] = []
    with at(None, problems):
        entries = read_entries(value, load_language("en").entries, problems)
    if problems:
        raise in_line_order(problems)
    return entries


def _theme(value: object, context: Context) -> str:
    return choose(unquoted(value), context.themes, "theme")


_NUMBERS = int | str | list[int | str]

Words = Annotated[str, PlainValidator(words, json_schema_input_type=str | float | bool)]
Title = Annotated[str, PlainValidator(sentence, json_schema_input_type=str | float | bool)]
Flag = Annotated[bool, parsed(yes_or_no, bool | str)]
Numbers = Annotated[tuple[int, ...], PlainValidator(parse_numbers, json_schema_input_type=_NUMBERS)]
Digits = Annotated[
    tuple[int, ...],
    PlainValidator(lambda value: parse_numbers(value, 0, 9), json_schema_input_type=_NUMBERS),
]
Players = Annotated[range, PlainValidator(_players, json_schema_input_type=_NUMBERS)]
Decimals = Annotated[str, parsed(_decimal, str | float)]
ColourValue = Annotated[Colour, parsed(parse_colour, str | int)]
AnyColour = Annotated[str | Colour, in_context(_any_colour, str | int)]
SuitNames = Annotated[tuple[str, ...], in_context(_suit_names, str | list[str])]
File = Annotated[Asset, in_context(lambda value, context: context.find(value))]
Motif = Annotated[str | Asset, in_context(_motif)]
Theme = Annotated[str, in_context(_theme)]
CardSize = Annotated[Size, parsed(card_size)]
LanguageValue = Annotated[Language, in_context(_language)]
Overrides = Annotated[
    dict[str, Entry], PlainValidator(_overrides, json_schema_input_type=dict[str, object])
]
