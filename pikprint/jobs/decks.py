"""A deck with the games, themes and languages that pikprint has."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import cast

from pikprint.art.motifs import MOTIFS
from pikprint.art.themes import THEMES
from pikprint.deck.deck import Deck
from pikprint.deck.editing import as_plain
from pikprint.deck.game import Game
from pikprint.deck.loading import Choices, read_deck
from pikprint.games import GAMES
from pikprint.languages.language import Language
from pikprint.languages.loading import load_language
from pikprint.messages import quoted, tr
from pikprint.options import Options
from pikprint.problems import PikprintError, Problem, Text, at, option, place_of, refuse
from pikprint.reading.folders import Folder
from pikprint.reading.tree import Table, placed_tree, read_tree


def _overlaid(tree: Table, changes: Table) -> Table:
    result = Table(tree)
    result.place = tree.place
    for key, value in changes.items():
        old = result.get(key)
        if key == "cards":
            if not isinstance(old, str | dict):
                raise refuse(
                    tr("this deck's cards are not in a spreadsheet"),
                    tr("leave it out"),
                    place_of(key),
                )
            value = _overlaid(
                old if isinstance(old, Table) else Table({"file": old}), cast(Table, value)
            )
        # A deck's own language decides how its spreadsheet shows numbers.
        if not (key == "language" and old):
            result.pop(key, None)
            result[key] = value
    return result


def deck_from(
    tree: Table,
    source: str,
    folder: Folder,
    changes: Table | None = None,
    problems: Sequence[Problem] = (),
) -> Deck:
    """`changes` are keys that options set."""
    deck = read_deck(
        _overlaid(tree, changes or Table()),
        source,
        folder,
        Choices(GAMES, THEMES, MOTIFS),
        list(problems),
    )
    return replace(deck, reopened=partial(deck_from, tree, source, folder))


def parse_deck(data: bytes, source: str, folder: Folder, changes: Table | None = None) -> Deck:
    problems: list[Problem] = []
    return deck_from(read_tree(data, source, problems), source, folder, changes, problems)


def _columns(typed: str) -> object:
    text = re.sub(r"\s*[:=]\s*(?=\S)", ": ", typed) if ": " not in typed else typed
    try:
        return as_plain(read_tree(f"{{{text.strip().strip('{}')}}}".encode(), "", []))
    except PikprintError:
        hint = tr("write it like: title: French, back: English")
        raise refuse(
            tr("{value} cannot be used here", value=quoted(typed)), hint, option("columns")
        ) from None


def changes_by(options: Options) -> Table:
    """The options that bear on how a deck is read."""
    changes, cards = Table(), Table()
    for name in ("template", "face_bleed", "sheet", "columns"):
        if (typed := getattr(options, name)) is not None:
            tree = placed_tree(
                {name: _columns(typed) if name == "columns" else typed}, option(name)
            )
            (cards if name in ("sheet", "columns") else changes).update(tree)
    if not options.header:
        cards.update(placed_tree({"header": "false"}, option("header")))
    if cards:
        changes[Text("cards", place_of(next(iter(cards))))] = cards
    return changes


def language_for(deck: Deck | None, name: str | None) -> Language:
    with at(option("lang")):
        chosen = load_language(name) if name else deck and deck.language
    return (chosen or load_language("en")).overridden(deck.text if deck else {})


def game_for(deck: Deck, lang: str | None = None) -> Game:
    return GAMES[deck.game](deck, language_for(deck, lang))
