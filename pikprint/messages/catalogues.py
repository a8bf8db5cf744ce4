"""Messages in the shipped languages, from the gettext catalogues beside this file."""

import gettext
import io
import os
from functools import cache
from importlib.resources import files
from typing import Any, cast

from pikprint.messages import Wording
from pikprint.messages.isolating import isolated
from pikprint.messages.tags import best_match

_RIGHT_TO_LEFT = ("ar",)


@cache
def _translations(code: str) -> gettext.NullTranslations:
    file = files(__package__) / f"{code}.po"
    if not file.is_file():
        return gettext.NullTranslations()
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = io.BytesIO()
    write_mo(compiled, read_po(io.BytesIO(file.read_bytes())))
    return gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))


@cache
def spoken(*tags: str | None) -> str:
    """The first of these languages that messages come in, else English."""
    names = (file.name for file in files(__package__).iterdir())
    codes = [name.removesuffix(".po") for name in names if name.endswith(".po")]
    return best_match(tags, ["en", *codes]) or "en"


def asked_language() -> str | None:
    """Programs get English unless they ask for another language."""
    return spoken(asked) if (asked := os.environ.get("PIKPRINT_LANG")) else None


class Translated(Wording):
    def __init__(self, code: str) -> None:
        self.code = code

    def template(self, template: str, plural: str | None, count: object) -> str:
        if self.code == "en":
            return super().template(template, plural, count)
        if plural is None:
            return _translations(self.code).gettext(template)
        return _translations(self.code).ngettext(template, plural, cast(int, count))

    def label(self, key: str, words: str) -> str:
        return _translations(self.code).pgettext(key, words)

    def finished(self, sentence: str) -> str:
        return isolated(sentence) if self.code in _RIGHT_TO_LEFT else sentence

    def _size(self, sides: tuple[float, ...]) -> str:
        from babel.units import format_unit

        numbers = " × ".join(self.format_field(side, "g") for side in sides)
        return format_unit(numbers, "length-millimeter", "short", locale=self.code)

    def format_field(self, value: Any, format_spec: str) -> str:
        if self.code != "en" and hasattr(value, "millimetres"):
            return self._size(value.millimetres)
        words = super().format_field(value, format_spec)
        if self.code == "en" or not isinstance(value, int | float):
            return words
        from babel.numbers import get_decimal_symbol, get_group_symbol

        marks = {",": get_group_symbol(self.code), ".": get_decimal_symbol(self.code)}
        return words.translate(str.maketrans(marks))
