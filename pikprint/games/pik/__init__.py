"""PIK: take table cards by calculating your way to a card in your hand."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from pikprint.cards import Card
from pikprint.content.sides import Back, Choice, Count, Reminder, Side
from pikprint.deck.deck import Deck
from pikprint.games import TEACHING_PARTS, Game
from pikprint.games.pik.engine.rules import DOTS, PikRules, rank_of
from pikprint.games.pik.keys import PikKeys
from pikprint.games.pik.table import PikTable
from pikprint.messages import tr

if TYPE_CHECKING:
    from pikprint.content.pages import ScoreSheet, Section, Slide
    from pikprint.content.tasks import Worksheet
    from pikprint.games.pik.rulebook import Rulebook

_MOST_CHOICES = 14
_LARGEST_USUAL = 20


def _shortened(numbers: Sequence[int]) -> tuple[str, ...]:
    """A dot card's numbers, with the middle left out where there are too many to read."""
    listed = tuple(map(str, numbers))
    if len(listed) <= _MOST_CHOICES:
        return listed
    return (*listed[: _MOST_CHOICES - 2], "…", listed[-1])


class Pik(Game):
    keys = PikKeys
    rules: PikRules
    shade = 0
    parts = TEACHING_PARTS

    @classmethod
    def for_age(cls, deck: Deck, age: int) -> Deck:
        from pikprint.games.pik.years import for_age

        return for_age(deck, age)

    def front(self, card: Card) -> Side:
        values = self.rules.values.get(rank_of(card), ())
        if card.kind == DOTS:
            return self.showing(card, Choice(_shortened(values)))._replace(
                dots=card.number, caption=self.lang(f"card.any_{card.rank}")
            )
        return self.showing(card, Count(card.number))._replace(
            numeral=str(card.number),
            star=card.number in self.rules.point_cards,
            caption=self.lang("card.or_eleven") if 11 in values[1:] else None,
        )

    def back(self) -> Back:
        return super().back()._replace(signs=tuple(self.lang.signs))

    @property
    def suits_small_cards(self) -> bool:
        return not self.own_faces

    @cached_property
    def table(self) -> PikTable:
        return PikTable(self, self.rules)

    @cached_property
    def book(self) -> Rulebook:
        from pikprint.games.pik.rulebook import Rulebook

        return Rulebook(self, self.rules)

    @property
    def tagline(self) -> str:
        return self.lang("pik.tagline" if self.table.all_signs else "pik.plain_tagline")

    @property
    def ages(self) -> str | None:
        """They are known only for the original's signs and for numbers like its own."""
        usual = self.table.all_signs and max(self.rules.numbers) <= _LARGEST_USUAL
        return super().ages if usual else None

    def reminders(self) -> list[Reminder]:
        return self.table.reminders()

    def rulebook(self) -> list[Section]:
        return self.book.sections()

    def rule_card(self) -> list[Section]:
        from pikprint.games.pik.summaries import rule_card

        return rule_card(self.book)

    def score_sheet(self) -> ScoreSheet:
        from pikprint.games.pik.summaries import score_sheet

        return score_sheet(self.book)

    def guide(self) -> list[Section]:
        from pikprint.games.pik.lesson import sections

        return sections(self.book)

    def slides(self) -> list[Slide]:
        from pikprint.games.pik.slides import slides

        return slides(self.book)

    def worksheets(self, level: int, rng: Random, signs: str | None) -> Iterator[Worksheet]:
        from pikprint.games.pik.worksheets import sheets

        return sheets(self.table, level, rng, signs)

    def label(self, card: Card) -> str:
        """A dot card by what it shows, as nobody has seen its name."""
        name = super().label(card)
        return f"{'•' * card.number} {name}" if card.kind == DOTS else name

    def instead_of(self, number: int) -> str | None:
        if number == 11 and self.rules.one_is_eleven:
            return tr("a 1 may be used as 11, so write 1")
        return None


GAME = Pik
