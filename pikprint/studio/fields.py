"""Everything that can be chosen for a deck, and whose choice it is.

The page draws these as they come, so a new option is one entry here and its words in labels.py.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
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
_SIDES = ("duplex long", "duplex short", "manual long", "manual short", "fold", "fronts", "shop")
_MOST_WITH_SETS = 40
_OF_A_PRINTER = ("paper", "sides", "margin", "reverse_backs")


class Field(NamedTuple):
    name: str
    tool: str
    """The panel that it is in."""
    kind: str
    """One that static/fields.js can draw."""
    owner: Owner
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


def _named(words: PageWording, kind: str, names: Iterable[str]) -> dict[str, str]:
    return {name: words.name_of(kind, name) for name in names}


def person_fields(
    values: Values, printers: list[Saved], paper: str, words: PageWording
) -> Iterator[Field]:
    """`paper` is that of the person's region."""
    only = printers[0].name if len(printers) == 1 else "none"
    printer = printer_in_use(values, printers)
    sides = printer and next((one for one in _SIDES if one == printer.layout), None)
    sides = sides or (f"{printer.layout} {printer.flip}" if printer else _SIDES[0])
    papers = {name: name.capitalize() for name in names_of("papers")}
    names = {"none": words.labels["none"]} | {one.name: one.name for one in printers}
    yield Field("paper", "print", "size", "person", (), papers, printer.paper if printer else paper)
    yield Field("sides", "print", "choice", "person", (), _named(words, "sides", _SIDES), sides)
    yield Field(
        "reverse_backs", "print", "tick", "person",
        usual=YES if printer and printer.reverse_backs else NO,
        shown=(values.get("sides") or sides).startswith("manual"),
    )  # fmt: skip
    yield Field(
        "printer", "print", "choice", "person", (), names, only,
        shown=bool(printers), clears=_OF_A_PRINTER,
    )  # fmt: skip
    margin = "{:g}; {:g}".format(*printer.margin) if printer else ""
    yield Field("margin", "print", "text", "person", example=margin, more=True)


def printer_in_use(values: Values, printers: list[Saved]) -> Saved | None:
    """The only one, unless the person has said otherwise."""
    if name := values.get("printer"):
        return next((one for one in printers if one.name.casefold() == name.casefold()), None)
    return printers[0] if len(printers) == 1 else None


def _look(
    file: DeckFile, about: Description | None, lang: str, words: PageWording
) -> Iterator[Field]:
    own_layout = isinstance(file.keys.get("template"), dict)
    own_language = file.value(("language",)).casefold().endswith((".yaml", ".yml"))
    drawn = not (about and about.is_all_pictures)
    dealt = bool(about and about.deck.rules.dealt)
    shared_back = not about or about.shares_a_back
    layouts = _named(words, "template", ["none", *names_of("templates")])
    sizes = {
        name: f"{words.name_of('size', name)} ({words.size(one)})" for name, one in SIZES.items()
    }
    yield Field(
        "template", "look", "samples", "look", ("template",), layouts, "none",
        shown=file.has_rows and drawn and not (own_layout or dealt),
    )  # fmt: skip
    themes = _named(words, "theme", names_of("themes"))
    yield Field("theme", "look", "samples", "look", ("theme",), themes, USUAL_THEME, shown=drawn)
    yield Field(
        "ink", "look", "samples", "deck", (), _named(words, "ink", names_of("inks")), "colour"
    )
    yield Field(
        "size", "look", "size", "look", ("size",), sizes, about.usual_size if about else "",
        shown=not dealt,
    )  # fmt: skip
    yield Field(
        "language",
        "look",
        "choice",
        "look",
        ("language",),
        language_names(),
        lang,
        shown=not own_language,
    )
    yield Field(
        "markup", "look", "tick", "content", ("markup",), usual=NO, shown=file.has_rows and drawn
    )
    yield Field(
        "markup_text", "look", "tick", "content",
        usual=YES if file.value(("markup",)).casefold() == "text" else NO,
        shown=file.has_rows and drawn, means={YES: {"markup": "text"}, NO: {"markup": ""}},
    )  # fmt: skip
    yield Field(
        "illustrate", "look", "tick", "content", ("illustrate",), usual=NO,
        shown=file.has_rows and drawn,
    )  # fmt: skip
    yield Field(
        "hide_answers", "look", "tick", "look", ("back", "hide_answers"), usual=NO,
        shown=bool(about and about.has_answers),
    )  # fmt: skip
    yield Field(
        "title", "mine", "text", "content", ("title",), example=about.title if about else ""
    )
    yield Field("back_image", "mine", "back", "content", ("back", "image"), shown=shared_back)
    yield Field(
        "back_turn", "mine", "choice", "content", ("back", "turn"),
        {str(turn): f"{turn}°" for turn in range(0, 360, 90)}, "0",
        shown=shared_back and bool(file.value(("back", "image"))),
    )  # fmt: skip
    yield Field(
        "back_fit", "mine", "choice", "content", ("back", "fit"),
        _named(words, "fit", ("whole", "fill", "drawing")), "whole",
        shown=shared_back and bool(file.value(("back", "image"))),
    )  # fmt: skip
    yield Field(
        "back_colour", "mine", "colour", "content", ("back", "colour"),
        usual=about.back_colour if about else "",
        shown=shared_back and not file.value(("back", "image")),
    )  # fmt: skip
    for number, suit in enumerate(about.suits if about else ()):
        colour, motif = (
            words.labels[key].format(name=suit.label) for key in ("colour_of", "motif_of")
        )
        yield Field(
            f"colour_{number}", "mine", "colour", "content", ("colours", suit.name, "background"),
            usual=suit.background, label=colour,
            heading="" if number else words.labels["colours"],
        )  # fmt: skip
        yield Field(
            f"motif_{number}", "mine", "motif", "content", ("colours", suit.name, "motif"),
            _named(words, "motif", MOTIF_NAMES), suit.motif, label=motif,
        )  # fmt: skip
    yield Field(
        "drawings", "mine", "tick", "content", ("drawings",), usual=NO,
        shown=bool(about and about.deck.pictures),
    )  # fmt: skip
    yield Field("box_text", "mine", "words", "content", ("box", "text"), more=True)
    yield Field("box_image", "mine", "picture", "content", ("box", "image"), more=True)
    yield Field("font", "mine", "font", "content", ("font", "regular"), more=True)
    yield Field("language_file", "mine", "language", "content", ("language",), more=True)
    yield Field("new_language", "mine", "fetch", "deck", example="pl", more=True)
    yield Field("credits", "mine", "text", "content", ("credits",), more=True)
    yield Field("face_bleed", "mine", "length", "content", ("face_bleed",), example="0", more=True)


