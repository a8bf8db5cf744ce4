"""A deck's name, path or bytes to a `Deck`."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from importlib.resources.abc import Traversable
from itertools import islice
from pathlib import Path

from pikprint.cards import MOST_CARDS
from pikprint.deck.deck import Deck
from pikprint.deck.folders import Folder
from pikprint.deck.schema import GAMES, BackKeys, FontKeys
from pikprint.deck.shipped import shipped_decks
from pikprint.deck.values import Context
from pikprint.problems import Place, Problem, at, choose, quoted, refuse, suggest
from pikprint.reading.models import in_line_order, place_in, unquoted, validate
from pikprint.reading.tree import Items, Table, read_tree


def locate(name: str | Path) -> Traversable:
    """A bare name means the shipped deck; anything else is a path."""
    shipped = shipped_decks()
    if isinstance(name, str) and name.strip().casefold() in shipped:
        return shipped[name.strip().casefold()]
    path = Path(name)
    try:
        for candidate in (path, Path(f"{path}.yaml"), Path(f"{path}.yml")):
            if candidate.is_file():
                return candidate
        beside = [file.name for file in path.parent.glob("*.y*ml*")]
    except (OSError, ValueError):
        beside = []
    if f"{path.name}.txt" in beside:
        hint = "the editor added .txt: rename the file, or give that whole name"
        raise refuse(f"there is no deck {quoted(name)}, but there is {path.name}.txt", hint)
    raise refuse(f"there is no deck {quoted(name)}", suggest(path.name, [*shipped, *beside]))


def _game(tree: Table, problems: list[Problem]) -> str:
    with at(place_in(tree, ("game",)), problems):
        if "game" not in tree and "cards" not in tree and "language" in tree:
            raise refuse("this is a language file, not a deck", "give it after --lang")
        if "game" not in tree:
            raise refuse("`game` is missing", "add `game: pik`, `game: pi` or `game: custom`")
        return choose(unquoted(tree["game"]), GAMES, "game")
    raise in_line_order(problems)


def read_deck(
    data: bytes, source: str, folder: Folder, themes: Collection[str], motifs: Collection[str]
) -> Deck:
    if source.casefold().endswith((".csv", ".xlsx")):
        hint = f"write a deck file with the lines `game: custom` and `cards: {Path(source).name}`"
        raise refuse("this is a spreadsheet, not a deck", hint, Place(source))
    problems: list[Problem] = []
    tree = read_tree(data, source, problems)
    game = _game(tree, problems)
    # A key whose lines are all commented out is as good as absent.
    for key in [key for key, value in tree.items() if value == ""]:
        if key in GAMES[game].model_fields:
            del tree[key]
    named = tree.get("colours")
    colours = GAMES[game].suit_names(list(named) if isinstance(named, dict) else [])
    context = Context(folder, themes, motifs, [name for name in colours if name != "dots"])
    if game == "custom" and isinstance(sheet := tree.get("cards"), str):
        from pikprint.deck.spreadsheet import read_sheet

        with at(place_in(tree, ("cards",)), problems):
            tree["cards"] = Items()
            tree["cards"] = read_sheet(context.find(sheet), problems)
    if isinstance(entries := tree.get("cards"), list) and len(entries) > MOST_CARDS:
        raise _too_many(place_in(tree, ("cards",)))

    keys = validate(GAMES[game], tree, problems, context)
    every = (
        replace(card, place=place_in(tree, ("cards", index)))
        for index, entry in enumerate(keys.entries())
        for card in entry.cards()
    )
    cards = list(islice(every, MOST_CARDS + 1))
    if len(cards) > MOST_CARDS:
        raise _too_many(cards[-1].place)
    if not cards:
        raise refuse("the deck has no cards", "list some under `cards`", place_in(tree, ("cards",)))
    with at(place_in(tree, ("colours",))):
        suits = keys.suits()
    font, back = keys.font or FontKeys.model_construct(), keys.back or BackKeys.model_construct()
    return Deck(
        name=Path(source).stem,
        source=source,
        game=game,
        rules=keys.game_rules(),
        cards=tuple(keys.finished(cards)),
        suits=suits,
        title=keys.title,
        language=keys.language,
        theme=keys.theme,
        size=keys.size,
        regular_font=font.regular,
        bold_font=font.bold,
        back_colour=back.colour,
        back_image=back.image,
        text=keys.text or {},
        files=context.files,
    )


def _too_many(place: Place | None) -> Exception:
    hint = "split it in two, or print copies with --sets"
    return refuse(f"the deck has more than the limit of {MOST_CARDS:,} cards", hint, place)
