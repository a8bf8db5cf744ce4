"""The kit's results in the shape that the page shows them."""

import base64
from collections.abc import Iterable
from dataclasses import replace

from pikprint.kit.catalogue import catalogue, gauge_letters
from pikprint.kit.describing import DeckView
from pikprint.kit.editing import MB, MOST_UNPACKED
from pikprint.kit.opening import load_deck
from pikprint.kit.playing import YEAR_LEVELS
from pikprint.kit.previews import MOST_PICTURE
from pikprint.kit.printers import Saved
from pikprint.kit.results import Build
from pikprint.kit.speaking import Speech
from pikprint.kit.tables import SheetView
from pikprint.messages import trn
from pikprint.problems import Place, Problem
from pikprint.studio.wording import PageWording

Json = dict[str, object]


def data_url(image: bytes | None) -> str | None:
    if not image:
        return None
    kind = "png" if image.startswith(b"\x89PNG") else "jpeg"
    return f"data:image/{kind};base64,{base64.b64encode(image).decode()}"


def problems(found: Iterable[Problem], speech: Speech) -> list[Json]:
    """An option's problem names the field to show it beside; a file's keeps its line."""
    wording = PageWording(speech)
    shown: list[Json] = []
    for problem in found:
        place, words = problem.place or Place(""), wording(problem.naming_its_card().message)
        shown.append(
            {
                "field": place.option or "",
                "message": f"{place}: {words}" if place.source and not place.option else words,
                "hint": wording(problem.hint),
                "row": place.row,
            }
        )
    return shown


def printers(saved: Iterable[Saved], speech: Speech) -> Json:
    return {
        "printers": [one._asdict() | {"about": PageWording(speech)(one.about)} for one in saved]
    }


def setup(speech: Speech) -> Json:
    choices = catalogue()
    return {
        "language": speech.code,
        "rtl": speech.rtl,
        "strings": speech.strings("calibrate", "sheet", "lists", "proof")
        | {f"studio.{key}": words for key, words in PageWording(speech).labels.items()},
        "decks": {name: speech.deck_label(name) for name in choices["decks"]},
        "games": {name: load_deck(name).game for name in choices["decks"]},
        **{kind: choices[kind] for kind in ("languages", "papers", "themes", "inks", "sizes")},
        **{kind: list(choices[kind]) for kind in ("motifs", "templates")},
        "years": {level.name: level._asdict() for level in YEAR_LEVELS},
        "letters": gauge_letters(),
        "limit": MOST_UNPACKED // MB,
        "picture_limit": MOST_PICTURE // MB,
    }


def _costs(made: Build) -> list[Json]:
    """For several sets: what they cost as chosen, and then with each cheaper choice."""
    if not (cost := made.cost) or cost.sets < 2:
        return []
    uncut = made.sheets - cost.sheets
    return [
        {
            "options": dict(options),
            "sheets": one.sheets + uncut,
            "cuts": (one.cuts, one.stacked_cuts),
            "minutes": (one.minutes, one.stacked_minutes),
        }
        for options, one in (((), cost), *cost.cheaper)
    ]


def summary(made: Build, warnings: Iterable[Problem], speech: Speech) -> Json:
    if costs := _costs(made):
        advice = tuple(one for one in made.advice if one not in made.advice_on_cost)
        made = replace(made, advice=advice)
    wording = PageWording(speech)
    sheets = wording(trn("{count:,} sheet", "{count:,} sheets", made.sheets))
    notes = map(wording, [*made.seating, *made.advice])
    return {
        "total": wording.labels["total"].format(sheets=sheets),
        "advice": list(dict.fromkeys(notes)),
        "costs": costs,
        "warnings": problems(dict.fromkeys([*warnings, *made.warnings]), speech),
    }


def deck(view: DeckView) -> Json:
    return {
        **{
            key: getattr(view, key)
            for key in ("title", "game", "parts", "per_sheet", "settings", "rows")
        },
        "back": {
            "image": data_url(view.back.image),
            "colour": view.back_colour,
            "own": view.back.own,
        },
        "suits": [suit._asdict() for suit in view.suits],
        "cards": [card._asdict() | {"image": data_url(card.image)} for card in view.cards],
    }


def table(grid: SheetView, speech: Speech) -> Json:
    cells = [
        {"column": one.column} | shown | {"row": one.row}
        for one, shown in zip(
            grid.problems, problems((one.problem for one in grid.problems), speech), strict=True
        )
    ]
    shown = {key: value for key, value in grid._asdict().items() if key != "sure"}
    return shown | {"warnings": problems(grid.warnings, speech), "problems": cells}
