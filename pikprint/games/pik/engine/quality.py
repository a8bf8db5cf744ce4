"""Whether rules make a good game, judged from a few quick rounds."""

from collections.abc import Iterator
from math import comb
from random import Random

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


def _choices(game: PikRound) -> int:
    sizes = range(2, game.setup.operations + 2)
    return len(game.hands[game.turn]) * sum(comb(len(game.table), size) for size in sizes)


def faults(setup: PikSetup, players: int) -> Iterator[Problem]:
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
    if turns < _FEWEST_TURNS:
        return
    easier = tr("allow more signs or steps, or use smaller numbers")
    if (share := calculations / turns) < FEW_CALCULATIONS:
        message = tr(
            "these rules make a slow game: in trial rounds, {share:.0%} of the turns had a "
            "calculation",
            share=share,
        )
        yield Problem(None, message, easier)
    elif (cards := lying / turns) > CROWDED_TABLE:
        message = tr(
            "these rules crowd the table: in trial rounds, it averaged {cards:.0f} cards",
            cards=cards,
        )
        yield Problem(None, message, easier)
    if (share := piks / turns) > MANY_PIKS:
        message = tr(
            "these rules make a game of luck: in trial rounds, {share:.0%} of the turns "
            "cleared the table",
            share=share,
        )
        yield Problem(None, message, tr("use more numbers, or allow fewer steps"))
