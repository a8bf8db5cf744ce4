"""The JSON Schema that lets an editor check and complete a deck file."""

from __future__ import annotations

import json
import sys
from pathlib import Path
from typing import Any

from pydantic.json_schema import models_json_schema

from pikprint.deck.schema import GAMES
from pikprint.reading.tree import FORMAT


def editor_schema() -> str:
    """What `make schema` writes to decks/deck.schema.json."""
    roots, schema = models_json_schema([(model, "validation") for model in GAMES.values()])
    # The types that values are parsed into are listed too, though nothing refers to them.
    used = json.dumps([list(roots.values()), schema])
    definitions: dict[str, Any] = {
        name: keys
        for name, keys in schema["$defs"].items()
        if f'/{name}"' in used and name != "Place"
    }
    for name, definition in definitions.items():
        keys = definition["properties"]
        for key in list(keys):
            keys[key].pop("title", None)
            if key.startswith("colour"):
                keys[key.replace("colour", "color")] = keys[key]
        if name in ("SuitKeys", "FontKeys"):
            definitions[name] = {"anyOf": [definition, {"type": "string"}]}
    for game, model in GAMES.items():
        keys = definitions[model.__name__]["properties"]
        keys |= {"format": {"const": FORMAT}, "game": {"const": game}}
    sheet = definitions[GAMES["custom"].__name__]["properties"]["cards"]
    sheet["type"] = ["array", "string"]
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "pikprint deck",
        "anyOf": list(roots.values()),
        "$defs": definitions,
    }
    return json.dumps(schema, indent=1) + "\n"


if __name__ == "__main__":
    Path(sys.argv[1]).write_bytes(editor_schema().encode())
