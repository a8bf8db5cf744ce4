"""The shipped languages, as a front end speaks them."""

from pikprint.languages.loading import load_language, shipped_languages
from pikprint.messages.tags import best_match
from pikprint.text.markup import plain

__all__ = ["Speech", "shipped_languages"]


class Speech:
    """One shipped language: the first of `wanted` that there is, else English."""

    def __init__(self, *wanted: str | None) -> None:
        self.code = best_match([tag for tag in wanted if tag], shipped_languages()) or "en"
        self.lang = load_language(self.code)

    def cards(self, count: int) -> str:
        return plain(self.lang("common.cards", count=count))

    def strings(self, *sections: str) -> dict[str, str]:
        """Unfilled, for a page that fills them in itself."""
        return {
            key: entry.forms["other"].replace("**", "")
            for key, entry in self.lang.entries.items()
            if key.partition(".")[0] in sections
        }
