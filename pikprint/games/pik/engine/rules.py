"""PIK's rules as a deck file states them, and the cards that follow from them."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import isqrt
from random import Random

from pikprint.cards import Card
from pikprint.games.pik.engine.chains import ALL_SIGNS, EVEN, ODD, Rank, rank_name
from pikprint.games.pik.engine.round import PLAYERS, PikSetup, play_round
from pikprint.games.pik.engine.solver import ALL_OPERATIONS, Solver
from pikprint.messages import either, tr, trn
from pikprint.problems import OF_RULES, Problem, refuse, within
from pikprint.rules import Outcome, Rules, Verdict

# Larger numbers seldom meet, so the table piles up and one game takes minutes to search.
LARGEST_PLAYED = 100
_SHORT_CHAIN = 2
DOTS = "dots"


def is_prime(number: int) -> bool:
    return number > 1 and all(number % divisor for divisor in range(2, isqrt(number) + 1))


def rank_of(card: Card) -> Rank:
    return (ODD if card.number == 1 else EVEN) if card.kind == DOTS else card.number


@dataclass(frozen=True)
class PikRules(Rules):
    playable = True
    coloured = True

    numbers: tuple[int, ...] = (*range(1, 11), *range(12, 18))
    copies: int = 4
    dots: int = 1
    """Copies of each dot card."""
    hand: int = 5
    table: int = 6
    players: range = range(2, 5)
    operations: int = ALL_OPERATIONS
    """The most steps in one turn."""
    signs: tuple[str, ...] = ALL_SIGNS
    """Those allowed, in the order of `ALL_SIGNS`."""

    def __post_init__(self) -> None:
        # Each sign is used once a turn, so there are never more steps than signs.
        object.__setattr__(self, "operations", min(self.operations, len(self.signs)))

    @cached_property
    def point_cards(self) -> tuple[int, ...]:
        """Without any, only PIKs score."""
        return tuple(number for number in self.numbers if number == 1 or is_prime(number))

    @property
    def one_is_eleven(self) -> bool:
        return 1 in self.numbers and 11 not in self.numbers

    @cached_property
    def values(self) -> dict[Rank, tuple[int, ...]]:
        """The numbers that each rank of the deck can stand for."""
        values: dict[Rank, tuple[int, ...]] = {number: (number,) for number in self.numbers}
        if self.one_is_eleven:
            values[1] = (1, 11)
        for rank, remainder in ((ODD, 1), (EVEN, 0)):
            numbers = tuple(number for number in self.numbers if number % 2 == remainder)
            if self.dots and numbers:
                values[rank] = numbers
        return values

    @cached_property
    def needed(self) -> Counter[Rank]:
        return Counter({r: self.dots if r >= ODD else self.copies for r in self.values})

    @cached_property
    def solver(self) -> Solver:
        return Solver(self.values, self.point_cards, self.signs)

    def on_record(self) -> dict[str, object]:
        return {
            "numbers": self.numbers,
            "copies": self.copies,
            "dots": self.dots,
            "hand": self.hand,
            "table": self.table,
            "players": self.players,
            "operations": self.operations,
            "signs": self.signs,
        }

    def with_operations(self, operations: int) -> PikRules:
        return replace(self, operations=within(operations, 1, ALL_OPERATIONS, "operations"))

    def setup(self, cards: Sequence[Card]) -> PikSetup:
        ranks = tuple(map(rank_of, cards))
        return PikSetup(self.solver, ranks, self.hand, self.table, self.operations)

    def play(self, cards: Sequence[Card], strategies: Sequence[str], seed: str) -> Outcome:
        """One round with the first seat starting, so that the starter's advantage shows."""
        if max(self.numbers) > LARGEST_PLAYED:
            message = tr(
                "whole games are played only with numbers up to {most}, and this deck has "
                "{largest}",
                most=LARGEST_PLAYED,
                largest=max(self.numbers),
            )
            hint = tr("the deck still prints, and `solve` and `worksheets` work with it")
            raise refuse(message, hint)
        game = play_round(self.setup(cards), [PLAYERS[name] for name in strategies], Random(seed))
        best = game.winners()
        seats = tuple(
            {"points": points, "wins": (seat in best) / len(best)}
            for seat, points in enumerate(game.scores())
        )
        return Outcome(seats, {"piks": sum(game.piks), "turns": game.turns}, tuple(game.faults()))

    def judge(self, cards: Sequence[Card]) -> list[Problem]:
        from pikprint.games.pik.engine import quality

        if max(self.numbers) > LARGEST_PLAYED:
            # Long chains and dot cards are both slow to search among large numbers.
            if self.operations > _SHORT_CHAIN:
                return []
            cards = [card for card in cards if card.kind != DOTS]
        return list(quality.faults(self.setup(cards), self.players[0]))

    def check(self, cards: Sequence[Card], colours: Sequence[str]) -> Verdict:
        by_rank: dict[Rank, list[Card]] = defaultdict(list)
        for card in cards:
            by_rank[rank_of(card)].append(card)
        missing: Counter[str] = Counter()
        extra: Counter[str] = Counter()
        problems = []
        for rank in sorted({*self.needed, *by_rank}):
            copies = by_rank[rank]
            lacking = self.needed[rank] - len(copies)
            missing.update(_missing_names(rank, copies, lacking, colours))
            # A second card of one colour is the likeliest one too many.
            names = [card.name for card in copies]
            repeats = [card for n, card in enumerate(copies) if names.index(card.name) < n]
            in_order = [*dict.fromkeys(names), *(card.name for card in repeats)]
            extra.update(in_order[self.needed[rank] :])
            if rank >= ODD and self.dots and rank not in self.values:
                problems.append(_nothing_to_stand_for(copies[0]))
            if rank < ODD and repeats:
                problems.append(_shared_colour(repeats[0], self.copies, colours))
        verdict = Verdict(len(cards), tuple(missing.items()), tuple(extra.items()), tuple(problems))
        if len(cards) < self.table + self.players[-1]:
            message = trn(
                "{count:,} card is too few for a table of {table} and {players} players",
                "{count:,} cards are too few for a table of {table} and {players} players",
                len(cards),
                table=self.table,
                players=self.players[-1],
            )
            hint = tr("add numbers, or lower `table` or `players` under `rules`")
            return verdict._replace(problems=(*problems, Problem(OF_RULES, message, hint)))
        return verdict._replace(warnings=tuple(self._warnings(len(cards))))

    def short_deals(self, cards: int) -> list[int]:
        """The player counts at which the last deal does not go round."""
        return [count for count in self.players if (cards - self.table) % (count * self.hand)]

    def short_first_deals(self, cards: int) -> list[int]:
        """The player counts at which not even the first deal goes round."""
        return [count for count in self.players if cards - self.table < count * self.hand]

    def _warnings(self, cards: int) -> Iterator[Problem]:
        if too_many := self.short_first_deals(cards):
            message = trn(
                "{players} players cannot each be dealt {hand}: only {count:,} card is left "
                "once the table is laid",
                "{players} players cannot each be dealt {hand}: only {count:,} cards are left "
                "once the table is laid",
                cards - self.table,
                players=either(too_many),
                hand=self.hand,
            )
            hint = tr("add numbers, or lower `hand`, `table` or `players` under `rules`")
            yield Problem(OF_RULES, message, hint)
        if counts := [count for count in self.short_deals(cards) if count not in too_many]:
            message = tr(
                "the deal does not come out even for {players} players: {cards} cards are "
                "dealt in hands of {hand}",
                players=either(counts),
                cards=cards - self.table,
                hand=self.hand,
            )
            hint = tr(
                "the game still plays, with a short last deal; `hand` and `table` under "
                "`rules` change the sums"
            )
            yield Problem(OF_RULES, message, hint)
        if not self.point_cards:
            yield Problem(
                None,
                tr("no card of this deck scores, so only a PIK earns points"),
                tr("the point cards are 1 and the primes: add some, such as 2, 3, 5 and 7"),
            )


def _missing_names(
    rank: Rank, copies: list[Card], lacking: int, colours: Sequence[str]
) -> list[str]:
    unused = [colour for colour in colours if all(card.colour != colour for card in copies)]
    if rank < ODD and len(unused) == lacking:
        return [f"{rank}:{colour}" for colour in unused]
    return [rank_name(rank)] * lacking


def _shared_colour(card: Card, copies: int, colours: Sequence[str]) -> Problem:
    hint = tr("give each copy of a number its own colour")
    if copies > len(colours):
        hint = tr("{copies} copies need {copies} entries under `colours`", copies=copies)
    return Problem(
        card.place,
        tr("copies of {number} share the colour {colour}", number=card.number, colour=card.colour),
        hint,
    )


def _nothing_to_stand_for(card: Card) -> Problem:
    message = (
        tr("the deck has no odd numbers for the one-dot card to stand for")
        if rank_of(card) == ODD
        else tr("the deck has no even numbers for the two-dot card to stand for")
    )
    return Problem(card.place, message, tr("delete its line"))
