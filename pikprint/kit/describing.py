"""A deck as a person chooses from it: its parts, its colours and its cards."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property
from itertools import groupby
from typing import NamedTuple

from pikprint.art.look import POKER
from pikprint.art.themes import THEMES
from pikprint.cards import Asset, Card, copy_numbers
from pikprint.content.suits import MOTIF_NAMES, SUITS
from pikprint.deck.bare import is_spreadsheet
from pikprint.deck.deck import Deck
from pikprint.documents.parts import PARTS
from pikprint.games import GAMES, LIST_GAMES
from pikprint.jobs.stock import size_on, stock_named
from pikprint.kit.editing import DeckFile
from pikprint.kit.rows import Row, nested, picture_row
from pikprint.kit.speaking import Speech
from pikprint.languages.loading import load_language, shipped_languages
from pikprint.layout.geometry import Size
from pikprint.layout.lengths import CARD_SIZES, card_size
from pikprint.piles.pile import exact_names
from pikprint.problems import PikprintError, Problem, at, option
from pikprint.text.markup import plain

__all__ = ["MOTIF_NAMES", "ROW_COLOURS", "SIZES", "Description", "is_spreadsheet"]

ROW_COLOURS = list(SUITS)
SIZES = CARD_SIZES
USUAL_THEME = "garden"
_LONGEST_ROW = 15


class SuitView(NamedTuple):
    name: str
    label: str
    background: str
    motif: str
    """Empty for the user's own picture."""


class CardView(NamedTuple):
    id: str
    """It stays the card's when others come and go."""
    label: str
    row: int | None
    """The row that it is made from."""
    pictures: Row
    """Its own, where it has no row."""


def card_ids(deck: Deck) -> list[str]:
    numbered = zip(deck.cards, copy_numbers(deck.cards), strict=True)
    return [f"{copy}/{card.name}" for card, copy in numbered]


@cache
def language_names() -> dict[str, str]:
    return {code: load_language(code).name for code in shipped_languages()}


def size_problems(typed: str) -> list[Problem]:
    found: list[Problem] = []
    with at(option("size"), found):
        card_size(typed.strip() or "poker")
    return found


@cache
def _playable() -> list[tuple[str, Deck]]:
    files = {name: DeckFile.shipped(name) for name in DeckFile.shipped_names()}
    games = {name: file.deck for name, file in files.items() if not file.has_rows}
    return [(name, deck) for name, deck in games.items() if not deck.template]


def games_to_scan(speech: Speech) -> list[tuple[str, str]]:
    """The shipped games that an old deck may be, with their labels."""
    return [
        (name, f"{plain(deck.title_in(speech.lang))} ({speech.cards(len(deck.cards))})")
        for name, deck in _playable()
    ]


