"""A pile as people type it: `QS`, `Q♠`, `queen of spades`, `Herz Dame` or `hearts: 7-10, K`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from pikprint.deck import values


def folded(words: str) -> str:
    return values.folded(words.replace("\ufe0f", ""))  # A phone types ♠ as an emoji.


class Word(NamedTuple):
    kind: str
    """`rank`, `suit`, `to` for a range, or `more` for a count or a set."""
    name: str


class PileReader:
    """`words` has what each folded spelling stands for. `ranks` are in their order."""

    def __init__(self, words: Mapping[str, Sequence[Word]], ranks: Sequence[str]) -> None:
        self.words, self.ranks = words, ranks
        known = "|".join(
            re.escape(word)
            + (r"(?!\d)" if word[-1].isdecimal() else r"(?![^\W\dx])" * word[-1].isalpha())
            for word in sorted(filter(None, words), key=len, reverse=True)
        )
        self._next = re.compile(rf"[\s:]*(?:({known})|([x×х*@] ?\d+)|(-))")

    def _read(self, text: str) -> list[Word] | None:
        read, start = list[Word](), 0
        while found := self._next.match(text, start):
            own = Word("more", found[2]) if found[2] else Word("to", "")
            read, start = [*read, *(self.words[found[1]] if found[1] else [own])], found.end()
        return None if text[start:].strip(" :.") else read

    def _cards(self, words: Sequence[Word], suit: str | None) -> list[list[str]]:
        """Each is its rank, its suit and its count. A `suit` that leads holds until the next."""
        leads, cards, ranged = suit is not None, list[list[str]](), False
        last = cards
        for kind, name in words:
            if kind == "suit" and leads:
                suit = name
            elif kind == "suit":
                last = [card for card in cards if not card[1] and card[0] in self.ranks]
                for card in last:
                    card[1] = f":{name}"
            elif kind == "more":
                for card in last:
                    card[2] += " " + name
            elif kind == "rank":
                own = f":{suit}" if leads and name in self.ranks else ""
                passed = self._between(cards[-1][0], name) if ranged and cards else []
                new = [[rank, own, ""] for rank in (*passed, name)]
                last, cards = cards[-1:] * ranged + new, cards + new
            ranged = kind == "to" and bool(cards) and not (cards[-1][1] and not leads)
        return cards

    def _between(self, first: str, last: str) -> Sequence[str]:
        """The ace may be at either end."""
        ranks = [first, *self.ranks] if first == self.ranks[-1] == "A" else list(self.ranks)
        if (start := ranks.index(first)) >= (end := ranks.index(last, 1)):
            raise ValueError(last)
        return ranks[start + 1 : end]

    def items(self, line: str) -> Iterator[str]:
        """By their own names. What is not understood stays as typed, to be reported."""
        leading: str | None = None
        for typed in re.split(values.LIST_COMMAS, line):
            words = self._read(folded(typed)) or []
            suits = [word.name for word in words if word.kind == "suit"]
            if suits:
                leading = suits[0] if words[0].kind == "suit" else None
            try:
                cards = self._cards(words, leading)
            except ValueError:
                cards = []
            leading = suits[-1] if leading and suits else leading
            yield from map("".join, cards) if cards else [typed]
