"""Asking the rules engines: every take in a position, and many games played out."""

import re
from collections.abc import Callable
from pathlib import Path

from pikprint.games.pik.engine.rules import PikRules
from pikprint.games.pik.years import YEAR_LEVELS, pik_keys
from pikprint.jobs.decks import game_for
from pikprint.kit.decks import count_cards, require_complete
from pikprint.kit.opening import AnyDeck, load_deck
from pikprint.kit.solving import Solution, solve_position
from pikprint.messages import template, tr
from pikprint.problems import Problem, at, choose, option, refuse, within
from pikprint.rules import STRATEGIES, Verdict, simulation
from pikprint.rules.simulation import Average

__all__ = ["YEAR_LEVELS", "Average", "Verdict", "judge", "pik_keys", "simulate", "solve"]

MOST_GAMES = 1_000_000


def solve(
    table: str | Path,
    hand: str | Path,
    deck: AnyDeck = "pik",
    operations: int | None = None,
    lang: str | None = None,
) -> Solution:
    """Every PIK take for a table and a hand, each given as a card list.

    `operations`, if it is given, overrides the deck's `steps`.
    """
    deck = load_deck(deck)
    if not isinstance(rules := deck.rules, PikRules):
        raise refuse(
            tr("{file} is not a PIK deck", file=deck.source), tr("only PIK has takes to solve")
        )
    require_complete(deck)
    if operations is not None:
        rules = rules.with_operations(operations)
    return solve_position(game_for(deck, lang), rules, table, hand)


def judge(deck: AnyDeck) -> tuple[Problem, ...]:
    """Warnings that a deck's rules make a poor game. Quick enough to ask at every change."""
    deck = load_deck(deck)
    return tuple(deck.rules.judge(deck.in_play)) if count_cards(deck).complete else ()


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
    rules, seatings = deck.rules, deck.rules.players
    if not (rules.playable and seatings):
        raise refuse(
            tr("{file} has no rules to play by", file=deck.source), tr("use a PIK or a Pi deck")
        )
    require_complete(deck)
    if operations is not None:
        rules = rules.with_operations(operations)
    with at(option("strategy")):
        seats = [
            choose(word, STRATEGIES, template("{word} is not a known strategy"))
            for word in re.split(r"[\s,;]+", strategy.strip())
        ]
        if players is None:
            players = len(seats) if len(seats) > 1 else seatings[0]
        within(players, seatings[0], seatings[-1], "players")
        if len(seats) not in (1, players):
            raise refuse(
                tr("{count} strategies for {players} players", count=len(seats), players=players),
                tr("give one, or one a seat"),
            )
    within(games, 1, MOST_GAMES, "games")
    seats *= players // len(seats)
    return simulation.simulate(
        rules, deck.in_play, seats, games, seed, progress or (lambda *_: None)
    )
