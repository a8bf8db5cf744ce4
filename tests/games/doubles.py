"""A game with pages of its own, in the themes' own design."""

from dataclasses import dataclass

from pikprint.cards import Card
from pikprint.content.pages import Paragraph, Rounds, ScoreSheet, Section
from pikprint.content.sides import Count
from pikprint.deck import values
from pikprint.deck.schema import DeckKeys, EntryKeys
from pikprint.files.keys import list_of, required
from pikprint.games import Game
from pikprint.rules import Rules


@dataclass(frozen=True)
class DoublesRules(Rules):
    players: range = range(2, 4)


class Entry(EntryKeys):
    number = required(values.numbers(1, 20))

    def kinds(self):
        return (Card(str(number), "green", number=number) for number in self.number)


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
