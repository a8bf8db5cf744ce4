"""Messages in the page's language, with each option named as the page labels it."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from pikprint.kit.speaking import Speech
from pikprint.messages import Option
from pikprint.messages.catalogues import Translated
from pikprint.studio.labels import LABELS

_LIBRARYS_ERROR = re.compile(r"\s*:\s*\{error\}")
_CARD_IN_A_LIST = re.compile(r"(\d+):(red|yellow|green|blue)")
_CODE_POINTS = re.compile(r" \(U\+[0-9A-F]{4}[^)]*\)")
_KEYS = {
    "lang": "language",
    "layout": "sides",
    "flip": "sides",
    "only": "tool_replace",
    "mine": "tool_mine",
    "backs": "original_backs",
    "marks": "no_marks",
}


@cache
def _labels(code: str) -> dict[str, str]:
    return {key: Translated(code).label(key, words) for key, words in LABELS}


class PageWording(Translated):
    def __init__(self, speech: Speech) -> None:
        super().__init__(speech.code)
        self._speech = speech
        self.labels = _labels(speech.code)

    def name_of(self, kind: str, name: str) -> str:
        """A theme, ink or part that has no label yet shows its own name."""
        return self.labels.get(f"{kind}_{name.replace(' ', '_')}", name)

    def names_of(self, kind: str, names: Iterable[str]) -> dict[str, str]:
        return {name: self.name_of(kind, name) for name in names}

    def sums(self, signs: str) -> str:
        return self._speech.lang.sums(signs)

    def size(self, size: object) -> str:
        return self.format_field(size, "")

    def __call__(self, words: str) -> str:
        return super().__call__(getattr(words, "on_a_page", None) or words)

    def template(self, template: str, plural: str | None, count: object) -> str:
        """A library or the system gives its `error` only in English."""
        words = super().template(template, plural, count)
        return words if self.code == "en" else _LIBRARYS_ERROR.sub("", words)

    def format_field(self, value: Any, format_spec: str) -> str:
        words = _CODE_POINTS.sub("", super().format_field(value, format_spec))
        if card := _CARD_IN_A_LIST.fullmatch(words):
            return f"{card[1]} {self._speech.lang.spellings(card[2])[0]}"
        return words

    def option(self, option: Option) -> str:
        (name, value), labels = option, self.labels
        if name == "parts" and value:
            return ", ".join(f"`{self.name_of('part', part)}`" for part in value.split(","))
        if name == "backs":
            value = ""
        if name == "size":
            value = self.name_of("size", value)
        key = _KEYS.get(name, name)
        if chosen := labels.get(f"{key}_{value}") or labels.get(f"{key}_{value}_long"):
            return f"`{chosen}`"
        label = labels.get(key) or name.replace("_", " ")
        return f"`{label}: {value}`" if value else f"`{label}`"
