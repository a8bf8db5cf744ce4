"""An ordinary pack: ranks in suits, with pips and two-headed courts."""

from collections.abc import Iterable
from functools import cached_property

from pikprint.cards import Card
from pikprint.content.packs import MOST_PIPS, Court, PackCard
from pikprint.content.sides import Count, Side
from pikprint.games import Game
from pikprint.games.pack.keys import JOKER, RANK_NAMES, PackKeys, PackRules
from pikprint.games.pack.naming import PileReader, Word, folded

_COURTS: dict[str, Court] = {"J": "jack", "Q": "queen", "K": "king", "U": "under", "O": "over"}
_LATIN_COURTS: dict[str, Court] = {"10": "jack", "11": "knight", "12": "king"}
_SIGNS = {"hearts": "♥♡", "diamonds": "♦♢", "clubs": "♣♧", "spades": "♠♤"}
_OWN_NAMES = {("german", "hearts"): "german_hearts", ("latin", "clubs"): "latin_clubs"}
_MOST_COUNTED = 20


class Pack(Game):
    keys, shade = PackKeys, 0
    rules: PackRules

    @cached_property
    def _ranks(self) -> list[str]:
        return list(dict.fromkeys(card.rank for card in self.deck.cards if card.suit))

    @property
    def suits_small_cards(self) -> bool:
        return not self.own_pictures and all(len(rank) < 3 for rank in self._ranks)

    def _index(self, rank: str) -> str:
        name = RANK_NAMES.get(rank)
        return self.lang(f"pack.{name}") if name else self.worded(rank)

    def front(self, card: Card) -> Side:
        pattern, index = self.rules.pattern, self._index(card.rank)
        if not card.suit:
            body = PackCard(index, court="joker" if card.rank == JOKER else "")
        elif pattern:
            court = (_COURTS | (_LATIN_COURTS if pattern == "latin" else {})).get(card.rank, "")
            pips = card.number if card.number <= MOST_PIPS and not court else 0
            body = PackCard(index, pattern, card.suit, pips, court)
        elif all(rank.isdecimal() and int(rank) <= _MOST_COUNTED for rank in self._ranks):
            return self.showing(card, Count(card.number))._replace(numeral=card.rank)
        else:
            body = PackCard(index, "", card.suit)
        return self.showing(card, body)

    def showcase(self, count: int) -> list[Card]:
        """The highest cards, which are the handsomest, from suit after suit."""
        suits, ranks = self.rules.suits, self._ranks[-count:]
        cards = {(card.rank, card.suit): card for card in self.deck.cards}
        chosen = (cards.get((rank, suits[-n % len(suits)])) for n, rank in enumerate(ranks, 1))
        return list(filter(None, chosen)) or super().showcase(count)

    def spellings(self, name: str) -> list[str]:
        return self.lang.spellings(
            _OWN_NAMES.get((self.rules.pattern, name)) or RANK_NAMES.get(name, name)
        )

    def label(self, card: Card) -> str:
        if not (card.suit and self.rules.pattern):
            return super().label(card)
        rank, suit = (self.spellings(name)[0] for name in (card.rank, card.suit))
        return self.lang("pack.card", rank=rank, suit=suit)

    def other_names(self, card: Card) -> Iterable[str]:
        return [card.name]

    def as_listed(self, line: str) -> str:
        return ", ".join(self._reader.items(line))

    @cached_property
    def _reader(self) -> PileReader:
        words: dict[str, list[Word]] = {}
        is_french = self.rules.pattern == "french"
        ranks = dict.fromkeys(card.rank for card in self.deck.cards)
        # A later word wins over an earlier one, so the language's own come last.
        for filler in ("of", *self.lang.spellings("of")):
            words[folded(filler)] = []
        for rank in ranks:
            english = RANK_NAMES.get(rank, rank)
            words |= {folded(one): [Word("rank", rank)] for one in (rank, english, f"{english}s")}
        for suit in self.rules.suits:
            for rank in self._ranks if is_french else ():
                pair = [Word("rank", rank), Word("suit", suit)]
                words |= {folded(one + suit[0]): pair for one in (rank, *["T"] * (rank == "10"))}
            signs = _SIGNS[suit] if is_french else ""
            for one in (suit, suit.removesuffix("s"), *signs, *self.spellings(suit)):
                words[folded(one)] = [Word("suit", suit)]
        for rank in ranks:
            own = [*self.spellings(rank), *[self._index(rank)] * (rank in RANK_NAMES)]
            words |= {folded(one): [Word("rank", rank)] for one in own}
        if self.rules.pattern == "latin":  # Its corners have numbers, but players say "king".
            for rank, name in {"1": "ace", **_LATIN_COURTS}.items():
                said = (name, *self.lang.spellings(name)) if rank in ranks else ()
                words |= {folded(one): [Word("rank", rank)] for one in said}
        return PileReader(words, self._ranks)


GAME = Pack
