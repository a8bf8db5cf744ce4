"""Proving a deck or a pile complete."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from pikprint.deck.deck import Deck
from pikprint.deck.mistakes import mistakes
from pikprint.games import Game
from pikprint.jobs.decks import game_for
from pikprint.kit.opening import AnyDeck, deck_for
from pikprint.messages import tr
from pikprint.options import Options
from pikprint.piles.cardlist import parse_list
from pikprint.piles.pile import Pile, as_list, compare
from pikprint.problems import OF_RULES, PikprintError, Place, Problem, at
from pikprint.rules import Verdict

_MOST_SINGLY = 4


def _in_file(problems: Iterable[Problem], deck: Deck) -> tuple[Problem, ...]:
    def with_source(place: Place) -> Place:
        return replace(place, source=place.source or deck.source)

    return tuple(replace(one, place=with_source(one.place or Place(""))) for one in problems)


def count_cards(deck: Deck) -> Verdict:
    """Compare the deck's cards with those that its rules need."""
    verdict = deck.rules.check(deck.in_play, deck.colours)
    of_spares = deck.rules.check_spares([card for card in deck.cards if card.spare])
    warnings = _in_file([*verdict.warnings, *of_spares], deck)
    return verdict._replace(
        problems=_in_file([*verdict.problems, *mistakes(deck)], deck),
        warnings=(*deck.warnings, *warnings),
    )


def _missing(verdict: Verdict, place: Place) -> list[Problem]:
    if len(verdict.missing) > _MOST_SINGLY:
        message = tr("these cards are missing: {missing}", missing=as_list(verdict.missing))
        return [Problem(place, message, tr("add lines for them under `cards`, or change `rules`"))]
    hint = tr("add it under `cards`, or change `rules`")
    return [
        Problem(place, tr("{count} × {card} is missing", count=n, card=card), hint)
        for card, n in verdict.missing
    ]


def require_complete(deck: Deck) -> tuple[Problem, ...]:
    """Refuse a deck that is wrong for its game. Gives the warnings about one that is not."""
    verdict, place = count_cards(deck), Place(deck.source)
    if verdict.complete:
        return verdict.warnings
    missing = _missing(verdict, replace(OF_RULES, source=deck.source))
    lines = {card.name: card.place for card in deck.cards}
    hint = tr("lower its `count`, delete it, or mark it `spare: true`")
    extra = [
        Problem(lines.get(card, place), tr("{count} × {card} is extra", count=n, card=card), hint)
        for card, n in verdict.extra
    ]
    raise PikprintError([*missing, *extra, *verdict.problems], exit_code=1)


def check_pile(game: Game, have: str | Path) -> Pile:
    return compare(game.deck, parse_list(have, game, "have"))


def missing_from_pile(deck: Deck, have: str | Path, lang: str | None) -> str:
    """A card list that fills the pile's gap."""
    return as_list(check_pile(game_for(deck, lang), have).gap)


def needed_entries(deck: Deck) -> list[str]:
    return game_for(deck).needed_entries()


def card_list(counts: Iterable[tuple[str, int]]) -> str:
    return as_list(counts)


def verify(
    deck: AnyDeck,
    have: str | Path | None = None,
    lang: str | None = None,
    age: int | None = None,
    options: Options | None = None,
) -> Verdict:
    """Count the deck's cards and play a few games with them; or, with `have`, check a pile.

    `have` is a card list, or the `Path` of a file that holds one. `options` say how the deck is
    read, and which game it is played as.
    """
    from pikprint.rules.simulation import TRIALS, play_test

    deck = deck_for(deck, replace(options or Options(), age=age))
    verdict = count_cards(deck)
    if not verdict.complete:
        return verdict
    if have is not None:
        return check_pile(game_for(deck, lang), have).verdict
    if not deck.rules.playable:
        return verdict
    poor = (replace(one, place=Place(deck.source)) for one in deck.rules.judge(deck.in_play))
    verdict = verdict._replace(warnings=(*verdict.warnings, *poor))
    unplayable: list[Problem] = []
    with at(Place(deck.source), unplayable):
        faults = tuple(play_test(deck.rules, deck.in_play))
        return verdict._replace(problems=faults, trial_games=TRIALS * len(deck.rules.players or ()))
    return verdict._replace(warnings=(*verdict.warnings, *unplayable))
