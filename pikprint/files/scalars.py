"""Single values in a file, as people type them."""

import re
from collections.abc import Callable

from pikprint.files.keys import Parsed, Value, json_types
from pikprint.messages import quoted, tr
from pikprint.problems import Text, refuse, unusable


def words(value: object) -> Text:
    """One value, where the file might hold a list or a mapping."""
    if not isinstance(value, str):
        raise refuse(
            tr("expected one value here, not a list or keys"),
            tr("put text with brackets in quotes"),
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


def parsed(parse: Callable[[Text], Parsed], *types: str) -> Value[Parsed]:
    """One word, which an editor may also see as one of the JSON `types`."""
    return Value(lambda value, _: parse(unquoted(value)), json_types("string", *types))


def whole_number(text: str, least: int, most: int) -> int:
    if not re.fullmatch(r"\d{1,9}(\.0)?", text) or not least <= int(float(text)) <= most:
        hint = tr("write a whole number from {least} to {most:,}", least=least, most=most)
        raise unusable(text, hint) if text else refuse(tr("the value is missing"), hint)
    return int(float(text))


def between(least: int, most: int) -> Value[int]:
    return parsed(lambda text: whole_number(text, least, most), "integer")


def _yes_or_no(text: str) -> bool:
    if text.casefold() not in ("true", "yes", "on", "1", "false", "no", "off", "0"):
        message = tr("{value} is neither yes nor no", value=quoted(text))
        raise refuse(message, tr("write `true` or `false`"))
    return text.casefold() in ("true", "yes", "on", "1")


FLAG = parsed(_yes_or_no, "boolean")
WORDS = Value[str](lambda value, _: words(value), json_types("string", "number", "boolean"))
SENTENCE = Value[str](lambda value, _: sentence(value), WORDS.schema)
