"""Asking the rules engines: every take in a position, and many games played out."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from pikprint.deck.cardlist import Item, parse_list
from pikprint.deck.deck import CustomRules, Deck
from pikprint.deck.pile import compare
from pikprint.games import simulation
from pikprint.games.pik.chains import Rank, rank_name
from pikprint.games.pik.rules import PikRules
from pikprint.games.pik.takes import ALL_OPERATIONS, Solver, Take
from pikprint.games.rules import STRATEGIES
from pikprint.kit.decks import AnyDeck, language_for, load_deck, require_complete
from pikprint.languages import Language, plain
from pikprint.languages.takes import headline, steps, working
from pikprint.problems import PikprintError, Place, Problem, at, choose, refuse, within

MOST_ON_TABLE, MOST_IN_HAND = 16, 12
MOST_GAMES = 1_000_000
_BEST_FEW, _MOST_WAYS = 5, 12
# Finding a take's plainest calculation means finding them all, which is slow for thousands.
_MOST_POLISHED = 40


@dataclass(frozen=True)
class Solution:
    takes: tuple[Take, ...]
    """Best first: by points, then by cards."""
    solver: Solver
    lang: Language

    def _polished(self, takes: tuple[Take, ...]) -> list[Take]:
        return [*map(self.solver.plainest, takes[:_MOST_POLISHED]), *takes[_MOST_POLISHED:]]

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
                found["ways"] = [steps(self.lang, chain) for chain in self.solver.ways(take)]
            return found

        return {"captures": [capture(take) for take in self._polished(self.takes)]}

    def lines(self, everything: bool = False, ways: bool = False) -> Iterator[str]:
        lang, shown = self.lang, self.takes if everything else self.takes[:_BEST_FEW]
        for number, take in enumerate(self._polished(shown), 1):
            yield plain(f"{number}. {headline(lang, take)}")
            chains = self.solver.ways(take) if ways else [take.chain]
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
    for items, option, most in ((table, "--table", MOST_ON_TABLE), (hand, "--hand", MOST_IN_HAND)):
        if len(items) > most:
            message = f"{len(items)} cards are more than the limit of {most}"
            problems.append(Problem(Place(option), message, "name fewer cards"))
    if not hand:
        problems.append(Problem(Place("--hand"), "the hand is empty", "name at least one card"))
    playing = replace(deck, cards=tuple(deck.in_play))
    for name, count in compare(playing, table + hand).verdict.extra:
        held = sum(name in (card.name, card.rank) for card in playing.cards)
        message = f"the deck has only {held} × {name}, and the table and hand hold {held + count}"
        problems.append(Problem(None, message, "check the two lists"))
    if problems:
        raise PikprintError(problems)


def solve(
    table: str | Path,
    hand: str | Path,
    deck: AnyDeck = "pik",
    operations: int = ALL_OPERATIONS,
    lang: str | None = None,
) -> Solution:
    """Every PIK take for a table and a hand, each given as a card list."""
    deck = load_deck(deck)
    if not isinstance(rules := deck.rules, PikRules):
        raise refuse(f"{deck.source} is not a PIK deck", "only PIK has takes to solve")
    require_complete(deck)
    within(operations, 1, ALL_OPERATIONS, "--operations")
    language = language_for(deck, lang)
    laid = parse_list(table, deck, language, "--table")
    held = parse_list(hand, deck, language, "--hand")
    _check_position(deck, laid, held)
    ranks: dict[str, Rank] = {rank_name(rank): rank for rank in rules.values}
    position = ([ranks[item.rank] for item in items] for items in (laid, held))
    takes = list(rules.solver.takes(next(position), next(position), operations))
    return Solution(tuple(takes), rules.solver, language)


def simulate(
    deck: AnyDeck,
    players: int | None = None,
    games: int = 1000,
    seed: int = 1,
    strategy: str = STRATEGIES[0],
    operations: int | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> simulation.Simulation:
    """Play whole games. `strategy` is `greedy` or `random`, or a list with one for each seat."""
    deck = load_deck(deck)
    if isinstance(rules := deck.rules, CustomRules):
        raise refuse(f"{deck.source} has no rules to play by", "use a PIK or a Pi deck")
    require_complete(deck)
    if operations is not None:
        if not isinstance(rules, PikRules):
            raise refuse("only PIK has operations", "leave it out", Place("--operations"))
        rules = replace(rules, operations=within(operations, 1, ALL_OPERATIONS, "--operations"))
    with at(Place("--strategy")):
        seats = [
            choose(word, STRATEGIES, "strategy") for word in re.split(r"[\s,;]+", strategy.strip())
        ]
        if players is None:
            players = len(seats) if len(seats) > 1 else rules.players[0]
        within(players, rules.players[0], rules.players[-1], "--players")
        if len(seats) not in (1, players):
            raise refuse(
                f"{len(seats)} strategies for {players} players", "give one, or one a seat"
            )
    within(games, 1, MOST_GAMES, "--games")
    seats *= players // len(seats)
    return simulation.simulate(
        rules, deck.in_play, seats, games, seed, progress or (lambda *_: None)
    )
