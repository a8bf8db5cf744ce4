"""Whether rules make a good game, judged from a few quick rounds."""

from collections.abc import Iterator
from math import comb
from random import Random
from typing import NamedTuple

from pikprint.games.pik.engine.round import PikRound, PikSetup, greedy_player
from pikprint.messages import tr
from pikprint.problems import Problem

_MOST_TURNS = 300
_MOST_TRIED = 40_000
"""Choices of table cards and a hand card. It bounds the time, and alike on every machine."""
_FEWEST_TURNS = 12
FEW_CALCULATIONS, MANY_PIKS = 0.13, 0.3
"""Shares of the turns. In the usual game, each is about 0.23."""
CROWDED_TABLE = 12


class Trial(NamedTuple):
    """What happened in the turns played."""

    turns: int
    calculations: int
    piks: int
    table: float
    """Cards on it, on average."""


def _choices(game: PikRound) -> int:
    sizes = range(2, game.setup.operations + 2)
    return len(game.hands[game.turn]) * sum(comb(len(game.table), size) for size in sizes)


def trial(setup: PikSetup, players: int) -> Trial:
    """The same for the same rules."""
    rng = Random("quality")
    turns = calculations = piks = lying = tried = 0
    game = PikRound(setup, players, rng)
    while turns < _MOST_TURNS and not game.over:
        if (tried := tried + _choices(game)) > _MOST_TRIED:
            break
        move = greedy_player(game, rng)
        piks += 0 < len(move.cards) == len(game.table)
        lying += len(game.table)
        game.play(move)
        turns += 1
        calculations += len(move.cards) > 1
        if game.over:
            game = PikRound(setup, players, rng)
    return Trial(turns, calculations, piks, lying / max(1, turns))


def faults(played: Trial) -> Iterator[Problem]:
    if played.turns < _FEWEST_TURNS:
        return
    if (share := played.calculations / played.turns) < FEW_CALCULATIONS:
        yield Problem(
            None,
            tr(
                "these rules make a slow game: in trial rounds, {share:.0%} of the turns had a "
                "calculation",
                share=share,
            ),
            tr("allow more signs or steps, or use smaller numbers"),
        )
    elif played.table > CROWDED_TABLE:
        yield Problem(
            None,
            tr(
                "these rules crowd the table: in trial rounds, it averaged {cards:.0f} cards",
                cards=played.table,
            ),
            tr("allow more signs or steps, or use smaller numbers"),
        )
    if (share := played.piks / played.turns) > MANY_PIKS:
        yield Problem(
            None,
            tr(
                "these rules make a game of luck: in trial rounds, {share:.0%} of the turns "
                "cleared the table",
                share=share,
            ),
            tr("use more numbers, or allow fewer steps"),
        )
