"""Everything that is printed, in each language. A new language is one YAML file here."""

from pikprint.languages.language import BOLD_OFF, BOLD_ON, Language, plain
from pikprint.languages.loading import load_language, read_language, shipped_languages

__all__ = [
    "BOLD_OFF",
    "BOLD_ON",
    "Language",
    "load_language",
    "plain",
    "read_language",
    "shipped_languages",
]
