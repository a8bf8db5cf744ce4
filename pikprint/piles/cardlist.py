"""Card lists such as `17:red, 7x3, 1-10x4, odd`."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from textwrap import shorten
from typing import NamedTuple

from pikprint.cards import MOST_CARDS, Card, card_name
from pikprint.content.suits import NO_SUIT
from pikprint.deck.values import LIST_COMMAS, check_rising, folded
from pikprint.files.reading import MOST_TEXT, decoded, read_file
from pikprint.games import Game
from pikprint.messages import either, quoted, tr, trn
from pikprint.problems import (
    PikprintError,
    Place,
    Problem,
    at,
    choose_from,
    did_you_mean,
    option,
    refuse,
    unusable,
)
from pikprint.text.markup import plain

_TIMES = "x×х*"  # The third is the Cyrillic letter, for a Russian keyboard.
_COUNT = rf"(.*?\S) ?[{_TIMES}] ?(\d{{1,9}})"
_NUMBERS = r"(\d{1,9})(?:-(\d{1,9}))?"
_OF_SET = rf"(.{{1,200}}?) ?@ ?(\d{{1,9}})( ?[{_TIMES}] ?\d+)?"
_LONGEST_ITEM = 200
_MOST_PROBLEMS = 20
_MOST_NAMED = 24


class Item(NamedTuple):
    """One card of a list. With no `suit`, it is any copy of its rank."""

    rank: str
    suit: str | None = None
    position: int | None = None
    """In the deck, from 0, for one of several copies that look different."""
    set: int | None = None
    """The class set whose back it needs."""

    @property
    def name(self) -> str:
        return card_name(self.rank, self.suit)


def _folded(word: str) -> str:
    return re.sub(r"\.\.+", "-", folded(word))


def _squeezed(words: str) -> str:
    """A sum is found whichever times sign is typed, with or without spaces."""
    return re.sub(rf"(?<=\d)[{_TIMES}·⋅](?=\d)|×", "x", _folded(words).replace(" ", ""))


def _counted(text: str) -> tuple[str, int]:
    """The card and the count, as in `7x3`. With no count, it is one."""
    found = re.fullmatch(_COUNT, text) if len(text) <= _LONGEST_ITEM else None
    return (found[1], int(found[2])) if found else (text, 1)


class _Parser:
    def __init__(self, game: Game) -> None:
        deck = game.deck
        self.game = game
        self.ranks = dict.fromkeys(card.rank for card in deck.cards)
        self.names = {card.name for card in deck.cards}
        suits = list(dict.fromkeys([*deck.colours, *(one.suit for one in deck.cards if one.suit)]))
        self.colours = {_folded(name): name for name in suits}
        self.others: dict[str, dict[Item, Card]] = defaultdict(dict)
        for card in dict.fromkeys(deck.cards):
            for name in game.other_names(card):
                self.others[_folded(name)][Item(card.rank, card.suit)] = card
        self.most_parts = 1 + max(
            (len(re.findall(LIST_COMMAS, one)) for one in self.others), default=0
        )
        self.words = {_folded(rank): rank for rank in self.ranks}
        self.exact = {rank.casefold(): rank for rank in self.ranks}
        special = [name for name in self.ranks if name.isalpha()]
        for known, names in ((self.colours, suits), (self.words, special)):
            for name in names:
                for word in game.spellings(name):
                    known.setdefault(_folded(word), name)
        # Cards printed in black show only their motif.
        motifs = [deck.suits.get(name, NO_SUIT).motif for name in suits]
        for name, motif in zip(suits, motifs, strict=True):
            if isinstance(motif, str) and motifs.count(motif) == 1:
                self.colours.setdefault(motif, name)
        if game.named_by_words:
            for position, rank in enumerate(self.ranks, 1):
                self.words.setdefault(f"#{position}", rank)
                self.words.setdefault(_squeezed(rank), rank)

    def named(self, text: str) -> Item | None:
        typed = _folded(text)
        squeezed = _squeezed(text) if self.game.named_by_words else ""
        rank = self.exact.get(text.casefold()) or self.words.get(typed) or self.words.get(squeezed)
        return Item(rank) if rank else next(iter(self.others.get(typed, ())), None)

    def is_exact(self, text: str) -> bool:
        return any(one.casefold() in self.exact for one in (text, _counted(text)[0]))

    def pieces(self, text: str) -> list[str]:
        """Split at spaces, except those inside one item: `17 red`, `7 x 3`, a custom title."""
        bare = found[1] if (found := re.fullmatch(_OF_SET, text)) else text
        if any(map(self.named, (text, bare, _counted(bare)[0]))):
            return [text]
        tidy = re.sub(
            rf" ?([{_TIMES}]) ?(?=\d)", r"\1", re.sub(" ?([:@-]) ?", r"\1", _folded(text))
        )
        # Until the split, a NUL stands in for a space inside a colour's name.
        for colour in sorted(self.colours, key=len, reverse=True):
            pattern = rf"(?:(?<=\d)|[ :]){re.escape(colour)}(?=[ @]|$|[{_TIMES}]\d)"
            tidy = re.sub(
                pattern, lambda found: ":" + found[0].lstrip(" :").replace(" ", "\0"), tidy
            )
        return [piece.replace("\0", " ") for piece in tidy.split(" ")]

    def items(self, text: str) -> Iterator[Item]:
        number = None
        if (found := re.fullmatch(_OF_SET, text)) and not self.named(text):
            text, number = found[1] + (found[3] or ""), int(found[2])
        text, count = (text, 1) if self.named(text) else _counted(text)
        for item in self.single(text):
            yield from [item._replace(set=number)] * min(count, MOST_CARDS + 1)

    def colour_hint(self, typed: str) -> str:
        if not self.colours:
            return tr("leave the colour out")
        return did_you_mean(typed, self.colours) or tr(
            "{choices}; for colours in another language, add its {--lang}",
            choices=choose_from(self.colours),
        )

    def check_is_one(self, text: str) -> None:
        if len(cards := self.others.get(_folded(text), {})) < 2 or text.casefold() in self.exact:
            return
        told = ((card.name, card.back.title if card.back else card.text) for card in cards.values())
        names = [
            f"{name} ({shorten(plain(words), 30, placeholder='…')})" if words else name
            for name, words in told
        ]
        message = trn(
            "{count:,} card is called {name}",
            "{count:,} cards are called {name}",
            len(cards),
            name=quoted(text),
        )
        hint = tr("to choose one, write {places}", places=either(names[:_MOST_NAMED]))
        raise refuse(message, hint)

    def single(self, text: str) -> list[Item]:
        self.check_is_one(text)
        if item := self.named(text) or self.named(text.removesuffix("s")) or self.by_position(text):
            return [item]
        rank, _, suit = _folded(text).partition(":")
        if numbers := re.fullmatch(_NUMBERS, rank):
            ranks = self.numbered(text, int(numbers[1]), int(numbers[2] or numbers[1]))
        elif suit and self.colours and rank in self.words:
            ranks = [self.words[rank]]
        else:
            hint = did_you_mean(text, [*self.words, *self.others]) or self.how_to_write()
            raise refuse(tr("{value} is not a card of this deck", value=quoted(text)), hint)
        return self.coloured(text, ranks, suit) if suit else [Item(rank) for rank in ranks]

    def how_to_write(self) -> str:
        if self.game.named_by_words:
            return choose_from(self.words)
        if self.others:
            example = self.game.label(self.game.deck.cards[0])
            return tr("write it like {example}", example=quoted(example))
        return tr("write cards like 7, 17:red, 7x3, 1-10, odd, even or joker")

    def by_position(self, text: str) -> Item | None:
        """`#3` is the deck's third card."""
        cards, found = self.game.deck.cards, re.fullmatch(r"#(\d{1,4})", text)
        if self.game.named_by_words or not (found and 0 < int(found[1]) <= len(cards)):
            return None
        position = int(found[1]) - 1
        card = cards[position]
        return Item(card.rank, card.suit, position)

    def numbered(self, text: str, first: int, last: int) -> list[str]:
        check_rising(text, first, last)
        ranks = [rank for rank in self.ranks if rank.isdecimal() and first <= int(rank) <= last]
        if not ranks:
            shown = ", ".join(list(self.ranks)[:_MOST_NAMED])
            hint = self.game.instead_of(first) or tr("its cards are {cards}", cards=shown)
            raise refuse(tr("the deck has no {value}", value=quoted(text)), hint)
        return sorted(ranks, key=int)

    def coloured(self, text: str, ranks: list[str], typed: str) -> list[Item]:
        if typed not in self.colours:
            message = tr(
                "{colour} in {value} is not a colour of this deck",
                colour=quoted(typed),
                value=quoted(text),
            )
            raise refuse(message, self.colour_hint(typed))
        colour = self.colours[typed]
        items = [Item(rank, colour) for rank in ranks if f"{rank}:{colour}" in self.names]
        if not items:
            raise refuse(
                tr("the deck has no {value}", value=quoted(text)), tr("try another colour")
            )
        return items

    def between_commas(self, line: str) -> Iterator[str]:
        """A comma within a card's own words parts nothing, unless each part is a card too."""
        parts = re.split(f"({LIST_COMMAS})", line)
        start = 0
        while start < len(parts):
            ends = range(min(len(parts), start + 2 * self.most_parts - 1), start + 1, -2)
            end = next((end for end in ends if self.is_one_name(parts[start:end])), start + 1)
            yield "".join(parts[start:end])
            start = end + 1

    def is_one_name(self, parts: list[str]) -> bool:
        whole = re.sub(r" ?@ ?\d+$", "", "".join(parts).strip('"“” '))
        is_name = any(_folded(one) in self.others for one in (whole, _counted(whole)[0]))
        return is_name and not all(self.named(part.strip()) for part in parts[::2])

    def pieces_of_line(self, line: str) -> Iterator[str]:
        for typed in self.between_commas(line):
            part = " ".join(typed.split())
            # Quotes round an item do not count, unless a card's words have them.
            if not self.is_exact(part):
                part = part.strip('"“” ')
            if part:
                yield from self.pieces(part)


