"""A deck with the games, themes and languages that pikprint has."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pikprint.art.motifs import MOTIFS
from pikprint.art.themes import THEMES
from pikprint.deck.deck import Deck
from pikprint.deck.editing import as_plain
from pikprint.deck.loading import Choices, read_deck
from pikprint.files.folders import Folder
from pikprint.files.tree import YamlMap, placed_tree, read_tree
from pikprint.games import GAMES, Game
from pikprint.languages.language import Language
from pikprint.languages.loading import load_language
from pikprint.messages import quoted, tr
from pikprint.options import Options
from pikprint.problems import PikprintError, Problem, Text, at, option, place_of, refuse


def _overlaid(tree: YamlMap, changes: YamlMap) -> YamlMap:
    result = YamlMap(tree)
    result.place = tree.place
    for key, value in changes.items():
        old = result.get(key)
        if key == "cards" and isinstance(value, YamlMap):
            if not isinstance(old, str | dict):
                raise refuse(
                    tr("this deck's cards are not in a spreadsheet"),
                    tr("leave it out"),
                    place_of(key),
                )
            value = _overlaid(old if isinstance(old, YamlMap) else YamlMap({"file": old}), value)
        # A deck's own language decides how its spreadsheet shows numbers.
        if not (key == "language" and old):
            result.pop(key, None)
            result[key] = value
    return result


def deck_from(
    tree: YamlMap,
    source: str,
    folder: Folder,
    changes: YamlMap | None = None,
    problems: Sequence[Problem] = (),
) -> Deck:
    """`changes` are keys that options set."""
    deck = read_deck(
        _overlaid(tree, changes or YamlMap()),
        source,
        folder,
        Choices(GAMES, lambda game: GAMES[game].keys, THEMES, MOTIFS),
        list(problems),
    )
    return replace(deck, reopened=partial(deck_from, tree, source, folder))


def parse_deck(data: bytes, source: str, folder: Folder, changes: YamlMap | None = None) -> Deck:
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


def _as_keys(**given: object) -> YamlMap:
    """Each is placed at the option of its name."""
    keys = YamlMap()
    for name, value in given.items():
        if value is not None:
            keys.update(placed_tree({name: value}, option(name)))
    return keys


def changes_by(options: Options) -> YamlMap:
    """The options that bear on how a deck is read."""
    changes = _as_keys(template=options.template, face_bleed=options.face_bleed)
    cards = _as_keys(
        sheet=options.sheet,
        columns=None if options.columns is None else _columns(options.columns),
        header=None if options.header else "false",
    )
    if cards:
        changes[Text("cards", place_of(next(iter(cards))))] = cards
    return changes


def language_for(deck: Deck | None, name: str | None) -> Language:
    with at(option("lang")):
        chosen = load_language(name) if name else deck and deck.language
    return (chosen or load_language("en")).overridden(deck.text if deck else {})


def game_for(deck: Deck, lang: str | None = None) -> Game:
    return GAMES[deck.game](deck, language_for(deck, lang))
