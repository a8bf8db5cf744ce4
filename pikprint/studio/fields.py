"""Everything that can be chosen for a deck, and whose choice it is.

The page draws these as they come, so a new option is one entry here and its words in labels.py.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from pikprint.kit.catalogue import LIST_GAMES, STOCKS, names_of, stock_named
from pikprint.kit.describing import MOTIF_NAMES, SIZES, USUAL_THEME, Description, language_names
from pikprint.kit.editing import DeckFile, Key
from pikprint.kit.printers import Saved
from pikprint.kit.puzzles import LEVELS, MOST_WORKSHEETS
from pikprint.kit.shelf import revision
from pikprint.kit.years import YEAR_LEVELS, level_of
from pikprint.problems import PikprintError
from pikprint.studio.wording import PageWording

Values = Mapping[str, str]
Owner = Literal["content", "look", "deck", "person"]
"""The first two are in the deck's file. To change a shipped deck's content makes a copy of it."""

_NONE: Mapping[str, Any] = MappingProxyType({})
YES, NO = "true", "false"
CHEAP_PARTS = {"box": "band", "rulebook": "rulecard"}
_CHEAP = tuple(CHEAP_PARTS.values())
_SIDES = ("duplex long", "duplex short", "manual long", "manual short", "fold", "fronts", "shop")
_MOST_WITH_SETS = 40
_OF_A_PRINTER = ("paper", "sides", "margin", "reverse_backs")


class Field(NamedTuple):
    name: str
    kind: str
    """One that static/fields.js can draw."""
    owner: Owner = "deck"
    key: Key = ()
    choices: Values = _NONE
    """With their labels."""
    usual: str = ""
    """In force while nothing is chosen."""
    example: str = ""
    shown: bool = True
    """One that is not shown is not in force."""
    more: bool = False
    """It waits behind "More options"."""
    label: str = ""
    heading: str = ""
    """For it and those that follow."""
    means: Mapping[str, Values] = _NONE
    """For a short cut: what each of its values sets in its place."""
    clears: tuple[str, ...] = ()
    tool: str = "print"
    """The panel that it is in."""


def _short_cut(name: str, is_on: bool, on: Values, off: Values, shown: bool) -> Field:
    """A tick that only sets other fields."""
    return Field(name, "tick", usual=YES if is_on else NO, shown=shown, means={YES: on, NO: off})


def _parts(*names: str) -> dict[str, str]:
    return {"parts": ",".join(dict.fromkeys(names))}


def pupils_in(values: Values) -> int | None:
    """The number that is typed first. The summary says what is wrong with the rest."""
    found = re.match(r"\d{1,9}", values.get("pupils", ""))
    return int(found[0]) if found else None


def printer_in_use(values: Values, printers: list[Saved]) -> Saved | None:
    """The only one, unless the person has said otherwise."""
    if name := values.get("printer"):
        return next((one for one in printers if one.name.casefold() == name.casefold()), None)
    return printers[0] if len(printers) == 1 else None


def person_fields(
    values: Values, printers: list[Saved], paper: str, words: PageWording
) -> Iterator[Field]:
    """`paper` is that of the person's region."""
    sides, reverse, margin = _SIDES[0], NO, ""
    if printer := printer_in_use(values, printers):
        sides = printer.layout if printer.layout in _SIDES else f"{printer.layout} {printer.flip}"
        paper, reverse = printer.paper, YES if printer.reverse_backs else NO
        margin = "{:g}; {:g}".format(*printer.margin)
    papers = {name: name.capitalize() for name in names_of("papers")}
    yield Field("paper", "size", "person", choices=papers, usual=paper)
    yield Field("sides", "choice", "person", choices=words.names_of("sides", _SIDES), usual=sides)
    by_hand = (values.get("sides") or sides).startswith("manual")
    yield Field("reverse_backs", "tick", "person", usual=reverse, shown=by_hand)
    names = {"none": words.labels["none"]} | {one.name: one.name for one in printers}
    only = printers[0].name if len(printers) == 1 else "none"
    yield Field(
        "printer", "choice", "person", (), names, only, shown=bool(printers), clears=_OF_A_PRINTER
    )
    yield Field("margin", "text", "person", example=margin, more=True)


