"""Everything that is printed, in each language. A new language is one YAML file here."""

from pikprint.languages.language import Language
from pikprint.languages.loading import load_language, read_language, shipped_languages

__all__ = ["Language", "load_language", "read_language", "shipped_languages"]
