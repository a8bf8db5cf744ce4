"""What people type that YAML reads otherwise than they meant, found from the file's own lines."""

import re
from functools import cached_property

import yaml

from pikprint.messages import quoted, tr
from pikprint.problems import Place, Problem, Text, refuse

# Lines that YAML reads differently from how they look, most telling first.
_TRAPS = (
    (
        r":\s+#[0-9A-Fa-f]{3,6}\b",
        tr('a # starts a comment: put the colour in quotes, as "#FF0000"'),
    ),
    (
        r"^ *\xa0|^[^#]*:\xa0",
        tr("this line has a no-break space, as pasted text may: retype its spaces"),
    ),
    (r"^\s*\t", tr("this line is indented with a tab: use spaces")),
    (r'"[^"]*\\', tr("a \\ inside double quotes is special: write the path with / instead")),
    (
        r"[“”„‘’].*[:,#]|[:,#].*[“”„‘’]",
        tr('curly quotes do not count as quotes: use straight ones, "like this"'),
    ),
    (r"^[^{\"'#]*:\s[^{\"'#]*:(\s|$)", tr("put text that holds a colon in quotes")),
    (r":\s+[*&%@`]", tr("put text that starts with a symbol in quotes")),
    (r":\s+\{\w+\}", tr("put text that starts with a {{placeholder}} in quotes")),
    (r"^\s*(- )?\w+:[^\s/\\]", tr("put a space after the colon")),
    (r"^ \w+:", tr("this line starts with one space: delete it")),
    (r""":\s+'[^']*'\w""", tr('put text that holds an apostrophe in double quotes, "like this"')),
    (r':\s+"[^"]*"\w', tr("put text that holds double quotes in single ones, 'like this'")),
)
_OPEN_QUOTE = (r'^[^"#]*:\s+"[^"]*$', tr("the quote on this line is never closed"))


class YamlHints:
    def __init__(self, text: str, source: str, problems: list[Problem]) -> None:
        self.source = source
        self.problems = problems
        self.lines = text.splitlines()

    @cached_property
    def aliases(self) -> set[str]:
        return set(re.findall(r"\*([\w-]+)", "\n".join(self.lines)))

    def after(self, mark: yaml.Mark) -> str:
        line = self.lines[mark.line] if mark.line < len(self.lines) else ""
        return line[mark.column : mark.column + 80]

    def syntax_error(self, error: yaml.MarkedYAMLError) -> Exception:
        last = error.problem_mark.line if error.problem_mark else 0
        first = error.context_mark.line if error.context_mark else last
        message = tr("this is not valid YAML: {problem}", problem=error.problem)
        # An open quote swallows lines until the next one, so its fault shows only much later.
        suspects = [(trap, n) for trap in _TRAPS for n in (last, first, last - 1)]
        suspects += [(_OPEN_QUOTE, n) for n in range(last + 1)]
        for (pattern, hint), number in suspects:
            line = self.lines[number][:500] if 0 <= number < len(self.lines) else ""
            if not line.lstrip().startswith("#") and re.search(pattern, line):
                return refuse(message, hint, Place(self.source, number + 1))
        hint = tr("check the indentation, and that every quote and bracket is closed")
        if first != last:
            hint = tr("{hint}, from line {line} on", hint=hint, line=first + 1)
        return refuse(message, hint, Place(self.source, last + 1))

    def check_start(self, node: yaml.ScalarNode, place: Place) -> None:
        """YAML takes a first word that starts with ! or & for a tag or an anchor, and drops it."""
        if (start := self.after(node.start_mark)).startswith(("!", "&")):
            word = start.split()[0]
            if not (word.startswith("!!") or (word[0] == "&" and word[1:] in self.aliases)):
                message = tr(
                    "{word} is lost, because {sign} is special in YAML",
                    word=quoted(word),
                    sign=word[0],
                )
                self.problems.append(Problem(place, message, tr("put the text in quotes")))

    def check_end(self, node: yaml.ScalarNode, place: Place) -> None:
        """An open quote that ends at a later "#FF0000" swallows the lines between."""
        spans_lines = node.style == '"' and node.start_mark.line < node.end_mark.line
        if spans_lines and self.after(node.end_mark).startswith("#"):
            raise refuse(_OPEN_QUOTE[1], tr('end it with "'), place)

    def with_comment(self, node: yaml.Node, key: str, place: Place | None) -> Text | None:
        """`title: Class #3` is valid YAML, and silently loses its end. Gives what was meant."""
        if (
            isinstance(node, yaml.ScalarNode)
            and not node.style
            and "#" in self.after(node.end_mark)
        ):
            pattern = r"\s+(#\d\S*)" if node.value else r"\s+(#[0-9A-Fa-f]{3,6})\b"
            if node.value and key in ("title", "text"):
                pattern = r"\s+(#\w\S*( \S+)*)"
            if lost := re.match(pattern, self.after(node.end_mark)):
                whole = f"{node.value} {lost[1]}".strip()
                message = tr("{lost} is lost, because # starts a comment", lost=quoted(lost[1]))
                self.problems.append(
                    Problem(place, message, tr('put it in quotes: "{whole}"', whole=whole))
                )
                return Text(whole, place)
        return None
