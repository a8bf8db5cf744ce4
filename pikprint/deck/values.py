"""The values of a deck file, each parsed from what a person would type."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import cast

from pikprint.cards import Asset
from pikprint.colours import Colour
from pikprint.deck.naming import Namer
from pikprint.files.folders import Folder, is_svg, named_in
from pikprint.files.keys import Value, by_name, in_line_order, json_types
from pikprint.files.reading import is_yaml
from pikprint.files.scalars import FLAG, WORDS, parsed, unquoted, whole_number
from pikprint.files.tree import YamlMap
from pikprint.languages import Language, load_language, read_language
from pikprint.languages.language import Phrase
from pikprint.languages.loading import parse_code, read_entries, unprinted_overrides
from pikprint.layout.lengths import length
from pikprint.layout.press import MOST_BLEED
from pikprint.messages import quoted, template, tr
from pikprint.problems import (
    PikprintError,
    Problem,
    Text,
    at,
    choose,
    choose_from,
    did_you_mean,
    place_of,
    refuse,
    suggest,
    unusable,
)
from pikprint.text.marking import lone_figure

MOST_PLAYERS = 12
LIST_COMMAS = "[,;،؛，；、]"
DASHES = "-‐‑‒–—−"
_UP_TO = rf"\s*(?:[{DASHES}]|\.\.+|\bto\b)\s*"


@dataclass(eq=False, repr=False)
class Context:
    """What the values of one file are checked against."""

    folder: Folder
    themes: Collection[str]
    motifs: Collection[str]
    colours: Collection[str] = ()
    files: dict[str, Asset] = field(default_factory=dict)
    language: Language | None = None
    warnings: list[Problem] = field(default_factory=list)
    icons: Mapping[str, Asset] = field(default_factory=dict)

    def colour_named(self, typed: str) -> str:
        """One of the deck's colours, as its own language may call it."""
        if typed.casefold() in self.colours or not self.language:
            return typed
        words = ((name, word) for name in self.colours for word in self.language.spellings(name))
        return next((name for name, word in words if word.casefold() == typed.casefold()), typed)

    @property
    def code(self) -> str:
        return self.language.code if self.language else "en"

    def picture(self, value: object) -> Asset:
        """A file, an emoji, or a name between colons."""
        name = unquoted(value)
        with at(name.place):
            figure = lone_figure(name, Namer(self.icons, (), self.code))
        if figure and figure.kind == "icon":
            return self.icons[figure.parts[0]]
        return Asset.of(figure, name.place) if figure else self.find(name)

    def find(self, value: object) -> Asset:
        name = unquoted(value)
        if name not in self.files:
            self.files[name] = asset = self.folder.find(name)
            if is_svg(name):
                self.files[name] = replace(asset, linked=tuple(self._linked(name, asset)))
        return self.files[name]

    def _linked(self, name: str, svg: Asset) -> Iterator[tuple[str, Asset]]:
        for link, path in self.folder.links(name, svg):
            # Drawing the SVG warns of a link that leads nowhere.
            with suppress(PikprintError):
                yield link, self.files.setdefault(path, self.folder.find(path))


def parse_colour(text: str) -> Colour:
    if re.fullmatch(r"#?[0-9a-fA-F]{6}", text):
        return Colour.hex(text)
    # It is slow to load, so the shipped decks keep to hex codes.
    from coloraide import Color
    from coloraide.css.color_names import name2val_map

    name = re.sub(r"[\s_-]", "", text.casefold())
    for spelling in (name, text, f"#{text}"):
        if (found := Color.match(spelling, fullmatch=True)) and found.color.alpha() == 1:
            return Colour.hex(found.color.convert("srgb").to_string(hex=True))
    hint = did_you_mean(name, name2val_map) or tr(
        'write it in quotes like "#FBC9BC", or use a name such as salmon'
    )
    raise refuse(
        tr("{value} is not a colour", value=quoted(text)) if text else tr("the colour is missing"),
        hint,
    )


def folded(words: str) -> str:
    """A card's name without what differs as people type it: case, accents, digits and dashes."""
    letters = unicodedata.normalize("NFKD", words.casefold())
    kept = (str(unicodedata.decimal(one, one)) for one in letters if not unicodedata.combining(one))
    return re.sub(f"[{DASHES}]", "-", " ".join("".join(kept).split()))


def several(value: object) -> list[Text]:
    """A list, whether in brackets or just between commas."""
    texts = map(unquoted, value if isinstance(value, list) else [value])
    return [
        unquoted(Text(part, text.place))
        for text in texts
        for part in re.split(LIST_COMMAS, text)
        if part.strip()
    ]


def check_rising(typed: str, first: int, last: int) -> None:
    if first > last:
        hint = tr("write {first}-{last}", first=last, last=first)
        raise refuse(tr("{value} runs backwards", value=quoted(typed)), hint)


def _range(item: str, least: int, most: int) -> range:
    first, dash, last = item.partition("-")
    if dash and not (first and last):
        message = tr("{item} is not a number or a range", item=quoted(item))
        raise refuse(message, tr("write it like 7 or 1-10"))
    start, end = (whole_number(side, least, most) for side in (first, last or first))
    check_rising(item, start, end)
    return range(start, end + 1)


