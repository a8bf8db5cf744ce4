"""Loading a deck, and proving it or a pile complete."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from pikprint.art.motifs import MOTIFS
from pikprint.art.themes import THEMES
from pikprint.deck.cardlist import parse_list
from pikprint.deck.deck import CustomRules, Deck
from pikprint.deck.folders import DiskFolder, Folder
from pikprint.deck.loading import locate, read_deck
from pikprint.deck.pile import Pile, as_list, compare
from pikprint.games.rules import Verdict
from pikprint.games.simulation import TRIALS, play_test
from pikprint.languages import Language, load_language
from pikprint.problems import PikprintError, Place, Problem, at
from pikprint.reading.files import read_file

AnyDeck = Deck | str | Path
_MOST_SINGLY = 4


def parse_deck(data: bytes, source: str, folder: Folder) -> Deck:
    return read_deck(data, source, folder, THEMES, MOTIFS)


def load_deck(deck: AnyDeck) -> Deck:
    """A shipped deck by its name, or a deck file by its path."""
    if isinstance(deck, Deck):
        return deck
    file = locate(deck)
    source = str(file) if Path(deck).parent != Path() else file.name
    return parse_deck(read_file(file), source, DiskFolder(Path(str(file)).parent))


def language_for(deck: Deck | None, name: str | None) -> Language:
    with at(Place("--lang")):
        chosen = load_language(name) if name else deck and deck.language
    return (chosen or load_language("en")).overridden(deck.text if deck else {})


def count_cards(deck: Deck) -> Verdict:
    """Compare the deck's cards with those that its rules need."""
    if isinstance(deck.rules, CustomRules):
        return Verdict(len(deck.in_play))
    verdict = deck.rules.check(deck.in_play, deck.colours)

    def placed(problems: tuple[Problem, ...]) -> tuple[Problem, ...]:
        return tuple(replace(one, place=one.place or Place(deck.source)) for one in problems)

    return replace(verdict, problems=placed(verdict.problems), warnings=placed(verdict.warnings))


def require_complete(deck: Deck) -> tuple[Problem, ...]:
    """Refuse a deck that is wrong for its game. Gives the warnings about one that is not."""
    verdict, place = count_cards(deck), Place(deck.source)
    if verdict.complete:
        return verdict.warnings
    lines = {card.name: card.place for card in deck.cards}
    add = "add it under `cards`, or change `rules`"
    problems = [Problem(place, f"{n} × {card} is missing", add) for card, n in verdict.missing]
    if len(problems) > _MOST_SINGLY:
        hint = "add lines for them under `cards`, or change `rules`"
        problems = [Problem(place, f"these cards are missing: {as_list(verdict.missing)}", hint)]
    drop = "lower its `count`, delete it, or mark it `spare: true`"
    problems += [
        Problem(lines.get(card, place), f"{n} × {card} is extra", drop) for card, n in verdict.extra
    ]
    raise PikprintError([*problems, *verdict.problems], exit_code=1)


def check_pile(deck: Deck, have: str | Path, lang: Language) -> Pile:
    return compare(deck, parse_list(have, deck, lang, "--have"))


def verify(deck: AnyDeck, have: str | Path | None = None, lang: str | None = None) -> Verdict:
    """Count the deck's cards and play a few games with them; or, with `have`, check a pile.

    `have` is a card list, or the `Path` of a file that holds one.
    """
    deck = load_deck(deck)
    verdict = count_cards(deck)
    if not verdict.complete:
        return verdict
    if have is not None:
        return check_pile(deck, have, language_for(deck, lang)).verdict
    if isinstance(deck.rules, CustomRules):
        return verdict
    unplayable: list[Problem] = []
    with at(Place(deck.source), unplayable):
        faults = tuple(play_test(deck.rules, deck.in_play))
        return replace(verdict, problems=faults, trial_games=TRIALS * len(deck.rules.players))
    return replace(verdict, warnings=(*verdict.warnings, *unplayable))
