"""Changes to a deck's look, written back as a deck file that any editor can take further."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Any, ClassVar

import yaml

from pikprint.cards import Asset, Card
from pikprint.deck.game import Game
from pikprint.reading.tree import FORMAT, read_tree

_HEADER = "# Print this deck with `pikprint build FILE`, or open it in `pikprint studio`.\n"


@dataclass(frozen=True)
class Edits:
    """Values as a deck file would have them. An empty one removes the key."""

    settings: Mapping[str, str] = field(default_factory=dict)
    colours: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    back: Mapping[str, str] = field(default_factory=dict)
    pictures: Mapping[int, Mapping[str, str]] = field(default_factory=dict)
    """By the card's place in the deck: its `image` or `face`, in place of any it had."""


class _Writer(yaml.SafeDumper):
    # Our reader takes every value as text, so `7` and `no` need no quotes.
    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]


def _plain(value: object) -> Any:
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items() if item not in ("", {})}
    return [_plain(item) for item in value] if isinstance(value, list) else str(value)


def _entry(game: Game, card: Card, names: Mapping[Asset, str]) -> dict[str, object]:
    entry = game.entry(card) | {"spare": "true" if card.spare else ""}
    return entry | {key: names[one] for key in ("image", "face") if (one := getattr(card, key))}


def _entries(game: Game, pictures: Mapping[int, Mapping[str, str]]) -> list[dict[str, object]]:
    deck = game.deck
    names = {asset: name for name, asset in deck.files.items()}
    each = (
        _entry(game, replace(card, image=None, face=None), names) | dict(pictures[index])
        if index in pictures
        else _entry(game, card, names)
        for index, card in enumerate(deck.cards)
    )
    runs = [(entry, len(list(same))) for entry, same in groupby(each)]
    return [entry | {"count": count} if count > 1 else entry for entry, count in runs]


def _keys(value: object, shorthand: str) -> dict[str, object]:
    return dict(value) if isinstance(value, dict) else {shorthand: value or ""}


def edited(text: bytes, game: Game, edits: Edits) -> bytes:
    """`text` is the file that the deck was read from. Unchanged, it keeps its comments."""
    if edits == Edits():
        return text
    deck = game.deck
    old = read_tree(text, deck.source, [])
    tree: dict[str, object] = {"format": FORMAT, "game": deck.game, **edits.settings}
    tree |= {key: value for key, value in old.items() if key not in (*tree, "cards")}
    tree["back"] = _keys(old.get("back"), "colour") | dict(edits.back)
    if edits.colours:
        given = _keys(old.get("colours"), "")
        # Naming one of PIK's colours drops the others, so all that are in use are named.
        tree["colours"] = {
            name: {"background": str(suit.background)}
            | _plain(_keys(given.get(name), "background"))
            | dict(edits.colours.get(name, {}))
            for name, suit in deck.suits.items()
            if name in (*deck.colours, *given, *edits.colours)
        }
    tree["cards"] = _entries(game, edits.pictures) if edits.pictures else old["cards"]
    written = yaml.dump(
        _plain(tree),
        Dumper=_Writer,
        sort_keys=False,
        allow_unicode=True,
        default_flow_style=None,
        width=200,
    )
    return (_HEADER + written).encode()
