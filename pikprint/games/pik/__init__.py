"""PIK: take table cards by calculating your way to a card in your hand."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from random import Random

from pikprint.cards import Card
from pikprint.content.pages import Paragraph, Rounds, ScoreSheet, Section
from pikprint.content.sides import STAR_SIGN, Back, Choice, Count, Front, Reminder
from pikprint.content.tasks import Worksheet
from pikprint.deck.deck import Deck
from pikprint.deck.game import Game
from pikprint.engines.pik.rules import DOTS, PikRules, rank_of
from pikprint.games.pik import rulebook, worksheets
from pikprint.games.pik.keys import PikKeys
from pikprint.languages.language import Language
from pikprint.markup import sentences
from pikprint.messages import tr

_MOST_CHOICES, _MOST_STARS = 14, 24


def _shortened(numbers: Sequence[int]) -> tuple[str, ...]:
    """A dot card's numbers, with the middle left out where there are too many to read."""
    listed = tuple(map(str, numbers))
    if len(listed) <= _MOST_CHOICES:
        return listed
    return (*listed[: _MOST_CHOICES - 2], "…", listed[-1])


class Pik(Game):
    keys = PikKeys
    shade = 0

    def __init__(self, deck: Deck, lang: Language) -> None:
        super().__init__(deck, lang)
        assert isinstance(deck.rules, PikRules)
        self.rules = deck.rules

    @property
    def parts(self) -> Collection[str]:
        return "rulebook", "scoresheet", "guide", "worksheets"

    def front(self, card: Card) -> Front:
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

    def reminders(self) -> list[Reminder]:
        lang = self.lang
        moves = enumerate(("calculate", "same_number", "lay_down"), 1)
        turn = tuple((str(step), lang(f"pik.short_{move}")) for step, move in moves)
        scoring = [("+2", lang("pik.short_pik")), ("→", lang("pik.short_leftovers"))]
        if stars := [str(number) for number in self.rules.point_cards]:
            shown = stars if len(stars) <= _MOST_STARS else [*stars[:_MOST_STARS], "…"]
            scoring.insert(0, (STAR_SIGN, sentences(lang("pik.short_star"), ", ".join(shown))))
        return [
            Reminder(lang("rulebook.turn"), turn),
            Reminder(lang("pik.scoring_heading"), tuple(scoring)),
        ]

    def rulebook(self) -> list[Section]:
        return rulebook.sections(self.deck, self.rules, self.lang, self.spares())

    def score_sheet(self) -> ScoreSheet:
        columns = STAR_SIGN, self.lang("scoresheet.piks"), self.lang("scoresheet.sum")
        return ScoreSheet(self.lang("scoresheet.pik_how"), Rounds(self.rules.players, columns))

    def guide(self) -> list[Section]:
        sections = self.lesson(rulebook.worked_example(self.deck, self.rules, self.lang))
        if 1 in self.rules.numbers:
            note, one = Paragraph(self.lang("guide.one_note")), rulebook.real_cards(self.deck, [1])
            sections.append(Section(self.lang("guide.note"), [note], one))
        return sections

    def worksheets(self, level: int, rng: Random) -> Iterator[Worksheet]:
        return worksheets.sheets(self.deck, self.rules, self.lang, level, rng)

    def instead_of(self, number: int) -> str | None:
        if number == 11 and self.rules.one_is_eleven:
            return tr("a 1 may be used as 11, so write 1")
        return None


GAME = Pik
