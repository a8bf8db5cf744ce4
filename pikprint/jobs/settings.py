"""Typed options to the style, press and sets of a job. Every bad option is reported at once."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from math import dist
from typing import TypeVar

from pikprint.art.artist import Artist
from pikprint.art.inks import INKS
from pikprint.art.look import POKER
from pikprint.art.themes import THEMES
from pikprint.cards import Asset, Card
from pikprint.content.sides import Side
from pikprint.deck.deck import Deck
from pikprint.deck.schema import BACK_DESIGNS
from pikprint.drawing.fonts.emoji import has_emoji
from pikprint.drawing.pictures.placing import open_picture
from pikprint.games import Game
from pikprint.jobs.decks import game_for
from pikprint.jobs.job import BoxContents, Job
from pikprint.jobs.stock import conflicts, not_together, size_on, stock_named
from pikprint.languages.language import NEVER_PRINTED
from pikprint.layout.geometry import Size
from pikprint.layout.layouts import parse_layout
from pikprint.layout.lengths import card_size, is_measured, length, paper_size
from pikprint.layout.press import (
    MOST_BLEED,
    Press,
    Printer,
    parse_flip,
    parse_gap,
    parse_margin,
    parse_offset,
    parse_turn,
)
from pikprint.messages import Option, template, tr
from pikprint.options import Options
from pikprint.printers import Printers
from pikprint.problems import (
    PikprintError,
    Place,
    Problem,
    Text,
    at,
    choose,
    option,
    place_of,
    refuse,
    within,
)
from pikprint.rules.seating import groups
from pikprint.text.letters import named as named_letter

MOST_SETS = 500
_USUAL_GROUP = range(2, 5)
_THINNEST, _SAME_SIZE = 0.05, 0.2
_INK_NAMES = {"grey": "mono", "gray": "mono", "bw": "mono", "black": "mono", "full": "colour"}

Parsed = TypeVar("Parsed")


class Reader:
    """Reads options one by one, and keeps the problems for `finish`."""

    def __init__(self, options: object) -> None:
        self.options = options
        self.problems: list[Problem] = []

    def __call__(self, name: str, parse: Callable[[str], Parsed], default: Parsed) -> Parsed:
        if (typed := getattr(self.options, name)) is not None:
            with at(option(name), self.problems):
                return parse(str(typed))
        return default

    def finish(self) -> None:
        if self.problems:
            raise PikprintError(self.problems)


def saved_printer(options: Options) -> Printer | None:
    with at(option("printer")):
        return Printers().chosen(options.printer)


def _cutter(text: str) -> str:
    return choose(text, ["silhouette"], template("{word} cannot be used here"))


def read_press(read: Reader, options: Options, usual: Press | None = None) -> Press:
    """What is typed wins over what the saved printer says."""
    base = usual or Press(read("usual_paper", paper_size, Press().paper))
    with at(None, read.problems):
        if printer := saved_printer(options):
            base = printer.press
    layout = read("layout", parse_layout, base.layout)
    ends, sides = read("margin", parse_margin, (base.ends, base.sides))
    read.problems += conflicts(options, layout)
    stock = read("stock", stock_named, None)
    paper = read("paper", paper_size, stock.paper if stock else base.paper)
    if stock and paper != stock.paper:
        read.problems.append(not_together("stock", Option("paper", str(options.paper))))
    gap, gap_down = read("gap", parse_gap, (0.0, 0.0))
    places = stock.places if stock else MOST_SETS
    return Press(
        paper=paper,
        stock=stock,
        start_at=read("start_at", lambda text: within(int(text), 1, places, "start_at"), 1),
        cutter=bool(read("cutter", _cutter, None)),
        split_sides=options.split_sides,
        back_turn=read("back_turn", parse_turn, base.back_turn),
        front_offset=read("front_offset", parse_offset, base.front_offset),
        ends=ends,
        sides=sides,
        layout=layout,
        flip=read("flip", parse_flip, base.flip),
        bleed=read("bleed", lambda text: length(text, 0, MOST_BLEED), layout.bleed),
        gap=gap,
        gap_down=None if gap_down == gap else gap_down,
        back_offset=read("back_offset", parse_offset, base.back_offset),
        reverse_backs=(base.reverse_backs and layout.by_hand)
        if options.reverse_backs is None
        else options.reverse_backs,
        scale=base.scale,
        marks=options.marks,
    )


def group_sizes(deck: Deck, pupils: int) -> list[int]:
    seats = deck.rules.players or _USUAL_GROUP
    with at(option("pupils")):
        return groups(within(pupils, 1, MOST_SETS * seats[-1], "pupils"), seats)


def _sets(deck: Deck, options: Options) -> tuple[int | None, ...]:
    pupils = None if deck.rules.for_a_class else options.pupils
    if options.sets is not None and pupils is not None:
        raise refuse(
            tr("{--sets} and {--pupils} cannot be used together"), tr("choose one of them")
        )
    count = 1 if options.sets is None else within(options.sets, 1, MOST_SETS, "sets")
    if pupils is not None:
        count = len(group_sizes(deck, pupils))
    if options.set is None and count == 1:
        return (None,)
    first = 1 if options.set is None else within(options.set, 1, MOST_SETS + 1 - count, "set")
    return tuple(range(first, first + count))


def _printed_texts(artist: Artist, cards: Iterable[Card], problems: list[Problem]) -> Iterator[str]:
    deck, game = artist.deck, artist.game
    for words in (artist.title, deck.box_text or "", deck.credits or "", *game.own_texts()):
        yield deck.words_in(game.lang, words)
    for card in dict.fromkeys(cards):
        sides: list[object] = []
        for side_of in (game.front_of, game.back_of):
            with at(card.place, problems):
                sides.append(side_of(card))
        for side in sides:
            for words, font in side.own_words if isinstance(side, Side) else ():
                place = place_of(words) or card.place
                placed = Text(words, place and replace(place, card=card.name))
                if font:
                    with at(None, problems):
                        artist.typeface.led_by(font).check([placed])
                else:
                    yield placed
    for key, entry in artist.lang.entries.items():
        if not key.startswith(NEVER_PRINTED):
            yield from entry.forms.values()


def _lacking_pictures(deck: Deck, cards: Iterable[Card]) -> Iterator[Problem]:
    named = [*(one for card in cards for one in card.pictures), deck.back_image, deck.box_image]
    named += deck.template.pictures.values() if deck.template else ()
    for picture in dict.fromkeys([*named, *(suit.motif for suit in deck.suits.values())]):
        figure = picture.figure if isinstance(picture, Asset) else None
        if figure and "emoji" in (figure.kind, *figure.parts) and not has_emoji(figure.parts[-1]):
            assert isinstance(picture, Asset)
            message = tr(
                "pikprint has no picture for {letter}", letter=named_letter(figure.parts[-1])
            )
            hint = tr("flags and the newest emoji are missing: use a picture file")
            yield Problem(picture.place, message, hint).naming_its_card()


def _size(game: Game, text: str) -> Size:
    """Whoever measures an old card may give either side first."""
    size, deck = card_size(text), game.deck
    has_a_way_up = not game.named_by_words or (deck.size and game.own_faces)
    return size.lying_as(deck.size or POKER) if has_a_way_up and is_measured(text) else size


def _ink(text: str) -> str:
    return _INK_NAMES.get(text.strip().casefold()) or choose(
        text, INKS, template("{word} is not a known ink")
    )


def in_black(options: Options) -> bool:
    """A wrong ink is reported with the other options."""
    with suppress(PikprintError):
        return not INKS[_ink(options.ink or "colour")].colour
    return False


def _theme(text: str) -> str:
    return choose(text, THEMES, template("{word} is not a known theme"))


def _back_design(text: str) -> str:
    return choose(text, BACK_DESIGNS, template("{word} cannot be used here"))


def _stack(text: str, cards: int) -> float:
    if (stack := length(text, 1, 300)) < _THINNEST * cards:
        message = tr("{stack:g} mm is too low a stack for {cards} cards", stack=stack, cards=cards)
        raise refuse(
            message, tr("a bare number is in mm; for centimetres, write {stack:g}cm", stack=stack)
        )
    return stack


def job_for(deck: Deck, options: Options, only: Sequence[Card] | None = None) -> Job:
    """Also opens every font and picture, so that nothing is drawn for a deck that cannot be.

    With `only`, no other cards will be drawn.
    """
    read = Reader(options)
    press = read_press(read, options)
    design = read("backs", _back_design, deck.back_design)
    markup = "maths" if options.markup else "text" if options.markup_text else deck.markup
    deck = replace(deck, back_design=design, markup=markup)
    game = read("lang", lambda name: game_for(deck, name), None) or game_for(deck)
    ink = read("ink", _ink, "colour")
    theme = read("theme", _theme, deck.theme or "garden")
    size = read("size", partial(_size, game), deck.size or POKER)
    if press.stock:
        fitting = size_on(press.stock, game, size if options.size else None)
        if options.size and dist(size, fitting) > _SAME_SIZE:
            read.problems.append(not_together("stock", Option("size", options.size)))
        size = fitting
    thickness = read("thickness", lambda text: length(text, _THINNEST, 3), press.layout.thickness)
    stack = read("stack", lambda text: _stack(text, len(deck.cards)), None)
    sets: tuple[int | None, ...] = (None,)
    with at(None, read.problems):
        sets = _sets(deck, options)
    for picture in deck.pictures if only is None else ():
        with at(None, read.problems):
            open_picture(picture)
    with at(Place(deck.source), read.problems):
        artist = Artist.of(game, THEMES[theme], INKS[ink], size, options.hide_answers)
        artist.typeface.check(_printed_texts(artist, only or deck.cards, read.problems))
        read.problems += _lacking_pictures(deck, only or deck.cards)
    if options.yellowed and not deck.yellowed:
        message = tr("this deck does not say how its old cards have yellowed")
        read.problems.append(
            Problem(
                option("yellowed"),
                message,
                tr("a deck made from photos does; otherwise leave this off"),
            )
        )
    read.finish()
    if not press.layout.on_paper:
        press = press._replace(scale=(1, 1), back_turn=0, front_offset=(0, 0))
    return Job(
        artist,
        press,
        deck.cards,
        sets,
        options.extras and not (deck.rules.dealt or press.stock),
        BoxContents(thickness, stack, options.sleeved),
        shares_sheets=options.share_sheets or press.start_at > 1,
        printer=printer.name if (printer := saved_printer(options)) else None,
        yellowing=deck.yellowed if options.yellowed and artist.ink.colour else None,
    )
