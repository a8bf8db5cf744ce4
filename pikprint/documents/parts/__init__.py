"""The parts of a build. A new one is a module with `make(job)`, and one line here."""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from pikprint.games import Game
from pikprint.messages import tr

if TYPE_CHECKING:
    from pikprint.jobs.job import Job, Printed


class Part(NamedTuple):
    needs: str | None = None
    """Which of its own `parts` a game must have for this one."""
    hint: str = ""
    """For a game that has not."""

    def applies_to(self, game: Game) -> bool:
        return self.needs is None or self.needs in game.parts


_WRITTEN = Part("rulebook", tr("a custom deck needs `text` under `rules`"))
_ONLY_OURS = tr("only PIK and Pi have one")

PARTS = {
    "cards": Part(),
    "calls": Part("calls", tr("only bingo has calling cards")),
    "reminders": Part("reminders", _ONLY_OURS),
    "rulebook": _WRITTEN,
    "key": Part("key", tr("only a game from a list has a key")),
    "box": Part(),
    "band": Part(),
    "booklet": _WRITTEN,
    "scoresheet": Part("scoresheet", _ONLY_OURS),
    "checklist": Part(),
    "tokens": Part("tokens", tr("only Pi is played with tokens")),
    "guide": Part("guide", _ONLY_OURS),
    "rulecard": Part("rulecard", _ONLY_OURS),
    "slides": Part("slides", _ONLY_OURS),
    "drawsheet": Part(),
}
BEFOREHAND = "drawsheet"
"""It is printed before the deck has its pictures, so `all` leaves it out."""


def make_part(name: str, job: Job) -> Printed:
    # Imported when wanted, so that a build pays only for the parts that it prints.
    make: Callable[[Job], Printed] = import_module(f"{__name__}.{name}").make
    return make(job if name == "cards" else job._replace(press=job.press.on_plain_sheets))