def parse_numbers(value: object, least: int, most: int) -> tuple[int, ...]:
    items = (item for text in several(value) for item in re.sub(_UP_TO, "-", text).split())
    numbers: dict[int, None] = {}
    for item in items:
        for number in _range(item, least, most):
            if number in numbers:
                message = tr(
                    "{number} is named twice in {value}", number=number, value=quoted(value)
                )
                raise refuse(message, tr("name it once"))
            numbers[number] = None
    if not numbers:
        raise refuse(
            tr("the number is missing"), tr('write one like 7, or ranges like "1-10, 12-17"')
        )
    return tuple(numbers)


def _players(value: object) -> range:
    counts = parse_numbers(value, 2, MOST_PLAYERS)
    if max(counts) - min(counts) >= len(counts):
        raise refuse(
            tr("{value} skips a number of players", value=quoted(value)),
            tr("write a range such as 2-4"),
        )
    return range(min(counts), max(counts) + 1)


def _suit_names(value: object, context: Context) -> tuple[str, ...]:
    names, problems = [], []
    for text in several(value):
        for typed in [text] if text.casefold() in context.colours else text.split():
            name = context.colour_named(typed)
            names.append(name.casefold())
            if name.casefold() not in context.colours:
                message = tr("{name} is not one of the deck's `colours`", name=quoted(name))
                problems.append(Problem(text.place, message, suggest(name, context.colours)))
    if problems:
        raise in_line_order(problems)
    if not names:
        raise refuse(tr("no colour is named"), tr("list them like [red, yellow]"))
    return tuple(names)


def _any_colour(value: object, context: Context) -> str | Colour:
    name = unquoted(value)
    own = context.colour_named(name).casefold()
    return own if own in context.colours else parse_colour(name)


def _motif(value: object, context: Context) -> str | Asset:
    name = unquoted(value)
    if "." in name or name.startswith(":") or (not name.isascii() and not name.isalpha()):
        return context.picture(name)
    return choose(name, context.motifs, template("{word} is not a known motif"))


def _language(value: object, context: Context) -> Language:
    name = unquoted(value)
    if is_yaml(name):

        def find(font: Text) -> Asset:
            return context.find(Text(named_in(name, font), font.place))

        return read_language(context.find(name).read(), name, load_language("en"), find)
    return load_language(name)


def _translation(value: object, context: object) -> dict[str, str]:
    """One text, by the code of each language."""
    versions = {}
    for code, words in by_name(WORDS).parse(value, context).items():
        with at(place_of(code)):
            versions[parse_code(code)] = words
    return versions


def _overrides(value: object, context: Context) -> dict[str, Phrase]:
    problems: list[Problem] = []
    with at(None, problems):
        entries = read_entries(value, load_language("en").entries, problems)
        context.warnings += unprinted_overrides(cast(YamlMap, value))
    if problems:
        raise in_line_order(problems)
    return entries


def _markup(value: object, context: object) -> str:
    if (word := unquoted(value).casefold()) in ("text", "maths", "math"):
        return "text" if word == "text" else "maths"
    return "maths" if FLAG.parse(value, context) else ""


def _theme(value: object, context: Context) -> str:
    return choose(unquoted(value), context.themes, template("{word} is not a known theme"))


def numbers(least: int, most: int) -> Value[tuple[int, ...]]:
    return Value(lambda value, _: parse_numbers(value, least, most), _SEVERAL)


def one_of(*names: str, **other_spellings: str) -> Value[str]:
    def parse(text: str) -> str:
        return other_spellings.get(text.casefold()) or choose(
            text, names, template("{word} cannot be used here")
        )

    return parsed(parse)


def _turn(text: str) -> int:
    if not (found := re.fullmatch(r"([-−+]?)(0|90|180|270|360)\s*(°|deg\w*)?", text)):
        raise unusable(text, choose_from(["90", "180", "270"]))
    return int(found[2]) * (-1 if found[1] in ("-", "−") else 1) % 360


FIT = one_of("whole", "fill", "drawing", drawings="drawing")
TURN = parsed(_turn, "integer")
BLEED = parsed(lambda text: length(text, 0, MOST_BLEED), "number")
PATH = parsed(lambda text: text)
"""A picture's, which is looked for once the card's fields are known."""
_WORD = json_types("string")
_SEVERAL = json_types("string", "integer", "array")

PLAYERS = Value(lambda value, _: _players(value), _SEVERAL)
COLOUR = parsed(parse_colour, "integer")
ANY_COLOUR = Value[str | Colour](_any_colour, COLOUR.schema)
SUIT_NAMES = Value(_suit_names, _SEVERAL)
FILE = Value[Asset](lambda value, context: context.find(value), _WORD)
PICTURE = Value[Asset](lambda value, context: context.picture(value), _WORD)
ICONS = by_name(FILE)
MARKUP = Value(_markup, json_types("boolean", "string"))
MOTIF = Value(_motif, _WORD)
THEME = Value(_theme, _WORD)
LANGUAGE = Value(_language, _WORD)
TRANSLATION = Value(_translation, by_name(WORDS).schema)
OVERRIDES = Value(_overrides, json_types("object"))
