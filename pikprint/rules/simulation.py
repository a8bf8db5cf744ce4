"""Plays many games and averages them."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import sqrt

from pikprint.cards import Card
from pikprint.messages import tr
from pikprint.problems import Problem
from pikprint.rules import STRATEGIES, Rules


@dataclass
class Average:
    count: int = 0
    total: float = 0
    squares: float = 0

    def add(self, value: float) -> None:
        self.count += 1
        self.total += value
        self.squares += value * value

    @property
    def mean(self) -> float:
        return self.total / self.count

    @property
    def margin(self) -> float | None:
        """Half the 95% confidence interval of the mean. One game gives none."""
        if self.count < 2:
            return None
        variance = max(0, self.squares - self.total * self.mean) / (self.count - 1)
        return 1.96 * sqrt(variance / self.count)


@dataclass(frozen=True)
class Simulation:
    games: int
    seed: int
    strategies: tuple[str, ...]
    seats: tuple[dict[str, Average], ...]
    totals: dict[str, Average]

    def as_json(self) -> dict[str, object]:
        def flat(figures: dict[str, Average]) -> dict[str, float | None]:
            margins = {f"{k}_margin": v.margin and round(v.margin, 4) for k, v in figures.items()}
            return {k: round(v.mean, 4) for k, v in figures.items()} | margins

        return {
            "games": self.games,
            "players": len(self.seats),
            "seed": self.seed,
            "seats": [
                {**flat(seat), "strategy": strategy}
                for seat, strategy in zip(self.seats, self.strategies, strict=True)
            ],
            **flat(self.totals),
        }


def simulate(
    rules: Rules,
    cards: Sequence[Card],
    strategies: Sequence[str],
    games: int,
    seed: int,
    progress: Callable[[int, int], None],
) -> Simulation:
    seats: list[dict[str, Average]] = [defaultdict(Average) for _ in strategies]
    totals: dict[str, Average] = defaultdict(Average)
    for game in range(games):
        outcome = rules.play(cards, strategies, f"{seed}/{game}")
        found = zip([*seats, totals], [*outcome.seats, outcome.totals], strict=True)
        for averages, figures in found:
            for name, value in figures.items():
                averages[name].add(value)
        progress(game + 1, games)
    return Simulation(games, seed, tuple(strategies), tuple(map(dict, seats)), dict(totals))


TRIALS = 4


def play_test(rules: Rules, cards: Sequence[Card]) -> list[Problem]:
    """Play a few games at each player count, and report every rule that one broke."""
    return [
        Problem(
            None, tr("in a trial game for {players} players, {fault}", players=players, fault=fault)
        )
        for players in rules.players or ()
        for trial in range(TRIALS)
        for fault in rules.play(
            cards, [STRATEGIES[trial % len(STRATEGIES)]] * players, f"trial/{trial}"
        ).faults
    ]
