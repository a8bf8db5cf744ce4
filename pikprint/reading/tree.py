"""YAML to dicts, lists and strings that know their lines.

Every value stays a string, so `no`, `010` and `12:3` mean what they look like.
"""

from __future__ import annotations

import re
import unicodedata

import yaml

from pikprint.problems import Place, Problem, Text, quoted, refuse
from pikprint.reading.files import MOST_TEXT, too_large

MOST_LEVELS = 20
MOST_NODES = 200_000
FORMAT = 1

# Lines that YAML reads differently from how they look, most telling first.
_TRAPS = (
    (r":\s+#[0-9A-Fa-f]{3,6}\b", 'a # starts a comment: put the colour in quotes, as "#FF0000"'),
    (
        r"^ *\xa0|^[^#]*:\xa0",
        "this line has a no-break space, as pasted text may: retype its spaces",
    ),
    (r"^\s*\t", "this line is indented with a tab: use spaces"),
    (r'"[^"]*\\', "a \\ inside double quotes is special: write the path with / instead"),
    (
        r"[“”„‘’].*[:,#]|[:,#].*[“”„‘’]",
        'curly quotes do not count as quotes: use straight ones, "like this"',
    ),
    (r"^[^{\"'#]*:\s[^{\"'#]*:(\s|$)", "put text that holds a colon in quotes"),
    (r":\s+[*&%@`]", "put text that starts with a symbol in quotes"),
    (r":\s+\{\w+\}", "put text that starts with a {placeholder} in quotes"),
    (r"^\s*(- )?\w+:[^\s/\\]", "put a space after the colon"),
    (r"^ \w+:", "this line starts with one space: delete it"),
    (r""":\s+'[^']*'\w""", 'put text that holds an apostrophe in double quotes, "like this"'),
    (r':\s+"[^"]*"\w', "put text that holds double quotes in single ones, 'like this'"),
)
_OPEN_QUOTE = (r'^[^"#]*:\s+"[^"]*$', "the quote on this line is never closed")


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
        # Only for hints. Without its zero bytes, UTF-16 keeps its lines and punctuation.
        self.lines = data.replace(b"\0", b"").decode(errors="replace").split("\n")
        self.aliases = set(re.findall(r"\*([\w-]+)", "\n".join(self.lines)))

    def syntax_error(self, error: yaml.MarkedYAMLError) -> Exception:
        last = error.problem_mark.line if error.problem_mark else 0
        first = error.context_mark.line if error.context_mark else last
        message = f"this is not valid YAML: {error.problem}"
        if "nesting depth" in message:
            return self.too_deep(Place(self.source, last + 1))
        # An open quote swallows lines until the next one, so its fault shows only much later.
        suspects = [(trap, n) for trap in _TRAPS for n in (last, first, last - 1)]
        suspects += [(_OPEN_QUOTE, n) for n in range(last + 1)]
        for (pattern, hint), number in suspects:
            line = self.lines[number][:500] if 0 <= number < len(self.lines) else ""
            if not line.lstrip().startswith("#") and re.search(pattern, line):
                return refuse(message, hint, Place(self.source, number + 1))
        hint = "check the indentation, and that every quote and bracket is closed"
        if first != last:
            hint += f", from line {first + 1} on"
        return refuse(message, hint, Place(self.source, last + 1))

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
            self.check_start(node, place)
            self.check_end(node, place)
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
                table[Text(name, key.place)] = self.with_comment(value_node, key) or value
                lines[name] = key_node.start_mark.line + 1
        table.update({key: value for key, value in merged.items() if key not in table})
        return table

    def check_start(self, node: yaml.ScalarNode, place: Place) -> None:
        """YAML takes a first word that starts with ! or & for a tag or an anchor, and drops it."""
        row, column = node.start_mark.line, node.start_mark.column
        line = self.lines[row] if row < len(self.lines) else ""
        if line[column : column + 1] in ("!", "&") and not node.style:
            word = line[column : column + 80].split()[0]
            if not (word.startswith("!!") or (word[0] == "&" and word[1:] in self.aliases)):
                message = f"{quoted(word)} is lost, because {word[0]} is special in YAML"
                self.problems.append(Problem(place, message, "put the text in quotes"))

    def check_end(self, node: yaml.ScalarNode, place: Place) -> None:
        """An open quote that ends at a later "#FF0000" swallows the lines between."""
        row, column = node.end_mark.line, node.end_mark.column
        spans_lines = node.style == '"' and node.start_mark.line < row < len(self.lines)
        if spans_lines and self.lines[row][column : column + 1] == "#":
            raise refuse(_OPEN_QUOTE[1], 'end it with "', place)

    def with_comment(self, node: yaml.Node, key: Text) -> Text | None:
        """`title: Class #3` is valid YAML, and silently loses its end. Gives what was meant."""
        if (
            isinstance(node, yaml.ScalarNode)
            and not node.style
            and node.end_mark.line < len(self.lines)
        ):
            start = node.end_mark.column
            rest = self.lines[node.end_mark.line][start : start + 80]
            pattern = r"\s+(#\d\S*)" if node.value else r"\s+(#[0-9A-Fa-f]{3,6})\b"
            if node.value and tidy_key(key) in ("title", "text"):
                pattern = r"\s+(#\w\S*( \S+)*)"
            if lost := re.match(pattern, rest):
                whole = f"{node.value} {lost[1]}".strip()
                message = f"{quoted(lost[1])} is lost, because # starts a comment"
                self.problems.append(Problem(key.place, message, f'put it in quotes: "{whole}"'))
                return Text(whole, key.place)
        return None


def read_tree(data: bytes, source: str, problems: list[Problem]) -> Table:
    """Problems that leave the rest of the file readable are added to `problems`."""
    if len(data) > MOST_TEXT:
        raise too_large(source, MOST_TEXT)
    reader = _Reader(data, source, problems)
    try:
        node = yaml.compose(data, yaml.CBaseLoader)
    except yaml.MarkedYAMLError as error:
        raise reader.syntax_error(error) from None
    except yaml.reader.ReaderError as error:
        place = Place(source, data.count(b"\n", 0, error.position) + 1)
        message = f"the file is not plain UTF-8 text ({error.reason})"
        raise refuse(message, "save it as plain text with the encoding UTF-8", place) from None
    tree = reader.value(node, 1) if node else None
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
