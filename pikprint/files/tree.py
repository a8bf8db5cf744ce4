"""YAML to dicts, lists and strings that know their lines.

Every value stays a string, so `no`, `010` and `12:3` mean what they look like.
"""

import re
import unicodedata
from functools import cache, partial
from typing import Any

import yaml

from pikprint.files.reading import MOST_TEXT, decoded, too_large
from pikprint.files.yaml_hints import YamlHints
from pikprint.messages import by_front_end, quoted, tr
from pikprint.problems import Place, Problem, Text, place_of, refuse

# In a browser, PyYAML has no C part.
BaseLoader: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

MOST_LEVELS = 20
MOST_NODES = 200_000
FORMAT = 1


class YamlMap(dict[str, object]):
    place: Place | None = None


def place_of_key(table: YamlMap, name: str) -> Place | None:
    return next((place_of(key) for key in table if key == name), table.place)


class YamlList(list[object]):
    place: Place | None = None


def tidy_key(key: str) -> str:
    key = key.strip().casefold()
    return {"color": "colour", "colors": "colours"}.get(key, key)


class _Reader:
    def __init__(self, text: str, source: str, problems: list[Problem]) -> None:
        self.text = text
        self.source = source
        self.problems = problems
        self.nodes = 0
        self.place = cache(partial(Place, source))
        self.hints = YamlHints(text, source, problems)

    def document(self) -> object:
        try:
            node = yaml.compose(self.text, BaseLoader)
        except yaml.MarkedYAMLError as error:
            raise self.hints.syntax_error(error) from None
        except yaml.reader.ReaderError as error:
            raise refuse(
                tr("the file is not plain text"),
                tr("save it as plain text with the encoding UTF-8"),
                Place(self.source, self.text.count("\n", 0, error.position) + 1),
            ) from None
        return self.value(node, 1, None) if node else None

    def value(self, node: yaml.Node, level: int, outermost: str | None) -> object:
        place = self.place(node.start_mark.line + 1, key=outermost)
        self.nodes += 1
        if self.nodes > MOST_NODES:
            message = tr(
                "the file holds more than {most:,} values once aliases are expanded",
                most=MOST_NODES,
            )
            raise refuse(message, tr("use fewer aliases"), place)
        if isinstance(node, yaml.ScalarNode):
            (self.hints.check_end if node.style else self.hints.check_start)(node, place)
            return Text(unicodedata.normalize("NFC", node.value.strip()), place)
        if level > MOST_LEVELS:
            message = tr("the file is nested more than {most} levels deep", most=MOST_LEVELS)
            raise refuse(message, tr("flatten it"), place)
        if isinstance(node, yaml.SequenceNode):
            items = YamlList(self.value(item, level + 1, outermost) for item in node.value)
            items.place = place
            return items
        return self.table(node, level, place)

    def table(self, node: yaml.Node, level: int, place: Place) -> YamlMap:
        table, merged = YamlMap(), YamlMap()
        table.place = place
        lines: dict[str, int] = {}
        for key_node, value_node in node.value:
            outermost = place.key or tidy_key(str(key_node.value))
            key = self.value(key_node, level + 1, outermost)
            value = self.value(value_node, level + 1, outermost)
            if not isinstance(key, Text):
                raise refuse(
                    tr("a key must be a word"), tr("put text with brackets in quotes"), place
                )
            name = Text(tidy_key(key), key.place)
            name.written = key
            if name == "<<":
                for part in value if isinstance(value, list) else [value]:
                    if not isinstance(part, dict):
                        raise refuse(
                            tr("`<<` can only merge keys"), tr("point it at a mapping"), key.place
                        )
                    merged = YamlMap(part | merged)
            elif name in table:
                hint = tr("it is already on line {line}; keep one of the two", line=lines[name])
                self.problems.append(
                    Problem(key.place, tr("{key} is repeated", key=quoted(key)), hint)
                )
            else:
                table[name] = self.hints.with_comment(value_node, name, key.place) or value
                lines[name] = key_node.start_mark.line + 1
        table.update({key: value for key, value in merged.items() if key not in table})
        return table


def yaml_text(data: bytes, source: str) -> str:
    """Without the code fence that comes along from a chat. The lines keep their numbers."""
    text = decoded(data, source)
    fenced = re.fullmatch(r"(\s*)```[\w ]*(\r?\n.*\n)```\s*", text, re.DOTALL)
    return fenced[1] + fenced[2] if fenced else text


def read_tree(data: bytes, source: str, problems: list[Problem]) -> YamlMap:
    """Problems that leave the rest of the file readable are added to `problems`."""
    if len(data) > MOST_TEXT:
        raise too_large(source, MOST_TEXT)
    tree = _Reader(yaml_text(data, source), source, problems).document()
    if not isinstance(tree, YamlMap):
        hint = by_front_end(
            tr("it should be lines such as `format: 1`; `pikprint new` writes one to start from"),
            tr("choose another file"),
        )
        raise refuse(tr("the file holds no settings"), hint, Place(source, 1))
    version = tree.get("format", str(FORMAT))
    if not re.fullmatch(rf"0*{FORMAT}(\.0)?", str(version)):
        raise refuse(
            tr(
                "this pikprint reads `format: {format}`, not {version}",
                format=FORMAT,
                version=quoted(version),
            ),
            tr("if a newer pikprint wrote the file, upgrade"),
            getattr(version, "place", None),
        )
    tree.pop("format", None)
    return tree


def placed_tree(value: object, place: Place) -> Any:
    """Plain values, as if they had been read from `place`."""
    tree: YamlMap | YamlList
    if isinstance(value, dict):
        tree = YamlMap({Text(key, place): placed_tree(item, place) for key, item in value.items()})
    elif isinstance(value, list):
        tree = YamlList(placed_tree(item, place) for item in value)
    else:
        return Text(str(value), place)
    tree.place = place
    return tree
