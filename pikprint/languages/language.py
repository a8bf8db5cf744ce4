"""A language's strings, plural forms, lists and school notation."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from pikprint.cards import FontFiles
from pikprint.messages import runs, trn
from pikprint.problems import Place, Problem, Text
from pikprint.text.markup import BOLD_OFF, BOLD_ON

NEVER_PRINTED = "lists."
"""The words that a card list may use."""
_DECIMAL = re.compile(r"(?<![\d.])(\d+)\.(?=\d+(?!\.?\d))")
"""Not a date such as 1.2.2030."""
PLACEHOLDER = re.compile(r"\{(\w+)\}")

if TYPE_CHECKING:
    from babel import Locale


@cache
def locale_of(code: str) -> Locale:
    # Babel is slow to load, and cards in English need nothing of it.
    from babel import Locale

    return Locale.parse(code, sep="-")


def _plural_form(code: str, count: int) -> str:
    if code == "en":
        return "one" if count == 1 else "other"
    return str(locale_of(code).plural_form(count))


class Phrase(NamedTuple):
    """One string, by plural form. `code` is set where it was borrowed from another language."""

    forms: Mapping[str, Text]
    code: str | None = None

    @property
    def placeholders(self) -> set[str]:
        return {name for form in self.forms.values() for name in PLACEHOLDER.findall(form)}


@dataclass(frozen=True)
class Language:
    code: str
    name: str
    entries: Mapping[str, Phrase]
    source: str = ""
    font: FontFiles = field(default_factory=FontFiles)
    rtl: bool = False
    """It is written from right to left."""
    asked: set[str] = field(default_factory=set, compare=False, repr=False)
    """The keys that have been filled in so far."""

    @property
    def warnings(self) -> tuple[Problem, ...]:
        """About the strings that have been printed, and so not about those added since the file."""
        missing = [
            key
            for key, entry in self.entries.items()
            if entry.code == "en" and key in self.asked and not key.startswith(NEVER_PRINTED)
        ]
        if not missing or self.locale.language == "en":
            return ()
        message = trn(
            "English stands in for {count:,} missing string",
            "English stands in for {count:,} missing strings",
            len(missing),
        )
        return (Problem(Place(self.source), message, ", ".join(missing)),)

    @property
    def locale(self) -> Locale:
        return locale_of(self.code)

    def __call__(self, key: str, **values: object) -> str:
        """The string for `key`, filled in. It is a `Text`, which knows its line."""
        self.asked.add(key)
        entry = self.entries[key]
        form = entry.forms["other"]
        if isinstance(count := values.get("count"), int):
            form = entry.forms.get(_plural_form(entry.code or self.code, count), form)
        marked = re.sub(r"\*\*(.+?)\*\*", rf"{BOLD_ON}\1{BOLD_OFF}", form, flags=re.DOTALL)
        return Text(PLACEHOLDER.sub(lambda name: str(values[name[1]]), marked), form.place)

    def spellings(self, name: str) -> list[str]:
        """The words for a colour or a card in a list, the usual one first."""
        key = f"lists.{name}"
        return (
            [word.strip() for word in re.split("[,،]", self(key))]
            if key in self.entries
            else [name]
        )

    def overridden(self, entries: Mapping[str, Phrase]) -> Language:
        """A copy for one build."""
        return replace(self, entries={**self.entries, **entries}, asked=set())

    @property
    def comma(self) -> str:
        """With its space. Languages in Arabic script have their own."""
        return (
            "، "
            if re.search("[\u0620-\u06ff]", self.entries["sheet.backs"].forms["other"])
            else ", "
        )

    def all_of(self, items: Iterable[object]) -> str:
        from babel.lists import format_list

        return format_list([str(item) for item in items], locale=self.locale)

    def any_of(self, items: Iterable[object]) -> str:
        from babel.lists import format_list

        return format_list([str(item) for item in items], "or", locale=self.locale)

    def runs(self, numbers: Iterable[int]) -> str:
        """Such as "1–10 and 12–17"."""
        parts = []
        for run in ([str(number) for number in run] for run in runs(numbers)):
            parts += [f"{run[0]}–{run[-1]}"] if len(run) > 2 else run
        return self.all_of(parts)

    @property
    def decimal_mark(self) -> str:
        return "." if self.code == "en" else str(self.locale.number_symbols["latn"]["decimal"])

    def decimal(self, value: float) -> str:
        return f"{round(value, 2):g}".replace(".", self.decimal_mark)

    def sums(self, calculation: object) -> str:
        """A calculation in the signs that the country's schools use."""
        signs = {ord("×"): self("notation.times"), ord("÷"): self("notation.divide")}
        return str(calculation).translate(signs)

    def notation(self, words: str) -> str:
        """A user's text with the schools' signs, and their mark in each decimal."""
        return _DECIMAL.sub(rf"\1{self.decimal_mark}", self.sums(words))

    @property
    def signs(self) -> list[str]:
        return [self.sums(sign) for sign in "+−×÷"]
