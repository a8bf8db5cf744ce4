"""The keys that a file may have, read from its tree with every problem placed on its line.

A class of `Keys` lists them. Each has a `Value`, which parses it and describes it to editors.
A validation library would take a quarter of a build's time to import.
"""

from collections.abc import Callable, Iterable
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar, cast

from pikprint.messages import either, quoted, tr
from pikprint.problems import (
    PikprintError,
    Place,
    Problem,
    Text,
    at,
    choose_from,
    did_you_mean,
    place_of,
    refuse,
)

Parsed = TypeVar("Parsed")
Schema = dict[str, Any]

_REQUIRED = object()


class Value(NamedTuple, Generic[Parsed]):
    """`parse` is given the value, and the context that the file is read in."""

    parse: Callable[[Any, Any], Parsed]
    schema: Schema
    default: object = _REQUIRED
    """As a key's value, where a file leaves the key out."""


def required(value: Value[Parsed]) -> Parsed:
    return cast(Parsed, value)


def optional(value: Value[Parsed]) -> Parsed | None:
    return with_default(value, None)


def with_default(value: Value[Parsed], default: object) -> Parsed:
    return cast(Parsed, value._replace(default=default))


def json_types(*names: str) -> Schema:
    return {"type": list(names)}


class Keys:
    """Each attribute made by `required`, `optional` or `with_default` is a key."""

    known: ClassVar[dict[str, Value[Any]]] = {}
    shorthand: ClassVar[str | None] = None
    """The key that one bare value stands for."""
    other_names: ClassVar[dict[str, str]] = {}
    """What people call a key when they do not know its name, for the hint."""

    def __init_subclass__(cls) -> None:
        own = {name: key for name, key in vars(cls).items() if isinstance(key, Value)}
        cls.known = cls.known | own

    def __init__(self, **given: Any) -> None:
        self.given = given
        vars(self).update({name: key.default for name, key in self.known.items()} | given)

    def check(self) -> None:
        """Refuse keys that do not go together."""

    def one_of(self, *keys: str) -> str:
        """The one of these that is given."""
        given = [key for key in keys if key in self.given]
        if len(given) != 1:
            message = tr("this entry needs either {keys}", keys=either(f"`{key}`" for key in keys))
            raise refuse(message, tr("give exactly one of them"))
        return given[0]

    @classmethod
    def read(cls, tree: object, context: object = None) -> Self:
        if cls.shorthand and isinstance(tree, str):
            tree = {Text(cls.shorthand, place_of(tree)): tree}
        table = _table(tree)
        problems: list[Problem] = []
        given = {}
        for key, value in table.items():
            with at(place_of(key), problems):
                if key not in cls.known:
                    raise cls._unknown(key, value)
                given[str(key)] = cls.known[key].parse(value, context)
        for key, known in cls.known.items():
            if known.default is _REQUIRED and key not in table:
                message = tr("`{key}` is missing", key=key)
                hint = tr("add `{key}:` and its value", key=key)
                problems.append(Problem(getattr(table, "place", None), message, hint))
        if problems:
            raise PikprintError(problems)
        keys = cls(**given)
        keys.check()
        return keys

    @classmethod
    def _unknown(cls, key: str, value: object) -> Exception:
        hint = did_you_mean(cls.other_names.get(key, key), cls.known) or (
            tr("text with a comma needs quotes, and a colon needs a space after it")
            if value == ""
            else choose_from(cls.known)
        )
        return refuse(tr("unknown key {key}", key=quoted(key)), hint)

    @classmethod
    def value(cls) -> Value[Self]:
        """For keys that stand under another key."""
        schema: Schema = {
            "type": ["object", "string", "number"] if cls.shorthand else "object",
            "properties": {name: key.schema for name, key in cls.known.items()},
            "required": [name for name, key in cls.known.items() if key.default is _REQUIRED],
            "additionalProperties": False,
        }
        return Value(cls.read, schema)


def _shown(value: object) -> str:
    return quoted(value) if value != "" else tr("nothing")


def _table(value: object) -> dict[str, object]:
    if not isinstance(value, dict):
        raise refuse(
            tr("expected keys with values here, not {value}", value=_shown(value)),
            tr("write them as {{key: value}}, or on indented lines, with a space after each colon"),
        )
    return value


def _each(
    value: Value[Parsed], placed: Iterable[tuple[Place | None, object]], context: object
) -> list[Parsed]:
    problems: list[Problem] = []
    parsed = []
    for place, item in placed:
        with at(place, problems):
            parsed.append(value.parse(item, context))
    if problems:
        raise PikprintError(problems)
    return parsed


def list_of(value: Value[Parsed]) -> Value[list[Parsed]]:
    def parse(items: object, context: object) -> list[Parsed]:
        if not isinstance(items, list):
            message = tr("expected a list here, not {value}", value=_shown(items))
            raise refuse(message, tr("start each entry with `- `"))
        return _each(value, ((getattr(item, "place", None), item) for item in items), context)

    return Value(parse, {"type": "array", "items": value.schema})


def by_name(value: Value[Parsed]) -> Value[dict[str, Parsed]]:
    """Keys of the user's choosing."""

    def parse(tree: object, context: object) -> dict[str, Parsed]:
        table = _table(tree)
        placed = ((place_of(name), item) for name, item in table.items())
        return dict(zip(table, _each(value, placed, context), strict=True))

    return Value(parse, {"type": "object", "additionalProperties": value.schema})


def in_line_order(problems: Iterable[Problem]) -> PikprintError:
    def order(problem: Problem) -> tuple[str, int]:
        return (problem.place.source, problem.place.line or 0) if problem.place else ("", 0)

    return PikprintError(sorted(problems, key=order))


AnyKeys = TypeVar("AnyKeys", bound=Keys)


def validate(
    keys: type[AnyKeys], tree: object, problems: list[Problem], context: object = None
) -> AnyKeys:
    """Raises every problem at once: those found here, and those already in `problems`."""
    with at(getattr(tree, "place", None), problems):
        result = keys.read(tree, context)
    if problems:
        raise in_line_order(problems)
    return result
