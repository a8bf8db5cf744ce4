"""Card lists such as `17:red, 7x3, 1-10x4, odd`."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pikprint.cards import MOST_CARDS
from pikprint.deck.deck import Deck
from pikprint.languages import Language
from pikprint.problems import PikprintError, Place, Problem, at, quoted, refuse, suggest
from pikprint.reading.files import MOST_TEXT, read_file, utf8

_TIMES = "x×х*"  # The third is the Cyrillic letter, for a Russian keyboard.
_COUNT = re.compile(rf"(.*?\S) ?[{_TIMES}] ?([0-9]{{1,9}})")
_ITEM = re.compile(r"([0-9]{1,9})(?:-([0-9]{1,9}))?(?::(.+))?")
_LONGEST_ITEM = 200
_MOST_PROBLEMS = 20


class Item(NamedTuple):
    """One card of a list. With no `colour`, it is any copy of its rank."""

    rank: str
    colour: str | None = None


def _folded(word: str) -> str:
    letters = unicodedata.normalize("NFKD", word.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.sub(r"[‐‑‒–—−]|\.\.+", "-", " ".join(bare.split()))


class _Parser:
    def __init__(self, deck: Deck, language: Language) -> None:
        self.deck = deck
        self.ranks = dict.fromkeys(card.rank for card in deck.cards)
        self.names = {card.name for card in deck.cards}
        self.colours = {_folded(name): name for name in deck.colours}
        self.words = {_folded(rank): rank for rank in self.ranks}
        self.exact = {rank.casefold(): rank for rank in self.ranks}
        special = [name for name in ("odd", "even", "joker") if name in self.ranks]
        for known, names in ((self.colours, deck.colours), (self.words, special)):
            for name in names:
                for word in language.spellings(name):
                    known.setdefault(_folded(word), name)
        # Cards printed in black show only their motif.
        motifs = [deck.suits[name].motif for name in deck.colours]
        for name, motif in zip(deck.colours, motifs, strict=True):
            if isinstance(motif, str) and motifs.count(motif) == 1:
                self.colours.setdefault(motif, name)
        if deck.game == "custom":
            for position, rank in enumerate(self.ranks, 1):
                self.words.setdefault(f"#{position}", rank)
                self.words.setdefault(_folded(rank).replace("×", "x").replace(" ", ""), rank)

    def named(self, text: str) -> str | None:
        folded = _folded(text)
        squeezed = folded.replace("×", "x").replace(" ", "") if self.deck.game == "custom" else ""
        return self.exact.get(text.casefold()) or self.words.get(folded) or self.words.get(squeezed)

    def pieces(self, text: str) -> list[str]:
        """Split at spaces, except those inside one item: `17 red`, `7 x 3`, a custom title."""
        counted = _COUNT.fullmatch(text) if len(text) <= _LONGEST_ITEM else None
        if self.named(text) or (counted and self.named(counted[1])):
            return [text]
        tidy = re.sub(
            rf" ?([{_TIMES}]) ?(?=[0-9])", r"\1", re.sub(" ?([:-]) ?", r"\1", _folded(text))
        )
        for colour in sorted(self.colours, key=len, reverse=True):
            pattern = rf"(?<=[0-9])[ :]?{re.escape(colour)}(?= |$|[{_TIMES}][0-9])"
            tidy = re.sub(
                pattern, lambda found: ":" + found[0].lstrip(" :").replace(" ", "\0"), tidy
            )
        return [piece.replace("\0", " ") for piece in tidy.split(" ")]

    def items(self, text: str) -> Iterator[Item]:
        count = 1
        if (
            len(text) <= _LONGEST_ITEM
            and not self.named(text)
            and (counted := _COUNT.fullmatch(text))
        ):
            text, count = counted[1], int(counted[2])
        for item in self.single(text):
            yield from [item] * min(count, MOST_CARDS + 1)

    def single(self, text: str) -> list[Item]:
        if rank := self.named(text) or self.named(text.removesuffix("s")):
            return [Item(rank)]
        match = _ITEM.fullmatch(_folded(text))
        if not match:
            hint = suggest(text, self.words)
            if hint.startswith("choose") and self.deck.game != "custom":
                hint = "write cards like 7, 17:red, 7x3, 1-10, odd, even or joker"
            raise refuse(f"{quoted(text)} is not a card of this deck", hint)
        first, last = int(match[1]), int(match[2] or match[1])
        if first > last:
            raise refuse(f"{quoted(text)} runs backwards", f"write {last}-{first}")
        numbers = [rank for rank in self.ranks if rank.isdecimal()]
        ranks = sorted((rank for rank in numbers if first <= int(rank) <= last), key=int)
        if not ranks:
            hint = f"its cards are {', '.join(list(self.ranks)[:24])}"
            if first == 11 and self.deck.game == "pik" and "1" in self.ranks:
                hint = "a 1 may be used as 11, so write 1"
            raise refuse(f"the deck has no {quoted(text)}", hint)
        if match[3] is None:
            return [Item(rank) for rank in ranks]
        if match[3] not in self.colours:
            hint = suggest(match[3], self.colours) if self.colours else "leave the colour out"
            if hint.startswith("choose"):
                hint += "; for colours in another language, add its --lang"
            raise refuse(f"{quoted(match[3])} in {quoted(text)} is not a colour of this deck", hint)
        colour = self.colours[match[3]]
        items = [Item(rank, colour) for rank in ranks if f"{rank}:{colour}" in self.names]
        if not items:
            raise refuse(f"the deck has no {quoted(text)}", "try another colour")
        return items


def parse_list(listed: str | Path, deck: Deck, language: Language, option: str) -> list[Item]:
    """The cards of a typed list, or of the file at a `Path`."""
    if isinstance(listed, Path):
        with at(Place(option)):
            text = utf8(read_file(listed), str(listed), "save it with the encoding UTF-8")
    else:
        text = listed
    if len(text) > MOST_TEXT:
        raise refuse("the list is longer than the limit of 1 MB", "shorten it", Place(option))
    parser = _Parser(deck, language)
    items: list[Item] = []
    problems: list[Problem] = []
    for number, line in enumerate(text.splitlines(), 1):
        place = Place(str(listed), number) if isinstance(listed, Path) else Place(option)
        parts = (" ".join(part.split()).strip('"“” ') for part in re.split("[,;]", line))
        for piece in (piece for part in parts if part for piece in parser.pieces(part)):
            with at(place, problems):
                for item in parser.items(piece):
                    items.append(item)
                    if len(items) > MOST_CARDS:
                        raise refuse(f"the list names more than {MOST_CARDS:,} cards", "shorten it")
            if len(items) > MOST_CARDS or len(problems) >= _MOST_PROBLEMS:
                raise PikprintError(problems)
    if problems:
        raise PikprintError(problems)
    return items
