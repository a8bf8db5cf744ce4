"""A deck as a person chooses from it: its parts, colours and cards, with their pictures."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, groupby, repeat
from typing import NamedTuple

from pikprint.cards import Asset, Card, Fitting
from pikprint.colours import NIGHT
from pikprint.deck.schema import SHARED_FIELDS
from pikprint.documents.parts import PARTS
from pikprint.games import GAMES
from pikprint.kit.editing import EditedDeck
from pikprint.kit.previews import Thumbnails, thumbnails
from pikprint.kit.speaking import Speech
from pikprint.kit.steps import Progress
from pikprint.options import Options
from pikprint.piles.pile import exact_names
from pikprint.problems import PikprintError
from pikprint.text.markup import plain

_ROW_KEYS = ("title", "text", "number", "colour", "spare")


class SuitView(NamedTuple):
    name: str
    label: str
    background: str
    motif: str
    """Empty for the user's own picture."""


class CardView(NamedTuple):
    name: str
    """What a list must say to get just this card."""
    label: str
    image: bytes | None
    own: bool
    """It has a picture of the user's."""
    names: Sequence[str] = ()
    """What a picture's file might be called for it, the most exact first."""


class DeckView(NamedTuple):
    title: str
    """Before any edit."""
    game: str
    parts: list[str]
    per_sheet: int
    back: CardView
    back_colour: str
    suits: list[SuitView]
    cards: list[CardView]
    settings: dict[str, str | None]
    rows: list[dict[str, object]] | None
    """The cards as entries to edit, where they are the user's own words."""


def _filled(keys: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in keys.items() if value}


def _picture_keys(fields: Mapping[str, str], prefix: str, fitting: Fitting) -> dict[str, object]:
    return {
        "image": fields.get(f"{prefix}image"),
        "face": fields.get(f"{prefix}face"),
        "fit": "fill" if fitting.fill else None,
        "turn": str(fitting.turn) if fitting.turn else None,
        "face_bleed": None if fitting.bleed is None else f"{fitting.bleed:g}",
    }


def _row(card: Card, count: int) -> dict[str, object]:
    fields = dict(card.fields)
    row: dict[str, object] = {key: fields.pop(key, None) for key in _ROW_KEYS}
    row |= _picture_keys(fields, "", card.fitting)
    if back := card.back:
        keys = {"title": back.title, "text": back.text}
        row["back"] = _filled(keys | _picture_keys(fields, "back_", back.fitting)) or {
            "blank": "true"
        }
    row["fields"] = {name: value for name, value in fields.items() if name not in SHARED_FIELDS}
    row["count"] = str(count) if count > 1 else None
    return _filled(row)


def _pictures(edited: EditedDeck, options: Options, progress: Progress | None) -> Thumbnails | None:
    """The cards can be chosen from and mended even while a choice or a picture is wrong."""
    for tried in (options, Options(lang=options.lang, theme=options.theme, ink=options.ink)):
        with suppress(PikprintError):
            return thumbnails(edited.deck, tried, progress)
    return None


def describe(
    edited: EditedDeck,
    options: Options,
    speech: Speech,
    with_pictures: bool = True,
    progress: Progress | None = None,
) -> DeckView:
    deck, lang = edited.deck, speech.lang
    game = GAMES[deck.game](replace(deck, markup=False), lang)
    pictures = _pictures(edited, options, progress) if with_pictures else None
    parts = [name for name, part in PARTS.items() if part.applies_to(game)]
    used = {card.colour for card in deck.cards} - {"dots"}
    suits = [
        SuitView(
            name,
            lang.spellings(name)[0],
            str(suit.background),
            "" if isinstance(suit.motif, Asset) else suit.motif,
        )
        for name, suit in deck.suits.items()
        if name in used and not name.startswith("#")
    ]
    images = chain(pictures.cards if pictures else (), repeat(None))
    cards = [
        CardView(
            name,
            game.label(card),
            image,
            bool(card.image or card.face),
            (card.name, game.label(card), card.rank),
        )
        for card, name, image in zip(deck.cards, exact_names(deck), images, strict=False)
    ]
    return DeckView(
        title=plain(replace(deck, title=edited.unedited_title).title_in(lang)),
        game=deck.game,
        parts=[*parts, "worksheets"] if "worksheets" in game.parts else parts,
        per_sheet=pictures.per_sheet if pictures else 1,
        back=CardView("", "", pictures.back if pictures else None, bool(deck.back_image)),
        back_colour=str(pictures.back_colour if pictures else deck.back_colour or NIGHT),
        suits=suits,
        cards=cards,
        settings={
            "theme": deck.theme,
            "size": deck.size and "{:g}x{:g}".format(*deck.size),
            "template": edited.template_name,
            "markup": "true" if deck.markup else None,
            "hide_answers": "true" if deck.hide_answers else None,
            "box_text": deck.box_text,
            "credits": deck.credits,
            "yellowed": "true" if deck.yellowed else None,
            "font": deck.regular_font.name if deck.regular_font else None,
            "box_image": deck.box_image.name if deck.box_image else None,
        },
        rows=[_row(card, len(list(same))) for card, same in groupby(deck.cards)]
        if game.keys.takes_spreadsheet
        else None,
    )