def parse_list(listed: str | Path, game: Game, name: str) -> list[Item]:
    """The cards of a typed list, or of the file at a `Path`, from the option `name`."""
    with at(option(name)):
        text = decoded(read_file(listed), str(listed)) if isinstance(listed, Path) else listed
        if len(text) > MOST_TEXT:
            raise refuse(tr("the list is longer than the limit of 1 MB"), tr("shorten it"))
    parser = _Parser(game)
    items: list[Item] = []
    problems: list[Problem] = []
    for number, line in enumerate(text.splitlines(), 1):
        place = Place(str(listed), number) if isinstance(listed, Path) else option(name)
        for piece in parser.pieces_of_line(game.as_listed(line)):
            with at(place, problems):
                items += islice(parser.items(piece), MOST_CARDS + 1 - len(items))
                if name != "only" and items and items[-1].set is not None:
                    items.pop()
                    raise unusable(
                        piece,
                        tr("leave out the @ and the set's number"),
                    )
                if len(items) > MOST_CARDS:
                    message = tr("the list names more than {most:,} cards", most=MOST_CARDS)
                    raise refuse(message, tr("shorten it"))
            if len(items) > MOST_CARDS or len(problems) >= _MOST_PROBLEMS:
                raise PikprintError(problems)
    if problems:
        raise PikprintError(problems)
    return items
