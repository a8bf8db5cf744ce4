"""A game is the one object that knows what its cards and pages show.

Each module or package here is one. It has the game's name, and its class as `GAME`.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from importlib import import_module
from pkgutil import iter_modules
from random import Random
from typing import TYPE_CHECKING, ClassVar

from pikprint.cards import Card, OwnBack
from pikprint.content.sides import Back, Body, Reminder, Side, WholePicture, Words
from pikprint.content.suits import MOTIF_NAMES
from pikprint.deck.deck import Deck
from pikprint.deck.laying_out import lay_out
from pikprint.deck.naming import Namer
from pikprint.deck.schema import DeckKeys
from pikprint.deck.templates import LayerPlan
from pikprint.languages.language import Language
from pikprint.problems import at
from pikprint.rules import Rules
from pikprint.text.marking import as_typed, marked
from pikprint.text.markup import sentences

if TYPE_CHECKING:
    from pikprint.content.pages import KeyEntry, ScoreSheet, Section, Slide, Tokens
    from pikprint.content.tasks import Worksheet

TEACHING_PARTS = "reminders", "rulebook", "rulecard", "scoresheet", "guide", "slides", "worksheets"


class Game:
    """A game as one deck plays it, in one language.

    A subclass needs `keys` and `front`. For each of its `parts` it adds the method that gives it.
    """

    keys: ClassVar[type[DeckKeys]]
    rules: Rules
    """The deck's. A subclass names the kind that its `keys` give."""
    shade: ClassVar[int] = 2
    """Which of a theme's three back colours is this game's."""
    named_by_words: ClassVar[bool] = False
    """Card lists go by what the cards say, not by their numbers."""
    usual_parts: ClassVar[tuple[str, ...]] = ("cards", "rulebook", "box")

    def __init__(self, deck: Deck, lang: Language) -> None:
        self.deck, self.rules, self.lang = deck, deck.rules, lang
        self._fronts: dict[Card, Side] = {}

    @property
    def parts(self) -> Collection[str]:
        """Those of the parts that not every game has, such as `rulebook` and `worksheets`."""
        return ()

    @classmethod
    def for_age(cls, deck: Deck, age: int) -> Deck | None:
        """The deck as children of that age play it, if the game has year levels."""
        return None

    # The cards

    def front(self, card: Card) -> Side:
        """The game's own design. A deck's template or a card's `face` takes its place."""
        raise NotImplementedError

    def showing(self, card: Card, body: Body) -> Side:
        """A side with the card's own name, colour and picture."""
        return Side(
            body, self.deck.suit_of(card), card.name, image=card.image, fitting=card.fitting
        )

    def worded(self, words: str) -> str:
        """A user's words in this language, with their markup read if the deck has that on."""
        words = as_typed(self.deck.words_in(self.lang, words))
        if not (self.deck.markup and words):
            return words
        names = Namer(self.deck.icons, (*MOTIF_NAMES, "star"), self.lang.code)
        return marked(words, names, maths=self.deck.markup == "maths")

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

    @cached_property
    def shared_back(self) -> Back:
        return self.back()

    def _laid_out(self, plans: Sequence[LayerPlan], card: Card) -> Side:
        assert self.deck.template
        return lay_out(plans, self.deck.template, self.deck, card, self.worded)

    def _front_of(self, card: Card) -> Side:
        plans = self.deck.template.front if self.deck.template else None
        # A finished `face` needs no layout, unless the template has a place for it.
        if plans is not None and (not card.face or any(one.what == "{face}" for one in plans)):
            return self._laid_out(plans, card)
        if card.face:
            return Side(WholePicture(card.face, card.fitting), name=card.name)
        return self.front(card)

    def front_of(self, card: Card) -> Side:
        """All that whatever draws a card knows of it, together with `back_of`."""
        if card not in self._fronts:
            with at(card.place):
                self._fronts[card] = self._front_of(card)
        return self._fronts[card]

    @cached_property
    def _back_plans(self) -> Sequence[LayerPlan] | None:
        """For the cards that have no back of their own. A ready template leaves those alone."""
        template = self.deck.template
        return template.back if template and not template.ready else None

    @cached_property
    def common_back(self) -> Back | Side | None:
        """That of the cards which have none of their own, if they all have the same."""
        if (plans := self._back_plans) is None:
            return self.shared_back
        return None if any(one.names for one in plans) else self._laid_out(plans, Card())

    @property
    def spare_back(self) -> Back | Side:
        if self._back_plans is not None:
            return self._laid_out(self._back_plans, Card())
        # Among cards that each have their own back, a spare is to be written on.
        return Side(Words()) if all(one.back for one in self.deck.cards) else self.shared_back

    def back_of(self, card: Card) -> Back | Side:
        own, plans = card.back, self.deck.template.back if self.deck.template else None
        with at(card.place):
            if own is None:
                return self.common_back or self._laid_out(plans or (), card)
            if own.face:
                return Side(WholePicture(own.face, own.fitting, back=True), name=card.name)
            if plans is not None and own != OwnBack():
                return self._laid_out(plans, card)
            words = Words(self.worded(own.title), self.worded(own.text))
        return self.showing(card, words)._replace(image=own.image, fitting=own.fitting)

    def reminders(self) -> Sequence[Reminder]:
        """Reference cards, for the last sheet's free places."""
        return ()

    def showcase(self, count: int) -> list[Card]:
        """A few cards from across the deck, unlike in number and in colour where they can be."""
        cards = [card for card in self.deck.cards if card.suit] or list(self.deck.cards)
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
        if not (seats := self.rules.players):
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

    def calls(self) -> Sequence[Card]:
        """For whoever leads the game. They are not among the deck's cards."""
        raise NotImplementedError

    def key_notes(self) -> Sequence[str]:
        raise NotImplementedError

    def key(self) -> Sequence[KeyEntry]:
        raise NotImplementedError

    def slides(self) -> Sequence[Slide]:
        raise NotImplementedError

    def worksheets(self, level: int, rng: Random, signs: str | None) -> Iterator[Worksheet]:
        """Different sheets without end. `signs` are those to practise, as they were typed."""
        raise NotImplementedError

    # Lists and files

    def spellings(self, name: str) -> list[str]:
        """The words for a rank or a suit, the usual one first."""
        return self.lang.spellings(name)

    def as_listed(self, line: str) -> str:
        """A typed line of cards, with the game's own ways of naming them written out."""
        return line

    def label(self, card: Card) -> str:
        """The card's name for a person, in the game's language."""
        words = (self.spellings(name)[0] for name in (card.rank, card.suit) if name)
        return " ".join(words)

    def other_names(self, card: Card) -> Iterable[str]:
        """What else a list may call the card, such as `KH`."""
        return ()

    def instead_of(self, number: int) -> str | None:
        """A hint for a list that names a number which the deck lacks."""
        return None

    def needed_entries(self) -> list[str]:
        """The lines under `cards` that the rules call for, where that helps to mend a deck."""
        return []


@cache
def _games_in(*folders: str) -> list[str]:
    return [one.name for one in iter_modules(folders) if not one.name.startswith("_")]


class _Games(Mapping[str, type[Game]]):
    """A game is imported when it is first asked for."""

    def __getitem__(self, name: str) -> type[Game]:
        if name not in list(self):
            raise KeyError(name)
        game: type[Game] = import_module(f"{__name__}.{name}").GAME
        return game

    def __iter__(self) -> Iterator[str]:
        return iter(_games_in(*__path__))

    def __len__(self) -> int:
        return sum(1 for _ in self)


GAMES = _Games()
LIST_GAMES = ("pairs", "loop", "dominoes", "bingo", "spot", "families")
"""Those that any list makes."""