def _kit(parts: list[str], chosen: list[str], size: str) -> Iterator[Field]:
    """The short cuts to a set of parts."""
    others = [part for part in chosen if part not in (*CHEAP_PARTS, *CHEAP_PARTS.values())]
    dear = [part for part in CHEAP_PARTS if part in parts]
    cheap = list(CHEAP_PARTS.values())
    yield Field(
        "whole_kit", "download", "tick", "deck",
        usual=YES if set(dear) <= set(chosen) else NO,
        shown="guide" in parts and not set(cheap) & set(chosen),
        means={YES: {"parts": ",".join(others + dear)}, NO: {"parts": ",".join(others)}},
    )  # fmt: skip
    yield Field(
        "class_kit", "class", "tick", "deck",
        usual=YES if size == "class" and set(chosen) - set(others) == set(cheap) else NO,
        shown="guide" in parts,
        means={
            YES: {"size": "class", "parts": ",".join(dict.fromkeys(["cards", *others, *cheap]))},
            NO: {"size": "", "parts": ",".join(others)},
        },
    )  # fmt: skip


def _class(
    file: DeckFile, about: Description, values: Values, words: PageWording
) -> Iterator[Field]:
    chosen = [
        part
        for part in (values.get("parts") or about.usual_parts).split(",")
        if part in about.parts
    ]
    pupils = values.get("pupils", "")
    heading = words.labels["tool_class"] if file.has_rows else ""
    yield Field("pupils", "class", "count", "deck", heading=heading, clears=("sets",))
    yield Field("sets", "class", "count", "deck", example="" if pupils else "1", clears=("pupils",))
    if year := level_of(file):
        ages = {
            level.name: words.labels["year_ages"].format(
                level=words.name_of("year", level.name), ages="{}–{}".format(*level.ages)
            )
            for level in YEAR_LEVELS
        }
        yield Field("year", "class", "choice", "look", (), ages, year[0].name)
        yield Field("numbers", "class", "code", "look", (), {}, year[1], year[0].numbers, more=True)
    yield from _kit(about.parts, chosen, file.value(("size",)))
    puzzles, others = "worksheets" in chosen, [part for part in chosen if part != "worksheets"]
    yield Field(
        "worksheets", "class", "tick", "deck",
        usual=YES if puzzles else NO, shown="worksheets" in about.parts,
        means={YES: {"parts": ",".join([*others, "worksheets"])}, NO: {"parts": ",".join(others)}},
    )  # fmt: skip
    yield Field(
        "drawsheet", "class", "tick", "deck",
        usual=YES if chosen == ["drawsheet"] else NO,
        shown=not (about.is_all_pictures or about.deck.rules.dealt),
        means={YES: {"parts": "drawsheet"}, NO: {"parts": ""}},
    )  # fmt: skip
    signs = {"": words.labels["signs_all"]} | {
        sign: f"□ {words.sums(sign)} □" for sign in about.signs
    }
    yield Field("signs", "class", "choice", "deck", (), signs, shown=puzzles and len(signs) > 2)
    levels = _named(words, "level", [*map(str, range(1, LEVELS + 1)), f"1-{LEVELS}"])
    each = str(min(int(pupils), MOST_WORKSHEETS)) if pupils[:6].isdecimal() else "1"
    yield Field("level", "class", "choice", "deck", (), levels, "1", shown=puzzles)
    yield Field("count", "class", "count", "deck", usual=each, shown=puzzles)
    yield Field("seed", "class", "another", "deck", usual="1", shown=puzzles)
    yield Field("share_sheets", "class", "tick", "deck", usual=NO)
    yield Field("first_set", "class", "count", "deck", example="1", more=True)
    parts = _named(words, "part", about.parts)
    parts = _named(words, "part", about.parts)
    yield Field("parts", "print", "ticks", "deck", (), parts, about.usual_parts)
    yield Field(
        "stack", "print", "length", "deck", shown=bool({"box", "band"} & set(chosen)), more=True
    )


