"""From a list's rows to items that never clash, and the keys of a game that is dealt from them."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice, pairwise
from random import Random
from typing import ClassVar, NamedTuple, TypeVar

from pikprint.cards import Card
from pikprint.files.keys import Keys, optional, with_default
from pikprint.files.scalars import between
from pikprint.games.custom import CustomKeys
from pikprint.layout.geometry import Size
from pikprint.messages import Message, abridged, tr, trn
from pikprint.problems import Problem, refuse
from pikprint.rules import Rules, Verdict
from pikprint.rules.chance import shuffled
from pikprint.rules.proofs import Made
from pikprint.rules.sameness import sense
from pikprint.text.markup import plain

FEWEST_ITEMS, MOST_PUPILS = 3, 500
_MOST_NAMED, _MOST_FAULTS, _SHUFFLES = 40, 10, 60

_Thing = TypeVar("_Thing")


class Item(NamedTuple):
    """Each side is a `Card` with only words and an image."""

    question: Card
    answer: Card
    row: Card


@dataclass(frozen=True)
class Deal(Rules):
    """The rules of a game from a list: its `proof`, and the words for what that has `proved`."""

    dealt = True

    proof: Callable[[Made], Iterable[Message]]
    proved: Message
    for_a_class: bool = False
    seed: int = 1
    pupils: int | None = None
    grid: int | None = None
    listed: tuple[tuple[Card, Card], ...] = ()
    """Every question of the list with its answer, also those that are left out."""
    calls: tuple[Card, ...] = ()

    @property
    def players(self) -> range | None:
        return None if self.for_a_class else range(2, 5)

    def check(self, cards: Sequence[Card], colours: Sequence[str]) -> Verdict:
        found = self.proof(Made(cards, self.listed, self.calls))
        faults = tuple(Problem(None, one) for one in islice(found, _MOST_FAULTS))
        return Verdict(len(cards), problems=faults, proved=() if faults else (self.proved,))


def front_of(row: Card) -> Card:
    image = row.face or row.image
    return Card(
        title=row.title, text=row.text, numeral=row.numeral, image=image, fitting=row.fitting
    )


def require_items(has: int, needs: int = FEWEST_ITEMS) -> None:
    if has < needs:
        message = trn(
            "this game needs {count} more item: the list has {has} that it can use",
            "this game needs {count} more items: the list has {has} that it can use",
            needs - has,
            has=has,
        )
        raise refuse(message, tr("add rows with other questions and other answers"))


def mixed(
    rng: Random, things: Sequence[_Thing], belong: Callable[[_Thing, _Thing], bool]
) -> list[_Thing]:
    """In an order that gives nothing away: those that `belong` together are no neighbours."""
    best, fewest = list(things), len(things) + 1
    for _ in range(_SHUFFLES):
        order = shuffled(rng, things)
        if (count := sum(belong(a, b) or belong(b, a) for a, b in pairwise(order))) < fewest:
            best, fewest = order, count
        if not fewest:
            break
    return best


def numbered(cards: Iterable[Card]) -> list[Card]:
    return [replace(card, rank=str(n), number=n) for n, card in enumerate(cards, 1)]


def _names(rows: Iterable[Card]) -> str:
    words = (" ".join(plain(row.title).split())[:40] or row.name for row in rows)
    return abridged(words, _MOST_NAMED)


class _DealKeys(Keys):
    seed = with_default(between(0, 10**9), 1)
    pupils = optional(between(1, MOST_PUPILS))
    grid = optional(between(3, 5))


class DealKeys(CustomKeys):
    """A game gives its `deal`, and which `sides` of a row it prints."""

    usual_rules: ClassVar[Deal]
    usual_size: ClassVar[Size]

    rules = with_default(_DealKeys.value(), _DealKeys())  # type: ignore[assignment]

    def game_rules(self) -> Deal:  # type: ignore[override]
        return replace(self.usual_rules, **self.rules.given)

    def sides(self, row: Card) -> tuple[Card, Card]:
        """Its question and its answer."""
        front = front_of(row)
        if (back := row.back) and (back.title or back.text or back.image or back.face):
            image = back.face or back.image
            return front, Card(title=back.title, text=back.text, image=image, fitting=back.fitting)
        if front.image and (front.title or front.text or front.numeral):
            return replace(front, image=None), Card(image=front.image, fitting=front.fitting)
        return front, front

    def deal(self, items: list[Item], rules: Deal, rng: Random) -> tuple[list[Card], Deal]:
        """From items in an order of chance."""
        raise NotImplementedError

    def _clear_of_clashes(self, items: list[Item]) -> list[Item]:
        """A question that has two answers in the list rules out both for any other question."""
        answers: dict[Hashable, set[Hashable]] = {}
        for item in items:
            answers.setdefault(sense(item.question), set()).add(sense(item.answer))
        kept, barred, given = [], set[Hashable](), set[Hashable]()
        for item in items:
            right = answers[sense(item.question)]
            if sense(item.answer) not in barred and given.isdisjoint(right):
                barred |= right
                given.add(sense(item.answer))
                kept.append(item)
        return kept

    def dealt(
        self, listed: list[Card], rules: Rules, warnings: list[Problem]
    ) -> tuple[list[Card], Rules]:
        assert isinstance(rules, Deal)
        rng, rows = Random(rules.seed), [row for row in dict.fromkeys(listed) if not row.spare]
        items = [Item(*self.sides(row), row) for row in rows]
        items = [one for one in items if sense(one.question) and sense(one.answer)]
        kept = self._clear_of_clashes(shuffled(rng, items))
        rules = replace(rules, listed=tuple((one.question, one.answer) for one in items))
        cards, rules = self.deal(kept, rules, rng)
        self.size, self.template = self.size or self.size_for(rules), None

        shown = {id(side) for card in cards for side in card.items}
        used = {id(one.row) for one in kept if {id(one.question), id(one.answer)} & shown}
        clashing = {id(one.row) for one in items} - {id(one.row) for one in kept}
        if left := [row for row in rows if id(row) in clashing]:
            message = tr(
                "these rows are left out, as each has another's question or answer: {rows}",
                rows=_names(left),
            )
            warnings.append(Problem(left[0].place, message, tr("another {--seed} keeps others")))
        if left := [row for row in rows if id(row) not in clashing and id(row) not in used]:
            message = tr("the game has no room for these rows: {rows}", rows=_names(left))
            warnings.append(Problem(left[0].place, message))
        return numbered(cards), rules

    def size_for(self, rules: Deal) -> Size:
        return self.usual_size


def ring(items: Sequence[Item], rng: Random) -> list[Card]:
    """Each card has one item's answer and the next one's question."""
    require_items(count := len(items))
    order = mixed(rng, range(count), lambda one, other: (one + 1) % count == other)
    return [Card(items=(items[n - 1].answer, items[n].question)) for n in order]
