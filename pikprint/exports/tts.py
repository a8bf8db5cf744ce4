"""Tabletop Simulator: sheets of faces, a back, and a saved object that deals them."""

import json
from collections.abc import Mapping, Sequence
from itertools import islice
from math import ceil

from pikprint.drawing.raster import as_png, tiled
from pikprint.exports import Exported, ExportOptions
from pikprint.exports.png import Sides
from pikprint.files.seals import sealed
from pikprint.jobs.job import Job
from pikprint.layout.geometry import MM_PER_INCH
from pikprint.messages import tr
from pikprint.problems import Place, refuse

COLUMNS, ROWS, MOST_PIXELS = 10, 7, 4096
_FACE_DOWN = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180}
_TRANSFORM = _FACE_DOWN | {"scaleX": 1, "scaleY": 1, "scaleZ": 1}
_Json = Mapping[str, object]


def _grid(count: int) -> tuple[int, int]:
    """The game takes no sheet smaller than two by two."""
    return max(2, min(COLUMNS, count)), max(2, ceil(count / COLUMNS))


def _address(request: ExportOptions, name: str) -> str:
    # The game takes what follows as a plain path, and would not decode %20.
    return f"file:///{str((request.folder / name).resolve()).lstrip('/')}"


def _saved_object(title: str, sheets: Mapping[str, _Json], cards: Sequence[_Json]) -> bytes:
    deck = {
        "Name": "DeckCustom",
        "Nickname": title,
        "Transform": _TRANSFORM,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": sheets,
        "ContainedObjects": cards,
    }
    # The game has no deck of one card.
    saved = {"ObjectStates": [deck] if len(cards) > 1 else cards, "Note": ""}
    # The seal goes into the empty note, which comes last.
    text, end = json.dumps(saved, indent=1), '"\n}'
    return sealed(text.removesuffix(end), end)


def make(job: Job, request: ExportOptions) -> Exported:
    cards, size, per_sheet = job.artist.deck.in_play, job.artist.size, COLUMNS * ROWS
    if not cards:
        raise refuse(
            tr("every card is a spare, so there is nothing to deal"),
            tr("take `spare` off the cards in play"),
            Place(job.artist.deck.source),
        )
    columns, rows = _grid(min(len(cards), per_sheet))
    fit = MOST_PIXELS / max(columns * size.width, rows * size.height)
    scale = min(request.dpi / MM_PER_INCH, fit)
    cell, dpi = (int(size.width * scale), int(size.height * scale)), scale * MM_PER_INCH
    sides = Sides(job._replace(cards=tuple(cards)), cell, dpi=dpi)
    fronts, backs = sides.fronts(), sides.backs(range(len(cards)))
    back = f"{request.stem}-back.png"
    files = {} if sides.own_backs else {back: as_png(next(backs), dpi)}
    sheets, objects = {}, []
    for number, first in enumerate(range(0, len(cards), per_sheet), 1):
        batch, name = cards[first : first + per_sheet], f"{request.stem}-{number}.png"
        columns, rows = _grid(len(batch))
        sheet = tiled(islice(fronts, len(batch)), cell, columns, rows)
        if sides.own_backs:
            back = f"{request.stem}-{number}-backs.png"
            files[back] = as_png(tiled(islice(backs, len(batch)), cell, columns, rows), dpi)
        sheets[str(number)] = {
            "FaceURL": _address(request, name),
            "BackURL": _address(request, back),
            "NumWidth": columns,
            "NumHeight": rows,
            # Or the last slot would be taken for the picture of a hidden card.
            "BackIsHidden": True,
            "UniqueBack": bool(sides.own_backs),
        }
        for slot, card in enumerate(batch):
            job.step()
            identity = {"Name": "Card", "Nickname": card.name, "CardID": 100 * number + slot}
            custom = {str(number): sheets[str(number)]}
            objects.append(identity | {"Transform": _TRANSFORM, "CustomDeck": custom})
        files[name] = as_png(sheet, dpi)
    files[f"{request.stem}.json"] = _saved_object(job.artist.title, sheets, objects)
    return Exported(files, sides.warnings)
