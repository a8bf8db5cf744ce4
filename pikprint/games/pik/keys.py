"""The keys of a PIK deck."""

from collections.abc import Iterator
from itertools import cycle, islice

from pikprint.cards import Card
from pikprint.content.suits import SUITS
from pikprint.deck import values
from pikprint.deck.schema import HAND, DeckKeys, EntryKeys
from pikprint.files.keys import Keys, Value, json_types, list_of, optional, with_default
from pikprint.files.scalars import between
from pikprint.games.pik.engine.chains import EVEN, ODD, rank_name
from pikprint.games.pik.engine.rules import DOTS, PikRules, rank_of
from pikprint.games.pik.engine.solver import ALL_OPERATIONS
from pikprint.games.pik.signs import parse_signs
from pikprint.messages import tr
from pikprint.problems import refuse
from pikprint.rules import Rules

LARGEST_NUMBER = 999
_NUMBERS = values.numbers(1, LARGEST_NUMBER)
_SIGNS = Value(lambda value, _: parse_signs(value), json_types("string", "array"))


class _RuleKeys(Keys):
    numbers = optional(_NUMBERS)
    copies = optional(between(1, 24))
    dots = optional(between(0, 2))
    hand = optional(HAND)
    table = optional(between(1, 12))
    players = optional(values.PLAYERS)
    signs = optional(_SIGNS)
    steps = optional(between(1, ALL_OPERATIONS))


class _Entry(EntryKeys):
    number = with_default(_NUMBERS, ())
    dots = optional(between(1, 2))
    colours = with_default(values.SUIT_NAMES, ())
    colour = with_default(values.SUIT_NAMES, ())

    def check(self) -> None:
        self.one_of("number", "dots")
        if self.number:
            self.one_of("colours", "colour")
        elif self.colours or self.colour:
            hint = tr("to change the dot cards' colour, add `dots` under `colours`")
            raise refuse(tr("a dot card takes no colour"), hint)

    def kinds(self) -> Iterator[Card]:
        if self.dots:
            yield Card(rank_name(ODD + self.dots - 1), colour=DOTS, kind=DOTS, number=self.dots)
        for number in self.number:
            for colour in self.colours or self.colour:
                yield Card(str(number), colour, kind="number", number=number)


def stands_for(card: Card, rules: PikRules) -> str:
    """The other numbers that the card may be."""
    others = (one for one in rules.values.get(rank_of(card), ()) if str(one) != card.rank)
    return " ".join(map(str, others))


class PikKeys(DeckKeys):
    field_names = ("number", "title", "dots", "odd", "even", "scores", "stands_for")
    rules = with_default(_RuleKeys.value(), _RuleKeys())
    cards = with_default(list_of(_Entry.value()), [])

    @classmethod
    def suit_names(cls, given: list[str]) -> list[str]:
        # Here the colours are the suits, so naming any replaces the standard four.
        return given if set(given) - {DOTS} else [*SUITS, *given]

    def fields_of(self, card: Card, rules: Rules) -> dict[str, str]:
        assert isinstance(rules, PikRules)
        number = 0 if card.kind == DOTS else card.number
        return {
            "number": str(number or ""),
            "title": "" if number else " ".join("●" * card.number),
            "dots": "" if number else str(card.number),
            "odd": "yes" if rank_of(card) == ODD else "",
            "even": "yes" if rank_of(card) == EVEN else "",
            "scores": "yes" if number in rules.point_cards else "",
            "stands_for": stands_for(card, rules),
        }

    def needed_entries(self) -> list[_Entry]:
        rules, colours = self.game_rules(), [name for name in self.suits() if name != DOTS]
        numbers = _Entry(number=rules.numbers, colours=list(islice(cycle(colours), rules.copies)))
        dots = (rank - ODD + 1 for rank in rules.values if rank >= ODD)
        return [numbers, *(_Entry(dots=one, count=rules.dots) for one in dots)]

    def game_rules(self) -> PikRules:
        given = dict(self.rules.given)
        if self.rules.numbers:
            given["numbers"] = tuple(sorted(self.rules.numbers))
        return PikRules(operations=given.pop("steps", ALL_OPERATIONS), **given)
