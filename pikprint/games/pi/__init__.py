"""Pi: lay out a number's decimals in order, and don't be the last one holding cards."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from pikprint.cards import Card
from pikprint.content.pages import Lives, ScoreSheet, Section, Slide, Tokens
from pikprint.content.sides import Back, Reminder, Side, Track
from pikprint.content.tasks import Worksheet
from pikprint.games import TEACHING_PARTS
from pikprint.games._lessons import lesson
from pikprint.games.pi import rulebook, worksheets
from pikprint.games.pi.engine.rules import JOKER
from pikprint.games.pi.keys import PiKeys
from pikprint.games.pi.table import PiTable
from pikprint.messages import tr
from pikprint.problems import option, refuse
from pikprint.text.markup import joined

_MOST_ON_A_SMALL_CARD = 30


class Pi(PiTable):
    keys = PiKeys
    shade = 1
    parts = (*TEACHING_PARTS, "tokens")

    def front(self, card: Card) -> Side:
        joker, track = card.kind == JOKER, Track(self.lead, self.rules.decimals, card.number)
        return self.showing(card, track)._replace(
            numeral=str(card.number),
            joker=joker,
            caption=self.lang("card.joker") if joker else None,
        )

    def back(self) -> Back:
        symbol = None if self.deck.title else self.rules.symbol
        return super().back()._replace(symbol=symbol, signs=("dot", "sparkle"))

    @property
    def suits_small_cards(self) -> bool:
        return not self.own_faces and len(self.rules.decimals) <= _MOST_ON_A_SMALL_CARD

    def reminders(self) -> list[Reminder]:
        lead = joined(self.rules.symbol, self.lead, by=" = ")
        digits = self.digits()._replace(lead=lead, endless=self.rules.never_ends)
        return [Reminder(self.lang("pi.decimals"), digits=digits)]

    def showcase(self, count: int) -> list[Card]:
        """The cards that spell the start of the number."""
        by_digit = {card.number: card for card in reversed(self.deck.in_play)}
        digits = (int(digit) for digit in self.rules.number if digit != ".")
        return [by_digit[digit] for digit in digits if digit in by_digit][:count]

    def own_texts(self) -> list[str]:
        return [self.rules.symbol]

    def rulebook(self) -> list[Section]:
        return rulebook.sections(self)

    def rule_card(self) -> list[Section]:
        return rulebook.rule_card(self)

    def score_sheet(self) -> ScoreSheet:
        lives = Lives(self.rules.players[-1], self.rules.lives)
        return ScoreSheet(self.lang("scoresheet.pi_how"), lives)

    def tokens(self) -> Tokens:
        return Tokens(self.rules.lives * self.rules.players[-1], self.digits())

    def guide(self) -> list[Section]:
        topics = "show", "model", "play", "talk", "easier", "harder"
        words = {topic: self.lang(f"guide.pi_{topic}") for topic in topics}
        practises = "guide.pi_practises" if self.rules.never_ends else "guide.pi_plain_practises"
        words["practises"] = self.lang(practises)
        return lesson(self.lang, words, rulebook.worked_example(self))

    def slides(self) -> list[Slide]:
        return rulebook.slides(self)

    def worksheets(self, level: int, rng: Random, signs: str | None) -> Iterator[Worksheet]:
        if signs is not None:
            raise refuse(tr("only PIK has operations"), tr("leave it out"), option("signs"))
        return worksheets.sheets(self, level, rng)

    def needed_entries(self) -> list[str]:
        counts = sorted(Counter(self.rules.decimals).items())
        return [f"- {{number: {digit}, count: {count}}}" for digit, count in counts]


GAME = Pi
