"""The keys that every deck file has. Each game adds its own entries and rules."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from pikprint.cards import MOST_CARDS, Card, Fitting, FontFiles
from pikprint.colours import BLACK
from pikprint.content.suits import NO_SUIT, SUITS, Suit
from pikprint.deck import values
from pikprint.deck.template_keys import TEMPLATE
from pikprint.files.keys import Keys, by_name, list_of, optional, required, with_default
from pikprint.files.scalars import FLAG, SENTENCE, WORDS, between, parsed
from pikprint.layout.lengths import card_size
from pikprint.messages import quoted, tr
from pikprint.problems import Problem, place_of, refuse
from pikprint.rules import Rules

HAND = between(1, 12)
BACK_DESIGNS = ("new", "original")
PICTURE_FIELDS = ("image", "face", "back_image", "back_face")
SHARED_FIELDS = ("colour", "motif", "spare", "back", "back_text", *PICTURE_FIELDS)


class SuitKeys(Keys):
    shorthand = "background"

    background = optional(values.COLOUR)
    accent = optional(values.COLOUR)
    motif = optional(values.MOTIF)


class FontKeys(Keys):
    shorthand = "regular"

    regular = optional(values.FILE)
    bold = optional(values.FILE)
    italic = optional(values.FILE)
    bold_italic = optional(values.FILE)
    others = with_default(list_of(values.FILE), [])

    @property
    def files(self) -> FontFiles:
        return FontFiles(self.regular, self.bold, self.italic, self.bold_italic)


class _FittingKeys(Keys):
    fit = optional(values.FIT)
    turn = with_default(values.TURN, 0)
    face_bleed = optional(values.BLEED)

    def fitting(self, bleed: float | None) -> Fitting:
        """`bleed` is the deck's."""
        return Fitting(
            self.fit == "fill", self.turn, bleed if self.face_bleed is None else self.face_bleed
        )


class BackKeys(_FittingKeys):
    colour = optional(values.COLOUR)
    image = optional(values.PICTURE)
    hide_answers = with_default(FLAG, False)
    design = optional(values.one_of(*BACK_DESIGNS))


class YellowedKeys(Keys):
    shorthand = "paper"
    paper = required(values.COLOUR)
    ink = with_default(values.COLOUR, BLACK)


class BoxKeys(Keys):
    image = optional(values.PICTURE)
    fit = optional(values.one_of("whole", "drawing"))
    text = optional(SENTENCE)


class PictureKeys(_FittingKeys):
    image = optional(values.PATH)
    face = optional(values.PATH)


class OwnBackKeys(PictureKeys):
    shorthand = "title"
    title = with_default(WORDS, "")
    text = with_default(WORDS, "")
    blank = with_default(FLAG, False)

    def check(self) -> None:
        if self.blank and (self.title or self.text or self.image or self.face):
            raise refuse(
                tr("a blank back can have nothing on it"), tr("delete `blank`, or the rest")
            )


class ChosenPictureKeys(PictureKeys):
    """One entry under `pictures`: a picture for one card, in place of any that it had."""

    card = required(WORDS)
    copy = with_default(between(1, MOST_CARDS), 1)


class EntryKeys(PictureKeys):
    """One entry under `cards`."""

    count = with_default(between(0, MOST_CARDS), 1)
    spare = with_default(FLAG, False)
    back = optional(OwnBackKeys.value())
    fields = with_default(by_name(WORDS), {})

    def kinds(self) -> Iterator[Card]:
        """One of each card that the entry describes, or of each item that cards are made from."""
        raise NotImplementedError


class DeckKeys(Keys):
    standard_suits: ClassVar[Mapping[str, Suit]] = SUITS
    takes_spreadsheet: ClassVar[bool] = False
    """`cards` may name a spreadsheet in place of a list."""
    field_names: ClassVar[tuple[str, ...]] = ("number",)
    """What `fields_of` gives."""
    reads: ClassVar[tuple[str, ...]] = ()
    """Further columns of a spreadsheet that the game uses."""

    game = required(WORDS)
    title = optional(SENTENCE)
    series = optional(WORDS)
    language = optional(values.LANGUAGE)
    theme = optional(values.THEME)
    size = optional(parsed(card_size))
    estimated_size = optional(parsed(card_size))
    font = with_default(FontKeys.value(), FontKeys())
    fonts = with_default(by_name(FontKeys.value()), {})
    back = with_default(BackKeys.value(), BackKeys())
    text = with_default(values.OVERRIDES, {})
    colours = with_default(by_name(SuitKeys.value()), {})
    markup = with_default(values.MARKUP, "")
    icons = with_default(values.ICONS, {})
    illustrate = with_default(FLAG, False)
    drawings = with_default(FLAG, False)
    notation = with_default(FLAG, False)
    translations = with_default(list_of(values.TRANSLATION), [])
    template = optional(TEMPLATE)
    face_bleed = optional(values.BLEED)
    pictures = with_default(list_of(ChosenPictureKeys.value()), [])
    box = with_default(BoxKeys.value(), BoxKeys())
    yellowed = optional(YellowedKeys.value())
    credits = optional(SENTENCE)
    cards: Sequence[EntryKeys]

    @classmethod
    def suit_names(cls, given: list[str]) -> list[str]:
        return list(dict.fromkeys([*given, *cls.standard_suits]))

    def suits(self) -> dict[str, Suit]:
        """Each colour, with what the file leaves out taken from the standard one of its name."""
        standard = {**self.standard_suits, "dots": NO_SUIT}
        suits = {}
        for name in self.suit_names(list(self.colours)):
            keys = self.colours[name].given if name in self.colours else {}
            if name in standard:
                suits[name] = standard[name]._replace(**keys)
            elif "background" in keys:
                suits[name] = Suit(**keys)
            else:
                raise refuse(
                    tr("the colour {name} has no `background`", name=quoted(name)),
                    tr('add one, as in background: "#FBC9BC"'),
                    place_of(name),
                )
        return suits

    def game_rules(self) -> Rules:
        return Rules()

    def fields_of(self, card: Card, rules: Rules) -> dict[str, str]:
        """For templates and paths. Every game's cards also have `SHARED_FIELDS`."""
        return {"number": str(card.number)}

    def needed_entries(self) -> Sequence[EntryKeys]:
        """For a file with no `cards`: those that its rules call for."""
        return ()

    def named(self, cards: list[Card]) -> list[Card]:
        """For names that depend on the rest of the deck, or on a card's pictures."""
        return cards

    def dealt(
        self, listed: list[Card], rules: Rules, warnings: list[Problem]
    ) -> tuple[list[Card], Rules]:
        """For a game whose cards show several of those that are listed."""
        return listed, rules
