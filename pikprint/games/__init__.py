"""Each module or package here is a game. It has the game's name, and its class as `GAME`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from importlib import import_module
from pkgutil import iter_modules

from pikprint.deck.game import Game


class _Games(Mapping[str, type[Game]]):
    """A game is imported when it is first asked for."""

    def __getitem__(self, name: str) -> type[Game]:
        if name not in list(self):
            raise KeyError(name)
        game: type[Game] = import_module(f"{__name__}.{name}").GAME
        return game

    def __iter__(self) -> Iterator[str]:
        return (module.name for module in iter_modules(__path__))

    def __len__(self) -> int:
        return sum(1 for _ in self)


GAMES = _Games()
