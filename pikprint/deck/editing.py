"""Changes to a deck, written into its file so that all else stays, comments included."""

import io
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any, ClassVar

import yaml

from pikprint.files.tree import FORMAT, BaseLoader, read_tree, tidy_key, yaml_text
from pikprint.problems import PikprintError


class _Writer(yaml.SafeDumper):
    # Our reader takes every value as text, so `7` and `no` need no quotes.
    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]


def as_plain(value: object) -> Any:
    if isinstance(value, Mapping):
        return {str(key): as_plain(item) for key, item in value.items()}
    return [as_plain(item) for item in value] if isinstance(value, list) else str(value)


def as_yaml(tree: Mapping[str, object]) -> str:
    """A line for each key, and for each entry of a list."""
    node = _Writer(io.StringIO(), default_flow_style=None, sort_keys=False).represent_data(
        as_plain(tree)
    )
    node.flow_style = False  # type: ignore[attr-defined]
    return str(yaml.serialize(node, Dumper=_Writer, allow_unicode=True, width=10**6))


def _comments(text: str, tokens: Sequence[Any], start: int, end: int) -> str:
    """Those between the values from `start` to `end`, each on a line of its own."""
    inside = [token for token in tokens if start <= token.start_mark.index < end]
    gaps = (text[one.end_mark.index : other.start_mark.index] for one, other in pairwise(inside))
    return "".join(f"{comment}\n" for gap in gaps for comment in re.findall(r"#.*", gap))


def _last(node: yaml.Node) -> int:
    """Where a value ends. A block's own mark is past the comments that follow it."""
    while isinstance(node, yaml.CollectionNode) and not node.flow_style:
        node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
    return int(node.end_mark.index)


def _spliced(text: str, changes: Mapping[str, object | None]) -> str:
    root: Any = yaml.compose(text, BaseLoader)
    tokens = list(yaml.scan(text, BaseLoader))
    left = dict(changes)
    for key, value in reversed(root.value):
        if (name := tidy_key(key.value)) in left:
            start, end, new = key.start_mark.index, _last(value), left.pop(name)
            lines = as_yaml({name: new}).rstrip() if new is not None else ""
            ending = "\n" if text[end - 1] == "\n" else ""
            text = text[:start] + _comments(text, tokens, start, end) + lines + ending + text[end:]
    added = {name: value for name, value in left.items() if value is not None}
    return f"{text.rstrip()}\n\n{as_yaml(added)}" if added else text


def with_changes(data: bytes, source: str, changes: Mapping[str, object | None]) -> bytes:
    """Each key of `changes` gets that value, and `None` removes it."""
    old = as_plain(read_tree(data, source, []))
    wanted = {
        key: as_plain(value) for key, value in (old | dict(changes)).items() if value is not None
    }
    if wanted == old:
        return data
    text = yaml_text(data, source).replace("\r\n", "\n")
    changed = {key: value for key, value in changes.items() if wanted.get(key) != old.get(key)}
    with suppress(PikprintError, yaml.YAMLError):
        result = _spliced(text, changed).encode()
        if as_plain(read_tree(result, source, [])) == wanted:
            return result
    # An alias led into what was changed, or the file is all in braces.
    comments = _comments(text, list(yaml.scan(text, BaseLoader)), 0, len(text) + 1)
    return (comments + as_yaml({"format": FORMAT} | wanted)).encode()
