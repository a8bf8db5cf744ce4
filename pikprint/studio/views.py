"""The kit's results in the shape that the page shows them."""

from __future__ import annotations

import base64
from collections.abc import Iterable

from pikprint.kit.catalogue import catalogue, gauge_letters
from pikprint.kit.describing import DeckView
from pikprint.kit.editing import MB, MOST_UNPACKED
from pikprint.kit.printers import Saved
from pikprint.kit.results import Build
from pikprint.kit.speaking import Speech
from pikprint.problems import Problem

Json = dict[str, object]


def data_url(jpeg: bytes | None) -> str | None:
    return f"data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}" if jpeg else None


def problems(found: Iterable[Problem]) -> list[Json]:
    """An option's problem names the field to show it beside; a file's keeps its line."""
    shown: list[Json] = []
    for problem in found:
        place = problem.place
        words = f"{place}: {problem.message}" if place and not place.option else problem.message
        field = place.option if place else None
        shown.append({"field": field or "", "message": words, "hint": problem.hint})
    return shown


def printers(saved: Iterable[Saved]) -> Json:
    keys = ("name", "layout", "flip", "paper")
    return {"printers": [{key: getattr(one, key) for key in keys} for one in saved]}


def setup(speech: Speech) -> Json:
    choices = catalogue()
    return {
        "language": speech.code,
        "strings": speech.strings("studio", "calibrate", "sheet"),
        "decks": {name: speech.deck_label(name) for name in choices["decks"]},
        **{kind: choices[kind] for kind in ("languages", "papers", "themes", "inks", "sizes")},
        "motifs": list(choices["motifs"]),
        "letters": gauge_letters(),
        "limit": MOST_UNPACKED // MB,
    }


def summary(builds: list[Build], speech: Speech) -> Json:
    sheets = speech("advice.sheets", count=sum(made.sheets for made in builds))
    notes = [
        speech("advice.groups", sizes=", ".join(map(str, sizes)))
        for made in builds
        for _, sizes in made.groups
    ]
    notes += [advice for made in builds for advice in made.advice_in(speech.code)]
    return {
        "total": speech("studio.total", sheets=sheets),
        "advice": list(dict.fromkeys(notes)),
        "warnings": problems(dict.fromkeys(one for made in builds for one in made.warnings)),
    }


def deck(view: DeckView) -> Json:
    return {
        "title": view.title,
        "parts": view.parts,
        "per_sheet": view.per_sheet,
        "back": {
            "image": data_url(view.back.image),
            "colour": view.back_colour,
            "own": view.back.own,
        },
        "suits": [suit._asdict() for suit in view.suits],
        "cards": [card._asdict() | {"image": data_url(card.image)} for card in view.cards],
    }
