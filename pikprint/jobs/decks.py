"""A deck with the games, themes and languages that pikprint has."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import cast

from pikprint.art.lettering import typeface_for
from pikprint.art.motifs import MOTIFS
from pikprint.art.themes import THEMES
from pikprint.cards import FontFiles
from pikprint.deck.deck import Deck
from pikprint.deck.editing import as_plain
from pikprint.deck.loading import Choices, read_deck
from pikprint.files.folders import DiskFolder, Folder
from pikprint.files.tree import YamlMap, placed_tree, read_tree
from pikprint.games import GAMES, LIST_GAMES, Game
from pikprint.languages.language import Language
from pikprint.languages.loading import load_language
from pikprint.messages import template, tr
from pikprint.options import Options
from pikprint.problems import (
    PikprintError,
    Problem,
    Text,
    at,
    choose,
    option,
    place_of,
    refuse,
    unusable,
)

_NO_KEYS = ("font", "region", "as", "deal")
"""Changes that are not simply a key's new value."""


def with_deal(tree: YamlMap, changes: YamlMap) -> YamlMap:
    """As the game that the options make of it. Its size, layout and rules were another game's."""
    result, game = YamlMap(tree), str(tree.get("game", "")).strip().casefold()
    result.place = tree.place
    if "as" in changes:
        with at(option("as")):
            asked = choose(str(changes["as"]), LIST_GAMES, template("{word} is not a known game"))
            if game in GAMES and not GAMES[game].keys.takes_spreadsheet:
                hint = tr("give a list, a topic, a folder of pictures or a custom deck")
                raise refuse(tr("this deck is a game already, and no list"), hint)
        for key in ("rules", "size", "estimated_size", "template") if asked != game else ():
            result.pop(key, None)
        result["game"] = game = Text(asked, option("as"))
    deal = cast(YamlMap, changes.get("deal", {}))
    if game in LIST_GAMES and deal and isinstance(rules := result.get("rules") or {}, dict):
        result[Text("rules", tree.place)] = YamlMap({**rules, **deal})
    elif unused := [name for name in deal if name != "pupils"]:
        raise refuse(tr("has no effect without {--as}"), tr("leave it out"), option(unused[0]))
    return result


def _overlaid(tree: YamlMap, changes: YamlMap) -> YamlMap:
    result = with_deal(tree, changes)
    for key, value in changes.items():
        old = result.get(key)
        if key in _NO_KEYS:
            continue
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
    cards = result.get("cards")
    if (
        "region" in changes
        and isinstance(cards, str | YamlMap)
        and cards
        and not result.get("language")
    ):
        own = cards if isinstance(cards, YamlMap) else YamlMap({"file": cards})
        result["cards"] = YamlMap({"region": changes["region"]} | own)
    return result


def _with_font(deck: Deck, path: Text) -> Deck:
    """It is found from where the user is, and the deck's own fonts stay behind it."""
    with at(path.place):
        font = DiskFolder(Path()).find(path)
    behind = filter(None, (deck.font.regular, *deck.other_fonts))
    return replace(deck, font=FontFiles(font), other_fonts=tuple(behind))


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
    if changes and isinstance(font := changes.get("font"), Text):
        deck = _with_font(deck, font)
    played_as = deck.game if changes and "as" in changes else ""
    return replace(deck, played_as=played_as, reopened=partial(deck_from, tree, source, folder))


def parse_deck(data: bytes, source: str, folder: Folder, changes: YamlMap | None = None) -> Deck:
    problems: list[Problem] = []
    return deck_from(read_tree(data, source, problems), source, folder, changes, problems)


def _columns(typed: str) -> object:
    text = re.sub(r"\s*[:=]\s*(?=\S)", ": ", typed) if ": " not in typed else typed
    try:
        return as_plain(read_tree(f"{{{text.strip().strip('{}')}}}".encode(), "", []))
    except PikprintError:
        hint = tr("write it like: title: French, back: English")
        raise unusable(typed, hint, option("columns")) from None


def _as_keys(**given: object) -> YamlMap:
    """Each is placed at the option of its name."""
    keys = YamlMap()
    for name, value in given.items():
        if value is not None:
            keys.update(placed_tree({name: value}, option(name)))
    return keys


def changes_by(options: Options, may_deal: bool = True) -> YamlMap:
    """The options that bear on how a deck is read. The pupils do so only for a deal."""
    changes = _as_keys(
        template=options.template,
        face_bleed=options.face_bleed,
        illustrate="true" if options.illustrate else None,
        drawings="true" if options.drawings else None,
        font=options.font and os.path.expanduser(options.font),  # noqa: PTH111 (it never raises)
        region=None if options.lang else options.region,
    )
    cards = _as_keys(
        sheet=options.sheet,
        separator=options.separator,
        columns=None if options.columns is None else _columns(options.columns),
        header=None if options.header else "false",
    )
    if cards:
        changes[Text("cards", place_of(next(iter(cards))))] = cards
    changes.update(_as_keys(**{"as": options.as_}))
    pupils = options.pupils if may_deal or options.as_ else None
    numbers = {"seed": options.seed, "grid": options.grid, "pupils": pupils}
    if deal := _as_keys(**{name: str(one) for name, one in numbers.items() if one is not None}):
        changes["deal"] = deal
    return changes


def language_for(deck: Deck | None, name: str | None) -> Language:
    with at(option("lang")):
        chosen = load_language(name) if name else deck and deck.language
    return (chosen or load_language("en")).overridden(deck.text if deck else {})


def _titled(deck: Deck, lang: Language) -> Deck:
    """A deck with no title goes by its file's name, or by as much of that as will print."""
    if deck.title or deck.name.isascii() or deck.title_in(lang) != deck.name:
        return deck
    if (kept := typeface_for(lang, deck.fonts).printable(deck.name)) == deck.name:
        return deck
    title = " ".join(kept.split()).strip("-_ ") or lang("common.cards", count=len(deck.cards))
    return replace(deck, title=title)


def game_for(deck: Deck, lang: str | None = None) -> Game:
    language = language_for(deck, lang)
    return GAMES[deck.game](_titled(deck, language), language)
