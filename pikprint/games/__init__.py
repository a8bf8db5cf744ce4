"""A game is the one object that knows what its cards and pages show.

Each module or package here is one. It has the game's name, and its class as `GAME`.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from importlib import import_module
from pkgutil import iter_modules
from random import Random
from typing import ClassVar

from pikprint.cards import Card, OwnBack
from pikprint.content.pages import (
    Block,
    Paragraph,
    Points,
    ScoreSheet,
    Section,
    Tokens,
)
from pikprint.content.sides import Back, Blank, Body, Front, Reminder, Words
from pikprint.content.suits import MOTIF_NAMES, NO_SUIT
from pikprint.content.tasks import Worksheet
from pikprint.deck.deck import Deck
from pikprint.deck.schema import DeckKeys
from pikprint.languages.language import Language
from pikprint.text.marking import marked
from pikprint.text.markup import sentences


class Game:
    """A game as one deck plays it, in one language.

    A subclass needs `keys` and `front`. For each of its `parts` it adds the method that gives it.
    """

    keys: ClassVar[type[DeckKeys]]
    shade: ClassVar[int] = 2
    """Which of a theme's three back colours is this game's."""
    named_by_words: ClassVar[bool] = False
    """Card lists go by what the cards say, not by their numbers."""

    def __init__(self, deck: Deck, lang: Language) -> None:
        self.deck, self.lang = deck, lang

    @property
    def parts(self) -> Collection[str]:
        """Any of `rulebook`, `rulecard`, `scoresheet`, `tokens`, `guide` and `worksheets`."""
        return ()

    # The cards

    def front(self, card: Card) -> Front:
        raise NotImplementedError

    def showing(self, card: Card, body: Body) -> Front:
        """A front with the card's own name, colour and pictures."""
        return Front(
            body,
            self.deck.suit_of(card),
            card.name,
            image=card.image,
            face=card.face,
            fitting=card.fitting,
            fields=card.fields,
        )

    def worded(self, words: str) -> str:
        """A user's words in this language, with their markup read if the deck has that on."""
        words = self.deck.words_in(self.lang, words)
        return marked(words, (*MOTIF_NAMES, "star")) if self.deck.markup and words else words

    @property
    def own_faces(self) -> bool:
        """Cards in play show the user's design, so nothing can be said of what is on them."""
        if self.deck.template and self.deck.template.front is not None:
            return True
        return any(card.face for card in self.deck.in_play)

    @property
    def own_pictures(self) -> bool:
        """Some of the theme's pictures have given way to the user's."""
        return self.own_faces or any(card.image for card in self.deck.in_play)

    @property
    def suits_small_cards(self) -> bool:
        """All that is on its cards is known to fit, and to be legible, at the class size."""
        return False

    def back(self) -> Back:
        deck = self.deck
        return Back(
            self.title,
            shade=self.shade,
            colour=deck.back_colour,
            image=deck.back_image,
            fitting=deck.back_fitting,
            original=deck.back_design == "original",
        )

    def back_of(self, card: Card | None, usual: Back) -> Back:
        """`usual` is what `back` gives. A blank spare is no card."""
        own = card.back if card else None
        layers = self.deck.template.back if self.deck.template else None
        if self.deck.template and self.deck.template.ready and not own:
            layers = None
        if layers is not None and not (own and (own.face or own == OwnBack())):
            # Only what the layers use, so that backs which look alike are drawn once.
            used = {name for layer in layers for name in layer.names}
            if card is None or not used:
                return usual._replace(laid_out=Front(Blank(""), NO_SUIT))
            fields = tuple(pair for pair in card.fields if pair[0] in used)
            return usual._replace(
                laid_out=Front(Blank(""), self.deck.suit_of(card), card.name, fields=fields)
            )
        if card is None:
            # Among cards that each have their own back, a spare is to be written on.
            flashcards = all(one.back for one in self.deck.cards)
            return usual._replace(own=Front(Words())) if flashcards else usual
        if not own:
            return usual
        words = Words(self.worded(own.title), self.worded(own.text))
        return usual._replace(
            own=Front(
                words,
                self.deck.suit_of(card),
                card.name,
                image=own.image,
                face=own.face,
                fitting=own.fitting,
            )
        )

    def reminders(self) -> Sequence[Reminder]:
        """Reference cards, for the last sheet's free places."""
        return ()

    def showcase(self, count: int) -> list[Card]:
        """A few cards from across the deck, unlike in number and in colour where they can be."""
        cards = [card for card in self.deck.cards if card.colour] or list(self.deck.cards)
        chosen: list[Card] = []
        for step in range(count):
            start = len(cards) * (2 * step + 1) // (2 * count)
            used = {card.colour for card in chosen}
            chosen.append(next((c for c in cards[start:] if c.colour not in used), cards[start]))
        return chosen

    # Its words

    @property
    def title(self) -> str:
        return self.deck.title_in(self.lang)

    def _string(self, name: str) -> str | None:
        key = f"{self.deck.game}.{name}"
        return self.lang(key) if key in self.lang.entries else None

    @property
    def tagline(self) -> str | None:
        return self._string("tagline")

    @property
    def ages(self) -> str | None:
        return self._string("ages")

    @property
    def credits(self) -> str | None:
        makers = self._string("credits")
        if self.own_pictures or self.deck.credits:
            return sentences(makers, self.deck.credits) or None
        return makers and sentences(makers, self.lang("rulebook.credits"))

    @property
    def players(self) -> str | None:
        if not (seats := self.deck.rules.players):
            return None
        span = f"{seats[0]}–{seats[-1]}" if len(seats) > 1 else str(seats[0])
        return self.lang("common.players", range=span)

    def spares(self) -> list[str]:
        """A line for the rulebook's contents, if the deck has spare cards."""
        count = len(self.deck.cards) - len(self.deck.in_play)
        return [self.lang("rulebook.spares", count=count)] if count else []

    def own_texts(self) -> Iterable[str]:
        """What the deck's `rules` add to the words that are printed."""
        return ()

    # Its pages

    def rulebook(self) -> Sequence[Section]:
        raise NotImplementedError

    def rule_card(self) -> Sequence[Section]:
        """Enough to play from, in few words. Where room is short, its pictures are left out."""
        raise NotImplementedError

    def score_sheet(self) -> ScoreSheet:
        raise NotImplementedError

    def tokens(self) -> Tokens:
        raise NotImplementedError

    def guide(self) -> Sequence[Section]:
        raise NotImplementedError

    def worksheets(self, level: int, rng: Random) -> Iterator[Worksheet]:
        """Different sheets without end."""
        raise NotImplementedError

    def lesson(
        self, words: Mapping[str, str], example: Block | None, with_factors: Mapping[str, str] = {}
    ) -> list[Section]:
        """A teacher's page from the `words` for each of its topics and steps.

        `with_factors` replaces some of them where the theme draws numbers as equal groups.
        """
        lang, pictured = self.lang, {**words, **with_factors}

        def about(topic: str) -> Section:
            usual, other = ([Paragraph(texts[topic])] for texts in (words, pictured))
            return Section(lang(f"guide.{topic}"), usual, with_factors=other)

        usual, other = (
            [Points([texts[step] for step in ("show", "model", "play", "talk")], numbered=True)]
            for texts in (words, pictured)
        )
        return [
            about("practises"),
            Section(lang("guide.lesson"), usual, with_factors=other),
            *([Section(lang("rulebook.example"), [example])] if example else []),
            about("easier"),
            about("harder"),
        ]

    # Lists and files

    def label(self, card: Card) -> str:
        """The card's name for a person, in the game's language."""
        words = (self.lang.spellings(name)[0] for name in (card.rank, card.colour) if name)
        return " ".join(words)

    def instead_of(self, number: int) -> str | None:
        """A hint for a list that names a number which the deck lacks."""
        return None

    def needed_entries(self) -> list[str]:
        """The lines under `cards` that the rules call for, where that helps to mend a deck."""
        return []


class _Games(Mapping[str, type[Game]]):
    """A game is imported when it is first asked for."""

    def __getitem__(self, name: str) -> type[Game]:
        if name not in list(self):
            raise KeyError(name)
        game: type[Game] = import_module(f"{__name__}.{name}").GAME
        return game

    def __iter__(self) -> Iterator[str]:
        return (module.name for module in iter_modules(__path__))

    def __len__(self) -> int:
        return sum(1 for _ in self)


GAMES = _Games()
