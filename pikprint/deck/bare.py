"""The deck that a spreadsheet, or a folder of finished pictures, makes with no deck file."""

import re
from collections.abc import Iterable, Sequence
from itertools import filterfalse
from pathlib import PurePosixPath

from pikprint.deck.pairing import is_side, paired
from pikprint.files.folders import is_clutter, is_picture
from pikprint.files.reading import several_decks
from pikprint.files.scalars import unquoted
from pikprint.messages import abridged, either, quoted, tr
from pikprint.problems import PikprintError, Place, Problem, at, refuse

_SHEET_SUFFIX = r"\.(csv|tsv|txt|xlsx|xlsm|ods)"
_MOST_NAMED = 8


def is_spreadsheet(name: str) -> bool:
    return bool(re.search(rf"(?<!\.yaml)(?<!\.yml){_SHEET_SUFFIX}$", name, re.IGNORECASE))


def _in_order(name: str) -> list[str | int]:
    """As a file manager lists them: 2 before 10."""
    return [
        int(part) if index % 2 else part.casefold()
        for index, part in enumerate(re.split("([0-9]+)", name))
    ]


def _listed(names: Iterable[str]) -> str:
    return abridged(sorted(set(names)), _MOST_NAMED)


def _check_one_folder(pictures: list[str]) -> None:
    """Folders named for a side do not count, and a shared back may lie above the cards."""

    def folder(path: str) -> str:
        return "/".join(filterfalse(is_side, path.split("/")[:-1]))

    folders = {folder(path) for path in pictures if not is_side(PurePosixPath(path).stem)}
    if len(folders) > 1:
        raise refuse(
            tr("there are pictures in further folders: {names}", names=_listed(folders - {""})),
            tr("put the pictures of all the cards in one folder, and move any others out of it"),
        )


def _as_typed(path: str) -> str:
    """A deck file's values lose the spaces and quotes round them, and `~` is the home folder."""
    return path if unquoted(path) == path and not path.startswith("~/") else f"./{path}"


def sheet_deck(name: str) -> dict[str, object]:
    return {"game": "custom", "cards": {"file": _as_typed(name)}}


def sheets_among(paths: Sequence[str]) -> list[str]:
    """Beside other files, a .txt is a note about them."""
    sheets = [path for path in paths if is_spreadsheet(path) and "/" not in path]
    return [one for one in sheets if not one.casefold().endswith(".txt") or len(paths) == 1]


def which_deck(folder: str, sheets: list[str]) -> PikprintError:
    message = tr(
        "which is the deck: the pictures in {name}, or {files}?",
        name=quoted(folder),
        files=either(sheets[:_MOST_NAMED]),
    )
    hint = tr("for a list's cards, give that file; for the pictures', move the list out")
    return refuse(message, hint)


def folder_deck(paths: Iterable[str], folder: str) -> tuple[dict[str, object], list[Problem]]:
    """A deck's keys: for the one spreadsheet among these files, or else for the pictures."""
    paths = sorted(filterfalse(is_clutter, paths), key=_in_order)
    sheets, pictures = sheets_among(paths), list(filter(is_picture, paths))
    if len(sheets) > 1:
        several = several_decks(folder, sheets, tr("name the one that you mean"))
        raise which_deck(folder, sheets) if pictures else several
    if sheets:
        return sheet_deck(sheets[0]), []
    with at(Place(folder)):
        _check_one_folder(pictures)
        backs, shared = paired(pictures)
    if not backs:
        raise refuse(
            tr("{name} holds no deck file and no pictures of cards", name=quoted(folder)),
            tr("give a deck file, a spreadsheet, or a folder of pictures"),
        )
    cards = [
        {"face": _as_typed(front)} | ({"back": {"face": _as_typed(back)}} if back else {})
        for front, back in backs.items()
    ]
    keys: dict[str, object] = {"game": "custom", "cards": cards}
    keys |= {"back": {"image": _as_typed(shared)}} if shared else {}
    if others := list(filterfalse(is_picture, paths)):
        message = tr("these are no pictures, and are left out: {names}", names=_listed(others))
        return keys, [Problem(Place(folder), message)]
    return keys, []
