"""Print-and-cut card sheets and rulebooks for the maths games PIK and Pi."""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "1.2.0"

if TYPE_CHECKING:
    from pikprint.deck.deck import Deck
    from pikprint.kit.boxes import box
    from pikprint.kit.building import build
    from pikprint.kit.decks import verify
    from pikprint.kit.exporting import export
    from pikprint.kit.opening import load_deck
    from pikprint.kit.pictures import pictures
    from pikprint.kit.playing import simulate, solve
    from pikprint.kit.puzzles import worksheets
    from pikprint.kit.results import Build, File
    from pikprint.options import Options
    from pikprint.problems import PikprintError, Problem

__all__ = [
    "Build",
    "Deck",
    "File",
    "Options",
    "PikprintError",
    "Problem",
    "box",
    "build",
    "export",
    "load_deck",
    "pictures",
    "simulate",
    "solve",
    "verify",
    "worksheets",
]

_HOMES = {
    "deck.deck": ("Deck",),
    "kit.boxes": ("box",),
    "kit.building": ("build",),
    "kit.exporting": ("export",),
    "kit.puzzles": ("worksheets",),
    "kit.decks": ("verify",),
    "kit.opening": ("load_deck",),
    "kit.pictures": ("pictures",),
    "kit.playing": ("simulate", "solve"),
    "kit.results": ("Build", "File"),
    "options": ("Options",),
    "problems": ("PikprintError", "Problem"),
}


def __getattr__(name: str) -> object:
    # Imported on first use, so that `pikprint --help` loads none of it.
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"pikprint.{home}"), name)
    raise AttributeError(f"module 'pikprint' has no attribute {name!r}")
