"""What a spreadsheet takes from the computer's language."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel import Locale

# CLDR has no words for these. Languages not listed show the English ones.
TRUTH_WORDS = {
    "en": ("FALSE", "TRUE"),
    "de": ("FALSCH", "WAHR"),
    "es": ("FALSO", "VERDADERO"),
    "fr": ("FAUX", "VRAI"),
    "hu": ("HAMIS", "IGAZ"),
    "ru": ("ЛОЖЬ", "ИСТИНА"),
}


def truth_word(value: bool, language: str) -> str:
    return TRUTH_WORDS.get(locale_of(language).language, TRUTH_WORDS["en"])[value]


@lru_cache(maxsize=32)
def locale_of(language: str) -> Locale:
    from babel import Locale, UnknownLocaleError

    tag = language.replace("_", "-")
    try:
        return Locale.parse(tag, sep="-")
    except (ValueError, UnknownLocaleError):
        return locale_of(tag.rpartition("-")[0] or "en")


@lru_cache(maxsize=32)
def number_marks(language: str) -> tuple[str, str]:
    """The decimal mark, and the one between thousands."""
    from babel.numbers import get_decimal_symbol, get_group_symbol

    locale = locale_of(language)
    group = get_group_symbol(locale)
    # Spreadsheets use the ordinary no-break space, and more fonts have it.
    return get_decimal_symbol(locale), "\N{NO-BREAK SPACE}" if group.isspace() else group


def date_separator(language: str) -> str:
    found = re.search("[./-]", locale_of(language).date_formats["short"].pattern)
    return found[0] if found else "/"


def is_language(word: str, language: str) -> bool:
    """Whether it names one, in `language` or in English."""
    names = (name for code in {"en", language} for name in locale_of(code).languages.values())
    return word.casefold() in map(str.casefold, names)