class Description:
    """Of a deck that can be read, in the language of a page."""

    def __init__(self, file: DeckFile, deck: Deck, speech: Speech) -> None:
        self.file, self.deck, self._lang = file, deck, speech.lang
        self._game = GAMES[deck.game](replace(deck, markup=""), speech.lang)

    @property
    def title(self) -> str:
        return plain(self.deck.title_in(self._lang))

    @property
    def parts(self) -> list[str]:
        parts = [name for name, part in PARTS.items() if part.applies_to(self._game)]
        return [*parts, "worksheets"] if "worksheets" in self._game.parts else parts

    @property
    def usual_parts(self) -> str:
        """A game from a list comes with all that it needs."""
        parts = [part for part in self._game.usual_parts if part in self.parts]
        return ",".join(parts) if self.deck.rules.dealt else "cards"

    @property
    def in_a_suit(self) -> int:
        """How many cards each suit of a pack has, if the deck is one whose suits are alike."""
        suits = (card.suit for card in self.deck.cards)
        runs = [len(list(same)) for suit, same in groupby(suits) if suit]
        is_even = self.deck.game == "pack" and len(set(runs)) == 1 and runs[0] <= _LONGEST_ROW
        return runs[0] if is_even else 0

    @property
    def signs(self) -> Sequence[str]:
        return getattr(self.deck.rules, "signs", ())

    @property
    def back_colour(self) -> str:
        usual = THEMES[self.deck.theme or USUAL_THEME].pattern.colours[self._game.shade]
        return str(self.deck.back_colour or usual)

    @property
    def has_answers(self) -> bool:
        return any(card.back for card in self.deck.cards)

    @property
    def shares_a_back(self) -> bool:
        return not all(card.back for card in self.deck.cards)

    @property
    def suits(self) -> list[SuitView]:
        used = {card.colour for card in self.deck.cards if not card.face} - {"dots"}
        used = set() if self.deck.rules.signed else used
        return [
            SuitView(
                name,
                self._game.spellings(name)[0],
                str(suit.background),
                "" if isinstance(suit.motif, Asset) else suit.motif,
            )
            for name, suit in self.deck.suits.items()
            if name in used and not name.startswith("#")
        ]

    @property
    def is_all_pictures(self) -> bool:
        return all(card.face for card in self.deck.cards)

    @property
    def usual_size(self) -> str:
        """While its file names none. One that was only estimated from photos has no usual size."""
        keys = self.file.keys
        return "" if "estimated_size" in keys and "size" not in keys else "poker"

    def size(self, typed: str | None, stock: str | None = None) -> Size:
        if stock:
            return size_on(stock_named(stock), self._game, None)
        with suppress(PikprintError):
            return card_size(typed or "")
        return self.deck.size or POKER

    def showcase(self, count: int) -> list[Card]:
        cards = self.deck.cards
        return list(cards) if len(cards) <= count else self._game.showcase(count)

    @cached_property
    def ids(self) -> list[str]:
        return card_ids(self.deck)

    @property
    def ranks(self) -> list[tuple[str, str]]:
        """With their labels."""
        return list({card.rank: self._rank_label(card) for card in self.deck.cards}.items())

    def card_list(self, ids: Sequence[str], sets: Sequence[Sequence[str]]) -> str:
        """What `only` must say to get just those cards, each for any `sets` that it has."""
        names = dict(zip(self.ids, exact_names(self.deck), strict=True))
        marks = ([f"@{number}" for number in own] or [""] for own in sets)
        return ", ".join(
            names[one] + mark for one, own in zip(ids, marks, strict=True) for mark in own
        )

    @property
    def undrawn(self) -> list[str]:
        """Once some drawing sheets have come back, what the others ask for."""
        from pikprint.kit.drawn_sheets import still_to_draw

        started = any(card.image and card.image.drawing for card in self.deck.cards)
        return still_to_draw(self.deck, self._lang.code) if started else []

    @cached_property
    def rows(self) -> list[int | None]:
        """Each card's. A game that deals its cards from all the rows has none."""
        wrong = {one.place.row for one in self.file.reading.problems if one.place}
        counts = [
            int(count) if index not in wrong and (count := row.get("count", "1")).isdecimal() else 1
            for index, row in enumerate(self.file.rows)
        ]
        cards = self.deck.cards
        if sum(counts) != len(cards) or any(card.items for card in cards):
            return [None] * len(cards)
        return [index for index, count in enumerate(counts) for _ in range(count)]

    def _rank_label(self, card: Card) -> str:
        return self._game.label(replace(card, suit=None))

    def _label(self, card: Card, motifs: Mapping[str, str]) -> str:
        words = card.title or card.numeral or card.text
        if words and self.file.has_rows and not card.items:
            return " ".join(plain(words).split())
        suited = card.suit and not self.deck.rules.signed
        if suited and (motif := motifs.get(str(self.deck.suit_of(card).motif))):
            return f"{self._rank_label(card)} {motif}"
        return self._game.label(card)

    def cards(self, motifs: Mapping[str, str]) -> list[CardView]:
        """With names for the `motifs`, cards go by those and not by their colours."""
        return [
            CardView(one, self._label(card, motifs), row, picture_row(card) if row is None else {})
            for one, card, row in zip(self.ids, self.deck.cards, self.rows, strict=True)
        ]


def trial(file: DeckFile, row: Row, keys: Mapping[str, str] = {}) -> DeckFile:
    """The deck with that row as its first and little else, which is quick to read."""
    # Cards of several colours are marked for whoever cannot tell those apart.
    colours = groupby(file.rows, lambda other: other.get("colour"))
    others = [next(same) for colour, same in colours if colour != row.get("colour")][:1]
    entries = [nested(one | {"count": "1"}) for one in (row, *others)]
    as_listed = {"game": "custom", "rules": None} if file.value("game") in LIST_GAMES else {}
    return file.in_place({"cards": entries, "pictures": None, **as_listed, **keys})
