"""Sentences for the user, kept as data so that each front end can word them in its own way.

A template is English with `{placeholders}`. One such as `{--paper}` or `{--layout fold}` needs no
value: it names an option, which a terminal shows as a flag and a page by its label.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from itertools import groupby, islice
from string import Formatter
from typing import Any, NamedTuple

_MOST_READ = _MOST_RUNS = 200
_LONGEST_QUOTE = 60
_JOINERS = "\u200c\u200d"
"""Unseen, but part of a Persian word or an emoji."""


class Option(NamedTuple):
    """A field of `Options`, and perhaps a value for it."""

    name: str
    value: str = ""

    def __str__(self) -> str:
        return f"--{self.name.replace('_', '-')} {self.value}".rstrip()


class Message(str):
    """Reads as the finished sentence, and keeps what that was made from."""

    template: str
    plural: str | None
    """The template for any `count` but one."""
    values: Mapping[str, object]
    on_a_page: str | None = None
    """What to say in its place to someone who has no terminal."""


class Wording(Formatter):
    """Words messages in English, with options as flags. A front end overrides either."""

    def template(self, template: str, plural: str | None, count: object) -> str:
        return template if plural is None or count == 1 else plural

    def option(self, option: Option) -> str:
        return str(option)

    def fill(self, template: str, plural: str | None, values: Mapping[str, object]) -> str:
        return self.vformat(self.template(template, plural, values.get("count")), (), values)

    def finished(self, sentence: str) -> str:
        """The last touch to a sentence, once its values are in."""
        return sentence

    def __call__(self, words: str) -> str:
        """Words that are no `Message`, such as a user's own, stay as they are."""
        if not isinstance(words, Message):
            return words
        return self.finished(self.fill(words.template, words.plural, words.values))

    def reworded(self, words: str) -> str:
        """Still a `Message`, which can be worded in yet another way."""
        if not isinstance(words, Message):
            return words
        message = Message(self(words))
        vars(message).update(vars(words))
        return message

    def get_value(self, key: int | str, args: Sequence[Any], values: Mapping[str, Any]) -> Any:
        if str(key).startswith("--"):
            name, _, value = str(key).removeprefix("--").partition(" ")
            return Option(name.replace("-", "_"), value)
        return values[str(key)]

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, Option):
            return self.option(value)
        return self(value) if isinstance(value, Message) else format(value, format_spec)


def _message(template: str, plural: str | None, values: Mapping[str, object]) -> Message:
    message = Message(Wording().fill(template, plural, values))
    message.template, message.plural, message.values = template, plural, values
    return message


def tr(template: str, /, **values: object) -> Message:
    """A translatable message. A value may itself be a message or an `Option`."""
    return _message(template, None, values)


def trn(one: str, other: str, /, count: int, **values: object) -> Message:
    """A translatable message whose grammar follows `count`."""
    return _message(one, other, {"count": count, **values})


def template(words: str) -> str:
    """Marks a template for translators, where `tr` gets its values later."""
    return words


def label(key: str, words: str) -> tuple[str, str]:
    """Marks a page's words for translators. The key tells apart those that read alike."""
    return key, words


def by_front_end(in_a_terminal: Message, on_a_page: str) -> Message:
    in_a_terminal.on_a_page = on_a_page
    return in_a_terminal


def _joined(joint: str, items: Iterable[object]) -> object:
    return reduce(lambda first, second: tr(joint, first=first, second=second), items)


def listed(items: Iterable[object]) -> object:
    return _joined(template("{first}, {second}"), items)


def either(items: Iterable[object]) -> object:
    return _joined(template("{first} or {second}"), items)


def both(items: Iterable[object]) -> object:
    *others, last = items
    return tr("{first} and {second}", first=listed(others), second=last) if others else last


def abridged(items: Iterable[object], most: int = 12, ellipsis: str = "...") -> str:
    """The first few, with commas in every language."""
    shown = [str(item) for item in islice(items, most + 1)]
    return ", ".join(shown if len(shown) <= most else [*shown[:most], ellipsis])


def quoted(value: object) -> str:
    """A user's value, short and on one line."""
    words = " ".join(str(value)[:_MOST_READ].split())
    words = "".join(
        letter if letter.isprintable() or letter in _JOINERS else "?" for letter in words
    )
    if not words:
        return tr("an empty value")
    if len(words) > _LONGEST_QUOTE:
        words = f"{words[: _LONGEST_QUOTE - len('...')]}..."
    return f"`{words}`"


def runs(numbers: Iterable[int]) -> list[list[int]]:
    """In order, with those that follow each other together."""
    pairs = groupby(enumerate(sorted(set(numbers))), lambda pair: pair[1] - pair[0])
    return [[number for _, number in run] for _, run in pairs]


def in_runs(numbers: Iterable[int], prefix: str = "") -> str:
    """Such as `2, 3, 7-40`, or `B2, B3, B7-B40`."""
    named: list[str] = []
    for run in ([f"{prefix}{number}" for number in run] for run in runs(numbers)):
        named += run if len(run) <= 5 else [f"{run[0]}-{run[-1]}"]
    return abridged(named, _MOST_RUNS)
