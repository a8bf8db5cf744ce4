"""The deck that a spreadsheet, or a folder of finished pictures, makes with no deck file."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from itertools import filterfalse
from posixpath import splitext

from pikprint.files.folders import is_clutter, is_picture
from pikprint.messages import quoted, tr
from pikprint.problems import Place, Problem, refuse

_SHEET_SUFFIX = r"\.(csv|tsv|txt|xlsx|xlsm|ods)"

# Only words that no picture card is likely to be called, as one may be `dos` or `spate`.
_FRONT = {"front", "fronts", "vorderseite", "anverso", "recto", "előlap"}
_BACK = {"back", "backs", "cardback", "rückseite", "reverso", "verso", "hátlap", "рубашка"}
_ANY_CARD = {"card", "cards", "deck", "side", "common"}
_MOST_NAMED = 8


def is_spreadsheet(name: str) -> bool:
    return bool(re.search(rf"(?<!\.yaml)(?<!\.yml){_SHEET_SUFFIX}$", name, re.IGNORECASE))


def _in_order(name: str) -> list[str | int]:
    """As a file manager lists them: 2 before 10."""
    return [
        int(part) if index % 2 else part.casefold()
        for index, part in enumerate(re.split("([0-9]+)", name))
    ]


def _words(path: str) -> list[str]:
    """Those of its name, after any folder that is named for a side."""
    *folders, name = unicodedata.normalize("NFC", splitext(path)[0]).casefold().split("/")
    return [one for one in folders if one in _FRONT | _BACK] + re.findall(r"[^\d ._-]+|\d+", name)


def _is_back(path: str) -> bool:
    return not _BACK.isdisjoint(_words(path))


def _subject(path: str, side: Collection[str]) -> tuple[str, ...]:
    """What the two sides of a card share: `cat` in `cat-front.png` and in `backs/cat.png`."""
    return tuple(word for word in _words(path) if word not in side)


def _backs(pictures: list[str]) -> dict[tuple[str, ...], str]:
    """By their fronts' subjects. That of the back which all share is empty."""
    fronts = {_subject(path, _FRONT) for path in filterfalse(_is_back, pictures)}
    backs: dict[tuple[str, ...], str] = {}
    for path in filter(_is_back, pictures):
        if (subject := _subject(path, _BACK)) in fronts:
            backs.setdefault(subject, path)
        elif _ANY_CARD.issuperset(subject):
            backs.setdefault((), path)
    return backs


def _card_pictures(paths: list[str]) -> list[str]:
    """Those nearest the top, with any in folders named for a side."""

    def folder(path: str) -> tuple[str, ...]:
        return tuple(one for one in path.split("/")[:-1] if one.casefold() not in _FRONT | _BACK)

    pictures = list(filter(is_picture, paths))
    folders = set(map(folder, filterfalse(_is_back, pictures)))
    # Of several folders, none is known to be the one that was meant.
    chosen = {(), *folders} if len(folders) == 1 else {()}
    return [path for path in pictures if folder(path) in chosen]


def sheet_deck(name: str) -> dict[str, object]:
    return {"game": "custom", "cards": {"file": name}}


def folder_deck(paths: Iterable[str], folder: str) -> tuple[dict[str, object], list[Problem]]:
    """`back.png` is the back of them all, and `cat-back.png` that of `cat.png` alone."""
    paths = sorted(filterfalse(is_clutter, paths), key=_in_order)
    sheets = [path for path in paths if is_spreadsheet(path) and "/" not in path]
    # Beside other files, a .txt is a note about them.
    sheets = [one for one in sheets if not one.casefold().endswith(".txt") or len(paths) == 1]
    if len(sheets) == 1:
        return sheet_deck(sheets[0]), []
    pictures = _card_pictures(paths)
    backs = _backs(pictures)
    used, shared = set(backs.values()), backs.pop((), None)
    cards = [
        {"face": path}
        | ({"back": {"face": back}} if (back := backs.get(_subject(path, _FRONT))) else {})
        for path in pictures
        if path not in used
    ]
    if not cards:
        raise refuse(
            tr("{name} holds no deck file and no pictures of cards", name=quoted(folder)),
            tr("give a deck file, a spreadsheet, or a folder of pictures"),
        )
    keys: dict[str, object] = {"game": "custom", "cards": cards}
    keys |= {"back": {"image": shared}} if shared else {}
    warnings = list(_left_out(sorted(set(paths) - set(pictures)), Place(folder)))
    if backs and (odd := [path for path in pictures if _is_back(path) and path not in used]):
        message = tr("{name} has no front, so it is printed as a card", name=quoted(odd[0]))
        hint = tr("name the two sides alike, as in cat.png and cat-back.png")
        warnings.append(Problem(Place(folder), message, hint))
    return keys, warnings


def _left_out(paths: list[str], place: Place) -> Iterator[Problem]:
    if others := [path for path in paths if "/" not in path]:
        names = ", ".join(others[:_MOST_NAMED])
        yield Problem(place, tr("these are no pictures, and are left out: {names}", names=names))
    if folders := sorted({path.partition("/")[0] for path in filter(is_picture, paths)}):
        names = ", ".join(folders[:_MOST_NAMED])
        yield Problem(
            place,
            tr("the pictures in these folders are left out: {names}", names=names),
            tr("put the pictures of all the cards in one folder"),
        )
