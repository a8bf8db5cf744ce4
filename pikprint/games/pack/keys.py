"""The keys and the rules of an ordinary pack: so many of each rank in each suit."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from pikprint.cards import MOST_CARDS, Card, card_name
from pikprint.colours import Colour
from pikprint.content.packs import SUITS_OF, Pattern
from pikprint.content.suits import SUITS, Suit
from pikprint.deck import values
from pikprint.deck.schema import DeckKeys, EntryKeys
from pikprint.files.keys import Keys, Value, json_types, list_of, optional, required, with_default
from pikprint.files.scalars import between
from pikprint.messages import quoted, tr
from pikprint.problems import place_of, refuse, unusable
from pikprint.rules import Rules, Verdict

RANK_NAMES = {"J": "jack", "Q": "queen", "K": "king", "A": "ace", "U": "under", "O": "over"}
JOKER = "joker"
_LONGEST_RANK, _OTHER = 12, "other"
_SPELLINGS = {word: rank for rank, name in RANK_NAMES.items() for word in (rank.lower(), name)}
_INKS = {
    "D0202E": ("hearts", "diamonds", "cups"),
    "16181F": ("clubs", "spades", "acorns"),
    "1E6E37": ("leaves",),
    "9A5B00": ("bells", "coins"),
    "2A62B8": ("swords",),
}
_SIGNED = {name: Suit(Colour.hex(code)) for code, names in _INKS.items() for name in names}
_COUNT = between(0, MOST_CARDS)


def _rank(typed: str) -> str:
    if not 0 < len(typed) <= _LONGEST_RANK or re.search("[:@#]", typed):
        hint = tr(
            "a rank is a number, or a word or a sign of up to {most} letters", most=_LONGEST_RANK
        )
        raise unusable(typed, hint)
    return JOKER if typed.casefold() == JOKER else _SPELLINGS.get(typed.casefold(), str(typed))


def _ranks(value: object, context: object) -> tuple[str, ...]:
    found: list[str] = []
    for typed in values.several(value):
        is_range = re.fullmatch(rf"\d+\s*(?:[{values.DASHES}]|\.\.+|to)\s*\d+", typed)
        are_ranks = all(word.isdecimal() or word.lower() in _SPELLINGS for word in typed.split())
        words = typed.split() if are_ranks else [typed]
        found += map(str, values.parse_numbers(typed, 0, 999)) if is_range else map(_rank, words)
    if twice := [rank for rank, count in Counter(found).items() if count > 1]:
        message = tr("{number} is named twice in {value}", number=twice[0], value=quoted(value))
        raise refuse(message, tr("name it once"))
    return tuple(found)


def _counts(usual: str) -> Value[dict[str, int]]:
    """One number, which is that of the `usual` name; or a number for each name."""

    def parse(value: object, context: object) -> dict[str, int]:
        if not isinstance(value, dict):
            return {usual: _COUNT.parse(value, context)}
        return {
            _rank(name.written or name): _COUNT.parse(count, context)
            for name, count in value.items()
        }

    return Value(parse, json_types("integer", "object"))


def _suits(value: object, context: Any) -> tuple[str, ...]:
    pattern: Any = str(value).strip().casefold()
    return SUITS_OF.get(pattern) or values.SUIT_NAMES.parse(value, context)


_RANKS, _SUITS = Value(_ranks, values.SUIT_NAMES.schema), Value(_suits, values.SUIT_NAMES.schema)


@dataclass(frozen=True)
class PackRules(Rules):
    coloured = True

    suits: tuple[str, ...] = ()
    needed: tuple[tuple[str, str | None, int], ...] = ()
    """Each rank and suit, with its count."""

    @property
    def pattern(self) -> Pattern:
        return next((one for one, own in SUITS_OF.items() if set(self.suits) <= set(own)), "")

    @property
    def signed(self) -> bool:
        return bool(self.pattern)

    def check(self, cards: Sequence[Card], colours: Sequence[str]) -> Verdict:
        needed = Counter({card_name(rank, suit): count for rank, suit, count in self.needed})
        had = Counter(card.name for card in cards)
        return Verdict(len(cards), tuple((needed - had).items()), tuple((had - needed).items()))


class _RuleKeys(Keys):
    ranks = required(_RANKS)
    suits = with_default(_SUITS, SUITS_OF["french"])
    copies = with_default(_counts(_OTHER), {})
    jokers = with_default(_counts(JOKER), {})

    def check(self) -> None:
        ranks = {one.casefold() for one in (*self.ranks, _OTHER)}
        for rank in (one for one in self.copies if one.casefold() not in ranks):
            raise refuse(tr("the deck has no {value}", value=quoted(rank)), tr("add it to `ranks`"))
        if len(self.ranks) * len(self.suits) > MOST_CARDS:
            message = tr("the deck has more than the limit of {most:,} cards", most=MOST_CARDS)
            raise refuse(message, tr("use fewer"))

    def needed(self) -> Iterator[tuple[str, str | None, int]]:
        copies = {rank.casefold(): count for rank, count in self.copies.items()}
        for suit in self.suits:
            for rank in self.ranks:
                yield rank, suit, copies.get(rank.casefold(), copies.get(_OTHER, 1))
        yield from ((name, None, count) for name, count in self.jokers.items())


class _EntryKeys(EntryKeys):
    """With no `colours`, its cards have no suit."""

    other_names: ClassVar = {
        "ranks": "rank",
        "suits": "colours",
        "suit": "colours",
        "colour": "colours",
    }

    rank = required(_RANKS)
    colours = optional(_SUITS)

    def kinds(self) -> Iterator[Card]:
        for suit in self.colours or [None]:
            for rank in self.rank:
                number = int(rank) if rank.isdecimal() else int(rank == "A")
                yield Card(rank, suit, number=number, kind="" if suit else JOKER)


class PackKeys(DeckKeys):
    standard_suits: ClassVar[Mapping[str, Suit]] = {**SUITS, **_SIGNED}
    field_names = ("rank", "number")

    rules = required(_RuleKeys.value())
    cards: Sequence[_EntryKeys] = with_default(list_of(_EntryKeys.value()), [])

    def game_rules(self) -> PackRules:
        rules = PackRules(self.rules.suits, tuple(self.rules.needed()))
        if not rules.pattern and (signed := [one for one in rules.suits if one in _SIGNED]):
            hint = tr("choose french, german or latin, or name your own under `colours`")
            raise refuse(tr("these suits are not of one pack"), hint, place_of(signed[0]))
        return rules

    def suits(self) -> dict[str, Suit]:
        known = super().suits()
        if self.game_rules().pattern == "latin" and "clubs" not in self.colours:
            known["clubs"] = known["leaves"]
        return {name: known[name] for name in self.rules.suits}

    def fields_of(self, card: Card, rules: Rules) -> dict[str, str]:
        return {"rank": card.rank, "number": str(card.number)}

    def needed_entries(self) -> list[_EntryKeys]:
        return [
            _EntryKeys(rank=(rank,), colours=(suit,) if suit else None, count=count)
            for rank, suit, count in self.rules.needed()
        ]
