"""A game is one module: with no other file touched, it gets all that PIK and Pi get."""

import json
import sys

import pytest
from paper import Paper, difference, printed

import pikprint
from pikprint import games
from pikprint.art.themes import THEMES
from pikprint.files.storage import MemoryStorage
from pikprint.studio.api import Studio
from pikprint.studio.caches import Uploads
from pikprint.studio.calls import Call

DOUBLES = """
from dataclasses import dataclass

from pikprint.cards import Card
from pikprint.content.pages import Paragraph, Rounds, ScoreSheet, Section
from pikprint.content.sides import Count
from pikprint.deck import values
from pikprint.deck.game import Game
from pikprint.deck.schema import DeckKeys, EntryKeys
from pikprint.engines.rules import Rules
from pikprint.reading.keys import list_of, required


@dataclass(frozen=True)
class DoublesRules(Rules):
    players: range = range(2, 4)


class Entry(EntryKeys):
    number = required(values.numbers(1, 20))

    def kinds(self):
        return (Card("number", number, "green") for number in self.number)


class Keys(DeckKeys):
    cards = required(list_of(Entry.value()))

    def game_rules(self):
        return DoublesRules()


class Doubles(Game):
    keys = Keys
    parts = ("rulebook", "scoresheet")

    def front(self, card):
        front = self.showing(card, Count(card.number))
        return front._replace(numeral=str(card.number), caption=f"twice is {2 * card.number}")

    def rulebook(self):
        return [Section("How to play", [Paragraph("Find the double.")], self.deck.cards[:2])]

    def score_sheet(self):
        return ScoreSheet("Count your pairs.", Rounds(self.deck.rules.players, ["Pairs"]))


GAME = Doubles
"""
DECK = "format: 1\ngame: doubles\ntitle: Doubles\ncards: [{number: 3-8}]\n"


@pytest.fixture
def deck(write, here, monkeypatch):
    write(DOUBLES, "doubles.py")
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(here)])
    yield write(DECK)
    sys.modules.pop("pikprint.games.doubles", None)


def test_its_cards_in_every_theme(deck):
    papers = [printed(deck, theme=theme, layout="shop") for theme in THEMES]
    for paper in papers:
        assert len(paper) == 12
        assert "twice is 14" in paper.text(8) and "Doubles" in paper.text(9)
    assert difference(papers[0].picture(0), papers[1].picture(0)) > 8


def test_its_rulebook_box_and_score_sheet(deck):
    made = pikprint.build(deck, pikprint.Options(parts="all"))
    texts = {file.part: Paper(file.data).text() for file in made.files}
    assert list(texts) == ["cards", "rulebook", "box", "band", "booklet", "scoresheet", "checklist"]
    assert "Find the double." in texts["rulebook"]
    assert "2–3 players" in texts["box"] and "6 cards" in texts["box"]
    assert "Count your pairs." in texts["scoresheet"] and texts["scoresheet"].count("Pairs") == 5


def test_its_preview_in_the_studio(deck):
    studio = Studio(MemoryStorage(), Uploads())
    opened = studio.handle(Call("POST", "open", {"name": deck}, DECK.encode())).body
    body = json.dumps({"deck": {"name": deck, "files": opened["files"]}}).encode()
    assert studio.handle(Call("POST", "preview", body=body)).body["image"].startswith("data:image")
    described = studio.handle(Call("POST", "deck", body=body)).body
    assert [card["name"] for card in described["cards"]] == [f"{n}:green" for n in range(3, 9)]
