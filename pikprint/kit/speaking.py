"""The shipped languages, as a front end speaks them."""

from __future__ import annotations

from pikprint.kit.opening import load_deck
from pikprint.languages.loading import load_language, shipped_languages
from pikprint.messages import template
from pikprint.problems import at, choose, option
from pikprint.text.markup import plain


class Speech:
    """One shipped language: the first of `wanted` that there is, else English."""

    def __init__(self, *wanted: str | None) -> None:
        codes = (tag.partition("-")[0].lower() for tag in wanted if tag)
        self.code = next((code for code in codes if code in shipped_languages()), "en")
        self.lang = load_language(self.code)

    def __call__(self, key: str, **values: object) -> str:
        return plain(self.lang(key, **values))

    def strings(self, *sections: str) -> dict[str, str]:
        """Unfilled, for a page that fills them in itself."""
        return {
            key: entry.forms["other"].replace("**", "")
            for key, entry in self.lang.entries.items()
            if key.partition(".")[0] in sections
        }

    @property
    def rtl(self) -> bool:
        return self.lang.rtl

    def deck_label(self, name: str) -> str:
        deck = load_deck(name)
        return f"{deck.title_in(self.lang)} ({self('common.cards', count=len(deck.cards))})"


def shipped_language(typed: str) -> str:
    """For a front end whose users may name a language, but never a file."""
    with at(option("lang")):
        return choose(typed, shipped_languages(), template("{word} is not a known language"))