@dataclass
class DeckFields:
    """A deck that cannot be read has no `about`."""

    file: DeckFile
    about: Description | None
    values: Values
    lost: list[str]
    is_topic: bool
    lang: str
    """The language of its cards while none is chosen."""
    words: PageWording

    def __iter__(self) -> Iterator[Field]:
        panels = {
            "look": self._look(),
            "mine": self._mine(),
            "class": chain(self._games(), self._class()),
            "print": self._print(),
            "download": self._download(),
            "replace": self._replace(),
        }
        return (one._replace(tool=tool) for tool, fields in panels.items() for one in fields)

    @cached_property
    def _chosen_parts(self) -> list[str]:
        if not self.about:
            return []
        chosen = self.values.get("parts") or self.about.usual_parts
        return [part for part in chosen.split(",") if part in self.about.parts]

    @property
    def _besides_the_kit(self) -> list[str]:
        return [one for one in self._chosen_parts if one not in (*CHEAP_PARTS, *_CHEAP)]

    def _look(self) -> Iterator[Field]:
        file, about, words = self.file, self.about, self.words
        drawn = not (about and about.is_all_pictures)
        dealt = bool(about and about.deck.rules.dealt)
        worded = file.has_rows and drawn
        backs = {"": words.labels["none"]} | language_names()
        yield Field("second_language", "choice", choices=backs, shown=self.is_topic)
        layouts = words.names_of("template", ["none", *names_of("templates")])
        free = worded and not dealt and not isinstance(file.keys.get("template"), dict)
        yield Field("template", "samples", "look", ("template",), layouts, "none", shown=free)
        themes = words.names_of("theme", names_of("themes"))
        yield Field("theme", "samples", "look", ("theme",), themes, USUAL_THEME, shown=drawn)
        inks = words.names_of("ink", names_of("inks"))
        yield Field("ink", "samples", choices=inks, usual="colour")
        sizes = {
            name: f"{words.name_of('size', name)} ({words.size(size)})"
            for name, size in SIZES.items()
        }
        size = about.usual_size if about else ""
        yield Field("size", "size", "look", ("size",), sizes, size, shown=not dealt)
        names, own = language_names(), file.value("language").casefold().endswith((".yaml", ".yml"))
        yield Field("language", "choice", "look", ("language",), names, self.lang, shown=not own)
        yield Field("markup", "tick", "content", ("markup",), shown=worded)
        is_on = file.value("markup").casefold() == "text"
        text = _short_cut("markup_text", is_on, {"markup": "text"}, {"markup": ""}, worded)
        yield text._replace(owner="content")
        yield Field("illustrate", "tick", "content", ("illustrate",), shown=worded)
        answers = bool(about and about.has_answers)
        yield Field("hide_answers", "tick", "look", ("back", "hide_answers"), shown=answers)

    def _mine(self) -> Iterator[Field]:
        about, words = self.about, self.words
        yield Field("title", "text", "content", ("title",), example=about.title if about else "")
        shared = not about or about.shares_a_back
        pictured = shared and bool(self.file.value("back", "image"))
        yield Field("back_image", "back", "content", ("back", "image"), shown=shared)
        turns = {str(turn): f"{turn}°" for turn in range(0, 360, 90)}
        yield Field("back_turn", "choice", "content", ("back", "turn"), turns, "0", shown=pictured)
        fits = words.names_of("fit", ("whole", "fill", "drawing"))
        yield Field("back_fit", "choice", "content", ("back", "fit"), fits, "whole", shown=pictured)
        yield Field(
            "back_colour", "colour", "content", ("back", "colour"),
            usual=about.back_colour if about else "", shown=shared and not pictured,
        )  # fmt: skip
        for number, suit in enumerate(about.suits if about else ()):
            yield Field(
                f"colour_{number}", "colour", "content", ("colours", suit.name, "background"),
                usual=suit.background, label=words.labels["colour_of"].format(name=suit.label),
                heading="" if number else words.labels["colours"],
            )  # fmt: skip
            yield Field(
                f"motif_{number}", "motif", "content", ("colours", suit.name, "motif"),
                words.names_of("motif", MOTIF_NAMES), suit.motif,
                label=words.labels["motif_of"].format(name=suit.label),
            )  # fmt: skip
        has_pictures = bool(about and about.deck.pictures)
        yield Field("drawings", "tick", "content", ("drawings",), shown=has_pictures)
        yield Field("box_text", "words", "content", ("box", "text"), more=True)
        yield Field("box_image", "picture", "content", ("box", "image"), more=True)
        yield Field("font", "font", "content", ("font", "regular"), more=True)
        yield Field("language_file", "language", "content", ("language",), more=True)
        yield Field("new_language", "fetch", example="pl", more=True)
        yield Field("credits", "text", "content", ("credits",), more=True)
        yield Field("face_bleed", "length", "content", ("face_bleed",), example="0", more=True)

    def _games(self) -> Iterator[Field]:
        """What can be made of a list."""
        own = named if (named := self.file.value("game").casefold()) in LIST_GAMES else ""
        game, is_list = self.values.get("game") or own, self.file.has_rows
        games = self.words.names_of("game", LIST_GAMES if own else ["", *LIST_GAMES])
        yield Field("game", "samples", choices=games, usual=own, shown=is_list, clears=("parts",))
        grids = {"": self.words.labels["grid_usual"]} | {side: f"{side} × {side}" for side in "345"}
        yield Field("grid", "choice", choices=grids, shown=game == "bingo")
        yield Field("deal", "another", usual="1", shown=game in LIST_GAMES)

    def _class(self) -> Iterator[Field]:
        if not (about := self.about):
            return
        file, words = self.file, self.words
        chosen, others = self._chosen_parts, self._besides_the_kit
        heading = words.labels["tool_class"] if file.has_rows else ""
        yield Field("pupils", "count", heading=heading, clears=("sets",))
        sets = "" if self.values.get("pupils") else "1"
        yield Field("sets", "count", example=sets, clears=("pupils",))
        if year := level_of(file):
            now, numbers = year
            ages = {
                level.name: words.labels["year_ages"].format(
                    level=words.name_of("year", level.name), ages="{}–{}".format(*level.ages)
                )
                for level in YEAR_LEVELS
            }
            yield Field("year", "choice", "look", choices=ages, usual=now.name)
            yield Field("numbers", "code", "look", usual=numbers, example=now.numbers, more=True)

        is_cheap = file.value("size") == "class" and set(chosen) - set(others) == set(_CHEAP)
        on = {"size": "class"} | _parts("cards", *others, *_CHEAP)
        off = {"size": ""} | _parts(*others)
        yield _short_cut("class_kit", is_cheap, on, off, shown="guide" in about.parts)
        puzzles, rest = "worksheets" in chosen, [part for part in chosen if part != "worksheets"]
        on, off = _parts(*rest, "worksheets"), _parts(*rest)
        yield _short_cut("worksheets", puzzles, on, off, shown="worksheets" in about.parts)
        drawable = not (about.is_all_pictures or about.deck.rules.dealt)
        on, off = _parts("drawsheet"), _parts()
        yield _short_cut("drawsheet", chosen == ["drawsheet"], on, off, shown=drawable)

        signs = {"": words.labels["signs_all"]}
        signs |= {sign: f"□ {words.sums(sign)} □" for sign in about.signs}
        yield Field("signs", "choice", choices=signs, shown=puzzles and len(signs) > 2)
        levels = words.names_of("level", [*map(str, range(1, LEVELS + 1)), f"1-{LEVELS}"])
        yield Field("level", "choice", choices=levels, usual="1", shown=puzzles)
        each = min(pupils_in(self.values) or 1, MOST_WORKSHEETS)
        yield Field("count", "count", usual=str(each), shown=puzzles)
        yield Field("seed", "another", usual="1", shown=puzzles)
        yield Field("share_sheets", "tick")
        yield Field("first_set", "count", example="1", more=True)

    def _print(self) -> Iterator[Field]:
        words, chosen = self.words, self.values.get("stock", "")
        if about := self.about:
            parts = words.names_of("part", about.parts)
            yield Field("parts", "ticks", choices=parts, usual=about.usual_parts)
            wrapped = bool({"box", "band"} & set(self._chosen_parts))
            yield Field("stack", "length", shown=wrapped, more=True)
        sheets = {"": words.labels["none"]}
        sheets |= {name: f"{name.title()} ({words.size(one.card)})" for name, one in STOCKS.items()}
        if "\n" in chosen:
            sheets[chosen] = words.labels["stock_file"]
        yield Field("stock", "choice", choices=sheets, clears=("start_at",))
        places, shape = dict[str, str](), ""
        with suppress(PikprintError):  # The summary says what is wrong with it.
            stock = stock_named(chosen)
            places = {str(place): str(place) for place in range(1, stock.places + 1)}
            shape = "{} {:g} {:g}".format(stock.columns, *stock.card)
        yield Field("start_at", "places", "deck", (), places, "1", shape, shown=bool(places))
        yield Field("stock_file", "yaml", more=True)
        yield Field("bleed", "length", more=True, shown=not chosen)
        yield Field("gap", "length", more=True, shown=not chosen)
        yield Field("cutter", "tick", more=True, shown=not chosen)
        yield Field("split_sides", "tick", more=True)
        yield Field("where", "text", example="level=easy", more=True, shown=self.file.has_rows)
        yield Field("no_marks", "tick", more=True)
        yield Field("no_extras", "tick", more=True)

    def _download(self) -> Iterator[Field]:
        if about := self.about:
            chosen, others = set(self._chosen_parts), self._besides_the_kit
            dear = [part for part in CHEAP_PARTS if part in about.parts]
            shown = "guide" in about.parts and chosen.isdisjoint(_CHEAP)
            on, off = _parts(*others, *dear), _parts(*others)
            yield _short_cut("whole_kit", set(dear) <= chosen, on, off, shown)
        changed = self.values.get("printed_from", "") not in ("", revision(self.file))
        yield Field("only_changed", "tick", shown=changed)

    def _replace(self) -> Iterator[Field]:
        about = self.about
        yield Field("like", "pdf")
        size = "{:g}x{:g}".format(*about.size(None)) if about and about.usual_size else ""
        yield Field("old_size", "code", example=size)
        yield Field("set", "count")
        yield Field("yellowed", "tick", shown=bool(about and about.deck.yellowed))
        yield Field("original_backs", "tick", "look", ("back", "design"), more=True)
        labels = {card.id: card.label for card in about.cards({})} if about and self.lost else {}
        for number, card in enumerate(self.lost[:_MOST_WITH_SETS]):
            yield Field(
                f"set_of_{card}", "code", example="3, 5", more=True, label=labels[card],
                heading="" if number else self.words.labels["sets_of"],
            )  # fmt: skip
