"""The JSON Schema that lets an editor check and complete a deck file."""

import json
import sys
from pathlib import Path
from typing import Any

from pikprint.deck.sheet_cards import SheetKeys
from pikprint.files.keys import Schema
from pikprint.files.tree import FORMAT
from pikprint.games import GAMES, Game


def _spelt_both_ways(schema: Any) -> Any:
    if not isinstance(schema, dict):
        return schema
    parts = {name: _spelt_both_ways(part) for name, part in schema.items()}
    return parts | {name.replace("colour", "color"): part for name, part in parts.items()}


def _deck(name: str, game: type[Game]) -> Schema:
    schema: Schema = _spelt_both_ways(game.keys.value().schema)
    schema["properties"] |= {"format": {"const": FORMAT}, "game": {"const": name}}
    if game.keys.takes_spreadsheet:
        listed = schema["properties"]["cards"]
        schema["properties"]["cards"] = {
            "anyOf": [listed, _spelt_both_ways(SheetKeys.value().schema)]
        }
    return schema


def editor_schema() -> str:
    """What `make schema` writes to decks/deck.schema.json."""
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "pikprint deck",
        "anyOf": [_deck(name, game) for name, game in GAMES.items()],
    }
    return json.dumps(schema, indent=1) + "\n"


if __name__ == "__main__":
    Path(sys.argv[1]).write_bytes(editor_schema().encode())
