"""A deck's name, path or bytes to a `Deck`."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import replace
from importlib.resources.abc import Traversable
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from pikprint.cards import MOST_CARDS, Asset, Card
from pikprint.deck.deck import Deck
from pikprint.deck.game import Game
from pikprint.deck.shipped import shipped_decks
from pikprint.deck.values import Context
from pikprint.messages import either, quoted, template, tr
from pikprint.problems import Place, Problem, at, choose, refuse, suggest
from pikprint.reading.folders import Folder
from pikprint.reading.keys import in_line_order, validate
from pikprint.reading.scalars import unquoted
from pikprint.reading.tree import Items, Table, place_of_key, read_tree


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
        hint = tr("the editor added .txt: rename the file, or give that whole name")
        raise refuse(
            tr(
                "there is no deck {name}, but there is {file}.txt",
                name=quoted(name),
                file=path.name,
            ),
            hint,
        )
    raise refuse(
        tr("there is no deck {name}", name=quoted(name)), suggest(path.name, [*shipped, *beside])
    )


class Choices(NamedTuple):
    """What a deck file may name."""

    games: Mapping[str, type[Game]]
    themes: Collection[str]
    motifs: Collection[str]


def _game(tree: Table, games: Collection[str], problems: list[Problem]) -> str:
    with at(place_of_key(tree, "game"), problems):
        if "game" not in tree and "cards" not in tree and "language" in tree:
            raise refuse(tr("this is a language file, not a deck"), tr("give it after {--lang}"))
        if "game" not in tree:
            lines = either(f"`game: {name}`" for name in games)
            raise refuse(tr("`{key}` is missing", key="game"), tr("add {lines}", lines=lines))
        return choose(unquoted(tree["game"]), games, template("{word} is not a known game"))
    raise in_line_order(problems)


def _with_places(cards: list[Card]) -> tuple[Card, ...]:
    """The place of each card, and of its pictures, names the card."""

    def named(place: Place | None, card: Card) -> Place | None:
        return place and replace(place, card=card.name)

    def pictured(picture: Asset | None, card: Card) -> Asset | None:
        return picture and replace(picture, place=named(picture.place, card))

    return tuple(
        replace(
            card,
            place=named(card.place, card),
            image=pictured(card.image, card),
            face=pictured(card.face, card),
        )
        for card in cards
    )


def read_deck(data: bytes, source: str, folder: Folder, choices: Choices) -> Deck:
    if source.casefold().endswith((".csv", ".xlsx")):
        hint = tr(
            "write a deck file with the lines `game: custom` and `cards: {name}`",
            name=Path(source).name,
        )
        raise refuse(tr("this is a spreadsheet, not a deck"), hint, Place(source))
    problems: list[Problem] = []
    tree = read_tree(data, source, problems)
    game = _game(tree, choices.games, problems)
    schema, cards_place = choices.games[game].keys, place_of_key(tree, "cards")
    # A key whose lines are all commented out is as good as absent.
    for key in [key for key, value in tree.items() if value == "" and key in schema.known]:
        del tree[key]
    named = tree.get("colours")
    colours = schema.suit_names(list(named) if isinstance(named, dict) else [])
    colours = [name for name in colours if name != "dots"]
    context = Context(folder, choices.themes, choices.motifs, colours)
    if schema.takes_spreadsheet and isinstance(sheet := tree.get("cards"), str):
        from pikprint.deck.spreadsheet import read_sheet

        with at(cards_place, problems):
            tree["cards"] = Items()
            tree["cards"] = read_sheet(context.find(sheet), problems)
    entries = listed if isinstance(listed := tree.get("cards"), list) else []
    if len(entries) > MOST_CARDS:
        raise _too_many(cards_place)

    keys = validate(schema, tree, problems, context)
    every = (
        card
        for entry, written in zip(keys.cards, entries, strict=True)
        for card in entry.cards(written.place)
    )
    cards = list(islice(every, MOST_CARDS + 1))
    if len(cards) > MOST_CARDS:
        raise _too_many(cards[-1].place)
    if not cards:
        raise refuse(tr("the deck has no cards"), tr("list some under `cards`"), cards_place)
    with at(place_of_key(tree, "colours")):
        suits = keys.suits()
    return Deck(
        name=Path(source).stem,
        source=source,
        game=game,
        rules=keys.game_rules(),
        cards=_with_places(keys.labelled(cards)),
        suits=suits,
        title=keys.title,
        language=keys.language,
        theme=keys.theme,
        size=keys.size,
        regular_font=keys.font.regular,
        bold_font=keys.font.bold,
        other_fonts=tuple(keys.font.others),
        back_colour=keys.back.colour,
        back_image=keys.back.image,
        text=keys.text,
        files=context.files,
    )


def _too_many(place: Place | None) -> Exception:
    hint = tr("split it in two, or print copies with {--sets}")
    return refuse(
        tr("the deck has more than the limit of {most:,} cards", most=MOST_CARDS), hint, place
    )
