"""The keys of a deck whose `cards` are a list of words and pictures, or a spreadsheet of them."""

from collections.abc import Iterator
from typing import ClassVar

from pikprint.cards import Card
from pikprint.colours import Colour
from pikprint.content.suits import Suit
from pikprint.deck import values
from pikprint.deck.schema import DeckKeys, EntryKeys
from pikprint.files.keys import list_of, optional, required, with_default
from pikprint.files.scalars import WORDS
from pikprint.messages import tr
from pikprint.problems import refuse
from pikprint.rules import Rules


class ItemKeys(EntryKeys):
    other_names: ClassVar = dict.fromkeys(["front", "question", "word", "name"], "title") | {
        "answer": "back",
        "picture": "image",
    }

    title = with_default(WORDS, "")
    text = with_default(WORDS, "")
    number = with_default(WORDS, "")
    colour = with_default(values.ANY_COLOUR, "blue")

    family = optional(WORDS)

    def check(self) -> None:
        if self.family:
            self.fields = {**self.fields, "family": self.family}
        words = self.title or self.text or self.number
        if not (words or self.image or self.face or self.fields or self.back):
            raise refuse(
                tr("this card is empty"), tr("give it a title, text, number, image or face")
            )

    def kinds(self) -> Iterator[Card]:
        colour = str(self.colour)
        yield Card(colour=colour, title=self.title, text=self.text, numeral=self.number)


class ListKeys(DeckKeys):
    takes_spreadsheet = True
    field_names = ("title", "text", "number")

    cards: list[ItemKeys] = required(list_of(ItemKeys.value()))

    def suits(self) -> dict[str, Suit]:
        own = (entry.colour for entry in self.cards if isinstance(entry.colour, Colour))
        return super().suits() | {str(colour): Suit(colour) for colour in own}

    def fields_of(self, card: Card, rules: Rules) -> dict[str, str]:
        return {
            "title": card.title,
            "text": card.text,
            "number": card.numeral,
            "colour": card.colour,
        }
