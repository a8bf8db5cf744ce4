"""Pi's rules as a deck file states them, and the cards that follow from the digits."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random

from pikprint.cards import Card
from pikprint.games.pi.engine.constants import MOST_DECIMALS, constants, digits_of, recognise
from pikprint.games.pi.engine.round import PLAYERS, Digits, PiSetup, play_match
from pikprint.messages import tr
from pikprint.problems import Problem
from pikprint.rules import Outcome, Rules, Verdict

JOKER = "joker"


@dataclass(frozen=True)
class PiRules(Rules):
    playable = True

    number: str = "3.141592653589793238462643383279"
    hand: int = 5
    lives: int = 3
    players: range = range(2, 7)
    symbol: str = "π"

    @property
    def title(self) -> str | None:
        return self.symbol if self.symbol != "π" else None

    @property
    def whole(self) -> str:
        return self.number.partition(".")[0]

    @cached_property
    def decimals(self) -> Digits:
        return tuple(map(int, self.number.partition(".")[2]))

    @property
    def is_pi(self) -> bool:
        """The digits really are those of π."""
        return constants()["π"].startswith(self.number)

    @property
    def never_ends(self) -> bool:
        """The digits are known to be the start of decimals that go on for ever."""
        true = map(digits_of, (self.symbol, recognise(self.number) or ""))
        return any(len(one) > MOST_DECIMALS and one.startswith(self.number) for one in true if one)

    def plays_as(self, card: Card) -> int:
        return card.number

    def on_record(self) -> dict[str, object]:
        return {
            "number": self.number,
            "hand": self.hand,
            "lives": self.lives,
            "players": self.players,
            "symbol": self.symbol,
        }

    def setup(self, cards: Sequence[Card]) -> PiSetup:
        return PiSetup(self.decimals, tuple(card.number for card in cards), self.hand, self.lives)

    def play(self, cards: Sequence[Card], strategies: Sequence[str], seed: str) -> Outcome:
        """A whole match."""
        players = [PLAYERS[name] for name in strategies]
        lives, rounds = play_match(self.setup(cards), players, Random(seed))
        faults = [fault for game in rounds for fault in game.faults()]
        if not faults and len(rounds) != self.lives * len(lives) - sum(lives):
            faults.append(tr("the lives lost do not match the rounds played"))
        return Outcome(
            tuple({"losses": left == 0, "lives_lost": self.lives - left} for left in lives),
            {"rounds": len(rounds), "turns": sum(game.turns for game in rounds)},
            tuple(faults),
        )

    def check(self, cards: Sequence[Card], colours: Sequence[str]) -> Verdict:
        needed = Counter(self.decimals)
        extra: Counter[str] = Counter()
        # Jokers first, so that a surplus is named as the plain digit.
        for card in sorted(cards, key=lambda card: card.kind != JOKER):
            needed[card.number] -= 1
            if needed[card.number] < 0:
                extra[card.name] += 1
        missing = tuple((str(digit), count) for digit, count in sorted((+needed).items()))
        problems = (*self._deal_faults(), *self._false_claims())
        unnamed = Problem(
            None,
            tr("`number` is not π, and the deck does not say what it is"),
            tr('name it under `rules`, as in `symbol: "1/16"`'),
        )
        warnings = () if self.symbol else (unnamed,)
        return Verdict(len(cards), missing, tuple(extra.items()), problems, warnings)

    def check_spares(self, spares: Sequence[Card]) -> Iterator[Problem]:
        for card in dict.fromkeys(spares):
            if card.kind == JOKER and card.number not in self.decimals:
                message = tr(
                    "the spare joker stands for {digit}, which is not among the decimals, so "
                    "it can never be played",
                    digit=card.number,
                )
                yield Problem(card.place, message, tr("give it a digit of `number`, or delete it"))

    def _deal_faults(self) -> Iterator[Problem]:
        if (dealt := self.hand * self.players[-1]) > len(self.decimals):
            message = tr(
                "{players} hands of {hand} take {dealt} cards, but there are only {count} decimals",
                players=self.players[-1],
                hand=self.hand,
                dealt=dealt,
                count=len(self.decimals),
            )
            hint = tr("add decimals, or lower `hand` or `players` under `rules`")
            yield Problem(None, message, hint)

    def _false_claims(self) -> Iterator[Problem]:
        """Where the symbol is known to name another number."""
        # A number such as 355/113 starts like π, and has a symbol that says what it is.
        symbol, number = self.symbol, self.number
        if not (true := digits_of(symbol)) or _with_zeros(true).startswith(number):
            return
        true = true[: len(number)]
        if true[:5] == number[:5] and len(true) == len(number):
            wrong = next(i for i, digit in enumerate(number) if digit != true[i])
            message = tr(
                "`number` starts like {symbol}, but decimal {wrong} is {number} where {symbol} "
                "has {true}",
                symbol=symbol,
                wrong=wrong - len(self.whole),
                number=number[wrong],
                true=true[wrong],
            )
            yield Problem(None, message, tr("{symbol} is {true}...", symbol=symbol, true=true))
        else:
            message = tr("`number` is not {symbol}, which is {true}", symbol=symbol, true=true)
            yield Problem(None, message, tr("change `number` or `symbol` under `rules`"))


def _with_zeros(number: str) -> str:
    """Decimals that end may be written with any number of zeros after them."""
    whole, _, decimals = number.partition(".")
    return f"{whole}.{decimals.ljust(MOST_DECIMALS, '0')}"
