"""A deck with the games, themes and languages that pikprint has."""

from __future__ import annotations

from pikprint.art.motifs import MOTIFS
from pikprint.art.themes import THEMES
from pikprint.deck.deck import Deck
from pikprint.deck.game import Game
from pikprint.deck.loading import Choices, read_deck
from pikprint.games import GAMES
from pikprint.languages.language import Language
from pikprint.languages.loading import load_language
from pikprint.problems import at, option
from pikprint.reading.folders import Folder


def parse_deck(data: bytes, source: str, folder: Folder) -> Deck:
    return read_deck(data, source, folder, Choices(GAMES, THEMES, MOTIFS))


def language_for(deck: Deck | None, name: str | None) -> Language:
    with at(option("lang")):
        chosen = load_language(name) if name else deck and deck.language
    return (chosen or load_language("en")).overridden(deck.text if deck else {})


def game_for(deck: Deck, lang: str | None = None) -> Game:
    return GAMES[deck.game](deck, language_for(deck, lang))
