"""`scan` for drawing sheets: their photos go into a folder that builds like any other deck."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from pikprint.cards import Asset
from pikprint.deck.bare import is_spreadsheet, sheet_deck
from pikprint.deck.editing import as_yaml
from pikprint.files.reading import read_file
from pikprint.files.saving import locked
from pikprint.files.seals import is_ours
from pikprint.files.tree import FORMAT
from pikprint.kit.adding import saved_deck
from pikprint.kit.drawn_sheets import Drawn, pages_in, placed, still_to_draw
from pikprint.kit.editing import HEADER, DeckFile, Stored
from pikprint.kit.locating import locate
from pikprint.kit.opening import load_deck
from pikprint.kit.shelf import Shelf, differences
from pikprint.messages import quoted, tr
from pikprint.problems import Problem, at, option, refuse
from pikprint.scan.album import DECK_FILE


@dataclass
class Drawings:
    """Paths are from the deck's folder."""

    drawn: Sequence[Drawn]
    missing: Sequence[str]
    warnings: Sequence[Problem]


def _copy_of(name: str) -> DeckFile:
    """It keeps its name, which its backs may show."""
    file, deck = locate(name), load_deck(name)
    if Path(str(file)).is_dir():
        hint = tr("name a deck from `pikprint list`, a .yaml file or a spreadsheet")
        raise refuse(tr("{name} is not a deck file", name=quoted(name)), hint)
    files = {path: Stored(one.key, one.read) for path, one in deck.files.items()}
    if is_spreadsheet(file.name):
        text = (HEADER + as_yaml({"format": FORMAT} | sheet_deck(file.name))).encode()
        copy = DeckFile(DECK_FILE, text, files)
    else:
        saved = saved_deck(file.name, read_file(file), files)
        copy = DeckFile(DECK_FILE, saved.text, saved.files)
    return copy if deck.series else copy.with_keys({("series",): deck.name})


def scan_sheets(
    photos: Sequence[Asset], folder: Path, deck: str | None, progress: Callable[[float], None]
) -> Drawings:

    shelf, name = Shelf(folder.resolve().parent), folder.resolve().name
    with at(option("deck")):
        new = _copy_of(deck) if deck else None
    if not (new or (folder / DECK_FILE).is_file()):
        hint = tr("add {--deck}, with the deck that they were printed from")
        raise refuse(tr("these are drawing sheets"), hint, option("deck"))
    found = pages_in(photos, progress)
    if new and not folder.exists():
        placed(new, photos, found)  # No folder is made for photos that are all of no use.
    with locked(folder):
        there = shelf.files(name)
        old = shelf.deck_file(name) if DECK_FILE in there else None
        start = old or new
        assert start
        made = placed(DeckFile(start.name, start.text, there | dict(start.files)), photos, found)
        files = differences(old or DeckFile("", b"", there), made.file)
        for path in files.keys() & there.keys() - {DECK_FILE}:
            if files[path] is None and not is_ours(there[path].read()):
                del files[path]
            elif files[path] not in (None, there[path].read()):
                message = tr("{file} already exists, and is left as it is", file=folder / path)
                raise refuse(message, tr("scan into another folder"))
        shelf.write(name, files)
    return Drawings(made.drawn, still_to_draw(made.file.deck), made.warnings)