def game_fields(file: DeckFile, values: Values, name: str, words: PageWording) -> Iterator[Field]:
    """What can be made of a list."""
    own, game = file.value(("game",)).casefold(), values.get("game")
    games = _named(words, "game", [*([] if own in LIST_GAMES else [""]), *LIST_GAMES])
    yield Field(
        "game", "class", "samples", "deck", (), games, own if own in LIST_GAMES else "",
        shown=file.has_rows, clears=("parts",),
    )  # fmt: skip
    grids = {"": words.labels["grid_usual"]} | {side: f"{side} × {side}" for side in "345"}
    yield Field("grid", "class", "choice", "deck", (), grids, shown=(game or own) == "bingo")
    yield Field("deal", "class", "another", "deck", usual="1", shown=(game or own) in LIST_GAMES)
    yield Field(
        "second_language", "look", "choice", "deck", (),
        {"": words.labels["none"]} | language_names(), shown=name.startswith("topic:"),
    )  # fmt: skip


def sets_of(about: Description, lost: list[str], words: PageWording) -> Iterator[Field]:
    """For lost cards of several sets."""
    labels = {card.id: card.label for card in about.cards({})} if lost else {}
    for number, card in enumerate(lost[:_MOST_WITH_SETS]):
        heading = "" if number else words.labels["sets_of"]
        yield Field(
            f"set_of_{card}", "replace", "code", "deck",
            example="3, 5", label=labels[card], heading=heading, more=True,
        )  # fmt: skip


def _stock(values: Values, words: PageWording) -> Iterator[Field]:
    sheets = {name: f"{name.title()} ({words.size(one.card)})" for name, one in STOCKS.items()}
    chosen = values.get("stock", "")
    own = {chosen: words.labels["stock_file"]} if "\n" in chosen else {}
    yield Field(
        "stock", "print", "choice", "deck", (), {"": words.labels["none"]} | sheets | own,
        clears=("start_at",),
    )  # fmt: skip
    places, shape = dict[str, str](), ""
    with suppress(PikprintError):  # The summary says what is wrong with it.
        stock = stock_named(chosen)
        places = {str(place): str(place) for place in range(1, stock.places + 1)}
        shape = "{} {:g} {:g}".format(stock.columns, *stock.card)
    yield Field("start_at", "print", "places", "deck", (), places, "1", shape, shown=bool(places))
    yield Field("stock_file", "print", "yaml", "deck", more=True)


def deck_fields(
    file: DeckFile, about: Description | None, values: Values, lang: str, words: PageWording
) -> Iterator[Field]:
    """`lang` is the language of its cards while none is chosen."""
    yield from _look(file, about, lang, words)
    if about:
        yield from _class(file, about, values, words)
    yield from _stock(values, words)
    for name in ("bleed", "gap"):
        yield Field(name, "print", "length", "deck", more=True, shown=not values.get("stock"))
    yield Field(
        "cutter", "print", "tick", "deck", usual=NO, more=True, shown=not values.get("stock")
    )
    yield Field("split_sides", "print", "tick", "deck", usual=NO, more=True)
    yield Field(
        "where", "print", "text", "deck", example="level=easy", more=True, shown=file.has_rows
    )
    yield Field(
        "only_changed", "download", "tick", "deck", usual=NO,
        shown=values.get("printed_from", "") not in ("", revision(file)),
    )  # fmt: skip
    for name in ("no_marks", "no_extras"):
        yield Field(name, "print", "tick", "deck", usual=NO, more=True)
    size = "{:g}x{:g}".format(*about.size(None)) if about and about.usual_size else ""
    yield Field("like", "replace", "pdf", "deck")
    yield Field("old_size", "replace", "code", "deck", example=size)
    yield Field("set", "replace", "count", "deck")
    yield Field(
        "yellowed", "replace", "tick", "deck", usual=NO, shown=bool(about and about.deck.yellowed)
    )
    yield Field(
        "original_backs", "replace", "tick", "look", ("back", "design"), usual=NO, more=True
    )
