"""A round of PIK from the deal to the score. The first seat starts."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from random import Random
from typing import NamedTuple

from pikprint.games.pik.engine.chains import Rank, Ranks, rank_name
from pikprint.games.pik.engine.solver import PIK_POINTS, Solver, Take
from pikprint.messages import tr
from pikprint.rules import IllegalMove


class Move(NamedTuple):
    """Play `hand` and take `cards`. With no cards, lay it on the table."""

    hand: Rank
    cards: Ranks = ()


class PikSetup(NamedTuple):
    solver: Solver
    cards: Ranks
    hand: int
    table: int
    operations: int


class PikRound:
    def __init__(self, setup: PikSetup, players: int, rng: Random) -> None:
        self.setup = setup
        self.stock = rng.sample(setup.cards, len(setup.cards))
        self.table = [self.stock.pop() for _ in range(setup.table)]
        self.hands: list[list[Rank]] = [[] for _ in range(players)]
        self.piles: list[list[Rank]] = [[] for _ in range(players)]
        self.piks = [0] * players
        self.last_taker: int | None = None
        self.turns = 0
        self._deal()

    def _deal(self) -> None:
        # One at a time, so that a short last deal goes as far as it can.
        for dealt in range(min(len(self.stock), self.setup.hand * len(self.hands))):
            self.hands[dealt % len(self.hands)].append(self.stock.pop())
        self.turn = 0

    @property
    def over(self) -> bool:
        return not self.stock and not any(self.hands)

    def takes(self) -> Iterator[Take]:
        return self.setup.solver.takes(self.table, self.hands[self.turn], self.setup.operations)

    def legal_moves(self) -> list[Move]:
        takes = [Move(take.hand, take.cards) for take in self.takes()]
        return takes or [Move(card) for card in sorted(set(self.hands[self.turn]))]

    def _objection(self, move: Move) -> str | None:
        held = rank_name(move.hand)
        if self.over:
            return "the round is over"
        if move.hand not in self.hands[self.turn]:
            return f"there is no {held} in the hand"
        if any(move.cards.count(card) > self.table.count(card) for card in move.cards):
            return "those cards are not all on the table"
        if len(move.cards) > self.setup.operations + 1:
            return f"a take may use at most {self.setup.operations + 1} table cards"
        if move.cards and not any(self.setup.solver.chains(move.hand, tuple(sorted(move.cards)))):
            return f"{', '.join(map(rank_name, move.cards))} cannot make {held}"
        if len(move.cards) < 2 and (best := next(self.takes(), None)):
            if len(best.cards) > 1:
                return "a calculation is possible, and comes first"
            if not move.cards:
                return "a same-number take is possible, and comes before laying down"
        return None

    def play(self, move: Move) -> None:
        if reason := self._objection(move):
            raise IllegalMove(reason)
        self.turns += 1
        self.hands[self.turn].remove(move.hand)
        if move.cards:
            for card in move.cards:
                self.table.remove(card)
            self.piles[self.turn] += [move.hand, *move.cards]
            self.piks[self.turn] += not self.table
            self.last_taker = self.turn
        else:
            self.table.append(move.hand)
        self._pass_turn()

    def _pass_turn(self) -> None:
        if any(self.hands):
            self.turn = (self.turn + 1) % len(self.hands)
        elif self.stock:
            self._deal()
        elif self.last_taker is not None:
            self.piles[self.last_taker] += self.table
            self.table = []

    def scores(self) -> list[int]:
        return [
            self.setup.solver.points(pile) + PIK_POINTS * piks
            for pile, piks in zip(self.piles, self.piks, strict=True)
        ]

    def winners(self) -> list[int]:
        scores = self.scores()
        return [seat for seat, score in enumerate(scores) if score == max(scores)]

    def faults(self) -> Iterator[str]:
        """What is wrong with a round that has been played out."""
        cards, points = self.setup.cards, self.setup.solver.points
        if not self.over:
            yield tr("the round did not end")
        if Counter(chain(self.stock, self.table, *self.hands, *self.piles)) != Counter(cards):
            yield tr("a card was lost or doubled")
        due = points(cards) - points(self.table) + PIK_POINTS * sum(self.piks)
        if (total := sum(self.scores())) != due:
            yield tr("the players scored {total} points, not {due}", total=total, due=due)


Player = Callable[[PikRound, Random], Move]


def greedy_player(game: PikRound, rng: Random) -> Move:
    if take := next(game.takes(), None):
        return Move(take.hand, take.cards)
    # Give away a card that scores nothing, and keep the dot cards.
    return Move(min(game.hands[game.turn], key=lambda c: (game.setup.solver.points([c]), c)))


def random_player(game: PikRound, rng: Random) -> Move:
    return rng.choice(game.legal_moves())


PLAYERS: dict[str, Player] = {"greedy": greedy_player, "random": random_player}


def play_round(setup: PikSetup, players: Sequence[Player], rng: Random) -> PikRound:
    game = PikRound(setup, len(players), rng)
    # Each turn spends a card, so a round that needs more turns than this is broken.
    while not game.over and game.turns < len(setup.cards):
        game.play(players[game.turn](game, rng))
    return game
