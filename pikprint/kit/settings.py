"""Typed options to the style, press and sets of a job. Every bad option is reported at once."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TypeVar

from pikprint.art.fonts import Typeface
from pikprint.art.inks import INKS
from pikprint.art.pictures import open_picture
from pikprint.art.style import POKER, Style
from pikprint.art.themes import THEMES
from pikprint.deck.deck import CustomRules, Deck
from pikprint.documents.job import Job, Stock
from pikprint.games.classroom import groups
from pikprint.games.pi.rules import PiRules
from pikprint.kit.decks import language_for
from pikprint.languages import Language
from pikprint.layout.imposition import LAYOUTS
from pikprint.layout.lengths import card_size, length, paper_size
from pikprint.layout.press import FLIPS, MOST_BLEED, MOST_GAP, Press
from pikprint.options import Options
from pikprint.printers import find_printer, parse_layout, parse_margin, parse_offset
from pikprint.problems import PikprintError, Place, Problem, at, choose, refuse, within

MOST_SETS = 500
_THINNEST = 0.05
_INK_NAMES = {"grey": "mono", "gray": "mono", "bw": "mono", "black": "mono", "full": "colour"}
_NEVER_PRINTED = ("studio.", "advice.", "lists.")

Value = TypeVar("Value")


class Reader:
    """Reads options one by one, and keeps the problems for `finish`."""

    def __init__(self, options: object) -> None:
        self.options = options
        self.problems: list[Problem] = []

    def __call__(self, name: str, parse: Callable[[str], Value], default: Value) -> Value:
        if (typed := getattr(self.options, name)) is not None:
            with at(Place("--" + name.replace("_", "-")), self.problems):
                return parse(str(typed))
        return default

    def finish(self) -> None:
        if self.problems:
            raise PikprintError(self.problems)


def parse_flip(text: str) -> str:
    return choose(text.casefold().removesuffix("edge").strip(" -_"), FLIPS, "flip")


def read_press(read: Reader, usual: Press | None = None) -> Press:
    """What is typed wins over what the saved printer says."""
    base = read("printer", find_printer, usual or Press())
    layout = read("layout", parse_layout, base.layout)
    ends, sides = read("margin", parse_margin, (base.ends, base.sides))
    return Press(
        paper=read("paper", paper_size, base.paper),
        ends=ends,
        sides=sides,
        layout=layout,
        flip=read("flip", parse_flip, base.flip),
        bleed=read("bleed", lambda text: length(text, 0, MOST_BLEED), LAYOUTS[layout].bleed),
        gap=read("gap", lambda text: length(text, 0, MOST_GAP), 0.0),
        back_offset=read("back_offset", parse_offset, base.back_offset),
        reverse_backs=read("reverse_backs", lambda text: text == "True", False),
        scale=base.scale,
    )


def group_sizes(deck: Deck, pupils: int) -> list[int]:
    with at(Place("--pupils")):
        if not deck.rules.players:
            hint = "add `players` under `rules`, or use --sets"
            raise refuse(f"{deck.source} does not say how many can play", hint)
        return groups(
            within(pupils, 1, MOST_SETS * deck.rules.players[-1], "--pupils"), deck.rules.players
        )


def _sets(deck: Deck, options: Options) -> tuple[int | None, ...]:
    given = [
        f"--{name}" for name in ("sets", "pupils", "set") if getattr(options, name) is not None
    ]
    if len(given) > 1:
        raise refuse(f"{' and '.join(given)} cannot be used together", "choose one of them")
    if options.set is not None:
        return (within(options.set, 1, MOST_SETS, "--set"),)
    count = 1 if options.sets is None else within(options.sets, 1, MOST_SETS, "--sets")
    if options.pupils is not None:
        count = len(group_sizes(deck, options.pupils))
    return tuple(range(1, count + 1)) if count > 1 else (None,)


def _printed_texts(style: Style) -> Iterator[str]:
    rules = style.deck.rules
    yield style.title
    yield rules.text if isinstance(rules, CustomRules) else ""
    yield rules.symbol if isinstance(rules, PiRules) else ""
    for card in style.deck.cards:
        yield from (card.title, card.text, card.numeral)
    for key, entry in style.lang.entries.items():
        if not key.startswith(_NEVER_PRINTED):
            yield from entry.forms.values()


def _ink(text: str) -> str:
    return _INK_NAMES.get(text.strip().casefold()) or choose(text, INKS, "ink")


def _stack(text: str, cards: int) -> float:
    if (stack := length(text, 1, 300)) < _THINNEST * cards:
        message = f"{stack:g} mm is too low a stack for {cards} cards"
        raise refuse(message, f"a bare number is in mm; for centimetres, write {stack:g}cm")
    return stack


def job_for(deck: Deck, options: Options) -> Job:
    """Also opens every font and picture, so that nothing is drawn for a deck that cannot be."""
    read = Reader(options)
    press = read_press(read)
    lang: Language = read("lang", lambda name: language_for(deck, name), None) or language_for(
        deck, None
    )
    ink = read("ink", _ink, "colour")
    theme = read("theme", lambda text: choose(text, THEMES, "theme"), deck.theme or "garden")
    size = read("size", card_size, deck.size or POKER)
    # Folding and gluing makes each card of two layers.
    layers = 0.5 if press.layout == "fold" else Stock().thickness
    thickness = read("thickness", lambda text: length(text, _THINNEST, 3), layers)
    stack = read("stack", lambda text: _stack(text, len(deck.cards)), None)
    sets: tuple[int | None, ...] = (None,)
    with at(None, read.problems):
        sets = _sets(deck, options)
    for picture in deck.pictures:
        with at(None, read.problems):
            open_picture(picture)
    with at(Place(deck.source), read.problems):
        typeface = Typeface(deck.regular_font, deck.bold_font)
        style = Style(deck, lang, INKS[ink], THEMES[theme], size, typeface)
        typeface.check(_printed_texts(style))
    read.finish()
    if press.layout == "shop":
        press = replace(press, scale=(1, 1))
    stock = Stock(thickness, stack, options.sleeved)
    return Job(style, press, deck.cards, sets, options.extras, stock)
