"""The kit's results in the shape that the page shows them."""

from __future__ import annotations

import base64
from collections.abc import Iterable

from pikprint.art.motifs import MOTIFS
from pikprint.cards import Asset, Card
from pikprint.deck.deck import Deck
from pikprint.documents.parts import PARTS
from pikprint.kit.catalogue import catalogue
from pikprint.kit.decks import load_deck
from pikprint.kit.previews import Thumbnails
from pikprint.kit.results import Build
from pikprint.languages import Language, plain
from pikprint.layout.gauges import LETTERS
from pikprint.layout.lengths import PAPERS
from pikprint.printers import saved_printers
from pikprint.problems import Problem
from pikprint.reading.files import MB
from pikprint.studio.uploads import MOST_UPLOAD

Json = dict[str, object]


def data_url(jpeg: bytes) -> str:
    return "data:image/jpeg;base64," + base64.b64encode(jpeg).decode()


def problems(found: Iterable[Problem]) -> list[Json]:
    """An option's problem names the field to show it beside; a file's keeps its line."""
    shown: list[Json] = []
    for problem in found:
        place = str(problem.place or "")
        field = place[2:].replace("-", "_") if place.startswith("--") else ""
        words = problem.message if field or not place else f"{place}: {problem.message}"
        shown.append({"field": field, "message": words, "hint": problem.hint})
    return shown


def printers() -> list[Json]:
    papers = {size: name for name, size in PAPERS.items()}
    return [
        {
            "name": name,
            "layout": press.layout,
            "flip": press.flip,
            "paper": papers.get(press.paper, str(press.paper)),
        }
        for name, press in saved_printers().items()
    ]


def setup(lang: Language) -> Json:
    choices = catalogue()
    wanted = ("studio.", "calibrate.", "sheet.")
    return {
        "language": lang.code,
        "strings": {
            key: entry.forms["other"].replace("**", "")
            for key, entry in lang.entries.items()
            if key.startswith(wanted)
        },
        "decks": {name: _deck_label(load_deck(name), lang) for name in choices["decks"]},
        **{kind: choices[kind] for kind in ("languages", "papers", "themes", "inks", "sizes")},
        "motifs": list(MOTIFS),
        "letters": LETTERS,
        "limit": MOST_UPLOAD // MB,
    }


def _deck_label(deck: Deck, lang: Language) -> str:
    return f"{deck.title_in(lang)} ({lang('common.cards', count=len(deck.cards))})"


def summary(builds: list[Build], lang: Language) -> Json:
    sheets = lang("advice.sheets", count=sum(made.sheets for made in builds))
    notes = [
        lang("advice.groups", sizes=", ".join(map(str, sizes)))
        for made in builds
        for _, sizes in made.groups
    ]
    notes += [advice.say(lang) for made in builds for advice in made.advice]
    return {
        "total": lang("studio.total", sheets=sheets),
        "advice": list(dict.fromkeys(notes)),
        "warnings": problems(dict.fromkeys(one for made in builds for one in made.warnings)),
    }


def _word(lang: Language, name: str | None) -> str:
    return lang.spellings(name or "")[0]


def _card_label(card: Card, lang: Language) -> str:
    if card.kind == "custom":
        return card.title or card.numeral or card.text[:40] or card.name
    return f"{_word(lang, card.rank)} {_word(lang, card.colour)}".strip()


def deck(opened: Deck, original: Deck, pictures: Thumbnails, lang: Language) -> Json:
    used = {card.colour or str(card.number) for card in opened.cards if card.kind != "dots"}
    images = [*map(data_url, pictures.cards), *[None] * len(opened.cards)]
    return {
        "title": plain(original.title_in(lang)),
        "parts": [name for name, part in PARTS.items() if part.suits(opened)]
        + ["worksheets"] * (opened.game != "custom"),
        "per_sheet": pictures.per_sheet,
        "back": {
            "image": data_url(pictures.back),
            "colour": str(pictures.back_colour),
            "own": bool(opened.back_image),
        },
        "suits": [
            {
                "name": name,
                "label": _word(lang, name),
                "background": str(suit.background),
                "motif": "" if isinstance(suit.motif, Asset) else suit.motif,
            }
            for name, suit in opened.suits.items()
            if name in used and not name.startswith("#")
        ],
        "cards": [
            {
                "name": card.name,
                "label": _card_label(card, lang),
                "image": image,
                "own": bool(card.image or card.face),
            }
            for card, image in zip(opened.cards, images, strict=False)
        ],
    }
