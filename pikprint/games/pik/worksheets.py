"""PIK's worksheets: takes and PIKs, under rules that allow no better answer than the key's."""

from collections.abc import Iterable, Iterator
from itertools import cycle, islice
from random import Random

from pikprint.content.suits import NO_SUIT
from pikprint.content.tasks import Calculation, Exercise, PlainCard, TakeTask, Worksheet
from pikprint.games.pik.engine.chains import ODD, SIGNS, Rank, Ranks, rank_name
from pikprint.games.pik.engine.levels import Level
from pikprint.games.pik.engine.puzzles import PikPuzzle, Puzzles
from pikprint.games.pik.engine.rules import DOTS, PikRules
from pikprint.games.pik.signs import parse_signs
from pikprint.games.pik.table import PikTable
from pikprint.messages import tr
from pikprint.problems import at, choose_from, option, refuse
from pikprint.text.markup import sentences


class _TaskWriter:
    """Turns the engine's puzzles into a sheet's tasks and words."""

    def __init__(self, table: PikTable, level: Level) -> None:
        deck, self.rules, self.lang, self.level = table.deck, table.rules, table.lang, level
        self.dots_suit = deck.suits.get(DOTS, NO_SUIT)
        self.suits = cycle(dict.fromkeys(deck.suit_of(c) for c in deck.in_play if c.suit))

    def _card(self, rank: Rank) -> PlainCard:
        if rank >= ODD:
            caption = self.lang(f"worksheets.{rank_name(rank)}")
            return PlainCard(self.dots_suit, dots=rank - ODD + 1, caption=caption)
        caption = self.lang("card.or_eleven") if rank in self.level.wild else ""
        star = rank in self.rules.point_cards
        return PlainCard(next(self.suits), str(rank), star=star, caption=caption)

    def _cards(self, ranks: Ranks, used: Iterable[tuple[Rank, int]]) -> list[PlainCard]:
        cards = [self._card(rank) for rank in ranks]
        for rank, number in used:
            index = next(i for i, one in enumerate(ranks) if one == rank and not cards[i].played)
            other = None if number == rank else number
            cards[index] = cards[index]._replace(played=True, stands_for=other)
        return cards

    def task(self, puzzle: PikPuzzle) -> TakeTask:
        lang, chain = self.lang, puzzle.best.chain
        return TakeTask(
            self._cards(puzzle.table, chain.used),
            self._cards(puzzle.hand, [(puzzle.best.hand, chain.result)]),
            [Calculation(a, lang.sums(SIGNS[sign]), b, made) for a, sign, b, made in chain.steps],
            lang("worksheets.others", count=puzzle.others) if puzzle.others else "",
            sign_given=len(self.rules.signs) == 1,
        )

    def exercise(self, prompt: str, chosen: Iterable[PikPuzzle]) -> Exercise:
        in_order = sorted(chosen, key=lambda puzzle: len(puzzle.best.cards))
        return Exercise(self.lang(prompt), [self.task(puzzle) for puzzle in in_order])

    def example(self, puzzle: PikPuzzle) -> Exercise:
        lang, points = self.lang, puzzle.best.points
        prompt = lang("worksheets.example_stars", count=points) if points else None
        return Exercise(prompt or lang("worksheets.example"), [self.task(puzzle)._replace(note="")])

    def printed_rules(self) -> list[str]:
        lang, rules, wild = self.lang, self.rules, self.level.wild
        if self.level.steps == (1,):
            how = [lang("worksheets.one_step")]
            aim = lang("worksheets.most_stars_one_step") if rules.point_cards else None
        else:
            limited = rules.operations < len(rules.signs)
            most = lang("worksheets.most_steps", count=rules.operations) if limited else None
            how = [lang("worksheets.chain"), sentences(lang("worksheets.once"), most)]
            aim = lang(f"worksheets.most_{'stars' if rules.point_cards else 'cards'}")
        special = sentences(
            lang("worksheets.one") if 1 in wild else None,
            lang("worksheets.dots", numbers=lang.runs(rules.numbers)) if ODD in wild else None,
        )
        return [rule for rule in (*how, sentences(lang("worksheets.ring"), aim), special) if rule]


def _practised(rules: PikRules, typed: str | None) -> tuple[str, ...]:
    with at(option("signs")):
        signs = () if typed is None else parse_signs(typed)
        if lacking := [sign for sign in signs if sign not in rules.signs]:
            message = tr("this deck is played without {signs}", signs=" ".join(lacking))
            raise refuse(message, choose_from(rules.signs))
    return signs


def sheets(table: PikTable, level: int, rng: Random, practised: str | None) -> Iterator[Worksheet]:
    """All have the same example, so that a teacher goes through it once."""
    lang, rules = table.lang, table.rules
    puzzles = Puzzles(rules, level, rng, _practised(rules, practised))
    plan = puzzles.plan
    writer, takes = _TaskWriter(table, plan), map(puzzles.next, cycle(plan.steps))
    printed, example = writer.printed_rules(), writer.example(next(takes))
    signs = [lang.sums(sign) for sign in rules.signs]
    while True:
        exercises = [writer.exercise("worksheets.take", islice(takes, plan.takes))]
        if clearing := [puzzles.next(steps, find_pik=True) for steps in plan.pik_steps]:
            exercises.append(writer.exercise("worksheets.find_pik", clearing))
        yield Worksheet(printed, example, exercises, lang("worksheets.marking_takes"), signs)
