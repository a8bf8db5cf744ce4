"""Bingo: a board of answers for each pupil, and the caller's questions."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from math import comb, isqrt
from random import Random

from pikprint.cards import Card
from pikprint.colours import WHITE, Colour
from pikprint.content.pages import KeyEntry
from pikprint.content.sides import Back, Side, Words
from pikprint.games._lists import Canvas, ListGame
from pikprint.games._lists.dealing import Deal, DealKeys, Item, numbered, require_items
from pikprint.layout.geometry import Size
from pikprint.layout.lengths import CARD_SIZES
from pikprint.messages import tr
from pikprint.rules import proofs
from pikprint.rules.chance import shuffled, some_of

_BOARD, _LARGE_BOARD, _CALL = Size(96, 120), Size(124, 155), CARD_SIZES["mini"]
_FRAME = Colour.hex("B3264E")
_USUAL_BOARDS, _TRIES = 8, 50


def _selections(rng: Random, items: int, cells: int, boards: int) -> list[frozenset[int]]:
    """All unlike, and with each item as often as any other, within one."""
    found: dict[frozenset[int], None] = {}
    waiting: list[int] = []
    while len(found) < boards:
        waiting += shuffled(rng, range(items)) if len(waiting) < cells else []
        chosen, waiting = frozenset(waiting[:cells]), waiting[cells:]
        if len(chosen) < cells:
            chosen = frozenset(some_of(rng, range(items), cells))
        found[chosen] = None
    uses = Counter(item for board in found for item in board)
    while True:
        most, least = (pick(range(items), key=uses.__getitem__) for pick in (max, min))
        if uses[most] <= uses[least] + 1:
            return list(found)
        # More boards have only the one than only the other, so some swap gives a new board.
        swap = {most, least}
        board = next(one for one in found if one & swap == {most} and one ^ swap not in found)
        del found[board]
        found[board ^ swap] = None
        uses.update({most: -1, least: 1})


def _wins_at(board: Sequence[int], called: Sequence[int]) -> int:
    side = isqrt(len(board))
    lines = [board[:: side + 1], board[side - 1 : -1 : side - 1]]
    lines += [line for n in range(side) for line in (board[n::side], board[n * side :][:side])]
    return min(max(called[item] for item in line) for line in lines)


def _with_one_winner(rng: Random, boards: list[list[int]], items: int) -> list[int]:
    """Gives when each item is called. Boards that would tie are laid out anew."""
    while True:
        called = shuffled(rng, range(items))
        first = min(times := [_wins_at(board, called) for board in boards])
        tied = shuffled(rng, (place for place, time in enumerate(times) if time == first))
        for place in tied[1:]:
            others = (shuffled(rng, boards[place]) for _ in range(_TRIES))
            boards[place] = next(
                (one for one in others if _wins_at(one, called) > first), boards[place]
            )
        if sum(_wins_at(board, called) <= first for board in boards) == 1:
            return called


class _Keys(DealKeys):
    usual_rules = Deal(
        proofs.of_bingo,
        tr(
            "No two boards hold the same items. Each item is on as many boards as any other, "
            "within one. In the calling order, one board alone is first to a full line."
        ),
        for_a_class=True,
    )

    def deal(self, items: list[Item], rules: Deal, rng: Random) -> tuple[list[Card], Deal]:
        side = rules.grid or next((n for n in (5, 4) if 3 * n * n <= 2 * len(items)), 3)
        cells, wanted = side * side, rules.pupils or _USUAL_BOARDS
        require_items(len(items), next(n for n in count(cells) if comb(n, cells) >= wanted))
        items = items[: cells * wanted]
        chosen = _selections(rng, len(items), cells, wanted)
        boards = [shuffled(rng, sorted(board)) for board in chosen]
        called = _with_one_winner(rng, boards, len(items))
        order = sorted(range(len(items)), key=called.__getitem__)
        calls = numbered(Card(kind="call", items=items[n][:2]) for n in order)
        cards = [Card(kind="board", items=tuple(items[n].answer for n in one)) for one in boards]
        return cards, replace(rules, calls=tuple(calls), grid=side)

    def size_for(self, rules: Deal) -> Size:
        return _LARGE_BOARD if rules.grid == 5 else _BOARD


class Bingo(ListGame):
    keys = _Keys

    def _call(self, card: Card) -> Side:
        canvas = Canvas(_CALL)
        canvas.box(canvas.inset(3), _FRAME, 2.5)
        canvas.heading(str(card.number), canvas.area(5, 3.4, 34.5, 6.6), 4.4)
        canvas.plate(canvas.area(4.3, 10.3, 35.9, 48.9), _FRAME, 1.5)
        canvas.show(self.shown(card.items[0]), canvas.area(6, 12.5, 32.5, 44.5), 12)
        return canvas.side(card)

    def front(self, card: Card) -> Side:
        if card.kind == "call":
            return self._call(card)
        canvas, side = Canvas(_BOARD), isqrt(len(card.items))
        canvas.box(canvas.inset(3), _FRAME, 4)
        canvas.heading(self.lang("bingo.title"), canvas.area(18, 4, 60, 14), 11)
        for left in (8.0, 79.0):
            canvas.motif("star", left, 6.5, 9, Colour.hex("FFC93C"))
        width, height = 86 / side, 92.5 / side
        for place, item in enumerate(card.items):
            left, top = 5 + place % side * width, 19 + place // side * height
            canvas.plate(canvas.area(left + 0.5, top + 0.5, width - 1, height - 1), _FRAME)
            room = canvas.area(left + 1.8, top + 1.8, width - 3.6, height - 3.6)
            canvas.show(self.shown(item), room, 0.42 * width)
        canvas.number(card, 43, 112.4, WHITE)
        return canvas.side(card)

    def back_of(self, card: Card) -> Back | Side:
        """A board's back is never seen, so it takes no ink."""
        return super().back_of(card) if card.kind == "call" else Side(Words())

    def calls(self) -> Sequence[Card]:
        return self.rules.calls

    def key_notes(self) -> list[str]:
        lines = proofs.first_lines(self.deck.cards, self.rules.calls, self.rules.listed)
        first = self.lang("bingo.first", board=lines.index(min(lines)) + 1, call=min(lines))
        return [first, *super().key_notes()]

    def key(self) -> list[KeyEntry]:
        return [KeyEntry(f"{one.number}.", [*map(self.shown, one.items)]) for one in self.calls()]


GAME = Bingo
