"""Every take in a position, as JSON and in words."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import comb
from pathlib import Path

from pikprint.deck.deck import Deck
from pikprint.games import Game
from pikprint.games.pik.engine.chains import ODD, Chain, Ranks, rank_name
from pikprint.games.pik.engine.rules import PikRules
from pikprint.games.pik.engine.solver import Solver, Take
from pikprint.games.pik.takes import headline, steps, working
from pikprint.languages.language import Language
from pikprint.messages import tr
from pikprint.piles.cardlist import Item, parse_list
from pikprint.piles.pile import compare
from pikprint.problems import PikprintError, Problem, option, refuse
from pikprint.text.markup import plain

MOST_ON_TABLE, MOST_IN_HAND = 16, 12
_BEST_FEW, _MOST_WAYS = 5, 12
# Finding a take's plainest calculation means finding them all, which is slow for thousands.
_MOST_POLISHED = 40
# A dot card is tried as each of its numbers. These keep a search to a second or two.
_FEW_NUMBERS, _MOST_READINGS, _MOST_TRIES = 12, 260_000, 120_000
_MOST_READINGS_FOR_WAYS = 20_000


@dataclass(frozen=True)
class Solution:
    takes: tuple[Take, ...]
    """Best first: by points, then by cards."""
    solver: Solver
    lang: Language

    def _polished(self, takes: tuple[Take, ...]) -> list[Take]:
        return [*map(self.solver.plainest, takes[:_MOST_POLISHED]), *takes[_MOST_POLISHED:]]

    def _ways(self, take: Take) -> list[Chain]:
        if self.solver.readings((take.hand, *take.cards)) > _MOST_READINGS_FOR_WAYS:
            raise refuse(
                tr("these dot cards stand for too many numbers to list every calculation"),
                tr("leave out {--ways}, or name fewer dot cards"),
            )
        return self.solver.ways(take)

    def as_json(self, ways: bool = False) -> dict[str, object]:
        def capture(take: Take) -> dict[str, object]:
            found = {
                "hand": rank_name(take.hand),
                "takes": [rank_name(rank) for rank in take.cards],
                "steps": steps(self.lang, take.chain),
                "points": take.points,
                "pik": take.pik,
                "stands_for": [
                    {"card": rank_name(rank), "number": number}
                    for rank, number in take.stand_ins(take.chain)
                ],
            }
            if ways:
                found["ways"] = [steps(self.lang, chain) for chain in self._ways(take)]
            return found

        return {"captures": [capture(take) for take in self._polished(self.takes)]}

    def lines(self, everything: bool = False, ways: bool = False) -> Iterator[str]:
        lang, shown = self.lang, self.takes if everything else self.takes[:_BEST_FEW]
        for number, take in enumerate(self._polished(shown), 1):
            yield plain(f"{number}. {headline(lang, take)}")
            chains = self._ways(take) if ways else [take.chain]
            listed = chains if everything else chains[:_MOST_WAYS]
            yield from (plain(f"     {working(lang, take, chain)}") for chain in listed)
            if len(chains) > len(listed):
                yield "     " + lang("solve.more_ways", count=len(chains) - len(listed))
        if len(shown) < len(self.takes):
            yield lang("solve.more", count=len(self.takes) - len(shown))
        if not self.takes:
            yield lang("solve.nothing")


def _check_position(deck: Deck, table: list[Item], hand: list[Item]) -> None:
    problems = []
    for items, name, most in ((table, "table", MOST_ON_TABLE), (hand, "hand", MOST_IN_HAND)):
        if len(items) > most:
            message = tr(
                "{count} cards are more than the limit of {most}", count=len(items), most=most
            )
            problems.append(Problem(option(name), message, tr("name fewer cards")))
    if not hand:
        problems.append(
            Problem(option("hand"), tr("the hand is empty"), tr("name at least one card"))
        )
    playing = replace(deck, cards=tuple(deck.in_play))
    for name, count in compare(playing, table + hand).verdict.extra:
        held = sum(name in (card.name, card.rank) for card in playing.cards)
        message = tr(
            "the deck has only {held} × {name}, and the table and hand hold {count}",
            held=held,
            name=name,
            count=held + count,
        )
        problems.append(Problem(None, message, tr("check the two lists")))
    if problems:
        raise PikprintError(problems)


def _check_effort(rules: PikRules, table: Ranks, hand: Ranks) -> None:
    """Refuse at once what would take minutes."""
    dots = tuple(rank for rank in (*table, *hand) if rank >= ODD)
    widest = max((len(rules.values[rank]) for rank in dots), default=0)
    if widest <= _FEW_NUMBERS:
        return
    sizes = range(2, rules.operations + 2)
    tries = widest * len(set(hand)) * sum(comb(len(table), size) for size in sizes)
    if rules.solver.readings(dots[: rules.operations + 2]) > _MOST_READINGS or tries > _MOST_TRIES:
        raise refuse(
            tr(
                "a dot card of this deck may be any of {numbers} numbers, which makes this "
                "position too large to search",
                numbers=widest,
            ),
            tr("write a number in place of a dot card, name fewer cards, or lower {--operations}"),
        )


def solve_position(game: Game, rules: PikRules, table: str | Path, hand: str | Path) -> Solution:
    laid, held = parse_list(table, game, "table"), parse_list(hand, game, "hand")
    _check_position(game.deck, laid, held)
    ranks = {rank_name(rank): rank for rank in rules.values}
    on_table, in_hand = (tuple(ranks[item.rank] for item in items) for items in (laid, held))
    _check_effort(rules, on_table, in_hand)
    takes = rules.solver.takes(on_table, in_hand, rules.operations)
    return Solution(tuple(takes), rules.solver, game.lang)
