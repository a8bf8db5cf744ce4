"""The parts of a build. A new one is a module with `make(job)`, and one line here."""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from pikprint.deck.deck import CustomRules, Deck

if TYPE_CHECKING:
    from pikprint.documents.job import Job, Printed


def _has_rules(deck: Deck) -> bool:
    return not isinstance(deck.rules, CustomRules) or bool(deck.rules.text)


class Part(NamedTuple):
    suits: Callable[[Deck], bool] = lambda deck: True
    needs: str = ""


_WRITTEN = Part(_has_rules, "a custom deck needs `text` under `rules`")
_PLAYED = Part(lambda deck: deck.game != "custom", "only PIK and Pi have one")

PARTS = {
    "cards": Part(),
    "rulebook": _WRITTEN,
    "box": Part(),
    "booklet": _WRITTEN,
    "scoresheet": _PLAYED,
    "checklist": Part(),
    "tokens": Part(lambda deck: deck.game == "pi", "only Pi is played with tokens"),
    "guide": _PLAYED,
}
DEFAULT_PARTS = ("cards", "rulebook", "box")


def make_part(name: str, job: Job) -> Printed:
    # Imported when wanted, so that a build pays only for the parts that it prints.
    make: Callable[[Job], Printed] = import_module(f"pikprint.documents.{name}").make
    return make(job)
