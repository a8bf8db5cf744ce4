"""A round of Pi, and a match played until someone has no lives left."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from pikprint.messages import tr
from pikprint.rules import IllegalMove

Digits = tuple[int, ...]
"""Cards in play; a joker is its digit and nothing else. As a move, no digits means a draw."""


class PiSetup(NamedTuple):
    decimals: Digits
    cards: Digits
    hand: int
    lives: int


def longest_run(decimals: Digits, laid: int, hand: Sequence[int]) -> Digits:
    """The most that `hand` can add after the first `laid` decimals."""
    left = list(hand)
    end = laid
    while end < len(decimals) and decimals[end] in left:
        left.remove(decimals[end])
        end += 1
    return decimals[laid:end]


class PiRound:
    def __init__(self, setup: PiSetup, players: int, rng: Random, dealer: int = -1) -> None:
        self.setup = setup
        self.reserve = rng.sample(setup.cards, len(setup.cards))
        self.hands = [[self.reserve.pop() for _ in range(setup.hand)] for _ in range(players)]
        self.laid: list[int] = []
        self.turn = (dealer + 1) % players
        self.turns = 0

    @property
    def loser(self) -> int | None:
        holding = [seat for seat, hand in enumerate(self.hands) if hand]
        return holding[0] if len(holding) == 1 else None

    def legal_moves(self) -> list[Digits]:
        if self.loser is not None:
            return []
        run = longest_run(self.setup.decimals, len(self.laid), self.hands[self.turn])
        return [run[:length] for length in range(1, len(run) + 1)] or [()]

    def _objection(self, move: Digits) -> str:
        if self.loser is not None:
            return "the round is over"
        due = self.setup.decimals[len(self.laid) :]
        if not move:
            return f"the hand holds the next decimal, {due[0]}, and must lay it"
        if move != due[: len(move)]:
            return f"the decimals go on {' '.join(map(str, due[: len(move)]))}"
        return "those cards are not all in the hand"

    def play(self, move: Digits) -> None:
        if move not in self.legal_moves():
            raise IllegalMove(self._objection(move))
        hand = self.hands[self.turn]
        for digit in move:
            hand.remove(digit)
        self.laid += move
        if not move and self.reserve:
            hand.append(self.reserve.pop())
        self.turns += 1
        self.turn = (self.turn + 1) % len(self.hands)
        while not self.hands[self.turn]:
            self.turn = (self.turn + 1) % len(self.hands)

    def faults(self) -> Iterator[str]:
        """What is wrong with a round that has been played out."""
        if self.loser is None:
            yield tr("a round did not end")
        seen = [card for cards in (self.reserve, self.laid, *self.hands) for card in cards]
        if Counter(seen) != Counter(self.setup.cards):
            yield tr("a card was lost or doubled")


Player = Callable[[PiRound, Random], Digits]

PLAYERS: dict[str, Player] = {
    "greedy": lambda game, rng: game.legal_moves()[-1],
    "random": lambda game, rng: rng.choice(game.legal_moves()),
}


def play_round(setup: PiSetup, players: Sequence[Player], rng: Random, dealer: int = -1) -> PiRound:
    game = PiRound(setup, len(players), rng, dealer)
    # Each lap of the table lays or draws a card, unless the next decimal is missing.
    most_turns = 2 * len(setup.cards) * len(players)
    while game.loser is None and game.turns < most_turns:
        game.play(players[game.turn](game, rng))
    return game


def play_match(
    setup: PiSetup, players: Sequence[Player], rng: Random
) -> tuple[list[int], list[PiRound]]:
    """The lives left to each seat, and the rounds played. The first seat starts."""
    lives = [setup.lives] * len(players)
    rounds: list[PiRound] = []
    while all(lives):
        rounds.append(play_round(setup, players, rng, dealer=len(rounds) - 1))
        if (loser := rounds[-1].loser) is None:
            break
        lives[loser] -= 1
    return lives, rounds
