"""Validates a tree with pydantic, and turns its errors into problems with lines and hints."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, Self, TypeVar

from pydantic import (
    BaseModel,
    ConfigDict,
    ModelWrapValidatorHandler,
    PlainValidator,
    ValidationError,
    ValidationInfo,
    model_validator,
)
from pydantic_core import ErrorDetails, InitErrorDetails

from pikprint.problems import PikprintError, Place, Problem, Text, quoted, refuse, suggest

Parsed = TypeVar("Parsed")


class Model(BaseModel):
    """Refuses unknown keys, naming the nearest known one."""

    # Only the model of the game in hand is worth the time it takes to build.
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="wrap")
    @classmethod
    def _hint_at_keys(cls, value: Any, handler: ModelWrapValidatorHandler[Self]) -> Self:
        try:
            return handler(cls.expand(value))
        except ValidationError as failure:
            errors = [cls._with_hint(error) for error in failure.errors()]
            raise ValidationError.from_exception_data(cls.__name__, errors) from None

    @classmethod
    def expand(cls, value: object) -> object:
        """Turn a shorthand into the mapping that it stands for."""
        return value

    @classmethod
    def _with_hint(cls, error: ErrorDetails) -> InitErrorDetails:
        kept = InitErrorDetails(type=error["type"], loc=error["loc"], input=error["input"])
        if error["type"] == "extra_forbidden":
            key = str(error["loc"][-1])
            hint = suggest(key, cls.model_fields)
            if error["input"] == "" and hint.startswith("choose"):
                hint = "text with a comma needs quotes, and a colon needs a space after it"
            kept.update(
                {
                    "type": "value_error",
                    "ctx": {"error": refuse(f"unknown key {quoted(key)}", hint)},
                }
            )
        elif "ctx" in error:
            kept["ctx"] = error["ctx"]
        return kept


def words(value: object) -> Text:
    """One value, where the file might hold a list or a mapping."""
    if not isinstance(value, str):
        raise refuse(
            "expected one value here, not a list or keys", "put text with brackets in quotes"
        )
    return value if isinstance(value, Text) else Text(value)


def unquoted(value: object) -> Text:
    """A word without the curly quotes that word processors put round it."""
    text = words(value)
    return Text(text.strip("“”„‘’«» "), text.place)


def sentence(value: object) -> Text:
    """Text without the curly quotes that an editor has made of the straight ones round it."""
    text = words(value)
    inner = re.fullmatch(r'[“„]([^“”„]*)[”“"]', text)
    return Text(inner[1], text.place) if inner else text


def parsed(parse: Callable[[Text], Parsed], shape: Any = str) -> PlainValidator:
    return PlainValidator(lambda value: parse(unquoted(value)), json_schema_input_type=shape)


def in_context(parse: Callable[[Any, Any], Parsed], shape: Any = str) -> PlainValidator:
    def validate(value: object, info: ValidationInfo) -> Parsed:
        return parse(value, info.context)

    return PlainValidator(validate, json_schema_input_type=shape)


def whole_number(text: str, least: int, most: int) -> int:
    if not re.fullmatch(r"[0-9]{1,9}(\.0)?", text) or not least <= int(float(text)) <= most:
        hint = f"write a whole number from {least} to {most:,}"
        raise refuse(
            f"{quoted(text)} cannot be used here" if text else "the value is missing", hint
        )
    return int(float(text))


def between(least: int, most: int) -> PlainValidator:
    return parsed(lambda text: whole_number(text, least, most), int | str)


def yes_or_no(text: str) -> bool:
    if text.casefold() not in ("true", "yes", "on", "1", "false", "no", "off", "0"):
        raise refuse(f"{quoted(text)} is neither yes nor no", "write `true` or `false`")
    return text.casefold() in ("true", "yes", "on", "1")


def place_in(tree: object, path: tuple[int | str, ...]) -> Place | None:
    """The line of the deepest part of `path` that the tree holds."""
    place: Place | None = getattr(tree, "place", None)
    for step in path:
        if isinstance(tree, dict) and step in tree:
            place = getattr(next(key for key in tree if key == step), "place", None) or place
            tree = tree[step]
        elif isinstance(tree, list) and isinstance(step, int):
            tree = tree[step]
            place = getattr(tree, "place", None) or place
    return place


def _problems(error: ErrorDetails, tree: object) -> Iterator[Problem]:
    place = place_in(tree, error["loc"])
    key = next((step for step in reversed(error["loc"]) if isinstance(step, str)), "")
    cause = error.get("ctx", {}).get("error")
    if isinstance(cause, PikprintError):
        yield from (replace(problem, place=problem.place or place) for problem in cause.problems)
    elif error["type"] == "missing":
        yield Problem(place, f"`{key}` is missing", f"add `{key}:` and its value")
    else:
        found = quoted(error["input"]) if error["input"] != "" else "nothing"
        if error["type"] == "list_type":
            yield Problem(place, f"`{key}` needs a list, not {found}", "start each entry with `- `")
        else:
            hint = "write them as {key: value}, or on indented lines, with a space after each colon"
            yield Problem(place, f"`{key}` needs keys with values, not {found}", hint)


AnyModel = TypeVar("AnyModel", bound=Model)


def validate(
    model: type[AnyModel], tree: object, problems: list[Problem], context: object = None
) -> AnyModel:
    """Raises every problem at once: those found here, and those already in `problems`."""
    try:
        result = model.model_validate(tree, context=context)
    except ValidationError as failure:
        problems += [problem for error in failure.errors() for problem in _problems(error, tree)]
        raise in_line_order(problems) from None
    if problems:
        raise in_line_order(problems)
    return result


def in_line_order(problems: list[Problem]) -> PikprintError:
    def order(problem: Problem) -> tuple[str, int]:
        return (problem.place.source, problem.place.line or 0) if problem.place else ("", 0)

    return PikprintError(sorted(problems, key=order))
