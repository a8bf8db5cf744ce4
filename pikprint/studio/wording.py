"""Messages in the page's language, with each option named as the page labels it."""

from pikprint.kit.speaking import Speech
from pikprint.messages import Option
from pikprint.messages.catalogues import Translated

_LABELS = {
    "lang": "language",
    "layout": "sides",
    "flip": "sides",
    "only": "replace",
    "backs": "original_backs",
    "marks": "no_marks",
}


class PageWording(Translated):
    def __init__(self, speech: Speech) -> None:
        super().__init__(speech.code)
        self._strings = speech.strings("studio")

    def __call__(self, words: str) -> str:
        return super().__call__(getattr(words, "on_a_page", None) or words)

    def _label(self, *keys: str) -> str | None:
        return next(
            (self._strings[f"studio.{key}"] for key in keys if f"studio.{key}" in self._strings),
            None,
        )

    def option(self, option: Option) -> str:
        name, value = option
        if name == "parts" and value:
            return ", ".join(
                f"`{self._label(f'part_{part}') or part}`" for part in value.split(",")
            )
        if name == "backs":
            value = ""
        if name == "size":
            value = self._label(f"size_{value}") or value
        key = _LABELS.get(name, name)
        if chosen := self._label(f"{key}_{value}", f"{key}_{value}_long"):
            return f"`{chosen}`"
        label = self._label(key) or name.replace("_", " ")
        return f"`{label}: {value}`" if value else f"`{label}`"
