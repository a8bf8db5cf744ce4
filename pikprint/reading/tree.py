"""YAML to dicts, lists and strings that know their lines.

Every value stays a string, so `no`, `010` and `12:3` mean what they look like.
"""

from __future__ import annotations

import re
import unicodedata

import yaml

from pikprint.problems import Place, Problem, Text, quoted, refuse
from pikprint.reading.files import MOST_TEXT, too_large
from pikprint.reading.slips import Slips

MOST_LEVELS = 20
MOST_NODES = 200_000
FORMAT = 1


class Table(dict[str, object]):
    place: Place | None = None


class Items(list[object]):
    place: Place | None = None


def tidy_key(key: str) -> str:
    return re.sub(r"^color(s?)$", r"colour\1", key.strip().casefold())


class _Reader:
    def __init__(self, data: bytes, source: str, problems: list[Problem]) -> None:
        self.source = source
        self.problems = problems
        self.nodes = 0
        self.slips = Slips(data, source, problems)

    def document(self, data: bytes) -> object:
        try:
            node = yaml.compose(data, yaml.CBaseLoader)
        except yaml.MarkedYAMLError as error:
            if error.problem_mark and "nesting depth" in str(error.problem):
                raise self.too_deep(Place(self.source, error.problem_mark.line + 1)) from None
            raise self.slips.syntax_error(error) from None
        return self.value(node, 1) if node else None

    def too_deep(self, place: Place) -> Exception:
        return refuse(
            f"the file is nested more than {MOST_LEVELS} levels deep", "flatten it", place
        )

    def value(self, node: yaml.Node, level: int) -> object:
        place = Place(self.source, node.start_mark.line + 1)
        self.nodes += 1
        if self.nodes > MOST_NODES:
            message = f"the file holds more than {MOST_NODES:,} values once aliases are expanded"
            raise refuse(message, "use fewer aliases", place)
        if isinstance(node, yaml.ScalarNode):
            self.slips.check_start(node, place)
            self.slips.check_end(node, place)
            return Text(unicodedata.normalize("NFC", node.value.strip()), place)
        if level > MOST_LEVELS:
            raise self.too_deep(place)
        if isinstance(node, yaml.SequenceNode):
            items = Items(self.value(item, level + 1) for item in node.value)
            items.place = place
            return items
        return self.table(node, level, place)

    def table(self, node: yaml.Node, level: int, place: Place) -> Table:
        table, merged = Table(), Table()
        table.place = place
        lines: dict[str, int | None] = {}
        for key_node, value_node in node.value:
            key, value = self.value(key_node, level + 1), self.value(value_node, level + 1)
            if not isinstance(key, Text):
                raise refuse("a key must be a word", "put text with brackets in quotes", place)
            name = tidy_key(key)
            if name == "<<":
                for part in value if isinstance(value, list) else [value]:
                    if not isinstance(part, dict):
                        raise refuse("`<<` can only merge keys", "point it at a mapping", key.place)
                    merged = Table(part | merged)
            elif name in table:
                hint = f"it is already on line {lines[name]}; keep one of the two"
                self.problems.append(Problem(key.place, f"{quoted(key)} is repeated", hint))
            else:
                table[Text(name, key.place)] = (
                    self.slips.with_comment(value_node, name, key.place) or value
                )
                lines[name] = key_node.start_mark.line + 1
        table.update({key: value for key, value in merged.items() if key not in table})
        return table


def read_tree(data: bytes, source: str, problems: list[Problem]) -> Table:
    """Problems that leave the rest of the file readable are added to `problems`."""
    if len(data) > MOST_TEXT:
        raise too_large(source, MOST_TEXT)
    reader = _Reader(data, source, problems)
    try:
        tree = reader.document(data)
    except yaml.reader.ReaderError as error:
        place = Place(source, data.count(b"\n", 0, error.position) + 1)
        message = f"the file is not plain UTF-8 text ({error.reason})"
        raise refuse(message, "save it as plain text with the encoding UTF-8", place) from None
    if not isinstance(tree, Table):
        hint = "it should be lines such as `format: 1`; `pikprint new` writes one to start from"
        raise refuse("the file holds no settings", hint, Place(source, 1))
    version = tree.get("format", str(FORMAT))
    if not re.fullmatch(rf"0*{FORMAT}(\.0)?", str(version)):
        raise refuse(
            f"this pikprint reads `format: {FORMAT}`, not {quoted(version)}",
            "if a newer pikprint wrote the file, upgrade",
            getattr(version, "place", None),
        )
    tree.pop("format", None)
    return tree
