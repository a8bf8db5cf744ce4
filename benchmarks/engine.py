"""The solver and the simulation, in process, through the public API."""

import statistics
import time
from random import Random

import pikprint


def timed(action, *arguments, **named):
    start = time.perf_counter()
    action(*arguments, **named)
    return time.perf_counter() - start


def solve(table, hand, deck):
    """Find every take, and word the best few."""
    return list(pikprint.solve(table, hand, deck).lines())


def solving(size, dots, positions):
    """Random tables with a hand of five. A fresh deck each time leaves the solver no cache."""
    rng, times = Random(1), []
    for _ in range(positions):
        deck = pikprint.load_deck("pik")
        names = [card.name for card in deck.cards if not dots or card.kind == "number"]
        cards = dots + rng.sample(names, size + 5 - len(dots))
        times.append(timed(solve, " ".join(cards[:size]), " ".join(cards[size:]), deck))
    figures = statistics.median(times), statistics.quantiles(times, n=10)[-1], max(times)
    return "median {:.0f} ms, nine in ten {:.0f} ms, worst {:.0f} ms".format(
        *(f * 1000 for f in figures)
    )


def main():
    pikprint.solve("1 2", "3")
    print(f"Six-card table, 200 deals: {solving(6, [], 200)}")
    print(f"Twelve cards with both dot cards, 20 deals: {solving(12, ['odd', 'even'], 20)}")
    for players in (2, 4):
        seconds = timed(pikprint.simulate, "pik", players, games=1000)
        print(f"1,000 PIK games, {players} players: {seconds:.1f} s")


if __name__ == "__main__":
    main()
