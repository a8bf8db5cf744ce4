"""The page's JSON as dataclasses, checked against their annotations."""

import json
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

Parsed = TypeVar("Parsed")
_hints = cache(lambda kind: get_type_hints(kind, include_extras=True))


class Malformed(Exception):
    """Our own page never sends this."""


def _require(condition: object) -> None:
    if not condition:
        raise Malformed


def _checked(kind: Any, value: Any) -> Any:
    """`Annotated[int, least, most]` limits a number. The only union is `Kind | None`."""
    origin, inner = get_origin(kind), get_args(kind)
    if origin is Annotated:
        _require(inner[1] <= _checked(inner[0], value) <= inner[2])
    elif origin in (Union, UnionType):
        return None if value is None else _checked(inner[0], value)
    elif origin is Literal:
        _require(value in inner)
    elif origin is list:
        return [_checked(inner[0], one) for one in _checked(list, value)]
    elif origin is tuple:
        _require(len(_checked(list, value)) == len(inner))
        return tuple(map(_checked, inner, value))
    elif origin is dict:
        pairs = _checked(dict, value).items()
        return {_checked(inner[0], key): _checked(inner[1], one) for key, one in pairs}
    elif isinstance(kind, type) and is_dataclass(kind):
        needed = {one.name for one in fields(kind) if one.default is one.default_factory is MISSING}
        _require(needed <= set(_checked(dict, value)) <= set(_hints(kind)))
        return kind(**{key: _checked(_hints(kind)[key], one) for key, one in value.items()})
    else:
        _require(type(value) in ((int, float) if kind is float else (kind,)))
    return value


def parse(kind: type[Parsed], data: bytes) -> Parsed:
    try:
        value = json.loads(data)
    except (ValueError, RecursionError):
        raise Malformed from None
    parsed: Parsed = _checked(kind, value)
    return parsed
