"""What every game's rules have in common."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, NamedTuple

from pikprint.cards import Card
from pikprint.messages import tr
from pikprint.problems import Problem, option, refuse


class IllegalMove(ValueError):
    """A move that the rules forbid. The message gives the reason."""


class OutOfPuzzles(Exception):
    """A deck has no more different ones to give. The message says of which level."""


class Verdict(NamedTuple):
    """How a deck or a pile compares with what it should hold. Warnings leave it playable."""

    cards: int
    missing: tuple[tuple[str, int], ...] = ()
    extra: tuple[tuple[str, int], ...] = ()
    problems: tuple[Problem, ...] = ()
    warnings: tuple[Problem, ...] = ()
    trial_games: int = 0
    counted: bool = True
    """There was something to compare the cards with."""
    proved: tuple[str, ...] = ()

    @property
    def complete(self) -> bool:
        return not (self.missing or self.extra or self.problems)

    def as_json(self) -> dict[str, object]:
        return {
            "complete": self.complete,
            "counted": self.counted,
            "proved": list(map(str, self.proved)),
            "cards": self.cards,
            "missing": [{"card": card, "count": count} for card, count in self.missing],
            "extra": [{"card": card, "count": count} for card, count in self.extra],
            "problems": [problem.as_json() for problem in self.problems],
            "warnings": [warning.as_json() for warning in self.warnings],
        }


class Outcome(NamedTuple):
    """One played game: figures for each seat and for the whole, and any rule it broke."""

    seats: tuple[dict[str, float], ...]
    totals: dict[str, float]
    faults: tuple[str, ...] = ()


class Rules:
    """Rules that ask for no particular cards, and that no engine can play."""

    playable: ClassVar[bool] = False
    coloured: ClassVar[bool] = False
    """The deck's colours tell the copies of a number apart."""
    dealt: ClassVar[bool] = False
    """Its cards are made from a list, by chance."""
    for_a_class: bool = False
    """One set serves all the pupils."""

    @property
    def players(self) -> range | None:
        return None

    @property
    def title(self) -> str | None:
        """The game's title, where these rules change it."""
        return None

    @property
    def signed(self) -> bool:
        """Its suits differ by their signs, so that cards of one rank share no drawing."""
        return False

    def plays_as(self, card: Card) -> object:
        """Equal for cards that the players need not tell apart."""
        return card.rank

    def on_record(self) -> Mapping[str, object]:
        """The rules as they count towards a set's back. Printed cards depend on these names."""
        return {}

    def check(self, cards: Sequence[Card], colours: Sequence[str]) -> Verdict:
        """Compare the cards in play with those that the rules need."""
        return Verdict(len(cards), counted=False)

    def check_spares(self, spares: Sequence[Card]) -> Iterable[Problem]:
        """Warnings about the cards that are printed but not in play."""
        return ()

    def judge(self, cards: Sequence[Card]) -> Iterable[Problem]:
        """Warnings that these rules make a poor game, from a few quick trials."""
        return ()

    def play(self, cards: Sequence[Card], strategies: Sequence[str], seed: str) -> Outcome:
        """Play one game, with one of `STRATEGIES` in each seat."""
        raise NotImplementedError

    def with_operations(self, operations: int) -> Rules:
        raise refuse(tr("only PIK has operations"), tr("leave it out"), option("operations"))


STRATEGIES = ("greedy", "random")
